//! Parts of arrays, and the ops that reach them.

use smalti_dialects::tpu::{self as mosaic, MemorySpace};
use smalti_dialects::{arith, memref, vector};
use smalti_ir::{Number, Result, Value, bail, ensure};

use super::index::Pick;
use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Input};
use crate::{DType, I32};

/// A part of an array. It stays a description until it is used, because a load can start at places
/// where a memref's slice cannot.
#[derive(Clone, Debug)]
pub(super) struct View {
    pub base: Value,
    pub space: MemorySpace,
    pub dtype: DType,
    extents: Vec<Extent>,
}

#[derive(Clone, Copy, Debug)]
struct Extent {
    start: Input,
    size: i64,
    is_dropped: bool,
}

impl View {
    pub fn whole(base: Value, space: MemorySpace, dtype: DType, shape: &[i64]) -> Self {
        let start = Input::Literal(0.into(), I32);
        let extents = shape.iter().map(|&size| Extent { start, size, is_dropped: false }).collect();
        Self { base, space, dtype, extents }
    }

    pub fn shape(&self) -> Vec<i64> {
        self.extents.iter().filter(|extent| !extent.is_dropped).map(|extent| extent.size).collect()
    }

    /// With the dropped axes, as sizes of 1.
    fn sizes(&self) -> Vec<i64> {
        self.extents.iter().map(|extent| extent.size).collect()
    }

    pub fn narrow(mut self, e: &mut Emitter<'_, '_>, picks: &[Pick]) -> Result<Self> {
        let shape = self.shape();
        ensure!(
            picks.len() <= shape.len(),
            "the shape {shape:?} cannot take {} indices",
            picks.len()
        );
        let open = self.extents.iter_mut().filter(|extent| !extent.is_dropped);
        for (axis, (extent, &pick)) in open.zip(picks).enumerate() {
            let (start, size) = match pick {
                Pick::All => continue,
                Pick::One(index) => (index, 1),
                Pick::Run { start, size } => (start, size),
            };
            ensure!(
                start.dtype().widens_to(I32) && e.shape(start)?.is_empty(),
                "an index must be a scalar `i32`, but is `{}` of the shape {:?}",
                start.dtype(),
                e.shape(start)?
            );
            let first = literal(start).unwrap_or(0);
            let end = first + i128::from(size);
            ensure!(
                first >= 0 && size > 0 && end <= extent.size.into(),
                "{first}..{end} is not within axis {axis} of the shape {shape:?}"
            );
            let start = match (literal(extent.start), literal(start)) {
                (Some(outer), Some(inner)) => Input::Literal((outer + inner).into(), I32),
                (Some(0), None) => start,
                _ => {
                    // A narrow index would wrap, if the sum were made in its own type.
                    let start = e.coerce(start, I32, &[])?;
                    binary(e, Binary::Add, extent.start, start.into())?.into()
                }
            };
            *extent = Extent { start, size, is_dropped: matches!(pick, Pick::One(_)) };
        }
        Ok(self)
    }

    /// The starts, as `index`.
    fn indices(&self, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
        let index = |extent: &Extent| match literal(extent.start) {
            Some(start) => arith::constant_index(start as i64).build(e),
            None => {
                let start = e.coerce(extent.start, I32, &[])?.value;
                arith::index_cast(start, smalti_ir::Type::INDEX).build(e)
            }
        };
        self.extents.iter().map(index).collect()
    }

    /// A memref of just this part.
    pub fn memref(&self, e: &mut Emitter<'_, '_>) -> Result<Value> {
        let (whole, mut value) = (self.base.ty(e), self.base);
        if self.sizes() != whole.shape_or_empty(e) {
            let starts = e.scalars(self.extents.iter().map(|extent| extent.start), I32)?;
            let ty = whole.with_shape(e.b, &self.sizes())?;
            value = mosaic::memref_slice(value, &starts, ty).build(e)?;
        }
        if self.shape() != self.sizes() {
            let ty = whole.with_shape(e.b, &self.shape())?;
            value = mosaic::memref_squeeze(value, ty).build(e)?;
        }
        Ok(value)
    }

    /// Whether an access goes by scalars, as in SMEM, and not by vectors, as in VMEM.
    fn is_scalar_memory(&self) -> Result<bool> {
        let shape = self.shape();
        match self.space {
            MemorySpace::Vmem => Ok(false),
            MemorySpace::Smem if shape.is_empty() => Ok(true),
            MemorySpace::Smem => {
                bail!(
                    "SMEM holds scalars, but this has the shape {shape:?}; pick one with `.at(…)`"
                )
            }
            space => bail!("what lies in `{space}` can only be copied, with `k.dma(…)`"),
        }
    }

    pub fn load(&self, e: &mut Emitter<'_, '_>) -> Result<Value> {
        let (is_scalar, indices, shape) =
            (self.is_scalar_memory()?, self.indices(e)?, self.shape());
        if is_scalar {
            return memref::load(self.base, &indices).build(e);
        }
        let (whole, kept) =
            (e.make_type(&self.sizes(), self.dtype)?, e.make_type(&shape, self.dtype)?);
        let value = vector::load(self.base, &indices, whole).build(e)?;
        match () {
            () if shape.is_empty() => vector::extract(value, &vec![0; indices.len()]).build(e),
            () if kept == whole => Ok(value),
            () => vector::shape_cast(value, kept).build(e),
        }
    }

    pub fn store(&self, e: &mut Emitter<'_, '_>, value: Input) -> Result<()> {
        let (is_scalar, shape) = (self.is_scalar_memory()?, self.shape());
        let (mut value, indices) = (e.coerce(value, self.dtype, &shape)?.value, self.indices(e)?);
        if is_scalar {
            return memref::store(value, self.base, &indices).build(e).map(drop);
        }
        ensure!(
            !shape.is_empty(),
            "a scalar cannot be stored to VMEM; keep an axis, as `slice(i, 1)` does"
        );
        if shape != self.sizes() {
            let whole = e.make_type(&self.sizes(), self.dtype)?;
            value = vector::shape_cast(value, whole).build(e)?;
        }
        mosaic::vector_store(value, self.base, &indices).build(e).map(drop)
    }
}

fn literal(input: Input) -> Option<i128> {
    match input {
        Input::Literal(Number::Integer(value), _) => Some(value),
        _ => None,
    }
}
