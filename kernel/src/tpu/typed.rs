//! Memrefs from typed builders, as references and semaphores again.

use smalti_dialects::tpu::{DmaSemaphoreType, MemorySpaceAttr, SemaphoreType};
use smalti_ir::{Builder, Result, Value, bail, ensure};

use super::view::View;
use super::{Kernel, Ref, Semaphore};
use crate::emitter::Emitter;
use crate::shape::check_shape;
use crate::{DType, I32};

impl<'k> Kernel<'k> {
    /// A reference to the memref of `dtype` that typed builders give. [`Ref::value`] is the way
    /// back. As in [`expr`](Self::expr), nothing else of the kernel can be used inside `build`.
    #[track_caller]
    pub fn ref_as(
        self,
        dtype: DType,
        build: impl FnOnce(&mut Builder<'_>) -> Result<Value>,
    ) -> Ref<'k> {
        let view = self.step(|e| {
            let memref = build(e)?;
            let (view, element) = (whole(e, memref, dtype)?, e.make_type(&[], dtype)?);
            let ty = memref.ty(e);
            ensure!(ty.element_or_self(e) == element, "a `{}` holds no `{dtype}`", ty.display(e));
            Ok(view)
        });
        Ref::new(self, view)
    }

    /// The semaphores in the memref that typed builders give. [`Semaphore::value`] is the way back.
    #[track_caller]
    pub fn as_semaphore(
        self,
        build: impl FnOnce(&mut Builder<'_>) -> Result<Value>,
    ) -> Semaphore<'k> {
        let view = self.step(|e| {
            let memref = build(e)?;
            let view = whole(e, memref, I32)?;
            let element = memref.ty(e).element_or_self(e);
            ensure!(
                element.cast::<SemaphoreType>(e).is_some()
                    || element.cast::<DmaSemaphoreType>(e).is_some(),
                "a `{}` holds no semaphores",
                memref.ty(e).display(e)
            );
            Ok(view)
        });
        Semaphore(Ref::new(self, view))
    }
}

fn whole(e: &Emitter<'_, '_>, memref: Value, dtype: DType) -> Result<View> {
    let ty = e.type_of(memref)?;
    let Some(space) = ty.memory_space(e).and_then(|space| space.cast::<MemorySpaceAttr>(e)) else {
        bail!("expected a memref in one of the TPU's memories, but got `{}`", ty.display(e));
    };
    let shape = ty.shape_or_empty(e);
    check_shape(shape)?;
    Ok(View::whole(memref, space.space, dtype, shape))
}
