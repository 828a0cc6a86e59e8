//! The scf dialect: structured control flow, in which loops and branches are ops with regions.

mod branches;
mod carried;
mod edges;
mod forall;
mod loops;
mod parallel;
mod poison;
pub(crate) mod rewriting;
mod simplify_for;
mod simplify_if;
mod simplify_regions;
mod simplify_while;
mod syntax;
mod terminators;

pub use branches::*;
pub use forall::*;
pub use loops::*;
pub use parallel::*;
pub use terminators::*;

use smalti_ir::dialect::*;

/// The scf dialect.
pub static DIALECT: Dialect = Dialect::new("scf").with_ops(&[
    branches::OPS,
    forall::OPS,
    loops::OPS,
    parallel::OPS,
    terminators::OPS,
]);

/// The integer that `value` is, if a constant op defines it.
pub(crate) fn constant_integer(cx: &Context, value: Value) -> Option<i64> {
    value.constant(cx)?.as_integer(cx)
}
