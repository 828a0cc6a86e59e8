//! A program's place in the grid, and what it tells the outside.

use smalti_ir::dialect::*;

use super::ProgramIDDim;
use super::constraints::*;
use super::rules::*;

ops! {
    shape GridQuery {
        results { result: I32 }
        attributes { axis: ProgramIDDim }
        traits { Pure }
        format "$axis attr-dict `:` type($result)"
    }

    /// The index of the running program along an axis of the grid.
    op GetProgramIdOp = "tt.get_program_id": GridQuery {}

    /// The size of the grid along an axis.
    op GetNumProgramsOp = "tt.get_num_programs": GridQuery {}

    /// Waits until the grids that this one depends on have ended and their writes can be seen.
    op GridDependencyWaitOp = "tt.grid_dependency_wait" {
        effects { read, write }
        format "attr-dict"
    }

    /// Lets the grids that depend on this one start before it ends.
    op GridDependencyLaunchDependentsOp = "tt.grid_dependency_launch_dependents" {
        effects { write }
        format "attr-dict"
    }

    /// Prints `prefix` and the elements of `args` from the device.
    op PrintOp = "tt.print" {
        operands { args*: TT_VALUE }
        attributes {
            prefix: &str,
            /// Whether numbers are printed in base 16.
            hex: bool,
            /// For each operand, 1 if its integers are signed and otherwise 0.
            isSigned: &[i32],
        }
        effects { write }
        format "$prefix attr-dict (`:` $args^ `:` type($args))?"
        verify_signature verify_sizes
        builder_defaults { hex = false }
    }

    /// Stops the kernel with `message` if any element of `condition` is false.
    op AssertOp = "tt.assert" {
        operands { condition: I1 | tensor_of(I1) }
        attributes { message: &str }
        effects { write }
        format "$condition `,` $message attr-dict `:` type($condition)"
        verify_signature verify_sizes
    }
}
