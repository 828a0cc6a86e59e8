//! Affine expressions, maps and integer sets.

mod expr;
mod map;
mod simplify;

pub(crate) use expr::AffineExprFacts;
pub use expr::{AffineExpr, AffineExprKind, AffineOperator};
pub use map::{AffineConstraint, AffineMap, IntegerSet};
