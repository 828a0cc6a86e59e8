//! Writing as much of JSON as a `backend_config` needs.

use std::fmt::{self, Display};

/// An object to be written. Its names and strings must need no escapes.
///
/// An older libtpu may not know a field, so what is unset, false or empty is left out.
#[derive(Default)]
pub(super) struct Object(Vec<String>);

impl Object {
    /// `value` must display as JSON.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.push(format!("\"{name}\":{value}"));
        self
    }

    pub fn string(self, name: &str, text: &str) -> Self {
        self.with(name, format_args!("\"{text}\""))
    }

    pub fn optional(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |object, value| object.with(name, value))
    }

    pub fn flag(self, name: &str, is_set: bool) -> Self {
        self.optional(name, is_set.then_some(true))
    }

    pub fn list(self, name: &str, elements: impl IntoIterator<Item = impl Display>) -> Self {
        let elements: Vec<_> = elements.into_iter().map(|each| each.to_string()).collect();
        self.optional(name, (!elements.is_empty()).then(|| format!("[{}]", elements.join(","))))
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.join(","))
    }
}
