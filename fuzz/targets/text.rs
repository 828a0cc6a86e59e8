//! No text makes smalti panic, and what it accepts reads back.

#![no_main]

mod mutator;
#[path = "../../tests/hostile/round_trip.rs"]
mod round_trip;

use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| drop(round_trip::check(input)));
