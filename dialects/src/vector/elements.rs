//! Making vectors from their elements and rows, and taking them apart again.

use smalti_ir::dialect::*;

use super::extract_folds::*;
use super::index_list::{self, IndexList};
use super::shape::{check_same_element, dimensions, vector_or_scalar};

/// The position that makes the result of `vector.extract` or `vector.insert` poison.
pub const POISON_INDEX: i64 = -1;

/// The most results that `vector.to_elements` is given, so that a short text cannot ask for
/// gigabytes.
const MOST_RESULTS: i64 = 1 << 20;

const FIXED_VECTOR: TypeConstraint =
    VECTOR.and("with no scalable dimension", |cx, ty| !ty.is_scalable(cx));

const COUNTER: TypeConstraint =
    TypeConstraint::new("`index` or a signless integer of 8 bits or more", |cx, ty| {
        ty == Type::INDEX || ty.is_signless_integer(cx) && ty.width(cx) >= Some(8)
    });
const COUNTERS: TypeConstraint =
    vector_of(&COUNTER).and("of rank 1", |cx, ty| ty.shape_or_empty(cx).len() == 1);

ops! {
    /// The element or the vector of lower rank at a position in the leading dimensions of `source`.
    op ExtractOp = "vector.extract" {
        operands { source: VECTOR, dynamic_position*: INDEX }
        results { result: ANY }
        attributes {
            /// The indices, where [`DYNAMIC`] stands for the next of `dynamic_position`.
            static_position: &[i64],
        }
        traits { Pure }
        format "$source `` custom<index_list>($dynamic_position, $static_position) attr-dict \
                `:` type($result) `from` type($source)"
        infer infer_extract
        verify_signature verify_extract
        builder_defaults { dynamic_position = &[] }
        fold fold_extract
        canonicalize { inline_constant_indices, extract_of_broadcast, extract_as_cast }
    }

    /// `dest` with the element or the vector of lower rank at a position replaced.
    op InsertOp = "vector.insert" {
        operands { value_to_store: ANY, dest: VECTOR, dynamic_position*: INDEX }
        results { result: VECTOR = dest }
        attributes {
            /// The indices, where [`DYNAMIC`] stands for the next of `dynamic_position`.
            static_position: &[i64],
        }
        traits { Pure }
        format "$value_to_store `,` $dest custom<index_list>($dynamic_position, $static_position) \
                attr-dict `:` type($value_to_store) `into` type($dest)"
        verify_signature verify_insert
        builder_defaults { dynamic_position = &[] }
    }

    /// The vector of these elements, in row-major order.
    op FromElementsOp = "vector.from_elements" {
        operands { elements*: ANY = element_of(result) }
        results { result: FIXED_VECTOR }
        traits { Pure }
        format "$elements attr-dict `:` type($result)"
        verify_signature verify_from_elements
    }

    /// The elements of `source`, in row-major order.
    op ToElementsOp = "vector.to_elements" {
        operands { source: VECTOR }
        results { elements*: ANY }
        traits { Pure }
        format "$source attr-dict `:` type($source)"
        infer infer_to_elements
    }

    /// The vector `[0, 1, 2, …]`. Numbers too large for the element type are truncated.
    op StepOp = "vector.step" {
        results { result: COUNTERS }
        traits { Pure }
        format "attr-dict `:` type($result)"
    }
}

fn check_position(cx: &Context, op: Op, list: IndexList, vector: Type) -> Result<()> {
    list.check(cx, op, "index")?;
    let (position, shape) = (list.entries(cx, op), vector.shape_or_empty(cx));
    ensure!(
        position.len() <= shape.len(),
        "the position has length {}, but `{}` has rank {}",
        position.len(),
        vector.display(cx),
        shape.len()
    );
    for (dimension, (&index, &size)) in position.iter().zip(shape).enumerate() {
        ensure!(
            (0..size).contains(&index) || index == POISON_INDEX || index == DYNAMIC,
            "the index {index} is outside dimension {dimension} of `{}`",
            vector.display(cx)
        );
    }
    Ok(())
}

fn infer_extract(cx: &mut dyn TypeInterner, op: ExtractOp) -> Result<Vec<Type>> {
    let source = op.source(cx).ty(cx);
    let kept: Vec<_> = dimensions(cx, source).skip(op.static_position(cx).len()).collect();
    let element = source.element_or_self(cx);
    Ok(vec![vector_or_scalar(cx, &kept, element)?])
}

fn verify_extract(cx: &Context, op: ExtractOp) -> Result<()> {
    let position = IndexList::new(ExtractOp::DYNAMIC_POSITION, ExtractOp::STATIC_POSITION);
    check_position(cx, *op, position, op.source(cx).ty(cx))
}

/// As in MLIR, the rank of the value must fit, but its sizes are not looked at.
fn verify_insert(cx: &Context, op: InsertOp) -> Result<()> {
    let (value, dest) = (op.value_to_store(cx).ty(cx), op.dest(cx).ty(cx));
    check_same_element(cx, ("value", value), ("destination", dest))?;
    let position = IndexList::new(InsertOp::DYNAMIC_POSITION, InsertOp::STATIC_POSITION);
    check_position(cx, *op, position, dest)?;
    let rank = value.is_vector(cx).then(|| value.shape_or_empty(cx).len());
    match dest.shape_or_empty(cx).len() - op.static_position(cx).len() {
        0 => ensure!(
            rank.is_none(),
            "the position picks one element, so the value must be a scalar, but is `{}`",
            value.display(cx)
        ),
        wanted => ensure!(
            rank == Some(wanted),
            "the position picks a vector of rank {wanted}, but the value is `{}`",
            value.display(cx)
        ),
    }
    Ok(())
}

fn verify_from_elements(cx: &Context, op: FromElementsOp) -> Result<()> {
    let (result, count) = (op.result(cx).ty(cx), op.elements(cx).len());
    ensure!(
        result.element_count(cx) == Some(count as i64),
        "it needs an operand for each element of `{}`, but has {count}",
        result.display(cx)
    );
    Ok(())
}

fn infer_to_elements(cx: &mut dyn TypeInterner, op: ToElementsOp) -> Result<Vec<Type>> {
    let source = op.source(cx).ty(cx);
    match source.element_count(cx) {
        Some(count @ 0..=MOST_RESULTS) => Ok(vec![source.element_or_self(cx); count as usize]),
        _ => bail!("`{}` has too many elements: the limit is {MOST_RESULTS}", source.display(cx)),
    }
}
