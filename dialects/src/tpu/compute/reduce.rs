//! Ops that combine the elements along a dimension: reductions, scans and sorting.

use smalti_ir::dialect::*;

use super::enums::ReductionKind;
use super::vectors::{
    MASK, VALUES, bitwidth, check_dimensions, check_result, check_same_shape, dimension_of,
    element_type, shape_of,
};

const FLAT_MASK: TypeConstraint = MASK.and("of rank 1", |cx, ty| ty.shape_or_empty(cx).len() == 1);

ops! {
    /// Combines the elements along `dimensions`, which stay in the result with the size 1.
    op ReduceOp = "tpu.reduce" {
        operands { input: VALUES }
        results { output: VALUES }
        attributes { dimensions: &[i64], kind: ReductionKind }
        traits { Pure, InferredResultsAreDefaults }
        format "$kind `,` $input $dimensions attr-dict `:` type($input) `->` type($output)"
        infer infer_reduce
        verify verify_reduce
    }

    /// The index of the largest, the smallest or the first set element along `axis`, which stays in
    /// the result with the size 1.
    op ReduceIndexOp = "tpu.reduce_index" {
        operands { input: VALUES }
        results { output: nonzero_rank_vector_of(I16 | I32) }
        attributes { axis: i32, kind: ReductionKind }
        traits { Pure, InferredResultsAreDefaults }
        format "$input `` custom<properties_follow>(ref($input)) prop-dict attr-dict \
                `:` type($input) `->` type($output)"
        infer infer_reduce_index
        verify verify_reduce_index
    }

    /// Combines the elements along `dim`, and repeats the outcome all along it. The outcome for a
    /// mask is one number, which fills a result of any shape.
    op AllReduceOp = "tpu.all_reduce" {
        operands { input: VALUES }
        results { output: VALUES }
        attributes { dim: i64, kind: ReductionKind }
        traits { Pure }
        format "$input prop-dict attr-dict `:` type($input) `->` type($output)"
        verify verify_all_reduce
    }

    /// The running sum, maximum or minimum along `dimension`, each element's own value included.
    op ScanOp = "tpu.scan" {
        operands {
            input: nonzero_rank_vector_of(I1 | I16 | I32 | BF16 | F32),
            /// The positions along `dimension` that take part. The output is undefined before the
            /// first of them.
            mask?: FLAT_MASK,
        }
        results { output: nonzero_rank_vector_of(I16 | I32 | BF16 | F32) }
        attributes { kind: ReductionKind, dimension: i64 }
        traits { Pure, InferredResultsAreDefaults }
        format "$kind `,` $input (`masked` $mask^)? prop-dict attr-dict \
                `:` type($input) `,` type($mask) `->` type($output)"
        infer infer_scan
        verify verify_scan
    }

    /// For each element, how often its value has come so far along the last dimension.
    op ScanCountOp = "tpu.scan_count" {
        operands {
            /// The elements that are counted.
            in_mask: MASK,
            values: VALUES,
        }
        results {
            /// Set at one occurrence of each value that was counted.
            out_mask: MASK = in_mask,
            counts: nonzero_rank_vector_of(I32) = counts_like(values),
        }
        traits { Pure, SameOperandsAndResultShape, NamedResults }
        format "`mask` `(` $in_mask `:` type($in_mask) `)` \
                `value` `(` $values `:` type($values) `)` attr-dict `:` type(results)"
    }

    /// Sorts `keys` along the last dimension, and moves `values` with them. Integer keys count as
    /// unsigned, and equal keys keep their order.
    op SortOp = "tpu.sort" {
        operands {
            keys: nonzero_rank_vector_of(I32 | F32),
            values: nonzero_rank_vector_of(I32 | F32),
            /// The pairs that take part. The others go to the end.
            mask?: MASK,
        }
        results {
            /// Where the pairs that took part now stand.
            output_mask: MASK,
            sorted_keys: nonzero_rank_vector_of(I32 | F32) = keys,
            sorted_values: nonzero_rank_vector_of(I32 | F32) = values,
        }
        attributes { descending: bool = false }
        traits { Pure, NamedResults, InferredResultsAreDefaults }
        format "$keys `,` $values (`masked` $mask^)? prop-dict attr-dict \
                `:` functional-type(operands, results)"
        infer infer_sort
        verify verify_sort
    }
}

