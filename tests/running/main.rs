//! The interpreter, through `smalti::run`.

#![cfg(all(feature = "run", feature = "tpu", feature = "triton"))]

mod arguments;
mod files;
mod foreign;
mod limits;
mod reports;
mod without_meaning;
