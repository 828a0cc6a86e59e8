//! RMS normalization of the rows of a bf16 matrix, forward and backward. The arrays must be aligned to
//! 16 bytes, and `width` must be a multiple of 16, up to 4096. With the argument `backward`, the
//! program prints that kernel.

use smalti::prelude::*;
use smalti::triton::library::MemSemantic;
use smalti::triton::{self, *};

const BLOCK: i64 = 4096;

/// One program for each row. It keeps the row's inverse RMS in `scales`, for the backward pass.
pub(crate) fn forward(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(BF16), ptr(BF16), ptr(BF16), ptr(F32), I32, F32];
    triton::kernel(cx, "rms_norm", parameters, |k, [x, weight, y, scales, width, epsilon]| {
        let [x, weight, y, width] = [x, weight, y, width].map(|each| each.multiple_of(16));
        let (row, columns) = (k.program_id(X), k.arange(0..BLOCK));
        let (offsets, mask) = (row.to(I64) * width + columns, columns.lt(width));
        let x = (x + offsets).load_or(mask, 0.0).to(F32);
        let scale = ((x * x).sum(0) / width.to(F32) + epsilon).rsqrt();
        (scales + row).store(scale);
        let weight = (weight + columns).load_masked(mask);
        (y + offsets).store_masked((x * scale * weight).to(BF16), mask);
    })
}

/// Any number of programs share the rows. Each adds its part of the weight's gradient to `dweight`,
/// which must start as zeros.
pub(crate) fn backward(cx: &mut Context) -> Result<ModuleOp> {
    let parameters = [ptr(BF16), ptr(BF16), ptr(BF16), ptr(BF16), ptr(F32), ptr(F32), I32, I32];
    triton::kernel(cx, "rms_norm_backward", parameters, |k, parameters| {
        let [aligned @ .., rows] = parameters;
        let [x, weight, dy, dx, dweight, scales, width] = aligned.map(|each| each.multiple_of(16));
        let columns = k.arange(0..BLOCK);
        let mask = columns.lt(width);
        let weight = (weight + columns).load_or(mask, 0.0).to(F32);

        let zeros = k.zeros([BLOCK], F32);
        let part = k.for_(k.program_id(X), rows, k.num_programs(X), zeros, |row, part| {
            let (offsets, scale) = (row.to(I64) * width + columns, (scales + row).load());
            let normalized = (x + offsets).load_or(mask, 0.0) * scale;
            let dy = (dy + offsets).load_or(mask, 0.0).to(F32);
            let mean = (dy * weight * normalized).sum(0) / width.to(F32);
            (dx + offsets).store_masked(((dy * weight - normalized * mean) * scale).to(BF16), mask);
            part + dy * normalized
        });
        (dweight + columns).atomic().mask(mask).semantic(MemSemantic::Relaxed).fetch_add(part);
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    let module = match std::env::args().nth(1).as_deref() {
        None | Some("forward") => forward(cx)?,
        Some("backward") => backward(cx)?,
        Some(other) => smalti::bail!("expected `forward` or `backward`, but got `{other}`"),
    };
    println!("{}", module.display(cx));
    Ok(())
}
