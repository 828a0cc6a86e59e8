//! Types.

mod construct;
mod derived;
mod kind;
mod query;
mod validate;

use std::fmt;
use std::ops::Deref;

pub(crate) use derived::Derived;
pub use kind::{DYNAMIC, FunctionType, Signedness, TypeKind};

use crate::asm::{Spelled, spell_type, spell_type_kind};
use crate::context::ContextId;
use crate::context::handle::handle;
use crate::context::interner::{Extent, Interner};
use crate::{Attr, AttrKind, Context, FloatKind, Result, Sealed, bail};

handle! {
    /// An interned type. Equal types have equal handles.
    ///
    /// The scalar types are constants, such as [`Type::F32`], that hold in every context.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// # let cx = &mut smalti::context();
    /// let tile = Type::tensor(cx, &[64, 128], Type::F16)?;
    /// assert_eq!(tile, smalti::parse_type(cx, "tensor<64x128xf16>")?);
    /// assert_eq!(tile.element(cx), Some(Type::F16));
    /// assert_eq!(tile.with_element(cx, Type::I1)?.display(cx).to_string(), "tensor<64x128xi1>");
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub struct Type;
}

const SIGNLESS_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];
const FIRST_FLOAT: usize = SIGNLESS_WIDTHS.len() + 3;

impl Type {
    /// `i1`
    pub const I1: Self = Self::at(ContextId::ANY, 0);
    /// `i8`
    pub const I8: Self = Self::at(ContextId::ANY, 1);
    /// `i16`
    pub const I16: Self = Self::at(ContextId::ANY, 2);
    /// `i32`
    pub const I32: Self = Self::at(ContextId::ANY, 3);
    /// `i64`
    pub const I64: Self = Self::at(ContextId::ANY, 4);
    /// `index`
    pub const INDEX: Self = Self::at(ContextId::ANY, 5);
    /// `none`
    pub const NONE: Self = Self::at(ContextId::ANY, 6);
    /// `token`
    pub const TOKEN: Self = Self::at(ContextId::ANY, 7);
    /// `f16`
    pub const F16: Self = Self::float(FloatKind::F16);
    /// `bf16`
    pub const BF16: Self = Self::float(FloatKind::BF16);
    /// `f32`
    pub const F32: Self = Self::float(FloatKind::F32);
    /// `f64`
    pub const F64: Self = Self::float(FloatKind::F64);

    /// The type of a floating-point format.
    pub const fn float(kind: FloatKind) -> Self {
        Self::at(ContextId::ANY, FIRST_FLOAT + kind as usize)
    }

    /// The handle at `index` in a context's table. The constants are the same in every context.
    #[inline]
    fn interned(context: ContextId, index: usize) -> Self {
        let is_constant = index < FIRST_FLOAT + FloatKind::ALL.len();
        Self::at(if is_constant { ContextId::ANY } else { context }, index)
    }

    /// A table that holds the constants, in their order.
    pub(crate) fn constants() -> Interner<TypeKind> {
        let mut types = Interner::with_capacity(56);
        let kinds = SIGNLESS_WIDTHS
            .into_iter()
            .map(|width| TypeKind::Integer { width, signedness: Signedness::Signless })
            .chain([TypeKind::Index, TypeKind::None, TypeKind::Token])
            .chain(FloatKind::ALL.iter().copied().map(TypeKind::Float));
        for kind in kinds {
            types.insert(kind, Extent::WORD);
        }
        types
    }

    /// Checks and interns a type of any kind.
    pub fn new(cx: &mut dyn TypeInterner, kind: TypeKind) -> Result<Self> {
        cx.intern_type(kind)
    }

