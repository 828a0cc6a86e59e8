//! What Gluon, Triton's language with explicit layouts, adds to ttg: layouts that are yet to be chosen.

mod inference;

use smalti_ir::dialect::*;

use crate::triton::constraints::TT_TENSOR;

/// The gluon dialect.
// Partial, so that what other releases have still passes where unregistered dialects are allowed.
pub static DIALECT: Dialect = Dialect::new("gluon")
    .with_ops(&[OPS])
    .with_attributes(&[ATTRIBUTES])
    .with_interfaces(&[&inference::LAYOUT_RULES])
    .with_type_verifier(crate::ttg::launch::verify_tensor_or_memdesc)
    .partial();

attributes! {
    /// A layout that follows from a [`SetAutoLayoutOp`] that the tensor flows into.
    struct AutoEncodingAttr = "gluon.auto_encoding" {}

    /// A layout that the compiler chooses, so that neighbouring threads access neighbouring addresses.
    struct CoalescedEncodingAttr = "gluon.coalesced_encoding" {}
}

ops! {
    /// Settles the layout of `src`, and of all the tensors with an automatic layout that it is tied to.
    op SetAutoLayoutOp = "gluon.set_auto_layout" {
        operands { src: TT_TENSOR }
        results { result: TT_TENSOR }
        traits { SameOperandsAndResultShape, SameOperandsAndResultElementType }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_set_auto_layout
    }
}

fn verify_set_auto_layout(cx: &Context, op: SetAutoLayoutOp) -> Result<()> {
    let (from, to) = (op.src(cx).ty(cx), op.result(cx).ty(cx));
    let is_automatic = |layout| AutoEncodingAttr::accepts(cx, layout);
    ensure!(
        from.encoding(cx).is_some_and(is_automatic),
        "the source must have the layout `#gluon.auto_encoding`, but is `{}`",
        from.display(cx)
    );
    ensure!(
        to.encoding(cx).is_some_and(|layout| !is_automatic(layout)),
        "the result must have a layout that is not automatic, but is `{}`",
        to.display(cx)
    );
    Ok(())
}
