//! No text makes smalti panic, and what it accepts reads back.

#![no_main]

#[path = "../../tests/hostile/mutate.rs"]
mod mutate;
#[path = "../../tests/hostile/round_trip.rs"]
mod round_trip;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|input: &[u8]| drop(round_trip::check(input)));

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(3) {
        return fuzzer_mutate(data, size, most);
    }
    let changed = mutate::mutate(&data[..size], seed.into());
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
});
