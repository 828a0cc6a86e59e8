//! References to the same memory as another, in another form.

use smalti_dialects::tpu::{self as mosaic, MemorySpace, MemorySpaceAttr};
use smalti_ir::{Result, Type, Value, ensure};

use super::bits::repacked_shape;
use super::view::View;
use super::{Expr, Ref};
use crate::emitter::{Emitter, Input, Term};
use crate::shape::check_shape;
use crate::{BOOL, DType};

/// What [`Ref::annotate`] promises of the accesses through a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AccessPromise {
    /// Nothing is stored through it.
    NoStore,
    /// They do not collide in a bank of the memory.
    NoBankConflict,
    /// They need no protection from hazards.
    NoHazard,
    /// As `NoHazard`, and they do not depend on each other either.
    NoHazardNoDependency,
}

impl<'k> Ref<'k> {
    /// The same elements in row-major order, under another shape. Both need two axes or more.
    #[must_use]
    #[track_caller]
    pub fn reshape(self, shape: impl AsRef<[i64]>) -> Self {
        self.reinterpreted(|e, view, memref| {
            let (from, to) = (view.shape(), shape.as_ref());
            check_shape(to)?;
            let count = |shape: &[i64]| shape.iter().product::<i64>();
            ensure!(
                from.len() >= 2 && to.len() >= 2 && count(&from) == count(to),
                "a reference of the shape {from:?} cannot be reshaped to {to:?}"
            );
            let ty = memref.ty(e).with_shape(e.b, to)?;
            mosaic::memref_reshape(memref, ty).build(e)
        })
    }

    /// The same bits as `dtype`. If the width changes, rows merge or split as in
    /// [`bitcast_rows`](crate::Expr::bitcast_rows).
    #[must_use]
    #[track_caller]
    pub fn bitcast(self, dtype: DType) -> Self {
        self.reinterpreted(|e, view, memref| {
            ensure!(dtype != BOOL, "booleans cannot be stored; use `I32`");
            let element = e.make_type(&[], dtype)?;
            let shape = repacked_shape(&view.shape(), 2, view.dtype, dtype)?;
            let space = memref.ty(e).memory_space(e);
            let ty = Type::memref(e.b, &shape, element, space)?;
            view.dtype = dtype;
            if ty == memref.ty(e) {
                return Ok(memref);
            }
            mosaic::memref_bitcast(memref, ty).build(e)
        })
    }

    /// Grown to `shape`, into the padding of its last tiles. What it gains is undefined.
    #[must_use]
    #[track_caller]
    pub fn pad(self, shape: impl AsRef<[i64]>) -> Self {
        self.reinterpreted(|e, _, memref| {
            check_shape(shape.as_ref())?;
            let ty = memref.ty(e).with_shape(e.b, shape.as_ref())?;
            mosaic::memref_pad(memref, ty).build(e)
        })
    }

    /// The same, with a promise that lets the compiler reorder the accesses through the result.
    #[must_use]
    #[track_caller]
    pub fn annotate(self, promise: AccessPromise) -> Self {
        self.reinterpreted(|e, _, memref| {
            mosaic::annotate(memref)
                .no_store(promise == AccessPromise::NoStore)
                .no_bank_conflict(promise == AccessPromise::NoBankConflict)
                .no_hazard(promise == AccessPromise::NoHazard)
                .no_hazard_no_deps(promise == AccessPromise::NoHazardNoDependency)
                .build(e)
        })
    }

    /// Whether this lies in `space`, as a scalar `BOOL`. For an array in `Any`, the compiler decides.
    #[track_caller]
    #[must_use]
    pub fn is_in(self, space: MemorySpace) -> Expr<'k> {
        self.k.make(|e| {
            let View { base: memref, space: own, .. } = self.view()?;
            e.type_of(memref)?;
            if own != MemorySpace::Any {
                return e.lift(Input::Literal((own == space).into(), BOOL));
            }
            let value = mosaic::memref_memory_space_is(memref, MemorySpaceAttr::new(space));
            Ok(Term { value: value.build(e)?, dtype: BOOL })
        })
    }

    /// All of the memref that `derive` makes of this part's. It may change the view's type and space.
    #[track_caller]
    pub(super) fn reinterpreted(
        self,
        derive: impl FnOnce(&mut Emitter<'_, 'k>, &mut View, Value) -> Result<Value>,
    ) -> Self {
        let view = self.k.step(|e| {
            let mut view = self.view()?;
            view.check_is_unlimited()?;
            let memref = view.memref(e)?;
            let memref = derive(e, &mut view, memref)?;
            Ok(View::whole(memref, view.space, view.dtype, memref.ty(e).shape_or_empty(e)))
        });
        Self::new(self.k, view)
    }
}
