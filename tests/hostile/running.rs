//! Running whatever verifies, on made-up arguments.

use smalti::builtin::{self, UnrealizedConversionCastOp};
use smalti::dialects::func;
use smalti::prelude::*;
use smalti::run::meaning::{Axis, Datum, Meanings, Preparer, Progression};
use smalti::run::{self, Argument, Array, Fault, Launch, Limits, Parameter};
use smalti::{IrMapping, OpName, OpState, interfaces};

const MOST_OPS: usize = 100;

/// Runs each function of a text. Few of them get far, so it also runs each op by itself.
pub fn run_all(text: &[u8]) -> Vec<Result<(), Fault>> {
    let cx = &mut smalti::context();
    let Ok(module) = smalti::parse_module(cx, text) else { return Vec::new() };
    let ops: Vec<_> = module.walk(cx, WalkOrder::Pre).skip(1).collect();
    // The text picks where to start, so that in the end all ops of a long one get their turn.
    let skipped = text.iter().map(|&byte| usize::from(byte)).sum::<usize>() % ops.len().max(1);
    let mut outcomes = Vec::new();
    for &op in ops.iter().cycle().skip(skipped).take(ops.len().min(MOST_OPS)) {
        if op.interface::<interfaces::Callable>(cx).is_some() {
            outcomes.extend(run_function(cx, op, skipped));
        } else if let Ok(function) = isolate(cx, op) {
            outcomes.extend(run_function(cx, function, skipped));
        }
    }
    outcomes
}

/// A function that holds a copy of `op`. Memrefs are its parameters, and other operands are made up.
fn isolate(cx: &mut Context, op: Op) -> Result<Op> {
    let mut operands = op.operands(cx).to_vec();
    operands.sort_by_key(|operand| !operand.ty(cx).is_memref(cx));
    let types: Vec<_> = operands.iter().map(|operand| operand.ty(cx)).collect();
    let (memrefs, others) = types.split_at(types.partition_point(|ty| ty.is_memref(cx)));

    let signature = Type::function(cx, memrefs, &[])?.display(cx).to_string();
    let text = format!("func.func private @alone{signature}");
    let module = smalti::parse_module(cx, &text)?;
    let function = module.body(cx).first_op(cx).unwrap();
    let body = function.regions(cx)[0];
    let block = body.append_block(cx);
    let mut values: Vec<_> =
        memrefs.iter().map(|&ty| block.add_argument(cx, ty, Location::UNKNOWN)).collect();
    for ty in others {
        let name = OpName::of(cx, UnrealizedConversionCastOp::spec())?;
        let made_up = OpState::new(name, Location::UNKNOWN).result_types(&[*ty]).create(cx)?;
        made_up.move_to(cx, InsertionPoint::End(block))?;
        values.extend(made_up.results(cx));
    }

    let mut mapping = IrMapping::new();
    for (&old, new) in operands.iter().zip(values) {
        mapping.map_value(old, new);
    }
    op.deep_clone(cx, &mut mapping)?.move_to(cx, InsertionPoint::End(block))?;
    func::return_(&[]).build(&mut Builder::at_end(cx, block))?;
    let core = op.ancestors(cx).find_map(|outer| outer.attr(cx, "tpu.core_type"));
    if let Some(core) = core {
        function.set_attr(cx, "tpu.core_type", core)?;
    }
    function.verify(cx)?;
    Ok(function)
}

/// Gives a cast from nothing one of the forms that a value can have.
fn make_up(p: &mut Preparer, op: builtin::UnrealizedConversionCastOp, choice: usize) -> Result<()> {
    let Some(result) = op.results(p).get(0) else { return Ok(()) };
    let (shaped, slot) = (p.shaped(result)?, p.slot(result));
    let choice = choice + std::iter::successors(Some(*op), |op| op.previous(p)).count();
    let (count, width, ones) = (shaped.count(), shaped.width(), shaped.element.ones());
    p.step(move |m| {
        let edges = [0, 1, ones, ones / 2, ones / 2 + 1, 3, 0x3F80_0000 & ones];
        let dense =
            Datum::from_bits(width, (0..count).map(|lane| edges[(lane + choice) % edges.len()]));
        let value = match choice % 6 {
            0 | 1 => Datum::splat((choice / 6 % 2) as u32),
            _ if shaped.shape.is_empty() => dense.extract(0),
            2 => Progression::new(width, 0, [Axis { size: count, stride: 1 }]).into(),
            3 => {
                let is_defined = Datum::from_bits(1, 0..count as u64);
                Datum::select(&is_defined, &dense, &m.undefined("which is made up"), width)
            }
            _ => dense,
        };
        m.set(slot, value);
        Ok(())
    });
    Ok(())
}

