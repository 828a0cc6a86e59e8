//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Shrinks a module for as long as a command, given the path of a candidate, exits with 0.
#[derive(clap::Parser)]
#[command(name = "smalti-reduce", version, after_help = EXAMPLE)]
pub struct Flags {
    /// The module, as text, bytecode or a Mosaic payload. `-` is standard input
    pub file: PathBuf,

    /// The file that always holds the smallest module so far. It may be the input
    #[arg(short, long, value_name = "SMALL")]
    pub output: PathBuf,

    /// Kill a try after this long, and count it as not interesting [default: 10 times what the input
    /// took, and at least 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// Accept ops, types and attributes of dialects that smalti does not know
    #[arg(long)]
    pub allow_unregistered_dialect: bool,

    /// Write text in the generic form
    #[arg(long)]
    pub mlir_print_op_generic: bool,

    /// The test and its arguments. The path of the candidate is added as the last one
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

const EXAMPLE: &str = "\
Examples:
  smalti-reduce kernel.ttir -o small.ttir -- grep -q math.exp
  smalti-reduce kernel.ttir -o small.ttir -- sh -c 'python compile.py \"$0\" 2>&1 | grep -q Assertion'";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(limit)) if !limit.is_zero() => Ok(limit),
        _ => Err("expected a number of seconds above 0"),
    }
}
