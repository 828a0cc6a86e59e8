//! Analyses that know no dialect.
//!
//! They learn how values flow from the [`interfaces`](smalti_ir::interfaces) `RegionBranch`, `Branch`,
//! `Call` and `Callable`. An op without them is taken to run its regions and successors in any way,
//! with any values. Each result is a snapshot, and does not follow edits.
//!
//! # Panics
//!
//! An analysis may panic on IR that does not verify.

mod call_graph;
mod dense_map;
mod slices;
mod solver;
mod sparse;

pub use dense_map::{DenseKey, DenseMap, OpMap, ValueMap};
pub use slices::{DependenceGraph, Slice};
use smalti_ir::interfaces::RegionBranch;
use smalti_ir::spec::Traits;
use smalti_ir::{Block, Context, Op};
pub use sparse::{Lattice, Solution, SparseAnalysis, States, solve};

/// Without terminators nothing marks where a region ends, so the interface is then of no use.
fn region_branch(cx: &Context, op: Op) -> Option<&'static RegionBranch> {
    if op.regions(cx).is_empty() || op.has_traits(cx, Traits::NoTerminator) {
        return None;
    }
    op.interface(cx)
}

/// Whether control goes from `op` back to the op that holds it.
fn ends_region(cx: &Context, op: Op) -> bool {
    op.next(cx).is_none() && op.successors(cx).is_empty()
}

fn entry_blocks(cx: &Context, op: Op) -> impl Iterator<Item = Block> {
    op.regions(cx).iter().filter_map(|region| region.entry_block(cx))
}
