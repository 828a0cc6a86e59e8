//! Matrix products: as one op, and as the steps that the matrix units (MXUs) take.

use smalti_ir::dialect::*;

use super::attributes::DotDimensionNumbersAttr;
use super::enums::ContractPrecision;
use super::vectors::{VALUES, bitwidth, check_dimensions, shape_of};

const MATRIX: TypeConstraint = VECTOR.and("of rank 2", |cx, ty| ty.shape_or_empty(cx).len() == 2);

ops! {
    /// `acc` plus the matrix product of `lhs` and `rhs`.
    op MatmulOp = "tpu.matmul" {
        operands { lhs: VALUES, rhs: VALUES, acc: VALUES }
        results { result: VALUES = acc }
        attributes {
            /// Must be false: `dimension_numbers` has taken its place.
            transpose_lhs: bool = false,
            /// Whether `rhs` is transposed first. It counts only without `dimension_numbers`.
            transpose_rhs: bool = false,
            precision?: ContractPrecision,
            /// Which dimensions are contracted. Without it, the product is the plain one.
            dimension_numbers?: DotDimensionNumbersAttr,
            /// Whether the compiler should fuse a transposition of `lhs` into the product.
            transpose_lhs_hint: bool,
        }
        traits { Pure }
        format "$lhs `,` $rhs `,` $acc prop-dict attr-dict \
                `:` type($lhs) `,` type($rhs) `,` type($acc) `->` type($result)"
        verify_signature verify_matmul
        builder_defaults { transpose_lhs_hint = false }
    }

    /// Sends the right operand of coming products to a staging register of an MXU.
    op MatmulPushRhsOp = "tpu.matmul_push_rhs" {
        operands { rhs: VALUES }
        attributes { mxu_index: i32, staging_register: i32 = 0, transpose: bool = false }
        format "$rhs prop-dict attr-dict `:` type($rhs)"
    }

    /// Multiplies `lhs` by the right operand that an MXU holds, and adds the product to one of its
    /// accumulators.
    op MatmulAccLhsOp = "tpu.matmul_acc_lhs" {
        operands { lhs: VALUES }
        attributes {
            /// The address of the accumulator.
            acc: i32,
            mxu_index: i32,
            /// The staging register to take a new right operand from first.
            load_staged_rhs?: i32,
        }
        format "$acc `,` $lhs prop-dict attr-dict `:` type($lhs)"
    }

    /// Takes the sum out of an accumulator of an MXU.
    op MatmulPopOp = "tpu.matmul_pop" {
        results { result: MATRIX }
        attributes {
            /// The address of the accumulator.
            acc: i32,
            mxu_index: i32,
        }
        format "$acc prop-dict attr-dict `:` type($result)"
    }

    /// Multiplies `lhs` by the right operand that an MXU holds, and queues the product.
    op MatmulLhsFifoOp = "tpu.matmul_lhs_fifo" {
        operands { lhs: VALUES }
        attributes {
            mxu_index: i32,
            /// The staging register to take a new right operand from first.
            load_staged_rhs?: i32,
        }
        format "$lhs prop-dict attr-dict `:` type($lhs)"
    }

    /// Takes the oldest product out of the queue of an MXU.
    op MatmulPopFifoOp = "tpu.matmul_pop_fifo" {
        results { result: MATRIX }
        attributes { mxu_index: i32 }
        format "$mxu_index attr-dict `:` type($result)"
    }
}

fn verify_matmul(cx: &Context, op: MatmulOp) -> Result<()> {
    let acc = op.acc(cx).ty(cx);
    ensure!(
        bitwidth(cx, acc)? == 32,
        "the accumulator must have 32-bit elements, but is `{}`",
        acc.display(cx)
    );
    ensure!(!op.transpose_lhs(cx), "`transpose_lhs` cannot be set: use `dimension_numbers`");
    let Some(numbers) = &op.dimension_numbers(cx) else { return Ok(()) };
    let lhs = Factor {
        name: "lhs",
        value: op.lhs(cx),
        batch: &numbers.lhs_batch_dims,
        contracting: &numbers.lhs_contracting_dims,
        free: &numbers.lhs_non_contracting_dims,
    };
    let rhs = Factor {
        name: "rhs",
        value: op.rhs(cx),
        batch: &numbers.rhs_batch_dims,
        contracting: &numbers.rhs_contracting_dims,
        free: &numbers.rhs_non_contracting_dims,
    };
    lhs.check(cx)?;
    rhs.check(cx)?;
    check_paired("contracting", lhs.sizes(cx, lhs.contracting), rhs.sizes(cx, rhs.contracting))?;
    check_paired("batch", lhs.sizes(cx, lhs.batch), rhs.sizes(cx, rhs.batch))?;

    let from_lhs = lhs.batch.iter().chain(lhs.free).flat_map(|&dimension| [0, dimension]);
    let order = from_lhs.chain(rhs.free.iter().flat_map(|&dimension| [1, dimension]));
    ensure!(
        order.clone().eq(numbers.output_dim_order.iter().copied()),
        "the output takes the batch dimensions, the rest of `lhs` and the rest of `rhs`, so its \
         order must be {:?}, but is {:?}",
        Vec::from_iter(order),
        numbers.output_dim_order
    );
    Ok(())
}

/// One side of a product, with its dimensions by the part that they play.
struct Factor<'a> {
    name: &'a str,
    value: Value,
    batch: &'a [i64],
    contracting: &'a [i64],
    free: &'a [i64],
}

impl Factor<'_> {
    /// Checks that each dimension plays exactly one part.
    fn check(&self, cx: &Context) -> Result<()> {
        let Self { name, value, batch, contracting, free } = *self;
        let all = batch.iter().chain(contracting).chain(free);
        check_dimensions(cx, value, all.clone())?;
        ensure!(
            all.clone().count() == shape_of(cx, value).len(),
            "the dimension numbers must name every dimension of `{name}`, `{}`, but name {:?}",
            value.ty(cx).display(cx),
            Vec::from_iter(all)
        );
        ensure!(
            free.is_sorted(),
            "the non-contracting dimensions of `{name}` must ascend, but are {free:?}"
        );
        Ok(())
    }

    /// The sizes of `dimensions`, once they are checked.
    fn sizes(&self, cx: &Context, dimensions: &[i64]) -> impl Iterator<Item = i64> + Clone {
        let shape = shape_of(cx, self.value);
        dimensions.iter().map(|&dimension| shape[dimension as usize])
    }
}

fn check_paired<I: Iterator<Item = i64> + Clone>(part: &str, lhs: I, rhs: I) -> Result<()> {
    ensure!(
        lhs.clone().eq(rhs.clone()),
        "the {part} dimensions must have the same sizes on both sides, but have {:?} and {:?}",
        Vec::from_iter(lhs),
        Vec::from_iter(rhs)
    );
    Ok(())
}
