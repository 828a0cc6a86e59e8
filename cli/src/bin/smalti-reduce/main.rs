//! `smalti-reduce`: shrinks a module for as long as a command finds it interesting.

mod checks;
mod flags;
mod form;
mod judge;
mod progress;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::Parser;
use smalti::__private::{Reduction, printable, read_input, report, report_emitted, write_file};
use smalti::Source;
use smalti::prelude::*;

use crate::flags::Flags;
use crate::judge::{Judge, Verdict};
use crate::progress::{Progress, Size};

const NAME: &str = "smalti-reduce";

fn main() -> ExitCode {
    let flags = Flags::parse();
    let input = read_input(&flags.file);
    let source = input.as_ref().ok().map(|(name, text)| Source::new(name, text));
    let ended = match &input {
        Ok((name, text)) => reduce(&flags, Source::new(name, text)),
        Err(error) => Err(error.clone()),
    };
    ended.unwrap_or_else(|error| {
        report(NAME, "error", &error, source);
        ExitCode::FAILURE
    })
}

fn reduce(flags: &Flags, source: Source) -> Result<ExitCode> {
    checks::output_is_a_file(&flags.output)?;
    let cx = &mut smalti::context();
    cx.allow_unregistered_dialects(flags.allow_unregistered_dialect);
    let (module, writer) = form::open(cx, source, flags)?;
    report_emitted(NAME, cx, source);
    let mut reduction = Reduction::new(cx, module)?;

    let judge = Judge::new(&flags.command, &flags.file)?;
    let first = writer.bytes(cx, module)?;
    let limit = checks::input_is_interesting(&judge, flags, &first, source.text())?;
    checks::empty_module_is_not(cx, &judge, flags, &writer, limit)?;
    let keep = |cx: &Context, module: ModuleOp, bytes: &[u8]| -> Result<Size> {
        write_file(&flags.output, |file| file.write_all(bytes))?;
        Ok(Size { ops: module.walk(cx, WalkOrder::Pre).count(), bytes: bytes.len() })
    };
    let mut progress = Progress::new(keep(cx, module, &first)?);

    // Two modules can be written as the same bytes, for example if they differ only in a location.
    let hasher = RandomState::new();
    let mut verdicts = HashMap::from([(hasher.hash_one(&first), Verdict::Interesting)]);
    while judge.signal().is_none() {
        let Some((cx, candidate)) = reduction.next_candidate() else { break };
        // An older version of a format cannot hold everything.
        let Ok(bytes) = writer.bytes(cx, candidate) else { continue };
        let hash = hasher.hash_one(&bytes);
        if let Entry::Vacant(entry) = verdicts.entry(hash) {
            let verdict = *entry.insert(judge.run(&bytes, limit)?);
            progress.tried(verdict == Verdict::TimedOut);
        }
        if verdicts[&hash] == Verdict::Interesting {
            progress.shrunk(keep(cx, candidate, &bytes)?);
            reduction.accept();
        }
    }

    let signal = judge.signal();
    let verb = if signal.is_some() { "interrupted:" } else { "done:" };
    progress.finish(verb, &printable(&flags.output.to_string_lossy()));
    // This is how a shell reports a program that a signal has ended.
    Ok(signal.map_or(ExitCode::SUCCESS, |number| ExitCode::from(128 + number)))
}
