//! The two ways in which a text test fails, and what a panic says.

use std::any::Any;

use crate::Diagnostic;

pub(crate) enum Failure {
    /// A command ran, and its verdict is no. This is what `not` and `XFAIL` expect.
    Mismatch(Diagnostic),
    /// The test is wrong, or a command could not run. Nothing makes this a pass.
    Broken(Diagnostic),
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Broken(error)
    }
}

impl Failure {
    pub fn into_diagnostic(self) -> Diagnostic {
        let (Self::Mismatch(error) | Self::Broken(error)) = self;
        error
    }

    pub fn map(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Self {
        match self {
            Self::Mismatch(error) => Self::Mismatch(change(error)),
            Self::Broken(error) => Self::Broken(change(error)),
        }
    }
}

pub(crate) fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()
}
