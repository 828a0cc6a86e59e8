//! Integers and floats of every width, exact to the bit.

mod ap_float;
mod ap_int;
mod decimal;
mod float_kind;

pub use ap_float::ApFloat;
pub use ap_int::ApInt;
pub use float_kind::FloatKind;
