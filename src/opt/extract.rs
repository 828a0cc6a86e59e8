//! `--extract-kernels`.

use super::job::Job;
use super::output::Output;
use super::report::printable;
use crate::extract::{FoundKernel, find_kernels};
use crate::{Context, Diagnostic, DiagnosticKind, Result, Severity, Source, ensure};

impl Job<'_, '_> {
    /// The output for each kernel in `source`, in parts that `--split-input-file` can read.
    pub fn extract_kernels(&mut self, source: Source) -> Result<Output> {
        let cx = Context::with_dialects(&[]);
        let kernels = find_kernels(&cx, source)?;
        // They are reported together, since each report splits the whole source into lines.
        let mut diagnostics = cx.take_diagnostics();
        let output = self.join(source, "kernels", kernels, |job, kernel| {
            job.extract_kernel(&kernel, &mut diagnostics)
        });
        self.reporter.report_all(&diagnostics, Some(source));
        let output = output?;
        ensure!(
            !matches!(output, Output::Parts { count, failed, .. } if count == failed),
            "found no Mosaic kernel and no Triton kernel in `{}`, read as a model, a \
             `backend_config` or a log",
            source.name()
        );
        Ok(output)
    }

    fn extract_kernel(
        &mut self,
        kernel: &FoundKernel,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Output> {
        let mut cx = self.new_context();
        let module = match self.timings.measure("reading", || kernel.open(&mut cx)) {
            Ok(module) => module,
            // Some passes work in a dialect of their own, which must not cost the user the other stages.
            Err(error) if kernel.stage().is_some() && is_of_unknown_dialect(&cx, &error) => {
                let warning = format!("this stage is skipped: {}", error.message());
                let warning = Diagnostic::new(warning).with_severity(Severity::Warning);
                diagnostics.push(warning.at(error.position().cloned()));
                return Ok(Output::Nothing);
            }
            Err(error) => return Err(error),
        };
        let transformed = self.transform(&mut cx, module);
        diagnostics.extend(cx.take_diagnostics());
        let output = Output::new(self.settings, cx, transformed?)?;
        Ok(match kernel.stage() {
            Some(stage) if !self.settings.emit_bytecode => {
                Output::Titled(printable(stage), Box::new(output))
            }
            _ => output,
        })
    }

    /// Adds to the `error` from reading `source` as one module, if it rather holds kernels.
    pub fn suggest_extracting(&self, error: Diagnostic, source: Source) -> Diagnostic {
        let holds_kernels = self.settings.verify_diagnostics.is_none()
            && find_kernels(&Context::with_dialects(&[]), source)
                .is_ok_and(|kernels| !kernels.is_empty());
        if !holds_kernels {
            return error;
        }
        error.with_note("this is a model or a log; `--extract-kernels` reads the kernels in it")
    }
}

fn is_of_unknown_dialect(cx: &Context, error: &Diagnostic) -> bool {
    let DiagnosticKind::UnknownOp { name, .. } = error.kind() else { return false };
    let Some((dialect, _)) = name.split_once('.') else { return false };
    cx.dialects().iter().all(|known| known.name() != dialect)
}
