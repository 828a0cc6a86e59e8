//! All-gather on a ring of four devices: each has an f32 array of 256 × 128, and ends with all four.
//! In each step a device sends to its right the array that it got from its left in the step before.

use smalti::prelude::*;
use smalti::tpu::{self, *};

const DEVICES: i64 = 4;

pub(crate) fn all_gather(cx: &mut Context) -> Result<ModuleOp> {
    tpu::kernel(cx, "all_gather", [arbitrary(DEVICES - 1)], |k, [step]| {
        let x = k.array(Any, [256, 128], F32);
        let out = k.array(Any, [DEVICES, 256, 128], F32).output();
        // The left device may be steps ahead, so each step's arrival has a semaphore of its own.
        let (sent, arrived) = (k.dma_semaphores([]), k.dma_semaphores([DEVICES - 1]));
        let me = k.device_id();
        let (left, right) = ((me + DEVICES - 1) % DEVICES, (me + 1) % DEVICES);

        k.when(step.eq(0), || {
            // Nothing may be sent to a device before it has started.
            let barrier = k.barrier_semaphore();
            barrier.on_device(left).signal(1);
            barrier.on_device(right).signal(1);
            barrier.wait(2);
            k.sync_copy(x, out.at(me));
        });
        let part = out.at((me + DEVICES - step) % DEVICES);
        let copy = k.remote_dma(part, part, sent, arrived.at(step).on_device(right));
        copy.start();
        copy.wait();
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", all_gather(cx)?.display(cx));
    Ok(())
}
