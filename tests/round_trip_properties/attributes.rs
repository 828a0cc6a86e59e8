//! Generating attributes. Distinct attributes and resources are left out: reading one makes a new
//! one, which equals no other.

use std::collections::BTreeMap;

use smalti::{
    ApFloat, ApInt, Attr, AttrKind, DenseArray, DenseElements, Dictionary, ElementLayout,
    NamedAttr, Scalar, SymbolRef, Type, TypeKind,
};

use crate::generator::Generator;

impl Generator {
    pub fn attr(&mut self, depth: usize) -> Attr {
        let inner = depth.saturating_sub(1);
        let kind = match self.below(if depth == 0 { 5 } else { 17 }) {
            0 => AttrKind::Unit,
            1 | 2 => {
                let ty = self.scalar_type();
                return self.number(ty);
            }
            3 => AttrKind::String { value: self.identifier(), ty: None },
            4 => AttrKind::SymbolRef(SymbolRef::new(
                self.identifier(),
                &self.up_to(2, Self::identifier),
            )),
            5 => AttrKind::String { value: self.identifier(), ty: Some(self.ty(inner)) },
            6 => AttrKind::Type(self.ty(depth)),
            7 => AttrKind::Array(self.up_to(3, |this| this.attr(inner)).into()),
            8 => return self.dictionary("", inner).into(),
            9 => AttrKind::DenseArray(self.dense_array()),
            10 | 11 => {
                // The last shape has enough elements to print in hex.
                let shape =
                    self.pick::<&[i64]>(&[&[], &[1], &[3], &[0], &[2, 1, 2], &[2, 0], &[101]]);
                let element = self.number_type();
                return self.dense(shape, element);
            }
            12 => self.dense_strings_or_sparse(),
            13 => {
                let rank = self.below(3);
                return self.layout(rank);
            }
            14 => AttrKind::IntegerSet(self.integer_set()),
            15 => AttrKind::Location(self.location(inner)),
            _ => {
                let (dialect, body) = self.opaque();
                AttrKind::Opaque { dialect, body, ty: self.maybe(|this| this.ty(inner)) }
            }
        };
        Attr::new(&mut self.cx, kind).unwrap()
    }

    /// Names are any bytes after `prefix`, but not none at all.
    pub fn dictionary(&mut self, prefix: &str, depth: usize) -> Dictionary {
        let entry =
            |this: &mut Self| ([prefix.as_bytes(), &this.bytes()].concat(), this.attr(depth));
        let entries: Vec<_> = BTreeMap::from_iter(self.up_to(2, entry))
            .into_iter()
            .filter(|(name, _)| !name.is_empty())
            .map(|(name, value)| NamedAttr::new(&mut self.cx, name, value).unwrap())
            .collect();
        Dictionary::new(&mut self.cx, &entries).unwrap()
    }

    pub fn number(&mut self, ty: Type) -> Attr {
        let bits = self.bits();
        self.scalar(ty, bits).into_typed_attr(&mut self.cx, ty).unwrap()
    }

    fn scalar(&self, ty: Type, bits: i128) -> Scalar {
        match ty.integer_format(&self.cx) {
            Some((width, _)) => Scalar::Integer(ApInt::wrapping(width, bits)),
            None => {
                Scalar::Float(ApFloat::from_bits(ty.float_kind(&self.cx).unwrap(), bits as u128))
            }
        }
    }

    /// Takes little of the tape, however many scalars are asked for.
    fn scalars(&mut self, ty: Type, count: usize) -> Vec<Scalar> {
        let (first, step) = (self.bits(), self.bits());
        let bits = std::iter::successors(Some(first), |bits| Some(bits.wrapping_add(step)));
        bits.take(count).map(|bits| self.scalar(ty, bits)).collect()
    }

    fn dense_array(&mut self) -> DenseArray {
        let element = Some(self.scalar_type())
            .filter(|&ty| ty.width(&self.cx) != Some(0))
            .filter(|&ty| DenseArray::layout_for(&self.cx, ty).is_ok())
            .unwrap_or(Type::I8);
        let (count, mut bytes) = (self.below(4), Vec::new());
        self.scalars(element, count).iter().for_each(|each| each.append_le_bytes(&mut bytes));
        DenseArray::from_bytes(&self.cx, element, &bytes).unwrap()
    }

    fn dense(&mut self, shape: &[i64], element: Type) -> Attr {
        let layout = ElementLayout::of(&self.cx, element).unwrap();
        let count = (shape.iter().product::<i64>() as usize) << usize::from(layout.is_complex());
        let scalars = self.scalars(layout.scalar_type(), count);
        self.elements(shape, element, scalars)
    }

    fn elements(&mut self, shape: &[i64], element: Type, scalars: Vec<Scalar>) -> Attr {
        let ty = Type::tensor(&mut self.cx, shape, element).unwrap();
        let elements = DenseElements::from_scalars(&self.cx, ty, scalars).unwrap();
        Attr::new(&mut self.cx, AttrKind::DenseElements(elements)).unwrap()
    }

    fn dense_strings_or_sparse(&mut self) -> AttrKind {
        if self.flag() {
            let (dialect, body) = self.opaque();
            let element = Type::new(&mut self.cx, TypeKind::Opaque { dialect, body }).unwrap();
            let ty = Type::tensor(&mut self.cx, &[2, 1], element).unwrap();
            return AttrKind::DenseStrings {
                ty,
                values: [(); 2].map(|()| self.identifier()).into(),
            };
        }
        // The indices differ, because a splat of them does not say how many there are.
        let indices = [0, 1, 2, 3].map(|index| self.scalar(Type::I64, index));
        let element = self.scalar_type();
        AttrKind::Sparse {
            ty: Type::tensor(&mut self.cx, &[3, 4], element).unwrap(),
            indices: self.elements(&[2, 2], Type::I64, indices.into()),
            values: self.dense(&[2], element),
        }
    }
}
