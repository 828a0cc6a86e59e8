//! No cache changes a result. Each test does many small jobs together, so that they share a cache, and
//! then each by itself, with a cache that is empty. The jobs are drawn from a few near misses of one
//! another, which is what a cache could confuse.

mod builder;
mod like_ops;
mod parser;
mod verifier;
mod writers;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A context that knows our dialects, and keeps all others.
fn context() -> smalti::Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}
