//! What tt asks of the dialect of a tensor's encoding. Only that dialect knows what becomes of an
//! encoding when an op rearranges the tensor.
//!
//! Every function is given tensors whose shapes and elements the op has checked. Their encodings may
//! still be of the wrong kind or rank, or missing from all but the one whose dialect is asked.

use std::panic::RefUnwindSafe;

use smalti_ir::dialect::*;

use super::{DotOp, DotScaledOp};

/// The interface of a dialect whose attributes are layouts of tensors.
#[cfg_attr(not(feature = "triton-gpu"), allow(dead_code))]
pub struct HasLayouts(pub &'static dyn LayoutRules);

/// The functions that make a layout give the one that a builder picks. Those that check one accept
/// any that places the elements alike.
pub trait LayoutRules: Sync + RefUnwindSafe {
    fn reduced(&self, cx: &mut dyn TypeInterner, layout: Attr, axis: usize) -> Result<Attr>;
    fn expanded(&self, cx: &Context, layout: Attr, axis: usize) -> Result<Attr>;
    fn transposed(&self, cx: &mut dyn TypeInterner, src: Type, order: &[usize]) -> Result<Attr>;
    fn joined(&self, cx: &mut dyn TypeInterner, half: Type) -> Result<Attr>;
    fn halved(&self, cx: &mut dyn TypeInterner, pairs: Type) -> Result<Attr>;

    fn check_trans(&self, cx: &Context, src: Type, order: &[usize], result: Type) -> Result<()>;
    fn check_reshape(&self, cx: &Context, src: Type, result: Type, reorders: bool) -> Result<()>;
    fn check_broadcast(&self, cx: &Context, src: Type, result: Type) -> Result<()>;
    /// For a join, and for the split that undoes it.
    fn check_pairs(&self, cx: &Context, half: Type, pairs: Type) -> Result<()>;
    fn check_cat(&self, cx: &Context, half: Type, result: Type) -> Result<()>;
    fn check_dot(&self, cx: &Context, op: DotOp) -> Result<()>;
    fn check_dot_scaled(&self, cx: &Context, op: DotScaledOp) -> Result<()>;
}

/// The encoding of `ty` and the rules of its dialect, or `None` if `ty` has no encoding.
pub fn layout_of(cx: &Context, ty: Type) -> Result<Option<(Attr, &'static dyn LayoutRules)>> {
    let Some(encoding) = ty.encoding(cx) else { return Ok(None) };
    if let AttrKind::Dialect(attr) = encoding.kind(cx)
        && let Some((dialect, _)) = attr.spec().name().split_once('.')
        && let Some(HasLayouts(rules)) = cx.dialect_interface(dialect)
    {
        return Ok(Some((encoding, *rules)));
    }
    bail!(
        "this op supports only tensors without an encoding or with a layout of Triton's, but `{}` has another",
        ty.display(cx)
    )
}

/// The rules for an op that takes `src` and gives `result`, of which both have a layout or neither.
pub fn common_rules(
    cx: &Context,
    src: Type,
    result: Type,
) -> Result<Option<&'static dyn LayoutRules>> {
    match (layout_of(cx, src)?, layout_of(cx, result)?) {
        (None, None) => Ok(None),
        (Some((_, rules)), Some(_)) => Ok(Some(rules)),
        _ => bail!(
            "`{}` and `{}` must both have a layout, or neither",
            src.display(cx),
            result.display(cx)
        ),
    }
}
