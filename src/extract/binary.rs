//! The kernels in a model that is bytecode.
//!
//! StableHLO and its versioned form encode their attributes in ways of their own. But each keeps its
//! strings in the file's one table, and a kernel is a string, so only that table is read.

use smalti_bytecode::__private::strings;

use super::calls::{TRITON_TARGET, mosaic_kernels, triton_bodies};
use super::scan::{contains, occurrences};
use super::{Body, FoundKernel};
use crate::bytecode::is_bytecode;
use crate::{Result, Source, bail};

const MAGIC: &[u8] = b"ML\xEFR";

pub fn in_bytecode(bytes: &[u8]) -> Result<Vec<FoundKernel>> {
    let table = strings(bytes)?;
    let calls_mosaic = table.contains(&b"tpu_custom_call".as_slice());
    let calls_triton = table.contains(&TRITON_TARGET);
    let mut bodies = Vec::new();
    for text in table {
        let is_config = text.trim_ascii_start().starts_with(b"{");
        if calls_mosaic && is_config && contains(text, b"\"custom_call_config\"") {
            let kernels = mosaic_kernels(Source::new("<backend_config>", text))?;
            bodies.extend(kernels.into_iter().map(|kernel| kernel.body));
        } else if calls_triton && is_config {
            bodies.extend(triton_bodies(text)?);
        } else if calls_triton && is_bytecode(text) {
            // Other calls carry modules too, such as those of Mosaic GPU.
            if strings(text)?.contains(&b"tt".as_slice()) {
                bodies.push(Body::Triton(text.to_vec()));
            }
        }
    }
    Ok(bodies.into_iter().map(|body| FoundKernel::new(body, None)).collect())
}

/// Whether this is what JAX's `Exported.serialize` gives: a FlatBuffer, which starts with a small
/// 32-bit offset, and which holds bytecode.
pub fn is_export(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, 0, 0, ..]) && contains(bytes, MAGIC)
}

/// An export has a module for the function, and may have more for its derivatives. Each follows its
/// 32-bit length.
pub fn in_export(bytes: &[u8]) -> Result<Vec<FoundKernel>> {
    let (mut kernels, mut rest) = (Vec::new(), bytes);
    while let Some(start) = occurrences(rest, MAGIC).next() {
        let (before, from_start) = rest.split_at(start);
        let length = before.last_chunk().map_or(0, |&length| u32::from_le_bytes(length) as usize);
        let Some((module, after)) = from_start.split_at_checked(length) else {
            bail!(
                "the export is cut short: its module at byte {} needs {length} bytes, but has {}",
                bytes.len() - from_start.len(),
                from_start.len()
            );
        };
        kernels.extend(in_bytecode(module)?);
        rest = after;
    }
    Ok(kernels)
}
