//! References to memory.

use smalti_ir::{Result, Value, bail, ensure};

use super::access::Access;
use super::index::Pick;
use super::view::{View, check_index, literal};
use super::{Expr, Indices, Kernel, Tpu};
use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Input, Term};
use crate::shape::check_shape;
use crate::{DType, I32, Operand, Operands, Shape};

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
        let Some(view) = view else { return Self { k, view: None } };
        views.push(view);
        Self { k, view: Some(views.len() - 1) }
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

    /// The part at `index` among those of `shape`, as [`Kernel::block`] counts them. If `shape` does
    /// not divide an axis, the part is [limited](super::Slice::limited_to) to what there is.
    #[must_use]
    #[track_caller]
    pub fn block(self, shape: impl AsRef<[i64]>, index: impl Operands<'k, Tpu>) -> Self {
        let view = self.k.step(|e| {
            let (view, shape, index) = (self.view()?, shape.as_ref(), index.inputs());
            let whole = view.shape();
            check_shape(shape)?;
            ensure!(
                shape.len() == whole.len() && index.len() == whole.len(),
                "the shape {whole:?} has no block of the shape {shape:?} with {} indices",
                index.len()
            );
            let mut picks = Vec::new();
            for axis in 0..whole.len() {
                picks.push(pick_block(e, whole[axis], shape[axis], index[axis])?);
            }
            view.narrow(e, &picks)
        });
        Self::new(self.k, view)
    }

    /// The elements.
    #[track_caller]
    #[must_use]
    pub fn load(self) -> Expr<'k> {
        self.k.make(|e| self.access(e)?.load(e))
    }

    /// The elements where `mask` holds, and `other` elsewhere. All must lie within the array.
    #[track_caller]
    #[must_use]
    pub fn load_or(self, mask: impl Operand<'k, Tpu>, other: impl Operand<'k, Tpu>) -> Expr<'k> {
        self.k.select(mask, self.load(), other)
    }

    /// Writes `value`, which is broadcast, but never narrowed to fit: use [`to`](crate::Expr::to).
    #[track_caller]
    pub fn store(self, value: impl Operand<'k, Tpu>) {
        self.k.step(|e| self.write_access(e)?.store(e, value.input()));
    }

    /// Writes `value` where `mask` holds. A TensorCore has an op for this, for 32-bit elements in
    /// VMEM without strides. Otherwise all elements are loaded, and the others are stored back.
    #[track_caller]
    pub fn store_masked(self, value: impl Operand<'k, Tpu>, mask: impl Operand<'k, Tpu>) {
        self.k.step(|e| self.write_access(e)?.store_masked(e, value.input(), mask.input()));
    }

    /// Adds `value` to the elements. In the VMEM of a SparseCore, that is atomic.
    #[track_caller]
    pub fn addupdate(self, value: impl Operand<'k, Tpu>) {
        self.k.step(|e| self.write_access(e)?.add(e, value.input()));
    }

    pub(super) fn access(self, e: &Emitter<'_, '_>) -> Result<Access> {
        Access::new(e, self.view()?, self.k.target().core)
    }

    fn write_access(self, e: &mut Emitter<'_, '_>) -> Result<Access> {
        let view = self.written_view(e)?;
        Access::new(e, view, self.k.target().core)
    }

    /// The type of the elements. It means nothing once a mistake was made.
    pub fn dtype(self) -> DType {
        self.view().map_or(I32, |view| view.dtype)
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

/// The block `index` of those of `size` elements, along an axis of `whole`.
fn pick_block(e: &mut Emitter<'_, '_>, whole: i64, size: i64, index: Input) -> Result<Pick> {
    check_index(e, index)?;
    let number = |number: i128| Input::Literal(number.into(), I32);
    let size = size.min(whole);
    if let Some(index) = literal(index) {
        let start = index * i128::from(size);
        let left = (i128::from(whole) - start).clamp(1, size.into()) as i64;
        return Ok(Pick::Run { start: number(start), size: left, stride: 1, length: None });
    }
    let index = e.coerce(index, I32, &[])?;
    let start = binary(e, Binary::Mul, index.into(), number(size.into()))?;
    let mut length = None;
    if whole % size != 0 {
        let left = binary(e, Binary::Sub, number(whole.into()), start.into())?;
        let mut kept = binary(e, Binary::Min, left.into(), number(size.into()))?;
        // The compiler must see that a copy is of whole tiles, whose sizes are powers of two.
        let alignment = 1 << (whole | size).trailing_zeros().min(30);
        kept.value = e.target.multiple_of(e.b, kept.value, alignment)?;
        length = Some(kept.into());
    }
    Ok(Pick::Run { start: start.into(), size, stride: 1, length })
}
