//! The SparseCore's kernels.

use smalti::kernel::pallas::{PackFormat, ScalarSubcores, VectorSubcores};

use crate::support::*;

const ONE: VectorSubcores = VectorSubcores::new(1, 1);
const X: [i32; 8] = [5, -3, 5, 0, 7, -3, 2, 5];

/// Runs `body` on `X` in VMEM and on rows of zeros, and gives those rows.
#[track_caller]
fn lanes<const N: usize>(
    name: &str,
    subcores: VectorSubcores,
    body: impl for<'k> FnOnce(Kernel<'k>, Ref<'k>, Ref<'k>),
) -> [[i32; 8]; N] {
    let shape = [N as i64, 8];
    let kernel = Built::new(|cx| {
        subcores.kernel(cx, name, |k, _| {
            let (x, out) = (k.array(Hbm, [8], I32), k.array(Hbm, shape, I32).output());
            let (local, rows) = (k.scratch(Vmem, [8], I32), k.scratch(Vmem, shape, I32));
            k.sync_copy(x, local);
            for row in 0..N {
                rows.at(row).store(0);
            }
            body(k, local, rows);
            k.sync_copy(rows, out);
        })
    });
    let mut out = [[0; 8]; N];
    kernel.launch().run((&X, out.as_flattened_mut())).unwrap();
    out
}

#[test]
fn lanes_gather_scatter_and_compress() {
    for (name, subcores) in [("sc_access", ONE), ("sc_access_by_register", ONE.by_register(8))] {
        let out = lanes(name, subcores, |k, local, rows| {
            let (x, lane) = (local.load(), k.iota([8], 0));
            let is_positive = x.gt(0);
            rows.at(0).store(local.load_gather([7 - lane], true));
            rows.store_scatter((1, x), lane, is_positive);
            rows.addupdate_scatter((2, x), 1, is_positive);
            rows.at(3).store_compressed(x, is_positive);
            rows.at(3).addupdate_compressed(lane, !is_positive);
            rows.at(4).store(k.select(is_positive, local.load_expanded(is_positive), 0));
            rows.at(4).addupdate(100);
            rows.at(5).store_masked(x, is_positive);
        });
        let expected = [
            [5, 2, -3, 7, 0, 5, -3, 5],
            [0, 0, 6, 0, 0, 7, 0, 4],
            [0, 0, 1, 0, 0, 3, 0, 1],
            [6, 8, 12, 2, 5, 0, 0, 0],
            [105, 100, 97, 100, 105, 100, 100, 107],
            [5, 0, 5, 0, 7, 0, 2, 5],
        ];
        assert_eq!(out, expected);
    }
}

#[test]
fn lanes_are_scanned_sorted_and_counted() {
    let out = lanes("sc_lanes", ONE.by_register(8), |k, local, rows| {
        let (x, lane) = (local.load(), k.iota([8], 0));
        let [keys, places, _] = x.sort_key_val(lane, true);
        let [largest, _, took_part] = x.sort_key_val_descending(lane, lane.lt(4));
        let (counts, is_last) = x.scan_count(true);
        let results = [
            x.cumsum_masked(x.gt(0)),
            x.cummax_masked(true),
            x.cummin_masked(true),
            keys,
            places,
            k.select(took_part, largest, 99),
            k.select(is_last, counts, 0),
            x.lt(0).population_count() * 10 + x.gt(5).find_first_set(),
            x.sum(0) * 100 + x.max(0) * 10 + x.element([6]),
        ];
        for (row, result) in results.into_iter().enumerate() {
            rows.at(row).store(result);
        }
    });
    let expected = [
        [5, 5, 10, 10, 17, 17, 19, 24],
        [5, 5, 5, 5, 7, 7, 7, 7],
        [5, -3, -3, -3, -3, -3, -3, -3],
        [-3, -3, 0, 2, 5, 5, 5, 7],
        [1, 5, 3, 6, 0, 2, 7, 4],
        [5, 5, 0, -3, 99, 99, 99, 99],
        [0, 0, 0, 1, 1, 2, 1, 3],
        [24; 8],
        [1872; 8],
    ];
    assert_eq!(out, expected);
}

