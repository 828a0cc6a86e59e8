//! Errors, warnings and remarks that can be shown without their context.
//!
//! An error that ends the work is returned. All else is emitted into the context's sink.

mod kind;
mod sink;
mod suggestion;

use std::error::Error;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub use self::kind::{DiagnosticKind, Severity};
pub(crate) use self::sink::Sink;
use crate::SourceRange;

/// The result of anything that can be refused with a [`Diagnostic`].
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How much of a chain of call sites an error shows.
const MAX_CALLERS: usize = 10;
/// How much of each end is kept of a message that quotes something huge.
const KEPT_BYTES: usize = 1000;

fn shortened(text: String) -> String {
    if text.len() <= 3 * KEPT_BYTES {
        return text;
    }
    let boundary = |from| (from..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(from);
    format!("{} … {}", &text[..boundary(KEPT_BYTES)], &text[boundary(text.len() - KEPT_BYTES)..])
}

/// A place in a source file. Lines and columns count from 1, and columns count bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourcePosition {
    file: String,
    line: u32,
    column: u32,
}

impl SourcePosition {
    /// The position at `line` and `column` of `file`.
    pub fn new(file: impl Into<String>, line: u32, column: u32) -> Self {
        Self { file: file.into(), line, column }
    }

    /// The file's name.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The column.
    pub fn column(&self) -> u32 {
        self.column
    }
}

impl fmt::Display for SourcePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", shortened(self.file.clone()), self.line, self.column)
    }
}

/// An error, a warning or a remark: what is wrong, where, and notes that help to fix it.
///
/// It displays as `file:line:col: error: message`, with a line for each note. It is one pointer
/// wide, so a `Result` costs nothing on the way that succeeds.
///
/// ```
/// # use smalti::prelude::*;
/// # let cx = &mut smalti::context();
/// let source = smalti::Source::new("k.mlir", "%0 = arith.constant 300 : i8");
/// let error = smalti::parse_module(cx, source).unwrap_err();
/// assert_eq!(error.to_string(), "k.mlir:1:21: error: `300` does not fit in `i8`");
/// assert_eq!(error.position().map(|position| position.column()), Some(21));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic(Box<Report>);

#[derive(Clone, PartialEq, Eq)]
struct Report {
    headline: Note,
    notes: Vec<Note>,
    op: Option<crate::Op>,
    severity: Severity,
    kind: DiagnosticKind,
    range: Option<SourceRange>,
    cause: Option<Cause>,
    /// Invariant: these have no further errors of their own.
    further_errors: Vec<Diagnostic>,
}

/// A cause is only ever read, so a panic cannot leave it half changed.
#[derive(Clone)]
struct Cause(Arc<AssertUnwindSafe<Box<dyn Error + Send + Sync>>>);

/// Errors cannot be compared, but their messages can.
impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}

impl Eq for Cause {}

/// An explanation attached to a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    position: Option<SourcePosition>,
    message: String,
}

impl Note {
    fn new(position: Option<SourcePosition>, message: impl fmt::Display) -> Self {
        Self { position, message: shortened(message.to_string()) }
    }

    /// The place that the note is about, if it has one of its own.
    pub fn position(&self) -> Option<&SourcePosition> {
        self.position.as_ref()
    }

    /// The text of the note.
    pub fn message(&self) -> &str {
        &self.message
    }

    fn show(&self, severity: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{severity}: {}", self.message)
    }
}

impl Diagnostic {
    /// An error with no position yet. The parser and the verifier give it theirs.
    #[cold]
    pub fn new(message: impl fmt::Display) -> Self {
        Self(Box::new(Report {
            headline: Note::new(None, message),
            notes: Vec::new(),
            op: None,
            severity: Severity::Error,
            kind: DiagnosticKind::Other,
            range: None,
            cause: None,
            further_errors: Vec::new(),
        }))
    }

    /// An error whose message is that of `kind`.
    #[cold]
    pub(crate) fn of_kind(kind: DiagnosticKind) -> Self {
        Self::new(&kind).with_kind(kind)
    }

    /// Makes it a warning or a remark, or an error again.
    #[must_use]
    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// Gives it a kind, unless it has one already.
    #[must_use]
    pub fn with_kind(mut self, kind: DiagnosticKind) -> Self {
        if self.0.kind == DiagnosticKind::Other {
            self.0.kind = kind;
        }
        self
    }

    /// Keeps the error that led to this one, which [`Error::source`] gives back. That is also how a
    /// dialect or a pass gives its diagnostics a type of its own to match on.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// use std::error::Error;
    /// use std::num::ParseIntError;
    ///
    /// let cause = "four".parse::<u32>().unwrap_err();
    /// let error = Diagnostic::new("the number of warps is not valid").with_cause(cause);
    /// assert!(error.source().is_some_and(|cause| cause.is::<ParseIntError>()));
    /// ```
    #[must_use]
    pub fn with_cause(mut self, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        self.0.cause = Some(Cause(Arc::new(AssertUnwindSafe(cause.into()))));
        self
    }

    /// Says which stretch of its position's file it is about.
    #[must_use]
    pub fn with_range(mut self, range: impl Into<Option<SourceRange>>) -> Self {
        self.0.range = range.into();
        self
    }

