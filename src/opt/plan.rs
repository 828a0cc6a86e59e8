//! What a command line would do, for the runner of text tests.

use super::Tool;
use super::flags::{self, Request};
use crate::Result;

pub(crate) struct Plan {
    /// `None` is standard input.
    pub input: Option<String>,
    pub verifies_diagnostics: bool,
}

impl Tool {
    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    /// `None` is for a command line that reads no input, such as `--help`.
    pub(crate) fn plan(&self, arguments: &[String]) -> Result<Option<Plan>> {
        let arguments = arguments.iter().map(Into::into).collect();
        let Request::Process(settings) = flags::parse(arguments, &self.passes)? else {
            return Ok(None);
        };
        Ok(Some(Plan {
            input: settings.input.map(|path| path.to_string_lossy().into_owned()),
            verifies_diagnostics: settings.verify_diagnostics.is_some(),
        }))
    }
}

/// Whether `--verify-diagnostics` would read an expectation on `line`.
pub(crate) fn is_expectation(line: &str) -> bool {
    super::expectations::comment(line).is_some()
}
