//! Types.
//!
//! What has no builtin encoding travels as its text, without aliases.

use smalti_ir::{Attr, Type, TypeKind};

use super::bytes::Bytes;
use super::tables::{AttrEntry, Encoding, Tables};
use crate::format::{PLAIN_TYPES, SIGNEDNESSES, ty};

impl<'cx> Tables<'cx> {
    pub fn encode_type(&mut self, out: &mut Bytes, ty: Type) -> Encoding<'cx> {
        match ty.kind(self.cx) {
            TypeKind::Integer { width, signedness } => {
                let signedness = SIGNEDNESSES.iter().take_while(|each| *each != signedness).count();
                out.unsigned(ty::INTEGER);
                out.unsigned(u64::from(*width) << 2 | signedness as u64);
            }
            TypeKind::Function(function) => {
                out.unsigned(ty::FUNCTION);
                self.encode_types(out, &function.inputs);
                self.encode_types(out, &function.results);
            }
            TypeKind::Tuple(types) => {
                out.unsigned(ty::TUPLE);
                self.encode_types(out, types);
            }
            TypeKind::Complex(element) => {
                out.unsigned(ty::COMPLEX);
                out.count(self.ty(*element));
            }
            TypeKind::Vector { shape, scalable, element } => {
                out.unsigned(if scalable.is_empty() { ty::VECTOR } else { ty::SCALABLE_VECTOR });
                if !scalable.is_empty() {
                    out.blob(&scalable.iter().map(|&flag| flag.into()).collect::<Vec<_>>());
                }
                self.encode_shape(out, shape, *element);
            }
            TypeKind::Tensor { shape, element, encoding } => {
                self.encode_variant(out, [ty::TENSOR, ty::ENCODED_TENSOR], *encoding);
                self.encode_shape(out, shape, *element);
            }
            TypeKind::UnrankedTensor { element } => {
                out.unsigned(ty::UNRANKED_TENSOR);
                out.count(self.ty(*element));
            }
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.encode_variant(out, [ty::MEMREF, ty::MEMREF_IN_SPACE], *memory_space);
                self.encode_shape(out, shape, *element);
                out.count(match layout {
                    Some(layout) => self.attr(*layout),
                    None => self.entry(AttrEntry::IdentityMap(shape.len())),
                });
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.encode_variant(
                    out,
                    [ty::UNRANKED_MEMREF, ty::UNRANKED_MEMREF_IN_SPACE],
                    *memory_space,
                );
                out.count(self.ty(*element));
            }
            kind => match PLAIN_TYPES.iter().find(|each| each.1 == ty) {
                Some(&(code, _)) => out.unsigned(code),
                None => {
                    out.0.extend(smalti_ir::__private::type_text(self.cx, ty));
                    return match kind {
                        TypeKind::Dialect(ty) => Encoding::text_of(ty.spec().name),
                        TypeKind::Opaque { dialect, .. } => {
                            Encoding::Text { dialect: dialect.as_bytes(self.cx) }
                        }
                        _ => Encoding::text_of("builtin"),
                    };
                }
            },
        }
        Encoding::Binary
    }

    fn encode_types(&mut self, out: &mut Bytes, types: &[Type]) {
        out.count(types.len());
        for &ty in types {
            out.count(self.ty(ty));
        }
    }

    /// The first code, or the second and `attr`.
    fn encode_variant(&mut self, out: &mut Bytes, codes: [u64; 2], attr: Option<Attr>) {
        out.unsigned(codes[usize::from(attr.is_some())]);
        if let Some(attr) = attr {
            out.count(self.attr(attr));
        }
    }

    fn encode_shape(&mut self, out: &mut Bytes, shape: &[i64], element: Type) {
        out.count(shape.len());
        for &size in shape {
            out.signed(size);
        }
        out.count(self.ty(element));
    }
}

impl Encoding<'_> {
    /// Text of the dialect that `name` starts with.
    pub fn text_of(name: &'static str) -> Self {
        Self::Text { dialect: name.split('.').next().unwrap_or(name).as_bytes() }
    }
}
