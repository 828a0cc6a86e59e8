//! Ops with which cores wait for each other.

use smalti_ir::dialect::*;

use super::access_rules::check_index_count;
use super::core_type::check_subcore_id;
use super::memory_space::owner;
use super::{CoreType, DmaSemaphoreType, SemaphoreType};

pub(super) const ANY_SEMAPHORE: TypeConstraint =
    TypeConstraint::any_of(&[SemaphoreType::CONSTRAINT, DmaSemaphoreType::CONSTRAINT]);

/// Those of `memref` that hold one element.
pub(super) const fn single(memref: &'static TypeConstraint) -> TypeConstraint {
    memref.and("of rank 0", |cx, ty| ty.shape_or_empty(cx).is_empty())
}

const ONE_SEMAPHORE: TypeConstraint = single(&memref_of(&SemaphoreType::CONSTRAINT));

ops! {
    /// Makes semaphores, which last until the region around the op ends.
    op AllocaSemaphoreOp = "tpu.sem_alloc" {
        results { result: memref_of(ANY_SEMAPHORE) }
        format "attr-dict `:` type($result)"
    }

    /// The semaphore that all devices of a collective know before they have exchanged anything.
    op GetBarrierSemaphoreOp = "tpu.sem_barrier" {
        results { semaphore: ONE_SEMAPHORE }
        format "attr-dict `:` type($semaphore)"
    }

    /// The count that a semaphore has now.
    op SemaphoreReadOp = "tpu.sem_read" {
        operands { semaphore: memref_of(ANY_SEMAPHORE) }
        results { result: I32 }
        format "$semaphore attr-dict `:` type($semaphore) `->` type($result)"
    }

    /// Waits until a semaphore has reached `amount`, and takes that much off it.
    op SemaphoreWaitOp = "tpu.sem_wait" {
        operands { semaphore: ONE_SEMAPHORE, amount: I32 }
        format "$semaphore `,` $amount attr-dict `:` type($semaphore)"
    }

    /// Adds `amount` to a semaphore, here or on the device, core and subcore with the given ids.
    op SemaphoreSignalOp = "tpu.sem_signal" {
        operands {
            semaphore: ONE_SEMAPHORE,
            amount: I32,
            device_id?: I32,
            core_id?: I32,
            subcore_id?: I32,
        }
        format "$semaphore `,` $amount (`device_id` $device_id^)? (`core_id` $core_id^)? \
                (`subcore_id` $subcore_id^)? attr-dict `:` type($semaphore)"
        verify verify_signal
    }

    /// Waits until every vector subcore has reached the barrier with this id.
    op BarrierOp = "tpu.barrier" {
        operands { barrier_id: INDEX }
        format "`barrier_id` `(` $barrier_id `)` attr-dict"
    }

    /// Atomically adds to an element in the SMEM of a vector subcore, and gives its old value.
    op FetchAndAddSyncOp = "tpu.fetch_and_add_sync" {
        operands {
            base: memref_of(I32),
            indices*: I32,
            value: I32,
            /// The subcore whose memory is meant.
            core_id: I32,
        }
        results { result: I32 }
        effects { read(base), write(base) }
        format "$base `[` $indices `]` `,` $value `,` $core_id attr-dict \
                `:` type($base) `,` type($value) `->` type($result)"
        verify verify_fetch_and_add
    }
}

fn verify_signal(cx: &Context, op: SemaphoreSignalOp) -> Result<()> {
    let core = CoreType::of(cx, op.into());
    let target = owner(cx, op.semaphore(cx), core);
    ensure!(
        target == core || op.device_id(cx).is_some() || op.core_id(cx).is_some(),
        "a signal from `{core}` to `{target}` needs a `device_id` or a `core_id`"
    );
    check_subcore_id(op.subcore_id(cx), target)
}

fn verify_fetch_and_add(cx: &Context, op: FetchAndAddSyncOp) -> Result<()> {
    let target = owner(cx, op.base(cx), CoreType::of(cx, op.into()));
    ensure!(
        target == CoreType::VectorSubcore,
        "the memref must belong to `sc_vector_subcore`, but belongs to `{target}`"
    );
    check_index_count(cx, op.base(cx), op.indices(cx))
}
