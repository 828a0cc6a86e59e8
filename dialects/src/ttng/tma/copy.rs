//! The copies. Each goes on while the program does other work: a barrier counts the bytes of one into shared
//! memory, and [`TMAStoreWaitOp`] waits for those out of it.

use smalti_ir::dialect::*;

use super::copy_rules::*;
use super::row_rules::*;
use crate::triton::DescriptorReduceKind;
use crate::triton::cache_hints;
use crate::triton::constraints::DESCRIPTOR;
use crate::ttng::TensorDescIm2ColType;
use crate::ttng::rules::*;

const IM2COL_DESCRIPTOR: TypeConstraint = TensorDescIm2ColType::CONSTRAINT;

ops! {
    /// Starts to copy the block at `coord` into `result`.
    op AsyncTMACopyGlobalToLocalOp = "ttng.async_tma_copy_global_to_local" {
        operands {
            desc: DESCRIPTOR | IM2COL_DESCRIPTOR,
            /// Where the block starts, along each axis of the whole tensor.
            coord*: I32,
            /// For an im2col descriptor: the place within the window, along each axis of an image.
            offsets*: I16,
            barrier: MEMDESC,
            result: MEMDESC,
            /// Whether it happens at all.
            pred: I1,
        }
        attributes {
            /// Whether one read serves all the CTAs that hold the same part of `result`.
            multicast?: (),
            /// A cache policy of tt or of ttng that sets only priorities of eviction from the second level.
            cachePolicy?: Attr,
            /// It must be false.
            isVolatile: bool = false,
        }
        effects { read(desc), write(barrier), write(result) }
        builder_defaults { offsets = &[] }
        format "$desc `[` $coord `]` (`offsets` `=` `[` $offsets^ `]`)? $result `,` $barrier `,` $pred \
                `` custom<cache_hints>(ref($cachePolicy), attr-dict) \
                `:` type($desc) `,` type($barrier) `->` type($result)"
        verify_signature verify_load
        verify verify_load_in_module
        canonicalize { erase_if_disabled }
    }

    /// Starts to copy `src` to the block at `coord`.
    op AsyncTMACopyLocalToGlobalOp = "ttng.async_tma_copy_local_to_global" {
        operands { desc: DESCRIPTOR, coord*: I32, src: MEMDESC }
        attributes {
            /// A cache policy of tt or of ttng that sets only priorities of eviction from the second level.
            cachePolicy?: Attr,
        }
        effects { read(desc), write(desc), read(src) }
        format "$desc `[` $coord `]` $src attr-dict `:` type($desc) `,` type($src)"
        verify_signature verify_store
    }

    /// Starts to combine `src` into the block at `coord`. Each element is updated atomically.
    op AsyncTMAReduceOp = "ttng.async_tma_reduce" {
        operands { desc: DESCRIPTOR, coord*: I32, src: MEMDESC }
        attributes { kind: DescriptorReduceKind }
        effects { read(desc), write(desc), read(src) }
        format "$kind `,` $desc `[` $coord `]` $src attr-dict `:` type($desc) `,` type($src)"
        verify_signature verify_reduce
    }

    shape Rows {
        operands {
            /// A descriptor whose block is one row.
            desc: DESCRIPTOR,
            /// The index of each row.
            x_offsets: ranked_tensor_of(I32),
            /// The column at which every row starts.
            y_offset: I32,
        }
    }

    /// Starts to copy the rows at `x_offsets` into `result`.
    op AsyncTMAGatherOp = "ttng.async_tma_gather": Rows {
        operands {
            barrier: MEMDESC,
            result: MEMDESC,
            /// Whether it happens at all.
            pred: I1,
        }
        attributes {
            /// Whether one read serves all the CTAs that hold the same part of `result`.
            multicast?: (),
            /// A cache policy of tt or of ttng that sets only priorities of eviction from the second level.
            cachePolicy?: Attr,
        }
        effects { read(desc), write(barrier), write(result) }
        format "$desc `[` $x_offsets `,` $y_offset `]` $result `,` $barrier `,` $pred attr-dict `:` type(operands)"
        verify_signature verify_gather
        verify verify_gather_in_module
        canonicalize { erase_if_disabled }
    }

    /// Starts to copy the rows of `src` to the rows at `x_offsets`.
    op AsyncTMAScatterOp = "ttng.async_tma_scatter": Rows {
        operands { src: MEMDESC }
        attributes {
            /// A cache policy of tt or of ttng that sets only priorities of eviction from the second level.
            cachePolicy?: Attr,
        }
        effects { read(desc), write(desc), read(src) }
        format "$desc `[` $x_offsets `,` $y_offset `]` $src attr-dict `:` type(operands)"
        verify_signature verify_scatter
    }

    /// Waits until all the copies out of shared memory are done but the newest `pendings`.
    op TMAStoreWaitOp = "ttng.async_tma_store_wait" {
        attributes {
            pendings: i32,
            /// Whether a copy counts as done once it has read its source, which can then be written again.
            read_only?: (),
        }
        format "attr-dict"
    }
}
