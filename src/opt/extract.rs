//! `--extract-kernels`.

use super::job::Job;
use super::output::Output;
use crate::mosaic::find_kernels;
use crate::{Result, Source, ensure};

impl Job<'_, '_> {
    /// The output for each kernel in `source`, in parts that `--split-input-file` can read.
    pub fn extract_kernels(&mut self, source: Source) -> Result<Output> {
        let kernels = find_kernels(source)?;
        ensure!(
            !kernels.is_empty(),
            "found no Mosaic kernel in `{}`, read as StableHLO text, HLO text or a `backend_config`",
            source.name()
        );
        self.join(source, "kernels", kernels, |job, kernel| {
            let mut cx = job.new_context();
            let module = job.timings.measure("reading", || kernel.open(&mut cx))?;
            let transformed = job.transform(&mut cx, module);
            job.reporter.report_all(&cx.take_diagnostics(), Some(source));
            Output::new(job.settings, cx, transformed?)
        })
    }
}
