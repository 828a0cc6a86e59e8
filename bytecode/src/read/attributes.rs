//! The builtin attributes and locations.
//!
//! Hazard: the fields of a struct literal are read in the order in which they are written here.

use smalti_ir::{
    ApFloat, ApInt, Attr, AttrKind, DenseArray, DenseElements, ElementLayout, FlatSymbolRef,
    FromAttr, Identifier, Location, NamedAttr, Result, SourceRange, SymbolRef,
};

use super::entries::{Decoded, Decoder, Step, Stop};
use crate::format::{Packing, attr, packing};

impl Decoder<'_, '_> {
    pub fn builtin_attr(&mut self) -> Step<Decoded> {
        let code = self.data.unsigned()?;
        let kind = match code {
            attr::CALL_SITE..=attr::UNKNOWN_LOCATION | attr::FILE_RANGE => {
                return self.builtin_location(code).map(Decoded::Location);
            }
            attr::DISTINCT => {
                let referenced = self.attr()?;
                return Attr::distinct(self.cx, referenced)
                    .map(Decoded::Attr)
                    .map_err(Stop::Invalid);
            }
            attr::ARRAY => {
                let count = self.data.count()?;
                AttrKind::Array(self.attrs(count)?.into())
            }
            attr::DICTIONARY => {
                let count = self.data.count()?;
                let parts = self.attrs(2 * count)?;
                let entry = |pair: &[Attr]| {
                    Ok(NamedAttr { name: self.cast(pair[0], "a string")?, value: pair[1] })
                };
                AttrKind::Dictionary(parts.chunks(2).map(entry).collect::<Result<_>>()?)
            }
            attr::STRING | attr::TYPED_STRING => AttrKind::String {
                value: self.tables.string(&mut self.data)?,
                ty: if code == attr::TYPED_STRING { Some(self.ty()?) } else { None },
            },
            attr::FLAT_SYMBOL_REF | attr::SYMBOL_REF => {
                let root = self.name()?;
                let count = if code == attr::SYMBOL_REF { self.data.count()? } else { 0 };
                let nested = self.attrs(count)?.into_iter();
                let nested = nested.map(|each| Ok(self.cast::<FlatSymbolRef>(each, "a symbol")?.0));
                AttrKind::SymbolRef(SymbolRef::new(root, &nested.collect::<Result<Vec<_>>>()?))
            }
            attr::TYPE => AttrKind::Type(self.ty()?),
            attr::UNIT => AttrKind::Unit,
            attr::INTEGER => {
                let ty = self.ty()?;
                let format = ty.integer_format(self.cx);
                let (width, _) =
                    format.ok_or_else(|| self.data.error("expected an integer type"))?;
                AttrKind::Integer { ty, value: ApInt::from_le_bytes(width, &self.bits(width)?) }
            }
            attr::FLOAT => {
                let ty = self.ty()?;
                let kind = ty
                    .float_kind(self.cx)
                    .ok_or_else(|| self.data.error("expected a float type"))?;
                let bytes = self.bits(kind.width())?;
                let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
                AttrKind::Float { ty, value: ApFloat::from_bits(kind, bits) }
            }
            attr::DENSE_RESOURCE => AttrKind::DenseResource {
                ty: self.ty()?,
                resource: self.tables.resources
                    [self.data.index(self.tables.resources.len(), "resource")?],
            },
            attr::DENSE_ARRAY => {
                let (element, count, bytes) =
                    (self.ty()?, self.data.unsigned()?, self.data.blob()?);
                let array = DenseArray::from_bytes(self.cx, element, bytes.rest())
                    .map_err(Stop::Invalid)?;
                if array.len() as u64 != count {
                    return Err(bytes.error(format_args!("expected {count} elements")).into());
                }
                AttrKind::DenseArray(array)
            }
            attr::DENSE_ELEMENTS => AttrKind::DenseElements(self.dense_elements()?),
            attr::DENSE_STRINGS => {
                let (ty, is_splat) = (self.ty()?, self.data.unsigned()? != 0);
                let count = if is_splat { 1 } else { ty.element_count(self.cx).unwrap_or(0) };
                let values = (0..count).map(|_| self.tables.string(&mut self.data));
                AttrKind::DenseStrings { ty, values: values.collect::<Result<_>>()? }
            }
            attr::SPARSE => {
                AttrKind::Sparse { ty: self.ty()?, indices: self.attr()?, values: self.attr()? }
            }
            attr::AFFINE_MAP => AttrKind::AffineMap(self.affine_map()?),
            attr::INTEGER_SET => AttrKind::IntegerSet(self.integer_set()?),
            attr::STRIDED_LAYOUT => {
                AttrKind::StridedLayout { offset: self.data.signed()?, strides: self.sizes()? }
            }
            _ => {
                return Err(self
                    .data
                    .error(format_args!("no builtin attribute has the code {code}"))
                    .into());
            }
        };
        Attr::new(self.cx, kind).map(Decoded::Attr).map_err(Stop::Invalid)
    }

