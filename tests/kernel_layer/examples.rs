//! The programs in `examples/`.

use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_add.rs"]
mod tpu_add;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_attention.rs"]
mod tpu_attention;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_dma.rs"]
mod tpu_dma;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_matmul.rs"]
mod tpu_matmul;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_add.rs"]
mod triton_add;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_attention.rs"]
mod triton_attention;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_matmul.rs"]
mod triton_matmul;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_softmax.rs"]
mod triton_softmax;

#[test]
fn triton_add() {
    let parts = [
        "tt.func public @add(%arg0: !tt.ptr<f32>",
        "tt.get_program_id x",
        "end = 1024",
        "arith.cmpi slt",
        "tt.load",
        "tt.load",
        "arith.addf",
        "tt.store",
    ];
    assert_holds(&printed(triton_add::add), &parts);
}

#[test]
fn triton_softmax() {
    let parts = [
        "dense<0xFF800000>",
        "tt.load",
        "arith.maxnumf",
        "tt.reduce.return",
        "math.exp",
        "arith.addf",
        "tt.reduce.return",
        "arith.divf",
        "tt.store",
    ];
    assert_holds(&printed(triton_softmax::softmax), &parts);
}

#[test]
fn triton_matmul() {
    let parts = [
        "%arg2: !tt.ptr<f16> {tt.divisibility = 16 : i32}",
        "scf.for",
        "tensor<128x32xf16> * tensor<32x128xf16> -> tensor<128x128xf32>",
        "scf.yield",
        "arith.truncf",
        "tt.store",
    ];
    assert_holds(&printed(triton_matmul::matmul), &parts);
}

#[test]
fn triton_attention() {
    let parts = [
        "arith.extsi",
        "-> (tensor<64x1xf32>, tensor<64x1xf32>, tensor<64x64xf32>)",
        "tt.trans",
        "tt.dot",
        "arith.cmpi sge",
        "arith.select",
        "math.exp",
        "tt.dot",
        "scf.yield",
        "arith.divf",
    ];
    assert_holds(&printed(triton_attention::attention), &parts);
}

#[test]
fn tpu_add() {
    let parts = [
        "iteration_bounds = array<i64: 4, 4>",
        "window_bounds = array<i64: 256, 256>",
        "vector.load %arg2",
        "vector.load %arg3",
        "arith.addf",
        "tpu.vector_store %arg4",
        "func.func @transform_2",
    ];
    assert_holds(&printed(tpu_add::add), &parts);
}

#[test]
fn tpu_matmul() {
    let parts = [
        "<parallel>, #tpu.dimension_semantics<arbitrary>]",
        "scratch_operands = 1",
        "scf.if",
        "tpu.matmul",
        "scf.if",
        "return %arg0, %arg2 :",
        "return %arg2, %arg1 :",
        "return %arg0, %arg1 :",
    ];
    assert_holds(&printed(tpu_matmul::matmul), &parts);
}

#[test]
fn tpu_dma() {
    let parts = [
        "#tpu.memory_space<any>",
        "memref<2x!tpu.dma_semaphore",
        "scratch_operands = 3",
        "tpu.enqueue_dma",
        "scf.for",
        "scf.if",
        "tpu.enqueue_dma",
        "tpu.wait_dma",
        "arith.mulf",
        "tpu.enqueue_dma",
        "tpu.wait_dma",
    ];
    assert_holds(&printed(tpu_dma::double), &parts);
}

#[test]
fn tpu_attention() {
    let parts = [
        "scratch_operands = 3",
        "tpu.matmul",
        "<[1], [1], [0], [0],",
        "<maximumf>",
        "math.exp",
        "<add>",
        "tpu.matmul",
        "<[1], [0], [0], [1],",
        "scf.if",
        "arith.divf",
    ];
    assert_holds(&printed(tpu_attention::attention), &parts);
}
