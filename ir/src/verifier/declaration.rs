//! Holding one op against its declaration.

use super::traits;
use crate::assemble::{derived_type, origin_types};
use crate::interfaces::Branch;
use crate::op::Verdict;
use crate::spec::{
    Arity, OpSpec, OperandField, OperandLayout, ResultField, Traits, TypeOrigin, TypeRule,
    ValueField, ValueSpec,
};
use crate::types::ExistingTypes;
use crate::{
    Context, Diagnostic, NamedAttr, Op, Result, Type, TypeList, Value, bail, counted, ensure,
};

/// All that can be checked before the ops in the regions are known to be valid.
#[inline(never)]
pub(super) fn check_op(cx: &Context, op: Op) -> Result<()> {
    ensure!(
        op.successors(cx).is_empty() || op.next(cx).is_none(),
        "an op that branches must end its block"
    );
    if !op.discardable_attrs(cx).is_empty() {
        check_dialect_attributes(cx, op)?;
    }
    let Some(spec) = op.spec(cx) else { return Ok(()) };
    ensure!(
        !spec.traits.contains(Traits::Terminator) || op.next(cx).is_none(),
        "a terminator must be the last op of its block"
    );
    if op.signature(cx).is_none_or(|signature| signature.verdict(cx) == Verdict::Unknown) {
        check_signature(cx, op, spec)?;
    }
    check_in_context(cx, op, spec)
}

#[inline(never)]
fn check_signature(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    check_inputs(cx, op, spec)?;
    check_types(cx, op, spec)
}

/// What is left once [`check_inputs`] has passed.
#[inline]
pub(crate) fn check_rest(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    check_types(cx, op, spec)?;
    check_in_context(cx, op, spec)
}

/// The results, and the rules that tie the types together. [`check_inputs`] must have passed, so that
/// the whole signature has when this does.
#[inline]
fn check_types(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if spec.result_segments.is_some() || !fit_one_each(cx, spec.results, op.results(cx)) {
        check_results(cx, op, spec)?;
    }
    for rule in spec.type_rules {
        check_type_rule(cx, op, spec, rule)?;
    }
    traits::check_about_types(cx, op, spec)?;
    if let Some(verify) = spec.verify_signature {
        verify(cx, op)?;
    }
    if let Some(signature) = op.signature(cx) {
        let verdict =
            if has_further_rules(cx, op, spec) { Verdict::Passed } else { Verdict::Settled };
        signature.set_verdict(cx, verdict);
    }
    Ok(())
}

#[inline(never)]
fn check_results(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    let count = op.results(cx).len();
    match spec.result_segments {
        Some(sizes) => check_segments(spec.results, op.property_as(cx, sizes), count, "result")?,
        None => check_count(spec.results, count, "result")?,
    }
    for index in 0..spec.results.len() {
        let field = ResultField(index as u8);
        for result in op.result_group(cx, field) {
            check_value(cx, spec, field.into(), result)?;
        }
    }
    Ok(())
}

/// The usual case: each field takes one value, and has one of a type that it accepts.
#[inline]
fn fit_one_each(
    cx: &Context,
    fields: &[ValueSpec],
    mut values: impl Iterator<Item = Value>,
) -> bool {
    for field in fields {
        let fits = values.next().is_some_and(|value| is_usual(cx, field, value.ty(cx)));
        if !fits || field.arity != Arity::One {
            return false;
        }
    }
    values.next().is_none()
}

/// A `token` also needs a trait of the op.
#[inline]
fn is_usual(cx: &Context, field: &ValueSpec, ty: Type) -> bool {
    ty != Type::TOKEN && field.constraint.accepts(cx, ty)
}

/// Whether an op without regions and successors has any rule that looks beyond its signature.
///
/// Hazard: this must know of every rule that [`check_op`] runs outside [`check_signature`].
fn has_further_rules(cx: &Context, op: Op, spec: &OpSpec) -> bool {
    let attributes = op.discardable_attrs(cx);
    spec.traits.contains(Traits::Terminator)
        || traits::has_rules_about_structure(spec)
        || spec.verify.is_some()
        || has_late_rules(spec)
        || spec.verify_symbol_uses.is_some()
        || !attributes.is_empty()
            && attributes.entries(cx).iter().any(|&entry| verifier_of(cx, entry).is_some())
}

/// Most ops have nothing that waits for their regions.
#[inline]
fn has_late_rules(spec: &OpSpec) -> bool {
    spec.infer.is_some() || spec.verify_regions.is_some()
}

/// The rules that may look beyond the op's signature.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn check_in_context(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    traits::check_about_structure(cx, op, spec)?;
    if let Some(verify) = spec.verify {
        verify(cx, op)?;
    }
    if !op.successors(cx).is_empty() {
        check_branch(cx, op)?;
    }
    if has_late_rules(spec) && op.regions(cx).is_empty() {
        check_regions(cx, op)?;
    }
    Ok(())
}

fn check_dialect_attributes(cx: &Context, op: Op) -> Result<()> {
    for &attribute in op.discardable_attrs(cx).entries(cx) {
        if let Some(verify) = verifier_of(cx, attribute) {
            verify(cx, op, attribute)?;
        }
    }
    Ok(())
}

