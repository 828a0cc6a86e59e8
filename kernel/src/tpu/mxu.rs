//! The matrix units, driven by hand.

use smalti_dialects::tpu as mosaic;
use smalti_ir::{Result, Type, Value, ensure};

use super::{Expr, Kernel};
use crate::emitter::{Emitter, Term};
use crate::{DType, F32, I32};

/// One matrix unit of the TensorCore. A right factor is staged first, and a product then loads it.
/// It stays loaded for the products that follow. Depending on the chip, the results gather in
/// accumulators or in a queue.
///
/// ```
/// # use smalti::tpu::{self, *};
/// # tpu::kernel(&mut smalti::context(), "k", [], |k, []| {
/// let (x, w) = (k.zeros([16, 256], BF16), k.zeros([256, 256], BF16));
/// let mxu = k.mxu(0);
/// mxu.push_rhs(w, 0);
/// mxu.accumulate(0, x, Some(0));
/// mxu.accumulate(0, x, None);
/// let twice = mxu.pop(0, [16, 256], F32);
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Mxu<'k> {
    k: Kernel<'k>,
    index: u8,
}

impl<'k> Kernel<'k> {
    /// The matrix unit `index`, for kernels that schedule their products themselves.
    pub fn mxu(self, index: u8) -> Mxu<'k> {
        Mxu { k: self, index }
    }
}

impl<'k> Mxu<'k> {
    /// Stages the matrix `rhs` in `register`.
    #[track_caller]
    pub fn push_rhs(self, rhs: Expr<'k>, register: u8) {
        self.k.step(|e| self.push(e, rhs, register, false));
    }

    /// Stages the transpose of `rhs` in `register`.
    #[track_caller]
    pub fn push_rhs_transposed(self, rhs: Expr<'k>, register: u8) {
        self.k.step(|e| self.push(e, rhs, register, true));
    }

    /// Adds `lhs` times the right factor to the accumulators from `address` on, of which each holds
    /// one vector register. With a register in `load`, what is staged there is loaded first.
    #[track_caller]
    pub fn accumulate(self, address: u16, lhs: Expr<'k>, load: Option<u8>) {
        self.k.step(|e| {
            let mut op = mosaic::matmul_acc_lhs(factor(e, lhs)?, address.into(), self.index.into());
            if let Some(register) = load {
                op = op.load_staged_rhs(register.into());
            }
            op.build(e)
        });
    }

    /// Takes the sums out of the accumulators from `address` on, and leaves zeros.
    #[track_caller]
    #[must_use]
    pub fn pop(self, address: u16, shape: [i64; 2], dtype: DType) -> Expr<'k> {
        self.k.make(|e| {
            let ty = result_type(e, shape, dtype)?;
            let value = mosaic::matmul_pop(address.into(), self.index.into(), ty).build(e)?;
            Ok(Term { value, dtype })
        })
    }

    /// Queues `lhs` times the right factor. `load` is as for [`accumulate`](Self::accumulate).
    #[track_caller]
    pub fn enqueue(self, lhs: Expr<'k>, load: Option<u8>) {
        self.k.step(|e| {
            let mut op = mosaic::matmul_lhs_fifo(factor(e, lhs)?, self.index.into());
            if let Some(register) = load {
                op = op.load_staged_rhs(register.into());
            }
            op.build(e)
        });
    }

    /// Takes the oldest rows out of the queue.
    #[track_caller]
    #[must_use]
    pub fn dequeue(self, shape: [i64; 2], dtype: DType) -> Expr<'k> {
        self.k.make(|e| {
            let ty = result_type(e, shape, dtype)?;
            Ok(Term { value: mosaic::matmul_pop_fifo(self.index.into(), ty).build(e)?, dtype })
        })
    }

    fn push(
        self,
        e: &mut Emitter<'_, '_>,
        rhs: Expr<'k>,
        register: u8,
        transposes: bool,
    ) -> Result<()> {
        let push = mosaic::matmul_push_rhs(factor(e, rhs)?, self.index.into());
        push.staging_register(register.into()).transpose(transposes).build(e).map(drop)
    }
}

fn factor(e: &Emitter<'_, '_>, matrix: Expr<'_>) -> Result<Value> {
    let (shape, dtype) = (e.shape(matrix.term)?, matrix.dtype());
    ensure!(
        shape.len() == 2 && (dtype.is_float() || dtype.is_signed()),
        "a factor must be a matrix of floats or signed integers, \
         but is `{dtype}` of the shape {shape:?}"
    );
    Ok(matrix.value())
}

fn result_type(e: &mut Emitter<'_, '_>, shape: [i64; 2], dtype: DType) -> Result<Type> {
    ensure!([F32, I32].contains(&dtype), "products are summed in `f32` or `i32`, not in `{dtype}`");
    e.make_type(&shape, dtype)
}
