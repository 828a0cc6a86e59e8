//! Turning block pointers into tensors of pointers, for the releases of Triton that lack them.
//!
//! A block pointer becomes its base, and then a size, a stride and an offset for each dimension, all
//! in `i64`. Loops, branches and calls carry those parts, and each access works out its addresses.

use crate::builtin::ModuleOp;
use crate::dialects::arith::{self, CmpIPredicate};
use crate::dialects::triton::{self as tt, PaddingOption, PointerType};
use crate::dialects::ub;
use crate::passes::{Lowering, LoweringRewriter};
use crate::{Builder, Context, Dictionary, Op, Result, Type, Typed, Value, WalkOrder, ensure};

/// Leaves no block pointer in `module`. One that has any is also simplified, as by every lowering.
pub fn expand(cx: &mut Context, module: ModuleOp) -> Result<()> {
    if !module.walk(cx, WalkOrder::Pre).any(|op| has_block_pointer(cx, op)) {
        return Ok(());
    }
    let functions: Vec<_> = module.walk(cx, WalkOrder::Pre).filter_map(|op| op.cast(cx)).collect();
    for function in functions {
        drop_hints(cx, function)?;
    }
    Lowering::of(&tt::DIALECT)
        .partial()
        .with_retyped_ops(|_, _| true)
        .with_split_type(part_types)
        .with(make)
        .with(advance)
        .with(load)
        .with(store)
        .with(select)
        .with(poison)
        .apply(cx, module)
}

fn has_block_pointer(cx: &Context, op: Op) -> bool {
    // A tensor of block pointers counts, so that the lowering refuses it.
    let is_block_pointer = |ty: Type| PointerType::block(cx, ty.element_or_self(cx)).is_some();
    // A function without a body has its types only in its signature.
    if let Some(function) = op.cast::<tt::FuncOp>(cx) {
        let signature = function.function_type(cx);
        if signature.inputs.iter().chain(&signature.results).any(|&ty| is_block_pointer(ty)) {
            return true;
        }
    }
    let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
    let arguments = blocks.flat_map(|block| block.arguments(cx)).copied();
    op.results(cx).chain(arguments).any(|value| is_block_pointer(value.ty(cx)))
}

/// Each part of an argument would get its attributes, but a promise such as `tt.divisibility` does not
/// hold for the sizes and offsets.
fn drop_hints(cx: &mut Context, function: tt::FuncOp) -> Result<()> {
    let Some(mut all) = function.arg_attrs(cx) else { return Ok(()) };
    for (attributes, &ty) in all.iter_mut().zip(&function.function_type(cx).inputs) {
        if PointerType::block(cx, ty).is_some() {
            *attributes = Dictionary::EMPTY;
        }
    }
    function.set_arg_attrs(cx, Some(&all))
}

fn part_types(cx: &mut Context, mut pointer: PointerType) -> Result<Vec<Type>> {
    let block = pointer.pointee;
    ensure!(
        block.encoding(cx).is_none(),
        "a pointer to `{}` cannot become a tensor of pointers, since the block has a layout",
        block.display(cx)
    );
    // Any other pointer has no dimensions, and so stays as it is.
    pointer.pointee = block.element_or_self(cx);
    let mut types = vec![pointer.intern(cx)?];
    types.resize(1 + 3 * block.shape_or_empty(cx).len(), Type::I64);
    Ok(types)
}

fn make(r: &mut LoweringRewriter<'_, '_>, op: tt::MakeTensorPtrOp) -> Result<()> {
    let mut parts = [&[op.base(r)], op.shape(r), op.strides(r)].concat();
    for offset in op.offsets(r).to_vec() {
        parts.push(arith::extsi(offset, Type::I64).build(r)?);
    }
    r.replace_with_parts(op, &[&parts])
}

fn advance(r: &mut LoweringRewriter<'_, '_>, op: tt::AdvanceOp) -> Result<()> {
    let mut parts = r.lowered_parts(op.ptr(r))?;
    let steps = op.offsets(r).to_vec();
    let first_offset = parts.len() - steps.len();
    for (offset, step) in parts[first_offset..].iter_mut().zip(steps) {
        let step = arith::extsi(step, Type::I64).build(r)?;
        *offset = arith::addi(*offset, step).build(r)?;
    }
    r.replace_with_parts(op, &[&parts])
}

// An access is edited in place, so that it keeps its hints.
fn load(r: &mut LoweringRewriter<'_, '_>, op: tt::LoadOp) -> Result<()> {
    let Some(block) = PointerType::block(r, op.ptr(r).ty(r)) else { return Ok(()) };
    let checked = op.boundary_check(r).unwrap_or_default().to_vec();
    let parts = r.lowered_parts(op.ptr(r))?;
    let (pointers, mask) = addresses(r, &parts, block, &checked)?;
    op.set_ptr(r, pointers)?;
    op.set_mask(r, mask)?;
    if let (Some(_), Some(padding)) = (mask, op.padding(r)) {
        let other = match padding {
            PaddingOption::PadNan => arith::constant(Typed(f64::NAN, block)).build(r)?,
            _ => arith::constant(Typed(0, block)).build(r)?,
        };
        op.set_other(r, Some(other))?;
    }
    op.set_boundary_check(r, None)?;
    op.set_padding(r, None)
}

