//! How a vector of any size is spread over vector registers (vregs).

mod parts;
mod text;

pub use parts::{Direction, ImplicitDim, Offset, TargetShape};
use smalti_ir::{Result, bail, ensure};
pub(crate) use text::ATTRIBUTES;
pub use text::VectorLayoutAttr;

/// Where each element of a vector is in the vregs that hold it.
///
/// The last two dimensions are cut into tiles, after `offsets` rows and columns of padding. A vreg
/// holds as many tiles of one row of tiles as fit, and each index of the other dimensions has vregs
/// of its own. With vregs of 2 by 4 words, `32,{1,2},(2,4)` puts a 2 by 3 vector into four:
///
/// ```text
/// . . . .   . . . .
/// . . a b   c . . .
///
/// . . d e   f . . .
/// . . . .   . . . .
/// ```
///
/// A layout does not know its [`TargetShape`], so the queries that depend on one take it, and
/// fail if the layout is impossible there.
///
/// ```
/// use smalti::dialects::tpu::{TargetShape, VectorLayout};
///
/// let layout: VectorLayout = "16,{0,*},(4,128)".parse()?;
/// let target = TargetShape::new(8, 128);
/// assert_eq!(layout.vreg_slice(target)?, [4, 512]);
/// assert_eq!(layout.tile_array_shape(&[3, 10, 512], target)?, [3, 3, 1]);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VectorLayout {
    bitwidth: u32,
    offsets: [Offset; 2],
    tiling: [i64; 2],
    implicit_dim: Option<ImplicitDim>,
}

impl VectorLayout {
    /// A layout, unless it is impossible on every target. `offsets` and `tiling` are for the
    /// second-minor and the minor dimension.
    pub fn new(
        bitwidth: u32,
        offsets: [Offset; 2],
        tiling: [i64; 2],
        implicit_dim: Option<ImplicitDim>,
    ) -> Result<Self> {
        ensure!(
            bitwidth.is_power_of_two() && bitwidth <= 32,
            "the bitwidth must be a power of two up to 32, but is {bitwidth}"
        );
        let ([rows, columns], [row, column]) = (tiling, offsets.map(Offset::padding));
        ensure!(rows > 0 && columns > 0, "the tiling must be positive, but is ({rows},{columns})");
        ensure!(row.min(column) >= 0, "an offset cannot be negative, but is {}", row.min(column));
        ensure!(row < rows, "the row offset must be inside a tile of {rows} rows, but is {row}");
        Ok(Self { bitwidth, offsets, tiling, implicit_dim })
    }

    /// The bits of one element.
    pub const fn bitwidth(self) -> u32 {
        self.bitwidth
    }

    /// The row and the column of the first element.
    pub const fn offsets(self) -> [Offset; 2] {
        self.offsets
    }

    /// The rows and the columns of a tile.
    pub const fn tiling(self) -> [i64; 2] {
        self.tiling
    }

    /// The tiled dimensions that the vector lacks, if any.
    pub const fn implicit_dim(self) -> Option<ImplicitDim> {
        self.implicit_dim
    }

    /// How many elements share a 32-bit word.
    pub const fn packing(self) -> i64 {
        32 / self.bitwidth as i64
    }

    /// How many of the vector's own dimensions are tiled: 2, 1 or 0.
    pub const fn layout_rank(self) -> usize {
        match self.implicit_dim {
            None => 2,
            Some(ImplicitDim::Minor | ImplicitDim::SecondMinor) => 1,
            Some(ImplicitDim::MinorAndSecondMinor) => 0,
        }
    }

    /// How many elements a vreg holds along `direction`.
    pub const fn vreg_extent(self, direction: Direction, target: TargetShape) -> i64 {
        match direction {
            Direction::Sublanes => target.sublanes,
            Direction::Lanes => target.lanes,
            Direction::Subelements => self.packing(),
        }
    }

    /// Checks that the layout is possible on `target`: tiles take whole sublanes and fill a vreg
    /// evenly, and the vector starts in its first vreg.
    pub fn verify(self, target: TargetShape) -> Result<()> {
        self.vreg_slice(target).map(drop)
    }

    /// How many sublanes a tile takes.
    pub fn sublanes_per_tile(self, target: TargetShape) -> Result<i64> {
        Ok(target.sublanes / self.tiles_per_vreg(target)?)
    }

    /// How many tiles a vreg holds.
    pub fn tiles_per_vreg(self, target: TargetShape) -> Result<i64> {
        Ok(self.vreg_slice(target)?[1] / self.tiling[1])
    }

    /// The rows and the columns of the part of a vector that one vreg holds.
    pub fn vreg_slice(self, target: TargetShape) -> Result<[i64; 2]> {
        let (TargetShape { sublanes, lanes }, [rows, columns]) = (target, self.tiling);
        ensure!(sublanes > 0 && lanes > 0, "a vreg cannot have the shape {target}");
        let tile = i128::from(rows) * i128::from(columns);
        let sublane = i128::from(lanes) * i128::from(self.packing());
        ensure!(
            tile % sublane == 0,
            "a tile of `{self}` must take whole sublanes of {sublane} elements, but has {tile}"
        );
        let (sublanes, per_tile) = (i128::from(sublanes), tile / sublane);
        ensure!(
            sublanes % per_tile == 0,
            "tiles of `{self}` must fill a vreg's {sublanes} sublanes, but take {per_tile} each"
        );
        let Ok(width) = i64::try_from(sublanes / per_tile * i128::from(columns)) else {
            bail!("a vreg of the shape {target} is too large");
        };
        let column = self.offsets[1].padding();
        ensure!(
            column < width,
            "the column offset must be inside a vreg of {width} columns, but is {column}"
        );
        Ok([rows, width])
    }

