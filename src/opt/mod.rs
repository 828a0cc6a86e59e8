//! The `smalti-opt` command as a library, so that a dialect of your own can have one too.

mod destination;
mod expectations;
#[cfg(feature = "tpu")]
mod extract;
mod flags;
mod report;
mod split;
mod transform;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use self::flags::{Request, Settings};
use self::report::Reporter;
use self::transform::Timings;
use crate::builtin::ModuleOp;
use crate::bytecode::{self, WriteOptions, is_bytecode};
use crate::passes::Pass;
use crate::{Context, Diagnostic, Print, Result, Source, read_module};

/// A command with `mlir-opt`'s conventions.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     smalti::opt::Tool::new("my-opt", "1.0", smalti::context).main()
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Tool {
    name: &'static str,
    version: &'static str,
    context: fn() -> Context,
    passes: Vec<Pass>,
    colour: bool,
}

/// Why a run failed.
enum Failure {
    /// The errors are on standard error already.
    Reported,
    Unreported(Diagnostic),
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Unreported(error)
    }
}

impl Tool {
    /// A command that reads each input into a context made by `context`.
    pub fn new(name: &'static str, version: &'static str, context: fn() -> Context) -> Self {
        Self { name, version, context, passes: crate::passes::all(), colour: false }
    }

    /// Adds a pass, as a flag of its name and for `--pass-pipeline`.
    #[must_use]
    pub fn with_pass(mut self, pass: Pass) -> Self {
        self.passes.retain(|known| known.name() != pass.name());
        self.passes.push(pass);
        self
    }

    /// Runs the command on the process's arguments and standard streams.
    pub fn main(mut self) -> ExitCode {
        self.colour = io::stderr().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        self.run(
            std::env::args_os().skip(1),
            &mut io::stdin(),
            &mut io::stdout().lock(),
            &mut io::stderr(),
        )
    }

