//! Making types.

use crate::{Attr, FunctionType, Result, Signedness, Type, TypeInterner, TypeKind, bail};

impl Type {
    /// A signless integer type, such as `i4`.
    pub fn integer(cx: &mut dyn TypeInterner, width: u32) -> Result<Self> {
        Self::integer_with(cx, width, Signedness::Signless)
    }

    /// An integer type of any signedness.
    pub fn integer_with(
        cx: &mut dyn TypeInterner,
        width: u32,
        signedness: Signedness,
    ) -> Result<Self> {
        cx.intern_type(TypeKind::Integer { width, signedness })
    }

    /// `complex<element>`
    pub fn complex(cx: &mut dyn TypeInterner, element: Self) -> Result<Self> {
        cx.intern_type(TypeKind::Complex(element))
    }

    /// `tuple<types>`
    pub fn tuple(cx: &mut dyn TypeInterner, types: &[Self]) -> Result<Self> {
        cx.intern_type(TypeKind::Tuple(types.into()))
    }

    /// `(inputs) -> results`
    pub fn function(cx: &mut dyn TypeInterner, inputs: &[Self], results: &[Self]) -> Result<Self> {
        cx.intern_type(TypeKind::Function(FunctionType::new(inputs, results)))
    }

    /// A vector with no scalable dimension.
    pub fn vector(cx: &mut dyn TypeInterner, shape: &[i64], element: Self) -> Result<Self> {
        cx.intern_type(TypeKind::Vector { shape: shape.into(), scalable: Box::default(), element })
    }

    /// A ranked tensor with no encoding.
    pub fn tensor(cx: &mut dyn TypeInterner, shape: &[i64], element: Self) -> Result<Self> {
        cx.intern_type(TypeKind::Tensor { shape: shape.into(), element, encoding: None })
    }

    /// A ranked tensor that may have an encoding, such as its layout among threads.
    pub fn encoded_tensor(
        cx: &mut dyn TypeInterner,
        shape: &[i64],
        element: Self,
        encoding: Option<Attr>,
    ) -> Result<Self> {
        cx.intern_type(TypeKind::Tensor { shape: shape.into(), element, encoding })
    }

    /// A ranked memref with the identity layout.
    pub fn memref(
        cx: &mut dyn TypeInterner,
        shape: &[i64],
        element: Self,
        memory_space: Option<Attr>,
    ) -> Result<Self> {
        cx.intern_type(TypeKind::MemRef {
            shape: shape.into(),
            element,
            layout: None,
            memory_space,
        })
    }

    /// This vector, tensor or memref with another element type. For any other type, `new_element`.
    pub fn with_element(self, cx: &mut dyn TypeInterner, new_element: Self) -> Result<Self> {
        match self.element(cx) {
            None => return Ok(new_element),
            Some(element) if element == new_element => return Ok(self),
            Some(_) => {}
        }
        let mut kind = self.kind(cx).clone();
        if let TypeKind::Vector { element, .. }
        | TypeKind::Tensor { element, .. }
        | TypeKind::UnrankedTensor { element }
        | TypeKind::MemRef { element, .. }
        | TypeKind::UnrankedMemRef { element, .. } = &mut kind
        {
            *element = new_element;
        }
        cx.intern_type(kind)
    }

    /// This vector, tensor or memref with another shape. A tensor keeps its encoding and a memref
    /// its memory space; scalable flags and layouts belong to the old shape, and are dropped.
    pub fn with_shape(self, cx: &mut dyn TypeInterner, shape: &[i64]) -> Result<Self> {
        match *self.kind(cx) {
            TypeKind::Vector { element, .. } => Self::vector(cx, shape, element),
            TypeKind::Tensor { element, encoding, .. } => {
                cx.intern_type(TypeKind::Tensor { shape: shape.into(), element, encoding })
            }
            TypeKind::UnrankedTensor { element } => Self::tensor(cx, shape, element),
            TypeKind::MemRef { element, memory_space, .. }
            | TypeKind::UnrankedMemRef { element, memory_space } => {
                Self::memref(cx, shape, element, memory_space)
            }
            _ => bail!("`{}` has no shape", self.display(cx)),
        }
    }
}