    /// Whether a tile is exactly one vreg, with packed elements in adjacent rows.
    pub fn has_native_tiling(self, target: TargetShape) -> bool {
        let [rows, columns] = self.tiling;
        target.sublanes.checked_mul(self.packing()) == Some(rows) && columns == target.lanes
    }

    /// Whether the last two dimensions of the vector are simply sublanes and lanes.
    pub fn has_natural_topology(self, target: TargetShape) -> bool {
        self.packing() == 1 && self.implicit_dim.is_none() && self.has_native_tiling(target)
    }

    /// `shape` with a 1 for each implicit dimension.
    pub fn implicit_shape(self, shape: &[i64]) -> Result<Vec<i64>> {
        let (major, tiled) = self.split(shape)?;
        Ok([major, &tiled].concat())
    }

    /// The shape of the array of vregs that hold a vector of `shape`. It has the vector's rank.
    pub fn tile_array_shape(self, shape: &[i64], target: TargetShape) -> Result<Vec<i64>> {
        let ((major, tiled), slice) = (self.split(shape)?, self.vreg_slice(target)?);
        // Neither term exceeds `i64::MAX`, and the offset is less than the divisor.
        let vregs = |axis: usize| {
            let end = self.offsets[axis].padding().unsigned_abs() + tiled[axis].unsigned_abs();
            end.div_ceil(slice[axis].unsigned_abs()) as i64
        };
        let own: &[i64] = match self.implicit_dim {
            None => &[vregs(0), vregs(1)],
            Some(ImplicitDim::Minor) => &[vregs(0)],
            Some(ImplicitDim::SecondMinor) => &[vregs(1)],
            Some(ImplicitDim::MinorAndSecondMinor) => &[],
        };
        Ok([major, own].concat())
    }

    /// Whether vregs in this layout are, as they stand, also in the layout `other`. A replicated
    /// offset, for one, serves for every offset.
    ///
    /// Without a `shape` that must hold for all vectors. With one it holds more often, since a
    /// small vector does not reach the places where two layouts differ.
    pub fn generalizes(self, other: Self, shape: Option<&[i64]>, target: TargetShape) -> bool {
        let tiled = |layout: Self| Some(layout.split(shape?).ok()?.1);
        let serves = |axis: usize| {
            self.offsets[axis] == Offset::Replicated || self.offsets[axis] == other.offsets[axis]
        };
        // In tiles of one row, no vreg mixes rows, so the rows may as well be a major dimension.
        let by_rows = |layout: Self| {
            layout.tiling[0] == 1
                && matches!(layout.implicit_dim, None | Some(ImplicitDim::SecondMinor))
        };
        let same_dimensions = self.implicit_dim == other.implicit_dim
            || by_rows(self) && by_rows(other)
            || tiled(self).is_some_and(|sizes| tiled(other) == Some(sizes));
        // A first tile starts at the top of a vreg, however many rows it has.
        let within_first_tile = |sizes: [i64; 2]| {
            let room = [self.tiling[0].min(other.tiling[0]), target.lanes];
            [self.tiling[1], other.tiling[1]] == [target.lanes; 2]
                && (0..2).all(|axis| sizes[axis] <= room[axis] - self.offsets[axis].padding())
        };
        let same_tiles = self.tiling == other.tiling || tiled(self).is_some_and(within_first_tile);
        self.bitwidth == other.bitwidth && serves(0) && serves(1) && same_dimensions && same_tiles
    }

    /// Whether each of the two layouts [generalizes](Self::generalizes) the other.
    pub fn equivalent_to(self, other: Self, shape: Option<&[i64]>, target: TargetShape) -> bool {
        self.generalizes(other, shape, target) && other.generalizes(self, shape, target)
    }

    /// The dimensions of `shape` that are not tiled, and the sizes of the two that are.
    fn split(self, shape: &[i64]) -> Result<(&[i64], [i64; 2])> {
        ensure!(shape.iter().all(|&size| size >= 0), "a vector cannot have the shape {shape:?}");
        Ok(match (self.implicit_dim, shape) {
            (None, &[ref major @ .., rows, columns]) => (major, [rows, columns]),
            (Some(ImplicitDim::Minor), &[ref major @ .., rows]) => (major, [rows, 1]),
            (Some(ImplicitDim::SecondMinor), &[ref major @ .., columns]) => (major, [1, columns]),
            (Some(ImplicitDim::MinorAndSecondMinor), major) => (major, [1, 1]),
            _ => bail!(
                "`{self}` needs a vector of rank {} or more, but the shape is {shape:?}",
                self.layout_rank()
            ),
        })
    }
}
