//! What a run has to write.

use std::io::{self, Write};

use super::flags::Settings;
use crate::builtin::ModuleOp;
use crate::bytecode::{self, WriteOptions};
use crate::limits::Allowance;
use crate::{Context, Print, PrintOptions, Result, Source};

pub(super) enum Output {
    /// The input had an error.
    Nothing,
    /// Text is streamed, since it is several times the size of the IR.
    Text(Box<Context>, ModuleOp, PrintOptions),
    Bytes(Vec<u8>),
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

    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Nothing => Ok(()),
            Self::Bytes(bytes) => sink.write_all(bytes),
            Self::Text(cx, module, options) => {
                module.display_with(cx, *options).write_to(&mut *sink)?;
                // As `mlir-opt` does, so that lit files which look for the blank line work.
                sink.write_all(b"\n")
            }
        }
    }
}

/// Output that waits in memory, and so must stay in proportion to the input.
pub(super) struct Held {
    pub bytes: Vec<u8>,
    allowance: Allowance,
}

impl Held {
    pub fn for_input(source: Source) -> Self {
        Self { bytes: Vec::new(), allowance: Allowance::for_file(source.text().len()) }
    }
}

impl Write for Held {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.allowance.spend(bytes.len()).map_err(|error| io::Error::other(error.message()))?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
