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
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    pub fn flag(self, name: &str, is_set: bool) -> Self {
        if is_set { self.with(name, true) } else { self }
    }

    pub fn list(self, name: &str, elements: impl IntoIterator<Item = impl Display>) -> Self {
        let elements: Vec<_> = elements.into_iter().map(|each| each.to_string()).collect();
        if elements.is_empty() {
            return self;
        }
        self.with(name, format_args!("[{}]", elements.join(",")))
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.join(","))
    }
}
