//! What a run has to write.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use smalti_ir::__private::Allowance;

use super::flags::Settings;
use crate::builtin::ModuleOp;
use crate::bytecode::{self, WriteOptions};
use crate::{Context, Print, PrintOptions, Result, Source};

pub(super) enum Output {
    /// The input had an error.
    Nothing,
    /// Text is streamed, since it is several times the size of the IR.
    Text(Box<Context>, ModuleOp, PrintOptions),
    Bytes(Vec<u8>),
    /// A comment of one line, and then text.
    Titled(String, Box<Output>),
    /// The output for `count` parts, of which `failed` had an error and so are empty.
    Parts {
        bytes: Vec<u8>,
        count: usize,
        failed: usize,
    },
}

impl Output {
    /// `module` must be valid.
    pub fn new(settings: &Settings, cx: Context, module: ModuleOp) -> Result<Self> {
        if !settings.emit_bytecode {
            return Ok(Self::Text(Box::new(cx), module, settings.print.assume_verified(true)));
        }
        let version = settings.bytecode_version.unwrap_or(bytecode::LATEST_VERSION);
        let options = WriteOptions::new().version(version).assume_verified(true);
        bytecode::write(&cx, module, options).map(Self::Bytes)
    }

    /// Whether to leave the file at `path` alone. An expected error gives no output, yet the run
    /// succeeds. Then no file is replaced with empty output, and the input file is not replaced with
    /// only some of its parts.
    pub fn would_lose_data(&self, path: &Path, input: &[u8]) -> bool {
        match *self {
            Self::Text(..) | Self::Bytes(_) | Self::Titled(..) | Self::Parts { failed: 0, .. } => {
                false
            }
            // By content, since the input may have come by another name or through standard input.
            Self::Parts { count, failed, .. } if failed < count => {
                path.is_file() && fs::read(path).is_ok_and(|content| content == input)
            }
            Self::Nothing | Self::Parts { .. } => path.is_file(),
        }
    }

    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Nothing => Ok(()),
            Self::Bytes(bytes) | Self::Parts { bytes, .. } => sink.write_all(bytes),
            Self::Titled(title, text) => {
                writeln!(sink, "// {title}")?;
                text.write_to(sink)
            }
            Self::Text(cx, module, options) => {
                module.display_with(cx, *options).write_to(&mut *sink)?;
                // As `mlir-opt` does, so that lit files which look for the blank line work.
                sink.write_all(b"\n")
            }
        }
    }
}

/// Output that waits in memory, and so must stay in proportion to the input.
pub(super) struct BufferedOutput {
    pub bytes: Vec<u8>,
    allowance: Allowance,
}

impl BufferedOutput {
    pub fn for_input(source: Source) -> Self {
        Self { bytes: Vec::new(), allowance: Allowance::for_file(source.text().len()) }
    }
}

impl Write for BufferedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.allowance.spend(bytes.len()).map_err(|error| io::Error::other(error.message()))?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
