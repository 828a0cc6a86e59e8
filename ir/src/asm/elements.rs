//! The spelling of dense, sparse and resource elements.

use super::{AsmWriter, AsmWriterExt};
use crate::{ApInt, AttrKind, Context, DenseElements, Scalar, Signedness, Type};

/// Above this many elements, numbers are written as one string of hex.
const MOST_IN_DECIMAL: i64 = 100;

pub(super) fn write_integer(
    out: &mut dyn AsmWriter,
    value: &ApInt,
    signedness: Option<Signedness>,
) {
    match (value.to_i64(), signedness.unwrap_or(Signedness::Signed)) {
        (Some(small @ 0..), _) | (Some(small), Signedness::Signed | Signedness::Signless) => {
            out.write_integer(small)
        }
        (_, signedness) => out.write(&value.to_literal(signedness)),
    }
}

pub(super) fn write_scalar(
    out: &mut dyn AsmWriter,
    scalar: &Scalar,
    signedness: Option<Signedness>,
) {
    match scalar {
        Scalar::Integer(bit) if bit.width() == 1 => {
            out.write(if bit.is_zero() { "false" } else { "true" })
        }
        Scalar::Integer(value) => write_integer(out, value, signedness),
        Scalar::Float(value) => out.write_bytes(&value.to_text()),
    }
}

pub(super) fn spell_elements(cx: &Context, out: &mut dyn AsmWriter, kind: &AttrKind) {
    let parts = match kind {
        AttrKind::DenseResource { resource, .. } => {
            out.mention_resource(*resource);
            out.write("dense_resource<");
            out.write_keyword_or_string(resource.key(cx).as_bytes(cx));
            return out.write(">");
        }
        AttrKind::Sparse { indices, values, .. } => [Some(indices.kind(cx)), Some(values.kind(cx))],
        _ => [Some(kind), None],
    };
    let limit = out.elements_limit().unwrap_or(u64::MAX);
    if parts.iter().flatten().any(|part| listed_count(cx, part) as u64 > limit) {
        return out.write("dense_resource<__elided__>");
    }
    if let [Some(AttrKind::DenseElements(indices)), Some(values)] = parts {
        out.write("sparse<");
        if indices.ty().shape_or_empty(cx).first() != Some(&0) {
            write_sparse_indices(cx, out, indices, listed_count(cx, values));
            out.write(", ");
            write_dense(cx, out, values);
        }
    } else {
        out.write("dense<");
        write_dense(cx, out, kind);
    }
    out.write(">");
}

/// MLIR writes equal indices as one, and those of rank 0 not at all, and then cannot read them back.
/// Here each listed value gets its own.
fn write_sparse_indices(
    cx: &Context,
    out: &mut dyn AsmWriter,
    indices: &DenseElements,
    listed_values: i64,
) {
    let rank = indices.ty().shape_or_empty(cx).get(1).copied().unwrap_or(1);
    if rank > 0 && !(indices.is_splat() && listed_values > 1) {
        return write_numbers(cx, out, indices);
    }
    for row in 0..listed_values.max(1) {
        out.write(if row == 0 { "[[" } else { ", [" });
        for column in 0..rank {
            out.write(if column == 0 { "" } else { ", " });
            write_scalar(out, &indices.layout().read(indices.bytes()), None);
        }
        out.write("]");
    }
    out.write("]");
}

/// How many elements a dense attribute would list, which for a splat is none.
fn listed_count(cx: &Context, kind: &AttrKind) -> i64 {
    match kind {
        AttrKind::DenseElements(elements) if !elements.is_splat() => {
            elements.ty().element_count(cx).unwrap_or(0)
        }
        AttrKind::DenseStrings { values, .. } if values.len() > 1 => values.len() as i64,
        _ => 0,
    }
}

fn write_dense(cx: &Context, out: &mut dyn AsmWriter, kind: &AttrKind) {
    match kind {
        AttrKind::DenseElements(elements) if listed_count(cx, kind) > MOST_IN_DECIMAL => {
            out.write("\"0x");
            out.write_hex(elements.bytes());
            out.write("\"");
        }
        AttrKind::DenseElements(elements) => write_numbers(cx, out, elements),
        AttrKind::DenseStrings { ty, values } => {
            write_nested(cx, out, *ty, values.iter(), |out, value| {
                out.write_quoted(value.as_bytes(cx))
            });
        }
        _ => {}
    }
}

fn write_numbers(cx: &Context, out: &mut dyn AsmWriter, elements: &DenseElements) {
    let layout = elements.layout();
    let signedness = layout.scalar_type().signedness(cx);
    write_nested(
        cx,
        out,
        elements.ty(),
        elements.bytes().chunks_exact(layout.size()),
        |out, bytes| {
            if !layout.is_complex() {
                return write_scalar(out, &layout.read(bytes), signedness);
            }
            for (part, before) in bytes.chunks_exact(layout.scalar_size()).zip(["(", ","]) {
                out.write(before);
                write_scalar(out, &layout.read(part), signedness);
            }
            out.write(")");
        },
    );
}

/// Writes a splat's one element bare, and any other elements in brackets nested to the shape.
fn write_nested<T>(
    cx: &Context,
    out: &mut dyn AsmWriter,
    ty: Type,
    elements: impl ExactSizeIterator<Item = T>,
    mut write: impl FnMut(&mut dyn AsmWriter, T),
) {
    let shape = if elements.len() == 1 { &[] } else { ty.shape_or_empty(cx) };
    let mut index = vec![0; shape.len()];
    let mut closed = shape.len();
    for (position, element) in elements.enumerate() {
        out.write(if position == 0 { "" } else { ", " });
        for _ in 0..closed {
            out.write("[");
        }
        write(out, element);
        closed = 0;
        for (index, &size) in index.iter_mut().zip(shape).rev() {
            *index += 1;
            if *index < size {
                break;
            }
            (*index, closed) = (0, closed + 1);
            out.write("]");
        }
    }
}
