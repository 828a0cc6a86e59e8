//! Ops as other jaxlibs declare them. The dialect lists none of these: they serve to read that text,
//! and to print it.
#![allow(dead_code, reason = "only the declarations are used, and not their views or builders")]

use smalti_ir::dialect::*;

ops! {
    /// Up to jaxlib 0.10.
    op RepeatOp = "tpu.repeat" {
        operands { source: VECTOR }
        results { output: VECTOR }
        attributes { dimension: i32, times: i32 }
        format "$source `,` $dimension `x` $times attr-dict `:` type($source) `->` type($output)"
    }

    /// In jaxlib 0.6.
    op DynamicGatherOp = "tpu.dynamic_gather" {
        operands { source: VECTOR, indices: VECTOR }
        results { output: VECTOR }
        attributes { dimension: i32 }
        format "$source `[` $indices `]` `in` $dimension attr-dict \
                `:` type($source) `,` type($indices) `->` type($output)"
    }

    /// Up to jaxlib 0.10, whose result lacks the reduced axis.
    op ReduceIndexOp = "tpu.reduce_index" {
        operands { input: VECTOR }
        results { output: VECTOR }
        format "$input attr-dict `:` type($input) `->` type($output)"
    }

    /// From jaxlib 0.12.2 on.
    op LoadOp = "tpu.load" {
        operands { base: MEMREF, indices*: INDEX, sublane_mask: VECTOR }
        results { result: VECTOR }
        attributes { sublane_stride: i32 = 1 }
        format "$base `[` $indices `]` `sublanes` $sublane_mask \
                (`sublane_stride` $sublane_stride^)? attr-dict \
                `:` type($base) `,` type($result) `,` type($sublane_mask)"
    }

    /// From jaxlib 0.12.2 on.
    op StoreOp = "tpu.store" {
        operands { value: VECTOR, base: MEMREF, indices*: INDEX, sublane_mask: VECTOR, mask?: ANY }
        attributes { sublane_stride: i32 = 1, add: bool = false }
        format "$base `[` $indices `]` `,` $value (`masked` $mask^)? `sublanes` $sublane_mask \
                (`sublane_stride` $sublane_stride^)? prop-dict attr-dict \
                `:` type($base) `,` type($value) `,` type($sublane_mask) `,` type($mask)"
    }
}
