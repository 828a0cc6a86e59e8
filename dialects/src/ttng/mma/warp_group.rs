//! Hopper's products, which a group of four warps computes into its registers.

use smalti_ir::dialect::*;

use super::product::{check_shapes, check_shared_factor};
use crate::triton::InputPrecision;
use crate::triton::constraints::{TT_FLOAT, TT_INTEGER};
use crate::ttg::{DotOperandAttr, MemDescType, NvidiaMmaAttr};
use crate::ttng::rules::*;

ops! {
    /// `a * b + c`, where `b` is in shared memory, and `a` is there or in registers.
    op WarpGroupDotOp = "ttng.warp_group_dot" {
        operands {
            a: TT_TENSOR | MEMDESC,
            b: MEMDESC,
            c: ranked_tensor_of(TT_FLOAT | TT_INTEGER),
            /// Whether `c` is added. Without it, it is.
            useC?: I1,
        }
        results { d: ranked_tensor_of(TT_FLOAT | TT_INTEGER) = c }
        attributes {
            inputPrecision: InputPrecision = InputPrecision::Ieee,
            /// How many products of 8-bit floats may be summed in low precision at a time.
            maxNumImpreciseAcc: i32 = 0,
            /// Whether the result is ready only after a [`WarpGroupDotWaitOp`].
            isAsync: bool = false,
        }
        interfaces { MemoryEffects::Depending(dot_effects) }
        format "$a `,` $b `,` $c (`,` $useC^)? attr-dict `:` type($a) `*` type($b) `->` type($d)"
        verify_signature verify_dot
    }

    /// Waits until all the asynchronous products are done but the newest `pendings`, and gives its inputs back.
    op WarpGroupDotWaitOp = "ttng.warp_group_dot_wait" {
        operands {
            /// The results of those products, and the buffers that they read.
            inputs*: TT_TENSOR | MEMDESC,
        }
        results { outputs*: TT_TENSOR | MEMDESC = inputs }
        attributes {
            pendings: i32,
            /// Whether each group of warps waits only for itself, so that others may still read the buffers.
            warpGroupLocal?: (),
        }
        format "$inputs attr-dict `:` type($inputs)"
        verify_signature verify_wait
    }
}

fn dot_effects(cx: &Context, op: Op) -> &'static [Effect] {
    const READS: [Effect; 2] =
        [Effect::Read(Some(WarpGroupDotOp::A)), Effect::Read(Some(WarpGroupDotOp::B))];
    let is_in_memory = op.operands(cx).first().is_some_and(|a| a.ty(cx).is::<MemDescType>(cx));
    if is_in_memory { &READS } else { &READS[1..] }
}

fn verify_dot(cx: &Context, op: WarpGroupDotOp) -> Result<()> {
    let (a, b, d) = (op.a(cx).ty(cx), memdesc_of(cx, op.b(cx))?, op.d(cx).ty(cx));
    let (a_shape, a_element) = match a.cast::<MemDescType>(cx) {
        Some(memdesc) => {
            check_shared_factor(cx, "a", memdesc.encoding)?;
            (memdesc.shape, memdesc.element)
        }
        None => {
            check_factor_in_registers(cx, a)?;
            (a.shape_or_empty(cx).to_vec(), a.element_or_self(cx))
        }
    };
    check_shared_factor(cx, "b", b.encoding)?;
    check_shapes(&a_shape, &b.shape, d.shape_or_empty(cx))?;
    check_accumulator(cx, d)?;
    for element in [a_element, b.element] {
        ensure!(
            is_factor_element(cx, element),
            "the tensor cores cannot multiply `{}`",
            element.display(cx)
        );
    }
    // One instruction sums 32 products of 8-bit floats, and does so in low precision.
    let is_fp8 = matches!(a_element.float_kind(cx), Some(FloatKind::F8E4M3FN | FloatKind::F8E5M2));
    let imprecise = op.max_num_imprecise_acc(cx);
    ensure!(
        !(is_fp8 && d.element_or_self(cx) == Type::F32 && (0..32).contains(&imprecise)),
        "to sum 8-bit floats in `f32`, `maxNumImpreciseAcc` must be 32 or more, but is {imprecise}"
    );
    Ok(())
}

fn is_factor_element(cx: &Context, element: Type) -> bool {
    use FloatKind as K;
    match element.float_kind(cx) {
        Some(K::F8E4M3FN | K::F8E4M3FNUZ | K::F8E5M2 | K::F8E5M2FNUZ) => true,
        Some(kind) => matches!(kind, K::F16 | K::BF16 | K::F32 | K::F64),
        None => element.is_integer(cx) && element.width(cx) == Some(8),
    }
}

fn check_factor_in_registers(cx: &Context, a: Type) -> Result<()> {
    let layout = a.encoding(cx).and_then(|attr| attr.cast::<DotOperandAttr>(cx));
    let Some(layout) =
        layout.filter(|layout| layout.op_idx == 0 && NvidiaMmaAttr::accepts(cx, layout.parent))
    else {
        bail!(
            "in registers, `a` needs the `#ttg.dot_op` layout of operand 0 of a `#ttg.nvidia_mma`"
        );
    };
    let wanted = 32 / a.element_or_self(cx).width(cx).unwrap_or(64).max(1);
    ensure!(
        layout.k_width == wanted,
        "a register of `a` holds {}, so `kWidth` must be {wanted}, not {}",
        counted(wanted as usize, "element"),
        layout.k_width
    );
    Ok(())
}

fn check_accumulator(cx: &Context, d: Type) -> Result<()> {
    let layout = d.encoding(cx).and_then(|attr| attr.cast::<NvidiaMmaAttr>(cx));
    let Some(layout) = layout.filter(NvidiaMmaAttr::is_hopper) else {
        bail!(
            "the result needs a `#ttg.nvidia_mma` layout of version 3, but is `{}`",
            d.display(cx)
        );
    };
    let warps = layout.warps_per_cta.iter().fold(1u32, |count, &along| count.wrapping_mul(along));
    ensure!(warps % 4 == 0, "the warps work in groups of 4, but there are {warps}");
    let piece = layout.cga.shape_per_cta(d.shape_or_empty(cx));
    ensure!(
        matches!(piece[..], [rows, columns] if rows % 64 == 0 && columns % 8 == 0),
        "a CTA's part of the result must be a matrix made of tiles of 64 by 8, but has the shape {piece:?}"
    );
    Ok(())
}

fn verify_wait(cx: &Context, op: WarpGroupDotWaitOp) -> Result<()> {
    ensure!(!op.inputs(cx).is_empty(), "it needs a value to wait for");
    Ok(())
}
