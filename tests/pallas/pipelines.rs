//! The pipeline inside a kernel. A run also shows that its copies have no race.

use crate::support::*;

#[test]
fn each_block_moves_once_and_the_last_may_be_short() {
    let kernel = once("pipeline", |k| {
        let (x, out) = (k.array(Any, [40, 256], I32), k.array(Any, [40, 256], I32).output());
        k.pipeline([3, 2], |p, [i, j]| {
            let x = p.input(x.block([16, 128], (i, j)));
            p.output(out.block([16, 128], (i, j))).store(x.load() * 2);
        });
    });
    let mut out = counting(40, 256);
    let vmem = kernel.launch().run((&counting(40, 256), &mut out)).unwrap().vmem().unwrap();
    assert_eq!(out, matrix(40, 256, |row, column| 2 * (row * 256 + column)));
    assert_eq!((vmem.bytes_in, vmem.bytes_out, vmem.peak), (40 << 10, 40 << 10, 4 * 8192));
}

#[test]
fn a_part_that_stays_is_not_copied_again() {
    let kernel = once("pipeline_accumulates", |k| {
        let (x, scale) = (k.array(Any, [3, 4, 8, 128], I32), k.array(Any, TILE, I32));
        let out = k.array(Any, [3, 8, 128], I32).output();
        k.pipeline((k.scalar(3, I32), 4), |p, [i, j]| {
            let (x, scale, out) = (p.input(x.at((i, j))), p.input(scale), p.output(out.at(i)));
            k.when(j.eq(0), || out.store(0));
            out.addupdate(x.load() * scale.load());
        });
    });
    let (x, mut out) = (matrix(12, 1024, |block, _| block), counting(3, 1024));
    let vmem = kernel.launch().run((&x, &[2; 1024], &mut out)).unwrap().vmem().unwrap();
    assert_eq!(out, matrix(3, 1024, |i, _| 2 * (16 * i + 6)));
    assert_eq!((vmem.bytes_in, vmem.bytes_out), (13 * 4096, 3 * 4096));
}

#[test]
fn the_grid_and_the_parts_can_come_from_memory() {
    let kernel = once("pipeline_by_table", |k| {
        let (count, table) = (k.array(Smem, [1], I32), k.array(Smem, [6], I32));
        let x = k.array(Any, [512], I32);
        let out = k.array(Any, [512], I32).output_aliasing(k.array(Any, [512], I32));
        k.pipeline([count.at(0).load()], |p, [i]| {
            let x = p.input(x.block([128], [i % 4]));
            p.output(out.block([128], [table.at(i).load()])).store(x.load());
        });
    });
    // Past `count` the table is never used, and block 2 is written a second time.
    let table = [2, 0, 2, 3, 3, -100];
    for (count, sources) in [(0, [-1; 4]), (-3, [-1; 4]), (1, [-1, -1, 0, -1]), (5, [1, -1, 2, 0])]
    {
        let (x, mut out) = (matrix(4, 128, |block, _| block), vec![-1; 512]);
        kernel.launch().run((&[count], &table, &x, &mut out, Argument::same_as(3))).unwrap();
        assert_eq!(out, matrix(4, 128, |block, _| sources[block as usize]));
    }
}

/// In up to five steps, each of which stays or moves.
#[test]
fn any_number_of_buffers_follows_any_sequence_of_parts() {
    for buffers in [2, 3, 5] {
        let kernel = once("pipeline_buffers", |k| {
            let (count, table) = (k.array(Smem, [1], I32), k.array(Smem, [5], I32));
            let (x, seen) = (k.array(Any, [3], I32), k.array(Smem, [1], I32).output().at(0));
            seen.store(0);
            k.pipeline([count.at(0).load()], |p, [i]| {
                let x = p.buffered_input(x.block([1], [table.at(i).load()]), buffers);
                seen.store(seen.load() * 10 + x.at(0).load());
            });
        });
        for (count, moves) in (1..=5).flat_map(|n| (0..1 << (n - 1)).map(move |moves| (n, moves))) {
            let table =
                [0, 1, 2, 3, 4].map(|i| (moves & ((1 << i) - 1u32)).count_ones() as i32 % 3);
            let mut seen = [0];
            let outcome = kernel.launch().run((&[count], &table, &[1, 2, 3], &mut seen)).unwrap();
            let digits = table[..count as usize].iter().fold(0, |seen, part| seen * 10 + part + 1);
            assert_eq!(seen, [digits]);
            assert_eq!(outcome.vmem().unwrap().bytes_in, 4 * (1 + u64::from(moves.count_ones())));
        }
    }
}

