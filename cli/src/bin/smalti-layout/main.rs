//! `smalti-layout`: draws a layout of Triton, or lists those of a file and what they cost.

mod file;
mod listing;
mod output;
mod single;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser};
use smalti::__private::{read_input, report, report_emitted};
use smalti::prelude::*;
use smalti::{Source, bail};

use crate::file::File;
use crate::listing::Listing;
use crate::single::Shape;

const NAME: &str = "smalti-layout";

const USAGE: &str = "smalti-layout [OPTIONS] <SHAPE> <LAYOUT>
       smalti-layout [--json] <FILE>";

const DRAWING_FROM_A_FILE: &str = "to draw a layout of a file, give SHAPE and LAYOUT, as in \
    `smalti-layout 64x64 '#blocked' --in FILE`";

const EXAMPLES: &str = "Examples:
  smalti-layout 8x8 '#ttg.swizzled_shared<{vec=2, perPhase=1, maxPhase=4, order=[1, 0]}>'
  smalti-layout 64x64 '#blocked1' --in kernel.ttgir --svg >blocked.svg
  smalti-layout kernel.ttgir";

/// Draws a layout of Triton, or lists the layouts of a TTGIR file and what each conversion costs.
#[derive(Parser)]
#[command(name = NAME, version, override_usage = USAGE, after_help = EXAMPLES)]
struct Flags {
    /// A shape such as 16x32 or 16x32xf16, or else a TTGIR file. `-` is standard input
    #[arg(value_name = "SHAPE|FILE")]
    subject: PathBuf,

    /// A layout attribute, as TTGIR has it
    layout: Option<String>,

    /// Draw an SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,

    /// Write the bases, or the listing of a file, as JSON
    #[arg(long)]
    json: bool,

    /// List every place that holds this element
    #[arg(long, value_name = "I,J", value_delimiter = ',', conflicts_with_all = ["svg", "json"])]
    element: Option<Vec<u64>>,

    /// Let LAYOUT use the aliases of this file, such as #blocked
    #[arg(long = "in", value_name = "FILE")]
    aliases: Option<PathBuf>,

    /// The width of an element, for the banks of shared memory [default: the shape's, the layout's, or 16]
    #[arg(long, value_name = "N", value_parser = PossibleValuesParser::new(["8", "16", "32", "64", "128"]).try_map(|bits| bits.parse::<u32>()))]
    bits: Option<u32>,
}

impl Flags {
    /// The first of the flags given that are about one layout.
    fn for_one_layout(&self) -> Option<&'static str> {
        let flags = [
            ("--svg", self.svg),
            ("--element", self.element.is_some()),
            ("--in", self.aliases.is_some()),
            ("--bits", self.bits.is_some()),
        ];
        flags.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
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
    let flags = Flags::parse();
    if let (None, Some(flag)) = (&flags.layout, flags.for_one_layout()) {
        let message = format!("`{flag}` needs a layout: {DRAWING_FROM_A_FILE}");
        Flags::command().error(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
    }
    match run(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Reported) => ExitCode::FAILURE,
    }
}

fn run(flags: &Flags) -> Result<(), Reported> {
    let cx = &mut smalti::context();
    let shape = Shape::parse(cx, &flags.subject.to_string_lossy());
    let answer = if let Some(layout) = &flags.layout {
        let shape = shown(shape.map_err(|error| error.with_note(DRAWING_FROM_A_FILE)), None)?;
        let file = flags.aliases.as_ref().map(|path| open(cx, read_input(path))).transpose()?;
        let text = single::spelled_out(cx, layout, file.as_ref());
        let source = Source::new("LAYOUT", &text);
        let layout = shown(smalti::parse_attr(cx, source), Some(source))?;
        if let Some(doubt) = single::doubt(cx, layout) {
            report(NAME, "warning", &Diagnostic::new(doubt), None);
        }
        shown(single::describe(cx, layout, &shape, flags), None)?
    } else {
        let mut input = read_input(&flags.subject);
        if shape.is_ok() {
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
