//! The cf dialect: branches between the blocks of a region.
//!
//! ```
//! # use smalti::prelude::*;
//! use smalti::FunctionType;
//! use smalti::dialects::{cf, func};
//!
//! # let cx = &mut smalti::context();
//! # let module = ModuleOp::new(cx, Location::UNKNOWN);
//! # let b = &mut Builder::at_end(cx, module.body(cx));
//! let signature = FunctionType::new(&[Type::I1, Type::F32, Type::F32], &[Type::F32]);
//! let function = func::func("pick", &signature).body(|b, arguments| {
//!     let exit = b.append_block(&[Type::F32])?;
//!     cf::cond_br(arguments[0], &[arguments[1]], &[arguments[2]], exit, exit).build(b)?;
//!     b.set_insertion_point(InsertionPoint::End(exit));
//!     Ok(exit.arguments(b).to_vec())
//! });
//! function.build(b)?;
//! module.verify(b)?;
//! # Ok::<(), Diagnostic>(())
//! ```

mod cases;
mod edge;
pub(crate) mod segments;
mod simplify;
mod simplify_switch;
mod switch;

pub use cases::*;
use edge::{forward_uniform_arguments, skip_forwarding_blocks};
use simplify::*;
use smalti_ir::dialect::*;
use smalti_ir::interfaces::KnownConstants;
pub use switch::*;

use crate::scf::successors::known_truth;

/// The cf dialect.
pub static DIALECT: Dialect = Dialect::new("cf").with_ops(&[OPS, switch::OPS]);

ops! {
    /// Stops the program with the message `msg` unless `arg` is true.
    op AssertOp = "cf.assert" {
        operands { arg: I1 }
        attributes { msg: &str }
        effects { write }
        format "$arg `,` $msg attr-dict"
        canonicalize { drop_true_assertion }
    }

    /// Goes to `dest`, whose arguments are the operands.
    op BranchOp = "cf.br" {
        operands { dest_operands*: ANY }
        successors { dest }
        traits { Pure, Terminator }
        interfaces { Branch::new(&[BranchOp::DEST_OPERANDS]) }
        format "$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict"
        canonicalize { merge_blocks, skip_forwarding_blocks, forward_uniform_arguments }
    }

    /// Goes to `true_dest` if the condition holds, and otherwise to `false_dest`.
    op CondBranchOp = "cf.cond_br" {
        operands { condition: I1, true_operands*: ANY, false_operands*: ANY }
        attributes {
            /// How likely each way is, relative to the other.
            branch_weights?: &[i32],
        }
        successors { true_dest, false_dest }
        traits { Pure, Terminator }
        interfaces {
            Branch::new(&[CondBranchOp::TRUE_OPERANDS, CondBranchOp::FALSE_OPERANDS])
                .with_known_successor(known_successor)
        }
        format "$condition (`weights` `(` $branch_weights^ `)`)? `,` \
                $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,` \
                $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict"
        verify verify_weights
        canonicalize { take_known_edge, skip_forwarding_blocks, merge_edges }
        canonicalize { propagate_condition, forward_uniform_arguments }
    }
}

fn known_successor(cx: &Context, op: Op, known: KnownConstants<'_>) -> Option<usize> {
    let condition = op.cast::<CondBranchOp>(cx)?.condition(cx);
    Some(if known_truth(cx, condition, known)? { 0 } else { 1 })
}

fn verify_weights(cx: &Context, op: CondBranchOp) -> Result<()> {
    match op.branch_weights(cx).unwrap_or_default() {
        [0, 0] => bail!("the weights cannot both be zero"),
        [] | [_, _] => Ok(()),
        weights => bail!("it needs a weight for each successor, 2, but has {}", weights.len()),
    }
}
