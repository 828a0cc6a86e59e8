//! Outputs and aliases.

use smalti::Print;
use smalti::run::{self, Argument};
use smalti::tpu::{self, *};

use crate::printing::*;

#[test]
fn outputs_come_last_wherever_they_are_declared() {
    let cx = &mut smalti::context();
    let module = tpu::kernel(cx, "k", [arbitrary(1)], |k, [_]| {
        let doubled = k.array(Vmem, [4], I32).output();
        let x = k.block([2], I32, [1]);
        let updated = k.block([2], I32, [1]).output_aliasing(x);
        let offset = k.prefetch([1], I32).at(0).load();
        doubled.store(k.array(Vmem, [4], I32).load() * 2);
        updated.store(x.load() + offset);
    });
    let module = module.unwrap();
    assert_holds(
        &module.display(cx).to_string(),
        &["smalti.aliases = array<i64: -1, 1>", "smalti.outputs = 2 : i64"],
    );
    let (mut x, mut doubled) = ([1, 2, 3, 4], [0; 4]);
    let arguments = (&[10], &mut x, &[5, 6, 7, 8], &mut doubled, Argument::same_as(1));
    run::tpu(cx, module).run(arguments).unwrap();
    assert_eq!((x, doubled), ([1, 2, 13, 14], [10, 12, 14, 16]));
}

#[test]
fn a_forgotten_output_is_a_mistake() {
    tpu_mistake(|k, _| {
        k.array(Vmem, [4], I32).output().store(1);
        k.array(Vmem, [4], I32).at(0..2).store(2);
    })
    .is("store(2)", "this writes to an input; declare it with `.output()`");
    tpu_mistake(|k, _| {
        let (out, other) = (k.array(Any, [4], I32).output(), k.array(Any, [4], I32));
        k.dma(out, other, k.dma_semaphores([])).start();
    })
    .is("start", "this writes to an input; declare it with `.output()`");
}

#[test]
fn aliases_pair_one_input_with_one_output_of_its_type() {
    tpu_mistake(|k, _| _ = k.scratch(Vmem, [4], I32).output())
        .is("output", "this takes a reference from `k.block(…)` or `k.array(…)`");
    tpu_mistake(|k, _| _ = k.array(Any, [4], I32).output_aliasing(k.array(Any, [8], I32))).is(
        "output_aliasing",
        "an output of the type `memref<4xi32, #tpu.memory_space<any>>` \
         cannot alias an input of the type `memref<8xi32, #tpu.memory_space<any>>`",
    );
    tpu_mistake(|k, _| {
        let [x, first, second] = [(); 3].map(|()| k.array(Any, [4], I32));
        _ = (first.output_aliasing(x), second.output_aliasing(x));
    })
    .is("output_aliasing(x));", "another output already aliases this input");
    tpu_mistake(|k, _| {
        let x = k.array(Any, [4], I32);
        _ = x.output_aliasing(x);
    })
    .is("array", "this is an output, so no output can alias it");
}
