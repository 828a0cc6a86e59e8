//! `tt-lint`: warns of tiles that a Triton kernel loads or stores at addresses that may be misaligned,
//! which keeps the compiler from using wide accesses.
//!
//! ```sh
//! cargo run --example tt-lint -- examples/linter/rows.mlir --lint-alignment=bytes=32 -o /dev/null
//! ```

mod alignment;
mod tt;

use alignment::{Alignment, Multiple};
use smalti::AsmState;
use smalti::opt::Tool;
use smalti::passes::{Pass, analysis};
use smalti::prelude::*;

#[derive(Clone)]
struct Options {
    /// What the address of each tile should be a multiple of.
    bytes: u64,
}

fn lint(cx: &mut Context, root: Op, options: &Options) -> Result<()> {
    let wanted = options.bytes;
    smalti::ensure!(wanted.is_power_of_two(), "`bytes` must be a power of two, but is {wanted}");
    tt::attach_interfaces(cx)?;
    let solution = analysis::solve(cx, root, &mut Alignment)?;

    // Triton keeps the names of Python's variables in locations.
    let names = AsmState::new(cx, root, PrintOptions::new().names_from_locations(true));
    for op in root.walk(cx, WalkOrder::Pre) {
        let Some(access) = op.interface::<tt::Access>(cx) else { continue };
        let pointers = (access.pointers)(cx, op);
        if !pointers.ty(cx).is_tensor(cx) || !solution.is_executable(op) {
            continue;
        }
        let Some(known) = solution.state(pointers).map(Multiple::get) else { continue };
        if known < wanted {
            let name = names.value(pointers);
            let message =
                format!("`{name}` is known to start at a multiple of {known}, not of {wanted}");
            cx.emit(op.warning(cx, message));
        }
    }
    Ok(())
}

pub(crate) fn tool() -> Tool {
    let summary = "Warn of tiles whose address may be misaligned";
    let pass = Pass::with_options("lint-alignment", summary, Options { bytes: 16 }, lint)
        .option("bytes", "The alignment to ask for", |options, bytes| options.bytes = bytes)
        .build();
    Tool::new("tt-lint", "1.0", smalti::context).with_pass(pass)
}

fn main() -> std::process::ExitCode {
    tool().main()
}
