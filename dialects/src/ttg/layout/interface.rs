//! What all layout attributes have in common.

use smalti_ir::dialect::*;

use super::{AmdWmmaAttr, CgaLayout, DotOperandAttr, GenericLinearAttr, SliceAttr};
use crate::ttg::inference::distributed;
use crate::ttg::{Dim, LinearLayout, MemDescType};

/// Where a layout puts the elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayoutKind {
    /// In the registers of threads. The inputs are `register`, `lane`, `warp` and `block`.
    Distributed,
    /// In shared memory. The inputs are `offset` and `block`, and perhaps `partition`.
    Shared,
    /// In tensor memory. The inputs are `row`, `col` and `block`.
    TensorMemory,
}

/// The struct of a layout attribute. Its declaration lists [`LayoutInterface::of`] it.
///
/// ```
/// use smalti::dialect::*;
/// use smalti::dialects::ttg::{CgaLayout, Dim, LayoutAttr, LayoutInterface, LayoutKind, LinearLayout};
///
/// attributes! {
///     /// A row that lies in shared memory in order.
///     struct RowAttr = "toy.row" { interfaces { LayoutInterface::of::<RowAttr>() } }
/// }
///
/// impl LayoutAttr for RowAttr {
///     const KIND: LayoutKind = LayoutKind::Shared;
///
///     fn cga(&self, _: &Context) -> CgaLayout {
///         CgaLayout::single(1).expect("1 is a valid rank")
///     }
///
///     fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
///         let start = LinearLayout::unit(&[Dim::Offset, Dim::Block], 1)?;
///         start.then(Dim::Offset, shape[0] as u64, Dim::Axis(0))
///     }
/// }
///
/// static TOY: Dialect = Dialect::new("toy").with_attributes(&[ATTRIBUTES]);
///
/// fn main() -> Result<()> {
///     let cx = &mut smalti::context();
///     cx.register_dialect(&TOY);
///     let buffer = smalti::parse_type(cx, "!ttg.memdesc<8xf32, #toy.row, #ttg.shared_memory>")?;
///     assert_eq!(LinearLayout::of_type(cx, buffer)?.apply(&[(Dim::Offset, 5)])?, [5]);
///     Ok(())
/// }
/// ```
pub trait LayoutAttr: for<'cx> FromAttr<'cx> {
    /// Where it puts the elements.
    const KIND: LayoutKind;

    /// How the CTAs of a cluster share the tensor. Its rank is the layout's.
    fn cga(&self, cx: &Context) -> CgaLayout;

    /// The map onto a tensor of `shape`. [`LinearLayout::of`] calls it, once it has checked the
    /// rank and that the sizes are powers of two.
    fn linear(&self, cx: &Context, shape: &[i64]) -> Result<LinearLayout>;

    /// The axes from the one that varies fastest, if the attribute says them whatever the shape.
    fn fixed_order(&self, _: &Context) -> Option<Vec<usize>> {
        None
    }

    /// The layout's own rules for a memdesc that has it. The memdesc's rank is the layout's or one
    /// more, and the last sizes of its shape and its allocation are powers of two.
    fn verify_memdesc(&self, _: &Context, _: &MemDescType) -> Result<()> {
        Ok(())
    }
}

/// The interface that makes an attribute a [`Layout`].
#[derive(Clone, Copy, Debug)]
pub struct LayoutInterface {
    kind: LayoutKind,
    cga: fn(&Context, Attr) -> CgaLayout,
    linear: fn(&Context, Attr, &[i64]) -> Result<LinearLayout>,
    fixed_order: fn(&Context, Attr) -> Option<Vec<usize>>,
    verify_memdesc: fn(&Context, Attr, &MemDescType) -> Result<()>,
}

impl LayoutInterface {
    /// The interface of the attribute whose struct is `T`.
    pub const fn of<T: LayoutAttr>() -> Self {
        fn read<T: LayoutAttr>(cx: &Context, attr: Attr) -> T {
            attr.cast(cx).expect("an attribute's `LayoutInterface` must be that of its own struct")
        }
        Self {
            kind: T::KIND,
            cga: |cx, attr| read::<T>(cx, attr).cga(cx),
            linear: |cx, attr, shape| {
                let layout = read::<T>(cx, attr);
                check_shape(layout.cga(cx).rank(), shape)?;
                layout.linear(cx, shape)
            },
            fixed_order: |cx, attr| read::<T>(cx, attr).fixed_order(cx),
            verify_memdesc: |cx, attr, ty| read::<T>(cx, attr).verify_memdesc(cx, ty),
        }
    }
}

/// Fails unless a layout of `rank` can be laid over a tensor of `shape`.
fn check_shape(rank: usize, shape: &[i64]) -> Result<()> {
    let found = shape.len();
    ensure!(
        rank > 0 || found == 0,
        "the layout has no axes, but the shape has rank {found}: a field such as `order` or \
         `warpsPerCTA` is missing or empty"
    );
    ensure!(rank == found, "the layout has rank {rank}, but the shape has rank {found}");
    LinearLayout::check_shape(shape)
}

