//! The structure of types.

use crate::context::interner::Extent;
use crate::spec::{Parametric, TypeSpec};
use crate::{Attr, Context, FloatKind, Identifier, Result, Type};

/// The size of a dimension, or a stride or offset, that is known only at run time: `?` in text.
pub const DYNAMIC: i64 = i64::MIN;

/// How an integer type's highest bit is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`: each op says how it reads the bits.
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// `(inputs) -> results`
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// The types of the arguments.
    pub inputs: Box<[Type]>,
    /// The types of the results.
    pub results: Box<[Type]>,
}

impl FunctionType {
    /// `(inputs) -> results`
    pub fn new(inputs: &[Type], results: &[Type]) -> Self {
        Self { inputs: inputs.into(), results: results.into() }
    }
}

/// What a [`Type`] is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum TypeKind {
    /// `i32`, `si8`, `ui64`
    Integer { width: u32, signedness: Signedness },
    /// `index`
    Index,
    /// `f32`, `bf16` and the other formats.
    Float(FloatKind),
    /// `none`
    None,
    /// `token`: a value that only ties one op to another.
    Token,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i32, f32>`
    Tuple(Box<[Type]>),
    /// `(i32) -> f32`
    Function(FunctionType),
    /// `vector<2x[4]xf32>`. `scalable` has a flag for each dimension, or is empty if none is set.
    Vector { shape: Box<[i64]>, scalable: Box<[bool]>, element: Type },
    /// `tensor<4x?xf32, encoding>`
    Tensor { shape: Box<[i64]>, element: Type, encoding: Option<Attr> },
    /// `tensor<*xf32>`
    UnrankedTensor { element: Type },
    /// `memref<4x?xf32, layout, memory_space>`. The identity layout and memory space 0 are `None`.
    MemRef { shape: Box<[i64]>, element: Type, layout: Option<Attr>, memory_space: Option<Attr> },
    /// `memref<*xf32, memory_space>`
    UnrankedMemRef { element: Type, memory_space: Option<Attr> },
    /// A type that a dialect declares. Read it with [`Type::cast`].
    Dialect(Parametric<TypeSpec>),
    /// `!dialect<body>`, of a dialect that is not registered.
    Opaque { dialect: Identifier, body: Identifier },
}

impl TypeKind {
    pub(super) fn extent(&self, cx: &Context) -> Result<Extent> {
        let mut parts = Extent::EMPTY;
        let mut add = |types: &[Type], attrs: &[Option<Attr>], bytes: usize| {
            for ty in types {
                parts.add(ty.extent(cx));
            }
            for attr in attrs.iter().flatten() {
                parts.add(attr.extent(cx));
            }
            parts.add_bytes(bytes);
        };
        match self {
            Self::Integer { .. } | Self::Index | Self::Float(_) | Self::None | Self::Token => {}
            Self::Complex(element) | Self::UnrankedTensor { element } => add(&[*element], &[], 0),
            Self::Tuple(types) => add(types, &[], 8 * types.len()),
            Self::Function(FunctionType { inputs, results }) => {
                add(inputs, &[], 8 * inputs.len());
                add(results, &[], 8 * results.len());
            }
            Self::Vector { shape, element, .. } => add(&[*element], &[], 8 * shape.len()),
            Self::Tensor { shape, element, encoding } => {
                add(&[*element], &[*encoding], 8 * shape.len())
            }
            Self::MemRef { shape, element, layout, memory_space } => {
                add(&[*element], &[*layout, *memory_space], 8 * shape.len());
            }
            Self::UnrankedMemRef { element, memory_space } => add(&[*element], &[*memory_space], 0),
            Self::Opaque { body, .. } => add(&[], &[], body.as_bytes(cx).len()),
            Self::Dialect(ty) => parts = ty.extent(cx),
        }
        parts.aliased |= self.affects_aliases(cx);
        parts.nested()
    }
}
