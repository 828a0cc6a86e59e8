//! `smalti-run`, as a user runs it.

mod npy;
mod options;
mod support;
