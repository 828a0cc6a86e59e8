//! The types that Triton computes with, which are fewer than MLIR has.

use smalti_ir::dialect::*;

use super::{Fp4E2M1x2Type, PointerType, TensorDescType};

pub const TT_FLOAT: TypeConstraint = TypeConstraint::new(
    "a float (f8E4M3FN[UZ], f8E5M2[FNUZ], f8E8M0FNU, f16, bf16, f32 or f64)",
    is_float,
);
pub const TT_INTEGER: TypeConstraint =
    TypeConstraint::new("an integer (i1, i4, i8, i16, i32 or i64)", is_integer);
pub const PACKED_FP4: TypeConstraint =
    TypeConstraint::new("`!tt.fp4e2m1x2`", |cx, ty| ty.is::<Fp4E2M1x2Type>(cx));
pub const POINTER: TypeConstraint = TypeConstraint::new("a pointer", is_plain_pointer);
pub const BLOCK_POINTER: TypeConstraint =
    TypeConstraint::new("a block pointer", |cx, ty| PointerType::block(cx, ty).is_some());
pub const DESCRIPTOR: TypeConstraint =
    TypeConstraint::new("a tensor descriptor", |cx, ty| ty.is::<TensorDescType>(cx));

const SCALAR: TypeConstraint = TypeConstraint::any_of(&[TT_FLOAT, TT_INTEGER, POINTER, PACKED_FP4]);

pub const TT_TENSOR: TypeConstraint = ranked_tensor_of(&SCALAR);

// Unlike `like(…)`, these admit neither vectors nor unranked tensors.
pub const TT_VALUE: TypeConstraint = TypeConstraint::new(
    "a float, an integer or a pointer that Triton supports, alone or in a ranked tensor",
    |cx, ty| SCALAR.accepts(cx, scalar_of(cx, ty)),
);
pub const FLOAT_LIKE: TypeConstraint = TypeConstraint::new(
    "a float (f8E4M3FN[UZ], f8E5M2[FNUZ], f8E8M0FNU, f16, bf16, f32 or f64), alone or in a ranked \
     tensor",
    |cx, ty| is_float(cx, scalar_of(cx, ty)),
);
pub const INTEGER_LIKE: TypeConstraint = TypeConstraint::new(
    "an integer (i1, i4, i8, i16, i32 or i64), alone or in a ranked tensor",
    |cx, ty| is_integer(cx, scalar_of(cx, ty)),
);
pub const POINTER_LIKE: TypeConstraint =
    TypeConstraint::new("a pointer, alone or in a ranked tensor", |cx, ty| {
        is_plain_pointer(cx, scalar_of(cx, ty))
    });
/// What a plain load or store goes through. Only here may the pointer be a block pointer.
pub const ACCESSED: TypeConstraint =
    TypeConstraint::new("a pointer, alone or in a ranked tensor", |cx, ty| {
        ty.is::<PointerType>(cx) || is_plain_pointer(cx, scalar_of(cx, ty))
    });
pub const BOOL_LIKE: TypeConstraint = TypeConstraint::any_of(&[I1, ranked_tensor_of(&I1)]);

fn scalar_of(cx: &Context, ty: Type) -> Type {
    match *ty.kind(cx) {
        TypeKind::Tensor { element, .. } => element,
        _ => ty,
    }
}

fn is_plain_pointer(cx: &Context, ty: Type) -> bool {
    ty.cast::<PointerType>(cx).is_some_and(|pointer| !pointer.pointee.is_tensor(cx))
}

fn is_float(cx: &Context, ty: Type) -> bool {
    use FloatKind as K;
    matches!(
        ty.kind(cx),
        TypeKind::Float(
            K::F8E4M3FN
                | K::F8E4M3FNUZ
                | K::F8E5M2
                | K::F8E5M2FNUZ
                | K::F8E8M0FNU
                | K::F16
                | K::BF16
                | K::F32
                | K::F64
        )
    )
}

fn is_integer(cx: &Context, ty: Type) -> bool {
    ty.is_signless_integer(cx) && matches!(ty.width(cx), Some(1 | 4 | 8 | 16 | 32 | 64))
}

/// A type rule: what the pointers of `ty` point to, in the shape of `ty`.
pub fn pointee_like(cx: &mut dyn TypeInterner, ty: Type) -> Result<Type> {
    match scalar_of(cx, ty).cast::<PointerType>(cx) {
        Some(pointer) => ty.with_element(cx, pointer.pointee),
        None => bail!("`{}` is neither a pointer nor a tensor of pointers", ty.display(cx)),
    }
}

/// A type rule: pointers into global memory to the elements of `ty`, in the shape of `ty`.
pub fn pointer_like(cx: &mut dyn TypeInterner, ty: Type) -> Result<Type> {
    let pointer = PointerType::new(scalar_of(cx, ty)).intern(cx)?;
    ty.with_element(cx, pointer)
}
