//! Printing the pieces of a module.

use std::fmt;

use smalti_ir::__private::ContextId;
use smalti_ir::{Context, Op, Value};

use super::buffer::Buffer;
use super::names::{Names, UNKNOWN_VALUE, naming_scope};
use super::{OpDisplay, PrintOptions};

/// The names of all values and blocks around an op, for printing many pieces of one module.
///
/// Making one goes over the module once, to verify it and to name its values. After that, a piece
/// costs only its own length, where each [`Print::display`](crate::Print::display) goes over the
/// module anew. It borrows the context, so the IR cannot change under it.
///
/// ```
/// # use smalti::prelude::*;
/// # let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f(%x: i32) { %y = arith.muli %x, %x : i32 return }")?;
/// let state = smalti::AsmState::new(cx, module, PrintOptions::new().skip_regions(true));
/// let ops: Vec<_> = module.walk(cx, WalkOrder::Pre).collect();
/// assert_eq!(state.op(ops[1]).to_string(), "func.func @f(%arg0: i32) {...}");
/// assert_eq!(state.op(ops[2]).to_string(), "%0 = arith.muli %arg0, %arg0 : i32");
/// assert_eq!(state.value(ops[2].operands(cx)[0]).to_string(), "%arg0");
/// # Ok::<(), Diagnostic>(())
/// ```
pub struct AsmState<'cx> {
    cx: &'cx Context,
    /// The op whose values are named.
    scope: Op,
    options: PrintOptions,
    names: Names,
}

impl<'cx> AsmState<'cx> {
    /// Names all in the outermost op around `op`, or with [`PrintOptions::local_scope`] in the nearest
    /// that is isolated from above. If that does not verify, every piece is printed in generic form.
    ///
    /// # Panics
    ///
    /// If `op` was erased.
    pub fn new(cx: &'cx Context, op: impl Into<Op>, options: PrintOptions) -> Self {
        let scope = naming_scope(cx, op.into(), options);
        let options = options.generic_if_invalid(cx, scope);
        Self { cx, scope, options, names: Names::new(cx, scope, options) }
    }

    /// Displays an op. One that lies outside what the state has named is printed without its help.
    pub fn op(&self, op: impl Into<Op>) -> OpDisplay<'_> {
        let Self { cx, scope, options, ref names } = *self;
        let op = op.into();
        let is_named = op.ancestors(cx).any(|outer| outer == scope);
        OpDisplay { cx, op, options, names: is_named.then_some(names) }
    }

    /// Displays a value's name as an operand has it: `%arg0`, `%7` or `%7#1`. A value that the state
    /// has not named is `<<UNKNOWN SSA VALUE>>`.
    pub fn value(&self, value: Value) -> impl fmt::Display + use<> {
        ContextId::of_op(self.scope).check_owner(ContextId::of_value(value), value);
        let mut name = Buffer::default();
        self.names.write_use(self.cx, &mut name, value);
        String::from_utf8_lossy(&name.0).into_owned()
    }
}

impl fmt::Debug for AsmState<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AsmState").field("scope", &self.scope).finish_non_exhaustive()
    }
}

/// Displays the name of a [`Value`]. Each call goes over the whole module, so for many values make
/// an [`AsmState`].
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::PrintValue;
///
/// # let cx = &mut smalti::context();
/// let op = smalti::parse_op(cx, r#"%0 = arith.constant 1 : i32 loc("one")"#)?;
/// let value = op.results(cx).next().unwrap();
/// assert_eq!(value.display(cx).to_string(), "%c1_i32");
/// let options = PrintOptions::new().names_from_locations(true);
/// assert_eq!(value.display_with(cx, options).to_string(), "%one");
/// # Ok::<(), Diagnostic>(())
/// ```
pub trait PrintValue: sealed::IsValue {
    /// The name that the value has when its module is printed.
    fn display(self, cx: &Context) -> impl fmt::Display;

    /// The name that the value has when its module is printed with `options`.
    fn display_with(self, cx: &Context, options: PrintOptions) -> impl fmt::Display;
}

mod sealed {
    pub trait IsValue {}

    impl IsValue for smalti_ir::Value {}
}

impl PrintValue for Value {
    fn display(self, cx: &Context) -> impl fmt::Display {
        PrintValue::display_with(self, cx, PrintOptions::new())
    }

    fn display_with(self, cx: &Context, options: PrintOptions) -> impl fmt::Display {
        match enclosing_op(cx, self) {
            Some(op) => AsmState::new(cx, op, options).value(self).to_string(),
            None => UNKNOWN_VALUE.to_owned(),
        }
    }
}

/// The op that holds the value's block, or else the op that defines it.
fn enclosing_op(cx: &Context, value: Value) -> Option<Op> {
    if value.is_erased(cx) {
        return None;
    }
    value.parent_block(cx).and_then(|block| block.parent_op(cx)).or(value.defining_op(cx))
}
