//! What the TMA can copy, and between which layouts.

use smalti_ir::dialect::*;

use super::copy::*;
use crate::triton::{DescriptorReduceKind, TensorDescType};
use crate::ttg::{Dim, MemDescType, NvmmaSharedAttr};
use crate::ttng::TensorDescIm2ColType;
use crate::ttng::barrier_rules::Barrier;
use crate::ttng::cache_policy::check_tma_policy;
use crate::ttng::rules::*;

pub fn verify_load(cx: &Context, op: AsyncTMACopyGlobalToLocalOp) -> Result<()> {
    ensure!(!op.is_volatile(cx), "the TMA has no volatile loads");
    check_tma_policy(cx, op.cache_policy(cx))?;
    let (block, dst) = (block_of(cx, op.desc(cx))?, memdesc_of(cx, op.result(cx))?);
    let (coordinates, offsets) = (op.coord(cx).len(), op.offsets(cx).len());
    if op.desc(cx).ty(cx).is::<TensorDescIm2ColType>(cx) {
        ensure!(
            (3..=5).contains(&coordinates),
            "an im2col copy takes 3 to 5 coordinates, not {coordinates}"
        );
        // Two of the coordinates pick the image and the channel.
        let wanted = counted(coordinates - 2, "offset");
        ensure!(
            offsets + 2 == coordinates,
            "{coordinates} coordinates go with {wanted}, not {offsets}"
        );
    } else {
        check_coordinates(&block, coordinates)?;
        ensure!(offsets == 0, "only an im2col descriptor takes `offsets`");
    }
    check_holds_one_block(cx, &block, &dst)?;
    check_destination(cx, &block, &dst, op.barrier(cx), op.multicast(cx))
}

pub fn verify_load_in_module(cx: &Context, op: AsyncTMACopyGlobalToLocalOp) -> Result<()> {
    for name in ["cache", "evict"] {
        ensure!(
            op.discardable_attrs(cx).get(cx, name).is_none(),
            "`cachePolicy` has taken the place of `{name}`"
        );
    }
    check_barrier_suits_module(cx, *op, op.barrier(cx))
}

pub fn verify_store(cx: &Context, op: AsyncTMACopyLocalToGlobalOp) -> Result<()> {
    check_tma_policy(cx, op.cache_policy(cx))?;
    check_block_store(cx, &block_of(cx, op.desc(cx))?, op.coord(cx), op.src(cx))
}

pub fn verify_reduce(cx: &Context, op: AsyncTMAReduceOp) -> Result<()> {
    use DescriptorReduceKind::{Add, And, Dec, Inc, Max, Min, Or, Xor};
    let block = block_of(cx, op.desc(cx))?;
    check_block_store(cx, &block, op.coord(cx), op.src(cx))?;
    let (kind, element) = (op.kind(cx), block.element);
    let format = element.integer_format(cx);
    let is_word = matches!(format, Some((32 | 64, _)));
    let is_half = element == Type::F16 || element == Type::BF16;
    let has_instruction = match kind {
        Add => {
            is_half || element == Type::F32 || is_word && format != Some((64, Signedness::Signed))
        }
        Min | Max => is_half || is_word,
        And | Or | Xor => is_word,
        Inc | Dec => false,
    };
    ensure!(has_instruction, "the TMA has no `{kind}` for `{}`", element.display(cx));
    Ok(())
}

/// The block of a descriptor of either kind.
pub fn block_of(cx: &Context, descriptor: Value) -> Result<TensorDescType> {
    let ty = descriptor.ty(cx);
    match ty.cast(cx).or_else(|| Some(ty.cast::<TensorDescIm2ColType>(cx)?.block())) {
        Some(block) => Ok(block),
        None => bail!("`{}` is not a descriptor", ty.display(cx)),
    }
}

fn check_block_store(
    cx: &Context,
    block: &TensorDescType,
    coordinates: &[Value],
    src: Value,
) -> Result<()> {
    let src = memdesc_of(cx, src)?;
    check_coordinates(block, coordinates.len())?;
    check_holds_one_block(cx, block, &src)?;
    check_source(cx, block, &src)
}

fn check_coordinates(block: &TensorDescType, count: usize) -> Result<()> {
    let rank = block.shape.len();
    ensure!(
        count == rank,
        "a block of rank {rank} takes {}, not {count}",
        counted(rank, "coordinate")
    );
    ensure!((1..=5).contains(&rank), "the TMA copies blocks of rank 1 to 5, not {rank}");
    Ok(())
}

