//! The ops that hand values from a region back to the op that holds it.

use smalti_ir::dialect::*;

use super::{ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp};

ops! {
    /// Ends a region. Its values become the parent's results or, in a loop that goes on, the
    /// arguments of the next iteration.
    op YieldOp = "scf.yield" {
        operands { values*: ANY }
        traits { Pure, ReturnLike }
        parents { ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp }
        format "attr-dict ($values^ `:` type($values))?"
    }

    /// Ends the first region of an `scf.while`. If `condition` holds, `args` go to the second
    /// region. Otherwise they are the loop's results.
    op ConditionOp = "scf.condition" {
        operands { condition: I1, args*: ANY }
        traits { Pure, Terminator }
        parents { WhileOp }
        format "`(` $condition `)` attr-dict ($args^ `:` type($args))?"
    }
}
