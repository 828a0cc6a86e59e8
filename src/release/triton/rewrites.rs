//! The functions that the rows of `changes` name. Each is given only the ops of its rows.

use crate::dialects::triton::{self as tt, CachePolicyAttr, EvictionPolicy, InputPrecision};
use crate::dialects::{arith, gpu};
use crate::{Builder, Context, FromAttr, InsertionPoint, Op, Result, Type, Value, ensure};

/// A builder of what takes the place of `op`.
fn builder_at(cx: &mut Context, op: Op) -> Builder<'_> {
    let location = op.location(cx);
    let mut b = Builder::new(cx, InsertionPoint::Before(op));
    b.set_location(location);
    b
}

/// Replaces `op` with `new`, which keeps its hints.
fn replace(cx: &mut Context, op: Op, new: Op) -> Result<()> {
    new.set_discardable_attrs(cx, op.discardable_attrs(cx))?;
    let results: Vec<Value> = new.results(cx).collect();
    op.replace_with(cx, &results)
}

/// `gpu.barrier` orders every access, and so all that a `ttg.barrier` can name.
pub fn use_gpu_barrier(cx: &mut Context, op: Op) -> Result<()> {
    let barrier = gpu::barrier().build(&mut builder_at(cx, op))?;
    replace(cx, op, barrier.into())
}

/// Triton compiles `arith.divf` to a fast division too, whose error is no greater.
pub fn use_plain_division(cx: &mut Context, op: Op) -> Result<()> {
    let (x, y) = (op.operands(cx)[0], op.operands(cx)[1]);
    let quotient = arith::divf(x, y).build(&mut builder_at(cx, op))?;
    replace(cx, op, op.required(cx, quotient.defining_op(cx)))
}

/// The offsets of the rows follow the descriptor.
pub fn has_narrow_offsets(cx: &Context, op: Op) -> bool {
    op.operands(cx)[1].ty(cx).element_or_self(cx) == Type::I16
}

/// A reduction of one element gives that element, whatever its region does.
pub fn unsplat_by_reducing(cx: &mut Context, op: Op) -> Result<()> {
    let mut source = op.operands(cx)[0];
    let b = &mut builder_at(cx, op);
    if source.ty(b).shape_or_empty(b) != [1] {
        let element = source.ty(b).element_or_self(b);
        source = tt::reshape(source, Type::tensor(b, &[1], element)?).build(b)?;
    }
    let reduction = tt::reduce(&[source], 0, |_, pair| Ok(vec![pair[0]])).build(b)?;
    replace(cx, op, reduction.into())
}

/// Older releases also read the cache hints as the numbers `cache` and `evict` in the dictionary,
/// where a later one would ignore them.
pub fn gather_cache_hints(cx: &mut Context, op: Op) -> Result<()> {
    let modifier = take_attr(cx, op, "cache")?;
    let eviction = take_attr(cx, op, "evict")?;
    let modifier = modifier.unwrap_or(tt::CacheModifier::None);
    let eviction = eviction.unwrap_or(EvictionPolicy::Normal);
    if modifier == tt::CacheModifier::None && eviction == EvictionPolicy::Normal {
        return Ok(());
    }
    ensure!(
        op.attr(cx, "cachePolicy").is_none(),
        "it has `cachePolicy`, and also `cache` or `evict`"
    );
    op.set_attr(cx, "cachePolicy", CachePolicyAttr::new(modifier, eviction))
}

/// Removes the attribute, if it holds a `T`.
fn take_attr<T: for<'cx> FromAttr<'cx>>(cx: &mut Context, op: Op, name: &str) -> Result<Option<T>> {
    let value = op.attr(cx, name).and_then(|attr| attr.cast(cx));
    if value.is_some() {
        op.remove_attr(cx, name)?;
    }
    Ok(value)
}

#[cfg(feature = "triton-gpu")]
pub fn number_the_mask(cx: &mut Context, op: Op) -> Result<()> {
    use crate::dialects::rocdl::SchedGroupMaskAttr;

    match op.attr(cx, "mask").and_then(|mask| mask.cast::<SchedGroupMaskAttr>(cx)) {
        // Without the attribute around them, the flags are stored as an `i32`.
        Some(mask) => op.set_attr(cx, "mask", mask.value),
        None => Ok(()),
    }
}

#[cfg(feature = "triton-gpu")]
pub fn name_the_mask(cx: &mut Context, op: Op) -> Result<()> {
    use crate::dialects::rocdl::{SchedGroupMask, SchedGroupMaskAttr};

    let Some(mask) = op.attr(cx, "mask").filter(|mask| mask.as_integer(cx).is_some()) else {
        return Ok(());
    };
    match mask.cast::<SchedGroupMask>(cx) {
        Some(kinds) => op.set_attr(cx, "mask", SchedGroupMaskAttr::new(kinds)),
        None => crate::bail!("the mask `{}` has bits that name no instructions", mask.display(cx)),
    }
}

pub fn splits_into_bf16(cx: &Context, op: Op) -> bool {
    let precision = op.cast::<tt::DotOp>(cx).map(|dot| dot.input_precision(cx));
    matches!(precision, Some(InputPrecision::Bf16x3 | InputPrecision::Bf16x6))
}

pub fn has_eviction_policy(cx: &Context, op: Op) -> bool {
    let policy = op.attr(cx, "cachePolicy").and_then(|attr| attr.cast::<CachePolicyAttr>(cx));
    policy.is_some_and(|policy| policy.eviction_policy != EvictionPolicy::Normal)
}

#[cfg(feature = "triton-gpu")]
pub fn has_descs(cx: &Context, op: Op) -> bool {
    use crate::dialects::ttng::TCGen5CommitOp;

    op.cast::<TCGen5CommitOp>(cx).is_some_and(|commit| !commit.descs(cx).is_empty())
}

#[cfg(feature = "triton-gpu")]
pub fn multiplies_integers(cx: &Context, op: Op) -> bool {
    let factor = op.operands(cx)[0].ty(cx).cast::<crate::dialects::ttg::MemDescType>(cx);
    factor.is_some_and(|factor| factor.element.is_integer(cx))
}
