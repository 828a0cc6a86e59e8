//! The kernels of the custom calls in StableHLO or HLO text.

use smalti_printer::__private::numbered_lines;

use super::scan::{contains, occurrences, unescape};
use super::{Body, FoundKernel};
use crate::{Result, Source, SourcePosition};

/// What Pallas calls to run a Triton kernel.
pub const TRITON_TARGET: &[u8] = b"__gpu$xla.gpu.triton";

pub fn in_text(source: Source) -> Result<Vec<FoundKernel>> {
    let mut kernels = mosaic_kernels(source)?;
    for (number, line) in numbered_lines(source) {
        if !contains(line, TRITON_TARGET) {
            continue;
        }
        let position =
            |column: usize| SourcePosition::new(source.name(), number, column as u32 + 1);
        for start in literals(line, IR) {
            let body = unescape(&line[start..]).map_err(|error| error.at(position(start - 1)))?;
            kernels.push(FoundKernel::new(Body::Triton(body), Some(position(start - 1))));
        }
        // HLO may have the whole config in a string, where the kernel is escaped twice.
        for start in literals(line, b"backend_config=\"") {
            let bodies = unescape(&line[start..]).and_then(|config| triton_bodies(&config));
            for body in bodies.map_err(|error| error.at(position(start - 1)))? {
                kernels.push(FoundKernel::new(body, Some(position(start - 1))));
            }
        }
    }
    kernels.sort_by_key(|kernel| kernel.position().map(|at| (at.line(), at.column())));
    Ok(kernels)
}

/// The entry of a config that holds the kernel.
const IR: &[u8] = b" ir = \"";

/// The kernels in the text of a Triton call's config.
pub fn triton_bodies(config: &[u8]) -> Result<Vec<Body>> {
    literals(config, IR).map(|start| unescape(&config[start..]).map(Body::Triton)).collect()
}

/// Where the content of each string starts that `opening` leads up to. The quote of the next such
/// string would close this one, so reading them all takes linear time.
fn literals(text: &[u8], opening: &[u8]) -> impl Iterator<Item = usize> {
    occurrences(text, opening).map(|at| at + opening.len())
}

#[cfg(feature = "tpu")]
pub fn mosaic_kernels(source: Source) -> Result<Vec<FoundKernel>> {
    let mut kernels = Vec::new();
    for kernel in crate::mosaic::find_kernels(source)? {
        let position = kernel.position().cloned();
        kernels.push(FoundKernel::new(Body::Mosaic(kernel), position));
    }
    Ok(kernels)
}

#[cfg(not(feature = "tpu"))]
pub fn mosaic_kernels(_: Source) -> Result<Vec<FoundKernel>> {
    Ok(Vec::new())
}
