//! Copies into shared memory that go on while the program does other work.
//!
//! A program starts some copies, closes them into a group, and later waits until few enough groups are
//! left. Tokens only tell the compiler which of these ops belong together.

use smalti_ir::dialect::*;

use super::memory_rules::{ASYNC_TOKEN, MEMDESC, async_token, check_mutable, memdesc_of};
use super::unnamed_memdesc;
use crate::triton::cache_hints;
use crate::triton::constraints::{POINTER, TT_VALUE, pointee_like};

ops! {
    /// Starts to copy the value behind each pointer into `dst`. They have arrived once an
    /// [`AsyncWaitOp`] has waited for the group that the copy is in.
    op AsyncCopyGlobalToLocalOp = "ttg.async_copy_global_to_local" {
        operands {
            src: ranked_tensor_of(POINTER),
            dst: MEMDESC,
            /// Which pointers are read. Without it, all are.
            mask?: tensor_of(I1) = i1_like(src),
            /// What is written where the mask is false.
            other?: TT_VALUE = pointee_like(src),
        }
        results { token: ASYNC_TOKEN = async_token() }
        attributes {
            /// How the reads use the caches, such as a [`CachePolicyAttr`](crate::triton::CachePolicyAttr).
            cachePolicy?: Attr,
            /// Whether the reads must happen, even if they repeat others.
            isVolatile: bool = false,
            /// How many neighbouring elements one instruction may copy, even where the compiler cannot
            /// prove that they are aligned.
            contiguity: i32 = 1,
        }
        effects { read(src), write(dst) }
        format "$src `,` $dst (`mask` $mask^)? (`other` $other^)? \
                `` custom<cache_hints>(ref($cachePolicy), attr-dict) \
                `:` type($src) `->` custom<unnamed_memdesc>(type($dst))"
        verify_signature verify_copy
    }

    /// Makes a group of the copies that have started since the last group was made.
    op AsyncCommitGroupOp = "ttg.async_commit_group" {
        operands { input_tokens*: ASYNC_TOKEN = async_token() }
        results { token: ASYNC_TOKEN = async_token() }
        format "(`tokens` $input_tokens^)? attr-dict"
    }

    /// Waits until all groups of copies are done but the newest `num`. Each thread waits only for its own
    /// copies, so reading those of another takes a barrier too.
    op AsyncWaitOp = "ttg.async_wait" {
        operands { input_tokens*: ASYNC_TOKEN = async_token() }
        results { token: ASYNC_TOKEN = async_token() }
        attributes {
            /// How many groups may still be on their way.
            num: i32,
        }
        format "($input_tokens^)? attr-dict"
    }
}

fn verify_copy(cx: &Context, op: AsyncCopyGlobalToLocalOp) -> Result<()> {
    check_mutable(&memdesc_of(cx, op.dst(cx))?)
}
