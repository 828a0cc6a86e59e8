//! Why a run ended early.

use std::fmt;

use smalti_ir::{Context, Diagnostic, Op, SourcePosition};

use crate::coordinates;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// An access lies outside its array, is misaligned, or touches memory that was freed.
    OutOfBounds,
    /// Two accesses to one element, of which one writes, may happen in either order.
    Race,
    /// An undefined value reaches memory, an address, a mask, a branch or a result.
    UndefinedValue,
    /// An integer is divided by zero.
    DivisionByZero,
    /// An assertion, an assumption or a hint is false.
    Assert,
    /// All programs that have not ended wait.
    Deadlock,
    /// A semaphore is not zero when its life ends.
    Semaphore,
    /// The run needs more than its [`Limits`](crate::Limits) allow.
    Limit,
    /// The arguments or the grid do not suit the kernel.
    Argument,
    /// The IR is not valid, or holds something that has no meaning here.
    Unsupported,
}

impl FaultKind {
    /// The name that reports give in `error[…]`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::Race => "race",
            Self::UndefinedValue => "undefined-value",
            Self::DivisionByZero => "division-by-zero",
            Self::Assert => "assert",
            Self::Deadlock => "deadlock",
            Self::Semaphore => "semaphore",
            Self::Limit => "limit",
            Self::Argument => "argument",
            Self::Unsupported => "unsupported",
        }
    }
}

/// Which program of a grid is meant, and on which device.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProgramId {
    index: Vec<usize>,
    device: Option<usize>,
}

impl ProgramId {
    /// The program at `index` in the grid. A run on one device gives no `device`.
    pub fn new(index: Vec<usize>, device: Option<usize>) -> Self {
        Self { index, device }
    }

    /// Its position along each axis of the grid.
    pub fn index(&self) -> &[usize] {
        &self.index
    }

    /// Its device, if there are several.
    pub fn device(&self) -> Option<usize> {
        self.device
    }
}

impl fmt::Display for ProgramId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index: Vec<_> = self.index.iter().map(usize::to_string).collect();
        match (index.is_empty(), self.device) {
            (true, None) => write!(f, "the program"),
            (true, Some(device)) => write!(f, "device {device}"),
            (false, None) => write!(f, "program ({})", index.join(", ")),
            (false, Some(device)) => write!(f, "program ({}) on device {device}", index.join(", ")),
        }
    }
}

/// The earlier of the two accesses in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OtherAccess {
    /// The op that made it.
    pub op: Op,
    /// Where that op is.
    pub position: Option<SourcePosition>,
    /// The program that ran it.
    pub program: ProgramId,
    /// Whether it wrote.
    pub is_write: bool,
}

/// Why a run ended early: what happened, where, and in which program.
///
/// It displays as `file:line:col: error[kind]: message`, with a line for each note. `?` turns it
/// into a [`Diagnostic`].
///
/// ```
/// use smalti::run::{self, FaultKind};
/// use smalti::triton::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = triton::kernel(cx, "fill", [ptr(F32)], |k, [x]| (x + k.arange(0..8)).store(1.0))?;
/// let fault = run::triton(cx, module).run((&mut [0f32; 6],)).unwrap_err();
/// assert_eq!(fault.kind(), FaultKind::OutOfBounds);
/// assert_eq!((fault.argument(), fault.index()), (Some(0), Some(6)));
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: FaultKind,
    diagnostic: Diagnostic,
    program: Option<ProgramId>,
    /// The lane in row-major order, until the fault is located and the shape is known.
    flat_lane: Option<usize>,
    lane: Option<Vec<usize>>,
    argument: Option<usize>,
    index: Option<i64>,
    other: Option<OtherAccess>,
}

impl Fault {
    /// A fault with no place yet. When a step returns it, the engine adds the op and the program.
    #[cold]
    pub fn new(kind: FaultKind, message: impl fmt::Display) -> Self {
        Self::from_diagnostic(kind, Diagnostic::new(message))
    }

    /// A fault with the message, the place and the notes of `diagnostic`.
    #[cold]
    pub fn from_diagnostic(kind: FaultKind, diagnostic: Diagnostic) -> Self {
        Self(Box::new(Details {
            kind,
            diagnostic,
            program: None,
            flat_lane: None,
            lane: None,
            argument: None,
            index: None,
            other: None,
        }))
    }

