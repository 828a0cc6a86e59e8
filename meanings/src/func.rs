//! The func dialect. A `return` needs no meaning of its own: it leaves its region, as terminators do.

use smalti_dialects::func::*;
use smalti_ir::Identifier;
use smalti_ir::interfaces::{Call, Callable};

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: CallOp| call(p, *op))
        .with(|p, op: ConstantOp| {
            let slot = p.slot(op.result(p));
            refer(p, *op, op.value(p).0, slot)
        })
        .with(|p, op: CallIndirectOp| {
            let cx = p.cx();
            let (callee, arguments) = (p.slot(op.callee(cx)), slots(p, op.arguments(cx)));
            let results = result_slots(p, op);
            p.call(callee, arguments, results);
            Ok(())
        })
}

/// The meaning of any op that calls a function by its name.
pub fn call(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    let callee = p.temporary();
    refer(p, op, callee_name(p, op)?, callee)?;
    let (arguments, results) = (operand_slots(p, op), result_slots(p, op));
    p.call(callee, arguments, results);
    Ok(())
}

pub fn callee_name(p: &Preparer<'_>, call: Op) -> Result<Identifier> {
    fitting(call.interface::<Call>(p).and_then(|interface| interface.callee(p, call)))
}

/// The body of the function that `user` names, if it has one.
pub fn body_of(p: &mut Preparer<'_>, user: Op, name: Identifier) -> Option<smalti_ir::Region> {
    let function = p.lookup(user, name)?;
    function.interface::<Callable>(p)?.body(p, function)
}

fn refer(p: &mut Preparer<'_>, user: Op, name: Identifier, slot: Slot) -> Result<()> {
    let Some(function) = body_of(p, user, name).and_then(|body| body.parent_op(p)) else {
        return Err(crate::foreign::missing("the function", &name.to_string_lossy(p)));
    };
    let function = p.function(function);
    p.preset(slot, function);
    Ok(())
}