    /// What the type is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> &TypeKind {
        cx.id.check(self);
        cx.types.key(self.id())
    }

    pub(crate) fn extent(self, cx: &Context) -> Extent {
        cx.id.check(self);
        cx.types.facts(self.id())
    }

    /// About how many bytes it takes with every shared part written out.
    pub(crate) fn expanded_bytes(self, cx: &Context) -> usize {
        self.extent(cx).bytes as usize
    }

    /// Whether the type or a part of it may print through an alias.
    #[doc(hidden)]
    pub fn holds_aliased(self, cx: &Context) -> bool {
        self.extent(cx).aliased
    }

    /// Displays the type as MLIR prints it.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        Spelled::new(cx, move |out| spell_type(cx, out, self))
    }
}

/// Where new types, and the attributes in them, come from: a [`Context`], in all but one case.
///
/// A rule that derives one type from another is written once against this trait. The parser and
/// the builders run it to make the type. The verifier, which cannot change the context, runs it
/// against an interner that only looks things up: what is missing is in no value's type. So a
/// rule must not make a type or an attribute on the way that is no part of its answer.
///
/// It dereferences to the context, so it can be passed wherever a `&Context` is wanted. The trait is
/// sealed.
pub trait TypeInterner: Sealed {
    /// The context that holds the types.
    fn context(&self) -> &Context;

    /// Checks and interns a type.
    fn intern_type(&mut self, kind: TypeKind) -> Result<Type>;

    /// Checks and interns an attribute. For a declared one, use
    /// [`DialectAttr::intern`](crate::spec::DialectAttr::intern).
    fn intern_attr(&mut self, kind: AttrKind) -> Result<Attr>;
}

impl Deref for dyn TypeInterner + '_ {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.context()
    }
}

impl Sealed for Context {}

impl TypeInterner for Context {
    fn context(&self) -> &Context {
        self
    }

    fn intern_type(&mut self, kind: TypeKind) -> Result<Type> {
        if let Some(index) = self.types.find(&kind) {
            return Ok(Type::interned(self.id, index));
        }
        let kind = validate::canonical(self, kind)?;
        let extent = kind.extent(self)?;
        self.holds_aliased |= extent.aliased;
        Ok(Type::interned(self.id, self.types.insert(kind, extent)))
    }

    fn intern_attr(&mut self, kind: AttrKind) -> Result<Attr> {
        Attr::new(self, kind)
    }
}

/// The interner that only looks types and attributes up.
pub(crate) struct ExistingTypes<'a>(pub &'a Context);

impl Sealed for ExistingTypes<'_> {}

impl TypeInterner for ExistingTypes<'_> {
    fn context(&self) -> &Context {
        self.0
    }

    fn intern_type(&mut self, kind: TypeKind) -> Result<Type> {
        let cx = self.0;
        if let Some(index) = cx.types.find(&kind) {
            return Ok(Type::interned(cx.id, index));
        }
        let kind = validate::canonical(cx, kind)?;
        match cx.types.find(&kind) {
            Some(index) => Ok(Type::interned(cx.id, index)),
            None => {
                bail!("`{}` is called for", Spelled::new(cx, |out| spell_type_kind(cx, out, &kind)))
            }
        }
    }

    fn intern_attr(&mut self, kind: AttrKind) -> Result<Attr> {
        Attr::existing(self.0, kind)
    }
}

/// Displays types for a message: `` `(i32, f32)` ``. A long list is cut short.
#[derive(Debug)]
pub struct TypeList<'cx>(&'cx Context, Vec<Type>);

impl<'cx> TypeList<'cx> {
    /// Collects the types.
    pub fn new(cx: &'cx Context, types: impl IntoIterator<Item = Type>) -> Self {
        Self(cx, types.into_iter().collect())
    }
}

impl fmt::Display for TypeList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_BYTES: usize = 2000;
        let (mut text, mut types) = (String::new(), self.1.iter());
        while text.len() < MOST_BYTES
            && let Some(ty) = types.next()
        {
            let comma = if text.is_empty() { "" } else { ", " };
            text += &format!("{comma}{}", ty.display(self.0));
        }
        write!(f, "`({text}{})`", if types.len() > 0 { ", …" } else { "" })
    }
}
