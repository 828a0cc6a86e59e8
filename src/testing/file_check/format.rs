//! How a number in `[[#…]]` is spelled: `%u`, `%d`, `%x` or `%X`, as in `%#.8x`.

use crate::{Result, bail, ensure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Format {
    letter: char,
    has_0x: bool,
    least_digits: u8,
}

impl Format {
    pub const UNSIGNED: Self = Self { letter: 'u', has_0x: false, least_digits: 0 };

    pub fn parse(text: &str) -> Result<Self> {
        let Some(format) = Self::read(text) else {
            bail!("`{text}` is not a format such as `%u`, `%d`, `%x` or `%#.8X`")
        };
        Ok(format)
    }

    fn read(text: &str) -> Option<Self> {
        let letter = text.chars().next_back().filter(|letter| "udxX".contains(*letter))?;
        let middle = text.strip_prefix('%')?.strip_suffix(letter)?;
        let precision = middle.strip_prefix('#').unwrap_or(middle);
        let least_digits = match precision {
            "" => 0,
            _ => precision.strip_prefix('.')?.parse().ok()?,
        };
        let format = Self { letter, has_0x: middle.starts_with('#'), least_digits };
        (!format.has_0x || format.is_hexadecimal()).then_some(format)
    }

    fn is_hexadecimal(self) -> bool {
        matches!(self.letter, 'x' | 'X')
    }

    /// Matches any number in this format.
    pub fn regex(self) -> String {
        let (opening, letters) = match self.letter {
            'd' => ("-?", ""),
            'u' => ("", ""),
            'x' => (self.prefix(), "a-f"),
            _ => (self.prefix(), "A-F"),
        };
        match self.least_digits {
            0 => format!("{opening}[0-9{letters}]+"),
            n => format!("{opening}([1-9{letters}][0-9{letters}]*)?[0-9{letters}]{{{n}}}"),
        }
    }

    fn prefix(self) -> &'static str {
        if self.has_0x { "0x" } else { "" }
    }

    pub fn spell(self, value: i128) -> Result<String> {
        ensure!(
            value >= 0 || self.letter == 'd',
            "{value} is negative, so it needs the format `%d`"
        );
        let (size, width) = (value.unsigned_abs(), usize::from(self.least_digits));
        let sign = if value < 0 { "-" } else { "" };
        Ok(match self.letter {
            'x' => format!("{}{size:0width$x}", self.prefix()),
            'X' => format!("{}{size:0width$X}", self.prefix()),
            _ => format!("{sign}{size:0width$}"),
        })
    }

    /// The value of `text`, which [`regex`](Self::regex) has matched.
    pub fn value(self, text: &[u8]) -> Result<i128> {
        let digits = String::from_utf8_lossy(&text[self.prefix().len()..]);
        let radix = if self.is_hexadecimal() { 16 } else { 10 };
        i128::from_str_radix(&digits, radix).or_else(|_| bail!("{digits} does not fit 128 bits"))
    }
}
