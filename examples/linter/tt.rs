//! What the linter knows of Triton's ops. They are declared in smalti, so it attaches its interfaces.

use smalti::dialects::triton::{
    AddPtrOp, BroadcastOp, ExpandDimsOp, LoadOp, MakeRangeOp, PointerType, SplatOp, StoreOp,
};
use smalti::prelude::*;

use super::alignment::{FirstElement, Multiple};

/// The interface of an op that reads or writes through pointers.
pub struct Access {
    pub pointers: fn(&Context, Op) -> Value,
}

static THROUGH_FIRST_OPERAND: Access = Access { pointers: |cx, op| op.operands(cx)[0] };

static SAME_AS_OPERAND: FirstElement = FirstElement(|_, _, operands| *operands[0]);

static START_OF_RANGE: FirstElement = FirstElement(|cx, op, _| {
    let start = op.cast::<MakeRangeOp>(cx).map_or(1, |range| range.start(cx));
    Multiple::of(start.into())
});

/// The offset counts elements, and the address bytes.
static OFFSET_ADDRESS: FirstElement = FirstElement(|cx, op, operands| {
    let pointer = op.operands(cx)[0].ty(cx).element_or_self(cx).cast::<PointerType>(cx);
    let bits = pointer.and_then(|pointer| pointer.pointee.width(cx)).unwrap_or(8);
    operands[0].plus(operands[1].times(Multiple::of(bits.div_ceil(8).into())))
});

pub fn attach_interfaces(cx: &mut Context) -> Result<()> {
    for spec in [LoadOp::spec(), StoreOp::spec()] {
        cx.attach_op_interface(spec, &THROUGH_FIRST_OPERAND)?;
    }
    for spec in [SplatOp::spec(), BroadcastOp::spec(), ExpandDimsOp::spec()] {
        cx.attach_op_interface(spec, &SAME_AS_OPERAND)?;
    }
    cx.attach_op_interface(MakeRangeOp::spec(), &START_OF_RANGE)?;
    cx.attach_op_interface(AddPtrOp::spec(), &OFFSET_ADDRESS)
}