type AttributeVerifier = fn(&Context, Op, NamedAttr) -> Result<()>;

/// That of the dialect which the attribute's name begins with.
fn verifier_of(cx: &Context, attribute: NamedAttr) -> Option<AttributeVerifier> {
    let name = attribute.name.as_bytes(cx);
    let dot = name.iter().position(|&byte| byte == b'.')?;
    cx.dialect(&name[..dot])?.verify_attribute
}

/// All but the results, which is what an `infer` function may rely on.
#[inline]
pub fn check_inputs(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if !(spec.regions.is_empty() && spec.successors.is_empty()) || op.has_regions_or_successors(cx)
    {
        check_regions_and_successors(cx, op, spec)?;
    }
    let operands = op.operands(cx);
    if spec.operand_layout == OperandLayout::Fixed
        && fit_one_each(cx, spec.operands, operands.iter().copied())
    {
        return check_properties(cx, op, spec);
    }
    match spec.operand_layout {
        OperandLayout::Segments(sizes) => {
            check_segments(spec.operands, op.property_as(cx, sizes), operands.len(), "operand")?
        }
        _ => check_count(spec.operands, operands.len(), "operand")?,
    }
    check_properties(cx, op, spec)?;
    for index in 0..spec.operands.len() {
        let field = OperandField(index as u8);
        for &operand in op.operand_group(cx, field) {
            check_value(cx, spec, field.into(), operand)?;
        }
    }
    Ok(())
}

#[inline]
fn check_properties(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    for (attribute, &value) in spec.attributes.iter().zip(op.properties(cx)) {
        attribute.check(cx, value)?;
    }
    Ok(())
}

/// What relies on the ops in the regions being valid.
#[inline]
pub(crate) fn check_regions(cx: &Context, op: Op) -> Result<()> {
    let Some(spec) = op.spec(cx) else { return Ok(()) };
    if let Some(terminator) = spec.terminator {
        check_terminators(cx, op, terminator())?;
    }
    if let Some(infer) = spec.infer
        && !spec.traits.contains(Traits::InferredResultsAreDefaults)
    {
        // The verifier cannot make types. One that does not exist yet cannot be the type of a result.
        check_inferred(cx, op, infer(&mut ExistingTypes(cx), op))?;
    }
    if let Some(verify) = spec.verify_regions {
        verify(cx, op)?;
    }
    Ok(())
}

#[inline]
fn check_count(fields: &[ValueSpec], count: usize, noun: &str) -> Result<()> {
    let required = fields.iter().filter(|field| field.arity == Arity::One).count();
    let varying = fields.len() - required;
    let spare = count.checked_sub(required);
    let (fits, bound) = match fields.iter().find(|field| field.arity != Arity::One) {
        None => (spare == Some(0), ""),
        Some(field) if field.arity == Arity::Optional => {
            (spare == Some(0) || spare == Some(varying), " or one more")
        }
        Some(_) => (spare.is_some(), " or more"),
    };
    ensure!(fits, "needs {}{bound}, but has {count}", counted(required, noun));
    ensure!(
        varying < 2 || (count - required).is_multiple_of(varying),
        "its {varying} {noun} lists must be equally long"
    );
    Ok(())
}

fn check_segments(
    fields: &[ValueSpec],
    sizes: Option<&[i32]>,
    count: usize,
    noun: &str,
) -> Result<()> {
    let Some(sizes) = sizes.filter(|sizes| sizes.len() == fields.len()) else {
        bail!("`{noun}SegmentSizes` must be an `array<i32>` of {}", counted(fields.len(), "size"));
    };
    for (field, &size) in fields.iter().zip(sizes) {
        let (fits, wanted) = match field.arity {
            Arity::One => (size == 1, "one value"),
            Arity::Optional => (size == 0 || size == 1, "one value or none"),
            Arity::Variadic => (size >= 0, "any number of values"),
        };
        ensure!(
            fits,
            "{noun} `{}` takes {wanted}, but its segment has the size {size}",
            field.name
        );
    }
    let total: i64 = sizes.iter().map(|&size| i64::from(size)).sum();
    ensure!(
        total == count as i64,
        "`{noun}SegmentSizes` adds up to {total}, but there are {}",
        counted(count, noun)
    );
    Ok(())
}

fn check_regions_and_successors(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    let check = |declared: usize, variadic: bool, count: usize, noun: &str| {
        let required = declared - usize::from(variadic);
        let bound = if variadic { " or more" } else { "" };
        ensure!(
            count == required || variadic && count > required,
            "needs {}{bound}, but has {count}",
            counted(required, noun)
        );
        Ok(())
    };
    check(
        spec.regions.len(),
        spec.regions.last().is_some_and(|last| last.variadic),
        op.regions(cx).len(),
        "region",
    )?;
    let variadic = spec.successors.last().is_some_and(|last| last.variadic);
    check(spec.successors.len(), variadic, op.successors(cx).len(), "successor")?;
    // The last field stands for all the regions that are left.
    let fields = spec.regions.iter().chain(spec.regions.last().into_iter().cycle());
    for (region, field) in op.regions(cx).iter().zip(fields) {
        let blocks = region.blocks(cx).take(2).count();
        ensure!(blocks >= field.min_blocks, "region `{}` cannot be empty", field.name);
        ensure!(blocks <= field.max_blocks, "region `{}` can have only one block", field.name);
    }
    Ok(())
}

