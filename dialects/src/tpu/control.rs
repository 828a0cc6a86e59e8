//! Ops about where and how a kernel runs: scopes, ids, timing and hints.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::{RegionBranch, RegionBranchPoint, RegionSuccessor};

use super::CoreType;
use crate::func::FuncOp;

ops! {
    /// Runs its body once, and then releases the memory and the semaphores that the body took.
    op RegionOp = "tpu.region" {
        results { outputs*: INTEGER | INDEX | FLOAT | VECTOR }
        regions { body_region: optional_block }
        traits { RecursiveMemoryEffects, SingleBlock }
        interfaces { RUNS_BODY_ONCE }
        terminator YieldOp
        builder_results yielded_types
    }

    /// Ends the body of a [`RegionOp`] or a [`TraceOp`](super::TraceOp), and gives its results.
    op YieldOp = "tpu.yield" {
        operands { values*: ANY }
        traits { Pure, ReturnLike }
        format "attr-dict ($values^ `:` type($values))?"
    }

    shape Id {
        results { result: I32 }
        traits { Pure }
        format "attr-dict `:` type($result)"
    }

    /// The number of this device among those that run the program.
    op DeviceIdOp = "tpu.device_id": Id;

    /// The number of this SparseCore on its device.
    op CoreIdOp = "tpu.core_id": Id { verify verify_core_is_numbered }

    /// The number of this subcore in its SparseCore.
    op SubcoreIdOp = "tpu.subcore_id": Id { verify verify_core_is_numbered }

    /// The number of steps along a dimension of the grid.
    op GetIterationBoundOp = "tpu.iteration_bound" {
        results { result: I32 }
        attributes { dim: i32 }
        format "$dim attr-dict `:` type($result)"
    }

    /// An integer as it is, with the promise that it is divisible by `multiple`. This lets the
    /// compiler prove that an offset is aligned.
    op AssumeMultipleOp = "tpu.assume_multiple" {
        operands { value: INTEGER | INDEX }
        results { result: INTEGER | INDEX = value }
        attributes {
            /// The divisor, read as unsigned.
            multiple: i32,
        }
        traits { Pure }
        format "$value `,` $multiple attr-dict `:` type($result)"
        verify verify_assume_multiple
    }

    /// Does nothing for a number of nanoseconds.
    op DelayOp = "tpu.delay" {
        operands { nanos: I32 }
        format "$nanos attr-dict"
    }

    /// Asks for another power state, and so another clock rate. The hardware need not oblige.
    op RequestPStateOp = "tpu.request_p_state" {
        attributes { p_state: i32 }
        format "$p_state attr-dict"
        verify verify_p_state
    }
}

impl RegionOp {
    /// The block that runs. The builder always makes one; in text it may be left out.
    pub fn body(self, cx: &Context) -> Option<Block> {
        self.body_region(cx).entry_block(cx)
    }
}

/// For an op whose one region is either empty, or a block that ends in a [`YieldOp`].
pub(super) const RUNS_BODY_ONCE: RegionBranch = RegionBranch::new(|cx, op, point, _| {
    let body = op.regions(cx)[0];
    vec![match point {
        RegionBranchPoint::Parent if body.is_empty(cx) => RegionSuccessor::PARENT,
        RegionBranchPoint::Parent => RegionSuccessor::new(body),
        RegionBranchPoint::Terminator(end) => {
            RegionSuccessor::PARENT.forwarding(end, YieldOp::VALUES)
        }
    }]
});

fn verify_core_is_numbered(cx: &Context, op: Op) -> Result<()> {
    let core = CoreType::of(cx, op);
    ensure!(core.is_sparse_core(), "it must run on a SparseCore, but is on `{core}`");
    let function = op.ancestors(cx).find(|parent| parent.is::<FuncOp>(cx));
    let semantics = function.and_then(|function| function.attr(cx, "dimension_semantics"));
    ensure!(
        semantics.and_then(|attr| attr.cast::<&[Attr]>(cx)).is_none(),
        "a function with `dimension_semantics` learns its core from the grid, and cannot ask"
    );
    Ok(())
}

fn verify_assume_multiple(cx: &Context, op: AssumeMultipleOp) -> Result<()> {
    let multiple = i64::from(op.multiple(cx).cast_unsigned());
    ensure!(multiple != 0, "the multiple cannot be 0");
    if let Some(constant) = constant_integer(cx, op.value(cx)) {
        ensure!(constant % multiple == 0, "the constant {constant} is no multiple of {multiple}");
    }
    Ok(())
}

fn constant_integer(cx: &Context, value: Value) -> Option<i64> {
    let constant = value.defining_op(cx).filter(|op| op.has_traits(cx, Traits::ConstantLike))?;
    (*constant.properties(cx).first()?)?.as_integer(cx)
}

fn verify_p_state(cx: &Context, op: RequestPStateOp) -> Result<()> {
    let state = op.p_state(cx);
    ensure!(state >= 0, "the power state cannot be negative, but is {state}");
    Ok(())
}
