//! No IR that verifies makes the interpreter panic, or outlast its limits.

#![no_main]

mod mutator;
#[path = "../../tests/hostile/running.rs"]
mod running;

use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| drop(running::run_all(input)));