fn store(r: &mut LoweringRewriter<'_, '_>, op: tt::StoreOp) -> Result<()> {
    let Some(block) = PointerType::block(r, op.ptr(r).ty(r)) else { return Ok(()) };
    let checked = op.boundary_check(r).unwrap_or_default().to_vec();
    let parts = r.lowered_parts(op.ptr(r))?;
    let (pointers, mask) = addresses(r, &parts, block, &checked)?;
    op.set_ptr(r, pointers)?;
    op.set_mask(r, mask)?;
    op.set_boundary_check(r, None)
}

fn select(r: &mut LoweringRewriter<'_, '_>, op: arith::SelectOp) -> Result<()> {
    if PointerType::block(r, op.result(r).ty(r)).is_none() {
        return Ok(());
    }
    let (if_true, if_false) =
        (r.lowered_parts(op.true_value(r))?, r.lowered_parts(op.false_value(r))?);
    let mut parts = Vec::new();
    for (if_true, if_false) in if_true.into_iter().zip(if_false) {
        parts.push(arith::select(op.condition(r), if_true, if_false).build(r)?);
    }
    r.replace_with_parts(op, &[&parts])
}

fn poison(r: &mut LoweringRewriter<'_, '_>, op: ub::PoisonOp) -> Result<()> {
    let ty = op.result(r).ty(r);
    if PointerType::block(r, ty).is_none() {
        return Ok(());
    }
    let mut parts = Vec::new();
    for part in r.lowered_types(ty)? {
        parts.push(ub::poison(part).build(r)?);
    }
    r.replace_with_parts(op, &[&parts])
}

/// A pointer to each element of the block, and which of them are in bounds if any dimension is checked.
fn addresses(
    b: &mut Builder<'_>,
    parts: &[Value],
    block: Type,
    checked: &[i32],
) -> Result<(Value, Option<Value>)> {
    let shape = block.shape_or_empty(b).to_vec();
    let rank = shape.len();
    let (base, sizes) = (parts[0], &parts[1..]);
    let (strides, offsets) = (&sizes[rank..], &sizes[2 * rank..]);

    let mut pointers = splat_like(b, base, block)?;
    let mut mask = None;
    for axis in 0..rank {
        let indices = indices_along(b, &shape, axis, offsets[axis])?;
        let line = indices.ty(b);
        let stride = splat_like(b, strides[axis], line)?;
        let distances = arith::muli(indices, stride).build(b)?;
        let distances = broadcast_like(b, distances, block)?;
        pointers = tt::addptr(pointers, distances).build(b)?;
        if !checked.contains(&(axis as i32)) {
            continue;
        }
        let zero = arith::constant(Typed(0, line)).build(b)?;
        let size = splat_like(b, sizes[axis], line)?;
        let from_start = arith::cmpi(indices, zero, CmpIPredicate::Sge).build(b)?;
        let before_end = arith::cmpi(indices, size, CmpIPredicate::Slt).build(b)?;
        let inside = arith::andi(from_start, before_end).build(b)?;
        let inside = broadcast_like(b, inside, block)?;
        mask = Some(match mask {
            Some(earlier) => arith::andi(earlier, inside).build(b)?,
            None => inside,
        });
    }
    Ok((pointers, mask))
}

/// The indices from `offset` on, in a tensor whose sizes are 1 but along `axis`.
fn indices_along(b: &mut Builder<'_>, shape: &[i64], axis: usize, offset: Value) -> Result<Value> {
    let range = tt::make_range(0, shape[axis] as i32).build(b)?;
    let wide = Type::tensor(b, &[shape[axis]], Type::I64)?;
    let range = arith::extsi(range, wide).build(b)?;
    let offset = tt::splat(offset, wide).build(b)?;
    let mut indices = arith::addi(offset, range).build(b)?;
    for other in 0..shape.len() {
        if other != axis {
            indices = tt::expand_dims(indices, other as i32).build(b)?;
        }
    }
    Ok(indices)
}

fn splat_like(b: &mut Builder<'_>, scalar: Value, model: Type) -> Result<Value> {
    let element = scalar.ty(b);
    let ty = model.with_element(b, element)?;
    tt::splat(scalar, ty).build(b)
}

fn broadcast_like(b: &mut Builder<'_>, tensor: Value, model: Type) -> Result<Value> {
    let element = tensor.ty(b).element_or_self(b);
    let ty = model.with_element(b, element)?;
    tt::broadcast(tensor, ty).build(b)
}
