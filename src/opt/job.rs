//! One run of the command, from its input to its output.

use std::io::{Read, Write};

use super::flags::Settings;
use super::output::{BufferedOutput, Output};
use super::report::Reporter;
use super::timings::Timings;
use super::{Tool, destination, expectations, input, split};
use crate::bytecode::is_bytecode;
use crate::{Context, Result, Severity, Source, ensure, read_module};

pub(super) struct Job<'a, 'r> {
    pub tool: &'a Tool,
    pub settings: &'a Settings,
    pub reporter: &'a mut Reporter<'r>,
    pub timings: Timings,
}

impl<'a, 'r> Job<'a, 'r> {
    pub fn new(tool: &'a Tool, settings: &'a Settings, reporter: &'a mut Reporter<'r>) -> Self {
        Self { tool, settings, reporter, timings: Timings::start() }
    }

    /// Errors in the input go to the reporter, with their lines. Any other is returned.
    pub fn run(mut self, stdin: &mut dyn Read, stdout: &mut dyn Write) -> Result<()> {
        let (name, text) = input::read(self.settings.input.as_deref(), stdin)?;
        let source = Source::new(&name, &text);
        let output = self.process(source).unwrap_or_else(|error| {
            self.reporter.report(&error, Some(source));
            Output::Nothing
        });
        if self.reporter.has_failed() {
            return Ok(());
        }
        let path = self.settings.output.as_deref();
        let would_lose_data = path.is_some_and(|path| output.would_lose_data(path, &text));
        drop(text);
        if !would_lose_data {
            destination::write(path, stdout, |sink| {
                self.timings.measure("writing", || output.write_to(sink))
            })?;
        }
        if self.settings.timing {
            self.reporter.log(self.timings.table());
        }
        Ok(())
    }

    fn process(&mut self, source: Source) -> Result<Output> {
        if self.settings.extract_kernels {
            return self.extract_kernels(source);
        }
        match &self.settings.split_marker {
            Some(marker) if !is_bytecode(source.text()) => {
                self.join(source, "parts", split::parts(source, marker), Self::compile)
            }
            _ => self.compile(source),
        }
    }

    /// The output for each of `parts`, with markers between. It is held back, because nothing is
    /// written unless every part succeeds.
    pub fn join<P>(
        &mut self,
        source: Source,
        noun: &str,
        parts: Vec<P>,
        mut process: impl FnMut(&mut Self, P) -> Result<Output>,
    ) -> Result<Output> {
        ensure!(
            parts.len() <= 1 || !self.settings.emit_bytecode,
            "bytecode holds one module, but `{}` has {} {noun}",
            source.name(),
            parts.len()
        );
        let mut joined = BufferedOutput::for_input(source);
        let (count, mut failed) = (parts.len(), 0);
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                writeln!(joined, "{}", split::MARKER)?;
            }
            let output = process(self, part)?;
            if matches!(output, Output::Nothing) {
                failed += 1;
            }
            self.timings.measure("writing", || output.write_to(&mut joined))?;
        }
        Ok(Output::Parts { bytes: joined.bytes, count, failed })
    }

    pub fn new_context(&self) -> Context {
        let mut cx = (self.tool.context)();
        if self.settings.allow_unregistered {
            cx.allow_unregistered_dialects(true);
        }
        cx
    }

    fn compile(&mut self, source: Source) -> Result<Output> {
        let mut cx = self.new_context();
        let module = self.timings.measure("reading", || read_module(&mut cx, source));
        let mut diagnostics = Vec::new();
        let module = match module {
            Ok(module) => {
                let transformed = self.transform(&mut cx, module);
                diagnostics.extend(cx.take_diagnostics());
                match transformed {
                    Ok(module) => Some(module),
                    Err(error) => {
                        diagnostics.extend(error.into_errors());
                        None
                    }
                }
            }
            // Why the input cannot be read matters more than what would have been left out of it.
            Err(error) => {
                diagnostics.extend(self.suggest_extracting(error, source).into_errors());
                diagnostics.extend(cx.take_diagnostics());
                None
            }
        };
        let has_error = diagnostics.iter().any(|each| each.severity() == Severity::Error);
        if let Some(strictness) = self.settings.verify_diagnostics {
            diagnostics = expectations::check(source, &diagnostics, strictness);
        }
        self.reporter.report_all(&diagnostics, Some(source));
        match module {
            Some(module) if !has_error => Output::new(self.settings, cx, module),
            _ => Ok(Output::Nothing),
        }
    }
}
