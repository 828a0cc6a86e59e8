//! The layout of a memref whose elements are stored tile by tile.

use std::fmt;

use smalti_ir::dialect::*;

attributes! {
    /// A memref layout that stores the last dimensions in tiles, as in
    /// `#tpu.tiled<(8,128)(2,1),[4,1]>`. A dimension that is no multiple of its tile is padded.
    struct TiledLayoutAttr = "tpu.tiled" {
        fields {
            /// The shape of the tile at each level. The first cuts up the last dimensions of the
            /// memref, and each further one cuts up the tile before it.
            tiles: Vec<Vec<i64>>,
            /// For each dimension of the memref, how many first-level tiles lie between one step
            /// and the next, or [`DYNAMIC`].
            tile_strides: Vec<i64>,
        }
        syntax syntax
        memref_layout check_rank
    }
}

impl TiledLayoutAttr {
    /// The layout of the memref type `ty`, if it is tiled.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        ty.layout(cx)?.cast(cx)
    }

    /// The layout in which the tiles of a memref of `shape` follow each other in row-major order,
    /// with no gaps.
    pub fn contiguous(tiles: Vec<Vec<i64>>, shape: &[i64]) -> Result<Self> {
        let mut layout = Self::new(tiles, vec![1; shape.len()]);
        for dimension in (1..shape.len()).rev() {
            let step = (layout.tile_strides[dimension], layout.tile_count(shape, dimension)?);
            layout.tile_strides[dimension - 1] = match step {
                (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
                (stride, count) => stride
                    .checked_mul(count)
                    .ok_or_else(|| Diagnostic::new("the strides of the tiles overflow an `i64`"))?,
            };
        }
        Ok(layout)
    }

    /// The shape of the first-level tile, which is empty if there is none.
    pub fn first_tile(&self) -> &[i64] {
        self.tiles.first().map_or(&[], Vec::as_slice)
    }

    /// The size of the first-level tile along a dimension of the memref, if that is tiled.
    pub fn tile_size(&self, dimension: usize) -> Option<i64> {
        let from_end = self.tile_strides.len().checked_sub(dimension)?.checked_sub(1)?;
        self.first_tile().iter().rev().nth(from_end).copied()
    }

    /// How many first-level tiles cover `dimension` of `shape`, or [`DYNAMIC`].
    pub(super) fn tile_count(&self, shape: &[i64], dimension: usize) -> Result<i64> {
        let (size, tile) = (shape[dimension], self.tile_size(dimension).unwrap_or(1));
        if size == DYNAMIC {
            return Ok(DYNAMIC);
        }
        ensure!(tile > 0, "the tile of dimension {dimension} must be positive, but is {tile}");
        Ok(size / tile + i64::from(size % tile > 0))
    }

    /// Whether the strides are known to be those of [`Self::contiguous`], wherever they matter.
    pub(super) fn is_contiguous(&self, shape: &[i64]) -> Result<bool> {
        let dense = Self::contiguous(self.tiles.clone(), shape)?.tile_strides;
        for (dimension, (&stride, dense)) in self.tile_strides.iter().zip(dense).enumerate() {
            if self.tile_count(shape, dimension)? != 1 && (stride != dense || stride == DYNAMIC) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl fmt::Display for TiledLayoutAttr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#tpu.tiled{}", Body(self))
    }
}

/// The text that follows the attribute's name.
struct Body<'a>(&'a TiledLayoutAttr);

impl fmt::Display for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |position| if position == 0 { "" } else { "," };
        f.write_str("<")?;
        for tile in &self.0.tiles {
            f.write_str("(")?;
            for (position, size) in tile.iter().enumerate() {
                write!(f, "{}{size}", comma(position))?;
            }
            f.write_str(")")?;
        }
        f.write_str(",[")?;
        for (position, &stride) in self.0.tile_strides.iter().enumerate() {
            match stride {
                DYNAMIC => write!(f, "{}?", comma(position))?,
                _ => write!(f, "{}{stride}", comma(position))?,
            }
        }
        f.write_str("]>")
    }
}

fn check_rank(_: &Context, layout: &TiledLayoutAttr, shape: &[i64]) -> Result<()> {
    ensure!(
        layout.tile_strides.len() == shape.len(),
        "a tiled layout of rank {} needs as many strides, but has {}",
        shape.len(),
        layout.tile_strides.len()
    );
    Ok(())
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<TiledLayoutAttr> {
        p.expect("<")?;
        let mut tiles = Vec::new();
        while p.at("(") {
            tiles.push(p.parse_delimited("(", ")", |p| p.parse_integer())?);
        }
        p.expect(",")?;
        let strides =
            p.parse_delimited(
                "[",
                "]",
                |p| if p.eat("?") { Ok(DYNAMIC) } else { p.parse_integer() },
            )?;
        p.expect(">")?;
        Ok(TiledLayoutAttr::new(tiles, strides))
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &TiledLayoutAttr) {
        out.write(&Body(layout).to_string());
    }
}