    fn builtin_location(&mut self, code: u64) -> Step<Location> {
        let location = match code {
            attr::CALL_SITE => {
                let (callee, caller) = (self.location()?, self.location()?);
                Location::call_site(self.cx, callee, caller)
            }
            attr::FUSED | attr::FUSED_WITH_METADATA => {
                let parts = self.locations()?;
                let metadata = self.attr_if(code == attr::FUSED_WITH_METADATA)?;
                self.tables.allowance.fuse(self.cx, &parts, metadata)
            }
            attr::NAME => {
                let (name, child) = (self.name()?, self.location()?);
                Location::named(self.cx, name, child)
            }
            attr::FILE_LINE_COLUMN | attr::FILE_RANGE => return self.file_location(code),
            _ => Ok(Location::UNKNOWN),
        };
        location.map_err(Stop::Invalid)
    }

    fn file_location(&mut self, code: u64) -> Step<Location> {
        let file = self.name()?;
        let count =
            if code == attr::FILE_RANGE { self.data.index(5, "form of range")? } else { 2 };
        let mut numbers = [0; 4];
        for number in &mut numbers[..count] {
            *number = self.data.u32()?;
        }
        let [line, column, third, fourth] = numbers;
        let range = match count {
            0 | 1 => SourceRange::Line(line),
            2 => return Ok(Location::file(self.cx, file, line, column)),
            3 => SourceRange::Columns { line, column, end_column: third },
            _ => SourceRange::Lines { line, column, end_line: third, end_column: fourth },
        };
        Ok(Location::file_range(self.cx, file, range))
    }

    fn cast<T: for<'cx> FromAttr<'cx>>(&self, attr: Attr, what: &str) -> Result<T> {
        attr.cast(self.cx).ok_or_else(|| self.data.error(format_args!("expected {what}")))
    }

    fn name(&mut self) -> Step<Identifier> {
        let attr = self.attr()?;
        Ok(self.cast(attr, "a string")?)
    }

    /// The little-endian bytes of a number of `width` bits, without those at the top that are zero.
    fn bits(&mut self, width: u32) -> Result<smallvec::SmallVec<[u8; 16]>> {
        if width <= 8 {
            return Ok(smallvec::smallvec![self.data.byte()?]);
        }
        let words = if width <= 64 { 1 } else { self.data.count()? };
        let mut bytes = smallvec::SmallVec::new();
        for _ in 0..words {
            bytes.extend_from_slice(&self.data.signed()?.to_le_bytes());
        }
        bytes.truncate(width.div_ceil(8) as usize);
        Ok(bytes)
    }

    fn dense_elements(&mut self) -> Step<DenseElements> {
        let (ty, data) = (self.ty()?, self.data.blob()?);
        let count = ty.element_count(self.cx).unwrap_or(0).cast_unsigned();
        let bytes = match (packing(self.cx, ty), data.rest()) {
            (Packing::Nothing, _) => {
                let layout = ElementLayout::of(self.cx, ty.element_or_self(self.cx));
                vec![0; layout.map_or(0, ElementLayout::size)]
            }
            (Packing::Bytes, bytes) => bytes.to_vec(),
            (Packing::Bits, [byte @ (0 | 0xFF)]) => vec![byte & 1],
            (Packing::Bits, bits) if bits.len() as u64 == count.div_ceil(8) => {
                (0..count as usize).map(|index| bits[index / 8] >> (index % 8) & 1).collect()
            }
            _ => {
                return Err(data
                    .error(format_args!("expected the bits of {count} booleans"))
                    .into());
            }
        };
        DenseElements::from_bytes(self.cx, ty, bytes).map_err(Stop::Invalid)
    }
}
