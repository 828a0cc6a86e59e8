//! Testing a dialect or a pass of your own with `cargo test`. `docs/testing.md` is the guide.

pub use crate::round_trip::check_round_trip;
pub(crate) mod reduce;

pub use self::reduce::reduce;
