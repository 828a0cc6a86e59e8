//! Runs every file under `tests/ir` and `tests/passes` by its `RUN:` lines.
//!
//! In `tests/ir`, a valid file is written exactly as it prints. In one with `invalid` in its name each
//! part must give an error, so no `module` may be printed. In `tests/passes`, the result must be the
//! `.out.mlir` beside the file, which `SMALTI_BLESS=1` writes.

use smalti::opt::Tool;
use smalti::testing::TextTests;

fn main() -> std::process::ExitCode {
    let tool = Tool::new("smalti-opt", "", smalti::context);
    TextTests::new(tool, "tests/ir").with_folder("tests/passes").main()
}
