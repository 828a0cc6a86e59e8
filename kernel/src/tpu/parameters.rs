//! Declaring the memory that a kernel works on.
//!
//! Hazard: the order of the parameters is known only once the body has ended. Until then each is a
//! placeholder value, which belongs to no block.

use smalti_dialects::tpu::{DmaSemaphoreType, MemorySpace, MemorySpaceAttr, SemaphoreType};
use smalti_ir::{IntoAttr, Result, Type, Value, ensure};

use super::outputs::Usage;
use super::signature::{Parameter, Role};
use super::view::View;
use super::{Core, Kernel, Ref, Semaphore};
use crate::emitter::Emitter;
use crate::shape::check_shape;
use crate::{BOOL, DType, I32};

impl<'k> Kernel<'k> {
    /// The next input or output, whole: copied to `Vmem` or `Smem`, or for `Any` and `Hbm` left where
    /// it is, to be copied by [`dma`](Self::dma).
    #[track_caller]
    pub fn array(self, space: MemorySpace, shape: impl AsRef<[i64]>, dtype: DType) -> Ref<'k> {
        // A SparseCore's compiler does not choose a memory for `Any`, so it is HBM.
        let is_sparse = self.target().core != Core::Tensor;
        let space = if is_sparse && space == MemorySpace::Any { MemorySpace::Hbm } else { space };
        self.declare(space, dtype, shape.as_ref(), |_| {
            ensure!(
                !is_sparse || space == MemorySpace::Hbm,
                "a SparseCore's arrays lie in `hbm`, not in `{space}`"
            );
            Ok(Role::Array(space))
        })
    }

    /// An input that is in SMEM before the kernel starts, so that it can pick blocks.
    #[track_caller]
    pub fn prefetch(self, shape: impl AsRef<[i64]>, dtype: DType) -> Ref<'k> {
        self.declare(MemorySpace::Smem, dtype, shape.as_ref(), |_| {
            ensure!(
                self.target().core == Core::Tensor,
                "a SparseCore has no prefetch; copy the scalars with `k.sync_copy(…)`"
            );
            Ok(Role::Prefetch)
        })
    }

    /// Memory of the kernel's own, in `Vmem` or `Smem`. It starts undefined, and lasts from one point of
    /// the grid to the next, or else until the [`scoped`](Self::scoped) around it ends.
    #[track_caller]
    pub fn scratch(self, space: MemorySpace, shape: impl AsRef<[i64]>, dtype: DType) -> Ref<'k> {
        self.declare(space, dtype, shape.as_ref(), |_| {
            use MemorySpace::{Cmem, Smem, Vmem, VmemShared};

            let (own, also) = match self.target().core {
                Core::Tensor => ([Vmem, Smem], Cmem),
                Core::Vector { .. } => ([Vmem, Smem], VmemShared),
                Core::Scalar => ([Smem, VmemShared], Smem),
            };
            ensure!(
                own.contains(&space) || space == also,
                "scratch lies in `{}` or `{}`, not in `{space}`",
                own[0],
                own[1]
            );
            Ok(Role::Scratch)
        })
    }

    /// Semaphores for [`dma`](Self::dma). The shape `[]` gives a single one.
    #[track_caller]
    pub fn dma_semaphores(self, shape: impl AsRef<[i64]>) -> Semaphore<'k> {
        self.declare_semaphores(shape.as_ref(), |e| DmaSemaphoreType.intern(e.b))
    }

    /// Semaphores to signal and wait for. The shape `[]` gives a single one.
    #[track_caller]
    pub fn semaphores(self, shape: impl AsRef<[i64]>) -> Semaphore<'k> {
        self.declare_semaphores(shape.as_ref(), |e| SemaphoreType.intern(e.b))
    }

    #[track_caller]
    pub(super) fn declare(
        self,
        space: MemorySpace,
        dtype: DType,
        shape: &[i64],
        role: impl FnOnce(&mut Emitter<'_, 'k>) -> Result<Role>,
    ) -> Ref<'k> {
        let view = self.step(|e| {
            ensure!(dtype != BOOL, "booleans cannot be stored; use `I32`");
            ensure!(!shape.is_empty(), "an array needs an axis; for a scalar use the shape [1]");
            let (element, role) = (e.make_type(&[], dtype)?, role(e)?);
            let base = self.add_parameter(e, space, element, shape, role)?;
            Ok(View::whole(base, space, dtype, shape))
        });
        Ref::new(self, view)
    }

    #[track_caller]
    fn declare_semaphores(
        self,
        shape: &[i64],
        element: impl FnOnce(&mut Emitter<'_, 'k>) -> Result<Type>,
    ) -> Semaphore<'k> {
        let view = self.step(|e| {
            let (space, element) = (MemorySpace::SemaphoreMem, element(e)?);
            let base = self.add_parameter(e, space, element, shape, Role::Scratch)?;
            Ok(View::whole(base, space, I32, shape))
        });
        Semaphore(Ref::new(self, view))
    }

    /// Gives the parameter's placeholder. Scratch inside a scope is allocated there instead.
    fn add_parameter(
        self,
        e: &mut Emitter<'_, 'k>,
        space: MemorySpace,
        element: Type,
        shape: &[i64],
        role: Role,
    ) -> Result<Value> {
        let ty = memref_type(e, space, element, shape)?;
        if matches!(role, Role::Scratch)
            && let Some(scoped) = self.target().allocate(e, space, ty)?
        {
            return Ok(scoped);
        }
        let (placeholder, location) = (Value::placeholder(e, ty), e.location());
        let parameter = Parameter { placeholder, location, role, usage: Usage::default() };
        self.target().parameters.borrow_mut().push(parameter);
        Ok(placeholder)
    }
}

pub(super) fn memref_type(
    e: &mut Emitter<'_, '_>,
    space: MemorySpace,
    element: Type,
    shape: &[i64],
) -> Result<Type> {
    check_shape(shape)?;
    let space = MemorySpaceAttr::new(space).into_attr(e)?;
    Type::memref(e.b, shape, element, Some(space))
}
