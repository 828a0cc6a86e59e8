//! The ops that load and store a part of an array, on each kind of core.

use smalti_dialects::tpu::{self as mosaic, MemorySpace};
use smalti_dialects::{memref, vector};
use smalti_ir::{Result, Value, bail, ensure};

use super::Core;
use super::view::View;
use crate::elementwise::{Binary, binary, select};
use crate::emitter::{Emitter, Input, Term, positive_i32};
use crate::{BOOL, DType};

/// A part of an array that `core` can load and store.
#[derive(Debug)]
pub(super) struct Access {
    pub view: View,
    core: Core,
}

/// What a store does besides writing every element.
#[derive(Clone, Copy, Default)]
struct StoreMode {
    mask: Option<Value>,
    adds: bool,
}

impl Access {
    pub fn new(e: &Emitter<'_, '_>, view: View, core: Core) -> Result<Self> {
        e.type_of(view.base)?;
        view.check_is_unlimited()?;
        let shape = view.shape();
        match view.space {
            MemorySpace::Smem => ensure!(
                shape.is_empty(),
                "SMEM holds scalars, but this has the shape {shape:?}; pick one with `.at(…)`"
            ),
            MemorySpace::Vmem if core == Core::Tensor => {}
            MemorySpace::Vmem => check_on_sparse_core(&view, core)?,
            space => bail!("what lies in `{space}` can only be copied, with `k.dma(…)`"),
        }
        Ok(Self { view, core })
    }

    pub fn load(&self, e: &mut Emitter<'_, '_>) -> Result<Term> {
        let View { base, dtype, .. } = self.view;
        let indices = self.view.indices(e)?;
        if self.view.space == MemorySpace::Smem {
            return Ok(Term { value: memref::load(base, &indices).build(e)?, dtype });
        }
        let ty = e.make_type(&self.accessed_shape(), dtype)?;
        let value = match self.core {
            Core::Vector { lanes: Some(lanes) } => {
                mosaic::load(base, &indices, &vec![true; lanes], ty).build(e)?
            }
            Core::Vector { lanes: None } => mosaic::vector_load(base, &indices, ty).build(e)?,
            _ if self.view.is_strided() => {
                mosaic::strided_load(base, &indices, &self.strides()?, ty).build(e)?
            }
            _ => vector::load(base, &indices, ty).build(e)?,
        };
        self.as_loaded(e, value)
    }

    pub fn store(&self, e: &mut Emitter<'_, '_>, value: Input) -> Result<()> {
        self.store_as(e, value, StoreMode::default())
    }

    pub fn store_masked(&self, e: &mut Emitter<'_, '_>, value: Input, mask: Input) -> Result<()> {
        let view = &self.view;
        let has_masked_op = self.core == Core::Tensor
            && view.space == MemorySpace::Vmem
            && view.dtype.width() == 32
            && !view.is_strided();
        if has_masked_op {
            let mask = Some(self.operand(e, mask, BOOL)?);
            return self.store_as(e, value, StoreMode { mask, adds: false });
        }
        let (new, old) = (e.coerce(value, view.dtype, &view.shape())?, self.load(e)?);
        let merged = select(e, mask, new.into(), old.into())?;
        self.store(e, merged.into())
    }

    pub fn add(&self, e: &mut Emitter<'_, '_>, value: Input) -> Result<()> {
        if self.core != Core::Tensor && self.view.space == MemorySpace::Vmem {
            return self.store_as(e, value, StoreMode { mask: None, adds: true });
        }
        let old = self.load(e)?;
        let sum = binary(e, Binary::Add, old.into(), value)?;
        self.store(e, sum.into())
    }

    fn store_as(&self, e: &mut Emitter<'_, '_>, value: Input, mode: StoreMode) -> Result<()> {
        let View { base, dtype, .. } = self.view;
        let value = e.coerce(value, dtype, &self.view.shape())?;
        let indices = self.view.indices(e)?;
        if self.view.space == MemorySpace::Smem {
            return memref::store(value.value, base, &indices).build(e).map(drop);
        }
        let value = self.operand(e, value.into(), dtype)?;
        if let Core::Vector { lanes: Some(lanes) } = self.core {
            mosaic::store(value, base, &indices, &vec![true; lanes]).add(mode.adds).build(e)?;
        } else if self.view.is_strided() {
            mosaic::strided_store(value, base, &indices, &self.strides()?).build(e)?;
        } else {
            let mut store = mosaic::vector_store(value, base, &indices).add(mode.adds);
            if let Some(mask) = mode.mask {
                store = store.mask(mask);
            }
            store.build(e)?;
        }
        Ok(())
    }

    /// Whether the ops take single registers, and not vectors of the memref's rank.
    pub fn is_by_register(&self) -> bool {
        matches!(self.core, Core::Vector { lanes: Some(_) })
    }

    /// The shape of the vectors that the ops take and give.
    pub fn accessed_shape(&self) -> Vec<i64> {
        if self.is_by_register() { self.view.shape() } else { self.view.sizes() }
    }

    /// `input` as a vector that an op takes.
    pub fn operand(&self, e: &mut Emitter<'_, '_>, input: Input, dtype: DType) -> Result<Value> {
        let (shape, accessed) = (self.view.shape(), self.accessed_shape());
        ensure!(
            !shape.is_empty(),
            "a scalar cannot be stored to VMEM; keep an axis, as `slice(i, 1)` does"
        );
        let value = e.coerce(input, dtype, &shape)?.value;
        if shape == accessed {
            return Ok(value);
        }
        let ty = e.make_type(&accessed, dtype)?;
        vector::shape_cast(value, ty).build(e)
    }

    /// A vector that an op gave, without the dropped axes.
    pub fn as_loaded(&self, e: &mut Emitter<'_, '_>, mut value: Value) -> Result<Term> {
        let (shape, accessed, dtype) = (self.view.shape(), self.accessed_shape(), self.view.dtype);
        if shape.is_empty() {
            value = vector::extract(value, &vec![0; accessed.len()]).build(e)?;
        } else if shape != accessed {
            let ty = e.make_type(&shape, dtype)?;
            value = vector::shape_cast(value, ty).build(e)?;
        }
        Ok(Term { value, dtype })
    }

    fn strides(&self) -> Result<Vec<i32>> {
        self.view.extents.iter().map(|extent| positive_i32("a stride", extent.stride)).collect()
    }
}

fn check_on_sparse_core(view: &View, core: Core) -> Result<()> {
    let shape = view.shape();
    ensure!(!view.is_strided(), "a SparseCore has no strided access; use `load_gather`");
    ensure!(
        !shape.is_empty(),
        "a SparseCore reaches VMEM by vectors; load one, and pick from it with `.element(…)`"
    );
    let mut spanned = view.extents.iter().skip_while(|extent| extent.size == 1);
    ensure!(
        spanned.all(|extent| !extent.is_dropped),
        "on a SparseCore, the single indices must come before the slices"
    );
    if let Core::Vector { lanes: Some(lanes) } = core {
        let count = lanes as i64 * i64::from(32 / view.dtype.width());
        ensure!(
            shape.iter().product::<i64>() == count,
            "a register holds {count} of `{}`, but this has the shape {shape:?}",
            view.dtype
        );
    }
    Ok(())
}
