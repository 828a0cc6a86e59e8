//! A function that computes what one op of a sample does, from other inputs.

use fastrand::Rng;
use smalti::dialects::{arith, func};
use smalti::prelude::*;
use smalti::{AttrKind, IrMapping};

use super::inputs;

/// Whether an op only computes numbers from numbers.
pub fn is_plain(cx: &Context, op: Op) -> bool {
    let mut values = op.operands(cx).iter().copied().chain(op.results(cx));
    // These flags allow a fold to change the result.
    let flags = op.attr(cx, "fastmath").map(|flags| flags.display(cx).to_string());
    op.spec(cx).is_some()
        && !op.results(cx).is_empty()
        && op.regions(cx).is_empty()
        && flags.is_none_or(|flags| flags.contains("none"))
        && values.all(|value| inputs::lanes_of(cx, value.ty(cx)).is_some())
}

/// A module whose one function returns the results of a copy of `op`.
pub fn around(cx: &mut Context, random: &mut Rng, op: Op) -> Result<ModuleOp> {
    let module = smalti::parse_module(cx, "func.func private @excerpt()")?;
    let function = module.body(cx).first_op(cx).unwrap();
    let body = function.regions(cx)[0];
    let block = body.append_block(cx);
    let copy = copy_with_operands(cx, random, op, block, &mut IrMapping::new())?;
    let results: Vec<_> = copy.results(cx).collect();
    func::return_(&results).build(&mut Builder::at_end(cx, block))?;

    let parameters: Vec<_> = block.argument_types(cx).collect();
    let results: Vec<_> = results.iter().map(|result| result.ty(cx)).collect();
    let signature = Type::function(cx, &parameters, &results)?;
    let signature = Attr::new(cx, AttrKind::Type(signature))?;
    function.set_attr(cx, "function_type", signature)?;
    module.verify(cx)?;
    Ok(module)
}

/// Each operand is a copy of its own op, a parameter, a constant, or the operand before it.
fn copy_with_operands(
    cx: &mut Context,
    random: &mut Rng,
    op: Op,
    block: Block,
    mapping: &mut IrMapping,
) -> Result<Op> {
    let mut previous: Option<Value> = None;
    for operand in op.operands(cx).to_vec() {
        let ty = operand.ty(cx);
        let producer = operand.defining_op(cx).filter(|&producer| is_plain(cx, producer));
        if mapping.value(operand) != operand {
            continue;
        }
        if let Some(producer) = producer
            && random.u8(..3) > 0
        {
            copy_with_operands(cx, random, producer, block, mapping)?;
            continue;
        }
        let value = match (random.u8(..8), previous) {
            (0, Some(previous)) if previous.ty(cx) == ty => previous,
            (0..3, _) => block.add_argument(cx, ty, Location::UNKNOWN),
            _ => {
                let array = inputs::array(random, &inputs::lanes_of(cx, ty).unwrap());
                let value = inputs::attribute(cx, ty, &array)?;
                arith::constant(value).build(&mut Builder::at_end(cx, block))?
            }
        };
        mapping.map_value(operand, value);
        previous = Some(value);
    }
    let copy = op.deep_clone(cx, mapping)?;
    copy.move_to(cx, InsertionPoint::End(block))?;
    Ok(copy)
}
