//! Which attributes exist, and the one form that each is kept in.

use crate::{Attr, AttrKind, Context, ElementLayout, Result, Scalar, Type, bail, counted, ensure};

pub(super) fn canonical(cx: &Context, mut kind: AttrKind) -> Result<AttrKind> {
    match &mut kind {
        AttrKind::Integer { ty, value } => ensure!(
            ty.integer_format(cx).is_some_and(|(width, _)| width == value.width()),
            "an integer of {} cannot have the type `{}`",
            counted(value.width() as usize, "bit"),
            ty.display(cx),
        ),
        AttrKind::Float { ty, value } => ensure!(
            ty.float_kind(cx) == Some(value.kind()),
            "an `{}` value cannot have the type `{}`",
            value.kind(),
            ty.display(cx),
        ),
        AttrKind::String { ty, .. } => _ = ty.take_if(|ty| *ty == Type::NONE),
        AttrKind::Opaque { dialect, body, ty } => {
            crate::spec::check_opaque(cx, *dialect, *body)?;
            ty.take_if(|ty| *ty == Type::NONE);
        }
        AttrKind::Dictionary(entries) => {
            entries.sort_by_key(|entry| entry.name.as_bytes(cx));
            if let Some(pair) = entries.windows(2).find(|pair| pair[0].name == pair[1].name) {
                bail!("the attribute `{}` is given twice", pair[0].name.to_string_lossy(cx));
            }
            let unnamed = entries.first().is_some_and(|entry| entry.name.as_bytes(cx).is_empty());
            ensure!(!unnamed, "an attribute's name cannot be empty");
        }
        AttrKind::DenseStrings { ty, values } => {
            check_static_shape(cx, *ty)?;
            let numeric = ElementLayout::of(cx, ty.element_or_self(cx)).is_some();
            ensure!(!numeric, "the elements of `{}` are numbers, not strings", ty.display(cx));
            if values.len() != 1 {
                check_element_count(cx, *ty, values.len())?;
            }
            if values.len() > 1 && values.iter().all(|value| *value == values[0]) {
                *values = [values[0]].into();
            }
        }
        AttrKind::DenseResource { ty, .. } => {
            ensure!(
                ty.element(cx).is_some(),
                "elements need a shaped type, not `{}`",
                ty.display(cx)
            );
        }
        AttrKind::Sparse { ty, indices, values } => check_sparse(cx, *ty, *indices, *values)?,
        AttrKind::Dialect(attr) => (attr.spec().verify)(cx, attr.parameters())?,
        _ => {}
    }
    Ok(kind)
}

pub(super) fn check_static_shape(cx: &Context, ty: Type) -> Result<()> {
    ensure!(
        ty.has_static_shape(cx),
        "elements need a type with a static shape, not `{}`",
        ty.display(cx)
    );
    Ok(())
}

pub(super) fn check_element_count(cx: &Context, ty: Type, given: usize) -> Result<()> {
    match ty.element_count(cx) {
        Some(count) if usize::try_from(count) == Ok(given) => Ok(()),
        Some(count) => bail!(
            "`{}` has {}, but got {given}",
            ty.display(cx),
            counted(count as usize, "element")
        ),
        None => bail!("`{}` has too many elements to list", ty.display(cx)),
    }
}

fn check_sparse(cx: &Context, ty: Type, indices: Attr, values: Attr) -> Result<()> {
    check_static_shape(cx, ty)?;
    let shape = ty.shape_or_empty(cx);
    let (
        AttrKind::DenseElements(indices),
        AttrKind::DenseElements(_) | AttrKind::DenseStrings { .. },
    ) = (indices.kind(cx), values.kind(cx))
    else {
        bail!("sparse indices and values must be dense elements");
    };
    let Some(&[count]) = values.ty(cx).and_then(|ty| ty.shape(cx)) else {
        bail!("sparse values must be a flat list");
    };
    let element = ty.element(cx);
    ensure!(indices.ty().element(cx) == Some(Type::I64), "sparse indices must be `i64`");
    ensure!(
        values.ty(cx).and_then(|ty| ty.element(cx)) == element,
        "sparse values must be elements of `{}`",
        ty.display(cx)
    );
    let paired = match *indices.ty().shape_or_empty(cx) {
        [rows, columns] => rows == count && columns as usize == shape.len(),
        [rows] => rows == count && shape.len() == 1,
        _ => false,
    };
    ensure!(paired, "each of the {count} sparse values needs one index of rank {}", shape.len());
    let stored = if indices.is_splat() { shape.len() } else { count as usize * shape.len() };
    for (position, size) in (0..stored).zip(shape.iter().cycle()) {
        let inside = matches!(
            indices.scalar(position),
            Some(Scalar::Integer(index)) if index.to_i64().is_some_and(|index| (0..*size).contains(&index))
        );
        ensure!(
            inside || count == 0,
            "sparse index {} is outside `{}`",
            position / shape.len(),
            ty.display(cx)
        );
    }
    Ok(())
}
