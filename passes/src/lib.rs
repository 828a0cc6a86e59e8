//! Transforming IR: a driver for patterns, a pass manager, and passes that know no dialect.
//!
//! A pass is a function `fn(&mut Context, Op) -> Result<()>` that changes what the op holds. Call one
//! directly, or name it as a [`Pass`] and run it in a [`PassManager`], which verifies after each.
//!
//! [`Patterns`] rewrite ops and keep their types. A [`Lowering`] replaces dialects, types and all.
//! [`analysis`] has slices and a dataflow solver.

pub mod analysis;
mod canonicalizer;
mod cse;
mod greedy;
mod inline;
mod licm;
mod lowering;
mod manager;
mod options;
mod patterns;
mod pipeline;
mod sccp;
mod strip_debuginfo;
mod symbol_dce;

pub use cse::cse;
pub use greedy::{ApplyOptions, ApplyOutcome};
pub use inline::inline;
pub use licm::loop_invariant_code_motion;
pub use lowering::{Lowering, LoweringRewriter};
pub use manager::{Pass, PassEvent, PassManager, PassRun};
pub use options::PassBuilder;
pub use patterns::{Patterns, canonicalize};
pub use sccp::sccp;
pub use strip_debuginfo::strip_debuginfo;
pub use symbol_dce::symbol_dce;

/// The passes of this crate, under the names that MLIR gives them.
pub fn all() -> Vec<Pass> {
    vec![
        canonicalizer::pass(),
        Pass::new("cse", "Merge ops that compute the same", cse),
        Pass::new("inline", "Replace calls with the bodies of their functions", inline),
        Pass::new(
            "loop-invariant-code-motion",
            "Move out of loops what does not change in them",
            loop_invariant_code_motion,
        ),
        Pass::new("sccp", "Propagate constants through regions, branches and calls", sccp),
        Pass::new("strip-debuginfo", "Forget all locations", strip_debuginfo),
        Pass::new("symbol-dce", "Remove private symbols that nothing uses", symbol_dce),
    ]
}
