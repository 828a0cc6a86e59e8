//! Copies that gather or scatter rows.

use smalti_dialects::tpu::{self as mosaic, MemorySpace};
use smalti_ir::{Result, Value, ensure};

use crate::emitter::{Emitter, Input};
use crate::tpu::semaphore::Use;
use crate::tpu::{Kernel, Ref, Semaphore, Tpu};
use crate::{I32, Operand};

/// A copy of one row for each of a list of offsets. As a [`Dma`](crate::tpu::Dma) does, this only
/// describes it.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is copied until `start` is called"]
pub struct IndirectDma<'k> {
    table: Ref<'k>,
    offsets: Ref<'k>,
    rows: Ref<'k>,
    semaphore: Semaphore<'k>,
    scatters: bool,
    adds: bool,
    skipped: Option<Input>,
}

impl<'k> Kernel<'k> {
    /// On a vector subcore, a copy of the rows `offsets` of `table` to `rows`. The table is in HBM or
    /// in shared VMEM, and the other two are in VMEM.
    pub fn gather_dma(
        self,
        table: Ref<'k>,
        offsets: Ref<'k>,
        rows: Ref<'k>,
        semaphore: Semaphore<'k>,
    ) -> IndirectDma<'k> {
        IndirectDma { table, offsets, rows, semaphore, scatters: false, adds: false, skipped: None }
    }

    /// The other way than [`gather_dma`](Self::gather_dma): `rows` go to the rows `offsets` of `table`.
    pub fn scatter_dma(
        self,
        rows: Ref<'k>,
        table: Ref<'k>,
        offsets: Ref<'k>,
        semaphore: Semaphore<'k>,
    ) -> IndirectDma<'k> {
        IndirectDma { scatters: true, ..self.gather_dma(table, offsets, rows, semaphore) }
    }
}

impl<'k> IndirectDma<'k> {
    /// The same copy, which adds to its target.
    pub fn adding(self) -> Self {
        Self { adds: true, ..self }
    }

    /// The same copy, for which an offset of `value` means no row.
    pub fn skipping(self, value: impl Operand<'k, Tpu>) -> Self {
        Self { skipped: Some(value.input()), ..self }
    }

    /// Starts the copy, and goes on at once.
    #[track_caller]
    pub fn start(self) {
        self.table.k.step(|e| {
            if self.scatters {
                self.table.written_view(e)?;
            }
            let [source, target, semaphore] = self.operands(e)?;
            let offsets = self.offsets.view()?.memref(e)?;
            let mut start = mosaic::enqueue_indirect_dma(source, target, offsets, semaphore);
            if let Some(skipped) = self.skipped {
                start = start.offset_filter(e.coerce(skipped, I32, &[])?.value);
            }
            start.add(self.adds).build(e)
        });
    }

    /// Waits for the copy to end.
    #[track_caller]
    pub fn wait(self) {
        self.table.k.step(|e| {
            let [source, target, semaphore] = self.operands(e)?;
            mosaic::wait_indirect_dma(semaphore, source, target).build(e)
        });
    }

    fn operands(self, e: &mut Emitter<'_, '_>) -> Result<[Value; 3]> {
        self.table.k.target().require_vector_subcore()?;
        let (table, rows) = (self.table.view()?, self.rows.view()?);
        // The op tells its direction from the memories alone.
        ensure!(
            table.space != MemorySpace::Vmem && rows.space == MemorySpace::Vmem,
            "the table must be in `hbm` or `vmem_shared` and the rows in `vmem`, \
             but they are in `{}` and `{}`",
            table.space,
            rows.space
        );
        let (table, rows) = (table.memref(e)?, rows.memref(e)?);
        let semaphore = self.semaphore.single(e, Use::Dma)?;
        Ok(if self.scatters { [rows, table, semaphore] } else { [table, rows, semaphore] })
    }
}
