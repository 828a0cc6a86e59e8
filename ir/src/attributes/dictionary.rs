//! Sets of named attributes.

use crate::{Attr, AttrKind, Context, FromAttr, Identifier, IntoAttr, Result};

/// An entry of a [`Dictionary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttr {
    /// The name.
    pub name: Identifier,
    /// The value.
    pub value: Attr,
}

impl NamedAttr {
    /// Interns a name and a value.
    pub fn new(cx: &mut Context, name: impl AsRef<[u8]>, value: impl IntoAttr) -> Result<Self> {
        Ok(Self { name: Identifier::new(cx, name), value: value.into_attr(cx)? })
    }
}

/// An attribute that is known to be a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dictionary(Attr);

impl Dictionary {
    /// `{}`
    pub const EMPTY: Self = Self(Attr::EMPTY_DICTIONARY);

    /// A dictionary of `entries`, in any order. A repeated or empty name is an error.
    pub fn new(cx: &mut Context, entries: &[NamedAttr]) -> Result<Self> {
        match entries {
            [] => Ok(Self::EMPTY),
            _ => Attr::new(cx, AttrKind::Dictionary(entries.into())).map(Self),
        }
    }

    /// The entries, sorted by name.
    #[inline]
    pub fn entries(self, cx: &Context) -> &[NamedAttr] {
        match self.0.kind(cx) {
            AttrKind::Dictionary(entries) => entries,
            _ => panic!("the handle belongs to another context"),
        }
    }

    /// Whether there are no entries.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The value under `name`.
    pub fn get(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attr> {
        let entries = self.entries(cx);
        let found = entries.binary_search_by_key(&name.as_ref(), |entry| entry.name.as_bytes(cx));
        found.ok().map(|position| entries[position].value)
    }

    /// This dictionary with `name` set to `value`.
    pub fn with(
        self,
        cx: &mut Context,
        name: impl AsRef<[u8]>,
        value: impl IntoAttr,
    ) -> Result<Self> {
        let value = value.into_attr(cx)?;
        self.replacing(cx, name, Some(value))
    }

    /// This dictionary without `name`.
    pub fn without(self, cx: &mut Context, name: impl AsRef<[u8]>) -> Result<Self> {
        self.replacing(cx, name, None)
    }

    pub(crate) fn replacing(
        self,
        cx: &mut Context,
        name: impl AsRef<[u8]>,
        value: Option<Attr>,
    ) -> Result<Self> {
        let name = Identifier::new(cx, name);
        let others = self.entries(cx).iter().copied().filter(|entry| entry.name != name);
        let entries: Vec<_> = others.chain(value.map(|value| NamedAttr { name, value })).collect();
        Self::new(cx, &entries)
    }
}

impl Default for Dictionary {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Dictionary> for Attr {
    fn from(dictionary: Dictionary) -> Self {
        dictionary.0
    }
}

impl IntoAttr for Dictionary {
    fn into_attr(self, _: &mut Context) -> Result<Attr> {
        Ok(self.0)
    }
}

impl FromAttr<'_> for Dictionary {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        matches!(attr.kind(cx), AttrKind::Dictionary(_)).then_some(Self(attr))
    }
}
