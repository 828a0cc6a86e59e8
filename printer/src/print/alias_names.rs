//! The names of aliases: a stem such as `blocked`, and a number for all but the first of that stem.
//!
//! Invariant: no two aliases get the same text, not even a type's and an attribute's.

use std::borrow::Cow;
use std::fmt::Write;

use foldhash::HashSet;
use indexmap::IndexSet;

/// A stem, by its position in [`AliasNames`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stem(u32);

impl Stem {
    /// That of every location.
    pub const LOC: Self = Self(0);
}

/// Hands out the names of one file's aliases.
#[derive(Default)]
pub(super) struct AliasNames {
    /// The stems after [`Stem::LOC`], which is left out so that an empty table allocates nothing.
    stems: IndexSet<Cow<'static, str>, foldhash::fast::RandomState>,
    /// The next number to try, for each stem.
    next_numbers: Vec<u32>,
    /// Whole names that are in use. It is filled only if `may_clash`.
    taken: HashSet<Vec<u8>>,
    /// Whether counting alone could give a name that is taken, as `a1` is the second of the stem `a`.
    /// That is rare, and a file may have a million locations.
    may_clash: bool,
}

impl AliasNames {
    /// The stem for a name that a dialect has chosen.
    pub fn stem(&mut self, name: Cow<'static, str>) -> Stem {
        let name = sanitize(name);
        if name == "loc" {
            return Stem::LOC;
        }
        self.may_clash |= ends_in_digit(&name);
        Stem(self.stems.insert_full(name).0 as u32 + 1)
    }

    /// Keeps `name`, which has no sigil, from being handed out.
    pub fn reserve(&mut self, name: &[u8]) {
        self.may_clash = true;
        self.taken.insert(name.to_vec());
    }

    #[inline]
    pub fn text(&self, stem: Stem) -> &str {
        if stem == Stem::LOC { "loc" } else { &self.stems[stem.0 as usize - 1] }
    }

    /// What stands between the stem and a number, so that `v2_1` does not read as `v21`.
    #[inline]
    pub fn separator(&self, stem: Stem) -> &'static str {
        if ends_in_digit(self.text(stem)) { "_" } else { "" }
    }

    /// The lowest number that gives a free name. 0 is not written. All stems must be made by now.
    pub fn take_number(&mut self, stem: Stem) -> u32 {
        self.next_numbers.resize(self.stems.len() + 1, 0);
        loop {
            let number = self.next_numbers[stem.0 as usize];
            self.next_numbers[stem.0 as usize] += 1;
            if !self.may_clash || self.taken.insert(self.whole_name(stem, number).into_bytes()) {
                return number;
            }
        }
    }

    fn whole_name(&self, stem: Stem, number: u32) -> String {
        if number == 0 {
            return self.text(stem).to_owned();
        }
        format!("{}{}{number}", self.text(stem), self.separator(stem))
    }
}

fn ends_in_digit(name: &str) -> bool {
    name.as_bytes().last().is_some_and(u8::is_ascii_digit)
}

/// Makes a name read back as an alias. A space becomes `_`, and any other byte that is not allowed
/// becomes its code in hex. A `.` is not allowed, since it would make the name a dialect's.
fn sanitize(name: Cow<'static, str>) -> Cow<'static, str> {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"$_-".contains(&byte);
    let starts_with_digit = |name: &str| name.as_bytes().first().is_some_and(u8::is_ascii_digit);
    if name.bytes().all(is_allowed) && !starts_with_digit(&name) {
        return name;
    }
    let mut clean = String::new();
    for byte in name.bytes() {
        match byte {
            b' ' => clean.push('_'),
            _ if is_allowed(byte) => clean.push(byte.into()),
            _ => _ = write!(clean, "{byte:X}"),
        }
    }
    // The lexer ends a name that starts with a digit at its first letter.
    if starts_with_digit(&clean) {
        clean.insert(0, '_');
    }
    Cow::Owned(clean)
}
