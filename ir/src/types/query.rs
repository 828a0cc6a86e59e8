//! Questions about types.

use crate::spec::DialectType;
use crate::{Attr, Context, DYNAMIC, FloatKind, FunctionType, Signedness, Type, TypeKind};

impl Type {
    /// The type as the struct that its dialect declares, if it is one.
    #[inline]
    pub fn cast<T: DialectType>(self, cx: &Context) -> Option<T> {
        match self.kind(cx) {
            TypeKind::Dialect(ty) if ty.is(T::SPEC) => T::from_parameters(ty.parameters()),
            _ => None,
        }
    }

    /// Whether this is a type that a dialect declares as `T`.
    #[inline]
    pub fn is<T: DialectType>(self, cx: &Context) -> bool {
        matches!(self.kind(cx), TypeKind::Dialect(ty) if ty.is(T::SPEC))
    }

    /// The signedness, if this is an integer type.
    #[inline]
    pub fn signedness(self, cx: &Context) -> Option<Signedness> {
        match *self.kind(cx) {
            TypeKind::Integer { signedness, .. } => Some(signedness),
            _ => None,
        }
    }

    /// Whether this is an integer type of any signedness. `index` is not one.
    #[inline]
    pub fn is_integer(self, cx: &Context) -> bool {
        self.signedness(cx).is_some()
    }

    /// Whether this is a signless integer type.
    #[inline]
    pub fn is_signless_integer(self, cx: &Context) -> bool {
        self.signedness(cx) == Some(Signedness::Signless)
    }

    /// The format, if this is a float type, builtin or a dialect's.
    #[inline]
    pub fn float_kind(self, cx: &Context) -> Option<FloatKind> {
        match self.kind(cx) {
            TypeKind::Float(kind) => Some(*kind),
            TypeKind::Dialect(ty) => ty.spec().float_kind?(cx, ty.parameters()),
            _ => None,
        }
    }

    /// Whether this is a float type.
    #[inline]
    pub fn is_float(self, cx: &Context) -> bool {
        self.float_kind(cx).is_some()
    }

    /// Whether this is an integer type, a float type or `index`.
    #[inline]
    pub fn is_scalar(self, cx: &Context) -> bool {
        self == Self::INDEX || self.is_integer(cx) || self.is_float(cx)
    }

    /// The number of bits, if this is an integer or float type.
    #[inline]
    pub fn width(self, cx: &Context) -> Option<u32> {
        match *self.kind(cx) {
            TypeKind::Integer { width, .. } => Some(width),
            _ => self.float_kind(cx).map(FloatKind::width),
        }
    }

    /// The width and signedness of this type's integer constants. Those of `index` are signed and
    /// 64 bits wide.
    #[inline]
    pub fn integer_format(self, cx: &Context) -> Option<(u32, Signedness)> {
        match *self.kind(cx) {
            TypeKind::Integer { width, signedness } => Some((width, signedness)),
            TypeKind::Index => Some((64, Signedness::Signed)),
            _ => None,
        }
    }

    /// The inputs and results, if this is a function type.
    pub fn as_function(self, cx: &Context) -> Option<&FunctionType> {
        match self.kind(cx) {
            TypeKind::Function(function) => Some(function),
            _ => None,
        }
    }

    /// Whether this is a vector type.
    #[inline]
    pub fn is_vector(self, cx: &Context) -> bool {
        matches!(self.kind(cx), TypeKind::Vector { .. })
    }

    /// Whether this is a tensor type, ranked or not.
    #[inline]
    pub fn is_tensor(self, cx: &Context) -> bool {
        matches!(self.kind(cx), TypeKind::Tensor { .. } | TypeKind::UnrankedTensor { .. })
    }

    /// Whether this is a memref type, ranked or not.
    #[inline]
    pub fn is_memref(self, cx: &Context) -> bool {
        matches!(self.kind(cx), TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. })
    }

    /// The element type, if this is a vector, tensor or memref.
    #[inline]
    pub fn element(self, cx: &Context) -> Option<Self> {
        match *self.kind(cx) {
            TypeKind::Vector { element, .. }
            | TypeKind::Tensor { element, .. }
            | TypeKind::UnrankedTensor { element }
            | TypeKind::MemRef { element, .. }
            | TypeKind::UnrankedMemRef { element, .. } => Some(element),
            _ => None,
        }
    }

    /// The element type of a vector, tensor or memref, and any other type itself.
    #[inline]
    pub fn element_or_self(self, cx: &Context) -> Self {
        self.element(cx).unwrap_or(self)
    }

    /// The sizes of the dimensions, if this is a vector, or a ranked tensor or memref.
    #[inline]
    pub fn shape(self, cx: &Context) -> Option<&[i64]> {
        match self.kind(cx) {
            TypeKind::Vector { shape, .. }
            | TypeKind::Tensor { shape, .. }
            | TypeKind::MemRef { shape, .. } => Some(shape),
            _ => None,
        }
    }

    /// The sizes of the dimensions, of which a type without a shape has none.
    #[inline]
    pub fn shape_or_empty(self, cx: &Context) -> &[i64] {
        self.shape(cx).unwrap_or_default()
    }

    /// Whether the type has a shape, with no [`DYNAMIC`] size.
    pub fn has_static_shape(self, cx: &Context) -> bool {
        self.shape(cx).is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The product of the sizes, if the shape is static and the product fits.
    pub fn element_count(self, cx: &Context) -> Option<i64> {
        let shape = self.shape(cx).filter(|shape| !shape.contains(&DYNAMIC))?;
        if shape.contains(&0) {
            return Some(0);
        }
        shape.iter().try_fold(1i64, |product, &size| product.checked_mul(size))
    }

    /// Whether `dimension` of this vector is scalable.
    pub fn is_scalable_at(self, cx: &Context, dimension: usize) -> bool {
        matches!(self.kind(cx), TypeKind::Vector { scalable, .. } if scalable.get(dimension) == Some(&true))
    }

    /// Whether this is a vector with a scalable dimension.
    pub fn is_scalable(self, cx: &Context) -> bool {
        matches!(self.kind(cx), TypeKind::Vector { scalable, .. } if !scalable.is_empty())
    }

    /// A tensor's encoding.
    pub fn encoding(self, cx: &Context) -> Option<Attr> {
        match *self.kind(cx) {
            TypeKind::Tensor { encoding, .. } => encoding,
            _ => None,
        }
    }

    /// A memref's layout, unless it is the identity.
    pub fn layout(self, cx: &Context) -> Option<Attr> {
        match *self.kind(cx) {
            TypeKind::MemRef { layout, .. } => layout,
            _ => None,
        }
    }

    /// A memref's memory space, unless it is the default.
    pub fn memory_space(self, cx: &Context) -> Option<Attr> {
        match *self.kind(cx) {
            TypeKind::MemRef { memory_space, .. }
            | TypeKind::UnrankedMemRef { memory_space, .. } => memory_space,
            _ => None,
        }
    }

    /// Whether the two types could have the same shape at run time: both have no elements, or
    /// their sizes agree wherever both are known.
    pub fn has_compatible_shape(self, cx: &Context, other: Self) -> bool {
        match (self.shape(cx), other.shape(cx)) {
            (Some(a), Some(b)) => {
                a.len() == b.len()
                    && a.iter().zip(b).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
            }
            _ => self.element(cx).is_some() == other.element(cx).is_some(),
        }
    }
}
