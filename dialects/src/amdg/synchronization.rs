//! Barriers, and waiting for asynchronous copies.

use smalti_ir::dialect::*;

use super::barrier_rules::verify_barrier;
use crate::ttg::launch::num_ctas;
use crate::ttg::ops::memory_rules::{ASYNC_TOKEN, MEMDESC, async_token};

ops! {
    /// A barrier of the CTA that only the warps for which `pred` is true stop at. The others must stop at
    /// a later one. It orders no accesses to memory.
    op CondBarrierOp = "amdg.cond_barrier" {
        operands { pred: I1 }
        format "$pred attr-dict"
    }

    /// Tells the other CTAs of the cluster that this one is here, and goes on.
    op ClusterBarrierArriveOp = "amdg.cluster_barrier_arrive" {
        format "attr-dict"
        verify verify_in_cluster
    }

    /// Waits until all CTAs of the cluster have arrived.
    op ClusterBarrierWaitOp = "amdg.cluster_barrier_wait" {
        format "attr-dict"
        verify verify_in_cluster
    }

    shape Wait {
        operands { input_tokens*: ASYNC_TOKEN = async_token() }
        results { token: ASYNC_TOKEN = async_token() }
        format "($input_tokens^)? attr-dict"
    }

    /// Like `ttg.async_wait`, but it counts the instructions that copy, and not groups of copies.
    op AsyncWaitOp = "amdg.async_wait": Wait {
        attributes {
            /// How many of the newest may still be on their way.
            num_inst: i32,
        }
    }

    /// Waits until all copies by the tensor data mover are done but the newest `num`.
    op AsyncTdmWaitOp = "amdg.async_tdm_wait": Wait {
        attributes { num: i32 }
        format "$input_tokens attr-dict"
    }

    /// Like [`AsyncTdmWaitOp`], but it counts instructions, of which one copy may take several.
    op AsyncTdmIntrinsicWaitOp = "amdg.async_tdm_intrinsic_wait": Wait {
        attributes { count: i32 }
    }

    /// Makes the `i64` in `alloc` a barrier, whose phase flips after every `count` arrivals.
    op InitBarrierOp = "amdg.init_barrier" {
        operands { alloc: MEMDESC }
        attributes { count: i32 }
        effects { write(alloc) }
        format "$alloc `,` $count attr-dict `:` type($alloc)"
        verify_signature verify_init
        verify verify_barrier
    }

    /// Arrives `count` times at the barrier in `alloc`, and gives the phase that it had before.
    op ArriveBarrierOp = "amdg.arrive_barrier" {
        operands { alloc: MEMDESC }
        results { result: I32 }
        attributes { count: i32 }
        effects { read(alloc), write(alloc) }
        format "$alloc `,` $count attr-dict `:` type($alloc) `->` type($result)"
        verify_signature verify_arrive
        verify verify_barrier
    }

    /// Waits until the barrier in `alloc` has ended a phase with the parity of `phase`.
    op WaitBarrierOp = "amdg.wait_barrier" {
        operands { alloc: MEMDESC, phase: I32 }
        effects { read(alloc), write(alloc) }
        format "$alloc `,` $phase attr-dict `:` type($alloc)"
        verify verify_barrier
    }

    /// Arrives at `barrier` once the asynchronous copies that this thread has started are done.
    op AsyncCopyMbarrierArriveOp = "amdg.async_copy_mbarrier_arrive" {
        operands { barrier: MEMDESC }
        effects { read(barrier), write(barrier) }
        format "$barrier attr-dict `:` type($barrier)"
        verify verify_barrier
    }
}

fn verify_init(cx: &Context, op: InitBarrierOp) -> Result<()> {
    check_count(op.count(cx))
}

fn verify_arrive(cx: &Context, op: ArriveBarrierOp) -> Result<()> {
    check_count(op.count(cx))
}

fn check_count(count: i32) -> Result<()> {
    // Triton reads the count as unsigned.
    ensure!(count != 0, "the count must be 1 or more");
    Ok(())
}

fn verify_in_cluster(cx: &Context, op: Op) -> Result<()> {
    let ctas = num_ctas(cx, op);
    ensure!(ctas >= 2, "it needs a cluster of 2 CTAs or more, but `ttg.num-ctas` is {ctas}");
    Ok(())
}
