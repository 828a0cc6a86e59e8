//! Loops with hints for Triton's passes.

use smalti_ir::Result;

use super::{Expr, Kernel, Triton};
use crate::emitter::{Emitter, Input, positive_i32};
use crate::{Bundle, Operand};

/// The bounds of a loop in a Triton kernel, with hints on how to compile it. It comes from
/// [`range`](crate::Kernel::range). No hint changes what the loop computes.
#[derive(Clone, Copy, Debug)]
#[must_use = "there is no loop until `for_` is called"]
pub struct LoopRange<'k> {
    k: Kernel<'k>,
    bounds: [Input; 3],
    num_stages: Option<i64>,
    unroll_factor: Option<i64>,
    flatten: bool,
    warp_specialize: bool,
    disallow_acc_multi_buffer: bool,
}

impl<'k> Kernel<'k> {
    /// The bounds of a [`for_`](Self::for_) loop that takes hints, as `tl.range` does.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F32), I32], |k, [x, n]| {
    /// let total = k.range(0, n, 128).num_stages(4).for_(k.zeros([128], F32), |i, total| {
    ///     total + (x + i + k.arange(0..128)).load()
    /// });
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn range(
        self,
        start: impl Operand<'k, Triton>,
        end: impl Operand<'k, Triton>,
        step: impl Operand<'k, Triton>,
    ) -> LoopRange<'k> {
        LoopRange {
            k: self,
            bounds: [start.input(), end.input(), step.input()],
            num_stages: None,
            unroll_factor: None,
            flatten: false,
            warp_specialize: false,
            disallow_acc_multi_buffer: false,
        }
    }
}

impl<'k> LoopRange<'k> {
    /// Has the loads of `count` iterations in flight at once, whether or not they feed a `dot`.
    pub fn num_stages(self, count: i64) -> Self {
        Self { num_stages: Some(count), ..self }
    }

    /// Repeats the body `factor` times in each iteration. Triton does that in its `ttir` stage,
    /// which `triton::Compiler` runs, but `triton.compile` skips for a file.
    pub fn unroll(self, factor: i64) -> Self {
        Self { unroll_factor: Some(factor), ..self }
    }

    /// Merges this loop with those inside it, so that one pipeline runs through them all.
    pub fn flatten(self) -> Self {
        Self { flatten: true, ..self }
    }

    /// Gives the loads, the products and the rest to different warps, on a GPU that can. For
    /// cuda:90, Triton 3.9 aborts on it in a kernel with a [`return_if`](crate::Kernel::return_if).
    pub fn warp_specialize(self) -> Self {
        Self { warp_specialize: true, ..self }
    }

    /// Keeps the sum of a `dot` in a single buffer.
    pub fn disallow_acc_multi_buffer(self) -> Self {
        Self { disallow_acc_multi_buffer: true, ..self }
    }

    /// Runs the loop, as [`Kernel::for_`](crate::Kernel::for_) does.
    #[track_caller]
    pub fn for_<B: Bundle<'k, Triton>>(self, init: B, body: impl FnOnce(Expr<'k>, B) -> B) -> B {
        let (results, op) = self.k.counted_loop(self.bounds, init, body);
        if let Some(op) = op {
            self.k.step(|e| self.mark(e, *op));
        }
        results
    }

    fn mark(self, e: &mut Emitter<'_, '_>, op: smalti_ir::Op) -> Result<()> {
        if let Some(count) = self.num_stages {
            op.set_attr(e, "tt.num_stages", positive_i32("the number of stages", count)?)?;
        }
        if let Some(factor) = self.unroll_factor {
            op.set_attr(e, "tt.loop_unroll_factor", positive_i32("the unroll factor", factor)?)?;
        }
        let flags = [
            ("tt.flatten", self.flatten),
            ("tt.warp_specialize", self.warp_specialize),
            ("tt.disallow_acc_multi_buffer", self.disallow_acc_multi_buffer),
        ];
        for (name, is_set) in flags {
            if is_set {
                op.set_attr(e, name, ())?;
            }
        }
        Ok(())
    }
}
