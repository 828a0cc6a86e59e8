//! Attributes: the constant data of ops.

mod convert;
mod dense_array;
mod dictionary;
mod elements;
mod kind;
mod numbers;
mod summed_array;
mod validate;

use std::fmt;

pub use convert::{FlatSymbolRef, FromAttr, IntoAttr, SymbolName, SymbolRef};
pub use dense_array::DenseArray;
pub use dictionary::{Dictionary, NamedAttr};
pub use elements::{DenseElements, ElementLayout, Scalar};
pub use kind::AttrKind;
pub use numbers::{Dense, Element, Index, Number, Signed, Typed, Unsigned};

use crate::asm::{Spelled, TypeElision, spell_attr, spell_attr_kind};
use crate::context::ContextId;
use crate::context::handle::handle;
use crate::context::interner::{Extent, Interner};
use crate::{ApFloat, ApInt, Context, Identifier, Result, Signedness, Type, bail};

handle! {
    /// An interned attribute. Equal attributes have equal handles.
    ///
    /// [`IntoAttr`] makes one from a Rust value, and [`Attr::cast`] reads it back.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// # let cx = &mut smalti::context();
    /// let sizes = [8i64, 128].as_slice().into_attr(cx)?;
    /// assert_eq!(sizes.display(cx).to_string(), "array<i64: 8, 128>");
    /// assert_eq!(sizes.cast::<&[i64]>(cx), Some(&[8, 128][..]));
    /// assert_eq!(sizes.cast::<&str>(cx), None);
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub struct Attr;
}

impl Attr {
    /// `unit`
    pub const UNIT: Self = Self::at(ContextId::ANY, 0);
    /// `false`
    pub const FALSE: Self = Self::at(ContextId::ANY, 1);
    /// `true`
    pub const TRUE: Self = Self::at(ContextId::ANY, 2);
    const EMPTY_DICTIONARY: Self = Self::at(ContextId::ANY, 3);

    /// The handle at `index` in a context's table. The constants are the same in every context.
    #[inline]
    fn interned(context: ContextId, index: usize) -> Self {
        let is_constant = index < Self::EMPTY_DICTIONARY.id() + 1;
        Self::at(if is_constant { ContextId::ANY } else { context }, index)
    }

    /// A table that holds the constants, in their order.
    pub(crate) fn constants() -> Interner<AttrKind> {
        let mut attrs = Interner::with_capacity(28);
        let boolean = |bit| AttrKind::Integer { ty: Type::I1, value: ApInt::wrapping(1, bit) };
        for kind in [AttrKind::Unit, boolean(0), boolean(1), AttrKind::Dictionary(Box::default())] {
            attrs.insert(kind, Extent::WORD);
        }
        attrs
    }

    /// Checks and interns an attribute of any kind.
    pub fn new(cx: &mut Context, kind: AttrKind) -> Result<Self> {
        if let Some(index) = cx.attrs.find(&kind) {
            return Ok(Self::interned(cx.id, index));
        }
        let kind = validate::canonical(cx, kind)?;
        let extent = kind.extent(cx)?;
        cx.holds_aliased |= extent.aliased;
        Ok(Self::interned(cx.id, cx.attrs.insert(kind, extent)))
    }

    /// Checks an attribute and looks it up. It is an error if the context does not have it.
    pub(crate) fn existing(cx: &Context, kind: AttrKind) -> Result<Self> {
        if let Some(index) = cx.attrs.find(&kind) {
            return Ok(Self::interned(cx.id, index));
        }
        let kind = validate::canonical(cx, kind)?;
        if let Some(index) = cx.attrs.find(&kind) {
            return Ok(Self::interned(cx.id, index));
        }
        let text = Spelled::new(cx, |out| spell_attr_kind(cx, out, &kind, TypeElision::Never));
        bail!("`{text}` is called for")
    }

