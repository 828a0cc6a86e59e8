//! The changes that are particular to one op, or that add ops around it.

use smalti_ir::dialect::*;

use super::serialized_op::{SEGMENTS, SerializedOp};
use crate::tpu::CoreType;

/// True of every chip that came before `subcore_id` did.
const SUBCORES_PER_CORE: i32 = 16;

/// Each repetition becomes an operand, so a damaged count could exhaust memory.
const MOST_REPETITIONS: i64 = 1 << 16;

pub(super) fn is_mixed_mask(cx: &Context, op: SerializedOp) -> bool {
    matches!(
        op.attr(cx, "value").map(|value| value.kind(cx)),
        Some(AttrKind::DenseElements(elements))
            if elements.ty().element(cx) == Some(Type::I1) && !elements.is_splat()
    )
}

pub(super) fn lacks_target_semaphore(cx: &Context, op: SerializedOp) -> bool {
    matches!(op.required::<&[i32]>(cx, SEGMENTS), Ok([_, _, _, 0, ..]))
}

/// On a vector subcore, the old `core_id` counted the subcores of all cores.
pub(super) fn split_core_id(cx: &mut Context, op: SerializedOp, subcore: usize) -> Result<()> {
    let mut segments = op.segments(cx, subcore)?;
    segments.push(Vec::new());
    if let (&[flat], CoreType::VectorSubcore) = (&segments[subcore - 1][..], CoreType::of(cx, *op))
    {
        let count = subcores_per_core(cx, op)?;
        segments[subcore - 1] = vec![arithmetic(cx, op, "arith.divui", [flat, count])?];
        segments[subcore] = vec![arithmetic(cx, op, "arith.remui", [flat, count])?];
    }
    op.set_segments(cx, &segments)
}

pub(super) fn join_core_ids(cx: &mut Context, op: SerializedOp, subcore: usize) -> Result<()> {
    let mut segments = op.segments(cx, subcore + 1)?;
    if let [subcore_id] = segments[subcore][..] {
        let core = CoreType::of(cx, *op);
        ensure!(core == CoreType::VectorSubcore, "a `subcore_id` on `{core}`");
        let [core_id] = segments[subcore - 1][..] else {
            bail!("a `subcore_id` with no `core_id`")
        };
        let count = subcores_per_core(cx, op)?;
        let first = arithmetic(cx, op, "arith.muli", [core_id, count])?;
        segments[subcore - 1] = vec![arithmetic(cx, op, "arith.addi", [first, subcore_id])?];
    }
    op.set_segments(cx, &segments[..subcore])
}

fn subcores_per_core(cx: &mut Context, user: SerializedOp) -> Result<Value> {
    let (constant, value) = user.prepend(cx, "arith.constant", &[], Type::I32)?;
    constant.set_attr(cx, "value", SUBCORES_PER_CORE).map(|()| value)
}

fn arithmetic(cx: &mut Context, user: SerializedOp, name: &str, of: [Value; 2]) -> Result<Value> {
    user.prepend(cx, name, &of, Type::I32).map(|(_, result)| result)
}

pub(super) fn name_last_dimension(cx: &mut Context, scan: SerializedOp) -> Result<()> {
    let last = last_dimension(cx, scan)?;
    scan.set_attr(cx, "dimension", last)
}

pub(super) fn imply_last_dimension(cx: &mut Context, scan: SerializedOp) -> Result<()> {
    let is_last = scan.integer(cx, "dimension")? == last_dimension(cx, scan)?;
    ensure!(is_last, "a `dimension` other than the last");
    scan.remove_attr(cx, "dimension")
}

fn last_dimension(cx: &Context, op: SerializedOp) -> Result<i64> {
    Ok(op.input_vector(cx)?.shape_or_empty(cx).len() as i64 - 1)
}

pub(super) fn keep_reduced_axis(cx: &mut Context, op: SerializedOp) -> Result<()> {
    reshape_reduced_axis(cx, op, Some(1))
}

pub(super) fn drop_reduced_axis(cx: &mut Context, op: SerializedOp) -> Result<()> {
    reshape_reduced_axis(cx, op, None)
}

/// Gives the result's reduced axis this size, or none, and reshapes it back for its users.
fn reshape_reduced_axis(cx: &mut Context, op: SerializedOp, size: Option<i64>) -> Result<()> {
    let (_, result) = op.unary(cx)?;
    let mut shape = op.input_vector(cx)?.shape_or_empty(cx).to_vec();
    let axis = usize::try_from(op.integer(cx, "axis")?).ok().filter(|&axis| axis < shape.len());
    let Some(axis) = axis else { bail!("`axis` must be a dimension of the operand") };
    shape.splice(axis..=axis, size);

    let used_type = result.ty(cx);
    let element = used_type.element_or_self(cx);
    let new_type = Type::vector(cx, &shape, element)?;
    result.set_type(cx, new_type);
    // The reshape gets its operand only afterwards, or that use would be replaced too.
    let (reshape, reshaped) = op.prepend(cx, "tpu.reshape", &[], used_type)?;
    result.replace_all_uses_with(cx, reshaped)?;
    reshape.set_operands(cx, &[result])?;
    reshape.move_to(cx, InsertionPoint::After(*op))
}

pub(super) fn replace_repeat(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let (source, result) = op.unary(cx)?;
    let (dimension, times) = (op.integer(cx, "dimension")?, op.integer(cx, "times")?);
    ensure!(
        (1..=MOST_REPETITIONS).contains(&times),
        "`times` must be from 1 to {MOST_REPETITIONS}"
    );
    if times == 1 {
        return op.replace_with(cx, &[source]);
    }
    let Ok(dimension) = i32::try_from(dimension) else { bail!("`dimension` is out of range") };
    let (sources, ty) = (vec![source; times as usize], result.ty(cx));
    let (concatenate, joined) = op.prepend(cx, "tpu.concatenate", &sources, ty)?;
    concatenate.set_attr(cx, "dimension", dimension)?;
    op.replace_with(cx, &[joined])
}
