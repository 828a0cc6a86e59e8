//! What must hold before a reduction is worth starting.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use smalti::prelude::*;
use smalti::{bail, ensure};

use crate::NAME;
use crate::flags::Flags;
use crate::form::Writer;
use crate::judge::{Judge, Verdict};

/// The default limit for the input, which has no earlier try to be compared with.
const FIRST_LIMIT: Duration = Duration::from_secs(600);
const LEAST_LIMIT: Duration = Duration::from_secs(10);

pub fn output_is_a_file(output: &Path) -> Result<()> {
    let is_other = fs::metadata(output).is_ok_and(|metadata| !metadata.is_file());
    ensure!(
        output != Path::new("-") && !is_other,
        "`-o` needs a regular file, since it is replaced after each success"
    );
    Ok(())
}

/// Runs the command on `first`, which is the `original` as we write it. Returns the limit for later tries.
pub fn input_is_interesting(
    judge: &Judge,
    flags: &Flags,
    first: &[u8],
    original: &[u8],
) -> Result<Duration> {
    let limit = flags.timeout.unwrap_or(FIRST_LIMIT);
    let started = Instant::now();
    let verdict = judge.run(first, limit)?;
    let reason = match verdict {
        Verdict::Interesting => {
            return Ok(flags.timeout.unwrap_or(LEAST_LIMIT.max(10 * started.elapsed())));
        }
        Verdict::Interrupted => bail!("interrupted before the input was judged"),
        Verdict::TimedOut => format!("it ran for more than {limit:?}, which `--timeout` changes"),
        Verdict::Failed(status) => format!("it ended with {status}"),
    };
    let mut error = Diagnostic::new(format!(
        "the input is not interesting: the command must exit with 0 on it, but {reason}"
    ));
    let output = judge.output().unwrap_or_default();
    if !output.is_empty() {
        error = error.with_note(format!("its output ends with:\n{output}"));
    }
    if matches!(verdict, Verdict::Failed(_))
        && first != original
        && matches!(judge.run(original, limit)?, Verdict::Interesting)
    {
        error = error.with_note(
            "it does exit with 0 on the file's own bytes, so it depends on something that printing \
             changes: comments, the names of values, or the form (see `--mlir-print-op-generic`)",
        );
    }
    Err(error)
}

/// A command that takes any failure for the one in question accepts an empty module, and so says nothing.
pub fn empty_module_is_not(
    cx: &mut Context,
    judge: &Judge,
    flags: &Flags,
    writer: &Writer,
    limit: Duration,
) -> Result<()> {
    let empty = ModuleOp::new(cx, Location::UNKNOWN);
    if !matches!(judge.run(&writer.bytes(cx, empty)?, limit)?, Verdict::Interesting) {
        return Ok(());
    }
    let problem = Diagnostic::new("the command exits with 0 on an empty module too")
        .with_note("make it test for the very failure that you are after, such as its message");
    if let (Ok(input), Ok(output)) = (flags.file.canonicalize(), flags.output.canonicalize())
        && input == output
    {
        return Err(problem.with_note("the input would be lost, so it is left as it is"));
    }
    smalti::__private::report(NAME, "warning", &problem, None);
    Ok(())
}
