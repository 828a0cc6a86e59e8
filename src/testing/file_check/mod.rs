//! LLVM's FileCheck. `checks` reads the directives, and `matcher` holds the input against them.

mod automaton;
mod checks;
mod directive;
mod expression;
mod flags;
mod format;
mod input;
mod matcher;
mod pattern;
mod pattern_reader;
mod regex;
mod report;
mod search;
mod variables;

pub(super) use self::checks::Checks;
pub(super) use self::directive::{SUFFIXES, is_word_character};
pub(super) use self::flags::Flags;
use super::failure::Failure;
use crate::{Result, Source, bail};

/// Checks text against `CHECK` lines, as LLVM's FileCheck does.
///
/// ```
/// use smalti::testing::FileCheck;
///
/// let checks = FileCheck::new(
///     "CHECK:      %[[ONE:.*]] = arith.constant 1
///      CHECK-NEXT: return %[[ONE]] :",
/// );
/// checks.check("%c1 = arith.constant 1 : i32\nreturn %c1 : i32")?;
/// assert!(checks.check("%c1 = arith.constant 1 : i32\nreturn %arg0 : i32").is_err());
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct FileCheck {
    directives: String,
    flags: Vec<String>,
}

impl FileCheck {
    /// A check by the directives in this text, which may hold other lines too.
    pub fn new(directives: impl Into<String>) -> Self {
        Self { directives: directives.into(), flags: Vec::new() }
    }

    /// Adds flags of the command, such as `--check-prefix=FOLDED` or `--implicit-check-not=arith.`.
    pub fn with_flags(mut self, flags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.flags.extend(flags.into_iter().map(Into::into));
        self
    }

    /// Fails at the first directive that `input` does not meet, with the nearest line and the values of
    /// the variables. It also fails if there is no directive, or if a directive or a flag is not valid.
    pub fn check(&self, input: impl AsRef<[u8]>) -> Result<()> {
        let flags = Flags::parse(&self.flags)?;
        if let Some(file) = flags.files.first().or(flags.input_file.as_ref()) {
            bail!("`FileCheck::check` reads no file, but its flags name `{file}`");
        }
        let checks = Checks::read(Source::new("<directives>", &self.directives), &flags)?;
        checks.run(Source::new("<input>", input.as_ref()), &flags).map_err(Failure::into_diagnostic)
    }
}
