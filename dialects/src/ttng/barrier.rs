//! Barriers in shared memory, and the fence between threads and the asynchronous units.

use smalti_ir::dialect::*;

use super::barrier_rules::*;
use super::rules::*;
use crate::ttg::WarpSpecializeOp;

ops! {
    /// Starts the life of a barrier.
    op InitBarrierOp = "ttng.init_barrier" {
        operands { alloc: MEMDESC }
        attributes {
            /// How many arrivals complete a phase.
            count: i32,
        }
        effects { write(alloc) }
        format "$alloc `,` $count attr-dict `:` type($alloc)"
        verify_signature verify_init
        verify verify_init_place
    }

    /// Ends the life of a barrier, so that its memory can hold something else.
    op InvalBarrierOp = "ttng.inval_barrier" {
        operands { alloc: MEMDESC }
        effects { write(alloc) }
        format "$alloc attr-dict `:` type($alloc)"
        verify_signature verify_first_operand
    }

    /// Arrives at a barrier, and makes its phase also wait until copies have brought `size` bytes.
    op BarrierExpectOp = "ttng.barrier_expect" {
        operands {
            alloc: MEMDESC,
            /// Whether it happens at all.
            pred: I1,
        }
        attributes {
            size: i32,
            /// A mask. Each CTA's barrier gets the arrival from the CTA whose number is its own, so masked.
            fromCTA?: i32,
        }
        effects { write(alloc) }
        format "$alloc `,` $size attr-dict `,` $pred `:` type($alloc)"
        verify_signature verify_expect
        canonicalize { erase_if_disabled }
    }

    /// Waits until a barrier has completed the phase whose parity is `phase`.
    op WaitBarrierOp = "ttng.wait_barrier" {
        operands {
            alloc: MEMDESC,
            phase: I32,
            /// Whether it waits at all.
            pred?: I1,
            /// Buffers that stay in use until the wait is over.
            deps*: MEMDESC,
        }
        effects { read(alloc), write(alloc) }
        builder_defaults { deps = &[] }
        format "$alloc `,` $phase (`,` $pred^)? (`deps` $deps^)? attr-dict `:` type($alloc) (`,` type($deps)^)?"
        verify_signature verify_first_operand
        canonicalize { erase_if_disabled }
    }

    /// Arrives at a barrier `count` times, without waiting.
    op ArriveBarrierOp = "ttng.arrive_barrier" {
        operands {
            alloc: MEMDESC,
            /// Whether it happens at all.
            pred?: I1,
        }
        attributes {
            count: i32,
            /// A mask. Each CTA's barrier gets the arrival from the CTA whose number is its own, so masked.
            fromCTA?: i32,
            /// A mask. The arrival reaches each CTA whose number differs from this one's only in its bits.
            multicastCTA?: i32 = 0,
        }
        effects { read(alloc), write(alloc) }
        format "$alloc `,` $count (`,` $pred^)? attr-dict `:` type($alloc)"
        verify_signature verify_arrive
        canonicalize { erase_if_disabled }
    }

    /// Arrives at a barrier once the `ttg.async_copy_global_to_local` ops before it are done.
    op AsyncCopyMbarrierArriveOp = "ttng.async_copy_mbarrier_arrive" {
        operands { barrier: MEMDESC }
        attributes {
            /// Whether the barrier's count allows for this arrival already. If not, the op raises it by one.
            noIncrement?: (),
        }
        effects { write(barrier) }
        format "$barrier attr-dict `:` type($barrier)"
        verify_signature verify_first_operand
    }

    /// Orders the accesses of threads to shared memory with those of the TMA and the matrix units.
    op FenceAsyncSharedOp = "ttng.fence_async_shared" {
        attributes {
            /// Whether it covers the shared memory of the whole cluster, and not only the CTA's.
            bCluster: bool,
        }
        format "attr-dict"
    }
}

fn verify_first_operand(cx: &Context, op: Op) -> Result<()> {
    Barrier::of(cx, op.operands(cx)[0]).map(drop)
}

fn verify_init(cx: &Context, op: InitBarrierOp) -> Result<()> {
    Barrier::of(cx, op.alloc(cx))?;
    ensure!(op.count(cx) != 0, "a phase must take at least one arrival");
    Ok(())
}

/// Before CTAs use a barrier together, the whole cluster must synchronize, which some warps cannot do alone.
fn verify_init_place(cx: &Context, op: InitBarrierOp) -> Result<()> {
    if op.ancestors(cx).any(|ancestor| ancestor.is::<WarpSpecializeOp>(cx)) {
        ensure!(
            Barrier::of(cx, op.alloc(cx))?.has_a_word_for_each_cta(),
            "a barrier that CTAs share must be initialized outside `ttg.warp_specialize`"
        );
    }
    Ok(())
}

fn verify_expect(cx: &Context, op: BarrierExpectOp) -> Result<()> {
    check_sender_mask(&Barrier::of(cx, op.alloc(cx))?, op.from_cta(cx))
}

fn verify_arrive(cx: &Context, op: ArriveBarrierOp) -> Result<()> {
    let barrier = Barrier::of(cx, op.alloc(cx))?;
    ensure!(op.count(cx) != 0, "it must arrive at least once");
    check_sender_mask(&barrier, op.from_cta(cx))?;
    let multicast = op.multicast_cta(cx);
    if multicast == 0 {
        return Ok(());
    }
    check_cta_mask(&barrier, "multicastCTA", multicast)?;
    barrier.check_is_per_cta()?;
    ensure!(
        op.from_cta(cx).is_none_or(|mask| mask as u64 == barrier.cta_count() - 1),
        "a multicast arrival cannot come from another CTA, as `fromCTA` says that it does"
    );
    Ok(())
}

fn check_sender_mask(barrier: &Barrier, mask: Option<i32>) -> Result<()> {
    let Some(mask) = mask else { return Ok(()) };
    check_cta_mask(barrier, "fromCTA", mask)?;
    ensure!(
        barrier.has_a_word_for_each_cta(),
        "`fromCTA` needs a barrier with a word for each CTA"
    );
    barrier.check_is_per_cta()
}

fn check_cta_mask(barrier: &Barrier, name: &str, mask: i32) -> Result<()> {
    let count = barrier.cta_count();
    ensure!(
        u64::try_from(mask).is_ok_and(|mask| mask < count),
        "`{name}` masks the number of a CTA, so it must be from 0 to {}, but is {mask}",
        count - 1
    );
    Ok(())
}
