//! The rules that traits stand for.

use crate::interfaces::Callable;
use crate::op::Types;
use crate::spec::{OpSpec, Traits};
use crate::{Context, DYNAMIC, Op, Result, Type, TypeKind, TypeList, Visibility, bail, ensure};

const ABOUT_SHAPES: Traits =
    Traits::Elementwise.union(Traits::SameOperandsAndResultShape).union(Traits::SameOperandsShape);

const ABOUT_ELEMENTS: Traits = Traits::SameOperandsAndResultType
    .union(Traits::SameTypeOperands)
    .union(Traits::SameOperandsAndResultElementType)
    .union(Traits::SameOperandsElementType);

const ABOUT_STRUCTURE: Traits = Traits::SingleBlock
    .union(Traits::NoRegionArguments)
    .union(Traits::SymbolTable)
    .union(Traits::Symbol);

#[inline]
pub(super) fn check_about_types(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    // The usual cases, in which the traits plainly hold.
    let is_plain = if spec.traits.intersects(ABOUT_ELEMENTS) {
        all_types_are(cx, op, |first, other| first == other)
    } else if spec.traits.intersects(ABOUT_SHAPES) {
        all_types_are(cx, op, |first, other| have_one_shape(cx, first, other))
    } else {
        true
    };
    if is_plain { Ok(()) } else { check_types(cx, op, spec.traits) }
}

#[inline]
pub(super) fn has_rules_about_structure(spec: &OpSpec) -> bool {
    spec.traits.intersects(ABOUT_STRUCTURE) || !spec.parents.is_empty()
}

#[inline]
pub(super) fn check_about_structure(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if has_rules_about_structure(spec) {
        check_structure(cx, op, spec)?;
    }
    Ok(())
}

/// Whether the op has operands and results, whose types are all `alike` that of the first operand.
#[inline]
fn all_types_are(cx: &Context, op: Op, alike: impl Fn(Type, Type) -> bool) -> bool {
    let (Some((first, rest)), results) = (op.operands(cx).split_first(), op.results(cx)) else {
        return false;
    };
    let first = first.ty(cx);
    !results.is_empty()
        && rest.iter().all(|operand| alike(first, operand.ty(cx)))
        && results.types(cx).all(|result| alike(first, result))
}

/// Whether both are scalars, or vectors of one shape, or tensors of one shape.
#[inline]
fn have_one_shape(cx: &Context, first: Type, other: Type) -> bool {
    use TypeKind::{Tensor, Vector};
    match (first.kind(cx), other.kind(cx)) {
        (Tensor { shape, .. }, Tensor { shape: other_shape, .. }) => shape == other_shape,
        (Vector { shape, scalable, .. }, Vector { shape: other_shape, scalable: other, .. }) => {
            shape == other_shape && scalable == other
        }
        _ => first.element(cx).is_none() && other.element(cx).is_none(),
    }
}

#[inline(never)]
fn check_types(cx: &Context, op: Op, traits: Traits) -> Result<()> {
    let all: Types =
        op.operands(cx).iter().copied().chain(op.results(cx)).map(|value| value.ty(cx)).collect();
    let (operands, results) = all.split_at(op.operands(cx).len());
    let same_shape = |types: &[Type]| have_compatible_shapes(cx, types);
    let same_element = |types: &[Type]| {
        types.windows(2).all(|pair| pair[0].element_or_self(cx) == pair[1].element_or_self(cx))
    };
    let identical = |types: &[Type]| types.windows(2).all(|pair| pair[0] == pair[1]);
    let compatible = |types: &[Type]| {
        let Some(&model) = results.first() else { return false };
        let same_encoding = |ty: &Type| {
            !matches!(model.kind(cx), TypeKind::Tensor { .. })
                || ty.encoding(cx) == model.encoding(cx)
        };
        same_element(types)
            && types.iter().all(|ty| ty.has_compatible_shape(cx, model) && same_encoding(ty))
    };
    let require = |rule: Traits, types: &[Type], holds: &dyn Fn(&[Type]) -> bool, what: &str| {
        if traits.contains(rule)
            && !(holds(types) && (!operands.is_empty() || rule == Traits::SameTypeOperands))
        {
            let (operands, results) =
                (TypeList::new(cx, operands.to_vec()), TypeList::new(cx, results.to_vec()));
            bail!("{what}, but it takes {operands} and gives {results}");
        }
        Ok(())
    };
    require(
        Traits::SameOperandsAndResultType,
        &all,
        &compatible,
        "operands and results must have one type",
    )?;
    require(Traits::SameTypeOperands, operands, &identical, "the operands must have one type")?;
    require(
        Traits::SameOperandsAndResultShape,
        &all,
        &same_shape,
        "operands and results must have one shape",
    )?;
    require(Traits::SameOperandsShape, operands, &same_shape, "the operands must have one shape")?;
    require(
        Traits::SameOperandsAndResultElementType,
        &all,
        &same_element,
        "operands and results must have one element type",
    )?;
    require(
        Traits::SameOperandsElementType,
        operands,
        &same_element,
        "the operands must have one element type",
    )?;
    if traits.contains(Traits::Elementwise) {
        check_elementwise(cx, operands, results)
    } else {
        Ok(())
    }
}

