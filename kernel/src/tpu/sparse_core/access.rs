//! The vector subcore's ways to reach memory lane by lane.

use smalti_dialects::tpu::{self as mosaic, DimensionSemantics, MemorySpace};
use smalti_ir::{Result, Value, ensure};

use crate::emitter::{Emitter, Input, Term};
use crate::tpu::parameters::memref_type;
use crate::tpu::{Expr, Ref, Tpu};
use crate::{BOOL, I32, Operand, Operands};

/// The operands that a gather and a scatter share.
struct Positions {
    memref: Value,
    indices: Vec<Value>,
    mask: Option<Value>,
    shape: Vec<i64>,
}

impl<'k> Ref<'k> {
    /// In each lane, the element at `indices`, which has a vector for each axis. Where `mask` does not
    /// hold, nothing is read and the lane is undefined. Pass `true` for no mask.
    #[track_caller]
    #[must_use]
    pub fn load_gather(
        self,
        indices: impl Operands<'k, Tpu>,
        mask: impl Operand<'k, Tpu>,
    ) -> Expr<'k> {
        self.k.make(|e| {
            let (at, dtype) = (self.positions(e, indices.inputs(), mask.input())?, self.dtype());
            let ty = e.make_type(&at.shape, dtype)?;
            let mut load = mosaic::vector_load_idx(at.memref, &at.indices, ty);
            if let Some(mask) = at.mask {
                load = load.mask(mask);
            }
            Ok(Term { value: load.build(e)?, dtype })
        })
    }

    /// Writes each lane of `value` where `mask` holds to `indices`, the lowest lane first.
    #[track_caller]
    pub fn store_scatter(
        self,
        indices: impl Operands<'k, Tpu>,
        value: impl Operand<'k, Tpu>,
        mask: impl Operand<'k, Tpu>,
    ) {
        self.k.step(|e| self.scatter(e, indices.inputs(), value.input(), mask.input(), false));
    }

    /// As [`store_scatter`](Self::store_scatter), but adds to the elements.
    #[track_caller]
    pub fn addupdate_scatter(
        self,
        indices: impl Operands<'k, Tpu>,
        value: impl Operand<'k, Tpu>,
        mask: impl Operand<'k, Tpu>,
    ) {
        self.k.step(|e| self.scatter(e, indices.inputs(), value.input(), mask.input(), true));
    }

    /// The first elements, spread out over the lanes where `mask` holds. The others are undefined.
    #[track_caller]
    #[must_use]
    pub fn load_expanded(self, mask: impl Operand<'k, Tpu>) -> Expr<'k> {
        self.k.make(|e| {
            self.require_vmem()?;
            let access = self.access(e)?;
            let (base, shape) = (access.view.base, access.accessed_shape());
            let (mask, indices) = (access.operand(e, mask.input(), BOOL)?, access.view.indices(e)?);
            let ty = e.make_type(&shape, self.dtype())?;
            let value = if access.is_by_register() {
                mosaic::expand_load_vreg(base, &indices, mask, ty).build(e)?
            } else {
                let axis = shape.len() as i32 - 1;
                mosaic::vector_expand_load(base, &indices, mask, axis, ty).build(e)?
            };
            access.as_loaded(e, value)
        })
    }

    /// Writes the lanes of `value` where `mask` holds to the first elements, with no gaps.
    #[track_caller]
    pub fn store_compressed(self, value: impl Operand<'k, Tpu>, mask: impl Operand<'k, Tpu>) {
        self.k.step(|e| self.compress(e, value.input(), mask.input(), false));
    }

    /// As [`store_compressed`](Self::store_compressed), but adds to the elements.
    #[track_caller]
    pub fn addupdate_compressed(self, value: impl Operand<'k, Tpu>, mask: impl Operand<'k, Tpu>) {
        self.k.step(|e| self.compress(e, value.input(), mask.input(), true));
    }

    /// Atomically adds `value` to this one `I32` in the SMEM of `subcore`, and gives what it was.
    #[track_caller]
    pub fn fetch_and_add(
        self,
        value: impl Operand<'k, Tpu>,
        subcore: impl Operand<'k, Tpu>,
    ) -> Expr<'k> {
        self.k.make(|e| {
            self.k.target().require_vector_subcore()?;
            let view = self.access(e)?.view;
            ensure!(
                view.space == MemorySpace::Smem && view.dtype == I32,
                "this takes one `i32` in `smem`, not `{}` in `{}`",
                view.dtype,
                view.space
            );
            let indices = e.scalars(view.extents.iter().map(|extent| extent.start), I32)?;
            let operands = e.scalars([value.input(), subcore.input()], I32)?;
            let old = mosaic::fetch_and_add_sync(view.base, &indices, operands[0], operands[1]);
            Ok(Term { value: old.build(e)?, dtype: I32 })
        })
    }

    /// The stripe of this shared VMEM that lies in the subcore's own. The subcores divide the last
    /// axis among them, so the grid must have all that the chip has.
    #[must_use]
    #[track_caller]
    pub fn own_stripe(self) -> Self {
        self.reinterpreted(|e, view, memref| {
            let tpu = self.k.target();
            tpu.require_vector_subcore()?;
            let count = tpu.place(e, DimensionSemantics::SubcoreParallel).map_or(1, |axis| axis.0);
            let mut shape = view.shape();
            let is_divisible = shape.last().and_then(|size| size.checked_rem(count)) == Some(0);
            ensure!(
                view.space == MemorySpace::VmemShared && count > 0 && is_divisible,
                "the shape {shape:?} in `{}` has no stripes for {count} subcores",
                view.space
            );
            let last = shape.len() - 1;
            shape[last] /= count;
            view.space = MemorySpace::Vmem;
            let element = e.make_type(&[], view.dtype)?;
            let ty = memref_type(e, view.space, element, &shape)?;
            mosaic::shared_memref_slice(memref, ty).build(e)
        })
    }

    fn require_vmem(self) -> Result<()> {
        self.k.target().require_vector_subcore()?;
        let space = self.view()?.space;
        ensure!(space == MemorySpace::Vmem, "this takes a reference in `vmem`, not in `{space}`");
        Ok(())
    }

    fn positions(
        self,
        e: &mut Emitter<'_, '_>,
        inputs: Vec<Input>,
        mask: Input,
    ) -> Result<Positions> {
        self.require_vmem()?;
        let (view, shape) = (self.view()?, e.common_shape(&inputs)?);
        view.check_is_unlimited()?;
        ensure!(
            inputs.len() == view.shape().len() && !shape.is_empty(),
            "the shape {:?} takes a vector of indices for each axis",
            view.shape()
        );
        let mut indices = Vec::new();
        for input in inputs {
            indices.push(e.coerce(input, I32, &shape)?.value);
        }
        let is_unmasked = matches!(mask, Input::Literal(number, BOOL) if number == true.into());
        let mask = if is_unmasked { None } else { Some(e.coerce(mask, BOOL, &shape)?.value) };
        Ok(Positions { memref: view.memref(e)?, indices, mask, shape })
    }

    fn scatter(
        self,
        e: &mut Emitter<'_, '_>,
        indices: Vec<Input>,
        value: Input,
        mask: Input,
        adds: bool,
    ) -> Result<()> {
        let at = self.positions(e, indices, mask)?;
        let value = e.coerce(value, self.dtype(), &at.shape)?.value;
        let mut store = mosaic::vector_store_idx(value, at.memref, &at.indices).add(adds);
        if let Some(mask) = at.mask {
            store = store.mask(mask);
        }
        store.build(e).map(drop)
    }

    fn compress(
        self,
        e: &mut Emitter<'_, '_>,
        value: Input,
        mask: Input,
        adds: bool,
    ) -> Result<()> {
        self.require_vmem()?;
        let access = self.access(e)?;
        let (value, mask) =
            (access.operand(e, value, self.dtype())?, access.operand(e, mask, BOOL)?);
        let (base, indices) = (access.view.base, access.view.indices(e)?);
        if access.is_by_register() {
            mosaic::compress_store_vreg(value, base, &indices, mask).add(adds).build(e)?;
        } else {
            let axis = indices.len() as i32 - 1;
            mosaic::vector_compress_store(value, base, &indices, mask, axis).add(adds).build(e)?;
        }
        Ok(())
    }
}
