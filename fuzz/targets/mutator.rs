//! Mutates text by whole words and lines, and now and then as libFuzzer does.

#[path = "../../tests/hostile/mutate.rs"]
mod mutate;

use libfuzzer_sys::{fuzz_mutator, fuzzer_mutate};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(3) {
        return fuzzer_mutate(data, size, most);
    }
    let changed = mutate::mutate(&data[..size], seed.into());
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
});
