//! The attributes with which a kernel's function describes its grid and its windows.

use smalti_ir::dialect::*;

enums! {
    /// How the steps along one dimension of the grid depend on each other.
    enum DimensionSemantics: "tpu.dimension_semantics" {
        /// The steps are independent, and may run in any order.
        Parallel = 0 => "parallel",
        /// The steps must run in order.
        Arbitrary = 1 => "arbitrary",
        /// The steps are dealt out to the cores.
        CoreParallel = 2 => "core_parallel",
        /// The steps are dealt out to a SparseCore's vector subcores.
        SubcoreParallel = 3 => "subcore_parallel",
    }

    /// How the copies of an operand's windows overlap with the computation.
    enum PipelineMode: "tpu.pipeline_mode" {
        /// There is one buffer, and each step waits for its copy.
        Synchronous = 1 => "synchronous",
        /// The next window is copied while this one is in use.
        DoubleBuffered = 2 => "double_buffered",
    }

    /// When the grid may come back to a window of an output.
    enum RevisitMode: "tpu.revisit_mode" {
        /// Only in consecutive steps.
        Immediate = 0 => "immediate",
        /// In any step.
        Any = 1 => "any",
    }
}

attributes! {
    /// Says that a window's position counts elements rather than blocks, in an array that is
    /// thought of as padded.
    struct ElementWindowAttr = "tpu.element_window" {
        fields {
            /// The elements added before the start of each dimension.
            pad_low: Vec<i64>,
            /// The elements added after the end of each dimension.
            pad_high: Vec<i64>,
        }
        format "`<` $pad_low `,` $pad_high `>`"
        verify verify_element_window
    }
}

fn verify_element_window(_: &Context, window: &ElementWindowAttr) -> Result<()> {
    ensure!(
        !window.pad_low.is_empty() && !window.pad_high.is_empty(),
        "a window's low and high padding each need at least one number"
    );
    Ok(())
}
