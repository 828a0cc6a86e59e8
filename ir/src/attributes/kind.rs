//! The structure of attributes.

use crate::affine::{AffineMap, IntegerSet};
use crate::context::interner::Extent;
use crate::spec::{AttrSpec, Parametric};
use crate::{
    ApFloat, ApInt, Attr, Context, DenseArray, DenseElements, Identifier, Location, NamedAttr,
    Resource, Result, SymbolRef, Type,
};

/// What an [`Attr`] is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum AttrKind {
    /// `unit`: its presence is all it says.
    Unit,
    /// `42 : i32`. `true` and `false` are the integers of type `i1`.
    Integer { ty: Type, value: ApInt },
    /// `1.5 : f32`
    Float { ty: Type, value: ApFloat },
    /// `"text"`, rarely with a type.
    String { value: Identifier, ty: Option<Type> },
    /// A type.
    Type(Type),
    /// `[1, "two"]`
    Array(Box<[Attr]>),
    /// `{name = 1}`, sorted by name.
    Dictionary(Box<[NamedAttr]>),
    /// `@outer::@inner`
    SymbolRef(SymbolRef),
    /// `array<i64: 1, 2>`
    DenseArray(DenseArray),
    /// `dense<[1, 2]> : tensor<2xi32>`
    DenseElements(DenseElements),
    /// `dense<["a", "b"]> : tensor<2x!t.s>`. A splat has one value.
    DenseStrings { ty: Type, values: Box<[Identifier]> },
    /// `dense_resource<key> : tensor<2xi32>`
    DenseResource { ty: Type, resource: Resource },
    /// `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`. `indices` and `values` are dense attributes.
    Sparse { ty: Type, indices: Attr, values: Attr },
    /// `affine_map<(d0) -> (d0)>`
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`
    IntegerSet(IntegerSet),
    /// `strided<[4, 1], offset: ?>`
    StridedLayout { strides: Box<[i64]>, offset: i64 },
    /// `distinct[0]<referenced>`. Make one with [`Attr::distinct`].
    #[non_exhaustive]
    Distinct { id: u32, referenced: Attr },
    /// `loc(…)`
    Location(Location),
    /// An attribute that a dialect declares. Read it with [`Attr::cast`].
    Dialect(Parametric<AttrSpec>),
    /// `#dialect<body> : ty`, of a dialect that is not registered.
    Opaque { dialect: Identifier, body: Identifier, ty: Option<Type> },
}

impl AttrKind {
    /// The type of the value that the attribute stands for, if it has one.
    pub(crate) fn ty(&self) -> Option<Type> {
        match self {
            Self::Integer { ty, .. }
            | Self::Float { ty, .. }
            | Self::DenseStrings { ty, .. }
            | Self::DenseResource { ty, .. }
            | Self::Sparse { ty, .. } => Some(*ty),
            Self::String { ty, .. } | Self::Opaque { ty, .. } => Some(ty.unwrap_or(Type::NONE)),
            Self::DenseElements(elements) => Some(elements.ty()),
            _ => None,
        }
    }

    pub(super) fn extent(&self, cx: &Context) -> Result<Extent> {
        let mut parts = Extent::EMPTY;
        let length = |text: &Identifier| text.as_bytes(cx).len();
        match self {
            Self::Unit => {}
            Self::Integer { ty, value } => {
                parts.add(ty.extent(cx));
                parts.add_bytes(value.to_i64().map_or(value.width() as usize / 4, |_| 0));
            }
            Self::Float { ty, .. } | Self::Type(ty) => parts.add(ty.extent(cx)),
            Self::DenseResource { ty, resource } => {
                parts.add(ty.extent(cx));
                parts.add_bytes(length(&resource.key(cx)));
            }
            Self::String { value: text, ty } | Self::Opaque { body: text, ty, .. } => {
                parts.add(ty.map_or(Extent::EMPTY, |ty| ty.extent(cx)));
                parts.add_bytes(length(text));
            }
            Self::Array(elements) => {
                for element in elements {
                    parts.add(element.extent(cx));
                }
                parts.add_bytes(8 * elements.len());
            }
            Self::Dictionary(entries) => {
                for entry in entries {
                    parts.add(entry.value.extent(cx));
                }
                parts.add_bytes(entries.iter().map(|entry| length(&entry.name)).sum());
            }
            Self::SymbolRef(path) => parts.add_bytes(path.names().iter().map(length).sum()),
            Self::DenseArray(array) => parts.add_bytes(8 * array.len()),
            Self::DenseElements(elements) => {
                parts.add(elements.ty().extent(cx));
                parts.add_bytes(elements.bytes().len());
            }
            Self::DenseStrings { ty, values } => {
                parts.add(ty.extent(cx));
                parts.add_bytes(values.iter().map(length).sum());
            }
            Self::Sparse { ty, indices, values } => {
                for part in [ty.extent(cx), indices.extent(cx), values.extent(cx)] {
                    parts.add(part);
                }
            }
            Self::AffineMap(map) => {
                for expr in map.results() {
                    parts.add(expr.facts(cx).extent);
                }
            }
            Self::IntegerSet(set) => {
                for constraint in set.constraints() {
                    parts.add(constraint.expr().facts(cx).extent);
                }
            }
            Self::StridedLayout { strides, .. } => parts.add_bytes(8 * strides.len()),
            Self::Distinct { referenced, .. } => parts.add(referenced.extent(cx)),
            // It prints as an alias, however long its chain of call sites.
            Self::Location(location) => parts.add(location.extent(cx).unwritten()),
            Self::Dialect(attr) => parts = attr.extent(cx),
        }
        parts.aliased |= self.affects_aliases(cx);
        parts.nested()
    }
}
