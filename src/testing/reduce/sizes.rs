//! Shrinking one size everywhere at once, since the types of an op's values must agree.
//!
//! This recurses on the nesting of types and attributes, which interning has held to the limits.

use std::ops::Range;

use super::schedule::{Chunks, Pass};
use super::{all_ops, attributes};
use crate::spec::{Parameter, Parametric, Traits};
use crate::{
    Attr, AttrKind, Context, DenseArray, DenseElements, Number, Op, Result, Scalar, Type, TypeKind,
    Value, ensure,
};

/// Each variant is a new size, and how far to go in changing the numbers that equal the old one.
pub const SIZES: Pass = Pass {
    count: |cx, root| distinct(cx, root).len(),
    apply,
    variants: 3 * REACHES.len(),
    chunks: Chunks::One,
};

/// Where a number that equals a size is taken to be that size.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Types,
    /// Also in attributes, such as the end of a range.
    Attributes,
    /// Also in the values of constants, such as a stride.
    Constants,
}

const REACHES: [Reach; 3] = [Reach::Attributes, Reach::Constants, Reach::Types];

fn values_of(cx: &Context, op: Op) -> Vec<Value> {
    let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
    op.results(cx).chain(blocks.flat_map(|block| block.arguments(cx)).copied()).collect()
}

/// Each size above 1 in the type of each value, and in each attribute that is a type.
pub fn all(cx: &Context, root: Op) -> Vec<i64> {
    let mut sizes = Vec::new();
    for op in all_ops(cx, root) {
        for value in values_of(cx, op) {
            collect(cx, value.ty(cx), &mut sizes);
        }
        for property in op.properties(cx).iter().flatten() {
            if let AttrKind::Type(ty) = property.kind(cx) {
                collect(cx, *ty, &mut sizes);
            }
        }
    }
    sizes.retain(|&size| size > 1);
    sizes
}

/// In a dialect's type, a list of integers is taken to be a shape.
fn collect(cx: &Context, ty: Type, sizes: &mut Vec<i64>) {
    sizes.extend(ty.shape_or_empty(cx));
    if let Some(element) = ty.element(cx) {
        collect(cx, element, sizes);
    }
    if let Some(function) = ty.as_function(cx) {
        for &part in function.inputs.iter().chain(&function.results) {
            collect(cx, part, sizes);
        }
    }
    let TypeKind::Dialect(parametric) = ty.kind(cx) else { return };
    for parameter in parametric.parameters() {
        match parameter {
            Parameter::Type(ty) => collect(cx, *ty, sizes),
            Parameter::List(list) => {
                for item in list {
                    if let Parameter::Integer(size) = item {
                        sizes.push(*size);
                    }
                }
            }
            _ => {}
        }
    }
}

/// The largest comes first, and so is tried last: it has more room once the others have shrunk.
fn distinct(cx: &Context, root: Op) -> Vec<i64> {
    let mut sizes = all(cx, root);
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes.dedup();
    sizes
}

