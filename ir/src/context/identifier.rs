//! Interned strings.

use std::borrow::Cow;

use crate::Context;
use crate::context::ContextId;
use crate::context::handle::handle;

handle! {
    /// An interned string: an attribute's name, a symbol, a file's name or a string's content.
    ///
    /// As in MLIR it holds any bytes, and need not be UTF-8.
    pub struct Identifier;
}

impl Identifier {
    /// Interns `text`.
    pub fn new(cx: &mut Context, text: impl AsRef<[u8]>) -> Self {
        let text = text.as_ref();
        Self::find(cx, text)
            .unwrap_or_else(|| Self::at(ContextId::ANY, cx.identifiers.insert(text.into(), ())))
    }

    /// The identifier for `text`, if the context has one.
    pub fn find(cx: &Context, text: impl AsRef<[u8]>) -> Option<Self> {
        cx.identifiers.find(text.as_ref()).map(|index| Self::at(ContextId::ANY, index))
    }

    /// The exact content.
    #[inline]
    pub fn as_bytes(self, cx: &Context) -> &[u8] {
        cx.identifiers.key(self.id())
    }

    /// The content as text, with U+FFFD for bytes that are not UTF-8.
    pub fn to_string_lossy(self, cx: &Context) -> Cow<'_, str> {
        String::from_utf8_lossy(self.as_bytes(cx))
    }
}
