//! Copies that run beside the kernel, and semaphores.

use smalti_dialects::tpu::{self as mosaic, DmaSemaphoreType};
use smalti_ir::{Result, Value, bail, ensure};

use super::{Indices, Kernel, Ref, Tpu};
use crate::emitter::Emitter;
use crate::{I32, Operand};

/// A semaphore, or an array of them.
#[derive(Clone, Copy, Debug)]
pub struct Semaphore<'k>(pub(super) Ref<'k>);

enum Use {
    Signal,
    Dma,
}

impl<'k> Semaphore<'k> {
    /// One of the array, or a part of it.
    #[must_use]
    #[track_caller]
    pub fn at(self, index: impl Indices<'k>) -> Self {
        Self(self.0.at(index))
    }

    /// Adds `amount`.
    #[track_caller]
    pub fn signal(self, amount: impl Operand<'k, Tpu>) {
        self.0.k.step(|e| {
            let (semaphore, amount) =
                (self.single(e, Use::Signal)?, e.coerce(amount.input(), I32, &[])?);
            mosaic::sem_signal(semaphore, amount.value).build(e)
        });
    }

    /// Waits until it has reached `amount`, and takes that away.
    #[track_caller]
    pub fn wait(self, amount: impl Operand<'k, Tpu>) {
        self.0.k.step(|e| {
            let (semaphore, amount) =
                (self.single(e, Use::Signal)?, e.coerce(amount.input(), I32, &[])?);
            mosaic::sem_wait(semaphore, amount.value).build(e)
        });
    }

    /// The memref, for typed builders. This may add ops, so call it before [`expr`](crate::Kernel::expr).
    #[track_caller]
    pub fn value(self) -> Value {
        self.0.value()
    }

    fn single(self, e: &mut Emitter<'_, '_>, purpose: Use) -> Result<Value> {
        let view = self.0.view()?;
        let shape = view.shape();
        ensure!(
            shape.is_empty(),
            "expected one semaphore, but got {shape:?}; pick one with `.at(…)`"
        );
        let semaphore = view.memref(e)?;
        let is_for_dma = semaphore.ty(e).element_or_self(e).cast::<DmaSemaphoreType>(e).is_some();
        match (purpose, is_for_dma) {
            (Use::Dma, false) => bail!("this takes a semaphore from `k.dma_semaphores(…)`"),
            (Use::Signal, true) => bail!("this takes a semaphore from `k.semaphores(…)`"),
            _ => Ok(semaphore),
        }
    }
}

/// A copy between memories. This only describes it, so the same can be made anew to wait for it.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is copied until `start` is called"]
pub struct Dma<'k> {
    source: Ref<'k>,
    target: Ref<'k>,
    semaphore: Semaphore<'k>,
}

impl<'k> Kernel<'k> {
    /// A copy of `source` to `target`, whose end `semaphore` signals.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "k", [arbitrary(4)], |k, [i]| {
    /// let x = k.array(Any, [1024, 128], F32);
    /// let buffer = k.scratch(Vmem, [256, 128], F32);
    /// let copy = k.dma(x.at(slice(i * 256, 256)), buffer, k.dma_semaphores([]));
    /// copy.start();
    /// copy.wait();
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn dma(self, source: Ref<'k>, target: Ref<'k>, semaphore: Semaphore<'k>) -> Dma<'k> {
        Dma { source, target, semaphore }
    }
}

impl Dma<'_> {
    /// Starts the copy, and goes on at once.
    #[track_caller]
    pub fn start(self) {
        self.source.k.step(|e| {
            self.target.written_view(e)?;
            let [source, target, semaphore] = self.operands(e)?;
            mosaic::enqueue_dma(source, target).target_semaphore(semaphore).build(e)
        });
    }

    /// Waits for the copy to end.
    #[track_caller]
    pub fn wait(self) {
        self.source.k.step(|e| {
            let [source, target, semaphore] = self.operands(e)?;
            mosaic::wait_dma(source, target).target_semaphore(semaphore).build(e)
        });
    }

    fn operands(self, e: &mut Emitter<'_, '_>) -> Result<[Value; 3]> {
        let (source, target) = (self.source.view()?, self.target.view()?);
        ensure!(
            source.dtype == target.dtype && source.shape() == target.shape(),
            "`{}` of the shape {:?} cannot be copied to `{}` of the shape {:?}",
            source.dtype,
            source.shape(),
            target.dtype,
            target.shape()
        );
        Ok([source.memref(e)?, target.memref(e)?, self.semaphore.single(e, Use::Dma)?])
    }
}
