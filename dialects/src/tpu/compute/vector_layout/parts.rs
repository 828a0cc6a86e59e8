//! The small values that a layout is made of, and the registers that it is for.

use std::fmt;

/// The size of a vreg, in 32-bit words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TargetShape {
    /// The rows.
    pub sublanes: i64,
    /// The columns.
    pub lanes: i64,
}

impl TargetShape {
    /// A vreg of `sublanes` by `lanes` words. Most TPUs have 8 by 128.
    pub const fn new(sublanes: i64, lanes: i64) -> Self {
        Self { sublanes, lanes }
    }
}

/// Displays as `8x128`.
impl fmt::Display for TargetShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.sublanes, self.lanes)
    }
}

/// One of the three axes of a vreg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From row to row.
    Sublanes,
    /// From column to column.
    Lanes,
    /// Through the narrow elements that share a word.
    Subelements,
}

/// Where a vector starts in its first vreg, along one of the two tiled dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Offset {
    /// After this many elements of padding.
    At(i64),
    /// Anywhere, because the vector is the same all along the dimension. It is written `*`.
    Replicated,
}

impl Offset {
    /// The padding before the vector. A replicated one needs none.
    pub const fn padding(self) -> i64 {
        match self {
            Self::At(offset) => offset,
            Self::Replicated => 0,
        }
    }
}

impl From<i64> for Offset {
    fn from(offset: i64) -> Self {
        Self::At(offset)
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(offset) => offset.fmt(f),
            Self::Replicated => f.pad("*"),
        }
    }
}

/// The tiled dimensions that a vector does not have, and that its layout takes to have the size 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ImplicitDim {
    /// `-1`: the vector's last dimension runs down a column.
    Minor,
    /// `-2`: the vector's last dimension runs along a row.
    SecondMinor,
    /// `-2,-1`: each element has a vreg to itself.
    MinorAndSecondMinor,
}

impl ImplicitDim {
    pub(super) const ALL: [Self; 3] = [Self::Minor, Self::SecondMinor, Self::MinorAndSecondMinor];

    pub(super) const fn spelling(self) -> &'static str {
        match self {
            Self::Minor => "-1",
            Self::SecondMinor => "-2",
            Self::MinorAndSecondMinor => "-2,-1",
        }
    }
}

impl fmt::Display for ImplicitDim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelling())
    }
}
