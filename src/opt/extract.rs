//! `--extract-kernels`.

use super::{Output, Reporter, Settings, Timings, Tool, split, transform};
use crate::mosaic::find_kernels;
use crate::{Diagnostic, Result, Source, ensure};

impl Tool {
    /// The output for each kernel in `source`, in parts that `--split-input-file` can read.
    pub(super) fn extract_kernels(
        &self,
        settings: &Settings,
        source: Source,
        reporter: &mut Reporter,
        timings: &mut Timings,
    ) -> Result<Vec<u8>> {
        let (kernels, name) = (find_kernels(source)?, source.name());
        ensure!(
            !kernels.is_empty(),
            "found no Mosaic kernel in `{name}`, read as StableHLO text, HLO text or a `backend_config`"
        );
        ensure!(
            kernels.len() == 1 || !settings.emit_bytecode,
            "bytecode holds one module, but `{name}` has {} kernels",
            kernels.len()
        );
        let marker = settings.split_marker.as_deref().unwrap_or(split::MARKER);
        let mut parts = Vec::new();
        for kernel in kernels {
            let mut cx = self.new_context(settings);
            let module = kernel.open(&mut cx)?;
            let module =
                transform::apply(settings, &self.passes, &mut cx, module, reporter, timings)?;
            let mut part = Vec::new();
            let output = Output::new(settings, cx, module)?;
            output.write_to(settings, &mut part).map_err(Diagnostic::new)?;
            parts.push(part);
        }
        Ok(parts.join(format!("{marker}\n").as_bytes()))
    }
}
