//! Running kernels and functions on the CPU, and catching their bugs.
//!
//! [`triton`], [`tpu`] and [`function`] set up a [`Launch`]. Its `run` takes the [`Argument`]s, and gives an
//! [`Outcome`] or the first [`Fault`]. [`compare`] holds the results against the expected ones.
//! `docs/running.md` is the guide.

#[doc(no_inline)]
pub use half::{bf16, f16};
#[doc(inline)]
pub use smalti_interpreter::{
    Argument, Arguments, Array, Element, ElementType, Fault, FaultKind, Foreign, Limits, Mismatch,
    OtherAccess, ProgramId, Stats, Tolerance, compare,
};
#[doc(inline)]
pub use smalti_meanings::{Function, Launch, Outcome, Parameter, function};
#[cfg(feature = "tpu")]
#[doc(inline)]
pub use smalti_meanings::{Tpu, VmemStats, tpu};
#[cfg(feature = "triton")]
#[doc(inline)]
pub use smalti_meanings::{Triton, triton};

/// What it takes to give ops and types of your own a meaning. Start with [`Meanings`](meaning::Meanings).
///
/// The meanings of smalti's own dialects are written with just this, apart from what the ops of tt and
/// tpu ask of their launchers.
pub mod meaning {
    #[doc(inline)]
    pub use smalti_interpreter::{
        ArrayId, Axis, Clock, Datum, FloatFormat, Label, Machine, Meanings, Memory, Next, Order,
        Origin, Preparer, Progression, Selection, Shaped, Sharing, Slot, Span, coordinates,
        for_each_row, row_major_strides, sign_extend,
    };
}
