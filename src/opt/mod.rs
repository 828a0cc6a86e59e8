//! The `smalti-opt` command as a library, so that a dialect of your own can have one too.

mod destination;
mod dumps;
mod expectations;
mod extract;
mod flags;
mod input;
mod job;
mod output;
#[cfg(feature = "testing")]
pub(crate) mod plan;
mod report;
pub(crate) mod shared;
mod split;
mod timings;
mod transform;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use self::flags::Request;
use self::job::Job;
use self::report::Reporter;
use crate::passes::Pass;
use crate::{Context, Result};

/// A command with `mlir-opt`'s conventions. It has all the flags and passes of `smalti-opt`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     smalti::opt::Tool::new("my-opt", "1.0", smalti::context).main()
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Tool {
    name: &'static str,
    version: &'static str,
    context: fn() -> Context,
    passes: Vec<Pass>,
}

impl Tool {
    /// A command that reads each input into a context made by `context`. Its `name` opens its
    /// errors, and `--version` shows it with `version`.
    pub fn new(name: &'static str, version: &'static str, context: fn() -> Context) -> Self {
        Self { name, version, context, passes: crate::passes::all() }
    }

    /// Adds a pass, as a flag of its name and for `--pass-pipeline`. It takes the place of any pass
    /// or flag of that name.
    pub fn with_pass(mut self, pass: Pass) -> Self {
        self.passes.retain(|known| known.name() != pass.name());
        self.passes.push(pass);
        self
    }

    /// Runs the command on the process's arguments and standard streams.
    #[must_use]
    pub fn main(&self) -> ExitCode {
        let stderr = &mut io::stderr();
        let may_colour = stderr.is_terminal() && report::allows_colour(env::var_os);
        let reporter = Reporter::new(self.name, stderr).colour(may_colour);
        let arguments = env::args_os().skip(1).collect();
        self.serve(arguments, &mut io::stdin(), &mut io::stdout().lock(), reporter)
    }

    /// Runs the command on `arguments`, which do not include its name, and on these streams. It
    /// writes no colour.
    ///
    /// ```
    /// use std::process::ExitCode;
    ///
    /// let tool = smalti::opt::Tool::new("my-opt", "1.0", smalti::context);
    /// let input = "%unused = arith.constant 1 : i32";
    /// let (mut output, mut errors) = (Vec::new(), Vec::new());
    /// let status = tool.run(["--cse"], &mut input.as_bytes(), &mut output, &mut errors);
    /// assert_eq!(status, ExitCode::SUCCESS);
    /// assert_eq!(output, b"module {\n}\n\n");
    /// ```
    #[must_use]
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        stderr: &mut dyn Write,
    ) -> ExitCode {
        let arguments = arguments.into_iter().map(Into::into).collect();
        self.serve(arguments, stdin, stdout, Reporter::new(self.name, stderr))
    }

    fn serve(
        &self,
        arguments: Vec<OsString>,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        mut reporter: Reporter,
    ) -> ExitCode {
        if let Err(error) = self.answer(arguments, stdin, stdout, &mut reporter) {
            reporter.report(&error, None);
        }
        if reporter.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn answer(
        &self,
        arguments: Vec<OsString>,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        reporter: &mut Reporter,
    ) -> Result<()> {
        let answer = match flags::parse(arguments, &self.passes)? {
            Request::Process(settings) => {
                return Job::new(self, &settings, reporter).run(stdin, stdout);
            }
            Request::Help => flags::help(self.name, &self.passes),
            Request::PassHelp(pass) => flags::pass_help(&pass),
            Request::Version => format!("{} {}\n", self.name, self.version),
            Request::ShowDialects => {
                let mut names: Vec<_> =
                    (self.context)().dialects().iter().map(|dialect| dialect.name()).collect();
                names.sort_unstable();
                format!("Available Dialects: {}\n", names.join(","))
            }
        };
        destination::write(None, stdout, |sink| sink.write_all(answer.as_bytes()))
    }
}
