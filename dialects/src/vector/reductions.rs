//! Combining the elements of a vector.

use smalti_ir::dialect::*;

use super::reduction_folds::{fold_no_dimensions, reduce_one_element, reduce_unit_dimensions};
use super::shape::{NOT_I0, check_distinct_dimensions, check_same_element, dimensions};
use crate::arith::FastMathFlags;

enums! {
    /// How a reduction combines two elements.
    enum CombiningKind: "vector.kind" {
        /// The sum.
        Add = 0 => "add",
        /// The product.
        Mul = 1 => "mul",
        /// The lesser of two unsigned integers.
        MinUI = 2 => "minui",
        /// The lesser of two signed integers.
        MinSI = 3 => "minsi",
        /// The lesser of two floats, passing over a NaN.
        MinNumF = 4 => "minnumf",
        /// The greater of two unsigned integers.
        MaxUI = 5 => "maxui",
        /// The greater of two signed integers.
        MaxSI = 6 => "maxsi",
        /// The greater of two floats, passing over a NaN.
        MaxNumF = 7 => "maxnumf",
        /// The bits that are set in both.
        And = 8 => "and",
        /// The bits that are set in either.
        Or = 9 => "or",
        /// The bits that differ.
        Xor = 10 => "xor",
        /// The lesser of two floats, or NaN if either is.
        MinimumF = 11 => "minimumf",
        /// The greater of two floats, or NaN if either is.
        MaximumF = 12 => "maximumf",
    }
}

impl CombiningKind {
    pub(super) fn applies_to(self, cx: &Context, element: Type) -> bool {
        use CombiningKind::*;
        match self {
            Add | Mul => element.is_scalar(cx),
            MinUI | MinSI | MaxUI | MaxSI | And | Or | Xor => element.integer_format(cx).is_some(),
            MinNumF | MaxNumF | MinimumF | MaximumF => element.is_float(cx),
        }
    }
}

ops! {
    /// Combines all the elements of a vector of rank 0 or 1, and `acc` if there is one.
    op ReductionOp = "vector.reduction" {
        operands { vector: vector_of(NOT_I0), acc?: ANY = result }
        results { result: ANY = element_of(vector) }
        attributes { kind: CombiningKind, fastmath: FastMathFlags = FastMathFlags::NONE }
        traits { Pure }
        format "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($vector) `into` type($result)"
        verify_signature verify_reduction
        canonicalize { reduce_one_element }
    }

    /// Combines the elements of `source` along some dimensions, and then with `acc`. The result has
    /// the other dimensions, and is a scalar if there are none. Over no dimension it is `source`.
    op MultiDimReductionOp = "vector.multi_reduction" {
        operands { source: nonzero_rank_vector_of(NOT_I0), acc: ANY }
        results { result: ANY = acc }
        attributes {
            kind: CombiningKind,
            reduction_dims: &[i64],
            fastmath: FastMathFlags = FastMathFlags::NONE,
        }
        traits { Pure }
        format "$kind `,` $source `,` $acc (`fastmath` `` $fastmath^)? attr-dict $reduction_dims \
                `:` type($source) `to` type($result)"
        verify_signature verify_multi_reduction
        fold fold_no_dimensions
        canonicalize { reduce_unit_dimensions }
    }
}

fn verify_reduction(cx: &Context, op: ReductionOp) -> Result<()> {
    let (vector, element, kind) = (op.vector(cx).ty(cx), op.result(cx).ty(cx), op.kind(cx));
    ensure!(
        vector.shape_or_empty(cx).len() <= 1,
        "the vector must have rank 0 or 1, but is `{}`",
        vector.display(cx)
    );
    ensure!(kind.applies_to(cx, element), "`{kind}` does not apply to `{}`", element.display(cx));
    Ok(())
}

/// As in MLIR, the kind is not held against the element type here.
fn verify_multi_reduction(cx: &Context, op: MultiDimReductionOp) -> Result<()> {
    let (source, result) = (op.source(cx).ty(cx), op.result(cx).ty(cx));
    let reduced = op.reduction_dims(cx);
    check_distinct_dimensions(cx, "reduction_dims", reduced, source)?;
    check_same_element(cx, ("result", result), ("source", source))?;
    let kept = (0..).zip(dimensions(cx, source)).filter(|(index, _)| !reduced.contains(index));
    let fits = if reduced.len() == source.shape_or_empty(cx).len() {
        result == source.element_or_self(cx)
    } else {
        result.is_vector(cx) && kept.map(|(_, kept)| kept).eq(dimensions(cx, result))
    };
    ensure!(
        fits,
        "the result must be `{}` without the dimensions {reduced:?}, but is `{}`",
        source.display(cx),
        result.display(cx)
    );
    Ok(())
}