/// An attribute that is a layout, of any kind.
///
/// [`LinearLayout::of`] gives its map onto a tensor.
///
/// ```
/// # use smalti::dialects::ttg::{Layout, LayoutKind};
/// # let cx = &mut smalti::context();
/// let text = "#ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>";
/// let attr = smalti::parse_attr(cx, text)?;
/// let layout = Layout::of(cx, attr).unwrap();
/// assert_eq!((layout.kind(), layout.rank(cx)), (LayoutKind::Shared, 2));
/// assert_eq!(layout.order(cx, &[16, 16])?, [1, 0]);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    attr: Attr,
    interface: &'static LayoutInterface,
}

impl Layout {
    /// `attr`, if it is a layout.
    pub fn of(cx: &Context, attr: Attr) -> Option<Self> {
        Some(Self { attr, interface: attr.interface(cx)? })
    }

    /// The layout of a tensor or a memdesc, if it has one.
    pub fn of_type(cx: &Context, ty: Type) -> Option<Self> {
        Self::of(cx, ty.encoding(cx).or_else(|| Some(ty.cast::<MemDescType>(cx)?.encoding))?)
    }

    /// `attr`, which must be a layout.
    pub(crate) fn required(cx: &Context, attr: Attr) -> Result<Self> {
        match Self::of(cx, attr) {
            Some(layout) => Ok(layout),
            None => bail!("`{}` is not a layout", attr.display(cx)),
        }
    }

    /// The attribute.
    pub fn attr(self) -> Attr {
        self.attr
    }

    /// Where it puts the elements.
    pub fn kind(self) -> LayoutKind {
        self.interface.kind
    }

    /// The rank of the tensors that it fits.
    pub fn rank(self, cx: &Context) -> usize {
        self.cga(cx).rank()
    }

    /// How the CTAs of a cluster share the tensor. Where the CTAs of a linear layout interleave, it
    /// is as if each had one piece: [`CgaLayout::factor`] tells.
    pub fn cga(self, cx: &Context) -> CgaLayout {
        (self.interface.cga)(cx, self.attr)
    }

    /// How many CTAs it spans.
    pub(crate) fn cta_count(self, cx: &Context) -> u64 {
        self.cga(cx).cta_count()
    }

    /// The part of `shape` that one CTA holds.
    pub fn shape_per_cta(self, cx: &Context, shape: &[i64]) -> Vec<i64> {
        self.cga(cx).shape_per_cta(shape)
    }

    /// The map onto a tensor of `shape`.
    pub(crate) fn to_linear(self, cx: &Context, shape: &[i64]) -> Result<LinearLayout> {
        (self.interface.linear)(cx, self.attr, shape)
    }

    /// Whether both put each element of a tensor of `shape` in the same places.
    pub fn is_equivalent(self, cx: &Context, other: Self, shape: &[i64]) -> Result<bool> {
        Ok(self.attr == other.attr || self.to_linear(cx, shape)? == other.to_linear(cx, shape)?)
    }

    /// The axes from the one that varies fastest: in memory, or among a thread's registers.
    pub fn order(self, cx: &Context, shape: &[i64]) -> Result<Vec<usize>> {
        if let Some(order) = self.fixed_order(cx) {
            return Ok(order);
        }
        let input = if self.kind() == LayoutKind::TensorMemory { Dim::Col } else { Dim::Register };
        Ok(self.to_linear(cx, shape)?.order(input))
    }

    pub(super) fn fixed_order(self, cx: &Context) -> Option<Vec<usize>> {
        (self.interface.fixed_order)(cx, self.attr)
    }

    /// Whether it takes a `#ttg.generic_linear` to say it, and not a `#ttg.linear`.
    pub(crate) fn is_generic(self, cx: &Context) -> bool {
        let mut attr = self.attr;
        loop {
            if let Some(slice) = attr.cast::<SliceAttr>(cx) {
                attr = slice.parent;
            } else if let Some(operand) = attr.cast::<DotOperandAttr>(cx) {
                attr = operand.parent;
            } else if let Some(wmma) = attr.cast::<AmdWmmaAttr>(cx) {
                return !wmma.cta_layout.is_permutation();
            } else {
                return GenericLinearAttr::accepts(cx, attr);
            }
        }
    }

    pub(in crate::ttg) fn verify_memdesc(self, cx: &Context, ty: &MemDescType) -> Result<()> {
        (self.interface.verify_memdesc)(cx, self.attr, ty)
    }
}

impl LinearLayout {
    /// The map that the layout attribute `layout` gives a tensor of `shape`. That of a padded layout
    /// leaves the padding out.
    pub fn of(cx: &Context, layout: Attr, shape: &[i64]) -> Result<Self> {
        Layout::required(cx, layout)?.to_linear(cx, shape)
    }

    /// The map of a tensor that must lie in registers.
    pub(crate) fn of_distributed(cx: &Context, tensor: Type) -> Result<Self> {
        Ok(Self::clone(&distributed(cx, tensor)?.1))
    }

    /// The map of a tensor, or that of one buffer of the allocation that a memdesc is a view of.
    pub fn of_type(cx: &Context, ty: Type) -> Result<Self> {
        if let Some(memdesc) = ty.cast::<MemDescType>(cx) {
            return memdesc.to_linear(cx);
        }
        match ty.encoding(cx) {
            Some(layout) => Self::of(cx, layout, ty.shape_or_empty(cx)),
            None => bail!("`{}` has no layout", ty.display(cx)),
        }
    }
}
