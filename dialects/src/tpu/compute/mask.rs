//! Making masks, and changing how they are packed.

use smalti_ir::dialect::*;

use super::vectors::{MASK, shape_of};

ops! {
    /// A mask that is set inside a box.
    op CreateMaskOp = "tpu.create_mask" {
        operands {
            /// For each dimension, the first index inside the box.
            low*: INDEX,
            /// For each dimension, the first index past the box.
            high*: INDEX,
        }
        results { output: ANY }
        traits { Pure, SameVariadicOperandSize }
        format "`[` $low `]` `[` $high `]` attr-dict `:` type($output)"
    }

    /// A packed mask register that is set in the rows `from..to` of every lane, where each
    /// subelement of a sublane counts as a row. If `to` is the smaller, it is clear in `to..from`
    /// and set elsewhere.
    op CreateSubelementMaskOp = "tpu.create_subelement_mask" {
        results { output: ANY }
        attributes { from: i32, to: i32 }
        traits { Pure }
        format "$from `,` $to attr-dict `:` type($output)"
    }

    /// A mask register with another number of subelements in a word. Subelements that merge into
    /// one must be equal.
    op MaskCastOp = "tpu.mask_cast" {
        operands { input: MASK }
        results { result: MASK }
        traits { Pure }
        format "$input attr-dict `:` type($input) `->` type($result)"
        verify verify_mask_cast
    }
}

fn verify_mask_cast(cx: &Context, op: MaskCastOp) -> Result<()> {
    let (input, result) = (op.input(cx), op.result(cx));
    let (from, to) = (shape_of(cx, input), shape_of(cx, result));
    let leading = ..from.len().max(to.len()) - 1;
    ensure!(
        from.get(leading) == to.get(leading),
        "only a last dimension can be added, dropped or changed, but `{}` becomes `{}`",
        input.ty(cx).display(cx),
        result.ty(cx).display(cx)
    );
    Ok(())
}
