//! Kernels for the SparseCore.

mod access;
mod indirect_dma;
mod vector;

pub use indirect_dma::IndirectDma;
use smalti_dialects::arith;
use smalti_dialects::tpu as mosaic;
use smalti_ir::builtin::ModuleOp;
use smalti_ir::{Attr, Context, Result, ensure};
pub(super) use vector::reduce;

use super::{Core, Expr, GridAxis, Kernel, Tpu, kernel_on};
use crate::emitter::positive_i32;
use crate::{Bundle, Operand};

/// The vector subcores of a device's SparseCores, which all run one kernel side by side.
///
/// Such a kernel's arrays are in `Hbm`, and it copies parts of them itself, or by a
/// [`pipeline`](Kernel::pipeline). Its scratch is in `Vmem` or `Smem`, of which each subcore has its
/// own, or in `MemorySpace::VmemShared`, of which each core has one.
///
/// ```
/// use smalti::kernel::pallas::VectorSubcores;
/// use smalti::tpu::*;
///
/// VectorSubcores::new(2, 16).kernel(&mut smalti::context(), "embed", |k, [core, subcore]| {
///     let (table, tokens) = (k.array(Hbm, [5000, 128], F32), k.array(Hbm, [256], I32));
///     let out = k.array(Hbm, [256, 128], F32).output();
///     let (offsets, rows) = (k.scratch(Vmem, [8], I32), k.scratch(Vmem, [8, 128], F32));
///     let mine = slice((core * 16 + subcore) * 8, 8);
///     k.sync_copy(tokens.at(mine), offsets);
///     let gather = k.gather_dma(table, offsets, rows, k.dma_semaphores([]));
///     gather.start();
///     gather.wait();
///     k.sync_copy(rows, out.at(mine));
/// })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct VectorSubcores {
    cores: i64,
    subcores: i64,
    lanes: Option<u8>,
}

impl VectorSubcores {
    /// `subcores` on each of `cores`.
    pub const fn new(cores: i64, subcores: i64) -> Self {
        Self { cores, subcores, lanes: None }
    }

    /// For a call without the compiler's layout passes, as with `needs_layout_passes(false)`. Each
    /// vector that is loaded or stored is then one register, of `lanes` 32-bit words.
    pub const fn by_register(self, lanes: u8) -> Self {
        Self { lanes: Some(lanes), ..self }
    }

    /// As [`tpu::kernel`](super::kernel). `body` gets the index of its core and of its subcore.
    #[track_caller]
    pub fn kernel(
        self,
        cx: &mut Context,
        name: &str,
        body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; 2]),
    ) -> Result<ModuleOp> {
        let grid = [GridAxis::cores(self.cores), GridAxis::subcores(self.subcores)];
        kernel_on(Core::Vector { lanes: self.lanes.map(usize::from) }, cx, name, grid, body)
    }
}

/// The scalar subcores of a device's SparseCores, one on each. They have SMEM and start copies, but
/// have no vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct ScalarSubcores {
    cores: i64,
}

impl ScalarSubcores {
    /// Those of `cores` SparseCores.
    pub const fn new(cores: i64) -> Self {
        Self { cores }
    }

    /// As [`tpu::kernel`](super::kernel). `body` gets the index of its core.
    #[track_caller]
    pub fn kernel(
        self,
        cx: &mut Context,
        name: &str,
        body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; 1]),
    ) -> Result<ModuleOp> {
        kernel_on(Core::Scalar, cx, name, [GridAxis::cores(self.cores)], body)
    }
}

impl Tpu {
    fn require_vector_subcore(&self) -> Result<()> {
        let is_one = matches!(self.core, Core::Vector { .. });
        ensure!(is_one, "this needs a SparseCore's vector subcore; see `VectorSubcores`");
        Ok(())
    }
}

impl<'k> Kernel<'k> {
    /// Waits until every vector subcore of this SparseCore has come here.
    #[track_caller]
    pub fn subcore_barrier(self) {
        self.step(|e| {
            self.target().require_vector_subcore()?;
            mosaic::barrier(arith::constant_index(0).build(e)?).build(e)
        });
    }

    /// [`for_`](Self::for_) on a SparseCore, unrolled `unroll` times, with the promise that no turn
    /// touches memory that another writes. Nothing checks that.
    #[track_caller]
    pub fn parallel_for<B: Bundle<'k, Tpu>>(
        self,
        start: impl Operand<'k, Tpu>,
        end: impl Operand<'k, Tpu>,
        step: impl Operand<'k, Tpu>,
        unroll: i64,
        init: B,
        body: impl FnOnce(Expr<'k>, B) -> B,
    ) -> B {
        self.step(|_| {
            ensure!(self.target().core != Core::Tensor, "only a SparseCore has parallel loops");
            positive_i32("the unroll factor", unroll)
        });
        let bounds = [start.input(), end.input(), step.input()];
        let (results, op) = self.counted_loop(bounds, init, body);
        if let Some(op) = op {
            self.step(|e| {
                op.set_attr(e, "sc.parallel_access", Attr::UNIT)?;
                op.set_attr(e, "sc.loop_unroll_factor", unroll)
            });
        }
        results
    }
}
