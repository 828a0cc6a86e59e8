//! Testing a dialect or a pass of your own with `cargo test`. `docs/testing.md` is the guide.
//!
//! - [`check_round_trip`] checks that one module reads back from every form.
//! - [`TextTests`] runs a folder of `.mlir` files by their `RUN` lines, and [`FileCheck`] checks any text.
//! - A [`Generator`] makes types, attributes, modules and programs from a dialect's declarations, and holds
//!   printers and passes against them.
//! - [`reduce`] shrinks a module that shows a problem.

mod failure;
mod file_check;
mod generate;
mod lit;
mod program;
pub(crate) mod reduce;

#[doc(no_inline)]
pub use proptest;

pub use self::file_check::FileCheck;
pub use self::generate::{Failure, Generator, Sample};
pub use self::lit::TextTests;
pub use self::program::Program;
pub use self::reduce::reduce;
pub use crate::round_trip::check_round_trip;
