//! The scf dialect: structured control flow, in which loops and branches are ops with regions.
//!
//! ```
//! # use smalti::prelude::*;
//! use smalti::FunctionType;
//! use smalti::dialects::{arith, func, scf};
//!
//! # let cx = &mut smalti::context();
//! # let module = ModuleOp::new(cx, Location::UNKNOWN);
//! # let b = &mut Builder::at_end(cx, module.body(cx));
//! // The sum of 0..n, or 0 if `skip` is set.
//! let signature = FunctionType::new(&[Type::I1, Type::I32], &[Type::I32]);
//! let function = func::func("sum", &signature).body(|b, arguments| {
//!     let (skip, n) = (arguments[0], arguments[1]);
//!     let [zero, one] = [arith::constant(0).build(b)?, arith::constant(1).build(b)?];
//!     let choice = scf::if_(skip, |_| Ok(vec![zero])).else_region(|b| {
//!         // The body gets the counter, and then the values that the loop carries.
//!         let initial = [zero];
//!         let sum = scf::for_(zero, n, one, &initial, |b, values| {
//!             Ok(vec![arith::addi(values[1], values[0]).build(b)?])
//!         });
//!         Ok(sum.build(b)?.results(b).collect())
//!     });
//!     Ok(choice.build(b)?.results(b).collect())
//! });
//! function.build(b)?;
//! module.verify(b)?;
//! # Ok::<(), Diagnostic>(())
//! ```

mod branches;
mod carried;
mod dead_values;
mod edges;
mod forall;
mod junction;
mod loops;
mod parallel;
mod poison;
pub(crate) mod rewriting;
mod simplify_for;
mod simplify_if;
mod simplify_regions;
mod simplify_while;
pub(crate) mod successors;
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
