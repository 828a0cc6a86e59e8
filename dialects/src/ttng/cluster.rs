//! What the CTAs of a cluster do together, and how a cluster takes over the work of one that has not started.
//!
//! The latter is cluster launch control (CLC). A kernel asks to cancel a cluster of its own grid. If that
//! succeeds, the response says which programs the canceled cluster would have run.

use smalti_ir::dialect::*;

use super::barrier_rules::{Barrier, check_is_plain, holds_words};
use super::rules::*;
use crate::triton::{FuncOp, ProgramIDDim};
use crate::ttg::launch::num_ctas;
use crate::ttg::{Dim, LinearLayout, PaddedSharedAttr};

const RESPONSE: TypeConstraint =
    TypeConstraint::new("`i128`", |cx, ty| ty.is_signless_integer(cx) && ty.width(cx) == Some(128));

ops! {
    /// Waits for every thread of the cluster to arrive.
    op ClusterBarrierOp = "ttng.cluster_barrier" {
        attributes {
            /// Whether it leaves the accesses to memory around it unordered.
            relaxed: bool = false,
        }
        format "attr-dict"
        verify verify_has_several_ctas
        verify verify_is_in_kernel
    }

    /// Lets the other CTAs of the cluster see the barriers that this one has initialized.
    op FenceMBarrierInitReleaseClusterOp = "ttng.fence_mbarrier_init_release_cluster" {
        format "attr-dict"
        verify verify_has_several_ctas
    }

    /// Starts to write `src` to shared memory, which may be another CTA's. The barrier counts the bytes.
    op AsyncSharedStoreOp = "ttng.async_shared_store" {
        operands { src: TT_TENSOR, dst: MEMDESC, mbarrier: MEMDESC }
        effects { write(dst), write(mbarrier) }
        format "$src `,` $dst `,` $mbarrier attr-dict `:` type($src) `->` type($dst) `,` type($mbarrier)"
        verify_signature verify_store
        verify verify_has_several_ctas
    }

    /// Asks to cancel a cluster that has not started. The barrier tells when the response is in `result`.
    op CLCTryCancelOp = "ttng.clc_try_cancel" {
        operands { result: MEMDESC, mbarrier: MEMDESC }
        effects { write(result), write(mbarrier) }
        format "$result `,` $mbarrier attr-dict `:` type($result) `,` type($mbarrier)"
        verify_signature verify_try_cancel
    }

    /// Asks to cancel a cluster that has not started, and waits for the response, which is two `i64`.
    op CLCTryCancelSyncOp = "ttng.clc_try_cancel_sync" {
        results { response: TT_TENSOR }
        format "attr-dict `:` type($response)"
        verify_signature verify_try_cancel_sync
    }

    /// Reads the response that a [`CLCTryCancelOp`] left in `src`.
    op CLCLoadResultOp = "ttng.clc_load_result" {
        operands { src: MEMDESC }
        results { clcResult: RESPONSE = response_type() }
        effects { read(src) }
        format "$src attr-dict `:` type($src) `->` type($clcResult)"
        verify_signature verify_load_result
    }

    /// Whether the response says that a cluster was canceled.
    op CLCIsCanceledOp = "ttng.clc_is_canceled" {
        operands { clcResult: RESPONSE }
        results { is_canceled: I1 }
        traits { Pure }
        format "$clcResult attr-dict `:` type($clcResult) `->` type($is_canceled)"
    }

    /// The canceled cluster's place in the grid, along one axis.
    op CLCGetProgramIdOp = "ttng.clc_get_program_id" {
        operands { clcResult: RESPONSE }
        results { result: I32 }
        attributes { dim: ProgramIDDim }
        traits { Pure }
        format "$clcResult `,` $dim attr-dict `:` type($clcResult) `->` type($result)"
    }
}

fn response_type(cx: &mut dyn TypeInterner) -> Result<Type> {
    Type::integer(cx, 128)
}

fn verify_has_several_ctas(cx: &Context, op: Op) -> Result<()> {
    ensure!(
        num_ctas(cx, op) >= 2,
        "it needs a cluster, so the module's `ttg.num-ctas` must be 2 or more"
    );
    Ok(())
}

