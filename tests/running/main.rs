//! The interpreter, through `smalti::run`.

#![cfg(all(feature = "run", feature = "tpu", feature = "triton"))]

mod arguments;
mod files;
mod folds;
mod foreign;
mod limits;
mod reports;
mod samples;
mod without_meaning;
