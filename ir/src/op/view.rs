//! Ops of one known kind.

use crate::Op;
use crate::spec::OpSpec;

/// An op of one known kind, with named accessors. Only `ops!` may implement it.
///
/// A view is the [`Op`] handle and dereferences to it. Its accessors rely on the op having the
/// declared operands, results and attributes, and panic on one that does not. Ops from the parser
/// or a typed builder always have them; [`Op::verify`] checks any other.
pub trait OpView: Copy + Into<Op> {
    /// The declaration.
    fn spec() -> &'static OpSpec;

    /// Wraps an op that is known to be of this kind.
    #[doc(hidden)]
    fn wrap(op: Op) -> Self;
}

/// Matches on the kind of an op, and binds its typed view.
///
/// ```
/// # use smalti::{Context, Location, builtin::*, match_op};
/// # let cx = &mut Context::with_dialects(&[]);
/// # let op = *ModuleOp::new(cx, Location::UNKNOWN);
/// let count = match_op!(cx, op, {
///     module: ModuleOp => module.body(cx).ops(cx).count(),
///     cast: UnrealizedConversionCastOp if !cast.inputs(cx).is_empty() => 1,
///     _ => 0,
/// });
/// # assert_eq!(count, 0);
/// ```
#[macro_export]
macro_rules! match_op {
    ($cx:expr, $op:expr, { $($arms:tt)* }) => {{
        let op: $crate::Op = ::core::convert::Into::into($op);
        $crate::match_op!(@arms $cx, op, $($arms)*)
    }};
    (@arms $cx:expr, $op:ident, _ => $otherwise:expr $(,)?) => { $otherwise };
    (@arms $cx:expr, $op:ident, $view:tt: $($kind:ident)::+ $(if $guard:expr)? => $then:expr, $($rest:tt)+) => {
        match $op.cast::<$($kind)::+>($cx) {
            Some($view) $(if $guard)? => $then,
            _ => $crate::match_op!(@arms $cx, $op, $($rest)+),
        }
    };
}
