//! Running different code on different warps at once.
//!
//! The partitions must be isolated from above, since their layouts are for other numbers of warps, but the
//! default region must not be. Isolation holds for all the regions of an op, so the partitions are those of
//! an op of their own, which the custom form hides.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::{KnownConstants, RegionBranch, RegionBranchPoint, RegionSuccessor};

use super::warp_syntax;
use crate::ttg::launch::num_warps;

ops! {
    /// Runs the default region on the warps that reach it, and each partition on further warps of its own,
    /// all at once. It ends when all have, and its results are what the default region yields.
    op WarpSpecializeOp = "ttg.warp_specialize" {
        results { outputs*: ANY }
        attributes {
            /// How many warps each partition has.
            partitionNumWarps: &[i32],
            /// The number of the first warp of each partition, once they are assigned.
            warpGroupStartIds?: &[i32],
            /// How many registers a thread of each partition would like.
            requestedRegisters?: &[i32],
            /// How many registers a thread gets in the default region, and then in each partition.
            actualRegisters?: &[i32],
        }
        regions {
            default_region: some_blocks -> WarpYieldOp,
            /// Holds a [`WarpSpecializePartitionsOp`], and nothing else.
            partition_op_holder: one_block,
        }
        traits { RecursiveMemoryEffects, RecursivelySpeculatable }
        interfaces { RegionBranch::new(successors_of_specialize) }
        syntax warp_syntax
        generic_if warp_syntax::would_lose_parts
        verify verify_partition_counts
        verify verify_surroundings
        verify verify_yields
        builder_results yielded_types
    }

    /// The partitions of the [`WarpSpecializeOp`] around it.
    op WarpSpecializePartitionsOp = "ttg.warp_specialize.partitions" {
        operands {
            /// All that the partitions can use of the values outside.
            explicit_captures*: ANY,
        }
        regions {
            /// Each takes the captures as its arguments.
            partition_regions*: some_blocks(capture_types) -> WarpReturnOp,
        }
        traits { IsolatedFromAbove, Terminator, RecursiveMemoryEffects, RecursivelySpeculatable }
        interfaces { RegionBranch::new(successors_of_partitions) }
        parents { WarpSpecializeOp }
        verify verify_captures
    }

    /// Ends the default region of a [`WarpSpecializeOp`], whose results are the operands.
    op WarpYieldOp = "ttg.warp_yield" {
        operands { values*: ANY }
        traits { Pure, ReturnLike }
        parents { WarpSpecializeOp }
        format "($values^)? attr-dict (`:` type($values)^)?"
    }

    /// Ends a partition. It can hand results on only through memory.
    op WarpReturnOp = "ttg.warp_return" {
        traits { Pure, ReturnLike }
        parents { WarpSpecializePartitionsOp }
        format "attr-dict"
    }
}

impl WarpSpecializeOp {
    /// The op that has the partitions and their captures. It is `None` only if this op does not verify.
    pub fn partitions(self, cx: &Context) -> Option<WarpSpecializePartitionsOp> {
        self.regions(cx).get(1)?.ops(cx).next()?.cast(cx)
    }
}

fn capture_types(cx: &Context, op: Op, _: usize) -> Vec<Type> {
    op.operands(cx).iter().map(|capture| capture.ty(cx)).collect()
}

fn verify_partition_counts(cx: &Context, op: WarpSpecializeOp) -> Result<()> {
    let Some(partitions) = op.partitions(cx) else {
        bail!("the second region must hold a `ttg.warp_specialize.partitions`, and nothing else");
    };
    let (count, warps) = (partitions.regions(cx).len(), op.partition_num_warps(cx));
    let check_length = |name: &str, list: &[i32]| {
        ensure!(
            list.len() == count,
            "`{name}` needs {}, one for each partition, but has {}",
            counted(count, "number"),
            list.len()
        );
        Ok(())
    };
    check_length("partitionNumWarps", warps)?;
    for (index, &warps) in warps.iter().enumerate() {
        ensure!(
            warps.cast_unsigned().is_power_of_two(),
            "a partition needs a power of two of warps, but partition #{index} has {warps}"
        );
    }
    match op.warp_group_start_ids(cx) {
        Some(starts) => check_length("warpGroupStartIds", starts),
        None => Ok(()),
    }
}

fn verify_surroundings(cx: &Context, op: WarpSpecializeOp) -> Result<()> {
    ensure!(
        !op.ancestors(cx).any(|outer| outer != *op && outer.is::<WarpSpecializeOp>(cx)),
        "it cannot be inside another `ttg.warp_specialize`"
    );
    // The hardware hands out registers to groups of four warps.
    if let Some(warps) = num_warps(cx, *op) {
        ensure!(warps % 4 == 0, "the default region needs a multiple of 4 warps, but has {warps}");
    }
    Ok(())
}

/// A builder makes the results from what is yielded, so the terminators cannot check this themselves.
fn verify_yields(cx: &Context, op: WarpSpecializeOp) -> Result<()> {
    let wanted = op.results(cx).types(cx);
    for block in op.default_region(cx).blocks(cx) {
        let Some(last) = block.last_op(cx).filter(|last| last.is::<WarpYieldOp>(cx)) else {
            continue;
        };
        let given = last.operands(cx).iter().map(|value| value.ty(cx));
        if !given.clone().eq(wanted.clone()) {
            let message = format!(
                "it must give the results of its parent, {}, but gives {}",
                TypeList::new(cx, wanted),
                TypeList::new(cx, given)
            );
            return Err(last.error(cx, message));
        }
    }
    Ok(())
}

fn verify_captures(cx: &Context, op: WarpSpecializePartitionsOp) -> Result<()> {
    let captured = op.explicit_captures(cx).iter().map(|capture| capture.ty(cx));
    for (index, region) in op.partition_regions(cx).iter().enumerate() {
        let taken = region.entry_block(cx).into_iter().flat_map(|entry| entry.argument_types(cx));
        ensure!(
            taken.clone().eq(captured.clone()),
            "partition #{index} must take the captures, {}, but takes {}",
            TypeList::new(cx, captured),
            TypeList::new(cx, taken)
        );
    }
    Ok(())
}

/// Both regions start at once, and only the default one comes back.
fn successors_of_specialize(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    _: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    let RegionBranchPoint::Terminator(terminator) = point else {
        return op.regions(cx).iter().copied().map(RegionSuccessor::new).collect();
    };
    if terminator.is::<WarpYieldOp>(cx) {
        vec![RegionSuccessor::PARENT.forwarding(terminator, WarpYieldOp::VALUES)]
    } else if terminator.is::<WarpSpecializePartitionsOp>(cx) {
        Vec::new()
    } else {
        // Nothing is known of what another dialect's terminator hands back.
        vec![RegionSuccessor::PARENT]
    }
}

fn successors_of_partitions(
    cx: &Context,
    op: Op,
    point: RegionBranchPoint,
    _: KnownConstants<'_>,
) -> Vec<RegionSuccessor> {
    if point != RegionBranchPoint::Parent {
        return Vec::new();
    }
    let captures = WarpSpecializePartitionsOp::EXPLICIT_CAPTURES;
    let enter = |&region| RegionSuccessor::new(region).forwarding(op, captures);
    op.regions(cx).iter().map(enter).collect()
}
