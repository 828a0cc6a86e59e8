//! No bytecode makes smalti panic, and what it accepts reads back.

#![no_main]

#[path = "../../tests/hostile/round_trip.rs"]
mod round_trip;

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: &[u8]| -> Corpus {
    if !smalti::bytecode::is_bytecode(input) {
        return Corpus::Reject;
    }
    _ = round_trip::check(input);
    Corpus::Keep
});
