//! Copies between memories that run beside the computation.

use smalti_ir::dialect::*;

use super::core_type::check_subcore_id;
use super::memory_space::owner;
use super::semaphore::{ANY_SEMAPHORE, single};
use super::{
    CoreType, DmaSemaphoreType, EraseLayoutOp, MemorySpace, MemorySpaceAttr, SemaphoreType,
};

const ONE_SEMAPHORE: TypeConstraint = single(&memref_of(&ANY_SEMAPHORE));
pub(super) const ONE_DMA_SEMAPHORE: TypeConstraint =
    single(&memref_of(&DmaSemaphoreType::CONSTRAINT));

ops! {
    shape Dma {
        operands {
            source: MEMREF,
            /// Is signalled once the source has been read.
            source_semaphore?: ONE_SEMAPHORE,
            target: MEMREF,
            /// Is signalled once the target has been written.
            target_semaphore?: ONE_SEMAPHORE,
            /// The device that has the target, if it is not this one.
            device_id?: I32,
            /// The core that has the target, if it is not this one.
            core_id?: I32,
            /// The vector subcore that has the target.
            subcore_id?: I32,
        }
        attributes {
            /// 0, or 1 for a copy that is less urgent.
            priority: i32 = 0,
            /// Whether a SparseCore must keep the copy in order with its others.
            strict_ordering: bool = false,
        }
        format "`source` `(` $source `:` type($source) `)` \
                `target` `(` $target `:` type($target) `)` \
                (`source_semaphore` `(` $source_semaphore^ `:` type($source_semaphore) `)`)? \
                (`target_semaphore` `(` $target_semaphore^ `:` type($target_semaphore) `)`)? \
                (`device_id` `(` $device_id^ `)`)? (`core_id` `(` $core_id^ `)`)? \
                (`subcore_id` `(` $subcore_id^ `)`)? prop-dict attr-dict"
    }

    /// Starts to copy `source` to `target`, which may be on another core or device.
    op EnqueueDmaOp = "tpu.enqueue_dma": Dma { verify verify_enqueue }

    /// Waits for one end of the copy that an [`EnqueueDmaOp`] with the same operands started.
    op WaitDmaOp = "tpu.wait_dma": Dma {
        attributes {
            /// Whether to wait until the target is written, rather than until the source is read.
            wait_target: bool,
        }
        builder_defaults { wait_target = true }
        verify verify_wait
    }

    /// Waits until a semaphore has counted as many bytes as `target` has. [`WaitDmaOp`] is the
    /// newer form.
    op WaitDma2Op = "tpu.wait_dma2" {
        operands {
            semaphore: ONE_DMA_SEMAPHORE,
            source: MEMREF,
            target: MEMREF,
            device_id?: I32,
            core_id?: I32,
        }
        attributes { strict_ordering: bool = false }
        format "`semaphore` `(` $semaphore `:` type($semaphore) `)` \
                `src` `(` $source `:` type($source) `)` `dst` `(` $target `:` type($target) `)` \
                (`device_id` `(` $device_id^ `)`)? (`core_id` `(` $core_id^ `)`)? \
                prop-dict attr-dict"
        verify verify_wait2
    }
}

/// The copy that an op of the shape `Dma` describes.
struct Transfer {
    /// The core that the op runs on.
    core: CoreType,
    source: Type,
    target: Type,
    source_semaphore: Option<Value>,
    target_semaphore: Option<Value>,
    device_id: Option<Value>,
    core_id: Option<Value>,
    subcore_id: Option<Value>,
    priority: i32,
    strict_ordering: bool,
}

macro_rules! transfer_of {
    ($cx:ident, $op:ident) => {
        Transfer {
            core: CoreType::of($cx, $op.into()),
            source: unerased_type($cx, $op.source($cx)),
            target: unerased_type($cx, $op.target($cx)),
            source_semaphore: $op.source_semaphore($cx),
            target_semaphore: $op.target_semaphore($cx),
            device_id: $op.device_id($cx),
            core_id: $op.core_id($cx),
            subcore_id: $op.subcore_id($cx),
            priority: $op.priority($cx),
            strict_ordering: $op.strict_ordering($cx),
        }
    };
}

fn verify_enqueue(cx: &Context, op: EnqueueDmaOp) -> Result<()> {
    let transfer = transfer_of!(cx, op);
    transfer.check(cx)?;
    let signals_source = transfer.source_semaphore.is_some();
    ensure!(signals_source || !transfer.is_remote(), "a remote copy needs a `source_semaphore`");
    ensure!(
        !signals_source || !transfer.streams_in(cx),
        "a copy into a SparseCore's own memory cannot have a `source_semaphore`"
    );
    transfer.check_target_is_signalled()
}

fn verify_wait(cx: &Context, op: WaitDmaOp) -> Result<()> {
    let transfer = transfer_of!(cx, op);
    transfer.check(cx)?;
    if op.wait_target(cx) {
        transfer.check_target_is_signalled()?;
        return check_is_own(cx, transfer.target_semaphore, transfer.core);
    }
    ensure!(
        transfer.core.is_sparse_core() || transfer.source_semaphore.is_some(),
        "waiting for the source needs a `source_semaphore`"
    );
    ensure!(
        !transfer.streams_in(cx),
        "of a copy into a SparseCore's own memory, only the target can be waited for"
    );
    Ok(())
}

