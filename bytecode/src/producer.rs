//! The string in a file's header that names its writer: `smalti 0.1.0`, or `MLIR22.1.0`.
//!
//! An op's version is the highest `#[since(n)]` among its properties. Where a file uses such a
//! property, smalti adds the op and the version that it takes: `smalti 0.1.0 toy.read@2`. MLIR reads
//! any string here, whereas it refuses a version for a dialect that it knows to have none.

use std::collections::BTreeMap;
use std::fmt;

use smalti_ir::spec::OpSpec;
use smalti_ir::{Context, Diagnostic, Result};

const SMALTI: &str = "smalti ";

/// The version that each op's declaration must have, by the op's name. Those of version 0 are left out.
#[derive(Default)]
pub struct OpVersions(BTreeMap<&'static str, u16>);

impl OpVersions {
    pub fn require(&mut self, spec: &OpSpec, version: u16) {
        let required = self.0.entry(spec.name()).or_default();
        *required = version.max(*required);
    }

    /// The producer of a file that needs these versions.
    pub fn producer(&self) -> String {
        let ops: String = self.0.iter().map(|(op, version)| format!(" {op}@{version}")).collect();
        format!("{SMALTI}{}{ops}", env!("CARGO_PKG_VERSION"))
    }
}

/// The producer of a file that is read.
#[derive(Clone, Copy)]
pub struct Producer<'a>(pub &'a [u8]);

impl Producer<'_> {
    pub fn is_smalti(self) -> bool {
        self.0.starts_with(SMALTI.as_bytes())
    }

    /// Refuses a file that uses a property which `cx` lacks. It would be read as a discardable
    /// attribute, and passes would ignore what it means.
    pub fn check_op_versions(self, cx: &Context) -> Result<()> {
        if !self.is_smalti() {
            return Ok(());
        }
        for word in String::from_utf8_lossy(self.0).split(' ') {
            let Some((name, version)) = word.rsplit_once('@') else { continue };
            let (Some(spec), Ok(required)) = (cx.find_op(name), version.parse::<u16>()) else {
                continue;
            };
            let known = spec.attributes.iter().map(|attribute| attribute.since).max().unwrap_or(0);
            if required > known {
                return Err(self.explain(Diagnostic::new(format_args!(
                    "the bytecode uses a property from version {required} of `{name}`, but its \
                     declaration here has version {known}"
                ))));
            }
        }
        Ok(())
    }

    /// Adds a note that names the writer.
    pub fn explain(self, error: Diagnostic) -> Diagnostic {
        error.with_note(format_args!("it was written by `{self}`"))
    }
}

impl fmt::Display for Producer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 80;
        self.0[..self.0.len().min(LONGEST)].escape_ascii().fmt(f)
    }
}
