//! Finding the kernels in a model, or in what a compiler has printed.
//!
//! | File | Kernels |
//! |---|---|
//! | StableHLO as text or bytecode, HLO text, a module that JAX has exported | Those of its Pallas calls, for Mosaic or Triton |
//! | A bare `backend_config` | The Mosaic kernel in it |
//! | The output of `pallas_call(…, debug=True)` | Each Mosaic or Triton module |
//! | A log of `MLIR_ENABLE_DUMP=1` | The module at each stage, until it is LLVM |
//!
//! ```
//! let log = "// -----// IR Dump Before CSEPass: cse //----- //\nmodule {\n}\n";
//! let cx = &mut smalti::context();
//! let kernels = smalti::extract::find_kernels(cx, log)?;
//! assert_eq!(kernels[0].stage(), Some("IR Dump Before CSEPass: cse"));
//! let module = kernels[0].open(cx)?;
//! # Ok::<(), smalti::Diagnostic>(())
//! ```

mod binary;
mod calls;
mod log;
mod pretty_locations;
pub(crate) mod scan;

use smalti_printer::__private::check_readable;

use crate::builtin::ModuleOp;
use crate::bytecode::is_bytecode;
use crate::{Context, Diagnostic, Result, Source, SourcePosition, read_module};

/// The kernels in `source`, whose kind is told by its content. Any other file gives none.
///
/// Those of a text come in order. Bytecode stores equal kernels once, and in an order of its own.
/// If a log has stages in the LLVM dialect, a warning is [emitted](Context::emit) into `cx`.
///
/// # Errors
///
/// If the file is damaged around a kernel. Damage inside one shows when it is opened.
pub fn find_kernels<'a>(cx: &Context, source: impl Into<Source<'a>>) -> Result<Vec<FoundKernel>> {
    let source: Source = source.into();
    if is_bytecode(source.text()) {
        return binary::in_bytecode(source.text());
    }
    if binary::is_export(source.text()) {
        return binary::in_export(source.text());
    }
    check_readable(source)?;
    let log = log::read(source);
    // A log may well start with a brace, which makes it look like a bare config.
    if log.is_empty() || !source.text().trim_ascii_start().starts_with(b"{") {
        let called = calls::in_text(source)?;
        if !called.is_empty() {
            return Ok(called);
        }
    }
    if let Some(warning) = log.warning() {
        cx.emit(warning);
    }
    Ok(log.kernels)
}

/// A kernel that [`find_kernels`] has found, and not yet read.
#[derive(Clone, Debug)]
pub struct FoundKernel {
    body: Body,
    position: Option<SourcePosition>,
    stage: Option<String>,
}

#[derive(Clone, Debug)]
enum Body {
    #[cfg(feature = "tpu")]
    Mosaic(crate::mosaic::EmbeddedKernel),
    /// The bytecode in a call of a Triton kernel.
    Triton(Vec<u8>),
    /// Lines of the file, from the kernel's position on.
    Printed(Vec<u8>),
    /// A log has a heading with nothing under it.
    Missing,
}

impl FoundKernel {
    fn new(body: Body, position: Option<SourcePosition>) -> Self {
        Self { body, position, stage: None }
    }

    /// Where it stands, if the file is text.
    pub fn position(&self) -> Option<&SourcePosition> {
        self.position.as_ref()
    }

    /// For a stage of a log, its heading, as in `IR Dump Before CSEPass: cse`.
    pub fn stage(&self) -> Option<&str> {
        self.stage.as_deref()
    }

    /// The kernel, with its locations.
    ///
    /// # Errors
    ///
    /// If the module is damaged or not valid.
    pub fn open(&self, cx: &mut Context) -> Result<ModuleOp> {
        match &self.body {
            #[cfg(feature = "tpu")]
            Body::Mosaic(kernel) => kernel.open(cx),
            Body::Triton(bytes) => read_module(cx, Source::new("<ir>", bytes))
                .map_err(|error| scan::in_kernel(error, self.position.clone())),
            Body::Printed(text) => {
                let (file, line) = self.position().map_or(("", 1), |at| (at.file(), at.line()));
                read_module(cx, Source::new(file, text).starting_at_line(line))
            }
            Body::Missing => {
                Err(Diagnostic::new("no module follows this heading").at(self.position.clone()))
            }
        }
    }
}
