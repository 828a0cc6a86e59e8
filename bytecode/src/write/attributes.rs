//! Attributes and locations.
//!
//! What has no builtin encoding travels as its text. That is spelled without aliases, since the file
//! has no place for their definitions.

use smalti_ir::{
    Attr, AttrKind, Context, DenseElements, Location, LocationKind, Result, Scalar, SourceRange,
};

use super::bytes::Bytes;
use super::tables::{AttrEntry, Encoding, Tables};
use crate::format::{Packing, attr, packing};

impl Bytes {
    /// A code, and then indices or other numbers.
    fn record<const N: usize>(&mut self, code: u64, numbers: [usize; N]) {
        self.unsigned(code);
        for number in numbers {
            self.count(number);
        }
    }

    fn scalar(&mut self, scalar: &Scalar, width: u32) {
        let mut bytes = Vec::new();
        scalar.append_le_bytes(&mut bytes);
        if width <= 8 {
            return self.byte(bytes[0]);
        }
        let used = bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0) + 1;
        bytes.resize(used.next_multiple_of(8), 0);
        if width > 64 {
            self.count(bytes.len() / 8);
        }
        for &word in bytes.as_chunks().0 {
            self.signed(i64::from_le_bytes(word));
        }
    }
}

impl<'cx> Tables<'cx> {
    pub fn encode_attr(&mut self, out: &mut Bytes, entry: &AttrEntry) -> Result<Encoding<'cx>> {
        match *entry {
            AttrEntry::Attr(attr) => return self.encode_interned(out, attr),
            AttrEntry::Location(location) => self.encode_location(out, location),
            AttrEntry::String(string) => out.record(attr::STRING, [string]),
            AttrEntry::FlatSymbolRef(name) => out.record(attr::FLAT_SYMBOL_REF, [self.name(name)]),
            AttrEntry::Dictionary(ref parts) => {
                out.record(attr::DICTIONARY, [parts.len() / 2]);
                for &part in parts {
                    out.count(part);
                }
            }
            AttrEntry::IdentityMap(rank) => {
                let dimensions: Vec<_> = (0..rank).map(|position| format!("d{position}")).collect();
                out.0.extend(format!("affine_map<({0}) -> ({0})>", dimensions.join(", ")).bytes());
                return Ok(Encoding::text_of("builtin"));
            }
        }
        Ok(Encoding::Binary)
    }

    fn encode_interned(&mut self, out: &mut Bytes, attr: Attr) -> Result<Encoding<'cx>> {
        let cx = self.cx;
        match attr.kind(cx) {
            AttrKind::Unit => out.record(attr::UNIT, []),
            AttrKind::Integer { ty, value } => {
                out.record(attr::INTEGER, [self.ty(*ty)]);
                let start = out.0.len();
                out.scalar(&Scalar::Integer(value.clone()), value.width());
                if value.width() > 128 {
                    self.add_overhead(out.0.len() - start)?;
                }
            }
            AttrKind::Float { ty, value } => {
                out.record(attr::FLOAT, [self.ty(*ty)]);
                out.scalar(&Scalar::Float(*value), value.kind().width());
            }
            AttrKind::String { value, ty: Some(ty) } => {
                out.record(attr::TYPED_STRING, [self.string(value.as_bytes(cx)), self.ty(*ty)]);
            }
            AttrKind::Type(ty) => out.record(attr::TYPE, [self.ty(*ty)]),
            AttrKind::Array(elements) => {
                out.record(attr::ARRAY, [elements.len()]);
                for &element in elements {
                    out.count(self.attr(element));
                }
            }
            AttrKind::Dictionary(entries) => {
                out.record(attr::DICTIONARY, [entries.len()]);
                for entry in entries {
                    out.count(self.name(entry.name));
                    out.count(self.attr(entry.value));
                }
            }
            AttrKind::SymbolRef(path) => match path.names() {
                [root, nested @ ..] if !nested.is_empty() => {
                    out.record(attr::SYMBOL_REF, [self.name(*root), nested.len()]);
                    for &name in nested {
                        out.count(self.entry(AttrEntry::FlatSymbolRef(name)));
                    }
                }
                names => out.record(attr::FLAT_SYMBOL_REF, [self.name(names[0])]),
            },
            AttrKind::DenseArray(array) => {
                out.record(attr::DENSE_ARRAY, [self.ty(array.element()), array.len()]);
                let mut bytes = Vec::new();
                for element in array.iter() {
                    element.append_le_bytes(&mut bytes);
                }
                out.blob(&bytes);
            }
            AttrKind::DenseElements(elements) if !has_stray_bits(cx, elements) => {
                out.record(attr::DENSE_ELEMENTS, [self.ty(elements.ty())]);
                match packing(cx, elements.ty()) {
                    Packing::Nothing => out.blob(&[]),
                    Packing::Bits => out.blob(&pack_bits(elements)),
                    Packing::Bytes => out.blob(elements.bytes()),
                }
            }
            AttrKind::DenseStrings { ty, values } => {
                out.record(attr::DENSE_STRINGS, [self.ty(*ty), usize::from(values.len() == 1)]);
                for value in values {
                    out.count(self.string(value.as_bytes(cx)));
                }
            }
            AttrKind::DenseResource { ty, resource } => {
                out.record(attr::DENSE_RESOURCE, [self.ty(*ty), self.resource(*resource)]);
            }
            AttrKind::Sparse { ty, indices, values } => {
                out.record(attr::SPARSE, [self.ty(*ty), self.attr(*indices), self.attr(*values)]);
            }
            AttrKind::Distinct { referenced, .. } => {
                out.record(attr::DISTINCT, [self.attr(*referenced)])
            }
            kind => {
                out.0.extend(smalti_ir::__private::attr_text(cx, attr));
                return Ok(match kind {
                    AttrKind::Dialect(attr) => Encoding::text_of(attr.spec().name),
                    AttrKind::Opaque { dialect, .. } => {
                        Encoding::Text { dialect: dialect.as_bytes(cx) }
                    }
                    _ => Encoding::text_of("builtin"),
                });
            }
        }
        Ok(Encoding::Binary)
    }

    fn encode_location(&mut self, out: &mut Bytes, location: Location) {
        match *location.kind(self.cx) {
            LocationKind::File { file, line, column } => {
                out.record(
                    attr::FILE_LINE_COLUMN,
                    [self.name(file), line as usize, column as usize],
                );
            }
            LocationKind::FileRange { file, range } => {
                let ((line, column), (end_line, end_column)) = (range.start(), range.end());
                // As in MLIR, a range takes the shortest form that covers it.
                let numbers: &[u32] = match range {
                    SourceRange::Line(_) => &[line],
                    _ if range.start() == range.end() => &[line, column],
                    _ if line == end_line => &[line, column, end_column],
                    _ => &[line, column, end_line, end_column],
                };
                out.record(attr::FILE_RANGE, [self.name(file), numbers.len()]);
                for &number in numbers {
                    out.unsigned(number.into());
                }
            }
            LocationKind::Name { name, child } => {
                out.record(attr::NAME, [self.name(name), self.location(child)])
            }
            LocationKind::CallSite { callee, caller } => {
                out.record(attr::CALL_SITE, [self.location(callee), self.location(caller)]);
            }
            LocationKind::Fused { ref parts, metadata } => {
                out.record(
                    if metadata.is_some() { attr::FUSED_WITH_METADATA } else { attr::FUSED },
                    [parts.len()],
                );
                for &part in parts {
                    out.count(self.location(part));
                }
                if let Some(metadata) = metadata {
                    out.count(self.attr(metadata));
                }
            }
            _ => out.record(attr::UNKNOWN_LOCATION, []),
        }
    }
}

/// Whether packing the bytes of booleans into bits would change how they print.
fn has_stray_bits(cx: &Context, elements: &DenseElements) -> bool {
    matches!(packing(cx, elements.ty()), Packing::Bits)
        && elements.bytes().iter().any(|&byte| byte > 1)
}

/// Eight booleans to a byte, the first in the lowest bit. A splat fills its byte.
fn pack_bits(elements: &DenseElements) -> Vec<u8> {
    match elements.bytes() {
        [only] => vec![(only & 1) * 0xFF],
        all => all
            .chunks(8)
            .map(|eight| eight.iter().rev().fold(0, |bits, each| bits << 1 | each & 1))
            .collect(),
    }
}
