//! The command, as a user runs it.

mod bad_input;
mod files;
mod flags;
mod support;
#[cfg(unix)]
mod unix;
