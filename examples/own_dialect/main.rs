//! `my-opt`: `smalti-opt` with a dialect and a pass of its own. `docs/own-dialect.md` walks through it.

mod fixed;
pub(crate) mod lower;
#[allow(dead_code, reason = "the tests run the dialect, and the command does not")]
pub(crate) mod meanings;

use smalti::Context;
use smalti::opt::Tool;
use smalti::passes::Pass;

pub(crate) fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&fixed::DIALECT);
    cx
}

pub(crate) fn tool() -> Tool {
    let lower = Pass::new("lower-fixed", "Turn fixed into arith and tt", lower::lower_fixed);
    Tool::new("my-opt", "1.0", context).with_pass(lower)
}

fn main() -> std::process::ExitCode {
    tool().main()
}