fn verify_wait2(cx: &Context, op: WaitDma2Op) -> Result<()> {
    check_is_own(cx, Some(op.semaphore(cx)), CoreType::of(cx, op.into()))
}

impl Transfer {
    fn is_remote(&self) -> bool {
        self.device_id.is_some() || self.core_id.is_some()
    }

    /// Whether a SparseCore copies into its own memory from outside. Such a copy reports only that
    /// it has arrived.
    fn streams_in(&self, cx: &Context) -> bool {
        let own_space = match self.core {
            CoreType::TensorCore => return false,
            CoreType::ScalarSubcore => MemorySpace::Smem,
            CoreType::VectorSubcore => MemorySpace::Vmem,
        };
        let is_own = |ty| {
            let attr = MemorySpaceAttr::of(cx, ty)?;
            Some(attr.space == own_space && attr.core_type.is_none_or(|core| core == self.core))
        };
        !self.is_remote() && is_own(self.source) == Some(false) && is_own(self.target) == Some(true)
    }

    /// The rules that hold for starting a copy and for waiting for it alike.
    fn check(&self, cx: &Context) -> Result<()> {
        self.check_buffers(cx)?;
        self.check_semaphores(cx)?;
        let Self { core, priority, .. } = *self;
        ensure!(matches!(priority, 0 | 1), "the priority must be 0 or 1, but is {priority}");
        ensure!(priority == 0 || !self.is_remote(), "a remote copy must have priority 0");
        ensure!(
            !self.strict_ordering || core.is_sparse_core(),
            "`strict_ordering` needs a SparseCore, but the op is on `{core}`"
        );
        let target = self.target_semaphore.map_or(core, |semaphore| owner(cx, semaphore, core));
        ensure!(
            target == core || self.core_id.is_some(),
            "a copy from `{core}` to `{target}` needs a `core_id`"
        );
        check_subcore_id(self.subcore_id, target)
    }

    fn check_buffers(&self, cx: &Context) -> Result<()> {
        let Self { source, target, .. } = *self;
        ensure!(
            source.shape(cx) == target.shape(cx) && source.element(cx) == target.element(cx),
            "the target must have the shape and the elements of `{}`, but is `{}`",
            source.display(cx),
            target.display(cx)
        );
        for ty in [source, target] {
            ensure!(
                !self.core.is_sparse_core() || ty.memory_space(cx).is_some(),
                "a SparseCore can only copy memrefs with a memory space, but `{}` has none",
                ty.display(cx)
            );
        }
        Ok(())
    }

    fn check_semaphores(&self, cx: &Context) -> Result<()> {
        check_is_own(cx, self.source_semaphore, self.core)?;
        let [source, target] = [self.source_semaphore, self.target_semaphore]
            .map(|semaphore| semaphore?.ty(cx).element(cx));
        if let (Some(source), Some(target)) = (source, target) {
            ensure!(
                source == target,
                "the semaphores must be of one kind, but are `{}` and `{}`",
                source.display(cx),
                target.display(cx)
            );
        }
        let in_tensor_core_smem = |ty| {
            MemorySpaceAttr::of(cx, ty).is_some_and(|attr| {
                attr.space == MemorySpace::Smem && attr.core_type == Some(CoreType::TensorCore)
            })
        };
        let is_plain = source.or(target).is_some_and(|kind| kind.is::<SemaphoreType>(cx));
        ensure!(
            !(is_plain && [self.source, self.target].into_iter().any(in_tensor_core_smem)),
            "a copy from or to a TensorCore's `smem` needs a `!tpu.dma_semaphore`"
        );
        Ok(())
    }

    /// On a TensorCore the target always has a semaphore, and in a local copy it has the only one.
    fn check_target_is_signalled(&self) -> Result<()> {
        if self.core.is_sparse_core() {
            return Ok(());
        }
        ensure!(self.target_semaphore.is_some(), "a TensorCore's copy needs a `target_semaphore`");
        ensure!(
            self.source_semaphore.is_none() || self.is_remote(),
            "a TensorCore's copy with a `source_semaphore` needs a `device_id` or a `core_id`"
        );
        Ok(())
    }
}

fn check_is_own(cx: &Context, semaphore: Option<Value>, core: CoreType) -> Result<()> {
    let owner = semaphore.map_or(core, |semaphore| owner(cx, semaphore, core));
    ensure!(owner == core, "the semaphore must belong to `{core}`, but belongs to `{owner}`");
    Ok(())
}

/// The type that `memref` had before its layout was erased, which may know more of its sizes.
pub(super) fn unerased_type(cx: &Context, memref: Value) -> Type {
    let erasure = memref.defining_op(cx).filter(|op| op.is::<EraseLayoutOp>(cx));
    // The erasure may not have been verified yet.
    erasure.and_then(|op| op.operands(cx).first()).unwrap_or(&memref).ty(cx)
}
