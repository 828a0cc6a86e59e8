//! A memref's layout, read as an offset and a stride for each dimension.

use std::borrow::Cow;

use smalti_ir::affine::{AffineExpr, AffineExprKind, AffineOperator};
use smalti_ir::dialect::*;

#[cfg(feature = "tpu")]
use crate::tpu::TiledLayoutAttr;

/// Where the elements of a memref lie, counted in elements. Any number may be [`DYNAMIC`].
pub(crate) struct Strides<'cx> {
    pub strides: Cow<'cx, [i64]>,
    pub offset: i64,
}

impl<'cx> Strides<'cx> {
    /// The strides of a ranked memref, if an element's place is linear in its indices.
    pub fn of(cx: &'cx Context, memref: Type) -> Option<Self> {
        let shape = memref.shape(cx)?;
        let Some(layout) = memref.layout(cx) else { return Some(Self::row_major(shape)) };
        #[cfg(feature = "tpu")]
        if let Some(tiled) = layout.cast(cx) {
            return Self::tiled(&tiled);
        }
        match layout.kind(cx) {
            AttrKind::StridedLayout { strides, offset } => {
                Some(Self { strides: Cow::Borrowed(strides), offset: *offset })
            }
            AttrKind::AffineMap(map) => {
                let &[place] = map.results() else { return None };
                let mut linear = Self { strides: vec![0; shape.len()].into(), offset: 0 };
                linear.add(cx, place, 1).map(|()| linear)
            }
            _ => None,
        }
    }

    fn row_major(shape: &[i64]) -> Self {
        let mut strides = vec![0; shape.len()];
        let mut running = 1;
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            *stride = running;
            running = if size > 0 { product(running, size) } else { DYNAMIC };
        }
        Self { strides: strides.into(), offset: 0 }
    }

    /// One level of tiles is linear if, in each dimension, a tile is one element wide or ends where
    /// the next begins.
    #[cfg(feature = "tpu")]
    fn tiled(layout: &TiledLayoutAttr) -> Option<Self> {
        let tile = layout.first_tile();
        if layout.tiles.len() > 1 || tile.len() > layout.tile_strides.len() {
            return None;
        }
        let volume = tile.iter().copied().fold(1, product);
        let mut strides: Vec<_> =
            layout.tile_strides.iter().map(|&tiles| product(tiles, volume)).collect();
        let mut within_tile = 1;
        for (stride, &size) in strides.iter_mut().rev().zip(tile.iter().rev()) {
            let span = product(within_tile, size);
            if size != 1 {
                if *stride != span || span == DYNAMIC {
                    return None;
                }
                *stride = within_tile;
            }
            within_tile = span;
        }
        Some(Self { strides: strides.into(), offset: 0 })
    }

    /// Adds `factor * expr`. Gives `None` if `expr` has a division or a remainder, and so is not linear.
    fn add(&mut self, cx: &Context, expr: AffineExpr, factor: i64) -> Option<()> {
        let (total, term) = match expr.kind(cx) {
            AffineExprKind::Constant(value) => (&mut self.offset, product(factor, value)),
            AffineExprKind::Symbol(_) => (&mut self.offset, DYNAMIC),
            AffineExprKind::Dimension(index) => {
                (self.strides.to_mut().get_mut(index as usize)?, factor)
            }
            AffineExprKind::Binary(AffineOperator::Add, lhs, rhs) => {
                self.add(cx, lhs, factor)?;
                return self.add(cx, rhs, factor);
            }
            AffineExprKind::Binary(AffineOperator::Mul, lhs, rhs) => {
                let (term, scale) = if rhs.is_symbolic(cx) { (lhs, rhs) } else { (rhs, lhs) };
                let scale = scale.as_constant(cx).unwrap_or(DYNAMIC);
                return self.add(cx, term, product(factor, scale));
            }
            AffineExprKind::Binary(..) => return None,
        };
        *total = combine(*total, term, i64::checked_add);
        Some(())
    }
}

/// The result is [`DYNAMIC`] if an operand is, or if it overflows.
fn combine(a: i64, b: i64, operation: fn(i64, i64) -> Option<i64>) -> i64 {
    if a == DYNAMIC || b == DYNAMIC {
        return DYNAMIC;
    }
    operation(a, b).unwrap_or(DYNAMIC)
}

fn product(a: i64, b: i64) -> i64 {
    combine(a, b, i64::checked_mul)
}

/// A type may have tiles with more dimensions than it has itself, but then no element has a place.
#[cfg_attr(not(feature = "tpu"), expect(unused_variables))]
pub(crate) fn check_layout(cx: &Context, memref: Type) -> Result<()> {
    #[cfg(feature = "tpu")]
    if let Some(layout) = TiledLayoutAttr::of(cx, memref) {
        ensure!(
            layout.first_tile().len() <= layout.tile_strides.len(),
            "the tile has more dimensions than the memref, `{}`",
            memref.display(cx)
        );
    }
    Ok(())
}

/// How many numbers the layout of `memref` leaves to be given at run time.
pub(super) fn symbol_count(cx: &Context, memref: Type) -> usize {
    #[cfg(feature = "tpu")]
    if let Some(layout) = TiledLayoutAttr::of(cx, memref) {
        return layout.tile_strides.iter().filter(|&&stride| stride == DYNAMIC).count();
    }
    match memref.layout(cx).map(|layout| layout.kind(cx)) {
        Some(AttrKind::StridedLayout { strides, offset }) => {
            strides.iter().chain([offset]).filter(|&&number| number == DYNAMIC).count()
        }
        Some(AttrKind::AffineMap(map)) => map.symbol_count() as usize,
        _ => 0,
    }
}