    /// Runs the command on `arguments`, which do not include its name, and on these streams.
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        stderr: &mut dyn Write,
    ) -> ExitCode {
        let mut reporter = Reporter::new(self.name, stderr, self.colour);
        match self.serve(
            arguments.into_iter().map(Into::into).collect(),
            stdin,
            stdout,
            &mut reporter,
        ) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Unreported(error)) => reporter.report(&error, None),
            Err(Failure::Reported) => {}
        }
        ExitCode::FAILURE
    }

    fn serve(
        &self,
        arguments: Vec<OsString>,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        reporter: &mut Reporter,
    ) -> Result<(), Failure> {
        let answer = match flags::parse(arguments, &self.passes)? {
            Request::Process(settings) => {
                let timings = &mut Timings::start();
                self.process(&settings, stdin, stdout, reporter, timings)?;
                if settings.timing {
                    reporter.log(timings.table());
                }
                return Ok(());
            }
            Request::Help => flags::help(self.name, &self.passes),
            Request::Version => format!("{} {}\n", self.name, self.version),
            Request::ShowDialects => {
                let mut names: Vec<_> =
                    (self.context)().dialects().iter().map(|dialect| dialect.name()).collect();
                names.sort_unstable();
                format!("Available Dialects: {}\n", names.join(","))
            }
        };
        Ok(destination::write(None, stdout, |sink| sink.write_all(answer.as_bytes()))?)
    }

    fn process(
        &self,
        settings: &Settings,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        reporter: &mut Reporter,
        timings: &mut Timings,
    ) -> Result<(), Failure> {
        let (name, text) = read_input(settings, stdin)?;
        let source = Source::new(&name, &text);
        #[cfg(feature = "tpu")]
        if settings.extract_kernels {
            let output =
                self.extract_kernels(settings, source, reporter, timings).map_err(|error| {
                    reporter.report(&error, Some(source));
                    Failure::Reported
                })?;
            let path = settings.output.as_deref();
            return Ok(destination::write(path, stdout, |sink| sink.write_all(&output))?);
        }
        let Some(marker) = settings.split_marker.as_ref().filter(|_| !is_bytecode(&text)) else {
            let compiled = self.compile(settings, source, reporter, timings)?;
            drop(text);
            return Ok(destination::write(settings.output.as_deref(), stdout, |sink| {
                timings.measure("writing", || compiled.write_to(settings, sink))
            })?);
        };
        // Nothing is written unless every chunk succeeds, so their output is held back.
        let (mut output, mut outcome) = (Vec::new(), Ok(()));
        for (index, chunk) in split::chunks(source, marker).enumerate() {
            if index > 0 {
                output.extend_from_slice(format!("{marker}\n").as_bytes());
            }
            match self.compile(settings, chunk, reporter, timings) {
                Ok(compiled) => {
                    compiled.write_to(settings, &mut output).map_err(Diagnostic::new)?
                }
                Err(failure) => outcome = Err(failure),
            }
        }
        outcome?;
        Ok(destination::write(settings.output.as_deref(), stdout, |sink| sink.write_all(&output))?)
    }

    fn new_context(&self, settings: &Settings) -> Context {
        let mut cx = (self.context)();
        if settings.allow_unregistered {
            cx.allow_unregistered_dialects(true);
        }
        cx
    }

    fn compile(
        &self,
        settings: &Settings,
        source: Source,
        reporter: &mut Reporter,
        timings: &mut Timings,
    ) -> Result<Output, Failure> {
        let mut cx = self.new_context(settings);
        let module =
            timings.measure("reading", || read_module(&mut cx, source)).and_then(|module| {
                transform::apply(settings, &self.passes, &mut cx, module, reporter, timings)
            });
        let errors = match settings.verify_diagnostics {
            true => expectations::check(source, module.as_ref().err()),
            false => module.as_ref().err().into_iter().cloned().collect(),
        };
        let text = Some(source).filter(|source| !is_bytecode(source.text()));
        errors.iter().for_each(|error| reporter.report(error, text));
        match module {
            _ if !errors.is_empty() => Err(Failure::Reported),
            Err(_) => Ok(Output::Nothing),
            Ok(module) => Ok(Output::new(settings, cx, module)?),
        }
    }
}

fn read_input(settings: &Settings, stdin: &mut dyn Read) -> Result<(String, Vec<u8>)> {
    let (name, text) = match &settings.input {
        Some(path) => (path.to_string_lossy().into_owned(), std::fs::read(path)),
        None => {
            let mut text = Vec::new();
            ("<stdin>".to_owned(), stdin.read_to_end(&mut text).map(|_| text))
        }
    };
    let text =
        text.map_err(|error| Diagnostic::new(format_args!("cannot read `{name}`: {error}")))?;
    Ok((name, text))
}

enum Output {
    /// The input had an error that was expected.
    Nothing,
    /// Text is streamed, since it is several times the size of the IR.
    Text(Box<Context>, ModuleOp),
    Bytecode(Vec<u8>),
}

impl Output {
    fn new(settings: &Settings, cx: Context, module: ModuleOp) -> Result<Self> {
        if !settings.emit_bytecode {
            return Ok(Self::Text(Box::new(cx), module));
        }
        let version = settings.bytecode_version.unwrap_or(bytecode::LATEST_VERSION);
        let options = WriteOptions::new().version(version).assume_verified(true);
        bytecode::write(&cx, module, options).map(Self::Bytecode)
    }

    fn write_to(&self, settings: &Settings, sink: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Nothing => Ok(()),
            Self::Bytecode(bytes) => sink.write_all(bytes),
            Self::Text(cx, module) => {
                module
                    .display_with(cx, settings.print.assume_verified(true))
                    .write_to(&mut *sink)?;
                // As `mlir-opt` does, so that lit files which look for the blank line work.
                sink.write_all(b"\n")
            }
        }
    }
}
