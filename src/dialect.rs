//! Everything that declaring a dialect takes: `use smalti::dialect::*`.
//!
//! Start with [`ops!`], [`types!`], [`attributes!`] and [`enums!`], and put what they declare in a
//! [`Dialect`]. The ops of smalti's own dialects are in [`dialects`](crate::dialects).

#[doc(inline)]
pub use smalti_ir::dialect::*;
#[doc(inline)]
pub use smalti_ir::{__attributes as attributes, __enums as enums, __ops as ops, __types as types};
