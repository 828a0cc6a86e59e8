//! Reads POSIX extended regular expressions, as they stand in `{{…}}`.
//!
//! No regex crate will do. A match must be the longest and not the first, a backslash only quotes the
//! next character, and a variable can be used on the line that defines it.

use crate::{Result, bail, ensure};

/// Groups are read and compiled by recursion.
const DEEPEST_GROUP: usize = 32;
const LARGEST_COUNT: usize = 255;

/// For each byte, whether it is in the set.
pub(super) type ByteSet = Box<[bool; 256]>;

#[derive(Clone)]
pub(super) enum Regex {
    Byte(u8),
    Set(ByteSet),
    LineStart,
    LineEnd,
    Sequence(Vec<Regex>),
    Choice(Vec<Regex>),
    Repeat { body: Box<Regex>, least: usize, most: Option<usize> },
}

/// With `ignore_case`, the regex is for text that has been put in lower case.
pub(super) fn parse(text: &str, ignore_case: bool) -> Result<Regex> {
    let mut reader = Reader { rest: text.as_bytes(), ignore_case };
    match reader.choice(0) {
        Ok(regex) => Ok(regex),
        Err(error) => bail!("the regex `{text}` is not valid: {}", error.message()),
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    ignore_case: bool,
}

impl Reader<'_> {
    fn eat(&mut self, text: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(text.as_bytes()) else { return false };
        self.rest = rest;
        true
    }

    fn next(&mut self, if_missing: &str) -> Result<u8> {
        let Some((&byte, rest)) = self.rest.split_first() else { bail!("{if_missing}") };
        self.rest = rest;
        Ok(byte)
    }

    fn choice(&mut self, depth: usize) -> Result<Regex> {
        ensure!(depth <= DEEPEST_GROUP, "groups nest too deeply: the limit is {DEEPEST_GROUP}");
        let mut choices = Vec::new();
        loop {
            let mut sequence = Vec::new();
            while self.rest.first().is_some_and(|&c| c != b'|' && (c != b')' || depth == 0)) {
                sequence.push(self.repeated(depth)?);
            }
            ensure!(!sequence.is_empty(), "it is empty, or one side of a `|` is");
            choices.push(Regex::Sequence(sequence));
            if !self.eat("|") {
                break;
            }
        }
        Ok(if choices.len() == 1 { choices.remove(0) } else { Regex::Choice(choices) })
    }

    fn is_at_repetition(&self) -> bool {
        matches!(self.rest, [b'*' | b'+' | b'?', ..] | [b'{', b'0'..=b'9', ..])
    }

    fn repeated(&mut self, depth: usize) -> Result<Regex> {
        ensure!(!self.is_at_repetition(), "`{}` has nothing to repeat", self.rest[0] as char);
        let atom = self.atom(depth)?;
        if !self.is_at_repetition() || matches!(atom, Regex::LineStart) {
            return Ok(atom);
        }
        let (least, most) = match self.next("a repetition is missing")? {
            b'*' => (0, None),
            b'+' => (1, None),
            b'?' => (0, Some(1)),
            _ => self.bounds()?,
        };
        Ok(Regex::Repeat { body: Box::new(atom), least, most })
    }

    fn bounds(&mut self) -> Result<(usize, Option<usize>)> {
        let least = self.count()?.unwrap_or(0);
        let most = if self.eat(",") { self.count()? } else { Some(least) };
        ensure!(self.eat("}"), "a `{{` is not closed; put a count that ends the regex in `(…)`");
        ensure!(most.is_none_or(|most| least <= most), "the counts in `{{…}}` are out of order");
        Ok((least, most))
    }

    fn count(&mut self) -> Result<Option<usize>> {
        let mut count = None;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            let value = count.unwrap_or(0) * 10 + usize::from(digit - b'0');
            ensure!(value <= LARGEST_COUNT, "a count is too large: the limit is {LARGEST_COUNT}");
            (count, self.rest) = (Some(value), rest);
        }
        Ok(count)
    }

    fn atom(&mut self, depth: usize) -> Result<Regex> {
        let byte = match self.next("it ends too soon")? {
            b'(' if self.eat(")") => return Ok(Regex::Sequence(Vec::new())),
            b'(' => {
                let group = self.choice(depth + 1)?;
                ensure!(self.eat(")"), "a `(` is not closed");
                return Ok(group);
            }
            b')' => bail!("a `)` closes nothing"),
            b'^' => return Ok(Regex::LineStart),
            b'$' => return Ok(Regex::LineEnd),
            b'.' => return Ok(Regex::Set(complement(&[false; 256]))),
            b'[' => return self.brackets(),
            b'\\' => match self.next("it ends in a backslash")? {
                b'1'..=b'9' => bail!("numbered groups are not supported; use a variable"),
                quoted => quoted,
            },
            plain => plain,
        };
        Ok(Regex::Byte(if self.ignore_case { byte.to_ascii_lowercase() } else { byte }))
    }

    /// What follows a `[`. A backslash means itself here.
    fn brackets(&mut self) -> Result<Regex> {
        let is_negated = self.eat("^");
        let mut set = Box::new([false; 256]);
        // These two have no special meaning in the first place.
        if let [first @ (b']' | b'-'), rest @ ..] = self.rest {
            set[usize::from(*first)] = true;
            self.rest = rest;
        }
        while !self.eat("]") {
            if self.eat("-]") {
                set[usize::from(b'-')] = true;
                break;
            }
            self.add_member(&mut set)?;
        }
        if self.ignore_case {
            for upper in b'A'..=b'Z' {
                set[usize::from(upper.to_ascii_lowercase())] |= set[usize::from(upper)];
            }
        }
        Ok(Regex::Set(if is_negated { complement(&set) } else { set }))
    }

    fn add_member(&mut self, set: &mut ByteSet) -> Result<()> {
        const NOT_CLOSED: &str = "a `[` is not closed";
        if self.eat("[:") {
            let Some((_, holds)) = CLASSES.iter().find(|(name, _)| self.eat(&format!("{name}:]")))
            else {
                bail!("`[:` opens no class that is supported, such as `[:alpha:]`")
            };
            for byte in 0..=u8::MAX {
                set[usize::from(byte)] |= holds(&byte);
            }
            return Ok(());
        }
        ensure!(!self.eat("[.") && !self.eat("[="), "`[.` and `[=` are not supported");
        ensure!(!self.eat("-"), "a `-` that is in no range must be first or last in its brackets");
        let first = self.next(NOT_CLOSED)?;
        let is_range = !self.rest.starts_with(b"-]") && self.eat("-");
        let last = if is_range { self.next(NOT_CLOSED)? } else { first };
        ensure!(first <= last, "the range `{}-{}` is backwards", first as char, last as char);
        set[usize::from(first)..=usize::from(last)].fill(true);
        Ok(())
    }
}

/// Neither `.` nor `[^…]` matches the end of a line.
fn complement(set: &[bool; 256]) -> ByteSet {
    let mut others = Box::new(set.map(|is_member| !is_member));
    others[usize::from(b'\n')] = false;
    others
}

type Class = (&'static str, fn(&u8) -> bool);

const CLASSES: [Class; 12] = [
    ("alnum", u8::is_ascii_alphanumeric),
    ("alpha", u8::is_ascii_alphabetic),
    ("blank", |byte| matches!(byte, b' ' | b'\t')),
    ("cntrl", u8::is_ascii_control),
    ("digit", u8::is_ascii_digit),
    ("graph", u8::is_ascii_graphic),
    ("lower", u8::is_ascii_lowercase),
    ("print", |byte| matches!(byte, b' '..=b'~')),
    ("punct", u8::is_ascii_punctuation),
    ("space", |byte| matches!(byte, b' ' | b'\t'..=b'\r')),
    ("upper", u8::is_ascii_uppercase),
    ("xdigit", u8::is_ascii_hexdigit),
];
