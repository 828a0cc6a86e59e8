//! Integers and floats of every width, exact to the bit.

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
