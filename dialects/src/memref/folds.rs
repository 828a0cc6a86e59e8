//! Simplifying casts, questions about shapes, and buffers that nothing reads.

use smalti_ir::Index;
use smalti_ir::dialect::*;

use super::*;
use crate::scf::constant_integer;

/// Nothing changes through a cast to the same type, or through one that undoes another.
pub fn fold_cast(cx: &mut Context, op: CastOp) -> Option<Value> {
    let (source, ty) = (op.source(cx), op.dest(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source);
    }
    let earlier = source.defined_by::<CastOp>(cx)?.source(cx);
    (earlier.ty(cx) == ty).then_some(earlier)
}

pub fn fold_memory_space_cast(cx: &mut Context, op: MemorySpaceCastOp) -> Option<Value> {
    if let Some(first) = op.source(cx).defined_by::<MemorySpaceCastOp>(cx) {
        op.set_source(cx, first.source(cx)).ok()?;
    }
    Some(op.source(cx)).filter(|source| source.ty(cx) == op.dest(cx).ty(cx))
}

pub fn fold_rank(cx: &mut Context, op: RankOp) -> Option<Attr> {
    Index(op.memref(cx).ty(cx).shape(cx)?.len() as i64).into_attr(cx).ok()
}

pub fn fold_dim(cx: &mut Context, op: DimOp) -> Option<Folded> {
    let (source, index) = (op.source(cx), constant_integer(cx, op.index(cx))?);
    let (before, from) = source.ty(cx).shape(cx)?.split_at_checked(index.try_into().ok()?)?;
    if let size @ 0.. = *from.first()? {
        return Index(size).into_attr(cx).ok().map(Folded::from);
    }
    let sizes = match source.defined_by::<AllocOp>(cx) {
        Some(alloc) => alloc.dynamic_sizes(cx),
        None => source.defined_by::<AllocaOp>(cx)?.dynamic_sizes(cx),
    };
    // An allocation has an operand only for each dynamic size.
    let position = before.iter().filter(|&&size| size == DYNAMIC).count();
    sizes.get(position).map(|&size| size.into())
}

/// Makes an access use the memref itself in place of a cast that changes only the known sizes.
pub(crate) fn bypass_cast(cx: &mut Context, op: Op, memref: OperandField) -> Result<()> {
    let &[operand] = op.operand_group(cx, memref) else { return Ok(()) };
    match uncast(cx, operand) {
        Some(source) => op.set_operand_group(cx, memref, &[source]),
        None => Ok(()),
    }
}

fn uncast(cx: &Context, memref: Value) -> Option<Value> {
    let source = memref.defined_by::<CastOp>(cx)?.source(cx);
    let (from, to) = (source.ty(cx), memref.ty(cx));
    (from.shape(cx).is_some() && from.layout(cx) == to.layout(cx)).then_some(source)
}

pub fn load_without_cast(r: &mut Rewriter, op: LoadOp) -> Result<()> {
    bypass_cast(r, *op, LoadOp::MEMREF)
}

pub fn store_without_cast(r: &mut Rewriter, op: StoreOp) -> Result<()> {
    bypass_cast(r, *op, StoreOp::MEMREF)
}

pub fn simplify_copy(r: &mut Rewriter, op: CopyOp) -> Result<()> {
    if op.source(r) == op.target(r) {
        return r.erase(op);
    }
    let [source, target] = [op.source(r), op.target(r)].map(|end| uncast(r, end).unwrap_or(end));
    let changed = op.operands(r) != [source, target];
    if changed && source.ty(r).has_compatible_shape(r, target.ty(r)) {
        op.set_operands(r, &[source, target])?;
    }
    Ok(())
}

/// Erases a buffer that is only stored into and freed, along with the ops that do so.
pub fn erase_unread_buffer(r: &mut Rewriter, allocation: Op) -> Result<()> {
    let Some(buffer) = allocation.results(r).next() else { return Ok(()) };
    // Storing the buffer itself somewhere would let other code read it.
    let only_writes_or_frees = |user: Op| {
        user.is::<DeallocOp>(r)
            || user.cast::<StoreOp>(r).is_some_and(|store| store.value(r) != buffer)
    };
    if !buffer.users(r).all(only_writes_or_frees) {
        return Ok(());
    }
    for user in buffer.users(r).collect::<Vec<_>>() {
        r.erase(user)?;
    }
    r.erase(allocation)
}
