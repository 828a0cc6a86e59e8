//! Errors that can be shown without their context.

use std::fmt;

/// The result of anything that can be refused with a [`Diagnostic`].
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How much of a chain of call sites an error shows.
const MOST_CALLERS: usize = 10;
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

/// An error: what is wrong, where, and notes that help to fix it.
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
}

/// A remark attached to a [`Diagnostic`].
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
        let headline = Note::new(None, message);
        Self(Box::new(Report { headline, notes: Vec::new(), op: None }))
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
        match crate::suggestion::nearest(misspelt, candidates) {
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

    /// Blames `op`, unless the error has its culprit already.
    #[cold]
    pub(crate) fn blaming(mut self, cx: &crate::Context, op: crate::Op) -> Self {
        if self.0.op.is_some() || self.0.headline.position.is_some() {
            return self;
        }
        self.0.op = Some(op);
        self = self.about(op.name(cx).display(cx));
        let called = |kind: &crate::LocationKind| match *kind {
            crate::LocationKind::CallSite { caller, .. } => Some(caller),
            _ => None,
        };
        let callers =
            std::iter::successors(Some(op.location(cx)), |location| location.find_map(cx, called));
        let callers = callers.skip(1).filter_map(|caller| caller.position(cx)).take(MOST_CALLERS);
        callers.fold(self.at(op.location(cx).position(cx)), |error, caller| {
            error.with_note_at(caller, "called from here")
        })
    }

    /// Where the error is, if that is known.
    pub fn position(&self) -> Option<&SourcePosition> {
        self.0.headline.position()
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
        self.0.headline.show("error", f)?;
        self.0.notes.iter().try_for_each(|note| {
            f.write_str("\n")?;
            note.show("note", f)
        })
    }
}

/// The same as `Display`, because this is what a `main` that returns the error shows.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

impl From<std::io::Error> for Diagnostic {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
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
