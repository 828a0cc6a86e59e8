//! What a program can ask of a diagnostic without reading its message.

use std::fmt;

/// How serious a [`Diagnostic`](crate::Diagnostic) is. It displays as `error`, `warning` or `remark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The work cannot go on.
    Error,
    /// The work goes on, but its result may not be what was meant.
    Warning,
    /// Nothing is wrong.
    Remark,
}

impl Severity {
    /// The word that stands before the message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What a [`Diagnostic`](crate::Diagnostic) is about. Match on this, since messages may be reworded.
///
/// A later release may split a narrower kind off `Syntax`, `Bytecode`, `Verification` or `Other`.
///
/// ```
/// # use smalti::DiagnosticKind;
/// # let cx = &mut smalti::context();
/// let error = smalti::parse_module(cx, "arith.add").unwrap_err();
/// assert!(matches!(error.kind(), DiagnosticKind::UnknownOp { name, .. } if name == "arith.add"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum DiagnosticKind {
    /// Text that is not MLIR.
    #[error("the text cannot be read")]
    Syntax,
    /// Bytecode that is damaged, or too new.
    #[error("the bytecode cannot be read")]
    Bytecode,
    /// No registered dialect has an op of this `name`.
    #[error("the op `{name}` is not known")]
    #[non_exhaustive]
    UnknownOp { name: String },
    /// Input or IR is past one of the [limits](crate::limits).
    #[error("a limit is exceeded")]
    Limit,
    /// Reading has left out the external resources of this `owner`.
    #[error("the external resources of `{owner}` are left out")]
    #[non_exhaustive]
    ExternalResources { owner: String },
    /// Reading has left out the entry `name` of an op's `<{…}>`.
    #[error("`{name}` is no property of this op, and is left out")]
    #[non_exhaustive]
    UnknownProperty { name: String },
    /// The IR breaks a rule that has no kind of its own.
    #[error("the IR is not valid")]
    Verification,
    /// The definition of the op's `operand` at this position does not dominate the op.
    #[error("operand #{operand} is not defined on every path to this use")]
    #[non_exhaustive]
    Dominance { operand: usize },
    /// The op's `operand` at this position is defined outside the op `isolated`, which holds it.
    #[error("operand #{operand} comes from outside the isolated `{isolated}`")]
    #[non_exhaustive]
    Isolation { operand: usize, isolated: String },
    /// Two symbols of one table have this `name`.
    #[error("the symbol `@{name}` is defined twice")]
    #[non_exhaustive]
    DuplicateSymbol { name: String },
    /// A pipeline, or the options of a pass, cannot be read.
    #[error("the pipeline cannot be read")]
    Pipeline,
    /// The pass of this `name` gave an error that has no kind of its own.
    #[error("the pass `{name}` failed")]
    #[non_exhaustive]
    Pass { name: &'static str },
    /// Reading or writing failed. The cause is a [`std::io::Error`].
    #[error("reading or writing failed")]
    Io,
    /// Anything else, such as what [`bail!`](crate::bail) makes.
    #[error("something is wrong")]
    Other,
}

/// For the crates that raise these kinds, whose fields may grow.
impl DiagnosticKind {
    pub(crate) fn external_resources(owner: &[u8]) -> Self {
        Self::ExternalResources { owner: String::from_utf8_lossy(owner).into_owned() }
    }

    pub(crate) fn unknown_property(name: &[u8]) -> Self {
        Self::UnknownProperty { name: String::from_utf8_lossy(name).into_owned() }
    }

    pub(crate) fn pass(name: &'static str) -> Self {
        Self::Pass { name }
    }
}
