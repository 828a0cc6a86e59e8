//! The kinds of core that a kernel runs on.

use smalti_ir::dialect::*;

enums! {
    /// A kind of core. A function names its own in the attribute `tpu.core_type`.
    enum CoreType: "tpu.core_type" {
        /// The TensorCore, which has the matrix units.
        TensorCore = 0 => "tc",
        /// The SparseCore's sequencer, which runs scalar code.
        ScalarSubcore = 1 => "sc_scalar_subcore",
        /// One of the SparseCore's tiles, which run code on short vectors.
        VectorSubcore = 2 => "sc_vector_subcore",
    }
}

impl CoreType {
    /// The name of the attribute that says which core runs the ops inside an op.
    pub const ATTRIBUTE_NAME: &str = "tpu.core_type";

    /// The core that runs `op`: that of the nearest op around it that names one, or else the
    /// TensorCore.
    pub fn of(cx: &Context, op: Op) -> Self {
        std::iter::successors(op.parent_op(cx), |parent| parent.parent_op(cx))
            .find_map(|parent| Self::named_by(cx, parent))
            .unwrap_or(Self::TensorCore)
    }

    fn named_by(cx: &Context, op: Op) -> Option<Self> {
        match op.discardable_attrs(cx).get(cx, Self::ATTRIBUTE_NAME) {
            Some(attr) => attr.cast(cx),
            // Kernels from before the attribute existed are all called `main`.
            None => is_main_function(cx, op).then_some(Self::TensorCore),
        }
    }
}

fn is_main_function(cx: &Context, op: Op) -> bool {
    op.symbol_name(cx).is_some_and(|name| name.as_bytes(cx) == b"main")
        && op.interface::<Callable>(cx).is_some()
}
