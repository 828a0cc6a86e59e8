//! Integers and floats of every width, exact to the bit.
//!
//! The floats are our own, since no crate has all of MLIR's formats, such as those with no sign, no
//! infinity or no negative zero. An operation works out its exact result with big integers and rounds
//! once, which is short and the same for every format. It is also slow, so the interpreter does not use it.

mod ap_float;
mod ap_int;
mod decimal;
mod float_arithmetic;
mod float_kind;
mod int_arithmetic;
mod rounding;

pub use ap_float::ApFloat;
pub use ap_int::ApInt;
pub use float_kind::FloatKind;
pub use rounding::Rounding;
