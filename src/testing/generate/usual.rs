//! The types and attributes that ops usually have.
//!
//! They come from a small set, so that those of one op often happen to agree as its rules demand.

use super::maker::Maker;
use crate::spec::Parameter;
use crate::{Attr, AttrKind, FloatKind, IntoAttr, Result, Type, TypeKind};

impl Maker<'_> {
    pub(super) fn usual_scalar_type(&mut self) -> Type {
        match self.below(16) {
            0..4 => Type::I32,
            4..7 => Type::F32,
            7 | 8 => Type::I1,
            9 | 10 => Type::I8,
            11 => Type::I64,
            12 if !self.generator.makes_kernels => Type::INDEX,
            13 | 14 => self.pick(&[Type::F16, Type::BF16, Type::F64]),
            _ => {
                let width = self.pick(&[4, 7]);
                let narrow = Type::integer(&mut self.cx, width).unwrap_or(Type::I16);
                let float = Type::float(self.pick(&[FloatKind::F8E5M2, FloatKind::F8E4M3FN]));
                self.pick(&[Type::I16, Type::I16, narrow, float])
            }
        }
    }

    pub(super) fn usual_shape(&mut self) -> Vec<i64> {
        let rank = self.pick(&[1, 1, 1, 1, 2, 2, 2, 2, 3, 0]);
        if rank == 2 && !self.is_for_running() && self.one_in(4) {
            return vec![self.pick(&[8, 16, 128]), 128];
        }
        let mut shape = vec![self.pick(&[4, 2, 8, 1]); rank];
        for size in shape.iter_mut().skip(1) {
            *size = self.pick(&[*size, 1, 2, 4]);
        }
        shape
    }

    pub(super) fn usual_type(&mut self, depth: usize) -> Result<Type> {
        if !self.is_for_running() && self.one_in(8) {
            return self.any_type(depth);
        }
        let declared = if self.one_in(3) { self.declared_type(depth) } else { None };
        let element = declared.unwrap_or_else(|| self.usual_scalar_type());
        if self.flag() {
            let shape = self.usual_shape();
            return Ok(self.container(&shape, element).unwrap_or(element));
        }
        Ok(element)
    }

    fn container(&mut self, shape: &[i64], element: Type) -> Option<Type> {
        let kind = if self.generator.makes_kernels { 0 } else { self.below(5) };
        let made = match kind {
            0 | 1 => Type::tensor(&mut self.cx, shape, element),
            2 | 3 => Type::vector(&mut self.cx, shape, element),
            _ => {
                let has_space = !self.is_for_running() && self.flag();
                let memory_space = if has_space { self.declared_attr(0) } else { None };
                let kind =
                    TypeKind::MemRef { shape: shape.into(), element, layout: None, memory_space };
                Type::new(&mut self.cx, kind)
            }
        };
        made.ok()
    }

    /// A type that a cast, a reduction, a load or the like might make of `ty`.
    pub(super) fn related_type(&mut self, ty: Type) -> Option<Type> {
        let element = ty.element_or_self(&self.cx);
        match (self.below(8), ty.shape(&self.cx).map(<[i64]>::to_vec)) {
            (0..3, _) => {
                let other = self.related_element(element)?;
                if ty == element { Some(other) } else { ty.with_element(&mut self.cx, other).ok() }
            }
            (3, Some(_)) => Some(element),
            (4, Some(shape)) => self.container(&shape, element),
            (_, Some(shape)) => {
                let shape = self.related_shape(shape);
                ty.with_shape(&mut self.cx, &shape).ok()
            }
            (3..6, None) if !element.is_scalar(&self.cx) => self.related_element(element),
            (_, None) => {
                let shape = self.usual_shape();
                self.container(&shape, element)
            }
        }
    }

    fn related_element(&mut self, element: Type) -> Option<Type> {
        let TypeKind::Dialect(own) = element.kind(&self.cx).clone() else {
            if element.is_float(&self.cx) && self.flag() {
                return Some(self.pick(&[Type::F16, Type::BF16, Type::F32, Type::F64]));
            }
            return Some(self.usual_scalar_type());
        };
        // As from a pointer to what it points to.
        match self.below(4) {
            0 => own.parameters().iter().find_map(|field| match field {
                Parameter::Type(held) => Some(*held),
                _ => None,
            }),
            1 => Some(self.usual_scalar_type()),
            _ => self.with_another_field(element),
        }
    }

    fn related_shape(&mut self, mut shape: Vec<i64>) -> Vec<i64> {
        let axis = self.below(shape.len());
        match self.below(7) {
            _ if shape.is_empty() => shape.push(self.pick(&[1, 2, 4])),
            0 => _ = shape.remove(axis),
            1 => shape.insert(self.below(shape.len() + 1), 1),
            2 => shape.insert(self.pick(&[0, shape.len()]), 2),
            3 => shape.reverse(),
            4 if shape.len() > 1 => {
                shape = vec![shape.iter().fold(1, |count, &size| size.saturating_mul(count))]
            }
            _ if shape[axis] == 1 => shape[axis] = self.pick(&[2, 4]),
            _ => shape[axis] = self.pick(&[1, shape[axis] / 2, shape[axis].saturating_mul(2)]),
        }
        shape
    }

    pub(super) fn usual_attr(&mut self, depth: usize) -> Result<Attr> {
        match self.below(if depth == 0 { 5 } else { 10 }) {
            0 => Attr::new(&mut self.cx, AttrKind::Unit),
            1 | 2 => self.flag().into_attr(&mut self.cx),
            3 => self.integer().into_attr(&mut self.cx),
            4 => self.usual_scalar_type().into_attr(&mut self.cx),
            5 => {
                let ty = self.usual_type(depth - 1)?;
                if self.flag() { self.constant_attr(ty) } else { ty.into_attr(&mut self.cx) }
            }
            6 => self.declared_attr(depth - 1).map_or_else(|| self.any_attr(0), Ok),
            7 | 8 => {
                let elements = self.like_attrs(depth - 1)?;
                Attr::array(&mut self.cx, &elements)
            }
            _ => self.any_attr(depth),
        }
    }

    /// Up to three attributes of one kind.
    fn like_attrs(&mut self, depth: usize) -> Result<Vec<Attr>> {
        let first = if self.one_in(4) {
            self.dictionary("any.", 0)?.into()
        } else {
            self.usual_attr(depth)?
        };
        self.up_to(3, |this| match *first.kind(&this.cx) {
            AttrKind::Integer { ty, .. } | AttrKind::Float { ty, .. } => this.constant_attr(ty),
            _ => Ok(this.maybe_with_another_field(first)),
        })
    }

    /// A list that says something about each axis of `shape`, or names some of the axes.
    pub(super) fn axis_list(&mut self, shape: &[i64]) -> Vec<i64> {
        let mut axes: Vec<i64> = (0..shape.len() as i64).collect();
        match self.below(7) {
            0 | 1 => {
                for index in 1..axes.len() {
                    axes.swap(index, self.below(index + 1));
                }
            }
            2 => axes.retain(|_| self.flag()),
            3 => axes.fill(0),
            4 => axes.fill(1),
            5 => axes = shape.to_vec(),
            _ => {
                let indices =
                    shape.iter().map(|&size| self.below(size.clamp(1, 8) as usize) as i64);
                axes = indices.collect();
                axes.truncate(1 + self.below(shape.len()));
            }
        }
        axes
    }
}