/// Checks that `kind` combines the elements of `input` into one more of their type.
fn check_combining(cx: &Context, kind: ReductionKind, input: Value) -> Result<()> {
    use ReductionKind::*;
    let element = element_type(cx, input);
    let (fits, wanted) = match kind {
        Sum => return Ok(()),
        MaxF | MinF => (element.is_float(cx), "floats"),
        MaxSI | MinSI | MaxUI | MinUI => (element.is_integer(cx), "integers"),
        Max | Min => bail!("`{kind}` is no longer taken: use `{kind}f`, `{kind}si` or `{kind}ui`"),
        ArgMax | ArgMin | FindFirstSet => {
            bail!("the kind must be a sum, a maximum or a minimum, but is `{kind}`")
        }
    };
    ensure!(fits, "`{kind}` needs {wanted}, but the input is `{}`", input.ty(cx).display(cx));
    Ok(())
}

/// The type of the index that `kind` finds along `dimension` of `input`.
fn index_type(cx: &Context, kind: ReductionKind, input: Value, dimension: i64) -> Result<Type> {
    use ReductionKind::*;
    let size = shape_of(cx, input)[dimension_of(cx, input, dimension)?];
    let found = input.ty(cx).display(cx);
    let (ty, longest) = match (kind, element_type(cx, input)) {
        (ArgMax | ArgMin, Type::BF16) => (Type::I16, 1 << 16),
        (ArgMax | ArgMin, Type::F32) => (Type::I32, 1 << 32),
        (ArgMax | ArgMin, _) => bail!("`{kind}` needs `f32` or `bf16`, but the input is `{found}`"),
        // The size itself must fit too: it says that nothing is set.
        (FindFirstSet, Type::I1) => (Type::I32, (1 << 32) - 1),
        (FindFirstSet, _) => bail!("`{kind}` needs a mask, but the input is `{found}`"),
        _ => bail!("the kind must be `arg_max`, `arg_min` or `find_first_set`, but is `{kind}`"),
    };
    ensure!(
        size <= longest,
        "an `{}` index serves {longest} elements, but dimension {dimension} has {size}",
        ty.display(cx)
    );
    Ok(ty)
}

/// The shape of `input`, with the size 1 in each of `dimensions`.
fn reduced_shape(cx: &Context, input: Value, dimensions: &[i64]) -> Result<Vec<i64>> {
    let mut shape = shape_of(cx, input).to_vec();
    for &dimension in dimensions {
        shape[dimension_of(cx, input, dimension)?] = 1;
    }
    Ok(shape)
}

fn infer_reduce(cx: &mut dyn TypeInterner, op: ReduceOp) -> Result<Vec<Type>> {
    let input = op.input(cx);
    let (shape, element) = (reduced_shape(cx, input, op.dimensions(cx))?, element_type(cx, input));
    Ok(vec![Type::vector(cx, &shape, element)?])
}

fn verify_reduce(cx: &Context, op: ReduceOp) -> Result<()> {
    let (input, dimensions) = (op.input(cx), op.dimensions(cx));
    check_dimensions(cx, input, dimensions)?;
    check_combining(cx, op.kind(cx), input)?;
    check_result(cx, op.output(cx), &reduced_shape(cx, input, dimensions)?, element_type(cx, input))
}

/// The jaxlibs that wrote the properties of `tpu.reduce_index` in `{…}` also dropped the reduced axis.
/// Refusing that spelling here hands it to the op's older declaration.
mod properties_follow {
    use smalti_ir::dialect::*;

    pub fn parse(p: &mut dyn OpParser, _: OperandField) -> Result<()> {
        if p.at("{") { Err(p.expected("`<`")) } else { Ok(()) }
    }

    pub fn print(_: &Context, _: &mut dyn OpPrinter, _: Op, _: OperandField) {}
}

fn infer_reduce_index(cx: &mut dyn TypeInterner, op: ReduceIndexOp) -> Result<Vec<Type>> {
    let (input, axis) = (op.input(cx), op.axis(cx).into());
    let index = index_type(cx, op.kind(cx), input, axis)?;
    let shape = reduced_shape(cx, input, &[axis])?;
    Ok(vec![Type::vector(cx, &shape, index)?])
}

