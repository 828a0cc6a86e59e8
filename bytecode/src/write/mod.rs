//! The writer. It goes over the IR once, and numbers each thing when it first meets it, so the same IR
//! always gives the same bytes.
//!
//! Hazard: the context cannot be changed here, so an attribute that the format needs and the context
//! lacks, such as a memref's identity layout, is a table entry of the writer's own.

mod attributes;
mod bytes;
mod ops;
mod tables;
mod types;

use smalti_ir::{Context, Op, Result, ensure};

use self::bytes::Bytes;
use self::tables::Tables;
use crate::format::{LATEST_VERSION, MAGIC, section};

/// How bytecode is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct WriteOptions {
    version: u64,
    assume_verified: bool,
}

impl WriteOptions {
    /// The newest version.
    pub const fn new() -> Self {
        Self { version: LATEST_VERSION, assume_verified: false }
    }

    /// The version of the format. Versions 0 to 4 hold an op's properties by name, and so are read by
    /// releases whose ops have other properties. They have no place for those of unregistered ops,
    /// so to write such an op is an error.
    pub const fn version(self, version: u64) -> Self {
        Self { version, ..self }
    }

    /// Whether the caller has verified the op, so that it need not be verified again.
    pub const fn assume_verified(self, assume_verified: bool) -> Self {
        Self { assume_verified, ..self }
    }
}

impl Default for WriteOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// The bytecode of `op`, which must verify, and have neither operands nor results, as a module has.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::bytecode::{self, WriteOptions};
///
/// # let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func private @f()")?;
/// let bytes = bytecode::write(cx, module, WriteOptions::new().version(0))?;
/// let again = bytecode::read(cx, &bytes)?;
/// assert!(module.is_equivalent(cx, *again, Default::default()));
/// # Ok::<(), Diagnostic>(())
/// ```
pub fn write(cx: &Context, op: impl Into<Op>, options: WriteOptions) -> Result<Vec<u8>> {
    let (op, version) = (op.into(), options.version);
    ensure!(
        version <= LATEST_VERSION,
        "there is no bytecode version {version}: they go from 0 to {LATEST_VERSION}"
    );
    if !options.assume_verified || op.is_erased(cx) {
        op.verify(cx)?;
    }
    let mut tables = Tables::new(cx, version);
    let ir = ops::write_top_level(&mut tables, op)?;

    let mut file = Bytes(MAGIC.to_vec());
    file.unsigned(version);
    file.0.extend_from_slice(tables.op_versions.producer().as_bytes());
    file.byte(0);
    tables.write(&mut file)?;
    Ok(file.with_last_section(section::IR, ir).0)
}
