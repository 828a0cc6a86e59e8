//! Which types exist, and the one form that each is kept in.

use crate::spec::TypeTraits;
use crate::{
    Attr, AttrKind, Context, DYNAMIC, Result, Type, TypeKind, bail, counted, ensure, limits,
};

pub(super) fn canonical(cx: &Context, mut kind: TypeKind) -> Result<TypeKind> {
    if let TypeKind::Vector { shape, .. }
    | TypeKind::Tensor { shape, .. }
    | TypeKind::MemRef { shape, .. } = &kind
    {
        crate::ensure_limit!(
            shape.len() <= limits::RANK,
            "too many dimensions: the limit is {}",
            limits::RANK
        );
    }
    match &mut kind {
        TypeKind::Integer { width, .. } => crate::ensure_limit!(
            *width <= limits::INTEGER_WIDTH,
            "this integer type is too wide: the limit is {} bits",
            limits::INTEGER_WIDTH,
        ),
        TypeKind::Complex(element) => {
            check_element(cx, "complex", *element, element.is_integer(cx) || element.is_float(cx))?;
        }
        TypeKind::Vector { shape, scalable, element } => {
            let scalar =
                element.is_scalar(cx) || has_trait(cx, *element, TypeTraits::VectorElement);
            check_element(cx, "vector", *element, scalar)?;
            ensure!(
                shape.iter().all(|&size| size > 0),
                "a vector's sizes must be fixed and above zero"
            );
            ensure!(
                scalable.is_empty() || scalable.len() == shape.len(),
                "a vector of rank {} needs as many scalable flags, not {}",
                shape.len(),
                scalable.len(),
            );
            if !scalable.contains(&true) {
                *scalable = Box::default();
            }
        }
        TypeKind::Tensor { shape, element, .. } => {
            check_sizes(shape)?;
            check_tensor_element(cx, *element)?;
        }
        TypeKind::UnrankedTensor { element } => check_tensor_element(cx, *element)?,
        TypeKind::MemRef { shape, element, layout, memory_space } => {
            check_sizes(shape)?;
            check_memref_element(cx, *element)?;
            *layout = layout.map_or(Ok(None), |layout| canonical_layout(cx, shape, layout))?;
            *memory_space = canonical_memory_space(cx, *memory_space)?;
        }
        TypeKind::UnrankedMemRef { element, memory_space } => {
            check_memref_element(cx, *element)?;
            *memory_space = canonical_memory_space(cx, *memory_space)?;
        }
        TypeKind::Dialect(ty) => (ty.spec().verify)(cx, ty.parameters())?,
        TypeKind::Opaque { dialect, body } => crate::spec::check_opaque(cx, *dialect, *body)?,
        _ => {}
    }
    Ok(kind)
}

fn has_trait(cx: &Context, ty: Type, wanted: TypeTraits) -> bool {
    matches!(ty.kind(cx), TypeKind::Dialect(ty) if ty.spec().traits.contains(wanted))
}

fn check_element(cx: &Context, container: &str, element: Type, allowed: bool) -> Result<()> {
    ensure!(allowed, "a {container} type cannot hold `{}`", element.display(cx));
    Ok(())
}

fn check_sizes(shape: &[i64]) -> Result<()> {
    match shape.iter().find(|&&size| size < 0 && size != DYNAMIC) {
        Some(size) => bail!("a dimension cannot have the size {size}"),
        None => Ok(()),
    }
}

fn check_tensor_element(cx: &Context, element: Type) -> Result<()> {
    let allowed = element.is_scalar(cx)
        || matches!(
            element.kind(cx),
            TypeKind::Complex(_)
                | TypeKind::Vector { .. }
                | TypeKind::Dialect(_)
                | TypeKind::Opaque { .. }
        );
    check_element(cx, "tensor", element, allowed)
}

fn check_memref_element(cx: &Context, element: Type) -> Result<()> {
    let allowed = element.is_scalar(cx)
        || has_trait(cx, element, TypeTraits::MemRefElement)
        || matches!(
            element.kind(cx),
            TypeKind::Complex(_)
                | TypeKind::Vector { .. }
                | TypeKind::MemRef { .. }
                | TypeKind::UnrankedMemRef { .. }
        );
    check_element(cx, "memref", element, allowed)
}

fn canonical_layout(cx: &Context, shape: &[i64], layout: Attr) -> Result<Option<Attr>> {
    let rank = match layout.kind(cx) {
        AttrKind::AffineMap(map) => map.dimension_count() as usize,
        AttrKind::StridedLayout { strides, .. } => strides.len(),
        AttrKind::Dialect(attr) if layout.is_memref_layout(cx) => {
            attr.spec()
                .memref_layout
                .map_or(Ok(()), |check| check(cx, attr.parameters(), shape))?;
            shape.len()
        }
        _ => bail!("`{}` is not a memref layout", layout.display(cx)),
    };
    ensure!(
        rank == shape.len(),
        "the layout is for {}, but the memref has {}",
        counted(rank, "dimension"),
        shape.len()
    );
    let identity = matches!(layout.kind(cx), AttrKind::AffineMap(map) if map.is_identity(cx));
    Ok((!identity).then_some(layout))
}

fn canonical_memory_space(cx: &Context, space: Option<Attr>) -> Result<Option<Attr>> {
    let Some(space) = space else { return Ok(None) };
    ensure!(!space.is_memref_layout(cx), "`{}` is a layout, not a memory space", space.display(cx));
    Ok((space.as_integer(cx) != Some(0)).then_some(space))
}
