//! Testing a dialect or a pass of your own with `cargo test`. `docs/testing.md` is the guide.
//!
//! [`check_round_trip`] checks one module. A [`Generator`] makes types, attributes, modules and programs
//! from a dialect's declarations, and holds printers and passes against them. [`reduce`] shrinks a module
//! that shows a problem.

mod generate;
mod program;
pub(crate) mod reduce;

#[doc(no_inline)]
pub use proptest;

pub use self::generate::{Failure, Generator, Sample};
pub use self::program::Program;
pub use self::reduce::reduce;
pub use crate::round_trip::check_round_trip;
