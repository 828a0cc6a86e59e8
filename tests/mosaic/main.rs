//! Mosaic's serialized form, and the `backend_config` that carries it.
#![cfg(feature = "tpu")]

mod backend_config;
mod command;
mod damage;
mod releases;
mod stablehlo;
mod twins;
mod versions;

use smalti::Source;
use smalti::mosaic::Version;
use smalti::prelude::*;

fn parse(cx: &mut Context, text: &str) -> ModuleOp {
    smalti::parse_module(cx, Source::new("k.mlir", text)).unwrap()
}

fn version(number: i64) -> Version {
    Version::new(number).unwrap()
}

/// A function on `core` whose second line is `body`.
fn kernel(core: &str, body: &str) -> String {
    format!(
        "!dma = memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> \
         !sem = memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> \
         !hbm = memref<8x128xf32, #tpu.memory_space<hbm>> \
         !vmem = memref<8x128xf32, #tpu.memory_space<vmem>> \
         !f = vector<8x128xf32> !i = vector<8x128xi32> \
         func.func @k(%n: i32, %f: !f, %i: !i, %hbm: !hbm, %vmem: !vmem, %dma: !dma, %sem: !sem) \
         attributes {{tpu.core_type = #tpu.core_type<{core}>}} {{\n{body}\nreturn }}"
    )
}
