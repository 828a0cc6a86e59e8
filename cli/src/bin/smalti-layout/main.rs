//! `smalti-layout`: draws a layout of Triton, or lists those of a file and what they cost.

mod file;
mod listing;
mod output;
mod single;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use smalti::opt::shared::{read_input, report, report_emitted};
use smalti::prelude::*;
use smalti::{Source, bail};

use crate::file::File;
use crate::listing::Listing;

const NAME: &str = "smalti-layout";

const USAGE: &str = "smalti-layout [OPTIONS] <SHAPE> <LAYOUT>
       smalti-layout [--json] <FILE>";

const EXAMPLES: &str = "Examples:
  smalti-layout 8x8 '#ttg.swizzled_shared<{vec=2, perPhase=1, maxPhase=4, order=[1, 0]}>'
  smalti-layout 64x64 '#blocked1' --in kernel.ttgir --svg >blocked.svg
  smalti-layout kernel.ttgir";

/// Draws a layout of Triton, or lists the layouts of a TTGIR file and what each conversion costs.
#[derive(Parser)]
#[command(name = NAME, version, override_usage = USAGE, after_help = EXAMPLES)]
struct Flags {
    /// A shape such as 16x32, or else a TTGIR file. `-` is standard input
    #[arg(value_name = "SHAPE|FILE")]
    subject: PathBuf,

    /// A layout attribute, as TTGIR has it
    layout: Option<String>,

    /// Draw an SVG
    #[arg(long, requires = "layout", conflicts_with = "json")]
    svg: bool,

    /// Write the bases, or the listing of a file, as JSON
    #[arg(long)]
    json: bool,

    /// List every place that holds this element
    #[arg(long, value_name = "I,J", value_delimiter = ',', requires = "layout", conflicts_with_all = ["svg", "json"])]
    element: Option<Vec<u64>>,

    /// Let LAYOUT use the aliases of this file, such as #blocked
    #[arg(long = "in", value_name = "FILE", requires = "layout")]
    aliases: Option<PathBuf>,

    /// The width of an element, for the banks of shared memory [default: the layout's own, or 16]
    #[arg(long, value_name = "N", requires = "layout", value_parser = clap::value_parser!(u32).range(1..=128))]
    bits: Option<u32>,
}

/// An error has been shown.
struct Reported;

fn shown<T>(result: Result<T>, source: Option<Source>) -> Result<T, Reported> {
    result.map_err(|error| {
        report(NAME, "error", &error, source);
        Reported
    })
}

fn main() -> ExitCode {
    match run(&Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Reported) => ExitCode::FAILURE,
    }
}

fn run(flags: &Flags) -> Result<(), Reported> {
    let cx = &mut smalti::context();
    let answer = if let Some(layout) = &flags.layout {
        let shape = shown(single::parse_shape(&flags.subject.to_string_lossy()), None)?;
        let file = flags.aliases.as_ref().map(|path| open(cx, read_input(path))).transpose()?;
        let text = single::spelled_out(cx, layout, file.as_ref());
        let source = Source::new("LAYOUT", &text);
        let layout = shown(smalti::parse_attr(cx, source), Some(source))?;
        shown(single::describe(cx, layout, &shape, flags), None)?
    } else {
        let mut input = read_input(&flags.subject);
        if single::parse_shape(&flags.subject.to_string_lossy()).is_ok() {
            input = input.map_err(|error| error.with_note("a shape needs a layout after it"));
        }
        let file = open(cx, input)?;
        let listing = Listing::of(cx, &file);
        if flags.json { output::json(&listing) } else { output::text(&listing) }
    };
    shown(write(&answer), None)
}

fn open(cx: &mut Context, input: Result<(String, Vec<u8>)>) -> Result<File, Reported> {
    let (name, text) = shown(input, None)?;
    let source = Source::new(&name, &text);
    let file = shown(File::read(cx, source), Some(source))?;
    report_emitted(NAME, cx, source);
    Ok(file)
}

fn write(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => bail!("cannot write: {error}"),
        _ => Ok(()),
    }
}