#[test]
fn two_vectors_share_a_register() {
    let out = lanes("sc_pack", ONE.by_register(8), |k, local, rows| {
        let pair = [local.load(), k.iota([8], 0)];
        let interleaved = k.pack(pair, PackFormat::Interleaved, I16);
        rows.at(0).store(interleaved.bitcast_lanes(I32));
        rows.at(1).store(interleaved.unpack(PackFormat::Interleaved, I32)[0]);
        let compressed = k.pack(pair, PackFormat::Compressed, I16);
        rows.at(2).store(compressed.unpack(PackFormat::Compressed, I32)[1]);
    });
    let words = std::array::from_fn(|lane| (lane as i32) << 16 | X[lane] & 0xFFFF);
    assert_eq!(out, [words, X, [0, 1, 2, 3, 4, 5, 6, 7]]);
}

#[test]
fn subcores_gather_and_scatter_rows() {
    let kernel = Built::new(|cx| {
        VectorSubcores::new(2, 2).kernel(cx, "sc_rows", |k, [core, subcore]| {
            let (table, tokens) = (k.array(Any, [40, 128], I32), k.array(Any, [32], I32));
            let out = k.array(Any, [32, 128], I32).output();
            let (offsets, rows) = (k.scratch(Vmem, [8], I32), k.scratch(Vmem, TILE, I32));
            let (done, first) = (k.dma_semaphores([]), (core * 2 + subcore) * 8);
            k.sync_copy(tokens.at(slice(first, 8)), offsets);
            k.parallel_for(0, 8, 1, 2, (), |row, ()| rows.at(row).store(1));
            let gather = k.gather_dma(table, offsets, rows, done).adding().skipping(-1);
            gather.start();
            gather.wait();
            offsets.store(31 - first - k.iota([8], 0));
            let scatter = k.scatter_dma(rows, out, offsets, done);
            scatter.start();
            scatter.wait();
        })
    });
    assert_holds(&kernel.text, &["sc.loop_unroll_factor = 2 : i64, sc.parallel_access"]);
    let tokens: Vec<_> = (0..32).map(|n| n * 7 % 41 - 1).collect();
    let mut out = counting(32, 128);
    kernel.launch().run((&counting(40, 128), &tokens, &mut out)).unwrap();
    let row = |token: i32, column| if token < 0 { 1 } else { 1 + token * 128 + column };
    assert_eq!(out, matrix(32, 128, |n, column| row(tokens[31 - n as usize], column)));
}

#[test]
fn subcores_share_memory_and_a_counter() {
    let kernel = Built::new(|cx| {
        VectorSubcores::new(1, 16).kernel(cx, "sc_shared", |k, [_, subcore]| {
            let out = k.array(Hbm, [128], I32).output();
            let shared = k.scratch(MemorySpace::VmemShared, [128], I32);
            let (counter, done) = (k.scratch(Smem, [1], I32).at(0), k.semaphores([]));
            counter.store(0);
            k.subcore_barrier();
            _ = counter.fetch_and_add(subcore, 0);
            shared.own_stripe().store(subcore);
            done.on_subcore(0).signal(1);
            k.when(subcore.eq(0), || {
                done.wait(16);
                shared.own_stripe().store(counter.load());
                k.sync_copy(shared, out);
            });
        })
    });
    let mut out = counting(16, 8);
    kernel.launch().run((&mut out,)).unwrap();
    assert_eq!(out, matrix(16, 8, |subcore, _| if subcore == 0 { 120 } else { subcore }));
}

