//! References to memory.

use smalti_ir::{Result, Value, bail};

use super::view::View;
use super::{Expr, Indices, Kernel, Tpu};
use crate::emitter::Term;
use crate::{I32, Operand, Shape};

/// An array in one of the TPU's memories, or a part of one.
///
/// ```
/// # use smalti::tpu::{self, *};
/// # tpu::kernel(&mut smalti::context(), "k", [arbitrary(4)], |k, [i]| {
/// let x = k.scratch(Vmem, [4, 32, 256], F32);
/// let part = x.at((i, .., 0..128));
/// assert_eq!(part.shape(), [32, 128]);
/// part.store(part.load() + 1.0);
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ref<'k> {
    pub(super) k: Kernel<'k>,
    /// An index into the kernel's views, unless a mistake was made.
    view: Option<usize>,
}

impl<'k> Ref<'k> {
    pub(super) fn new(k: Kernel<'k>, view: Option<View>) -> Self {
        let mut views = k.target().views.borrow_mut();
        let index = view.is_some().then_some(views.len());
        views.extend(view);
        Self { k, view: index }
    }

    /// There is none only after a mistake, and then no step runs that would report this.
    pub(super) fn view(self) -> Result<View> {
        let Some(index) = self.view else { bail!("this reference was never made") };
        Ok(self.k.target().views.borrow()[index].clone())
    }

    /// A part, as in `x.at((i, 0..128))`. Python's `x[i] = y` is `x.at(i).store(y)`.
    #[must_use]
    #[track_caller]
    pub fn at(self, index: impl Indices<'k>) -> Self {
        Self::new(self.k, self.k.step(|e| self.view()?.narrow(e, &index.picks())))
    }

    /// The elements.
    #[track_caller]
    pub fn load(self) -> Expr<'k> {
        self.k.make(|e| {
            let view = self.view()?;
            Ok(Term { value: view.load(e)?, dtype: view.dtype })
        })
    }

    /// Writes `value`, which is broadcast, but never narrowed to fit: use [`to`](crate::Expr::to).
    #[track_caller]
    pub fn store(self, value: impl Operand<'k, Tpu>) {
        self.k.step(|e| self.written_view(e)?.store(e, value.input()));
    }

    /// The size of each axis.
    #[track_caller]
    pub fn shape(self) -> Shape<'k> {
        self.k.measure(|_| Ok(self.view()?.shape()))
    }

    /// The memref, for typed builders. This may add ops, so call it before [`expr`](crate::Kernel::expr).
    #[track_caller]
    pub fn value(self) -> Value {
        self.k.make(|e| Ok(Term { value: self.view()?.memref(e)?, dtype: I32 })).value()
    }
}
