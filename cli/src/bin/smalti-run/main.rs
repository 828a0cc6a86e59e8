//! `smalti-run`: runs a kernel or a function on the CPU.

mod console;
mod flags;
mod inputs;
mod npy;
mod outputs;

use std::process::ExitCode;

use clap::Parser;
use smalti::__private::{read_input, report, report_emitted};
use smalti::dialects::{func, triton};
use smalti::prelude::*;
use smalti::run::{self, Fault, FaultKind, Launch, Outcome};
use smalti::{Source, mosaic};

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
    let module = match open(cx, source) {
        Ok(module) => module,
        Err(error) => return fail("error", &error, Some(source)),
    };
    report_emitted(NAME, cx, source);

    let console = Console::new();
    let ended = run(cx, module, &flags, &console);
    console.end_progress();
    let (inputs, outcome) = match ended {
        Ok(ended) => ended,
        Err(fault) => {
            let label = format!("error[{}]", fault.kind().name());
            return fail(&label, &with_remedy(fault), Some(source));
        }
    };
    match outputs::deliver(&flags, &console, &inputs, &outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail("error", &error, None),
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

fn open(cx: &mut Context, source: Source) -> Result<ModuleOp> {
    // No module starts with a brace, but one with only resources starts with `{-#`.
    let text = source.text().trim_ascii_start();
    if text.starts_with(b"{") && !text.starts_with(b"{-#") {
        return mosaic::from_backend_config(cx, source.text());
    }
    let module = smalti::read_module(cx, source)?;
    if mosaic::is_serialized(cx, module) { mosaic::deserialize(cx, module) } else { Ok(module) }
}

#[derive(PartialEq)]
enum Target {
    Function,
    Triton,
    Tpu,
}

fn target_of(cx: &Context, module: ModuleOp, flags: &Flags) -> Result<Target, Fault> {
    let is_tpu_kernel = |op: Op| {
        let marks = [
            "tpu.core_type",
            "dimension_semantics",
            "iteration_bounds",
            "scalar_prefetch",
            "scratch_operands",
        ];
        op.is::<func::FuncOp>(cx) && marks.iter().any(|mark| op.attr(cx, mark).is_some())
    };
    let mut target = if flags.devices.is_some() { Target::Tpu } else { Target::Function };
    for op in module.body(cx).ops(cx) {
        if op.is::<triton::FuncOp>(cx) {
            target = Target::Triton;
        } else if is_tpu_kernel(op) {
            target = Target::Tpu;
        }
    }
    if target == Target::Function && !flags.grid.is_empty() {
        target = Target::Triton;
    }
    if target != Target::Triton && (!flags.grid.is_empty() || flags.reversed) {
        let message = "`--grid` and `--reversed` are for Triton kernels; a TPU kernel has its grid in its attributes";
        return Err(Fault::new(FaultKind::Argument, message));
    }
    if target != Target::Tpu && flags.devices.is_some() {
        return Err(Fault::new(FaultKind::Argument, "`--devices` is for TPU kernels"));
    }
    Ok(target)
}

fn run(
    cx: &Context,
    module: ModuleOp,
    flags: &Flags,
    console: &Console,
) -> Result<(Vec<Input>, Outcome), Fault> {
    let devices = flags.devices.map(usize::from);
    let read_inputs = |parameters: Vec<_>| {
        let inputs = inputs::read(&flags.arguments, &parameters, devices, flags.max_memory);
        inputs.map_err(|error| Fault::from_diagnostic(FaultKind::Argument, error))
    };
    let mut inputs;
    let outcome = match target_of(cx, module, flags)? {
        Target::Function => {
            let launch = configured(run::function(cx, module), flags, console);
            inputs = read_inputs(launch.parameters()?)?;
            launch.run(inputs::arguments(&mut inputs, 1, |_, _| false).remove(0))?
        }
        Target::Triton => {
            let launch =
                configured(run::triton(cx, module), flags, console).grid(flags.grid.clone());
            let launch = if flags.reversed { launch.reversed() } else { launch };
            inputs = read_inputs(launch.parameters()?)?;
            launch.run(inputs::arguments(&mut inputs, 1, |_, _| false).remove(0))?
        }
        Target::Tpu => {
            let launch = configured(run::tpu(cx, module), flags, console);
            inputs = read_inputs(launch.parameters()?)?;
            let mut aliased = Vec::new();
            for input in &inputs {
                if let Input::SameAs(other) = input {
                    aliased.push(*other);
                }
            }
            let is_input =
                |position, is_undefined: bool| !is_undefined && !aliased.contains(&position);
            launch.run_on_devices(inputs::arguments(&mut inputs, devices.unwrap_or(1), is_input))?
        }
    };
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