/// A private function is fine too, as long as it will be inlined.
fn verify_is_in_kernel(cx: &Context, op: ClusterBarrierOp) -> Result<()> {
    let Some(function) = op.ancestors(cx).find(|each| each.interface::<Callable>(cx).is_some())
    else {
        bail!("it must be inside a function");
    };
    let visibility = function.attr(cx, "sym_visibility").and_then(|attr| attr.cast::<&str>(cx));
    let is_kernel = matches!(visibility, None | Some("public"));
    let stays_a_call = function.attr(cx, "noinline").and_then(|attr| attr.cast(cx)) == Some(true);
    ensure!(
        is_kernel || function.is::<FuncOp>(cx) && !stays_a_call,
        "it must be in a kernel, or in a `tt.func` that can be inlined into one"
    );
    Ok(())
}

fn verify_store(cx: &Context, op: AsyncSharedStoreOp) -> Result<()> {
    Barrier::of(cx, op.mbarrier(cx))?;
    let (src, dst) = (op.src(cx).ty(cx), memdesc_of(cx, op.dst(cx))?);
    check_mutable(&dst)?;
    check_same_contents(cx, &dst, src)?;

    // The narrowest store has 32 bits, so a thread must hold each such run of neighbours whole.
    let run = u64::from(32u32.div_ceil(dst.element_width(cx).unwrap_or(32))).next_power_of_two();
    let places = LinearLayout::of_type(cx, src)?.invert_and_compose(&dst.to_linear(cx)?)?;
    let offsets = places.sublayout(&places.in_dims(), &[Dim::Offset]);
    let mut within_run = Vec::new();
    for input in offsets.in_dims() {
        let steps = offsets.flat_bases(input).iter().enumerate();
        within_run.extend(
            steps.filter(|(_, step)| *step % run != 0).map(|(bit, &step)| (input, bit, step)),
        );
    }
    let padded = PaddedSharedAttr::within(cx, dst.encoding);
    // Padding rules out taking the registers in another order.
    let is_in_place = |bit: usize, step: u64| {
        if padded.is_some() { step == 1 << bit } else { step.is_power_of_two() }
    };
    ensure!(
        within_run.len() == run.ilog2() as usize
            && within_run
                .iter()
                .all(|&(input, bit, step)| input == Dim::Register && is_in_place(bit, step))
            && padded
                .iter()
                .flat_map(|padded| &padded.intervals)
                .all(|&interval| u64::from(interval) >= run),
        "it stores 32 bits at least, so each thread must hold runs of {run} elements that are neighbours in `dst`"
    );
    Ok(())
}

fn verify_try_cancel(cx: &Context, op: CLCTryCancelOp) -> Result<()> {
    let barrier = Barrier::of(cx, op.mbarrier(cx))?;
    check_response_buffer(cx, op.result(cx))?;
    barrier.check_is_per_cta()
}

fn verify_try_cancel_sync(cx: &Context, op: CLCTryCancelSyncOp) -> Result<()> {
    let ty = op.response(cx).ty(cx);
    ensure!(
        ty.shape_or_empty(cx) == [2] && ty.element_or_self(cx) == Type::I64,
        "a response is a tensor of two `i64`, not `{}`",
        ty.display(cx)
    );
    Ok(())
}

fn verify_load_result(cx: &Context, op: CLCLoadResultOp) -> Result<()> {
    check_response_buffer(cx, op.src(cx))
}

fn check_response_buffer(cx: &Context, buffer: Value) -> Result<()> {
    let memdesc = memdesc_of(cx, buffer)?;
    ensure!(
        memdesc.shape == [2] && holds_words(cx, &memdesc),
        "a response takes a buffer of two `i64`, not `{}`",
        buffer.ty(cx).display(cx)
    );
    check_is_plain(cx, &memdesc, "the buffer of a response")?;
    let cga = cga_of(cx, &memdesc)?;
    ensure!(
        cga.splits() == [1],
        "each CTA gets the whole response, so its buffer's `CGALayout` must be all zeros, but is {cga}"
    );
    Ok(())
}
