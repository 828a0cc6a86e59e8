//! The changes that are particular to one op, or that add ops around it.

use smalti_ir::dialect::*;

use super::serialized_op::{SEGMENTS, SerializedOp};
use crate::arith::CmpFPredicate;
use crate::tpu::{ContractPrecision, CoreType, DmaSemaphoreType, ReductionKind, SubelementPairing};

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
    reshape_result(cx, op, result, &shape)
}

/// Gives `result` this shape, and reshapes it back for its users.
fn reshape_result(cx: &mut Context, op: SerializedOp, result: Value, shape: &[i64]) -> Result<()> {
    let used_type = result.ty(cx);
    let element = used_type.element_or_self(cx);
    let new_type = Type::vector(cx, shape, element)?;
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

/// jaxlib 0.12.2 also finds the extreme of a vector of rank 1. Here that vector becomes one row.
pub(super) fn reduce_row_in_place_of_line(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let Ok((input, result)) = op.unary(cx) else { return Ok(()) };
    let is_extreme =
        matches!(op.required(cx, "kind"), Ok(ReductionKind::ArgMax | ReductionKind::ArgMin));
    let &[length] = input.ty(cx).shape_or_empty(cx) else { return Ok(()) };
    if !is_extreme || op.integer(cx, "axis")? != 0 || result.ty(cx).shape_or_empty(cx) != [1] {
        return Ok(());
    }
    let element = input.ty(cx).element_or_self(cx);
    let row_type = Type::vector(cx, &[1, length], element)?;
    let (_, row) = op.prepend(cx, "tpu.reshape", &[input], row_type)?;
    op.set_operands(cx, &[row])?;
    op.set_attr(cx, "axis", 1i32)?;
    reshape_result(cx, op, result, &[1, 1])
}

pub(super) fn is_short_wait(cx: &Context, op: SerializedOp) -> bool {
    op.attr(cx, SEGMENTS).is_none() && op.operands(cx).len() == 2
}

/// The first `tpu.wait_dma` took a semaphore and the buffer whose bytes it counts. `tpu.wait_dma2` counts
/// those of its target, so that buffer can stand for both ends.
pub(super) fn replace_short_wait(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let &[semaphore, buffer] = op.operands(cx) else { bail!("the op must have two operands") };
    op.rename(cx, "tpu.wait_dma2")?;
    // In text, today's declaration has given the op this default.
    op.remove_attr(cx, "priority")?;
    op.set_segments(cx, &[vec![semaphore], vec![buffer], vec![buffer], vec![], vec![]])
}

/// Makes a `tpu.wait_dma2` of a `tpu.wait_dma`. That always waits for its target, so to wait for the
/// source, the two ends change places.
pub(super) fn wait_by_semaphore(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let segments = op.segments(cx, 6)?;
    let (source, target) = (&segments[0..2], &segments[2..4]);
    let (other, awaited) =
        if op.required(cx, "wait_target")? { (source, target) } else { (target, source) };
    let &[semaphore] = &awaited[1][..] else { bail!("a wait with no semaphore") };
    let is_for_dma = semaphore.ty(cx).element_or_self(cx).is::<DmaSemaphoreType>(cx);
    ensure!(is_for_dma, "a wait on a `!tpu.semaphore`");
    op.remove_attr(cx, "wait_target")?;
    op.remove_attr(cx, "priority")?;
    op.rename(cx, "tpu.wait_dma2")?;
    let operands = [&awaited[1], &other[0], &awaited[0], &segments[4], &segments[5]];
    op.set_segments(cx, &operands.map(Vec::clone))
}

/// Older compilers for the TensorCore refuse `une`, and compile `one` to what `une` means.
pub(super) fn spell_une_as_one(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let is_une = op.required::<CmpFPredicate>(cx, "predicate")? == CmpFPredicate::Une;
    if is_une && CoreType::of(cx, *op) == CoreType::TensorCore {
        op.set_attr(cx, "predicate", CmpFPredicate::One)?;
    }
    Ok(())
}

pub(super) fn takes_nine_passes(cx: &Context, op: SerializedOp) -> bool {
    matches!(op.required(cx, "precision"), Ok(ContractPrecision::Bf16x9))
}

const PAIRING: &str = "subelement_pairing";

pub(super) fn has_default_pairing(cx: &Context, op: SerializedOp) -> bool {
    matches!(op.required(cx, PAIRING), Ok(SubelementPairing::Strided))
}

pub(super) fn drop_pairing(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let is_contiguous = matches!(op.required(cx, PAIRING), Ok(SubelementPairing::Contiguous));
    ensure!(!is_contiguous, "a `contiguous` pairing");
    op.remove_attr(cx, PAIRING)
}
