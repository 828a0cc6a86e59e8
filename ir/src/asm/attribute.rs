//! The spelling of attributes.

use super::elements::{spell_elements, write_integer, write_scalar};
use super::opaque::write_opaque;
use super::{AsmWriter, AsmWriterExt, TypeElision, affine, spell_location};
use crate::interfaces::NameInBrackets;
use crate::{Attr, AttrKind, Context, Type};

/// Spells `attr` itself, and hands its parts back to `out`.
pub fn spell_attr(cx: &Context, out: &mut dyn AsmWriter, attr: Attr, elision: TypeElision) {
    spell_attr_kind(cx, out, attr.kind(cx), elision);
}

#[inline(always)]
pub(crate) fn spell_attr_kind(
    cx: &Context,
    out: &mut dyn AsmWriter,
    kind: &AttrKind,
    elision: TypeElision,
) {
    let ty = spell_value(cx, out, kind, elision == TypeElision::Default);
    if let Some(ty) = ty
        && elision != TypeElision::Always
    {
        out.write(" : ");
        out.write_type(ty);
    }
}

/// Spells all but the trailing type, and returns that if it belongs there.
fn spell_value(
    cx: &Context,
    out: &mut dyn AsmWriter,
    kind: &AttrKind,
    elide_default: bool,
) -> Option<Type> {
    match kind {
        AttrKind::Unit => out.write("unit"),
        AttrKind::Integer { ty: Type::I1, value } => {
            out.write(if value.is_zero() { "false" } else { "true" })
        }
        AttrKind::Integer { ty, value } => {
            write_integer(out, value, ty.signedness(cx));
            return (!(elide_default && *ty == Type::I64)).then_some(*ty);
        }
        AttrKind::Float { ty, value } => {
            let text = value.to_text();
            out.write_bytes(&text);
            // Without its type, a float in hex would be read as an integer.
            return (!(elide_default && *ty == Type::F64) || text.starts_with(b"0x"))
                .then_some(*ty);
        }
        AttrKind::String { value, ty } => {
            out.write_quoted(value.as_bytes(cx));
            return *ty;
        }
        AttrKind::Opaque { dialect, body, ty } => {
            write_opaque(cx, out, "#", *dialect, *body);
            return *ty;
        }
        AttrKind::Type(ty) => out.write_type(*ty),
        AttrKind::Array(elements) => {
            out.write("[");
            out.write_list(elements, |out, &element| {
                out.write_attr_eliding(element, TypeElision::Default)
            });
            out.write("]");
        }
        AttrKind::Dictionary(entries) => {
            out.write("{");
            out.write_list(entries, |out, entry| {
                out.write_named_attr(entry.name.as_bytes(cx), entry.value)
            });
            out.write("}");
        }
        AttrKind::Distinct { id, referenced } => {
            let number = out.distinct_number(*id);
            out.write("distinct[");
            out.write_integer(number as i64);
            out.write("]<");
            if *referenced != Attr::UNIT {
                out.write_attr(*referenced);
            }
            out.write(">");
        }
        AttrKind::Location(location) => {
            out.write("loc(");
            spell_location(cx, out, *location);
            out.write(")");
        }
        AttrKind::Dialect(instance)
            if instance.spec().interface::<NameInBrackets>(cx).is_some() =>
        {
            let (dialect, mnemonic) = instance.spec().name.split_once('.').unwrap_or_default();
            for piece in ["#", dialect, "<", mnemonic] {
                out.write(piece);
            }
            (instance.spec().print)(cx, out, instance.parameters());
            out.write(">");
        }
        AttrKind::Dialect(attr) => {
            out.write("#");
            out.write(attr.spec().name);
            (attr.spec().print)(cx, out, attr.parameters());
        }
        _ => {
            spell_leaf(cx, out, kind);
            return kind.ty();
        }
    }
    None
}

/// The kinds that hold no other attribute. They are kept apart to keep the recursive frame small.
#[inline(never)]
fn spell_leaf(cx: &Context, out: &mut dyn AsmWriter, kind: &AttrKind) {
    match kind {
        AttrKind::SymbolRef(path) => {
            for (position, name) in path.names().iter().enumerate() {
                out.write(if position == 0 { "" } else { "::" });
                out.write_symbol_name(name.as_bytes(cx));
            }
        }
        AttrKind::DenseArray(array) => {
            out.write("array<");
            out.write_type(array.element());
            out.write(if array.is_empty() { "" } else { ": " });
            let signedness = array.element().signedness(cx);
            out.write_list(array.iter(), |out, scalar| write_scalar(out, &scalar, signedness));
            out.write(">");
        }
        AttrKind::AffineMap(map) => affine::spell_map(cx, out, map),
        AttrKind::IntegerSet(set) => affine::spell_set(cx, out, set),
        AttrKind::StridedLayout { strides, offset } => {
            out.write("strided<[");
            out.write_list(strides, |out, &stride| out.write_size(stride));
            out.write("]");
            if *offset != 0 {
                out.write(", offset: ");
                out.write_size(*offset);
            }
            out.write(">");
        }
        _ => spell_elements(cx, out, kind),
    }
}
