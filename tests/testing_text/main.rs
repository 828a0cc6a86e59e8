//! `smalti::testing`'s FileCheck, and its runner of `RUN:` lines.

mod blessing;
mod file_check;
mod runner;
mod support;
mod verdicts;
