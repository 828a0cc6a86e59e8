//! Blackwell's products, which accumulate in tensor memory.

use smalti_ir::dialect::*;

use super::scaled_rules::{verify_scale_orders, verify_scaled_mma};
use super::tcgen5_rules::{verify_commit, verify_mma};
use crate::triton::ScaleDotElemType;
use crate::ttng::rules::*;
use crate::ttng::syntax::{barriers, takes_token_only, token};

ops! {
    shape Product {
        operands {
            /// In shared memory or in tensor memory.
            a: MEMDESC,
            /// In shared memory.
            b: MEMDESC,
            /// The accumulator, in tensor memory.
            d: MEMDESC,
            /// The token of the access to `d` that comes before this one.
            acc_dep?: ASYNC_TOKEN = async_token(),
        }
        results {
            /// Stands for this access to `d`.
            token?: ASYNC_TOKEN,
        }
        attributes {
            /// Whether the program goes on before the product is done. Only then can it have barriers.
            is_async?: (),
            /// Whether each pair of CTAs computes one product, from the operands in both.
            two_ctas?: (),
            /// Whether the barriers of all the CTAs that share an operand are signaled.
            multicast?: (),
        }
        generic_if takes_token_only
        verify verify_has_tensor_memory
    }

    /// Adds `a * b` to `d`.
    op TCGen5MMAOp = "ttng.tc_gen5_mma": Product {
        operands {
            /// Whether the contents of `d` count. If not, the product replaces them.
            useD: I1,
            /// Whether it happens at all.
            pred: I1,
            /// Each gets an arrival when the product is done.
            barriers*: MEMDESC,
            /// For each barrier, whether it does.
            barrier_preds*: I1,
        }
        attributes {
            /// Whether integers count as unsigned.
            is_unsigned?: (),
        }
        interfaces { MemoryEffects::Depending(mma_effects) }
        builder_defaults { barriers = &[], barrier_preds = &[] }
        format "$a `,` $b `,` $d `` custom<token>($acc_dep, type($token)) `,` $useD `,` $pred \
                `` custom<barriers>($barriers, $barrier_preds) attr-dict \
                `:` type($a) `,` type($b) `,` type($d) (`,` type($barriers)^)?"
        verify_signature verify_mma
    }

    /// Adds `a * b` to `d` in a microscaling format, where each run of 16 or 32 values along the contracted
    /// dimension is multiplied by a scale of its own.
    op TCGen5MMAScaledOp = "ttng.tc_gen5_mma_scaled": Product {
        operands {
            /// A row of scales for each row of `a`.
            a_scale: MEMDESC,
            /// A row of scales for each column of `b`.
            b_scale: MEMDESC,
            /// Whether the contents of `d` count. If not, the product replaces them.
            useD: I1,
            /// Whether it happens at all.
            pred: I1,
            /// Each gets an arrival when the product is done.
            barriers*: MEMDESC,
            /// For each barrier, whether it does.
            barrier_preds*: I1,
        }
        attributes { a_type: ScaleDotElemType, b_type: ScaleDotElemType }
        interfaces { MemoryEffects::Depending(scaled_mma_effects) }
        builder_defaults { barriers = &[], barrier_preds = &[] }
        format "$a `,` $b `,` $d `` custom<token>($acc_dep, type($token)) `,` $a_scale `,` $b_scale `,` \
                $useD `,` $pred `lhs` `=` $a_type `rhs` `=` $b_type \
                `` custom<barriers>($barriers, $barrier_preds) attr-dict \
                `:` type($a) `,` type($b) `,` type($d) `,` type($a_scale) `,` type($b_scale) \
                (`,` type($barriers)^)?"
        verify_signature verify_scaled_mma
        verify verify_scale_orders
    }

    /// Arrives at a barrier once all the earlier products and copies to tensor memory are done. Such
    /// arrivals come in the order of their ops.
    op TCGen5CommitOp = "ttng.tc_gen5_commit" {
        operands {
            barrier: MEMDESC,
            /// Whether it happens at all.
            pred?: I1,
            /// Buffers that were filled by multicast. The arrival reaches each CTA that shares one.
            descs*: MEMDESC,
        }
        effects { write(barrier) }
        builder_defaults { descs = &[] }
        format "$barrier (`,` $pred^)? (`descs` $descs^)? attr-dict `:` type($barrier) (`,` type($descs)^)?"
        verify_signature verify_commit
        verify verify_has_tensor_memory
        canonicalize { erase_if_disabled }
    }
}

fn mma_effects(cx: &Context, op: Op) -> &'static [Effect] {
    const EFFECTS: &[Effect] = &[
        Effect::Read(Some(TCGen5MMAOp::D)),
        Effect::Write(Some(TCGen5MMAOp::D)),
        Effect::Read(Some(TCGen5MMAOp::A)),
        Effect::Read(Some(TCGen5MMAOp::B)),
        Effect::Write(Some(TCGen5MMAOp::BARRIERS)),
    ];
    without_needless_read(cx, op.operand_group(cx, TCGen5MMAOp::USE_D), EFFECTS)
}

fn scaled_mma_effects(cx: &Context, op: Op) -> &'static [Effect] {
    const EFFECTS: &[Effect] = &[
        Effect::Read(Some(TCGen5MMAScaledOp::D)),
        Effect::Write(Some(TCGen5MMAScaledOp::D)),
        Effect::Read(Some(TCGen5MMAScaledOp::A)),
        Effect::Read(Some(TCGen5MMAScaledOp::B)),
        Effect::Read(Some(TCGen5MMAScaledOp::A_SCALE)),
        Effect::Read(Some(TCGen5MMAScaledOp::B_SCALE)),
        Effect::Write(Some(TCGen5MMAScaledOp::BARRIERS)),
    ];
    without_needless_read(cx, op.operand_group(cx, TCGen5MMAScaledOp::USE_D), EFFECTS)
}

/// Drops the first effect, the read of the accumulator, if its contents are known not to count.
fn without_needless_read(
    cx: &Context,
    use_d: &[Value],
    effects: &'static [Effect],
) -> &'static [Effect] {
    if use_d.iter().any(|&flag| is_known_false(cx, flag)) { &effects[1..] } else { effects }
}
