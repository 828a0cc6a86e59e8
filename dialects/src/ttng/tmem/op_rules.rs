//! The verifiers of the ops that fill and read tensor memory.

use smalti_ir::Number;
use smalti_ir::dialect::*;

use super::access::Access;
use super::layout::*;
use super::ops::*;
use crate::ttg::{
    Dim, LinearLayout, MemDescType, NvmmaSharedAttr, PaddedSharedAttr, SharedLinearAttr,
    SharedMemoryAttr,
};
use crate::ttng::rules::*;

pub fn check_is_in_tensor_memory(cx: &Context, name: &str, memdesc: &MemDescType) -> Result<()> {
    ensure!(
        TensorMemorySpaceAttr::accepts(cx, memdesc.memory_space),
        "`{name}` must be in tensor memory, not in `{}`",
        memdesc.memory_space.display(cx)
    );
    Ok(())
}

/// For an op that moves all of `tensor` to or from `memdesc`. There is no access until the tensor has a layout.
fn access(cx: &Context, tensor: Type, memdesc: &MemDescType) -> Result<Option<Access>> {
    check_same_contents(cx, memdesc, tensor)?;
    ensure!(
        memdesc.shape.len() == 2,
        "the tensor must be a matrix, but is `{}`",
        tensor.display(cx)
    );
    if tensor.encoding(cx).is_none() {
        return Ok(None);
    }
    Access::of(cx, tensor, memdesc).map(Some)
}

pub fn verify_alloc(cx: &Context, op: TMEMAllocOp) -> Result<()> {
    let memdesc = memdesc_of(cx, op.result(cx))?;
    check_is_in_tensor_memory(cx, "result", &memdesc)?;
    check_allocation(cx, &memdesc, op.src(cx))?;
    if let Some(src) = op.src(cx) {
        access(cx, src.ty(cx), &memdesc)?;
    }
    Ok(())
}

pub fn verify_store(cx: &Context, op: TMEMStoreOp) -> Result<()> {
    let dst = memdesc_of(cx, op.dst(cx))?;
    check_is_in_tensor_memory(cx, "dst", &dst)?;
    check_mutable(&dst)?;
    access(cx, op.src(cx).ty(cx), &dst).map(drop)
}

pub fn verify_load(cx: &Context, op: TMEMLoadOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, op.result(cx).ty(cx));
    check_is_in_tensor_memory(cx, "src", &src)?;
    ensure!(
        TensorMemoryEncodingAttr::accepts(cx, src.encoding),
        "only a product can read scales from tensor memory"
    );
    let access = access(cx, result, &src)?;

    let reduces = op.red_op(cx).is_some();
    ensure!(
        reduces == op.red(cx).is_some(),
        "`redOp` and the result `red` come together or not at all"
    );
    for (name, field) in [("abs", TMEMLoadOp::ABS), ("NaN", TMEMLoadOp::NAN)] {
        if op.property_as(cx, field) == Some(true) {
            ensure!(reduces, "`{name}` changes a reduction, but there is no `redOp`");
            ensure!(
                src.element == Type::F32,
                "`{name}` is only for `f32`, not for `{}`",
                src.element.display(cx)
            );
        }
    }
    if !reduces {
        return Ok(());
    }
    let Some(access) = access else { bail!("a load that reduces needs a layout for its result") };
    ensure!(!access.is_unpacked, "a load cannot reduce elements that have gaps between them");
    let held = LinearLayout::of_type(cx, result)?.counts(Dim::Register);
    ensure!(
        held == [1, src.shape[1] as u64],
        "to reduce while it loads, a thread must hold one whole row, but it holds {} by {} elements",
        held[0],
        held[1]
    );
    Ok(())
}

/// An instruction takes at most half of a thread's registers, and needs one.
pub fn verify_register_limit(cx: &Context, op: Op) -> Result<()> {
    let Some(Number::Integer(limit @ ..2)) =
        module_attr(cx, op, "ttg.maxnreg").and_then(|attr| attr.cast(cx))
    else {
        return Ok(());
    };
    let mut values = op.operands(cx).iter().copied().chain(op.results(cx));
    ensure!(
        !values.any(|value| value.ty(cx).encoding(cx).is_some()),
        "a thread needs 2 registers or more to reach tensor memory, but `ttg.maxnreg` is {limit}"
    );
    Ok(())
}

pub fn verify_copy(cx: &Context, op: TMEMCopyOp) -> Result<()> {
    let (src, dst) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.dst(cx))?);
    ensure!(SharedMemoryAttr::accepts(cx, src.memory_space), "`src` must be in shared memory");
    check_is_in_tensor_memory(cx, "dst", &dst)?;
    check_mutable(&dst)?;
    ensure!(
        src.shape == dst.shape,
        "`src` has the shape {:?}, but `dst` has {:?}",
        src.shape,
        dst.shape
    );
    ensure!(
        PaddedSharedAttr::within(cx, src.encoding).is_none(),
        "it cannot copy out of a padded layout"
    );
    if let Some(SharedLinearAttr { alignment, .. }) = src.encoding.cast(cx) {
        ensure!(alignment >= 16, "`src` must be aligned to 16 bytes, but is only to {alignment}");
    }
    let memory = view_layout(cx, &dst)?;
    ensure!(
        memory.invert_and_compose(&src.to_linear(cx)?)?.is_trivial_over(Dim::Block),
        "a CTA copies within its own memories, so the CTAs must share `src` and `dst` in the same way"
    );

    let matrix = dst.encoding.cast::<TensorMemoryEncodingAttr>(cx);
    if let Some(layout) = src.encoding.cast::<NvmmaSharedAttr>(cx) {
        ensure!(
            !layout.transposed && !layout.fp4_padded,
            "the layout of `src` can be neither `transposed` nor `fp4Padded`"
        );
        let is_swizzled = layout.swizzling_byte_width != 0;
        ensure!(
            matrix.is_some() || !is_swizzled,
            "scales are copied only from a layout that is not swizzled"
        );
        ensure!(
            matrix.is_none() || is_swizzled,
            "a matrix is copied only from a layout that is swizzled"
        );
    }
    let Some(matrix) = matrix else { return Ok(()) };
    ensure!(
        matrix.block_m == 128,
        "a copy fills all the rows of tensor memory, so `dst` needs `blockM = 128`"
    );
    ensure!(
        src.element_width(cx) == Some(32),
        "a matrix is copied only if its elements have 32 bits"
    );
    let run = memory.flat_bases(Dim::Col).iter().take_while(|&&step| step != 0).count();
    ensure!(
        run >= 2,
        "a copy writes 4 columns at once, but those of `dst` come in runs of {}",
        1 << run
    );
    Ok(())
}
