//! The spelling of locations.

use super::{AsmWriter, AsmWriterExt};
use crate::{Context, Identifier, Location, LocationKind, SourceRange};

/// Spells what stands inside `loc(…)`, and hands its parts back to `out`.
pub fn spell_location(cx: &Context, out: &mut dyn AsmWriter, location: Location) {
    match *location.kind(cx) {
        LocationKind::Unknown => out.write("unknown"),
        LocationKind::File { file, line, column } => {
            write_range(cx, out, file, SourceRange::Columns { line, column, end_column: column });
        }
        LocationKind::FileRange { file, range } => write_range(cx, out, file, range),
        LocationKind::Name { name, child } => {
            out.write_quoted(name.as_bytes(cx));
            if child != Location::UNKNOWN {
                out.write("(");
                out.write_location(child);
                out.write(")");
            }
        }
        LocationKind::CallSite { callee, caller } => {
            out.write("callsite(");
            out.write_location(callee);
            out.write(" at ");
            out.write_location(caller);
            out.write(")");
        }
        LocationKind::Fused { ref parts, metadata } => {
            out.write("fused");
            if let Some(metadata) = metadata {
                out.write("<");
                out.write_attr(metadata);
                out.write(">");
            }
            out.write("[");
            out.write_list(parts, |out, &part| out.write_location(part));
            out.write("]");
        }
    }
}

fn write_range(cx: &Context, out: &mut dyn AsmWriter, file: Identifier, range: SourceRange) {
    let ((line, column), (end_line, end_column)) = (range.start(), range.end());
    out.write_quoted(file.as_bytes(cx));
    for number in [line, column] {
        out.write(":");
        out.write_integer(number.into());
    }
    if range.start() != range.end() {
        out.write(" to ");
        if end_line != line {
            out.write_integer(end_line.into());
        }
        out.write(":");
        out.write_integer(end_column.into());
    }
}
