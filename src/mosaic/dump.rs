//! Finding kernels in the text of a model, without knowing its ops.

use smalti_printer::__private::{check_readable, numbered_lines};

use super::{CONFIG, EmbeddedKernel};
use crate::extract::scan::{contains, occurrences, unescape};
use crate::{Result, Source, SourcePosition, json};

const KEY: &[u8] = b"backend_config";

/// The kernels in StableHLO text, HLO text or a bare `backend_config`, in order.
/// [`extract::find_kernels`](crate::extract::find_kernels) takes more kinds of file, and finds Triton's too.
///
/// ```no_run
/// use smalti::prelude::*;
///
/// let model = std::fs::read("model.stablehlo")?;
/// for kernel in smalti::mosaic::find_kernels(&model)? {
///     let cx = &mut smalti::context();
///     println!("{}", kernel.open(cx)?.display(cx));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the config of a `tpu_custom_call` is damaged. Text with no such call gives no kernels.
pub fn find_kernels<'a>(source: impl Into<Source<'a>>) -> Result<Vec<EmbeddedKernel>> {
    let source: Source = source.into();
    check_readable(source)?;
    let mut kernels = Vec::new();
    for Candidate { text, position } in candidates(source) {
        kernels.extend(read_kernel(text, &position).map_err(|error| error.at(position))?);
    }
    Ok(kernels)
}

/// The text from the start of a config to the end of the file.
struct Candidate<'a> {
    text: &'a [u8],
    position: SourcePosition,
}

fn candidates(source: Source<'_>) -> Vec<Candidate<'_>> {
    let mut found = Vec::new();
    let mut rest = source.text();
    let is_bare = rest.trim_ascii_start().starts_with(b"{");
    for ((number, _), line) in
        numbered_lines(source).zip(rest.split_inclusive(|&byte| byte == b'\n'))
    {
        let columns = if !is_bare {
            config_columns(line)
        } else if found.is_empty() {
            // A bare config is the whole file, so only its first brace counts.
            Vec::from_iter(line.iter().position(|&byte| byte == b'{'))
        } else {
            Vec::new()
        };
        for column in columns {
            let position = SourcePosition::new(source.name(), number, (column + 1) as u32);
            found.push(Candidate { text: &rest[column..], position });
        }
        rest = &rest[line.len()..];
    }
    found
}

/// Where each config starts, on a line with a TPU call. Other ops' configs need not be JSON.
fn config_columns(line: &[u8]) -> Vec<usize> {
    if !contains(line, b"tpu_custom_call") {
        return Vec::new();
    }
    let mut columns = Vec::new();
    for start in occurrences(line, KEY) {
        // `mhlo.backend_config` is another attribute.
        if line[..start].ends_with(b".") {
            continue;
        }
        let after_key = line[start + KEY.len()..].trim_ascii_start();
        if let Some(value) = after_key.strip_prefix(b"=") {
            columns.push(line.len() - value.trim_ascii_start().len());
        }
    }
    columns
}

/// Reads a config that stands as it is, or inside a string literal.
fn read_kernel(text: &[u8], position: &SourcePosition) -> Result<Option<EmbeddedKernel>> {
    let literal = text.strip_prefix(b"\"").map(unescape).transpose()?;
    let config = match &literal {
        Some(literal) => json::parse(CONFIG, literal)?,
        None => json::parse_prefix(CONFIG, text)?,
    };
    EmbeddedKernel::in_config(&config, Some(position.clone()))
}