#[inline]
pub(crate) fn check_value(
    cx: &Context,
    spec: &OpSpec,
    field: ValueField,
    value: Value,
) -> Result<()> {
    if is_usual(cx, spec.value(field), value.ty(cx)) {
        return Ok(());
    }
    check_unusual_value(cx, spec, field, value)
}

#[cold]
fn check_unusual_value(cx: &Context, spec: &OpSpec, field: ValueField, value: Value) -> Result<()> {
    let (ty, constraint) = (value.ty(cx), &spec.value(field).constraint);
    let permission = if matches!(field, ValueField::Operand(_)) {
        Traits::TokenConsumer
    } else {
        Traits::TokenProducer
    };
    if constraint.accepts(cx, ty) {
        ensure!(spec.traits.contains(permission), "{} cannot be a `token`", spec.describe(field));
        return Ok(());
    }
    Err(wrong_type(cx, spec, field, value, &constraint.to_string()))
}

#[cold]
fn wrong_type(
    cx: &Context,
    spec: &OpSpec,
    field: ValueField,
    value: Value,
    wanted: &str,
) -> Diagnostic {
    let error = Diagnostic::new(format_args!(
        "{} must be {wanted}, but is `{}`",
        spec.describe(field),
        value.ty(cx).display(cx)
    ));
    match (field, value.location(cx).position(cx)) {
        (ValueField::Operand(_), Some(position)) => {
            error.with_note_at(position, "the value is defined here")
        }
        _ => error,
    }
}

fn check_type_rule(cx: &Context, op: Op, spec: &OpSpec, rule: &TypeRule) -> Result<()> {
    let targets = op.value_group(cx, rule.target);
    let count = targets.clone().count();
    let origins = origin_types(cx, spec, rule, &op, count);
    if let TypeOrigin::Value(field) = rule.origin
        && spec.value(field).arity == Arity::Variadic
    {
        ensure!(
            origins.len() == count,
            "{} needs as many values as {} has, {}, but has {count}",
            spec.describe(rule.target),
            spec.describe(field),
            origins.len()
        );
    }
    for (target, origin) in targets.zip(origins) {
        match derived_type(&mut ExistingTypes(cx), spec, rule, origin) {
            Ok(expected) if expected == target.ty(cx) => {}
            expected => return Err(broken_type_rule(cx, spec, rule, target, expected)),
        }
    }
    Ok(())
}

#[cold]
fn broken_type_rule(
    cx: &Context,
    spec: &OpSpec,
    rule: &TypeRule,
    target: Value,
    expected: Result<Type>,
) -> Diagnostic {
    let origin = match rule.origin {
        TypeOrigin::Value(field) => spec.describe(field),
        TypeOrigin::Attribute(field) => {
            format!("the attribute `{}`", spec.attributes[field.index()].name)
        }
        TypeOrigin::Constraint | TypeOrigin::Nothing => "its declaration".to_owned(),
    };
    let wanted = match expected {
        Ok(ty) => format!("`{}`, to match {origin}", ty.display(cx)),
        Err(why) => format!("of a type that fits {origin} ({})", why.message()),
    };
    wrong_type(cx, spec, rule.target, target, &wanted)
}

fn check_inferred(cx: &Context, op: Op, expected: Result<Vec<Type>>) -> Result<()> {
    let actual = op.results(cx).types(cx);
    match expected {
        Ok(expected) if actual.clone().eq(expected.iter().copied()) => Ok(()),
        Ok(expected) => bail!(
            "the results must be {}, but are {}",
            TypeList::new(cx, expected),
            TypeList::new(cx, actual)
        ),
        Err(why) => bail!("the results cannot be {}: {}", TypeList::new(cx, actual), why.message()),
    }
}

fn check_terminators(cx: &Context, op: Op, terminator: &'static OpSpec) -> Result<()> {
    for last in op.regions(cx).iter().filter_map(|region| region.entry_block(cx)?.last_op(cx)) {
        let found = last.name(cx).display(cx);
        ensure!(
            last.spec(cx) == Some(terminator),
            "its regions must end with `{}`, not `{found}`",
            terminator.name
        );
    }
    Ok(())
}

fn check_branch(cx: &Context, op: Op) -> Result<()> {
    let Some(branch) = op.interface::<Branch>(cx) else { return Ok(()) };
    for (index, successor) in op.successors(cx).iter().enumerate() {
        let passed = branch.operands(cx, op, index).iter().map(|value| value.ty(cx));
        ensure!(
            passed.clone().eq(successor.argument_types(cx)),
            "successor #{index} takes {}, but is passed {}",
            TypeList::new(cx, successor.argument_types(cx)),
            TypeList::new(cx, passed),
        );
    }
    Ok(())
}
