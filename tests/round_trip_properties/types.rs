//! Generating types.

use smalti::{Attr, AttrKind, DYNAMIC, FloatKind, Signedness, Type, TypeKind};

use crate::generator::Generator;

impl Generator {
    pub fn ty(&mut self, depth: usize) -> Type {
        let Some(depth) = depth.checked_sub(1) else { return self.scalar_type() };
        let kind = match self.below(10) {
            0 => return self.element_type(),
            1 => TypeKind::None,
            2 => {
                let (dialect, body) = self.opaque();
                TypeKind::Opaque { dialect, body }
            }
            3 => TypeKind::Tuple(self.types(depth).into()),
            // Long enough to print through an alias.
            4 => TypeKind::Tuple([self.ty(0); 17].into()),
            5 => {
                let (inputs, results) = (self.types(depth), self.types(depth));
                return Type::function(&mut self.cx, &inputs, &results).unwrap();
            }
            6 => TypeKind::Tensor {
                shape: self.shape(),
                element: self.element_type(),
                encoding: self.maybe(|this| this.attr(depth)),
            },
            7 => TypeKind::UnrankedTensor { element: self.element_type() },
            8 => {
                let shape = self.shape();
                let layout = self.maybe(|this| this.layout(shape.len()));
                let memory_space = self.memory_space(depth);
                TypeKind::MemRef { shape, element: self.element_type(), layout, memory_space }
            }
            _ => {
                let memory_space = self.memory_space(depth);
                TypeKind::UnrankedMemRef { element: self.element_type(), memory_space }
            }
        };
        Type::new(&mut self.cx, kind).unwrap()
    }

    pub fn types(&mut self, depth: usize) -> Vec<Type> {
        self.up_to(3, |this| this.ty(depth))
    }

    pub fn scalar_type(&mut self) -> Type {
        match self.below(5) {
            0 | 1 => {
                self.pick(&[Type::I32, Type::I1, Type::I64, Type::F32, Type::F64, Type::INDEX])
            }
            2 => Type::float(self.pick(FloatKind::ALL)),
            _ => {
                let width = self.pick(&[8, 0, 1, 2, 7, 16, 33, 64, 65, 128, 200]);
                let signedness =
                    self.pick(&[Signedness::Signless, Signedness::Signed, Signedness::Unsigned]);
                Type::integer_with(&mut self.cx, width, signedness).unwrap()
            }
        }
    }

    /// A scalar or complex type.
    pub fn number_type(&mut self) -> Type {
        match self.scalar_type() {
            part if part != Type::INDEX && self.below(5) == 4 => {
                Type::complex(&mut self.cx, part).unwrap()
            }
            scalar => scalar,
        }
    }

    fn element_type(&mut self) -> Type {
        if !self.flag() {
            return self.number_type();
        }
        let shape: Box<[_]> = self.up_to(3, |this| this.pick(&[1, 8, 128, i64::MAX])).into();
        let scalable = shape.iter().map(|_| self.below(4) == 3).collect();
        let kind = TypeKind::Vector { shape, scalable, element: self.scalar_type() };
        Type::new(&mut self.cx, kind).unwrap()
    }

    /// A size of zero is there because `0xf32` also starts like a number in hex.
    fn shape(&mut self) -> Box<[i64]> {
        self.up_to(3, |this| this.pick(&[1, 0, 16, DYNAMIC, i64::MAX])).into()
    }

    pub fn layout(&mut self, rank: usize) -> Attr {
        let size = |this: &mut Self| this.pick(&[0, 1, -4, DYNAMIC, i64::MAX]);
        let kind = match self.flag() {
            false => AttrKind::StridedLayout {
                strides: (0..rank).map(|_| size(self)).collect(),
                offset: size(self),
            },
            true => AttrKind::AffineMap(self.affine_map(rank as u32)),
        };
        Attr::new(&mut self.cx, kind).unwrap()
    }

    fn memory_space(&mut self, depth: usize) -> Option<Attr> {
        self.maybe(|this| this.attr(depth)).filter(|space| !space.is_memref_layout(&self.cx))
    }
}
