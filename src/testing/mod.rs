//! Testing a dialect or a pass of your own with `cargo test`. `docs/testing.md` is the guide.
