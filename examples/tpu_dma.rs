//! Doubles an f32 array of 2048 × 512 that stays in HBM. While one chunk is worked on, the next is
//! on its way into the other buffer.

use smalti::prelude::*;
use smalti::tpu::{self, *};

const ROWS: i64 = 256;
const CHUNKS: i64 = 2048 / ROWS;

pub(crate) fn double(cx: &mut Context) -> Result<ModuleOp> {
    tpu::kernel(cx, "double", [], |k, []| {
        let x = k.array(Any, [2048, 512], F32);
        let out = k.array(Any, [2048, 512], F32);
        let buffers = k.scratch(Vmem, [2, ROWS, 512], F32);
        let (arrived, written) = (k.dma_semaphores([2]), k.dma_semaphores([]));
        let fetch = |i| k.dma(x.at(slice(i * ROWS, ROWS)), buffers.at(i % 2), arrived.at(i % 2));

        fetch(k.scalar(0, I32)).start();
        k.for_(0, CHUNKS, 1, (), |i, ()| {
            k.when((i + 1).lt(CHUNKS), || fetch(i + 1).start());
            fetch(i).wait();
            let buffer = buffers.at(i % 2);
            buffer.store(buffer.load() * 2.0);
            let write = k.dma(buffer, out.at(slice(i * ROWS, ROWS)), written);
            write.start();
            write.wait();
        });
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", double(cx)?.display(cx));
    Ok(())
}
