//! Copies that run beside the kernel.

use smalti_dialects::tpu as mosaic;
use smalti_ir::{Result, Value, ensure};

use super::semaphore::{RemoteSemaphore, Use, addressed};
use super::view::{Extent, View};
use super::{Kernel, Ref, Semaphore};
use crate::emitter::Emitter;

/// A copy between memories. This only describes it, so the same can be made anew to wait for it.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is copied until `start` is called"]
pub struct Dma<'k> {
    source: Ref<'k>,
    target: Ref<'k>,
    /// Only a remote copy tells when its source has been read.
    sent: Option<Semaphore<'k>>,
    arrived: RemoteSemaphore<'k>,
    priority: i32,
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
        Dma { source, target, sent: None, arrived: semaphore.here(), priority: 0 }
    }

    /// A copy of `source` to `target` on the device or core of `arrived`. It signals `sent` here once
    /// the source is read, and `arrived` there once the target is written.
    ///
    /// Every device runs the same kernel, so [`wait_recv`](Dma::wait_recv) waits for the copy that
    /// another device sends to this one.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "shift", [], |k, []| {
    /// let (x, out) = (k.array(Any, [8, 128], F32), k.array(Any, [8, 128], F32).output());
    /// let (sent, arrived) = (k.dma_semaphores([]), k.dma_semaphores([]));
    /// let copy = k.remote_dma(x, out, sent, arrived.on_device((k.device_id() + 1) % 4));
    /// copy.start();
    /// copy.wait();
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn remote_dma(
        self,
        source: Ref<'k>,
        target: Ref<'k>,
        sent: Semaphore<'k>,
        arrived: RemoteSemaphore<'k>,
    ) -> Dma<'k> {
        Dma { source, target, sent: Some(sent), arrived, priority: 0 }
    }
}

impl Dma<'_> {
    /// The same copy, in the queue 0, as by default, or 1. A remote copy takes only 0.
    pub fn priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Starts the copy, and goes on at once.
    #[track_caller]
    pub fn start(self) {
        self.source.k.step(|e| {
            self.target.written_view(e)?;
            let [source, target, arrived] = self.operands(e)?;
            let mut start = mosaic::enqueue_dma(source, target).target_semaphore(arrived);
            if let Some(sent) = self.sent {
                start = start.source_semaphore(sent.single(e, Use::Dma)?);
            }
            addressed!(start, self.arrived.owner(e)?).priority(self.priority).build(e)
        });
    }

    /// Waits for the copy to end. For a remote one, that is [`wait_send`](Self::wait_send) and then
    /// [`wait_recv`](Self::wait_recv).
    #[track_caller]
    pub fn wait(self) {
        if self.sent.is_some() {
            self.wait_send();
        }
        self.wait_recv();
    }

    /// Waits until the source of a remote copy has been read, and may be written again.
    #[track_caller]
    pub fn wait_send(self) {
        self.source.k.step(|e| {
            ensure!(self.sent.is_some(), "a local copy has only one end to wait for; use `wait`");
            self.wait_for(e, false)
        });
    }

    /// Waits until the target on this device has been written.
    #[track_caller]
    pub fn wait_recv(self) {
        self.source.k.step(|e| self.wait_for(e, true));
    }

    fn wait_for(self, e: &mut Emitter<'_, '_>, is_for_target: bool) -> Result<()> {
        let [source, target, arrived] = self.operands(e)?;
        let mut wait = mosaic::wait_dma(source, target).target_semaphore(arrived);
        if let Some(sent) = self.sent {
            wait = wait.source_semaphore(sent.single(e, Use::Dma)?);
        }
        addressed!(wait, self.arrived.owner(e)?).wait_target(is_for_target).build(e).map(drop)
    }

    fn operands(self, e: &mut Emitter<'_, '_>) -> Result<[Value; 3]> {
        let (source, target) = (self.source.view()?, self.target.view()?);
        let is_limited = |view: &View| -> Vec<bool> {
            view.axes().map(|extent| extent.length.is_some()).collect()
        };
        let sizes = |view: &View| -> Vec<i64> { view.axes().map(Extent::size_in_type).collect() };
        ensure!(
            source.shape() != target.shape() || is_limited(&source) == is_limited(&target),
            "the source and the target must be limited along the same axes"
        );
        ensure!(
            source.dtype == target.dtype && sizes(&source) == sizes(&target),
            "`{}` of the shape {:?} cannot be copied to `{}` of the shape {:?}",
            source.dtype,
            source.shape(),
            target.dtype,
            target.shape()
        );
        Ok([source.memref(e)?, target.memref(e)?, self.arrived.semaphore.single(e, Use::Dma)?])
    }
}