    /// Names the lane at fault, counted in row-major order.
    #[must_use]
    pub fn in_lane(mut self, lane: usize) -> Self {
        self.0.flat_lane = Some(lane);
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
        position: Option<SourcePosition>,
        message: impl fmt::Display,
    ) -> Self {
        self.0.diagnostic = self.0.diagnostic.with_note_at(position, message);
        self
    }

    pub(crate) fn at_element(mut self, argument: Option<usize>, index: Option<i64>) -> Self {
        (self.0.argument, self.0.index) = (argument, index);
        self
    }

    pub(crate) fn against(mut self, other: OtherAccess) -> Self {
        self.0.other = Some(other);
        self
    }

    /// Says which op and program met the fault, unless it has an op already.
    #[cold]
    #[must_use]
    pub fn located(mut self, cx: &Context, op: Op, program: Option<ProgramId>) -> Self {
        if self.op().is_some() {
            return self;
        }
        let details = &mut *self.0;
        details.lane = details.flat_lane.and_then(|lane| lane_coordinates(cx, op, lane));
        let mut diagnostic = op.error(cx, details.diagnostic.message());
        let is_named = |id: &&ProgramId| !id.index.is_empty() || id.device.is_some();
        diagnostic = match (program.as_ref().filter(is_named), &details.lane) {
            (Some(id), Some(lane)) => diagnostic.with_note(format_args!("in {id}, lane {lane:?}")),
            (Some(id), None) => diagnostic.with_note(format_args!("in {id}")),
            (None, Some(lane)) => diagnostic.with_note(format_args!("in lane {lane:?}")),
            (None, None) => diagnostic,
        };
        for note in details.diagnostic.notes() {
            diagnostic = diagnostic.with_note_at(note.position().cloned(), note.message());
        }
        (details.diagnostic, details.program) = (diagnostic, program);
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> FaultKind {
        self.0.kind
    }

    /// The message, with its place and its notes.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }

    /// The op at fault.
    pub fn op(&self) -> Option<Op> {
        self.0.diagnostic.op()
    }

    /// Where the op is. For a kernel written in Rust, that is the Rust line.
    pub fn position(&self) -> Option<&SourcePosition> {
        self.0.diagnostic.position()
    }

    /// The program that ran the op.
    pub fn program(&self) -> Option<&ProgramId> {
        self.0.program.as_ref()
    }

    /// The lane of the op's tensor or vector that is at fault: its position in each dimension.
    pub fn lane(&self) -> Option<&[usize]> {
        self.0.lane.as_deref()
    }

    /// The position among the arguments of the array that was accessed.
    pub fn argument(&self) -> Option<usize> {
        self.0.argument
    }

    /// The element that was accessed, counted in row-major order from the start of its array.
    pub fn index(&self) -> Option<i64> {
        self.0.index
    }

    /// The earlier access of a race.
    pub fn other_access(&self) -> Option<&OtherAccess> {
        self.0.other.as_ref()
    }
}

/// The lanes of an op are those of the first tensor or vector that it gives or takes.
fn lane_coordinates(cx: &Context, op: Op, lane: usize) -> Option<Vec<usize>> {
    let values = op.results(cx).chain(op.operands(cx).iter().copied());
    let ty = values.map(|value| value.ty(cx)).find(|ty| ty.is_tensor(cx) || ty.is_vector(cx))?;
    let shape: Vec<_> = ty.shape(cx)?.iter().map(|&size| size.max(1) as usize).collect();
    Some(coordinates(&shape, lane))
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position() {
            write!(f, "{position}: ")?;
        }
        write!(f, "error[{}]: {}", self.kind().name(), self.diagnostic().message())?;
        for note in self.diagnostic().notes() {
            match note.position() {
                Some(position) => write!(f, "\n{position}: note: {}", note.message())?,
                None => write!(f, "\nnote: {}", note.message())?,
            }
        }
        Ok(())
    }
}

/// The same as `Display`, because this is what a test that returns the fault shows.
impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Fault {}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::from_diagnostic(FaultKind::Unsupported, diagnostic)
    }
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        fault.0.diagnostic
    }
}
