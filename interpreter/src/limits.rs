//! How much a run may take.

/// How much a run may take before it ends with [`FaultKind::Limit`](crate::FaultKind::Limit).
///
/// ```
/// let limits = smalti::run::Limits::new().steps(1 << 40).memory(16 << 30);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) steps: u64,
    pub(crate) call_depth: usize,
    pub(crate) memory: usize,
}

impl Limits {
    /// The default for [`Limits::steps`].
    pub const STEPS: u64 = 1 << 29;
    /// The default for [`Limits::call_depth`].
    pub const CALL_DEPTH: usize = 1 << 10;
    /// The default for [`Limits::memory`].
    pub const MEMORY: usize = u32::MAX as usize;

    /// The defaults.
    pub fn new() -> Self {
        Self { steps: Self::STEPS, call_depth: Self::CALL_DEPTH, memory: Self::MEMORY }
    }

    /// How many steps one program may take. An op counts as one step, and one more for every 16
    /// lanes, so that an endless loop ends after about the same time whatever it computes.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// How many calls may be in progress in one program.
    pub fn call_depth(self, call_depth: usize) -> Self {
        Self { call_depth, ..self }
    }

    /// How many bytes the run may use, beside its arguments: for values, for the buffers that it
    /// allocates, and for its record of accesses.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

/// How many lanes count as one step.
pub(crate) const LANES_IN_A_STEP: usize = 16;