fn apply(cx: &mut Context, root: Op, range: Range<usize>, variant: usize) -> Result<()> {
    let from = distinct(cx, root)[range.start];
    let to = [1, 2, from / 2][variant / REACHES.len()];
    ensure!(to < from, "the size would not shrink");
    let (resize, reach) = (Resize { from, to }, REACHES[variant % REACHES.len()]);
    for op in all_ops(cx, root) {
        for value in values_of(cx, op) {
            let ty = resize.ty(cx, value.ty(cx))?;
            value.set_type(cx, ty);
        }
        let is_constant = op.has_traits(cx, Traits::ConstantLike);
        let numbers = reach >= if is_constant { Reach::Constants } else { Reach::Attributes };
        for (name, value) in attributes::named(cx, op) {
            // A dialect's own attribute, such as a count of warps or an alignment, is rarely a size.
            let is_foreign = name.contains(&b'.') || name.ends_with(b"_attrs");
            let resized = resize.attr(cx, value, numbers && !is_foreign)?;
            op.set_attr(cx, &name, resized)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Resize {
    from: i64,
    to: i64,
}

impl Resize {
    fn size(self, size: &mut i64) {
        if *size == self.from {
            *size = self.to;
        }
    }

    fn types(self, cx: &mut Context, types: &mut [Type]) -> Result<()> {
        for ty in types {
            *ty = self.ty(cx, *ty)?;
        }
        Ok(())
    }

    fn ty(self, cx: &mut Context, ty: Type) -> Result<Type> {
        let mut kind = ty.kind(cx).clone();
        match &mut kind {
            TypeKind::Vector { shape, element, .. }
            | TypeKind::Tensor { shape, element, .. }
            | TypeKind::MemRef { shape, element, .. } => {
                for size in shape {
                    self.size(size);
                }
                *element = self.ty(cx, *element)?;
            }
            TypeKind::Tuple(types) => self.types(cx, types)?,
            TypeKind::Function(function) => {
                self.types(cx, &mut function.inputs)?;
                self.types(cx, &mut function.results)?;
            }
            TypeKind::Dialect(parametric) => {
                let mut parameters = parametric.parameters().to_vec();
                for parameter in &mut parameters {
                    self.parameter(cx, parameter)?;
                }
                *parametric = Parametric::new(parametric.spec(), parameters);
            }
            _ => return Ok(ty),
        }
        Type::new(cx, kind)
    }

    fn parameter(self, cx: &mut Context, parameter: &mut Parameter) -> Result<()> {
        match parameter {
            Parameter::Type(ty) => *ty = self.ty(cx, *ty)?,
            Parameter::List(list) => {
                for item in list {
                    match item {
                        Parameter::Integer(size) => self.size(size),
                        _ => self.parameter(cx, item)?,
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Changes the types in `attr`, and if `numbers` is set the integers too.
    fn attr(self, cx: &mut Context, attr: Attr, numbers: bool) -> Result<Attr> {
        let mut kind = attr.kind(cx).clone();
        match &mut kind {
            AttrKind::Type(ty) => *ty = self.ty(cx, *ty)?,
            AttrKind::Integer { ty, .. } if numbers && attr.as_integer(cx) == Some(self.from) => {
                return Attr::integer(cx, *ty, self.to);
            }
            AttrKind::Array(elements) => {
                for element in elements {
                    *element = self.attr(cx, *element, numbers)?;
                }
            }
            AttrKind::Dictionary(entries) => {
                for entry in entries {
                    entry.value = self.attr(cx, entry.value, numbers)?;
                }
            }
            AttrKind::DenseArray(array) if numbers => {
                let mut bytes = Vec::new();
                for scalar in array.iter() {
                    self.scalar(cx, scalar, array.element()).append_le_bytes(&mut bytes);
                }
                *array = DenseArray::from_bytes(cx, array.element(), &bytes)?;
            }
            AttrKind::DenseElements(elements) => {
                *elements = self.elements(cx, elements, numbers)?
            }
            _ => return Ok(attr),
        }
        Attr::new(cx, kind)
    }

    fn scalar(self, cx: &Context, scalar: Scalar, ty: Type) -> Scalar {
        let of = |size: i64| Number::from(size).to_scalar(cx, ty).ok();
        if ty.is_float(cx) || of(self.from).as_ref() != Some(&scalar) {
            return scalar;
        }
        of(self.to).unwrap_or(scalar)
    }

    /// Keeps the first elements.
    fn elements(
        self,
        cx: &mut Context,
        old: &DenseElements,
        numbers: bool,
    ) -> Result<DenseElements> {
        let ty = self.ty(cx, old.ty())?;
        let count = ty.element_count(cx).map_or(usize::MAX, |count| count as usize);
        let per_element = if old.layout().is_complex() { 2 } else { 1 };
        let mut scalars: Vec<_> = old.stored().take(count.saturating_mul(per_element)).collect();
        if numbers && let [splat] = &mut scalars[..] {
            *splat = self.scalar(cx, splat.clone(), old.layout().scalar_type());
        }
        DenseElements::from_scalars(cx, ty, scalars)
    }
}
