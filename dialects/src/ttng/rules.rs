//! What the verifiers and patterns of many ops share.

use smalti_ir::Number;
use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;

pub use crate::triton::constraints::TT_TENSOR;
pub use crate::ttg::ops::memory_rules::*;
use crate::ttg::{CgaLayout, Layout, MemDescType};

/// An attribute of the nearest module around `op`.
pub fn module_attr(cx: &Context, op: Op, name: &str) -> Option<Attr> {
    op.ancestors(cx).find(|ancestor| ancestor.is::<ModuleOp>(cx))?.attr(cx, name)
}

/// The compute capability that the module is for, such as 100, unless it names no target. Other GPUs than
/// NVIDIA's are an error.
pub fn compute_capability(cx: &Context, op: Op) -> Result<Option<u32>> {
    let Some(target) = module_attr(cx, op, "ttg.target").and_then(|attr| attr.cast::<&str>(cx))
    else {
        return Ok(None);
    };
    match target.strip_prefix("cuda:").and_then(|number| number.parse().ok()) {
        Some(capability) => Ok(Some(capability)),
        None => bail!("it needs a target such as `cuda:100`, but the module is for `{target}`"),
    }
}

/// The rule of each op that works on tensor memory.
pub fn verify_has_tensor_memory(cx: &Context, op: Op) -> Result<()> {
    if let Some(capability) = compute_capability(cx, op)? {
        ensure!(
            (100..120).contains(&capability),
            "it needs tensor memory, which `cuda:{capability}` lacks; `cuda:100` to `cuda:119` have it"
        );
    }
    Ok(())
}

pub fn cga_of(cx: &Context, memdesc: &MemDescType) -> Result<CgaLayout> {
    Ok(Layout::required(cx, memdesc.encoding)?.cga(cx))
}

/// The sizes of the last two axes.
pub fn matrix_shape(shape: &[i64]) -> Result<[i64; 2]> {
    match shape.last_chunk() {
        Some(&sizes) => Ok(sizes),
        None => bail!("a matrix has two axes, but the shape is {shape:?}"),
    }
}

pub fn is_known_false(cx: &Context, flag: Value) -> bool {
    flag.constant(cx).and_then(|attr| attr.cast::<Number>(cx)) == Some(Number::Integer(0))
}

/// Erases an op whose operand `pred` is known to be false, unless something may wait for its token.
pub fn erase_if_disabled(r: &mut Rewriter, op: Op) -> Result<()> {
    let fields = op.spec(r).into_iter().flat_map(|spec| spec.operand_fields());
    let mut predicates = fields
        .filter(|field| field.name() == "pred")
        .flat_map(|field| op.operand_group(r, field.field()));
    let is_disabled = predicates.any(|&predicate| is_known_false(r, predicate));
    drop(predicates);
    if is_disabled && op.results(r).is_empty() {
        r.erase(op)?;
    }
    Ok(())
}
