//! The names of aliases: a stem such as `blocked`, and a number for all but the first of that stem.
//!
//! Invariant: no two aliases get the same text, not even a type's and an attribute's.

use foldhash::HashSet;
use indexmap::IndexSet;
use smallvec::{SmallVec, smallvec};

use super::names::sanitize;

/// A stem, by its position in [`AliasNames`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stem(u32);

impl Stem {
    /// That of every location.
    pub const LOC: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Hands out the names of one file's aliases.
#[derive(Default)]
pub(super) struct AliasNames {
    /// The stems after [`Stem::LOC`], which is left out so that an empty table allocates nothing.
    stems: IndexSet<Vec<u8>, foldhash::fast::RandomState>,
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
    pub fn stem(&mut self, name: &str) -> Stem {
        let mut stem = Vec::new();
        // A `.` would make the name a dialect's.
        sanitize(name.as_bytes(), b"$_-", &mut stem);
        if stem == b"loc" {
            return Stem::LOC;
        }
        self.may_clash |= ends_in_digit(&stem);
        Stem(self.stems.insert_full(stem).0 as u32 + 1)
    }

    /// Keeps `name`, which has no sigil, from being handed out.
    pub fn reserve(&mut self, name: &[u8]) {
        self.may_clash = true;
        self.taken.insert(name.to_vec());
    }

    #[inline]
    pub fn text(&self, stem: Stem) -> &[u8] {
        if stem == Stem::LOC { b"loc" } else { &self.stems[stem.index() - 1] }
    }

    /// By the index of a stem: its place in the order of their texts. A file has few stems and many aliases.
    pub fn ranks(&self) -> SmallVec<[u32; 8]> {
        let mut sorted: SmallVec<[_; 8]> = (0..=self.stems.len() as u32).map(Stem).collect();
        sorted.sort_unstable_by_key(|&stem| self.text(stem));
        let mut ranks = smallvec![0; sorted.len()];
        for (rank, stem) in (0..).zip(sorted) {
            ranks[stem.index()] = rank;
        }
        ranks
    }

    /// What stands between the stem and a number, so that `v2_1` does not read as `v21`.
    #[inline]
    pub fn separator(&self, stem: Stem) -> &'static [u8] {
        if ends_in_digit(self.text(stem)) { b"_" } else { b"" }
    }

    /// The lowest number that gives a free name. 0 is not written. All stems must be made by now.
    pub fn take_number(&mut self, stem: Stem) -> u32 {
        self.next_numbers.resize(self.stems.len() + 1, 0);
        loop {
            let number = self.next_numbers[stem.index()];
            self.next_numbers[stem.index()] += 1;
            if !self.may_clash || self.taken.insert(self.whole_name(stem, number)) {
                return number;
            }
        }
    }

    fn whole_name(&self, stem: Stem, number: u32) -> Vec<u8> {
        if number == 0 {
            return self.text(stem).to_vec();
        }
        [self.text(stem), self.separator(stem), number.to_string().as_bytes()].concat()
    }
}

fn ends_in_digit(name: &[u8]) -> bool {
    name.last().is_some_and(u8::is_ascii_digit)
}
