//! Ops that move vectors between memory and registers.

use smalti_ir::dialect::*;

use super::access_rules as rules;

const VALUE: TypeConstraint = nonzero_rank_vector_of(&ANY);
const MASK: TypeConstraint = nonzero_rank_vector_of(&I1);
const LANE_MASK: TypeConstraint = MASK.and("of rank 1", |cx, ty| ty.shape_or_empty(cx).len() == 1);
const SUBLANE_MASK: TypeConstraint = LANE_MASK.and("of fixed size", |cx, ty| !ty.is_scalable(cx));

ops! {
    shape Load {
        operands {
            base: MEMREF,
            /// Where the first element lies in each dimension.
            indices*: INDEX,
        }
        results { result: VALUE }
        effects { read(base) }
    }

    shape Store {
        operands {
            value: VALUE,
            base: MEMREF,
            /// Where the first element goes in each dimension.
            indices*: INDEX,
        }
        effects { write(base) }
    }

    shape BySublane {
        attributes {
            /// Which sublanes take part.
            sublane_mask: &[bool],
        }
    }

    shape Spaced: BySublane {
        attributes {
            /// How many rows of memory lie between one sublane and the next.
            sublane_stride: i32 = 1,
        }
    }

    shape Shuffled: BySublane {
        attributes {
            /// The row of each sublane, counted from the indices.
            sublane_offsets: &[i32],
        }
    }

    shape Strided {
        attributes {
            /// The step between elements in each dimension.
            strides: &[i32],
        }
    }

    shape Adding {
        attributes {
            /// Whether to add to what is in memory, rather than replace it.
            add: bool = false,
        }
        effects { read(base), write(base) }
    }

    /// Loads some sublanes of one vector register from evenly spaced rows.
    op LoadOp = "tpu.load": Load + Spaced {
        format "$base `[` $indices `]` `sublanes` $sublane_mask \
                (`sublane_stride` $sublane_stride^)? attr-dict `:` type($base) `,` type($result)"
    }

    /// Stores some sublanes of one vector register to evenly spaced rows.
    op StoreOp = "tpu.store": Store + Spaced + Adding {
        operands {
            /// Which elements are stored.
            mask?: ANY,
        }
        format "$base `[` $indices `]` `,` $value (`masked` $mask^)? `sublanes` $sublane_mask \
                (`sublane_stride` $sublane_stride^)? prop-dict attr-dict \
                `:` type($base) `,` type($value) `,` type($mask)"
    }

    /// A [`LoadOp`] whose sublane mask is computed. jaxlib 0.12.2 spells both as `tpu.load`, and
    /// older ones lack this.
    op LoadSublanesOp = "tpu.load_sublanes": Load {
        operands {
            /// Which sublanes take part.
            sublane_mask: SUBLANE_MASK,
        }
        attributes {
            /// How many rows of memory lie between one sublane and the next.
            sublane_stride: i32 = 1,
        }
        format "$base `[` $indices `]` `sublanes` $sublane_mask \
                (`sublane_stride` $sublane_stride^)? attr-dict \
                `:` type($base) `,` type($result) `,` type($sublane_mask)"
    }

    /// A [`StoreOp`] whose sublane mask is computed. jaxlib 0.12.2 spells both as `tpu.store`, and
    /// older ones lack this.
    op StoreSublanesOp = "tpu.store_sublanes": Store + Adding {
        operands {
            /// Which sublanes take part.
            sublane_mask: SUBLANE_MASK,
            /// Which elements are stored.
            mask?: ANY,
        }
        attributes {
            /// How many rows of memory lie between one sublane and the next.
            sublane_stride: i32 = 1,
        }
        format "$base `[` $indices `]` `,` $value (`masked` $mask^)? `sublanes` $sublane_mask \
                (`sublane_stride` $sublane_stride^)? prop-dict attr-dict \
                `:` type($base) `,` type($value) `,` type($sublane_mask) `,` type($mask)"
    }

    /// Loads each sublane of one vector register from a row of its own.
    op ShuffledLoadOp = "tpu.shuffled_load": Load + Shuffled {
        format "$base `[` $indices `]` prop-dict attr-dict `:` type($base) `,` type($result)"
        verify_signature rules::shuffled_load
    }

    /// Stores each sublane of one vector register to a row of its own.
    op ShuffledStoreOp = "tpu.shuffled_store": Store + Shuffled {
        format "$base `[` $indices `]` `,` $value prop-dict attr-dict \
                `:` type($base) `,` type($value)"
        verify_signature rules::shuffled_store
    }

    /// Loads a block of VMEM as a vector of any shape. `strides` must be empty so far.
    op VectorLoadOp = "tpu.vector_load": Load + Strided {
        operands {
            /// Which elements are loaded. It is broadcast to the result's shape.
            mask?: VALUE,
        }
        format "$base `[` $indices `]` (`masked` $mask^)? prop-dict attr-dict \
                `:` type($base) `,` type($result) `,` type($mask)"
        verify_signature rules::vector_load
        builder_defaults { strides = &[] }
    }

    /// Stores a vector of any shape to a block of VMEM. `strides` must be empty so far.
    op VectorStoreOp = "tpu.vector_store": Store + Strided + Adding {
        operands {
            /// Which elements are stored.
            mask?: VALUE,
        }
        format "$base `[` $indices `]` `,` $value (`masked` $mask^)? prop-dict attr-dict \
                `:` type($base) `,` type($value) `,` type($mask)"
        verify_signature rules::vector_store
        builder_defaults { strides = &[] }
    }

    /// Loads a vector from evenly spaced elements. A stride of 0 repeats an element.
    op StridedLoadOp = "tpu.strided_load": Load + Strided {
        format "$base `[` $indices `]` prop-dict attr-dict `:` type($base) `,` type($result)"
        verify_signature rules::strided_load
    }

    /// Stores a vector to evenly spaced elements.
    op StridedStoreOp = "tpu.strided_store": Store + Strided {
        format "$base `[` $indices `]` `,` $value prop-dict attr-dict \
                `:` type($base) `,` type($value)"
        verify_signature rules::strided_store
    }

    /// Gathers: loads each element of a vector from a position of its own.
    op VectorLoadIdxOp = "tpu.vector_load_idx" {
        operands {
            base: memref_of(I32 | F32),
            /// For each dimension of `base`, the position of every element.
            indices*: nonzero_rank_vector_of(I32),
            /// Which elements are loaded. It is broadcast to the result's shape.
            mask?: MASK,
        }
        results { result: nonzero_rank_vector_of(I32 | F32) }
        effects { read(base) }
        format "$base `[` $indices `]` (`masked` $mask^)? attr-dict \
                `:` type($base) `[` type($indices) `]` `,` type($result) `,` type($mask)"
        verify_signature rules::vector_load_idx
    }

    /// Scatters: stores each element of a vector to a position of its own, lowest lane first.
    op VectorStoreIdxOp = "tpu.vector_store_idx": Adding {
        operands {
            value: nonzero_rank_vector_of(I32 | F32),
            base: memref_of(I32 | F32),
            /// For each dimension of `base`, the position of every element.
            indices*: nonzero_rank_vector_of(I32),
            /// Which elements are stored.
            mask?: MASK,
        }
        format "$base `[` $indices `]` `,` $value (`masked` $mask^)? prop-dict attr-dict \
                `:` type($base) `[` type($indices) `]` `,` type($value) `,` type($mask)"
        verify_signature rules::vector_store_idx
    }

    /// Adds each element of a vector to a position of its own, in row-major order, and gives what each
    /// found there. It is new in jaxlib 0.12.2.
    op VectorLoadStoreIdxAddOp = "tpu.vector_load_store_idx_add" {
        operands {
            value: nonzero_rank_vector_of(I32 | F32),
            base: memref_of(I32 | F32),
            /// For each dimension of `base`, the position of every element.
            indices*: nonzero_rank_vector_of(I32),
            /// Which elements are added. The result is undefined for the others.
            mask?: MASK,
        }
        results { result: VALUE = value }
        effects { read(base), write(base) }
        format "$base `[` $indices `]` `,` $value (`masked` $mask^)? attr-dict \
                `:` type($base) `[` type($indices) `]` `,` type($value) `,` type($mask)"
        verify_signature rules::vector_load_store_idx_add
    }

    /// Loads consecutive elements into the places where a mask is set. The rest is undefined.
    op VectorExpandLoadOp = "tpu.vector_expand_load": Load {
        operands { mask: MASK }
        attributes {
            /// The dimension along which the elements are consecutive.
            expand_dim: i32,
        }
        format "$base `[` $indices `]` `,` $mask prop-dict attr-dict \
                `:` type($base) `,` type($result) `,` type($mask)"
        verify_signature rules::vector_expand_load
    }

    /// Stores the elements for which a mask is set, with no gaps for the others.
    op VectorCompressStoreOp = "tpu.vector_compress_store": Store {
        operands { mask: MASK }
        attributes {
            /// The dimension along which the gaps are closed.
            compress_dim: i32,
            /// Whether to add to what is in memory, rather than replace it.
            add: bool = false,
        }
        effects { read(base), write(base) }
        format "$base `[` $indices `]` `,` $value `,` $mask prop-dict attr-dict \
                `:` type($base) `,` type($value) `,` type($mask)"
        verify_signature rules::vector_compress_store
    }

    /// Does what [`VectorExpandLoadOp`] does, for the lanes of one vector register.
    op ExpandLoadVregOp = "tpu.expand_load_vreg": Load {
        operands { mask: LANE_MASK }
        format "$base `[` $indices `]` `,` $mask attr-dict \
                `:` type($base) `,` type($result) `,` type($mask)"
        verify_signature rules::expand_load_vreg
    }

    /// Does what [`VectorCompressStoreOp`] does, for the lanes of one vector register.
    op CompressStoreVregOp = "tpu.compress_store_vreg": Store + Adding {
        operands { mask: LANE_MASK }
        format "$base `[` $indices `]` `,` $value `,` $mask prop-dict attr-dict \
                `:` type($base) `,` type($value) `,` type($mask)"
        verify_signature rules::compress_store_vreg
    }

    /// The memory that the compiler sets aside for its own temporaries.
    op GetInternalScratchOp = "tpu.internal_scratch" {
        results { result: MEMREF }
        format "attr-dict `:` type($result)"
    }

    /// Allocates buffers in groups that share their memory, so that only one group holds data at a
    /// time. It is new in jaxlib 0.12.2.
    op AllocaUnionOp = "tpu.alloca_union" {
        results { buffers*: MEMREF }
        attributes {
            /// How many of the buffers each group has, in their order.
            group_sizes: &[i32],
        }
        format "$group_sizes attr-dict `:` type($buffers)"
        verify_signature rules::alloca_union
    }
}
