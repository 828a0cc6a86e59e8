//! The arith dialect: constants and arithmetic.
//!
//! Except for `arith.constant`, each op takes scalars, or applies to each element of vectors or
//! tensors. Integers are signless: the op says whether it reads them as signed or as unsigned.

mod cast;
mod compare;
mod constant;
mod enums;
mod float;
mod fold;
mod integer;
mod predicate;

pub use cast::*;
pub use compare::*;
pub use constant::*;
pub use enums::*;
pub use float::*;
pub use integer::*;
use smalti_ir::dialect::*;

/// The arith dialect.
pub static DIALECT: Dialect = Dialect::new("arith")
    .with_ops(&[cast::OPS, compare::OPS, constant::OPS, float::OPS, integer::OPS])
    .with_attributes(&[enums::ENUMS])
    .with_constants(materialize_constant);

/// Arithmetic has no use for `i0`.
const INT: TypeConstraint = TypeConstraint::new("a signless integer of 1 bit or more", |cx, ty| {
    matches!(ty.kind(cx), TypeKind::Integer { width: 1.., signedness: Signedness::Signless })
});
