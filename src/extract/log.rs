//! The modules that a compiler has printed under headings, amid other output.

use smalti_printer::__private::numbered_lines;

use super::scan::contains;
use super::{Body, FoundKernel, pretty_locations};
use crate::{Diagnostic, Severity, Source, SourcePosition};

#[derive(Default)]
pub struct Log {
    pub kernels: Vec<FoundKernel>,
    /// Where each stage starts that is left out, since it is in the LLVM dialect.
    skipped: Vec<SourcePosition>,
}

impl Log {
    pub fn is_empty(&self) -> bool {
        self.kernels.is_empty() && self.skipped.is_empty()
    }

    pub fn warning(&self) -> Option<Diagnostic> {
        let first = self.skipped.first()?.clone();
        let message = match self.skipped.len() - 1 {
            0 => "this stage is skipped, since it is in the LLVM dialect".to_owned(),
            more => format!(
                "this stage and {more} more are skipped, since they are in the LLVM dialect"
            ),
        };
        Some(Diagnostic::new(message).with_severity(Severity::Warning).at(first))
    }
}

enum Heading {
    /// MLIR's pass manager has printed it, or a pass in the same style.
    Stage(String),
    /// Pallas prints these two for `debug=True`.
    Mosaic,
    Triton,
}

impl Heading {
    fn of(line: &[u8]) -> Option<Self> {
        if line.starts_with(b"The Mosaic module for ") {
            return Some(Self::Mosaic);
        }
        if line.starts_with(b"The Triton module for ") {
            return Some(Self::Triton);
        }
        let title = line.strip_prefix(b"// -----//")?.trim_ascii();
        let title = title.strip_suffix(b"//----- //").unwrap_or(title).trim_ascii();
        contains(title, b"IR Dump").then(|| Self::Stage(String::from_utf8_lossy(title).into()))
    }
}

pub fn read(source: Source) -> Log {
    let mut log = Log::default();
    let mut lines = numbered_lines(source).peekable();
    while let Some((number, line)) = lines.next() {
        let Some(heading) = Heading::of(line) else { continue };
        let mut section = Vec::new();
        while let Some((_, line)) = lines.next_if(|(_, line)| Heading::of(line).is_none()) {
            section.push(line);
        }
        let position = |line| SourcePosition::new(source.name(), line, 1);
        let Some(length) = module_length(&section) else {
            log.kernels.push(FoundKernel::new(Body::Missing, Some(position(number))));
            continue;
        };
        let module = &section[..length];
        if module.iter().any(|line| is_llvm_function(line)) {
            log.skipped.push(position(number));
            continue;
        }
        let text = match heading {
            Heading::Triton => pretty_locations::to_plain(module),
            _ => module.join(&b'\n'),
        };
        let mut kernel = FoundKernel::new(Body::Printed(text), Some(position(number + 1)));
        if let Heading::Stage(title) = heading {
            kernel.stage = Some(title);
        }
        log.kernels.push(kernel);
    }
    log
}

/// How many of `lines` are the printed module: its aliases, one op, and more aliases. The printer
/// indents all that the op holds. If it is never closed, all lines count, and the parser says so.
fn module_length(lines: &[&[u8]]) -> Option<usize> {
    let start = lines.iter().position(|line| !is_alias(line) && !line.trim_ascii().is_empty())?;
    let mut end = start + 1;
    if lines[start].trim_ascii_end().ends_with(b"{") {
        end = after(lines, end, b"}");
    }
    while lines.get(end).is_some_and(|line| is_alias(line) || line.trim_ascii().is_empty()) {
        end += 1;
    }
    if lines.get(end).is_some_and(|line| line.starts_with(b"{-#")) {
        end = after(lines, end, b"#-}");
    }
    Some(end)
}

/// The index after the first line from `start` on that begins with `closing`.
fn after(lines: &[&[u8]], start: usize, closing: &[u8]) -> usize {
    let found = lines[start..].iter().position(|line| line.starts_with(closing));
    found.map_or(lines.len(), |index| start + index + 1)
}

/// A pretty location goes on over several lines, if it is a call site.
fn is_alias(line: &[u8]) -> bool {
    let is_named = matches!(line, [b'#' | b'!', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..]);
    (is_named && contains(line, b" = ")) || line.starts_with(b" at #loc")
}

fn is_llvm_function(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    line.starts_with(b"llvm.func ") || line.starts_with(b"\"llvm.func\"")
}
