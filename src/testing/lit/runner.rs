//! Runs the commands of one test, and connects their streams.

use std::cell::RefCell;
use std::fs::File;
use std::io::Write;
use std::path::{self, Path};

use super::commands::Streams;
use super::files;
use super::script::{RunLine, Script};
use super::shell::{self, Command, Paths, Target};
use super::unused::Usage;
use crate::opt::Tool;
use crate::testing::failure::Failure;
use crate::{Diagnostic, Result, bail, ensure};

pub(super) struct Runner<'a> {
    pub tool: &'a Tool,
    pub paths: Paths,
    pub bless: bool,
    pub usage: Usage,
}

pub(super) fn run_file(tool: &Tool, path: &Path, bless: bool) -> Result<()> {
    let absolute = path::absolute(path)?;
    let scratch = tempfile::tempdir()?;
    let paths = Paths {
        test: as_text(&absolute)?,
        folder: as_text(absolute.parent().unwrap_or(&absolute))?,
        temporary: as_text(&scratch.path().join("test.tmp"))?,
    };
    let bytes = files::read(path)?;
    let is_utf16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    ensure!(!is_utf16, "`{}` is UTF-16, but a test must be UTF-8", path.display());
    let text = String::from_utf8_lossy(&bytes);
    let script = Script::read(&paths.test, &text)?;

    // Output that is known to be wrong must not become the expected output.
    let bless = bless && script.expects_failure.is_none();
    let mut runner = Runner { tool, paths, bless, usage: Usage::default() };
    let outcome = script.lines.iter().try_for_each(|line| runner.run_line(line));
    match (outcome, script.expects_failure) {
        (Ok(()), None) => runner.usage.check(&runner.paths.test, &text),
        (Ok(()), Some(position)) => {
            Err(Diagnostic::new("this test passes, but `XFAIL:` expects it to fail").at(position))
        }
        (Err(Failure::Mismatch(_)), Some(_)) => Ok(()),
        (Err(failure), _) => Err(failure.into_diagnostic()),
    }
}

fn as_text(path: &Path) -> Result<String> {
    let Some(text) = path.to_str() else { bail!("the path `{}` is not UTF-8", path.display()) };
    Ok(text.to_owned())
}

impl Runner<'_> {
    fn run_line(&mut self, line: &RunLine) -> Result<(), Failure> {
        let place = |error: Diagnostic| {
            let error =
                error.with_note_at(line.position.clone(), format!("in `RUN: {}`", line.text));
            if error.position().is_some() { error } else { error.at(line.position.clone()) }
        };
        let mut piped = None;
        for command in shell::parse(&line.text, &self.paths).map_err(place)? {
            let output = self.run_command(&command, piped).map_err(|failure| failure.map(place))?;
            piped = command.is_piped.then_some(output);
        }
        Ok(())
    }

    /// Gives what the command writes to the pipe.
    fn run_command(
        &mut self,
        command: &Command,
        piped: Option<Vec<u8>>,
    ) -> Result<Vec<u8>, Failure> {
        let nots = command.words.iter().take_while(|word| *word == "not").count();
        let Some((name, arguments)) = command.words[nots..].split_first() else {
            return Err(Diagnostic::new("a command must follow `not`").into());
        };
        let (stdout, stderr) = (RefCell::default(), RefCell::default());
        let is_merged = command.stderr == command.stdout;
        let streams = Streams {
            stdin: command.stdin.as_ref().map(files::read).transpose()?.or(piped),
            stdout: &stdout,
            stderr: if is_merged { &stdout } else { &stderr },
            is_negated: nots % 2 == 1,
            keeps_errors: match &command.stderr {
                Target::Pipe => command.is_piped,
                Target::Report => false,
                Target::File { path, .. } => path != "/dev/null",
            },
        };
        match (self.dispatch(name, arguments, &streams), streams.is_negated) {
            (Ok(()), false) | (Err(Failure::Mismatch(_)), true) => {}
            (Ok(()), true) => {
                let message = format!("`{name}` succeeded, but `not` expects it to fail");
                return Err(Failure::Mismatch(Diagnostic::new(message)));
            }
            (Err(failure), _) => return Err(failure),
        }
        let mut pipe = Vec::new();
        self.deliver(stdout.take(), &command.stdout, &mut pipe)?;
        if !is_merged {
            self.deliver(stderr.take(), &command.stderr, &mut pipe)?;
        }
        Ok(pipe)
    }

    fn deliver(&self, bytes: Vec<u8>, target: &Target, pipe: &mut Vec<u8>) -> Result<()> {
        match target {
            Target::Pipe => *pipe = bytes,
            Target::File { path, appends } if path != "/dev/null" => {
                ensure!(!files::is_same(path, &self.paths.test), "a test must not write to itself");
                let mut options = File::options();
                options.create(true).write(true).append(*appends).truncate(!appends);
                let written = options.open(path).and_then(|mut file| file.write_all(&bytes));
                written.or_else(|error| bail!("cannot write `{path}`: {error}"))?;
            }
            _ => {}
        }
        Ok(())
    }
}
