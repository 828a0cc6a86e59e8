//! The parts of an op that nobody spells out: the types that follow from others, the results that a
//! function infers, segment sizes, and implicit terminators.
//!
//! The parser and the builder both get them from here, and the verifier reads the type rules through
//! the same functions. So an op that one of them makes is the op that the others expect.

mod type_rules;

use smallvec::SmallVec;

pub use self::type_rules::{KnownParts, check_constraint, implied_types};
pub(crate) use self::type_rules::{derived_type, origin_types};
use crate::spec::{OpSpec, OperandField, OperandLayout, ResultField};
use crate::{
    Attr, Context, IntoAttr, Location, Op, OpName, OpState, Region, Result, Value, ensure, verifier,
};

/// Gives an op that was made without results the ones that its `infer` function derives.
pub fn infer_results(cx: &mut Context, op: Op, spec: &OpSpec) -> Result<()> {
    let Some(infer) = spec.infer else { return Ok(()) };
    ensure!(op.results(cx).is_empty(), "this `{}` op has its results already", spec.name);
    // The function may rely on all but the results being as declared.
    let types = verifier::check_inputs(cx, op, spec).and_then(|()| infer(cx, op));
    let types = types.map_err(|error| error.attributed_to(cx, op))?;
    op.allocate_results(cx, &types);
    Ok(())
}

/// Sets `operandSegmentSizes` among `properties`, if the op has it. `operand_count` gives the size of
/// each field.
#[inline]
pub fn set_segment_sizes(
    cx: &mut Context,
    spec: &OpSpec,
    properties: &mut [Option<Attr>],
    operand_count: impl Fn(OperandField) -> usize,
) -> Result<()> {
    let OperandLayout::Segments(slot) = spec.operand_layout else { return Ok(()) };
    let mut sizes = SmallVec::<[i32; 8]>::new();
    for index in 0..spec.operands.len() {
        sizes.push(operand_count(OperandField(index as u8)) as i32);
    }
    properties[slot.index()] = Some(intern_segment_sizes(cx, &sizes)?);
    Ok(())
}

/// Sets `resultSegmentSizes` among `properties`, if the op has it. `result_count` gives the size of each
/// field.
#[inline]
pub fn set_result_segment_sizes(
    cx: &mut Context,
    spec: &OpSpec,
    properties: &mut [Option<Attr>],
    result_count: impl Fn(ResultField) -> usize,
) -> Result<()> {
    let Some(slot) = spec.result_segments else { return Ok(()) };
    let mut sizes = SmallVec::<[i32; 8]>::new();
    for index in 0..spec.results.len() {
        sizes.push(result_count(ResultField(index as u8)) as i32);
    }
    properties[slot.index()] = Some(intern_segment_sizes(cx, &sizes)?);
    Ok(())
}

/// Interning allocates even when it finds the attribute, so short lists of small sizes have a cache
/// in front of it.
fn intern_segment_sizes(cx: &mut Context, sizes: &[i32]) -> Result<Attr> {
    let Some(key) = pack_sizes(sizes) else { return sizes.into_attr(cx) };
    if let Some(&cached) = cx.segment_sizes.get(&key) {
        return Ok(cached);
    }
    let attr = sizes.into_attr(cx)?;
    cx.segment_sizes.insert(key, attr);
    Ok(attr)
}

/// A byte for each size, if they fit. The leading 1 tells `[0]` from `[0, 0]`.
fn pack_sizes(sizes: &[i32]) -> Option<u128> {
    let mut key = 1u128;
    for &size in sizes {
        key = key.checked_mul(256)? | u128::from(u8::try_from(size).ok()?);
    }
    Some(key)
}

/// Makes the terminator that a custom form or a region's closure leaves out. It is in no block yet,
/// and is not verified.
pub fn create_terminator(
    cx: &mut Context,
    spec: &'static OpSpec,
    location: Location,
    operands: &[Value],
) -> Result<Op> {
    // Some terminators have regions of their own, as `scf.forall.in_parallel` has.
    let mut regions = Vec::new();
    for field in spec.regions.iter().filter(|field| !field.variadic) {
        let region = Region::new(cx);
        for _ in 0..field.min_blocks {
            region.append_block(cx);
        }
        regions.push(region);
    }
    let mut properties = SmallVec::<[_; 8]>::from_elem(None, spec.attributes.len());
    let in_first_field = |field: OperandField| if field.index() == 0 { operands.len() } else { 0 };
    set_segment_sizes(cx, spec, &mut properties, in_first_field)?;
    let state = OpState::new(OpName::of(cx, spec)?, location);
    state.operands(operands).properties(&properties).regions(&regions).create(cx)
}
