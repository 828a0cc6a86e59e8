//! The commands that a `RUN:` line can name.

use std::cell::RefCell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use super::files;
use super::runner::Runner;
use crate::testing::failure::{Failure, panic_message};
use crate::testing::file_check::{Checks, Flags};
use crate::{Diagnostic, Result, Source, bail, ensure};

pub(super) struct Streams<'a> {
    /// `None` if the command has neither a pipe nor a `<`.
    pub stdin: Option<Vec<u8>>,
    pub stdout: &'a RefCell<Vec<u8>>,
    /// The same buffer as `stdout` after `2>&1`.
    pub stderr: &'a RefCell<Vec<u8>>,
    /// Whether the command stands under `not`.
    pub is_negated: bool,
    /// Whether its errors go where another command can check them.
    pub keeps_errors: bool,
}

impl Streams<'_> {
    /// The content of a file, or of standard input for `-`.
    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        match (path, &self.stdin) {
            ("-", Some(bytes)) => Ok(bytes.clone()),
            ("-", None) => {
                bail!("a command has no input: name a file such as `%s`, or pipe into it")
            }
            _ => files::read(path),
        }
    }
}

struct Writer<'a>(&'a RefCell<Vec<u8>>);

impl Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Runner<'_> {
    pub fn dispatch(
        &mut self,
        name: &str,
        arguments: &[String],
        streams: &Streams,
    ) -> Result<(), Failure> {
        let tool = self.tool.name();
        self.usage.has_checked |= [tool, "FileCheck", "diff"].contains(&name);
        let outcome = match name {
            _ if name == tool => return self.run_tool(arguments, streams),
            "FileCheck" => self.file_check(arguments, streams),
            "diff" => self.diff(arguments, streams),
            "cat" => Ok(cat(arguments, streams)?),
            "echo" => Ok(echo(arguments, streams)?),
            _ => Err(Failure::Broken(Diagnostic::new(format_args!(
                "cannot run `{name}`: the commands are `{tool}`, `FileCheck`, `diff`, `not`, `cat` \
                 and `echo`"
            )))),
        };
        if let Err(Failure::Mismatch(error)) = &outcome {
            streams.stderr.borrow_mut().extend(format!("{error}\n").bytes());
        }
        outcome
    }

    fn run_tool(&mut self, arguments: &[String], streams: &Streams) -> Result<(), Failure> {
        let name = self.tool.name();
        match self.tool.plan(arguments) {
            Ok(None) => {}
            Ok(Some(plan)) => {
                // The tool would take a missing pipe as an empty module, and `not` a missing file as
                // the error that the test is about.
                let input = streams.read(plan.input.as_deref().unwrap_or("-"))?;
                if plan.verifies_diagnostics {
                    self.usage.verified_inputs.push(input);
                }
            }
            // A test may be about a bad flag, but then it must look at the error.
            Err(_) if streams.is_negated && streams.keeps_errors => {}
            Err(error) => return Err(error.into()),
        }
        let mut stdin = streams.stdin.as_deref().unwrap_or_default();
        let (stdout, stderr) = (&mut Writer(streams.stdout), &mut Writer(streams.stderr));
        let run = AssertUnwindSafe(|| self.tool.run(arguments, &mut stdin, stdout, stderr));
        match panic::catch_unwind(run) {
            Ok(status) if status == ExitCode::SUCCESS => Ok(()),
            Ok(_) => {
                let errors = String::from_utf8_lossy(&streams.stderr.borrow()).into_owned();
                let message = format!("`{name}` failed:\n{}", errors.trim_end());
                Err(Failure::Mismatch(Diagnostic::new(message)))
            }
            Err(payload) => {
                let text = panic_message(&*payload);
                Err(Diagnostic::new(format_args!("`{name}` panicked: {text}")).into())
            }
        }
    }

    fn file_check(&mut self, arguments: &[String], streams: &Streams) -> Result<(), Failure> {
        let flags = Flags::parse(arguments)?;
        let [file] = &flags.files[..] else {
            return Err(
                Diagnostic::new("FileCheck takes one file of directives, such as `%s`").into()
            );
        };
        let checks = Checks::read(Source::new(file, &files::read(file)?), &flags)?;
        if files::is_same(file, &self.paths.test) {
            self.usage.directive_lines.extend(checks.lines());
            self.usage.prefixes.extend(flags.prefixes.iter().cloned());
        }
        let path = flags.input_file.as_deref().unwrap_or("-");
        let name = if path == "-" { "<stdin>" } else { path };
        checks.run(Source::new(name, &streams.read(path)?), &flags)
    }
}

fn cat(arguments: &[String], streams: &Streams) -> Result<()> {
    if arguments.is_empty() {
        streams.stdout.borrow_mut().extend(streams.read("-")?);
    }
    for path in arguments {
        streams.stdout.borrow_mut().extend(streams.read(path)?);
    }
    Ok(())
}

fn echo(arguments: &[String], streams: &Streams) -> Result<()> {
    let has_flag = arguments.first().is_some_and(|first| first == "-n" || first == "-e");
    ensure!(!has_flag, "`echo` takes no flags here");
    streams.stdout.borrow_mut().extend((arguments.join(" ") + "\n").bytes());
    Ok(())
}
