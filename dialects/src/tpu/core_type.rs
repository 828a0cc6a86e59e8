//! The kinds of core that a kernel runs on.

use smalti_ir::NamedAttr;
use smalti_ir::dialect::*;

use crate::func::FuncOp;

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
        op.ancestors(cx)
            .skip(1)
            .find_map(|parent| Self::named_by(cx, parent))
            .unwrap_or(Self::TensorCore)
    }

    /// Whether this is a part of a SparseCore.
    pub fn is_sparse_core(self) -> bool {
        self != Self::TensorCore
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
    op.is::<FuncOp>(cx) && op.symbol_name(cx).is_some_and(|name| name.as_bytes(cx) == b"main")
}

/// `tpu.main` marks the function at which a core starts.
pub(super) fn verify_main_attribute(cx: &Context, op: Op, attr: NamedAttr) -> Result<()> {
    ensure!(
        attr.name.as_bytes(cx) != b"tpu.main" || attr.value == Attr::UNIT && op.is::<FuncOp>(cx),
        "`tpu.main` takes no value, and can only mark a `func.func`"
    );
    Ok(())
}

pub(super) fn verify_on_vector_subcore(cx: &Context, op: Op) -> Result<()> {
    let core = CoreType::of(cx, op);
    ensure!(
        core == CoreType::VectorSubcore,
        "it must run on `sc_vector_subcore`, but is on `{core}`"
    );
    Ok(())
}

/// A SparseCore has several vector subcores but one scalar subcore, so only the former need a
/// `subcore_id`.
pub(super) fn check_subcore_id(subcore_id: Option<Value>, target: CoreType) -> Result<()> {
    ensure!(
        subcore_id.is_none() || target == CoreType::VectorSubcore,
        "a `subcore_id` needs a target on `sc_vector_subcore`, but the target is on `{target}`"
    );
    Ok(())
}
