//! Dynamic grids, and the kinds of block.

use smalti::DYNAMIC;

use crate::support::*;

#[test]
fn a_dynamic_size_comes_with_the_call() {
    let kernel = on_grid("dynamic_grid", [arbitrary(DYNAMIC), parallel(2)], |k, [i, j]| {
        let x = k.block(TILE, I32, (k.num_programs(0) - 1 - i, j));
        k.block(TILE, I32, (i, j)).output().store(x.load() + k.num_programs(1));
    });
    for blocks in [1, 3] {
        let (x, mut out) = (counting(blocks * 8, 256), counting(blocks * 8, 256));
        let shape = [blocks as usize * 8, 256];
        let arguments = (blocks, Argument::shaped(&x, shape), Argument::shaped(&mut out, shape));
        kernel.launch().run(arguments).unwrap();
        let mirrored = |row| (blocks - 1 - row / 8) * 8 + row % 8;
        assert_eq!(out, matrix(blocks * 8, 256, |row, column| mirrored(row) * 256 + column + 2));
    }
}

#[test]
fn blocks_by_element_overlap() {
    let kernel = on_grid("element_blocks", [arbitrary(2)], |k, [i]| {
        let x = k.block([16, 128], I32, (i * 8, 0)).by_element([(8, 0), (0, 0)]);
        let above = x.at(7..15).load_or((k.iota(TILE, 0) + i).gt(0), 0);
        k.block(TILE, I32, (i, 0)).output().store(x.at(8..16).load() - above);
    });
    let (x, mut out) = (counting(16, 128), counting(16, 128));
    let arguments = (Argument::shaped(&x, [16, 128]), Argument::shaped(&mut out, [16, 128]));
    kernel.launch().run(arguments).unwrap();
    assert_eq!(out, matrix(16, 128, |row, column| if row == 0 { column } else { 128 }));
}

#[test]
fn a_revisited_block_keeps_what_was_written() {
    let kernel = on_grid("revisited_blocks", [arbitrary(3), arbitrary(2)], |k, [i, j]| {
        let step = k.smem_block([128], I32, [i]);
        let x = k.block(TILE, I32, (j, 0)).single_buffered();
        let out = k.block(TILE, I32, (j, 0)).output().revisited();
        k.when(i.eq(0), || out.store(x.load()));
        out.addupdate(step.at(1).load());
    });
    let (steps, x, mut out) = (counting(3, 128), counting(16, 128), counting(16, 128));
    let shape = [16, 128];
    let arguments = (&steps, Argument::shaped(&x, shape), Argument::shaped(&mut out, shape));
    kernel.launch().run(arguments).unwrap();
    assert_eq!(out, matrix(16, 128, |row, column| row * 128 + column + 1 + 129 + 257));
}

#[test]
fn mistakes() {
    tpu_mistake(|k, _| _ = k.num_programs(1)).is("num_programs", "the grid has no axis 1");
    tpu_mistake(|k, _| _ = k.array(Vmem, TILE, F32).revisited())
        .is("revisited", "this takes a reference from `k.block(…)`");
    tpu_mistake(|k, i| _ = k.block(TILE, F32, (i, 0)).by_element([(0, -1)]))
        .is("by_element", "each of 2 axes needs a padding that is not negative, but got [(0, -1)]");
    mistake(|cx| kernel(cx, "k", [GridAxis::cores(DYNAMIC)], |_, _| {}))
        .is("kernel", "the number of cores cannot be dynamic");
}
