//! What a running program computes with.

mod datum;
mod element;
mod elementwise;
mod float;
mod lanes;
mod progression;
mod selection;
mod shape;
mod show;

pub use datum::Datum;
pub use element::{Element, ElementType, sign_extend};
pub use float::FloatFormat;
pub(crate) use lanes::{Lanes, Word};
pub use progression::Progression;
pub use selection::Selection;
pub use shape::{Axis, Shaped, coordinates, for_each_row, row_major_strides};
pub(crate) use show::abridged;
