//! The attributes of the ops that compute.

use smalti_ir::dialect::*;

attributes! {
    /// The part that each dimension plays in a `tpu.matmul`. A plain matrix product is
    /// `#tpu.dot_dimension_numbers<[1], [0], [0], [1], [0, 0, 1, 1], [], []>`.
    struct DotDimensionNumbersAttr = "tpu.dot_dimension_numbers" {
        fields {
            /// The dimensions of `lhs` that are summed over.
            lhs_contracting_dims: Vec<i64>,
            /// Their partners in `rhs`.
            rhs_contracting_dims: Vec<i64>,
            /// The dimensions that only `lhs` gives to the result.
            lhs_non_contracting_dims: Vec<i64>,
            /// The dimensions that only `rhs` gives to the result.
            rhs_non_contracting_dims: Vec<i64>,
            /// Two numbers for each dimension of the result: 0 for `lhs` or 1 for `rhs`, and a
            /// dimension of that operand.
            output_dim_order: Vec<i64>,
            /// The dimensions of `lhs` that count independent products.
            lhs_batch_dims: Vec<i64> = Vec::new(),
            /// Their partners in `rhs`.
            rhs_batch_dims: Vec<i64> = Vec::new(),
        }
        format "`<` $lhs_contracting_dims `,` $rhs_contracting_dims `,` \
                $lhs_non_contracting_dims `,` $rhs_non_contracting_dims `,` $output_dim_order `,` \
                $lhs_batch_dims `,` $rhs_batch_dims `>`"
        verify verify_dot_dimension_numbers
    }

    /// The part that each dimension plays in a `tpu.conv`, for its input (`lhs`), its kernel
    /// (`rhs`) and its output.
    struct ConvDimensionNumbersAttr = "tpu.conv_dimension_numbers" {
        fields {
            input_batch_dimension: i64,
            input_feature_dimension: i64,
            input_spatial_dimensions: Vec<i64>,
            kernel_input_feature_dimension: i64,
            kernel_output_feature_dimension: i64,
            kernel_spatial_dimensions: Vec<i64>,
            output_batch_dimension: i64,
            output_feature_dimension: i64,
            output_spatial_dimensions: Vec<i64>,
        }
        format "`<` $input_batch_dimension `,` $input_feature_dimension `,` \
                $input_spatial_dimensions `,` $kernel_input_feature_dimension `,` \
                $kernel_output_feature_dimension `,` $kernel_spatial_dimensions `,` \
                $output_batch_dimension `,` $output_feature_dimension `,` \
                $output_spatial_dimensions `>`"
    }
}

fn verify_dot_dimension_numbers(_: &Context, numbers: &DotDimensionNumbersAttr) -> Result<()> {
    ensure!(
        !numbers.lhs_contracting_dims.is_empty() && !numbers.rhs_contracting_dims.is_empty(),
        "each operand needs a contracting dimension"
    );
    ensure!(!numbers.output_dim_order.is_empty(), "the output needs a dimension");
    Ok(())
}