#[test]
fn pipelines_nest_and_see_through_views() {
    let kernel = once("nested_pipelines", |k| {
        let (steps, x) = (k.array(Any, [2, 1], I32), k.array(Any, [2, 2, 8, 128], I32));
        let out = k.array(Any, [2, 16, 128], I32).output();
        k.pipeline([2], |outer, [i]| {
            let step = outer.smem_input(steps.at(i)).at(0).load();
            let total = k.scratch(Vmem, [16, 128], I32);
            k.pipeline([2], |inner, [j]| {
                let x = inner.input(x.at((j, i)).reshape([1, 8, 128]));
                total.at(slice(j * 8, 8)).store(x.at(0).load() + step);
            });
            outer.output(out.at(i)).store(total.load());
        });
    });
    let (x, mut out) = (matrix(4, 1024, |block, _| block), counting(4, 1024));
    kernel.launch().run((&[10, 20], &x, &mut out)).unwrap();
    assert_eq!(out, matrix(4, 1024, |block, _| [10, 12, 21, 23][block as usize]));
}

#[test]
fn a_fault_names_the_line_of_its_part() {
    let mut line = 0;
    let kernel = once("pipeline_past_the_end", |k| {
        let x = k.array(Any, [16, 128], I32);
        k.pipeline([3], |p, [i]| {
            line = line!() + 1;
            p.input(x.block(TILE, (i, 0)));
        });
    });
    let fault = kernel.launch().run((&counting(16, 128),)).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::OutOfBounds);
    assert!(fault.to_string().starts_with(&format!("{}:{line}:", file!())), "{fault}");
}

#[test]
fn mistakes() {
    tpu_mistake(|k, _| {
        let (table, x) = (k.array(Any, [4, 1], I32), k.array(Any, [4, 8, 128], F32));
        k.pipeline([4], |p, [i]| {
            let index = p.smem_input(table.at(i)).at(0).load();
            p.input(x.at(index));
        });
    })
    .is(
        "input(x",
        "where a part lies may depend only on the pipeline's point, \
         and on values and SMEM from outside its body",
    );
    tpu_mistake(|k, _| {
        let x = k.array(Any, [4, 8, 128], F32);
        k.pipeline([4], |p, [i]| k.when(i.gt(0), || _ = p.input(x.at(i))));
    })
    .is("input", "a pipeline's inputs and outputs cannot be declared in a loop, branch or scope");
    tpu_mistake(|k, _| k.pipeline([1], |p, [_]| _ = p.buffered_input(k.array(Any, TILE, F32), 1)))
        .is("buffered_input", "an input has 2 to 16 buffers, not 1");
    tpu_mistake(|k, _| k.pipeline([2, 2], |_, [_]| {}))
        .is("pipeline", "the grid has 2 axes, but the body takes 1");
    tpu_mistake(|k, _| k.pipeline([1 << 16, 1 << 16], |_, [_, _]| {}))
        .is("pipeline", "a pipeline has at most 2147483647 steps");
    tpu_mistake(|k, _| {
        let (x, _) = (k.array(Any, TILE, F32), k.array(Any, TILE, F32).output());
        k.pipeline([1], |p, [_]| _ = p.output(x));
    })
    .is("output(x)", "this writes to an input; declare it with `.output()`");
}
