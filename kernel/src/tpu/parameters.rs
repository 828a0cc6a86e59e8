//! Declaring the memory that a kernel works on.

use smalti_dialects::tpu::{DmaSemaphoreType, MemorySpace, MemorySpaceAttr, SemaphoreType};
use smalti_ir::{IntoAttr, Result, Type, Value, ensure};

use super::outputs::Usage;
use super::signature::{Parameter, Role};
use super::view::View;
use super::{Kernel, Ref, Semaphore, Tpu};
use crate::emitter::Emitter;
use crate::shape::check_shape;
use crate::{BOOL, DType, I32, Operands};

impl<'k> Kernel<'k> {
    /// The next input or output, a block at a time. The compiler copies blocks of `shape` to and from
    /// VMEM while the kernel runs. `index` says which is due at this point of the grid: it counts
    /// blocks, not elements, and may depend only on the point and on [`prefetch`](Self::prefetch)ed
    /// scalars.
    #[track_caller]
    pub fn block(
        self,
        shape: impl AsRef<[i64]>,
        dtype: DType,
        index: impl Operands<'k, Tpu>,
    ) -> Ref<'k> {
        let shape = shape.as_ref();
        self.declare(MemorySpace::Vmem, dtype, shape, |e| {
            let index = index.inputs();
            ensure!(
                index.len() == shape.len(),
                "a block of the shape {shape:?} cannot take {} indices",
                index.len()
            );
            e.scalars(index, I32).map(Role::Block)
        })
    }

    /// The next input or output, whole: copied to `Vmem` or `Smem`, or for `Any` and `Hbm` left where
    /// it is, to be copied by [`dma`](Self::dma).
    #[track_caller]
    pub fn array(self, space: MemorySpace, shape: impl AsRef<[i64]>, dtype: DType) -> Ref<'k> {
        self.declare(space, dtype, shape.as_ref(), |_| Ok(Role::Array(space)))
    }

    /// An input that is in SMEM before the kernel starts, so that it can pick blocks.
    #[track_caller]
    pub fn prefetch(self, shape: impl AsRef<[i64]>, dtype: DType) -> Ref<'k> {
        self.declare(MemorySpace::Smem, dtype, shape.as_ref(), |_| Ok(Role::Prefetch))
    }

    /// Memory of the kernel's own, in `Vmem` or `Smem`. It starts undefined, and lasts from one point of
    /// the grid to the next.
    #[track_caller]
    pub fn scratch(self, space: MemorySpace, shape: impl AsRef<[i64]>, dtype: DType) -> Ref<'k> {
        self.declare(space, dtype, shape.as_ref(), |_| {
            let is_local = matches!(space, MemorySpace::Vmem | MemorySpace::Smem);
            ensure!(is_local, "scratch lies in `vmem` or `smem`, not in `{space}`");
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
    fn declare(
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

    /// The order of the parameters is known only at the end, so a placeholder stands in till then.
    fn add_parameter(
        self,
        e: &mut Emitter<'_, 'k>,
        space: MemorySpace,
        element: Type,
        shape: &[i64],
        role: Role,
    ) -> Result<Value> {
        check_shape(shape)?;
        let space = MemorySpaceAttr::new(space).into_attr(e)?;
        let ty = Type::memref(e.b, shape, element, Some(space))?;
        let (placeholder, location) = (Value::placeholder(e, ty), e.location());
        let parameter = Parameter { placeholder, location, role, usage: Usage::default() };
        self.target().parameters.borrow_mut().push(parameter);
        Ok(placeholder)
    }
}
