//! Convolution.

use smalti_ir::dialect::*;

use super::attributes::ConvDimensionNumbersAttr;
use super::enums::ContractPrecision;
use super::vectors::{VALUES, check_dimensions, shape_of};

ops! {
    /// `acc` plus the convolution of the input `lhs` with the kernel `rhs`, over any number of
    /// spatial dimensions.
    op ConvOp = "tpu.conv" {
        operands { lhs: VALUES, rhs: VALUES, acc: VALUES }
        results { result: VALUES = acc }
        attributes {
            dimension_numbers: ConvDimensionNumbersAttr,
            /// How far the kernel moves from one output to the next, in each spatial dimension.
            window_strides: &[i64],
            /// The zeros before and after the input: a pair for each spatial dimension.
            padding: &[i64],
            /// How far apart the elements of the input are set, with zeros between them.
            lhs_dilation: &[i64],
            /// How far apart the elements of the kernel are set, with zeros between them.
            rhs_dilation: &[i64],
            /// The spatial dimensions in which the kernel is mirrored.
            window_reversal: &[bool],
            /// The groups that the input features fall into, each with its own output features.
            feature_group_count: i64 = 1,
            /// The groups that the batch falls into, each with its own output features.
            batch_group_count: i64 = 1,
            precision?: ContractPrecision,
        }
        traits { Pure }
        format "$lhs `,` $rhs `,` $acc prop-dict attr-dict \
                `:` type($lhs) `,` type($rhs) `,` type($acc) `->` type($result)"
        verify verify_conv
    }
}

/// The sizes of an operand, by the part that its dimensions play.
struct Sizes {
    /// Batch and features. For the kernel, input and output features.
    named: [i64; 2],
    spatial: Vec<i64>,
}

impl Sizes {
    fn of(cx: &Context, value: Value, named: [i64; 2], spatial: &[i64]) -> Result<Self> {
        let shape = shape_of(cx, value);
        ensure!(
            shape.len() == spatial.len() + 2,
            "an operand with {} must have rank {}, but is `{}`",
            counted(spatial.len(), "spatial dimension"),
            spatial.len() + 2,
            value.ty(cx).display(cx)
        );
        check_dimensions(cx, value, named.iter().chain(spatial))?;
        let size = |dimension: i64| shape[dimension as usize];
        Ok(Self { named: named.map(size), spatial: spatial.iter().copied().map(size).collect() })
    }
}

fn verify_conv(cx: &Context, op: ConvOp) -> Result<()> {
    let numbers = op.dimension_numbers(cx);
    let named = [numbers.input_batch_dimension, numbers.input_feature_dimension];
    let input = Sizes::of(cx, op.lhs(cx), named, &numbers.input_spatial_dimensions)?;
    let named = [numbers.kernel_input_feature_dimension, numbers.kernel_output_feature_dimension];
    let kernel = Sizes::of(cx, op.rhs(cx), named, &numbers.kernel_spatial_dimensions)?;
    let named = [numbers.output_batch_dimension, numbers.output_feature_dimension];
    let output = Sizes::of(cx, op.acc(cx), named, &numbers.output_spatial_dimensions)?;
    check_groups(cx, op, input.named, kernel.named, output.named)?;
    check_window(cx, op, &input.spatial, &kernel.spatial, &output.spatial)
}

fn check_groups(
    cx: &Context,
    op: ConvOp,
    [batch, features]: [i64; 2],
    [kernel_inputs, kernel_outputs]: [i64; 2],
    [output_batch, output_features]: [i64; 2],
) -> Result<()> {
    let (feature_groups, batch_groups) = (op.feature_group_count(cx), op.batch_group_count(cx));
    ensure!(
        feature_groups.min(batch_groups) == 1,
        "one group count must be 1 and the other positive, but they are {feature_groups} and \
         {batch_groups}"
    );
    ensure!(
        kernel_inputs.checked_mul(feature_groups) == Some(features),
        "the input must have {feature_groups} times the kernel's {kernel_inputs} input features, \
         but has {features}"
    );
    ensure!(
        output_batch.checked_mul(batch_groups) == Some(batch),
        "the input's batch must be {batch_groups} times the output's {output_batch}, but is {batch}"
    );
    let groups = feature_groups.max(batch_groups);
    ensure!(
        kernel_outputs % groups == 0,
        "the kernel's {kernel_outputs} output features do not divide into {groups} groups"
    );
    ensure!(
        output_features == kernel_outputs,
        "the output must have the kernel's {kernel_outputs} features, but has {output_features}"
    );
    Ok(())
}

fn check_window(
    cx: &Context,
    op: ConvOp,
    input: &[i64],
    kernel: &[i64],
    output: &[i64],
) -> Result<()> {
    let count = input.len();
    ensure!(
        kernel.len() == count && output.len() == count,
        "input, kernel and output need equally many spatial dimensions, but have {count}, {} \
         and {}",
        kernel.len(),
        output.len()
    );
    let (strides, padding) = (op.window_strides(cx), op.padding(cx));
    let (input_dilation, kernel_dilation) = (op.lhs_dilation(cx), op.rhs_dilation(cx));
    let check_length = |name: &str, length: usize, wanted: usize| {
        ensure!(length == wanted, "`{name}` needs {}, but has {length}", counted(wanted, "value"));
        Ok(())
    };
    check_length("padding", padding.len(), 2 * count)?;
    check_length("window_reversal", op.window_reversal(cx).len(), count)?;
    for (name, steps) in [
        ("window_strides", strides),
        ("lhs_dilation", input_dilation),
        ("rhs_dilation", kernel_dilation),
    ] {
        check_length(name, steps.len(), count)?;
        ensure!(steps.iter().all(|&step| step > 0), "`{name}` must be positive, but is {steps:?}");
    }

    let dilated = |size: i64, dilation: i64| i128::from(size - 1) * i128::from(dilation) + 1;
    for (axis, padding) in padding.chunks(2).enumerate() {
        let padding: i128 = padding.iter().copied().map(i128::from).sum();
        let padded = dilated(input[axis], input_dilation[axis]) + padding;
        let window = dilated(kernel[axis], kernel_dilation[axis]);
        ensure!(
            window <= padded,
            "in spatial dimension {axis} the kernel spans {window}, but the padded input only \
             {padded}"
        );
        let positions = (padded - window) / i128::from(strides[axis]) + 1;
        ensure!(
            positions == output[axis].into(),
            "spatial dimension {axis} of the output must have the size {positions}, but has {}",
            output[axis]
        );
    }
    Ok(())
}
