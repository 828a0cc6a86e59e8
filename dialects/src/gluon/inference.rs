//! What becomes of a layout that is yet to be chosen when an op of tt rearranges its tensor: it stays
//! as it is.

use smalti_ir::dialect::*;

use super::{AutoEncodingAttr, CoalescedEncodingAttr};
use crate::triton::layout_rules::{HasLayouts, LayoutRules};
use crate::triton::{DotOp, DotScaledOp};

pub const LAYOUT_RULES: HasLayouts = HasLayouts(&Rules);

struct Rules;

impl LayoutRules for Rules {
    fn reduced(&self, _: &mut dyn TypeInterner, layout: Attr, _: usize) -> Result<Attr> {
        Ok(layout)
    }

    fn expanded(&self, _: &Context, layout: Attr, _: usize) -> Result<Attr> {
        Ok(layout)
    }

    fn transposed(&self, cx: &mut dyn TypeInterner, src: Type, _: &[usize]) -> Result<Attr> {
        open_layout(cx, src)
    }

    fn joined(&self, cx: &mut dyn TypeInterner, half: Type) -> Result<Attr> {
        open_layout(cx, half)
    }

    fn halved(&self, cx: &mut dyn TypeInterner, pairs: Type) -> Result<Attr> {
        open_layout(cx, pairs)
    }

    fn check_trans(&self, cx: &Context, src: Type, _: &[usize], result: Type) -> Result<()> {
        check_kept(cx, src, result)
    }

    fn check_reshape(&self, cx: &Context, src: Type, result: Type, _: bool) -> Result<()> {
        check_kept(cx, src, result)
    }

    fn check_broadcast(&self, cx: &Context, src: Type, result: Type) -> Result<()> {
        check_kept(cx, src, result)
    }

    fn check_pairs(&self, cx: &Context, half: Type, pairs: Type) -> Result<()> {
        check_kept(cx, half, pairs)
    }

    fn check_cat(&self, _: &Context, _: Type, _: Type) -> Result<()> {
        Ok(())
    }

    fn check_dot(&self, cx: &Context, op: DotOp) -> Result<()> {
        for factor in [op.a(cx), op.b(cx)] {
            open_layout(cx, factor.ty(cx))?;
        }
        Ok(())
    }

    fn check_dot_scaled(&self, _: &Context, _: DotScaledOp) -> Result<()> {
        Ok(())
    }
}

fn open_layout(cx: &Context, tensor: Type) -> Result<Attr> {
    let is_open = |&layout: &Attr| {
        AutoEncodingAttr::accepts(cx, layout) || CoalescedEncodingAttr::accepts(cx, layout)
    };
    match tensor.encoding(cx).filter(is_open) {
        Some(layout) => Ok(layout),
        None => {
            bail!("the layout of `{}` must be one that is yet to be chosen", tensor.display(cx))
        }
    }
}

fn check_kept(cx: &Context, from: Type, to: Type) -> Result<()> {
    ensure!(
        from.encoding(cx) == to.encoding(cx),
        "a layout that is yet to be chosen stays so, but `{}` and `{}` differ in theirs",
        from.display(cx),
        to.display(cx)
    );
    Ok(())
}
