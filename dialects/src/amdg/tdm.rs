//! Copies of whole blocks by the tensor data mover (TDM) of gfx1250.
//!
//! The descriptor says which block: [`UpdateTensorDescriptorOp`] moves it there first. A copy goes on
//! while the program does other work. It has ended when an [`AsyncTdmWaitOp`](super::AsyncTdmWaitOp)
//! has waited for it, or when it has arrived at its `barrier`.

use smalti_ir::dialect::*;

use super::barrier_rules::verify_barrier_of_copy;
use super::tdm_rules::*;
use crate::triton::CacheModifier;
use crate::triton::constraints::DESCRIPTOR;
use crate::ttg::ops::memory_rules::{ASYNC_TOKEN, MEMDESC, async_token};

ops! {
    /// `desc`, with the parts that are given changed.
    op UpdateTensorDescriptorOp = "amdg.update_tensor_descriptor" {
        operands {
            desc: DESCRIPTOR,
            /// How far the block moves in each dimension, in elements.
            add_offsets*: I32,
            /// How many elements are left in each dimension, from the start of the block.
            set_bounds*: I32,
            /// Copies through the result do nothing if it is zero.
            pred?: I32,
        }
        results { result: DESCRIPTOR = desc }
        attributes {
            /// Whether the bounds shrink by as much as the block moves.
            clamp_bounds?: (),
        }
        traits { Pure }
        format "$desc oilist(`add_offsets` `=` `[` $add_offsets `]` \
                | `set_bounds` `=` `[` $set_bounds `]` | `pred` `=` $pred) attr-dict `:` type($desc)"
        verify_signature verify_update
        builder_defaults { add_offsets = &[], set_bounds = &[] }
    }

    shape Copy {
        results { token: ASYNC_TOKEN = async_token() }
    }

    /// Starts to copy the descriptor's block into `dst`.
    op AsyncTdmCopyGlobalToLocalOp = "amdg.async_tdm_copy_global_to_local": Copy {
        operands { desc: DESCRIPTOR, dst: MEMDESC, barrier?: MEMDESC }
        attributes {
            cache: CacheModifier = CacheModifier::None,
            /// A bit for each warp that takes part, if not all do. They must be exactly the warps whose
            /// numbers agree in certain bits.
            warp_used_hint?: i32,
        }
        effects { read(desc), write(dst), write(barrier) }
        format "$desc `into` $dst (`,` `barrier` `=` $barrier^)? attr-dict \
                `:` type($desc) (`,` type($barrier)^)? `->` type($dst)"
        verify_signature verify_load
        verify verify_barrier_of_copy
        verify verify_load_warps
    }

    /// Starts two to four copies like [`AsyncTdmCopyGlobalToLocalOp`] at once, each on warps of its own.
    op AsyncTdmFusedCopyGlobalToLocalOp = "amdg.async_tdm_fused_copy_global_to_local": Copy {
        operands { descs*: DESCRIPTOR, dests*: MEMDESC }
        attributes {
            /// For each copy, a bit for each warp that does it.
            warp_used_hints: &[i32],
            cache: CacheModifier = CacheModifier::None,
        }
        traits { SameVariadicOperandSize }
        effects { read(descs), write(dests) }
        format "$descs `into` $dests attr-dict `:` type($descs) `->` type($dests)"
        verify_signature verify_fused_load
        verify verify_fused_load_warps
    }

    /// Starts to copy `src` to the descriptor's block.
    op AsyncTdmCopyLocalToGlobalOp = "amdg.async_tdm_copy_local_to_global": Copy {
        operands { desc: DESCRIPTOR, src: MEMDESC, barrier?: MEMDESC }
        attributes { cache: CacheModifier = CacheModifier::None }
        effects { write(desc), read(src), write(barrier) }
        format "$desc `from` $src (`,` `barrier` `=` $barrier^)? attr-dict \
                `:` type($src) (`,` type($barrier)^)? `->` type($desc)"
        verify_signature verify_store
        verify verify_barrier_of_copy
    }

    /// Starts to copy the rows at `src_row_indices` of a matrix into the rows of `dst`.
    op AsyncTdmGatherOp = "amdg.async_tdm_gather": Copy {
        operands {
            desc: DESCRIPTOR,
            /// All lanes of a warp must hold the same ones.
            src_row_indices: tensor_of(I16 | I32),
            dst: MEMDESC,
            barrier?: MEMDESC,
        }
        effects { read(desc), write(dst), write(barrier) }
        format "$desc `[` $src_row_indices `]` `to` $dst (`,` `barrier` `=` $barrier^)? attr-dict \
                `:` type($src_row_indices) `,` type($dst) (`,` type($barrier)^)? `->` type($desc)"
        verify_signature verify_gather
        verify verify_barrier_of_copy
    }

    /// Starts to copy the rows of `src` to the rows at `dst_row_indices` of a matrix.
    op AsyncTdmScatterOp = "amdg.async_tdm_scatter": Copy {
        operands {
            desc: DESCRIPTOR,
            dst_row_indices: tensor_of(I16 | I32),
            src: MEMDESC,
            barrier?: MEMDESC,
        }
        effects { write(desc), read(src), write(barrier) }
        format "$desc `[` $dst_row_indices `]` `from` $src (`,` `barrier` `=` $barrier^)? attr-dict \
                `:` type($dst_row_indices) `,` type($src) (`,` type($barrier)^)? `->` type($desc)"
        verify_signature verify_scatter
        verify verify_barrier_of_copy
    }
}