fn configured<K>(launch: Launch<'_, K>, choice: usize) -> Launch<'_, K> {
    let meanings = Meanings::new().with(move |p, op| make_up(p, op, choice));
    let launch = launch
        .meanings(meanings)
        .limits(Limits::new().steps(20_000).memory(4 << 20).call_depth(20));
    let launch = launch.on_print(|_| {});
    match choice % 8 {
        0 => launch.trace(&[], |_| {}),
        1 | 2 => launch.allow_undefined_values().allow_races(),
        _ => launch,
    }
}

/// Nothing if its arrays would be large.
fn run_function(cx: &Context, function: Op, choice: usize) -> Option<Result<(), Fault>> {
    let is_tpu = |op: Op| op.name(cx).display(cx).to_string().starts_with("tpu.");
    let entry = function.regions(cx).first()?.entry_block(cx)?;
    let mut shapes = Vec::new();
    for ty in entry.argument_types(cx) {
        let sizes = ty.shape(cx).unwrap_or(&[1024]).iter();
        let shape: Vec<_> = sizes.map(|&size| usize::try_from(size).unwrap_or(8)).collect();
        shape.iter().try_fold(1usize, |count, &size| {
            count.checked_mul(size).filter(|&count| count <= 1 << 17)
        })?;
        shapes.push(shape);
    }

    if function.walk(cx, WalkOrder::Pre).any(is_tpu)
        || function.attr(cx, "iteration_bounds").is_some()
    {
        let bounds = function
            .attr(cx, "iteration_bounds")
            .and_then(|bounds| bounds.cast::<&[i64]>(cx))
            .unwrap_or_default();
        // Each step has its own limit, so only a small grid ends soon.
        bounds.iter().try_fold(1i64, |steps, &size| {
            steps.checked_mul(size.max(2)).filter(|&steps| steps <= 64)
        })?;
        let dynamic = bounds.iter().filter(|&&size| size == smalti::DYNAMIC).map(|_| Vec::new());
        let shapes: Vec<_> = dynamic.chain(shapes.into_iter().skip(bounds.len())).collect();
        let launch = configured(run::tpu(cx, function), choice);
        return Some(launch.parameters().and_then(|parameters| {
            let mut devices = vec![arrays(&parameters, &shapes)?; 1 + choice % 2];
            launch
                .run_on_devices(devices.iter_mut().map(|arrays| arguments(arrays, choice, true)))
                .map(drop)
        }));
    }
    let launch = configured(run::triton(cx, function), choice).grid([1 + choice % 3]);
    Some(launch.parameters().and_then(|parameters| {
        launch.run(arguments(&mut arrays(&parameters, &shapes)?, choice, false)).map(drop)
    }))
}

fn arrays(parameters: &[Parameter], shapes: &[Vec<usize>]) -> Result<Vec<Option<Array>>, Fault> {
    let array = |(parameter, shape): (&Parameter, &Vec<usize>)| match parameter {
        Parameter::Array(element) => Array::random(*element, shape, 1).map(Some),
        _ => Ok(None),
    };
    parameters.iter().zip(shapes).map(array).collect()
}

/// On a TPU, only the last array is a result.
fn arguments(arrays: &mut [Option<Array>], choice: usize, is_tpu: bool) -> Vec<Argument<'_>> {
    let last = arrays.len().saturating_sub(1);
    let mut arguments = Vec::new();
    for (position, array) in arrays.iter_mut().enumerate() {
        arguments.push(match array {
            Some(array) => {
                if is_tpu && position != last {
                    (&*array).into()
                } else {
                    array.into()
                }
            }
            None if is_tpu => 2.into(),
            None => [0, 1, 16][(choice + position) % 3].into(),
        });
    }
    arguments
}