/// Whether all the types could have one shape at run time.
fn have_compatible_shapes(cx: &Context, types: &[Type]) -> bool {
    let agree = |property: fn(Type, &Context) -> bool| {
        types.windows(2).all(|pair| property(pair[0], cx) == property(pair[1], cx))
    };
    let shapes = || types.iter().filter_map(|ty| ty.shape(cx));
    let rank = shapes().next().map_or(0, <[i64]>::len);
    let one_size = |dimension: usize| {
        let mut known = shapes().map(|shape| shape[dimension]).filter(|&size| size != DYNAMIC);
        known.next().is_none_or(|first| known.all(|size| size == first))
    };
    agree(|ty, cx| ty.element(cx).is_some())
        && agree(Type::is_scalable)
        && shapes().all(|shape| shape.len() == rank)
        && (0..rank).all(one_size)
}

fn check_elementwise(cx: &Context, operands: &[Type], results: &[Type]) -> Result<()> {
    let is_mapped = |ty: &Type| ty.is_vector(cx) || ty.is_tensor(cx);
    let mapped: Types = operands.iter().chain(results).copied().filter(is_mapped).collect();
    let same_kind = |pair: &[Type]| {
        std::mem::discriminant(pair[0].kind(cx)) == std::mem::discriminant(pair[1].kind(cx))
    };
    ensure!(
        mapped.is_empty()
            || operands.iter().any(is_mapped)
                && !results.is_empty()
                && results.iter().all(is_mapped)
                && mapped.windows(2).all(same_kind)
                && have_compatible_shapes(cx, &mapped),
        "it works element by element, so operands and results need one shape, but it takes {} and gives {}",
        TypeList::new(cx, operands.to_vec()),
        TypeList::new(cx, results.to_vec()),
    );
    Ok(())
}

fn check_structure(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    let has = |traits| spec.traits.contains(traits);
    let parent = op.parent_op(cx).and_then(|parent| parent.spec(cx));
    if !spec.parents.is_empty() && !spec.parents.iter().any(|allowed| Some(allowed()) == parent) {
        let names: Vec<_> =
            spec.parents.iter().map(|allowed| format!("`{}`", allowed().name)).collect();
        bail!("it must stand directly inside {}", names.join(" or "));
    }
    for (index, region) in op.regions(cx).iter().enumerate() {
        ensure!(
            !has(Traits::SymbolTable) || region.single_block(cx).is_some(),
            "a symbol table needs exactly one block"
        );
        let Some(entry) = region.entry_block(cx) else { continue };
        if has(Traits::SingleBlock) {
            ensure!(entry.next(cx).is_none(), "region #{index} can have only one block");
            ensure!(
                has(Traits::NoTerminator) || entry.first_op(cx).is_some(),
                "the block of region #{index} is empty"
            );
        }
        ensure!(
            !has(Traits::NoRegionArguments) || entry.arguments(cx).is_empty(),
            "region #{index} cannot take arguments"
        );
    }
    if has(Traits::Symbol) && op.symbol_name(cx).is_some() {
        check_symbol(cx, op, parent)
    } else {
        Ok(())
    }
}

fn check_symbol(cx: &Context, op: Op, parent: Option<&OpSpec>) -> Result<()> {
    if let Some(visibility) = op.attr(cx, "sym_visibility") {
        ensure!(
            visibility.cast(cx).and_then(Visibility::from_name).is_some(),
            "`sym_visibility` must be \"public\", \"private\" or \"nested\", but is {}",
            visibility.display(cx),
        );
    }
    let declaration =
        op.interface::<Callable>(cx).is_some_and(|callable| callable.body(cx, op).is_none());
    ensure!(
        !declaration || op.visibility(cx) != Visibility::Public,
        "a function without a body cannot be public"
    );
    if let Some(parent) = parent {
        ensure!(
            parent.traits.contains(Traits::SymbolTable),
            "a symbol cannot stand in `{}`, which is no symbol table",
            parent.name
        );
    }
    Ok(())
}
