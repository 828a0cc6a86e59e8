//! Semaphores, here and on other cores and devices.

use smalti_dialects::scf;
use smalti_dialects::tpu::DimensionSemantics::{CoreParallel, SubcoreParallel};
use smalti_dialects::tpu::{self as mosaic, DmaSemaphoreType, MemorySpace, SemaphoreType};
use smalti_ir::{Result, Value, bail, ensure};

use super::parameters::memref_type;
use super::view::View;
use super::{Core, Expr, Indices, Kernel, Ref, Tpu};
use crate::elementwise::{Comparison, compare};
use crate::emitter::{Emitter, Input, Term};
use crate::{I32, Operand};

/// A semaphore, or an array of them.
#[derive(Clone, Copy, Debug)]
pub struct Semaphore<'k>(pub(super) Ref<'k>);

/// The counterpart of a [`Semaphore`] on another device or core. It can be signalled, by hand or by
/// a [`remote_dma`](Kernel::remote_dma), but only its owner can wait for it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RemoteSemaphore<'k> {
    pub(super) semaphore: Semaphore<'k>,
    device: Option<Input>,
    core: Option<Input>,
    subcore: Option<Input>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Signal,
    Dma,
    Read,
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
        self.here().signal(amount);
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

    /// The count that it has now.
    #[track_caller]
    #[must_use]
    pub fn read(self) -> Expr<'k> {
        self.0.k.make(|e| {
            let semaphore = self.single(e, Use::Read)?;
            Ok(Term { value: mosaic::sem_read(semaphore).build(e)?, dtype: I32 })
        })
    }

    /// The same semaphore on the device with this [id](Kernel::device_id).
    pub fn on_device(self, device: impl Operand<'k, Tpu>) -> RemoteSemaphore<'k> {
        RemoteSemaphore { device: Some(device.input()), ..self.here() }
    }

    /// The same semaphore on another [core](super::GridAxis::cores) of this device.
    pub fn on_core(self, core: impl Operand<'k, Tpu>) -> RemoteSemaphore<'k> {
        self.here().on_core(core)
    }

    /// The same semaphore on another vector subcore of this SparseCore.
    pub fn on_subcore(self, subcore: impl Operand<'k, Tpu>) -> RemoteSemaphore<'k> {
        self.here().on_subcore(subcore)
    }

    /// The memref, for typed builders. This may add ops, so call it before [`expr`](crate::Kernel::expr).
    #[track_caller]
    pub fn value(self) -> Value {
        self.0.value()
    }

    pub(super) fn here(self) -> RemoteSemaphore<'k> {
        RemoteSemaphore { semaphore: self, device: None, core: None, subcore: None }
    }

    pub(super) fn single(self, e: &mut Emitter<'_, '_>, purpose: Use) -> Result<Value> {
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

/// Sets the optional operands that say whose semaphore a builder's op means.
macro_rules! addressed {
    ($op:expr, $owner:expr) => {{
        let (mut op, [device, core, subcore]) = ($op, $owner);
        if let Some(device) = device {
            op = op.device_id(device);
        }
        if let Some(core) = core {
            op = op.core_id(core);
        }
        if let Some(subcore) = subcore {
            op = op.subcore_id(subcore);
        }
        op
    }};
}
pub(super) use addressed;

impl<'k> RemoteSemaphore<'k> {
    /// On that device's core `core`.
    pub fn on_core(self, core: impl Operand<'k, Tpu>) -> Self {
        Self { core: Some(core.input()), ..self }
    }

    /// On that SparseCore's vector subcore `subcore`.
    pub fn on_subcore(self, subcore: impl Operand<'k, Tpu>) -> Self {
        Self { subcore: Some(subcore.input()), ..self }
    }

    /// Adds `amount`.
    #[track_caller]
    pub fn signal(self, amount: impl Operand<'k, Tpu>) {
        self.semaphore.0.k.step(|e| {
            let semaphore = self.semaphore.single(e, Use::Signal)?;
            let amount = e.coerce(amount.input(), I32, &[])?.value;
            addressed!(mosaic::sem_signal(semaphore, amount), self.owner(e)?).build(e)
        });
    }

    /// The ids of the device, the core and the subcore, where they are needed.
    pub(super) fn owner(mut self, e: &mut Emitter<'_, '_>) -> Result<[Option<Value>; 3]> {
        let tpu = self.semaphore.0.k.target();
        if !matches!(tpu.core, Core::Vector { .. }) {
            ensure!(self.subcore.is_none(), "only a SparseCore's vector kernel has subcores");
        } else if self.core.is_some() || self.subcore.is_some() {
            // Mosaic takes both ids or neither.
            let own = |semantics| tpu.place(e, semantics).map(|(_, index)| index.into());
            self.core = self.core.or(own(CoreParallel));
            self.subcore = self.subcore.or(own(SubcoreParallel));
        }
        let mut ids = [None; 3];
        for (id, input) in ids.iter_mut().zip([self.device, self.core, self.subcore]) {
            if let Some(input) = input {
                *id = Some(e.coerce(input, I32, &[])?.value);
            }
        }
        Ok(ids)
    }
}

impl<'k> Kernel<'k> {
    /// The one semaphore that exists on every device before the kernel starts there. Any other must
    /// not be signalled, nor any memory written, until its device is known to have started. The call
    /// then needs a `collective_id`.
    #[track_caller]
    pub fn barrier_semaphore(self) -> Semaphore<'k> {
        let view = self.step(|e| {
            let (space, element) = (MemorySpace::SemaphoreMem, SemaphoreType.intern(e.b)?);
            let ty = memref_type(e, space, element, &[])?;
            Ok(View::whole(mosaic::sem_barrier(ty).build(e)?, space, I32, &[]))
        });
        Semaphore(Ref::new(self, view))
    }

    /// Waits until each of the grid's [cores](super::GridAxis::cores) has come here, by `semaphore`.
    #[track_caller]
    pub fn core_barrier(self, semaphore: Semaphore<'k>) {
        /// A chip has a few cores, and each costs a branch here.
        const MOST_CORES: i64 = 64;

        self.step(|e| {
            let Some((count @ 1..=MOST_CORES, own)) = self.target().place(e, CoreParallel) else {
                bail!("this needs a grid with `GridAxis::cores(…)`, of at most {MOST_CORES}");
            };
            let memref = semaphore.single(e, Use::Signal)?;
            let number = |number: i64| Input::Literal(number.into(), I32);
            let (one, others) = (e.lift(number(1))?.value, e.lift(number(count - 1))?.value);
            for core in 0..count {
                let is_other = compare(e, Comparison::Ne, own.into(), number(core))?;
                let owner = semaphore.on_core(core).owner(e)?;
                let signal = addressed!(mosaic::sem_signal(memref, one), owner);
                scf::if_(is_other.value, |b| signal.build(b).map(|_| Vec::new())).build(e)?;
            }
            mosaic::sem_wait(memref, others).build(e)
        });
    }
}
