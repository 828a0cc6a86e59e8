//! Masks, strides, scopes, and other forms of a reference.

use smalti::kernel::pallas::AccessPromise;

use crate::support::*;

#[test]
fn strides_pick_every_nth_row_and_nest() {
    let kernel = once("strided", |k| {
        let (x, out) = (k.array(Vmem, [64, 128], I32), k.array(Vmem, [16, 128], I32).output());
        let odd = x.at(slice(1, 32).strided(2));
        out.at(slice(0, 8).strided(2)).store(odd.at(0..8).load());
        out.at(slice(1, 8).strided(2)).store(odd.at(slice(k.scalar(2, I32), 8).strided(3)).load());
    });
    let mut out = counting(16, 128);
    kernel.launch().run((&counting(64, 128), &mut out)).unwrap();
    let source = |row| if row % 2 == 0 { 1 + row } else { 5 + row / 2 * 6 };
    assert_eq!(out, matrix(16, 128, |row, column| source(row) * 128 + column));
}

#[test]
fn a_mask_keeps_what_it_does_not_cover() {
    let kernel = once("masked", |k| {
        let wide = k.array(Vmem, [2, 8, 128], I32).output();
        let narrow = k.array(Vmem, TILE, I16).output();
        let is_lower = k.iota(TILE, 1).le(k.iota(TILE, 0));
        wide.store(7);
        wide.at(1).store_masked(1, is_lower);
        narrow.store(7);
        narrow.store_masked(1, is_lower);
    });
    let (mut wide, mut narrow) = (counting(16, 128), vec![0i16; 1024]);
    kernel.launch().run((&mut wide, &mut narrow)).unwrap();
    assert_eq!(wide, matrix(16, 128, |row, column| if column <= row - 8 { 1 } else { 7 }));
    assert_eq!(narrow, matrix(8, 128, |row, column| if column <= row { 1 } else { 7 }));
}

#[test]
fn a_copy_can_have_its_length_at_run_time() {
    let kernel = once("limited_copy", |k| {
        let (length, x) = (k.array(Smem, [1], I32), k.array(Any, [16, 128], I32));
        let out = k.array(Vmem, [16, 128], I32).output();
        let rows = slice(0, 16).limited_to(length.at(0).load());
        out.store(-1);
        let copy = k.dma(x.at(rows), out.at(rows), k.dma_semaphores([])).priority(1);
        copy.start();
        copy.wait();
    });
    let mut out = counting(16, 128);
    kernel.launch().run((&[8], &counting(16, 128), &mut out)).unwrap();
    assert_eq!(out, matrix(16, 128, |row, column| if row < 8 { row * 128 + column } else { -1 }));
}

#[test]
fn scopes_give_their_memory_back() {
    let kernel = once("scoped", |k| {
        let (x, out) = (k.array(Any, [16, 128], I32), k.array(Vmem, TILE, I32).output());
        let [upper, lower] = [0..8, 8..16].map(|rows| {
            k.scoped(|| {
                let buffer = k.scratch(Vmem, TILE, I32);
                k.sync_copy(x.at(rows), buffer);
                buffer.load()
            })
        });
        out.store(lower - upper);
    });
    let mut out = counting(8, 128);
    let outcome = kernel.launch().run((&counting(16, 128), &mut out)).unwrap();
    assert_eq!(out, [1024; 1024]);
    // The output, and one buffer at a time.
    assert_eq!(outcome.vmem().unwrap().peak, 2 * 4096);
}

#[test]
fn scratch_in_a_loop_lasts_as_long_as_its_scope() {
    let kernel = once("scratch_in_loop", |k| {
        let out = k.array(Smem, [1], I32).output();
        k.scoped(|| {
            k.for_(0, 5, 1, (), |i, ()| {
                let total = k.scratch(Smem, [1], I32).at(0);
                k.when(i.eq(0), || total.store(0));
                total.addupdate(i);
                out.at(0).store(total.load());
            });
        });
    });
    let mut out = [0];
    kernel.launch().run((&mut out,)).unwrap();
    assert_eq!(out, [10]);
}

#[test]
fn a_reference_takes_other_shapes_and_types() {
    let kernel = once("reinterpreted", |k| {
        let (x, short) = (k.array(Vmem, [2, 8, 128], I32), k.array(Vmem, [6, 128], I32));
        let is_in_hbm = k.array(Any, TILE, I32).is_in(Hbm) & !x.is_in(Hbm);
        let halves = k.array(Vmem, [32, 128], I16).output();
        let padded = k.array(Vmem, TILE, I32).output();
        halves.store(x.reshape([16, 128]).bitcast(I16).load());
        let short = short.pad(TILE).annotate(AccessPromise::NoStore);
        padded.store(short.load_or(k.iota(TILE, 0).lt(6), is_in_hbm.to(I32)));
    });
    let x = matrix(16, 128, |row, column| (row << 16) + column);
    let (mut halves, mut padded) = (vec![0i16; 32 * 128], counting(8, 128));
    kernel.launch().run((&x, &counting(6, 128), &[0; 1024], &mut halves, &mut padded)).unwrap();
    let half = |row, column| if row % 2 == 0 { column } else { row / 2 };
    assert_eq!(halves, matrix(32, 128, |row, column| half(row, column) as i16));
    assert_eq!(padded, matrix(8, 128, |row, column| if row < 6 { row * 128 + column } else { 1 }));
}

#[test]
fn mistakes() {
    tpu_mistake(|k, _| _ = k.scratch(Vmem, TILE, F32).at(slice(2, 4).strided(2)))
        .is("at", "2..9 is not within axis 0 of the shape [8, 128]");
    tpu_mistake(|k, _| _ = k.scratch(Vmem, TILE, F32).at(slice(0, 4).strided(0)))
        .is("at", "a stride must be positive, but is 0");
    tpu_mistake(|k, _| {
        let x = k.scratch(Vmem, TILE, F32);
        k.sync_copy(x.at(slice(0, 4).strided(2)), x.at(0..4));
    })
    .is("sync_copy", "a strided part can only be loaded and stored");
    tpu_mistake(|k, i| _ = k.scratch(Vmem, TILE, F32).at(slice(0, 8).limited_to(i)).load()).is(
        "load",
        "a part whose length is known only at run time can only be copied, with `k.dma(…)`",
    );
    tpu_mistake(|k, i| {
        let x = k.scratch(Vmem, TILE, F32);
        k.sync_copy(x.at(slice(0, 8).limited_to(i)), x);
    })
    .is("sync_copy", "the source and the target must be limited along the same axes");
    tpu_mistake(|k, _| {
        let mut leaked = None;
        k.scoped(|| leaked = Some(k.scratch(Vmem, TILE, F32)));
        leaked.unwrap().store(0.0);
    })
    .is(
        "store",
        "this value belongs to a loop, branch or combiner that has ended; return it from there",
    );
    tpu_mistake(|k, _| _ = k.scratch(Vmem, [3, 128], I16).bitcast(I32))
        .is("bitcast", "axis 0 of `i16` in the shape [3, 128] holds no whole number of `i32`");
    tpu_mistake(|k, _| _ = k.scratch(Vmem, TILE, F32).reshape([1024]))
        .is("reshape", "a reference of the shape [8, 128] cannot be reshaped to [1024]");
    tpu_mistake(|k, _| {
        k.array(Vmem, TILE, F32).output().store(0.0);
        k.array(Vmem, TILE, F32).bitcast(I32).addupdate(1);
    })
    .is("addupdate", "this writes to an input; declare it with `.output()`");
}
