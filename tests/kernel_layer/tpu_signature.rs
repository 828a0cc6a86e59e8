//! What Mosaic is told about a kernel's parameters.

use smalti::tpu::{self, *};

use crate::support::*;

#[test]
fn parameters_are_the_grid_then_prefetched_then_operands_then_scratch() {
    let text = printed(|cx| {
        tpu::kernel(cx, "test", [arbitrary(3)], |k, [i]| {
            k.scratch(Smem, [1], I32);
            k.block([2], F32, [i]);
            k.semaphores([]);
            k.array(Any, [3], F32);
            k.prefetch([4], I32);
            k.array(Vmem, [5], F32);
        })
    });
    let parts = [
        "%arg0: i32",
        "%arg1: memref<4xi32, #tpu.memory_space<smem>>",
        "%arg2: memref<2xf32, #tpu.memory_space<vmem>>",
        "%arg3: memref<3xf32, #tpu.memory_space<any>>",
        "%arg4: memref<5xf32, #tpu.memory_space<vmem>>",
        "%arg5: memref<1xi32, #tpu.memory_space<smem>>",
        "%arg6: memref<!tpu.semaphore",
        "iteration_bounds = array<i64: 3>, scalar_prefetch = 1 : i64, scratch_operands = 2 : i64",
        "[{transform_indices = @transform_0, window_bounds = array<i64: 2>}, {}, ",
        "<synchronous>, transform_indices = @transform_2, window_bounds = array<i64: 5>}]",
    ];
    assert_holds(&text, &parts);
}

#[test]
fn a_transform_repeats_just_what_leads_to_the_index() {
    let text = printed(|cx| {
        tpu::kernel(cx, "test", [parallel(2), parallel(2)], |k, [i, j]| {
            let id = k.prefetch([2], I32).at(j).load();
            _ = i * id;
            k.block([8, 128], F32, (id + i, id));
        })
    });
    let expected = "\
(%arg0: i32, %arg1: i32, %arg2: memref<2xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %0 = arith.index_cast %arg1 : i32 to index
    %1 = memref.load %arg2[%0] : memref<2xi32, #tpu.memory_space<smem>>
    %2 = arith.addi %1, %arg0 : i32
    return %2, %1 : i32, i32
  }";
    assert_holds(&text, &["func.func @transform_0", expected]);
}

#[test]
fn without_a_grid_there_are_no_windows() {
    let text = on_tpu(|k| k.array(Vmem, [8, 128], F32).store(0));
    assert_holds(&text, &["dimension_semantics = []"]);
    assert!(!text.contains("window_params") && !text.contains("iteration_bounds"));
}
