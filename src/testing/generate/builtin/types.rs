//! Generating builtin types.

use super::Maker;
use crate::{Attr, AttrKind, DYNAMIC, FloatKind, Result, Signedness, Type, TypeKind};

impl Maker<'_> {
    /// Any type that nests at most `depth` deep, a declared one included.
    pub fn any_type(&mut self, depth: usize) -> Result<Type> {
        let Some(depth) = depth.checked_sub(1) else { return self.scalar_type() };
        let kind = match self.below(11) {
            1 => TypeKind::None,
            2 if self.cx.allows_unregistered_dialects() => {
                let (dialect, body) = self.opaque();
                TypeKind::Opaque { dialect, body }
            }
            3 => TypeKind::Tuple(self.any_types(depth)?.into()),
            // Long enough to print through an alias.
            4 => TypeKind::Tuple([self.any_type(0)?; 17].into()),
            5 => {
                let (inputs, results) = (self.any_types(depth)?, self.any_types(depth)?);
                return Type::function(&mut self.cx, &inputs, &results);
            }
            6 => TypeKind::Tensor {
                shape: self.any_shape(),
                element: self.element_type()?,
                encoding: self.maybe(|this| this.any_attr(depth))?,
            },
            7 => TypeKind::UnrankedTensor { element: self.element_type()? },
            8 => {
                let shape = self.any_shape();
                let layout = self.maybe(|this| this.layout(shape.len()))?;
                let memory_space = self.memory_space(depth)?;
                TypeKind::MemRef { shape, element: self.element_type()?, layout, memory_space }
            }
            9 => {
                let memory_space = self.memory_space(depth)?;
                TypeKind::UnrankedMemRef { element: self.element_type()?, memory_space }
            }
            10 => return self.declared_type(depth).map_or_else(|| self.element_type(), Ok),
            _ => return self.element_type(),
        };
        Type::new(&mut self.cx, kind)
    }

    pub fn any_types(&mut self, depth: usize) -> Result<Vec<Type>> {
        self.up_to(3, |this| this.any_type(depth))
    }

    pub fn scalar_type(&mut self) -> Result<Type> {
        match self.below(5) {
            0 | 1 => {
                Ok(self.pick(&[Type::I32, Type::I1, Type::I64, Type::F32, Type::F64, Type::INDEX]))
            }
            2 => Ok(Type::float(self.pick(FloatKind::ALL))),
            _ => {
                let width = self.pick(&[8, 0, 1, 2, 7, 16, 33, 64, 65, 128, 200]);
                let signedness =
                    self.pick(&[Signedness::Signless, Signedness::Signed, Signedness::Unsigned]);
                Type::integer_with(&mut self.cx, width, signedness)
            }
        }
    }

    /// A scalar or complex type.
    pub fn number_type(&mut self) -> Result<Type> {
        let scalar = self.scalar_type()?;
        if scalar != Type::INDEX && self.one_in(5) {
            return Type::complex(&mut self.cx, scalar);
        }
        Ok(scalar)
    }

    fn element_type(&mut self) -> Result<Type> {
        if !self.flag() {
            return self.number_type();
        }
        let shape = self.sizes(&[1, 8, 128, i64::MAX]);
        let scalable = shape.iter().map(|_| self.one_in(4)).collect();
        let kind = TypeKind::Vector { shape, scalable, element: self.scalar_type()? };
        Type::new(&mut self.cx, kind)
    }

    /// A size of zero is there because `0xf32` also starts like a number in hex.
    pub fn any_shape(&mut self) -> Box<[i64]> {
        self.sizes(&[1, 0, 16, DYNAMIC, i64::MAX])
    }

    fn sizes(&mut self, options: &[i64]) -> Box<[i64]> {
        (0..self.below(4)).map(|_| self.pick(options)).collect()
    }

    pub fn layout(&mut self, rank: usize) -> Result<Attr> {
        let size = |this: &mut Self| this.pick(&[0, 1, -4, DYNAMIC, i64::MAX]);
        let kind = if self.flag() {
            AttrKind::AffineMap(self.affine_map(rank as u32)?)
        } else {
            let strides = (0..rank).map(|_| size(self)).collect();
            AttrKind::StridedLayout { strides, offset: size(self) }
        };
        Attr::new(&mut self.cx, kind)
    }

    fn memory_space(&mut self, depth: usize) -> Result<Option<Attr>> {
        let space = self.maybe(|this| this.any_attr(depth))?;
        Ok(space.filter(|space| !space.is_memref_layout(&self.cx)))
    }
}
