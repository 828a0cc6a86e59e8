//! `smalti-run`: runs a kernel or a function on the CPU.

mod console;
mod flags;
mod inputs;
mod npy;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use smalti::dialects::triton;
use smalti::opt::shared::{read_input, report};
use smalti::prelude::*;
use smalti::run::{self, Fault, FaultKind, Launch, Outcome};
use smalti::{Source, bail};

use crate::console::Console;
use crate::flags::Flags;
use crate::inputs::Input;

const NAME: &str = "smalti-run";

fn main() -> ExitCode {
    let flags = Flags::parse();
    let (name, text) = match read_input(&flags.kernel) {
        Ok(input) => input,
        Err(error) => return fail("error", &error, None),
    };
    let source = Source::new(&name, &text);
    let cx = &mut smalti::context();
    let module = match smalti::read_module(cx, source) {
        Ok(module) => module,
        Err(error) => return fail("error", &error, Some(source)),
    };

    let console = Console::new();
    let ended = run(cx, module, &flags, &console);
    console.end_progress();
    match ended.map(|(inputs, outcome)| deliver(&flags, &console, &inputs, &outcome)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => fail("error", &error, None),
        Err(fault) => {
            fail(&format!("error[{}]", fault.kind().name()), &with_remedy(fault), Some(source))
        }
    }
}

fn fail(severity: &str, error: &Diagnostic, source: Option<Source>) -> ExitCode {
    report(NAME, severity, error, source);
    ExitCode::FAILURE
}

fn with_remedy(fault: Fault) -> Diagnostic {
    if fault.kind() == FaultKind::Limit {
        return fault
            .with_note("`--max-steps`, `--max-call-depth` and `--max-memory` raise the limits")
            .into();
    }
    fault.into()
}

fn run(
    cx: &Context,
    module: ModuleOp,
    flags: &Flags,
    console: &Console,
) -> Result<(Vec<Input>, Outcome), Fault> {
    let read_inputs = |parameters: Vec<_>| {
        let inputs = inputs::read(&flags.arguments, &parameters, flags.max_memory);
        inputs.map_err(|error| Fault::from_diagnostic(FaultKind::Argument, error))
    };
    let is_triton = module.body(cx).ops(cx).any(|op| op.is::<triton::FuncOp>(cx));
    if is_triton || !flags.grid.is_empty() {
        let mut launch =
            configured(run::triton(cx, module), flags, console).grid(flags.grid.clone());
        if flags.reversed {
            launch = launch.reversed();
        }
        let mut inputs = read_inputs(launch.parameters()?)?;
        let outcome = launch.run(inputs.iter_mut().map(Input::argument).collect::<Vec<_>>())?;
        return Ok((inputs, outcome));
    }
    let launch = configured(run::function(cx, module), flags, console);
    let mut inputs = read_inputs(launch.parameters()?)?;
    let outcome = launch.run(inputs.iter_mut().map(Input::argument).collect::<Vec<_>>())?;
    Ok((inputs, outcome))
}

/// Applies the flags that every kind of launch has.
fn configured<'a, K>(launch: Launch<'a, K>, flags: &Flags, console: &'a Console) -> Launch<'a, K> {
    let mut launch = launch
        .limits(flags.limits())
        .on_print(|line| console.line(line))
        .on_progress(|done, total| console.progress(done, total));
    if let Some(entry) = &flags.entry {
        launch = launch.entry(entry);
    }
    if let Some(program) = &flags.trace {
        launch = launch.trace(program, |line| console.line(line));
    }
    if flags.allow_races {
        launch = launch.allow_races();
    }
    if flags.allow_undefined_values {
        launch = launch.allow_undefined_values();
    }
    launch
}

/// Writes or shows what a run has made.
fn deliver(flags: &Flags, console: &Console, inputs: &[Input], outcome: &Outcome) -> Result<()> {
    match &flags.out {
        Some(folder) => write_arrays(folder, inputs, outcome)?,
        None => show_arrays(console, inputs, outcome),
    }
    if flags.stats {
        let stats = outcome.stats();
        console.line(&format!("programs: {}", stats.programs));
        console.line(&format!("FLOPs: {}", stats.flops));
        console.line(&format!("bytes read: {}", stats.bytes_read));
        console.line(&format!("bytes written: {}", stats.bytes_written));
    }
    Ok(())
}

fn write_arrays(folder: &Path, inputs: &[Input], outcome: &Outcome) -> Result<()> {
    if let Err(error) = std::fs::create_dir_all(folder) {
        bail!("cannot make the folder `{}`: {error}", folder.display());
    }
    let write = |name: String, array: &run::Array, kind| {
        npy::write(&folder.join(name), kind, array.shape().to_vec(), std::slice::from_ref(array))
    };
    for (position, input) in inputs.iter().enumerate() {
        let owner = if let Input::SameAs(owner) = input { &inputs[*owner] } else { input };
        if let Input::Array { array, kind, .. } = owner {
            write(format!("arg{position}.npy"), array, *kind)?;
        }
    }
    for (position, result) in outcome.results().iter().enumerate() {
        write(format!("result{position}.npy"), result, npy::natural_kind(result.element()))?;
    }
    Ok(())
}

fn show_arrays(console: &Console, inputs: &[Input], outcome: &Outcome) {
    for (position, input) in inputs.iter().enumerate() {
        if let Input::Array { array, .. } = input
            && outcome.has_written(position)
        {
            console.line(&format!("argument {position}: {array}"));
        }
    }
    for (position, result) in outcome.results().iter().enumerate() {
        console.line(&format!("result {position}: {result}"));
    }
}
