//! The mistakes that only a TPU kernel can make.

use smalti::tpu::{self, *};

use crate::support::*;

#[test]
fn declarations() {
    tpu_mistake(|k, i| _ = k.block([8, 128], F32, [i]))
        .is("block", "a block of the shape [8, 128] cannot take 1 indices");
    tpu_mistake(|k, _| _ = k.scratch(Any, [8], F32))
        .is("scratch", "scratch lies in `vmem` or `smem`, not in `any`");
    tpu_mistake(|k, _| _ = k.array(Vmem, [8], BOOL))
        .is("array", "booleans cannot be stored; use `I32`");
    tpu_mistake(|_, i| _ = i.to(I64))
        .is("to", "the TPU has no `i64`: its widest types have 32 bits");
    tpu_mistake(|k, _| _ = k.semaphores([0]))
        .is("semaphores", "sizes must be positive, but are [0]");
    mistake(|cx| tpu::kernel(cx, "test", [parallel(0)], |_, _| ()))
        .is("tpu::kernel", "the grid's sizes must be positive, but are [0]");
    mistake(|cx| tpu::kernel(cx, "test", [], |k, []| _ = k.block([8], F32, [0])))
        .is("tpu::kernel", "blocks need a grid; without one, use `k.array(…)`");
}

#[test]
fn a_grid_is_counted_in_i32() {
    mistake(|cx| tpu::kernel(cx, "test", [parallel(1 << 31)], |_, _| ()))
        .is("tpu::kernel", "2147483648 does not fit in `i32`");
}

#[test]
fn blocks_that_do_not_span_their_array_are_whole_tiles() {
    tpu_mistake(|k, i| _ = k.block([4, 128], F32, (i, 0))).is(
        "block",
        "axis 0 has several blocks of the shape [4, 128], so its size must be a multiple of 8",
    );
    tpu_mistake(|k, i| _ = k.block([1, 8, 64], F32, (i, 0, 1))).is(
        "block",
        "axis 2 has several blocks of the shape [1, 8, 64], so its size must be a multiple of 128",
    );
    let spanning = printed(|cx| {
        tpu::kernel(cx, "test", [parallel(4), parallel(1)], |k, [i, j]| {
            k.block([1, 4, 64], F32, (i, j, 0));
        })
    });
    assert_holds(&spanning, &["window_bounds = array<i64: 1, 4, 64>"]);
}

#[test]
fn a_block_index_depends_on_the_grid_and_prefetched_scalars_alone() {
    let message = "a block's index may depend only on the grid and on prefetched scalars";
    tpu_mistake(|k, i| _ = k.block([8], F32, [k.array(Smem, [4], I32).at(i).load()]))
        .is("block", message);
    tpu_mistake(|k, _| k.for_(0, 4, 1, (), |j, ()| _ = k.block([8], F32, [j])))
        .is("block", message);
}

#[test]
fn indices() {
    fn x(k: Kernel<'_>) -> Ref<'_> {
        k.array(Vmem, [8, 128], F32)
    }
    tpu_mistake(|k, _| _ = x(k).at(8)).is("at", "8..9 is not within axis 0 of the shape [8, 128]");
    tpu_mistake(|k, _| _ = x(k).at((.., -1)))
        .is("at", "-1..0 is not within axis 1 of the shape [8, 128]");
    tpu_mistake(|k, i| _ = x(k).at(slice(i, i64::MAX)))
        .is("at", "0..9223372036854775807 is not within axis 0 of the shape [8, 128]");
    tpu_mistake(|k, _| _ = x(k).at((0, 0, 0))).is("at", "the shape [8, 128] cannot take 3 indices");
    tpu_mistake(|k, i| _ = x(k).at(i.to(F32)))
        .is("at", "an index must be a scalar `i32`, but is `f32` of the shape []");
    tpu_mistake(|k, _| _ = x(k).load().slice(64..129, 1))
        .is("slice", "64..129 is not within axis 1 of the shape [8, 128]");
    tpu_mistake(|k, _| _ = x(k).load().roll(1, 2)).is("roll", "the shape [8, 128] has no axis 2");
    tpu_mistake(|k, _| _ = k.concatenate(&[], 0))
        .is("concatenate", "there is nothing to concatenate");
}

#[test]
fn memories() {
    tpu_mistake(|k, _| _ = k.array(Any, [8], F32).load())
        .is("load", "what lies in `any` can only be copied, with `k.dma(…)`");
    tpu_mistake(|k, _| _ = k.prefetch([8], I32).load())
        .is("load", "SMEM holds scalars, but this has the shape [8]; pick one with `.at(…)`");
    tpu_mistake(|k, i| k.scratch(Vmem, [8], I32).at(0).store(i))
        .is("store", "a scalar cannot be stored to VMEM; keep an axis, as `slice(i, 1)` does");
    tpu_mistake(|k, _| k.semaphores([2]).wait(1))
        .is("wait", "expected one semaphore, but got [2]; pick one with `.at(…)`");
    tpu_mistake(|k, _| k.dma_semaphores([]).signal(1))
        .is("signal", "this takes a semaphore from `k.semaphores(…)`");
    tpu_mistake(|k, _| {
        k.dma(k.array(Any, [8], F32), k.scratch(Vmem, [8], F32), k.semaphores([])).start()
    })
    .is("start", "this takes a semaphore from `k.dma_semaphores(…)`");
    let error = tpu_mistake(|k, _| {
        k.dma(k.array(Any, [16], F32), k.scratch(Vmem, [8], F32), k.dma_semaphores([])).start();
    });
    error.is("start", "`f32` of the shape [16] cannot be copied to `f32` of the shape [8]");
}

#[test]
fn a_reference_keeps_no_index_of_a_loop_that_has_ended() {
    let error = tpu_mistake(|k, _| {
        let mut row = k.array(Vmem, [8, 128], F32);
        k.for_(0, 8, 1, (), |j, ()| row = row.at(j));
        row.store(0);
    });
    error.is(
        "store",
        "this value belongs to a loop, branch or combiner that has ended; return it from there",
    );
}

#[test]
fn concatenation() {
    tpu_mistake(|k, _| _ = k.concatenate(&[k.zeros([8,128],F32),k.zeros([4,64],F32)],0)).is("concatenate", "tpu.concatenate: the sources can differ only in the size of dimension 0, but are `vector<8x128xf32>` and `vector<4x64xf32>`");
    tpu_mistake(|k, _| _ = k.concatenate(&[k.zeros([i64::MAX], F32); 3], 0))
        .is("concatenate", "tpu.concatenate: the size of dimension 0 overflows");
}
