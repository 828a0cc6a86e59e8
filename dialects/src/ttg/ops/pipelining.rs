//! What the pipeliner leaves in a loop whose iterations it has cut into overlapping stages.

use smalti_ir::dialect::*;

const COUNTER: TypeConstraint = TypeConstraint::any_of(&[SIGNLESS_INTEGER, INDEX]);

ops! {
    /// Whether a stage still has work when the loop's counter is `iv`. Earlier stages work further ahead,
    /// and so run out of iterations sooner.
    op PredicateStageOp = "ttg.predicate_stage" {
        operands {
            iv: COUNTER,
            /// The loop's upper bound.
            ub: COUNTER = iv,
            step: COUNTER = iv,
        }
        results { result: I1 }
        attributes {
            /// The number of the last stage.
            maxStage: i32,
            stage: i32,
        }
        traits { Pure }
        format "$iv `,` $ub `,` $step `maxStage` $maxStage `stage` $stage attr-dict \
                `:` type($iv) `->` type($result)"
    }

    /// Holds ops that must have no effect unless `pred` is true, until a pass gives each its own mask.
    op MaskOp = "ttg.mask" {
        operands { pred: I1 }
        results { outputs*: ANY }
        regions { region: one_block -> MaskReturnOp }
        traits { SingleBlock }
        builder_results yielded_types
    }

    /// Ends the region of a [`MaskOp`], whose results are the operands.
    op MaskReturnOp = "ttg.mask.return" {
        operands { values*: ANY }
        traits { Pure, ReturnLike }
        parents { MaskOp }
        format "$values attr-dict `:` type($values)"
        generic_if has_no_operands
    }
}

/// The custom form cannot be read without a type.
fn has_no_operands(cx: &Context, op: Op) -> bool {
    op.operands(cx).is_empty()
}