fn verify_reduce_index(cx: &Context, op: ReduceIndexOp) -> Result<()> {
    let (input, kind, axis) = (op.input(cx), op.kind(cx), op.axis(cx).into());
    let index = index_type(cx, kind, input, axis)?;
    ensure!(
        kind == ReductionKind::FindFirstSet || shape_of(cx, input).len() > 1,
        "`{kind}` needs an input of rank 2 or more, but it is `{}`",
        input.ty(cx).display(cx)
    );
    check_result(cx, op.output(cx), &reduced_shape(cx, input, &[axis])?, index)
}

fn verify_all_reduce(cx: &Context, op: AllReduceOp) -> Result<()> {
    use ReductionKind::*;
    let (input, output, kind) = (op.input(cx), op.output(cx), op.kind(cx));
    let found = output.ty(cx).display(cx);
    if bitwidth(cx, input.ty(cx))? == 1 {
        ensure!(
            matches!(kind, Sum | FindFirstSet),
            "the kind for a mask must be `sum` or `find_first_set`, but is `{kind}`"
        );
        ensure!(
            element_type(cx, output).is_signless_integer(cx),
            "the result for a mask must hold signless integers, but is `{found}`"
        );
    } else if matches!(kind, ArgMax | ArgMin | FindFirstSet) {
        let index = index_type(cx, kind, input, op.dim(cx))?;
        check_same_shape(cx, ("result", output), ("input", input))?;
        ensure!(
            element_type(cx, output) == index,
            "the result must hold `{}` indices, but is `{found}`",
            index.display(cx)
        );
    } else {
        check_combining(cx, kind, input)?;
        ensure!(
            output.ty(cx) == input.ty(cx),
            "the result must have the type of the input, `{}`, but is `{found}`",
            input.ty(cx).display(cx)
        );
    }
    Ok(())
}

/// The element type of a scan's result. Scanning a mask counts its set elements, and so gives `i32`.
fn scanned_element(cx: &Context, input: Value) -> Type {
    match element_type(cx, input) {
        Type::I1 => Type::I32,
        element => element,
    }
}

fn infer_scan(cx: &mut dyn TypeInterner, op: ScanOp) -> Result<Vec<Type>> {
    let (input, element) = (op.input(cx).ty(cx), scanned_element(cx, op.input(cx)));
    Ok(vec![input.with_element(cx, element)?])
}

fn verify_scan(cx: &Context, op: ScanOp) -> Result<()> {
    let (input, kind) = (op.input(cx), op.kind(cx));
    let size = shape_of(cx, input)[dimension_of(cx, input, op.dimension(cx))?];
    if element_type(cx, input) == Type::I1 {
        ensure!(kind == ReductionKind::Sum, "the kind for a mask must be `sum`, but is `{kind}`");
        ensure!(op.mask(cx).is_none(), "the scan of a mask cannot itself be masked");
    }
    if let Some(mask) = op.mask(cx) {
        ensure!(
            shape_of(cx, mask) == [size],
            "the mask must be as long as the scanned dimension, {size}, but is `{}`",
            mask.ty(cx).display(cx)
        );
    }
    check_combining(cx, kind, input)?;
    check_result(cx, op.output(cx), shape_of(cx, input), scanned_element(cx, input))
}

/// A type rule: `i32` in the shape of `values`.
fn counts_like(cx: &mut dyn TypeInterner, values: Type) -> Result<Type> {
    let shape = values.shape_or_empty(cx).to_vec();
    Type::vector(cx, &shape, Type::I32)
}

fn infer_sort(cx: &mut dyn TypeInterner, op: SortOp) -> Result<Vec<Type>> {
    let (keys, values) = (op.keys(cx).ty(cx), op.values(cx).ty(cx));
    Ok(vec![i1_like(cx, keys)?, keys, values])
}

fn verify_sort(cx: &Context, op: SortOp) -> Result<()> {
    let keys = ("keys", op.keys(cx));
    check_same_shape(cx, ("values", op.values(cx)), keys)?;
    check_same_shape(cx, ("output mask", op.output_mask(cx)), keys)?;
    if let Some(mask) = op.mask(cx) {
        check_same_shape(cx, ("mask", mask), keys)?;
    }
    Ok(())
}
