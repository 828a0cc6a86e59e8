//! Adds two f32 arrays of 1024 × 1024, in blocks of 256 × 256.

use smalti::prelude::*;
use smalti::tpu::{self, *};

pub(crate) fn add(cx: &mut Context) -> Result<ModuleOp> {
    tpu::kernel(cx, "add", [parallel(4), parallel(4)], |k, [i, j]| {
        let x = k.block([256, 256], F32, (i, j));
        let y = k.block([256, 256], F32, (i, j));
        let out = k.block([256, 256], F32, (i, j));
        out.store(x.load() + y.load());
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", add(cx)?.display(cx));
    Ok(())
}
