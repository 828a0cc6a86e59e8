//! The SparseCore's copies that gather or scatter rows at offsets known only at run time.

use smalti_ir::dialect::*;

use super::core_type::verify_on_vector_subcore;
use super::dma::{ONE_DMA_SEMAPHORE, unerased_type};
use super::memory_space::lies_in;
use super::{CoreType, MemorySpace, MemorySpaceAttr};

const OFFSETS_IN_MEMORY: TypeConstraint =
    memref_of(&I32).and("in `vmem`", |cx, ty| lies_in(cx, ty, MemorySpace::Vmem));
const OFFSETS_IN_REGISTER: TypeConstraint =
    vector_of(&I32).and("of rank 1", |cx, ty| ty.shape_or_empty(cx).len() == 1);

ops! {
    /// Starts to copy a row for each offset. From shared memory to VMEM it gathers, and the offsets
    /// pick rows of `source`. The other way it scatters, and they pick rows of `target`.
    op EnqueueIndirectDmaOp = "tpu.enqueue_indirect_dma" {
        operands {
            source: MEMREF,
            target: MEMREF,
            offsets: OFFSETS_IN_MEMORY | OFFSETS_IN_REGISTER,
            semaphore: ONE_DMA_SEMAPHORE,
            /// The offset that stands for no row: nothing is copied for it.
            offset_filter?: I32,
        }
        attributes {
            /// Whether to add to the target's rows, rather than replace them.
            add: bool = false,
        }
        format "`source` `(` $source `:` type($source) `)` \
                `target` `(` $target `:` type($target) `)` \
                `offsets` `(` $offsets `:` type($offsets) `)` \
                (`offset_filter` `(` $offset_filter^ `)`)? \
                `semaphore` `(` $semaphore `:` type($semaphore) `)` prop-dict attr-dict"
        verify verify_on_vector_subcore
        verify verify_enqueue
    }

    /// Waits for the gather or scatter that an [`EnqueueIndirectDmaOp`] started.
    op WaitIndirectDmaOp = "tpu.wait_indirect_dma" {
        operands { semaphore: ONE_DMA_SEMAPHORE, source: MEMREF, target: MEMREF }
        format "`semaphore` `(` $semaphore `:` type($semaphore) `)` \
                `src` `(` $source `:` type($source) `)` `dst` `(` $target `:` type($target) `)` \
                attr-dict"
        verify verify_on_vector_subcore
        verify verify_wait
    }
}

fn verify_enqueue(cx: &Context, op: EnqueueIndirectDmaOp) -> Result<()> {
    let (source, target) = (unerased_type(cx, op.source(cx)), unerased_type(cx, op.target(cx)));
    ensure!(
        source.element(cx) == target.element(cx),
        "the target must have the elements of `{}`, but is `{}`",
        source.display(cx),
        target.display(cx)
    );
    let (table, rows) = table_and_rows(cx, source, target)?;
    let offsets = op.offsets(cx).ty(cx);
    let (batch, count) = match offsets.shape_or_empty(cx) {
        [batch @ .., count] if matches!(batch, [] | [1]) => (batch, count),
        _ => {
            bail!("the offsets must have the shape `N` or `1xN`, but are `{}`", offsets.display(cx))
        }
    };
    let split = |ty: Type| ty.shape_or_empty(cx).strip_prefix(batch)?.split_first();
    let Some((_, row)) = split(rows).filter(|(found, _)| *found == count) else {
        bail!(
            "the shape of `{}` must start with that of the offsets, `{}`",
            rows.display(cx),
            offsets.display(cx)
        );
    };
    ensure!(
        split(table).is_some_and(|(_, table_row)| table_row == row),
        "`{}` and `{}` may differ only in the dimension that the offsets index",
        source.display(cx),
        target.display(cx)
    );
    Ok(())
}

fn verify_wait(cx: &Context, op: WaitIndirectDmaOp) -> Result<()> {
    table_and_rows(cx, op.source(cx).ty(cx), op.target(cx).ty(cx)).map(drop)
}

/// The side that the offsets index, and the side that has a row for each offset.
fn table_and_rows(cx: &Context, source: Type, target: Type) -> Result<(Type, Type)> {
    let is_shared = |ty| {
        MemorySpaceAttr::of(cx, ty).is_some_and(|attr| match attr.space {
            MemorySpace::Vmem => attr.core_type == Some(CoreType::TensorCore),
            space => matches!(space, MemorySpace::Hbm | MemorySpace::VmemShared),
        })
    };
    // A gather reads the table, and a scatter writes it.
    for (table, rows) in [(source, target), (target, source)] {
        if is_shared(table) && lies_in(cx, rows, MemorySpace::Vmem) {
            return Ok((table, rows));
        }
    }
    bail!(
        "one side must be in `vmem` and the other in `hbm`, `vmem_shared` or a \
         TensorCore's `vmem`, but they are `{}` and `{}`",
        source.display(cx),
        target.display(cx)
    )
}
