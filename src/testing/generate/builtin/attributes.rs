//! Generating builtin attributes. Distinct attributes and resources are left out: reading one makes a
//! new one, which equals no other.

use std::collections::BTreeMap;

use super::Maker;
use crate::{
    ApFloat, ApInt, Attr, AttrKind, DenseArray, DenseElements, Dictionary, ElementLayout,
    NamedAttr, Result, Scalar, SymbolRef, Type, TypeKind, bail,
};

impl Maker<'_> {
    /// Any attribute that nests at most `depth` deep, a declared one included.
    pub fn any_attr(&mut self, depth: usize) -> Result<Attr> {
        let inner = depth.saturating_sub(1);
        let kind = match self.below(if depth == 0 { 5 } else { 18 }) {
            1 | 2 => {
                let ty = self.scalar_type()?;
                return self.any_number(ty);
            }
            3 => AttrKind::String { value: self.identifier(), ty: None },
            4 => {
                let root = self.identifier();
                let nested: Vec<_> = (0..self.below(3)).map(|_| self.identifier()).collect();
                AttrKind::SymbolRef(SymbolRef::new(root, &nested))
            }
            5 => AttrKind::String { value: self.identifier(), ty: Some(self.any_type(inner)?) },
            6 => AttrKind::Type(self.any_type(depth)?),
            7 => AttrKind::Array(self.up_to(3, |this| this.any_attr(inner))?.into()),
            8 => return Ok(self.dictionary("", inner)?.into()),
            9 => AttrKind::DenseArray(self.dense_array()?),
            10 | 11 => {
                // The last shape has enough elements to print in hex.
                let shape =
                    self.pick::<&[i64]>(&[&[], &[1], &[3], &[0], &[2, 1, 2], &[2, 0], &[101]]);
                let element = self.number_type()?;
                return self.dense(shape, element);
            }
            12 if self.cx.allows_unregistered_dialects() && self.flag() => self.dense_strings()?,
            12 => self.sparse()?,
            13 => {
                let rank = self.below(3);
                return self.layout(rank);
            }
            14 => AttrKind::IntegerSet(self.integer_set()?),
            15 => AttrKind::Location(self.location(inner)?),
            16 if self.cx.allows_unregistered_dialects() => {
                let (dialect, body) = self.opaque();
                AttrKind::Opaque { dialect, body, ty: self.maybe(|this| this.any_type(inner))? }
            }
            17 => return self.declared_attr(inner).map_or_else(|| self.any_attr(0), Ok),
            _ => AttrKind::Unit,
        };
        Attr::new(&mut self.cx, kind)
    }

    /// Names are any bytes after `prefix`, but not none at all.
    pub fn dictionary(&mut self, prefix: &str, depth: usize) -> Result<Dictionary> {
        let mut by_name = BTreeMap::new();
        for _ in 0..self.below(3) {
            by_name.insert([prefix.as_bytes(), &self.bytes()].concat(), self.any_attr(depth)?);
        }
        let mut entries = Vec::new();
        for (name, value) in by_name {
            if !name.is_empty() {
                entries.push(NamedAttr::new(&mut self.cx, name, value)?);
            }
        }
        Dictionary::new(&mut self.cx, &entries)
    }

    /// A number of a scalar type, with any bits.
    pub fn any_number(&mut self, ty: Type) -> Result<Attr> {
        let bits = self.choices.bits();
        self.scalar(ty, bits)?.into_typed_attr(&mut self.cx, ty)
    }

    pub fn scalar(&self, ty: Type, bits: i128) -> Result<Scalar> {
        match (ty.integer_format(&self.cx), ty.float_kind(&self.cx)) {
            (Some((width, _)), _) => Ok(Scalar::Integer(ApInt::wrapping(width, bits))),
            (_, Some(kind)) => Ok(Scalar::Float(ApFloat::from_bits(kind, bits as u128))),
            _ => bail!("`{}` is no scalar", ty.display(&self.cx)),
        }
    }

    /// Takes few choices, however many scalars are asked for.
    pub fn scalars(&mut self, ty: Type, count: usize) -> Result<Vec<Scalar>> {
        let (first, step) = (self.choices.bits(), self.choices.bits());
        let bits = std::iter::successors(Some(first), |bits| Some(bits.wrapping_add(step)));
        bits.take(count).map(|bits| self.scalar(ty, bits)).collect()
    }

    fn dense_array(&mut self) -> Result<DenseArray> {
        let mut element = self.scalar_type()?;
        if element.width(&self.cx) == Some(0) || DenseArray::layout_for(&self.cx, element).is_err()
        {
            element = Type::I8;
        }
        let (count, mut bytes) = (self.below(4), Vec::new());
        for scalar in self.scalars(element, count)? {
            scalar.append_le_bytes(&mut bytes);
        }
        DenseArray::from_bytes(&self.cx, element, &bytes)
    }

    fn dense(&mut self, shape: &[i64], element: Type) -> Result<Attr> {
        let Some(layout) = ElementLayout::of(&self.cx, element) else { bail!("this is no number") };
        let count = (shape.iter().product::<i64>() as usize) << usize::from(layout.is_complex());
        let scalars = self.scalars(layout.scalar_type(), count)?;
        let ty = Type::tensor(&mut self.cx, shape, element)?;
        self.elements(ty, scalars)
    }

    pub fn elements(&mut self, ty: Type, scalars: Vec<Scalar>) -> Result<Attr> {
        let elements = DenseElements::from_scalars(&self.cx, ty, scalars)?;
        Attr::new(&mut self.cx, AttrKind::DenseElements(elements))
    }

    fn dense_strings(&mut self) -> Result<AttrKind> {
        let (dialect, body) = self.opaque();
        let element = Type::new(&mut self.cx, TypeKind::Opaque { dialect, body })?;
        let ty = Type::tensor(&mut self.cx, &[2, 1], element)?;
        Ok(AttrKind::DenseStrings { ty, values: [self.identifier(), self.identifier()].into() })
    }

    fn sparse(&mut self) -> Result<AttrKind> {
        // The indices differ, because a splat of them does not say how many there are.
        let indices = (0..4).map(|index| self.scalar(Type::I64, index)).collect::<Result<_>>()?;
        let index_type = Type::tensor(&mut self.cx, &[2, 2], Type::I64)?;
        let element = self.scalar_type()?;
        Ok(AttrKind::Sparse {
            ty: Type::tensor(&mut self.cx, &[3, 4], element)?,
            indices: self.elements(index_type, indices)?,
            values: self.dense(&[2], element)?,
        })
    }
}