    /// Fails with the first of `errors`, if there is one. The rest become its further errors.
    pub(crate) fn join(errors: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut errors = errors.into_iter();
        let Some(mut first) = errors.next() else { return Ok(()) };
        first.0.further_errors.extend(errors.flat_map(Self::into_errors));
        Err(first)
    }

    /// Applies `change` to this error and to each further one.
    #[must_use]
    pub(crate) fn map_errors(mut self, mut change: impl FnMut(Self) -> Self) -> Self {
        let further_errors = std::mem::take(&mut self.0.further_errors);
        let mut first = change(self);
        first.0.further_errors.extend(further_errors.into_iter().map(change));
        first
    }

    /// Forgets the ops at fault, for errors that outlive their context.
    #[must_use]
    pub(crate) fn without_op(self) -> Self {
        self.map_errors(|mut error| {
            error.0.op = None;
            error
        })
    }

    /// This error and then each of its [further errors](Diagnostic::further_errors).
    pub fn into_errors(mut self) -> Vec<Self> {
        let mut errors = std::mem::take(&mut self.0.further_errors);
        errors.insert(0, self);
        errors
    }

    /// Places the error, unless it has a place already.
    #[must_use]
    pub fn at(mut self, position: impl Into<Option<SourcePosition>>) -> Self {
        if self.0.headline.position.is_none() {
            self.0.headline.position = position.into();
        }
        self
    }

    /// Adds a note.
    #[must_use]
    pub fn with_note(self, message: impl fmt::Display) -> Self {
        self.with_note_at(None, message)
    }

    /// Adds a note about another place.
    #[must_use]
    pub fn with_note_at(
        mut self,
        position: impl Into<Option<SourcePosition>>,
        message: impl fmt::Display,
    ) -> Self {
        self.0.notes.push(Note::new(position.into(), message));
        self
    }

    /// Adds a note that proposes the candidate nearest to a misspelt name, if one is near.
    #[must_use]
    pub fn with_suggestion(
        self,
        misspelt: &str,
        candidates: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        match self::suggestion::nearest(misspelt, candidates) {
            Some(name) => self.with_note(format_args!("did you mean `{}`?", name.as_ref())),
            None => self,
        }
    }

    /// Opens the message with what it is about.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        let headline = &mut self.0.headline;
        *headline =
            Note::new(headline.position.take(), format_args!("{subject}: {}", headline.message));
        self
    }

    /// Makes it an error of `op`, with that op's name and location, unless it has an op or a position.
    #[cold]
    pub(crate) fn attributed_to(mut self, cx: &crate::Context, op: crate::Op) -> Self {
        if self.0.op.is_some() || self.0.headline.position.is_some() {
            return self;
        }
        self.0.op = Some(op);
        self.0.range = op.location(cx).range(cx);
        self = self.about(op.name(cx).display(cx));
        let called = |kind: &crate::LocationKind| match *kind {
            crate::LocationKind::CallSite { caller, .. } => Some(caller),
            _ => None,
        };
        let callers =
            std::iter::successors(Some(op.location(cx)), |location| location.find_map(cx, called));
        let callers = callers.skip(1).filter_map(|caller| caller.position(cx)).take(MAX_CALLERS);
        self = self.at(op.location(cx).position(cx));
        for caller in callers {
            self = self.with_note_at(caller, "called from here");
        }
        self
    }

    /// Where the error is, if that is known.
    pub fn position(&self) -> Option<&SourcePosition> {
        self.0.headline.position()
    }

    /// The stretch of the position's file, if that is known: the token at which reading stopped, or
    /// the range in the op's location. A token's range ends at the column after it.
    pub fn range(&self) -> Option<SourceRange> {
        self.0.range
    }

    /// Whether it is an error, a warning or a remark.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// What it is about.
    pub fn kind(&self) -> &DiagnosticKind {
        &self.0.kind
    }

    /// The errors that were found after this one, such as those of later functions. Displaying this
    /// one does not show them.
    pub fn further_errors(&self) -> &[Self] {
        &self.0.further_errors
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        self.0.headline.message()
    }

    /// The notes, in the order they were added.
    pub fn notes(&self) -> &[Note] {
        &self.0.notes
    }

    /// The op at fault, if the error is about one. It may have been erased since.
    pub fn op(&self) -> Option<crate::Op> {
        self.0.op
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.headline.show(self.0.severity.name(), f)?;
        for note in &self.0.notes {
            f.write_str("\n")?;
            note.show("note", f)?;
        }
        Ok(())
    }
}

/// The same as `Display`, because this is what a `main` that returns the error shows.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Diagnostic {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        let Cause(cause) = self.0.cause.as_ref()?;
        Some(&*cause.0)
    }
}

impl From<std::io::Error> for Diagnostic {
    fn from(error: std::io::Error) -> Self {
        Self::new(&error).with_kind(DiagnosticKind::Io).with_cause(error)
    }
}

/// Returns a [`Diagnostic`] with a formatted message.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Diagnostic::new(::core::format_args!($($message)+)))
    };
}

/// Returns a [`Diagnostic`] with a formatted message unless a condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if $condition {
        } else {
            $crate::bail!($($message)+);
        }
    };
}

/// Displays a number with its noun: `1 operand`, `2 operands`.
pub fn counted(count: usize, noun: &str) -> impl fmt::Display {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
