//! Reductions along an axis.

use smalti_ir::ensure;

use crate::dtype::Class;
use crate::elementwise::Binary;
use crate::emitter::Term;
use crate::{Expr, Target};

impl<T: Target> Expr<'_, T> {
    /// The sum along `axis`, which the result lacks. It is computed in the elements' own type.
    #[track_caller]
    pub fn sum(self, axis: usize) -> Self {
        self.reduce_by(Binary::Add, axis)
    }

    /// The largest element along `axis`, which the result lacks.
    #[track_caller]
    pub fn max(self, axis: usize) -> Self {
        self.reduce_by(Binary::Max, axis)
    }

    /// The smallest element along `axis`, which the result lacks.
    #[track_caller]
    pub fn min(self, axis: usize) -> Self {
        self.reduce_by(Binary::Min, axis)
    }

    #[track_caller]
    fn reduce_by(self, by: Binary, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let dtype = self.dtype();
            ensure!(
                dtype.is_integer() || dtype.class() == Class::Float,
                "only numbers can be reduced, not `{dtype}`; convert it with `.to(…)`"
            );
            dtype.check_has_arithmetic()?;
            Ok(Term { value: e.target.reduce(e, self.term, axis, by)?, dtype })
        })
    }
}
