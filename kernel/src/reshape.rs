//! The same elements under another shape.

use smalti_ir::{Result, ensure};

use crate::emitter::{Emitter, Term};
use crate::{Expr, Target};

impl<T: Target> Expr<'_, T> {
    /// With a new axis of size 1 at `axis`. Python's `x[:, None]` is `x.expand_dims(1)`.
    #[track_caller]
    #[must_use]
    pub fn expand_dims(self, axis: usize) -> Self {
        self.k.make(|e| e.expand_dims(self.term, axis))
    }

    /// Repeated along new leading axes, and along its own of size 1.
    #[track_caller]
    #[must_use]
    pub fn broadcast_to(self, shape: impl AsRef<[i64]>) -> Self {
        self.k.make(|e| e.broadcast(self.term, shape.as_ref()))
    }

    /// The same elements in row-major order, under another shape.
    #[track_caller]
    #[must_use]
    pub fn reshape(self, shape: impl AsRef<[i64]>) -> Self {
        self.k.make(|e| {
            let (from, to) = (e.shape(self.term)?, shape.as_ref());
            let ty = e.make_type(to, self.dtype())?;
            ensure!(
                !to.is_empty() && ty.element_count(e) == self.value().ty(e).element_count(e),
                "the shape {from:?} cannot be reshaped to {to:?}"
            );
            Ok(Term { value: e.target.reshape(e.b, self.value(), ty)?, ..self.term })
        })
    }

    /// With the axes in another order: axis `i` of the result is axis `order[i]` of this.
    #[track_caller]
    #[must_use]
    pub fn permute(self, order: impl AsRef<[usize]>) -> Self {
        self.k.make(|e| permute(e, self.term, order.as_ref()))
    }

    /// With the last two axes swapped.
    #[track_caller]
    #[must_use]
    pub fn transpose(self) -> Self {
        self.k.make(|e| {
            let shape = e.shape(self.term)?;
            let rank = shape.len();
            ensure!(rank >= 2, "transposing needs two axes, but the shape is {shape:?}");
            permute(e, self.term, &(0..rank - 2).chain([rank - 1, rank - 2]).collect::<Vec<_>>())
        })
    }
}

fn permute(e: &mut Emitter<'_, '_>, term: Term, order: &[usize]) -> Result<Term> {
    let shape = e.shape(term)?;
    ensure!(
        order.len() == shape.len() && (0..shape.len()).all(|axis| order.contains(&axis)),
        "{order:?} is not an order of the axes of {shape:?}"
    );
    Ok(Term { value: e.target.transpose(e.b, term.value, order)?, ..term })
}