#[test]
fn scalar_subcores_work_in_smem() {
    let kernel = Built::new(|cx| {
        ScalarSubcores::new(2).kernel(cx, "sc_scalar", |k, [core]| {
            let (x, out) = (k.array(Hbm, [2, 8], I32), k.array(Hbm, [2, 8], I32).output());
            let local = k.scratch(Smem, [8], I32);
            k.sync_copy(x.at(core), local);
            k.for_(1, 8, 1, (), |n, ()| local.at(n).addupdate(local.at(n - 1).load()));
            k.sync_copy(local, out.at(core));
        })
    });
    let mut out = counting(2, 8);
    kernel.launch().run((&counting(2, 8), &mut out)).unwrap();
    assert_eq!(out, matrix(2, 8, |core, n| (core * 8..=core * 8 + n).sum()));
}

#[test]
fn a_pipeline_runs_on_each_kind_of_subcore() {
    let vector = Built::new(|cx| {
        VectorSubcores::new(1, 2).by_register(8).kernel(cx, "sc_pipeline", |k, [_, subcore]| {
            let (x, out) = (k.array(Hbm, [48], I32), k.array(Hbm, [48], I32).output());
            k.pipeline([3], |p, [i]| {
                let x = p.input(x.block([8], [subcore * 3 + i]));
                p.output(out.block([8], [subcore * 3 + i])).store(x.load() * 3);
            });
        })
    });
    let scalar = Built::new(|cx| {
        ScalarSubcores::new(2).kernel(cx, "sc_scalar_pipeline", |k, [core]| {
            let (x, out) = (k.array(Hbm, [48], I32), k.array(Hbm, [48], I32).output());
            k.pipeline([3], |p, [i]| {
                let x = p.input(x.block([8], [core * 3 + i]));
                let out = p.output(out.block([8], [core * 3 + i]));
                k.for_(0, 8, 1, (), |n, ()| out.at(n).store(x.at(n).load() * 3));
            });
        })
    });
    for kernel in [vector, scalar] {
        let mut out = counting(1, 48);
        kernel.launch().run((&counting(1, 48), &mut out)).unwrap();
        assert_eq!(out, matrix(1, 48, |_, n| n * 3));
    }
}

#[test]
fn mistakes() {
    let on = |subcores: VectorSubcores, body: fn(Kernel<'_>)| {
        mistake(|cx| subcores.kernel(cx, "k", |k, _| body(k)))
    };
    on(ONE, |k| _ = k.block([8], F32, [0])).is(
        "block",
        "a SparseCore's kernel takes whole arrays; go through them with `k.pipeline(…)`",
    );
    on(ONE, |k| _ = k.array(Vmem, [8], F32))
        .is("array", "a SparseCore's arrays lie in `hbm`, not in `vmem`");
    on(ONE, |k| _ = k.scratch(Vmem, [8], F32).at(0).load()).is(
        "load",
        "a SparseCore reaches VMEM by vectors; load one, and pick from it with `.element(…)`",
    );
    on(ONE, |k| _ = k.scratch(Vmem, [8, 8], F32).at((.., 0)).load())
        .is("load", "on a SparseCore, the single indices must come before the slices");
    on(ONE.by_register(8), |k| _ = k.scratch(Vmem, [8], BF16).load())
        .is("load", "a register holds 16 of `bf16`, but this has the shape [8]");
    on(ONE, |k| _ = k.zeros([16], I16).unpack(PackFormat::Interleaved, I32))
        .is("unpack", "this needs a kernel of `VectorSubcores` that is written `by_register`");
    mistake(|cx| ScalarSubcores::new(1).kernel(cx, "k", |k, _| _ = k.zeros([8], F32)))
        .is("zeros", "a SparseCore's scalar subcore has no vectors");
    tpu_mistake(|k, _| _ = k.zeros([8], I32).cumsum_masked(true))
        .is("cumsum", "this needs a SparseCore's vector subcore; see `VectorSubcores`");
}