    /// An integer of type `ty`. A value that does not fit is an error; a signless type holds both
    /// the signed and the unsigned range.
    pub fn integer(cx: &mut Context, ty: Type, value: impl Into<i128>) -> Result<Self> {
        let value = value.into();
        let Some((width, signedness)) = ty.integer_format(cx) else {
            bail!("an integer cannot have the type `{}`", ty.display(cx));
        };
        let Some(value) = ApInt::checked(width, signedness, value) else {
            bail!("{value} does not fit in `{}`", ty.display(cx));
        };
        Self::new(cx, AttrKind::Integer { ty, value })
    }

    /// The float of type `ty` that is nearest to `value`. It is an error if `value` is beyond the
    /// type's range.
    pub fn float(cx: &mut Context, ty: Type, value: impl Into<ApFloat>) -> Result<Self> {
        let Some(kind) = ty.float_kind(cx) else {
            bail!("a float cannot have the type `{}`", ty.display(cx));
        };
        let exact = value.into();
        let Some(value) = exact.checked_convert(kind) else {
            bail!("{} does not fit in `{}`", exact.to_f64(), ty.display(cx));
        };
        Self::new(cx, AttrKind::Float { ty, value })
    }

    /// A string of any bytes.
    pub fn string(cx: &mut Context, text: impl AsRef<[u8]>) -> Result<Self> {
        let value = Identifier::new(cx, text);
        Self::new(cx, AttrKind::String { value, ty: None })
    }

    /// `[elements]`
    pub fn array(cx: &mut Context, elements: &[Self]) -> Result<Self> {
        Self::new(cx, AttrKind::Array(elements.into()))
    }

    /// An attribute that refers to `referenced` and equals no other.
    pub fn distinct(cx: &mut Context, referenced: Self) -> Result<Self> {
        cx.distinct_attrs += 1;
        Self::new(cx, AttrKind::Distinct { id: cx.distinct_attrs, referenced })
    }

    /// What the attribute is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> &AttrKind {
        cx.id.check(self);
        cx.attrs.key(self.id())
    }

    /// The attribute as a Rust value, if it is one of that kind.
    #[inline]
    pub fn cast<'cx, T: FromAttr<'cx>>(self, cx: &'cx Context) -> Option<T> {
        T::from_attr(cx, self)
    }

    /// The type of the value that the attribute stands for, if it has one.
    pub fn ty(self, cx: &Context) -> Option<Type> {
        self.kind(cx).ty()
    }

    /// The value of an integer of any type, if it fits. Signless integers are read as signed, except
    /// that `true` is 1.
    pub fn as_integer(self, cx: &Context) -> Option<i64> {
        match self.kind(cx) {
            AttrKind::Integer { ty, value }
                if *ty == Type::I1 || ty.signedness(cx) == Some(Signedness::Unsigned) =>
            {
                value.to_u64()?.try_into().ok()
            }
            AttrKind::Integer { value, .. } => value.to_i64(),
            _ => None,
        }
    }

    /// Whether a memref takes this attribute as its layout rather than as its memory space.
    pub fn is_memref_layout(self, cx: &Context) -> bool {
        match self.kind(cx) {
            AttrKind::AffineMap(_) | AttrKind::StridedLayout { .. } => true,
            AttrKind::Dialect(attr) => attr.spec().memref_layout.is_some(),
            _ => false,
        }
    }

    pub(crate) fn extent(self, cx: &Context) -> Extent {
        cx.id.check(self);
        cx.attrs.facts(self.id())
    }

    /// About how many bytes it takes with every shared part written out.
    pub(crate) fn expanded_bytes(self, cx: &Context) -> usize {
        self.extent(cx).bytes as usize
    }

    /// Whether the attribute or a part of it may print through an alias.
    #[doc(hidden)]
    pub fn holds_aliased(self, cx: &Context) -> bool {
        self.extent(cx).aliased
    }

    /// Displays the attribute as MLIR prints it.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        Spelled::new(cx, move |out| spell_attr(cx, out, self, TypeElision::Never))
    }
}
