//! The type constraints and type rules that most declarations need.
//!
//! In a declaration, `vector_of(FLOAT | I32)` stands for `vector_of(&any_of(&[FLOAT, I32]))`.

use crate::spec::{Containers, Traits, TypeConstraint};
use crate::{Op, Result, Type, TypeInterner, bail};

pub(crate) const ANY_DESCRIPTION: &str = "any type but `token`";

/// Any type but `token`.
pub const ANY: TypeConstraint = TypeConstraint::new(ANY_DESCRIPTION, |_, ty| ty != Type::TOKEN);
/// `i1`
pub const I1: TypeConstraint = TypeConstraint::exactly(Type::I1, "`i1`");
/// `i8`
pub const I8: TypeConstraint = TypeConstraint::exactly(Type::I8, "`i8`");
/// `i16`
pub const I16: TypeConstraint = TypeConstraint::exactly(Type::I16, "`i16`");
/// `i32`
pub const I32: TypeConstraint = TypeConstraint::exactly(Type::I32, "`i32`");
/// `i64`
pub const I64: TypeConstraint = TypeConstraint::exactly(Type::I64, "`i64`");
/// `index`
pub const INDEX: TypeConstraint = TypeConstraint::exactly(Type::INDEX, "`index`");
/// `f16`
pub const F16: TypeConstraint = TypeConstraint::exactly(Type::F16, "`f16`");
/// `bf16`
pub const BF16: TypeConstraint = TypeConstraint::exactly(Type::BF16, "`bf16`");
/// `f32`
pub const F32: TypeConstraint = TypeConstraint::exactly(Type::F32, "`f32`");
/// `f64`
pub const F64: TypeConstraint = TypeConstraint::exactly(Type::F64, "`f64`");

/// An integer type of any signedness.
pub const INTEGER: TypeConstraint = TypeConstraint::new("an integer", |cx, ty| ty.is_integer(cx));
/// A signless integer type.
pub const SIGNLESS_INTEGER: TypeConstraint =
    TypeConstraint::new("a signless integer", |cx, ty| ty.is_signless_integer(cx));
/// A float type.
pub const FLOAT: TypeConstraint = TypeConstraint::new("a float", |cx, ty| ty.is_float(cx));

/// Any vector.
pub const VECTOR: TypeConstraint = vector_of(&ANY);
/// Any ranked tensor.
pub const RANKED_TENSOR: TypeConstraint = ranked_tensor_of(&ANY);
/// Any ranked memref.
pub const MEMREF: TypeConstraint = memref_of(&ANY);

/// `element`, or a vector or tensor of it.
pub const fn like(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::ScalarOrValue, element)
}

/// A vector of `element`, of any rank.
pub const fn vector_of(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::Vector, element)
}

/// A vector of `element`, of rank 1 or more.
pub const fn nonzero_rank_vector_of(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::NonZeroRankVector, element)
}

/// A tensor of `element`, ranked or not.
pub const fn tensor_of(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::Tensor, element)
}

/// A ranked tensor of `element`.
pub const fn ranked_tensor_of(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::RankedTensor, element)
}

/// A ranked memref of `element`.
pub const fn memref_of(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::RankedMemRef, element)
}

/// A memref of `element`, ranked or not.
pub const fn any_rank_memref_of(element: &'static TypeConstraint) -> TypeConstraint {
    TypeConstraint::holding(Containers::MemRef, element)
}

/// A type rule: `i1` in the shape of `ty`.
pub fn i1_like(cx: &mut dyn TypeInterner, ty: Type) -> Result<Type> {
    ty.with_element(cx, Type::I1)
}

/// A type rule: the element of the vector, tensor or memref `ty`.
pub fn element_of(cx: &mut dyn TypeInterner, ty: Type) -> Result<Type> {
    match ty.element(cx) {
        Some(element) => Ok(element),
        None => bail!("`{}` has no elements", ty.display(cx)),
    }
}

/// For `builder_results`: the types of the values that the op's first region hands back.
pub fn yielded_types(cx: &mut dyn TypeInterner, op: Op) -> Result<Vec<Type>> {
    let blocks = op.regions(cx).iter().take(1).flat_map(|region| region.blocks(cx));
    let mut ends = blocks.filter_map(|block| block.last_op(cx));
    let exit = ends.find(|last| last.has_traits(cx, Traits::ReturnLike));
    Ok(exit.iter().flat_map(|exit| exit.operands(cx)).map(|value| value.ty(cx)).collect())
}
