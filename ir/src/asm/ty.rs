//! The spelling of types.

use super::opaque::write_opaque;
use super::{AsmWriter, AsmWriterExt, TypeElision};
use crate::{Attr, Context, Signedness, Type, TypeKind};

/// Spells `ty` itself, and hands its parts back to `out`.
pub fn spell_type(cx: &Context, out: &mut dyn AsmWriter, ty: Type) {
    spell_type_kind(cx, out, ty.kind(cx));
}

pub(crate) fn spell_type_kind(cx: &Context, out: &mut dyn AsmWriter, kind: &TypeKind) {
    match kind {
        TypeKind::Integer { width, signedness } => {
            out.write(match signedness {
                Signedness::Signless => "i",
                Signedness::Signed => "si",
                Signedness::Unsigned => "ui",
            });
            out.write_integer((*width).into());
        }
        TypeKind::Index => out.write("index"),
        TypeKind::Float(kind) => out.write(kind.name()),
        TypeKind::None => out.write("none"),
        TypeKind::Token => out.write("token"),
        TypeKind::Complex(element) => container(out, "complex<", &[], *element, None, None),
        TypeKind::Tuple(types) => {
            out.write("tuple<");
            out.write_types(types.iter().copied());
            out.write(">");
        }
        TypeKind::Function(ty) => {
            out.write_functional_type(cx, ty.inputs.iter().copied(), ty.results.iter().copied())
        }
        TypeKind::Vector { shape, scalable, element } => {
            out.write("vector<");
            for (dimension, &size) in shape.iter().enumerate() {
                let (open, close) =
                    if scalable.get(dimension) == Some(&true) { ("[", "]x") } else { ("", "x") };
                out.write(open);
                out.write_integer(size);
                out.write(close);
            }
            container(out, "", &[], *element, None, None);
        }
        TypeKind::Tensor { shape, element, encoding } => {
            out.write("tensor<");
            out.write_dimensions(shape);
            out.write_type(*element);
            if let Some(encoding) = encoding {
                out.write(", ");
                out.write_attr(*encoding);
            }
            out.write(">");
        }
        TypeKind::UnrankedTensor { element } => {
            container(out, "tensor<*x", &[], *element, None, None)
        }
        TypeKind::MemRef { shape, element, layout, memory_space } => {
            container(out, "memref<", shape, *element, *layout, *memory_space);
        }
        TypeKind::UnrankedMemRef { element, memory_space } => {
            container(out, "memref<*x", &[], *element, None, *memory_space);
        }
        TypeKind::Dialect(ty) => {
            out.write("!");
            out.write(ty.spec().name);
            (ty.spec().print)(cx, out, ty.parameters());
        }
        TypeKind::Opaque { dialect, body } => write_opaque(cx, out, "!", *dialect, *body),
    }
}

fn container(
    out: &mut dyn AsmWriter,
    opening: &str,
    shape: &[i64],
    element: Type,
    layout: Option<Attr>,
    memory_space: Option<Attr>,
) {
    out.write(opening);
    out.write_dimensions(shape);
    out.write_type(element);
    for attr in layout.into_iter().chain(memory_space) {
        out.write(", ");
        out.write_attr_eliding(attr, TypeElision::Default);
    }
    out.write(">");
}
