//! Parts of arrays.

use smalti_dialects::arith;
use smalti_dialects::tpu::{self as mosaic, MemorySpace};
use smalti_ir::{DYNAMIC, Number, Result, Type, Value, ensure};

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
    pub extents: Vec<Extent>,
}

/// What a view has of one axis of its base.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub start: Input,
    pub size: i64,
    pub stride: i64,
    /// How many of the `size` elements count, if only the running kernel knows that.
    pub length: Option<Input>,
    pub is_dropped: bool,
}

impl View {
    pub fn whole(base: Value, space: MemorySpace, dtype: DType, shape: &[i64]) -> Self {
        let start = Input::Literal(0.into(), I32);
        let whole = |&size| Extent { start, size, stride: 1, length: None, is_dropped: false };
        Self { base, space, dtype, extents: shape.iter().map(whole).collect() }
    }

    /// The extents of the axes that the view still has.
    pub fn axes(&self) -> impl Iterator<Item = &Extent> {
        self.extents.iter().filter(|extent| !extent.is_dropped)
    }

    pub fn shape(&self) -> Vec<i64> {
        self.axes().map(|extent| extent.size).collect()
    }

    /// With the dropped axes, as sizes of 1.
    pub fn sizes(&self) -> Vec<i64> {
        self.extents.iter().map(|extent| extent.size).collect()
    }

    pub fn is_strided(&self) -> bool {
        self.extents.iter().any(|extent| extent.stride != 1)
    }

    pub fn check_is_unlimited(&self) -> Result<()> {
        ensure!(
            self.extents.iter().all(|extent| extent.length.is_none()),
            "a part whose length is known only at run time can only be copied, with `k.dma(…)`"
        );
        Ok(())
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
            let (start, size, stride, length) = match pick {
                Pick::All => continue,
                Pick::One(index) => (index, 1, 1, None),
                Pick::Run { start, size, stride, length } => (start, size, stride, length),
            };
            ensure!(
                extent.length.is_none(),
                "the length of axis {axis} is known only at run time, so no part of it can be taken"
            );
            for index in [start].into_iter().chain(length) {
                check_index(e, index)?;
            }
            ensure!(stride > 0, "a stride must be positive, but is {stride}");
            let first = literal(start).unwrap_or(0);
            let end = first + (i128::from(size) - 1) * i128::from(stride) + 1;
            ensure!(
                first >= 0 && size > 0 && end <= extent.size.into(),
                "{first}..{end} is not within axis {axis} of the shape {shape:?}"
            );
            if let Some(length) = length.and_then(literal) {
                ensure!(
                    (0..=size.into()).contains(&length),
                    "a slice of {size} elements cannot be limited to {length}"
                );
            }
            *extent = Extent {
                start: extent.position(e, start)?,
                size,
                // One element has no neighbour, and a needless stride would forbid a DMA.
                stride: if size == 1 { 1 } else { extent.stride * stride },
                length,
                is_dropped: matches!(pick, Pick::One(_)),
            };
        }
        Ok(self)
    }

    /// The starts, as `index`.
    pub fn indices(&self, e: &mut Emitter<'_, '_>) -> Result<Vec<Value>> {
        let index = |extent: &Extent| match literal(extent.start) {
            Some(start) => arith::constant_index(start as i64).build(e),
            None => {
                let start = e.coerce(extent.start, I32, &[])?.value;
                arith::index_cast(start, Type::INDEX).build(e)
            }
        };
        self.extents.iter().map(index).collect()
    }

    /// A memref of just this part.
    pub fn memref(&self, e: &mut Emitter<'_, '_>) -> Result<Value> {
        ensure!(!self.is_strided(), "a strided part can only be loaded and stored");
        let (whole, mut value) = (e.type_of(self.base)?, self.base);
        let sizes: Vec<_> = self.extents.iter().map(Extent::size_in_type).collect();
        if sizes != whole.shape_or_empty(e) {
            let starts = e.scalars(self.extents.iter().map(|extent| extent.start), I32)?;
            let lengths = e.scalars(self.extents.iter().filter_map(|extent| extent.length), I32)?;
            let ty = whole.with_shape(e.b, &sizes)?;
            value = mosaic::memref_slice(value, &starts, ty).dynamic_sizes(&lengths).build(e)?;
        }
        let shape: Vec<_> = self.axes().map(Extent::size_in_type).collect();
        if shape != sizes {
            let ty = whole.with_shape(e.b, &shape)?;
            value = mosaic::memref_squeeze(value, ty).build(e)?;
        }
        Ok(value)
    }
}

impl Extent {
    pub fn size_in_type(&self) -> i64 {
        if self.length.is_some() { DYNAMIC } else { self.size }
    }

    /// Where the element `index` of this extent lies in the base.
    fn position(&self, e: &mut Emitter<'_, '_>, index: Input) -> Result<Input> {
        let stride = i128::from(self.stride);
        let offset = match literal(index) {
            Some(index) => Input::Literal((index * stride).into(), I32),
            None if stride == 1 => index,
            None => {
                let index = e.coerce(index, I32, &[])?;
                binary(e, Binary::Mul, index.into(), Input::Literal(stride.into(), I32))?.into()
            }
        };
        Ok(match (literal(self.start), literal(offset)) {
            (Some(start), Some(offset)) => Input::Literal((start + offset).into(), I32),
            (Some(0), None) => offset,
            _ => {
                // A narrow index would wrap, if the sum were made in its own type.
                let offset = e.coerce(offset, I32, &[])?;
                binary(e, Binary::Add, self.start, offset.into())?.into()
            }
        })
    }
}

pub(super) fn check_index(e: &Emitter<'_, '_>, index: Input) -> Result<()> {
    ensure!(
        index.dtype().widens_to(I32) && e.shape(index)?.is_empty(),
        "an index must be a scalar `i32`, but is `{}` of the shape {:?}",
        index.dtype(),
        e.shape(index)?
    );
    Ok(())
}

pub(super) fn literal(input: Input) -> Option<i128> {
    match input {
        Input::Literal(Number::Integer(value), _) => Some(value),
        _ => None,
    }
}