/// A memdesc holds signless integers, whatever the descriptor says of its own.
pub fn check_element(cx: &Context, block: &TensorDescType, buffer: &MemDescType) -> Result<()> {
    let fits = match block.element.integer_format(cx) {
        Some((width, _)) => {
            buffer.element.integer_format(cx) == Some((width, Signedness::Signless))
        }
        None => buffer.element == block.element,
    };
    ensure!(
        fits,
        "the descriptor is of `{}`, but the memdesc holds `{}`",
        block.element.display(cx),
        buffer.element.display(cx)
    );
    Ok(())
}

fn check_holds_one_block(cx: &Context, block: &TensorDescType, buffer: &MemDescType) -> Result<()> {
    check_element(cx, block, buffer)?;
    let count = |shape: &[i64]| shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size));
    ensure!(
        count(&block.shape) == count(&buffer.shape),
        "the memdesc must have as many elements as a block of shape {:?}, but has the shape {:?}",
        block.shape,
        buffer.shape
    );
    Ok(())
}

/// The layout of `buffer`, if it is what the descriptor tells the hardware. Their ranks may differ.
pub fn shared_layout(
    cx: &Context,
    block: &TensorDescType,
    buffer: &MemDescType,
) -> Result<NvmmaSharedAttr> {
    let Some(layout) = buffer.encoding.cast::<NvmmaSharedAttr>(cx) else {
        bail!("the TMA needs a `#ttg.nvmma_shared` layout, not `{}`", buffer.encoding.display(cx));
    };
    ensure!(
        layout.cga.rank() == buffer.shape.len(),
        "the TMA takes one buffer, but the memdesc has an axis of buffers"
    );
    let Some(described) = block.shared_layout.and_then(|attr| attr.cast::<NvmmaSharedAttr>(cx))
    else {
        bail!(
            "the descriptor's type must hold the memdesc's layout, `{}`",
            buffer.encoding.display(cx)
        );
    };
    for (field, is_same) in [
        ("swizzlingByteWidth", described.swizzling_byte_width == layout.swizzling_byte_width),
        ("transposed", described.transposed == layout.transposed),
        ("elementBitWidth", described.element_bit_width == layout.element_bit_width),
        ("fp4Padded", described.fp4_padded == layout.fp4_padded),
    ] {
        ensure!(is_same, "the layouts of the descriptor and the memdesc differ in `{field}`");
    }
    ensure!(
        !layout.transposed,
        "the TMA cannot transpose, so the layout must have `transposed = false`"
    );
    Ok(layout)
}

/// The bits of a CTA's number that step over the whole view. The view may start at such a step, and then
/// what one CTA copies lies in the memory of another.
fn remote_bits(cx: &Context, buffer: &MemDescType) -> Result<u64> {
    let mut bits = 0;
    for (bit, step) in buffer.to_linear(cx)?.bases(Dim::Block).iter().enumerate() {
        if step.iter().zip(&buffer.shape).any(|(&step, &size)| step >= size as u64) {
            bits |= 1 << bit;
        }
    }
    Ok(bits)
}

pub fn check_source(cx: &Context, block: &TensorDescType, src: &MemDescType) -> Result<()> {
    ensure!(
        !shared_layout(cx, block, src)?.fp4_padded,
        "the TMA cannot copy out of an `fp4Padded` layout"
    );
    ensure!(
        remote_bits(cx, src)? == 0,
        "a CTA copies only out of its own memory, but this view may lie in another's"
    );
    Ok(())
}

pub fn check_destination(
    cx: &Context,
    block: &TensorDescType,
    dst: &MemDescType,
    barrier: Value,
    multicast: bool,
) -> Result<()> {
    let barrier = Barrier::of(cx, barrier)?;
    check_mutable(dst)?;
    shared_layout(cx, block, dst)?;
    // The lowest bit of a CTA's number tells the two of a pair apart.
    let remote = remote_bits(cx, dst)?;
    ensure!(
        remote == 0 || (remote | barrier.shared_bits()) == 1,
        "the barrier must be in the CTA that is written to or in its partner, but this view may lie in another"
    );
    ensure!(
        !multicast || dst.to_linear(cx)?.free_variables(Dim::Block) != 0,
        "`multicast` needs a layout in which several CTAs hold the same elements"
    );
    Ok(())
}

/// A module that says whether its CTAs work in pairs lets no more than a pair share the barrier of a copy.
pub fn check_barrier_suits_module(cx: &Context, op: Op, barrier: Value) -> Result<()> {
    let Some(in_pairs) =
        module_attr(cx, op, "ttng.two-ctas").and_then(|attr| attr.cast::<bool>(cx))
    else {
        return Ok(());
    };
    let barrier = Barrier::of(cx, barrier)?;
    if !in_pairs {
        return barrier.check_is_per_cta();
    }
    ensure!(
        barrier.shared_bits() <= 1,
        "only the two CTAs of a pair can share the barrier of a copy"
    );
    Ok(())
}
