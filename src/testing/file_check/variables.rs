//! The values of `[[NAME]]` and `[[#NAME]]`.

use std::collections::BTreeMap;

use crate::{Result, bail};

#[derive(Clone, Default)]
pub(super) struct Variables {
    pub strings: BTreeMap<String, Vec<u8>>,
    pub numbers: BTreeMap<String, i128>,
}

impl Variables {
    pub fn string(&self, name: &str) -> Result<&[u8]> {
        let Some(value) = self.strings.get(name) else { bail!("`{name}` has no value here") };
        Ok(value)
    }

    pub fn number(&self, name: &str) -> Result<i128> {
        let Some(value) = self.numbers.get(name) else { bail!("`#{name}` has no value here") };
        Ok(*value)
    }

    /// Keeps only those whose names start with `$`.
    pub fn forget_local(&mut self) {
        self.strings.retain(|name, _| name.starts_with('$'));
        self.numbers.retain(|name, _| name.starts_with('$'));
    }

    /// Each name, with its value as a message shows it.
    pub fn shown(&self) -> impl Iterator<Item = (&str, String)> {
        let strings = self.strings.iter();
        let numbers = self.numbers.iter().map(|(name, value)| (&**name, value.to_string()));
        strings.map(|(name, value)| (&**name, String::from_utf8_lossy(value).into())).chain(numbers)
    }
}

/// The name with which `text` starts, and the rest.
pub(super) fn split_name(text: &str) -> Option<(&str, &str)> {
    let bare = text.strip_prefix('$').unwrap_or(text);
    if !bare.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        return None;
    }
    let rest = bare.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    Some(text.split_at(text.len() - rest.len()))
}

pub(super) fn is_name(text: &str) -> bool {
    matches!(split_name(text), Some((_, "")))
}
