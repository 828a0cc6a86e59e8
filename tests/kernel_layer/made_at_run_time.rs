//! Kernels whose form is not known to Rust's compiler.
#![cfg(feature = "run")]

use smalti::dialects::arith;
use smalti::prelude::*;
use smalti::run::{self, Argument};
use smalti::tpu;
use smalti::triton::{self, *};

use crate::support::*;

#[test]
fn a_dtype_describes_itself() {
    let kinds =
        |x: DType| [x.is_signed(), x.is_unsigned(), x.is_integer(), x.is_float(), x.is_pointer()];
    assert_eq!(kinds(BOOL), [false; 5]);
    assert_eq!(kinds(I8), [true, false, true, false, false]);
    assert_eq!(kinds(U64), [false, true, true, false, false]);
    assert_eq!(kinds(BF16), [false, false, false, true, false]);
    assert_eq!(kinds(ptr(F16)), [false, false, false, false, true]);
    assert_eq!([BOOL, F8E5M2, U16, F32, ptr(I8)].map(DType::width), [1, 8, 16, 32, 64]);
    assert_eq!([ptr(U8), U8].map(|dtype| dtype.pointee().ok()), [Some(U8), None]);
}

#[test]
fn any_number_of_parameters_and_carried_values() -> Result<()> {
    for count in [0, 1, 9] {
        let cx = &mut smalti::context();
        let module = triton::kernel(cx, "k", [ptr(I32)], |k, [out]| {
            let steps = k.list((0..count).map(|_| k.parameter(I32)));
            let sums =
                k.for_(0, 3, 1, steps, |_, sums| k.list((0..count).map(|at| sums[at] + steps[at])));
            let reversed = || k.list(sums.iter().rev().copied());
            for (at, &sum) in k.if_(true, reversed, || steps).iter().enumerate() {
                (out + at).store(sum);
            }
        })?;
        let mut out = vec![0i32; 9];
        let mut arguments = vec![Argument::from(&mut out)];
        arguments.extend((1..=count as i32).map(Argument::from));
        run::triton(cx, module).run(arguments)?;
        assert_eq!(out[..count], (1..=count as i32).rev().map(|x| 4 * x).collect::<Vec<_>>());
    }
    Ok(())
}

#[test]
fn lists_must_keep_their_lengths() {
    triton_mistake([I32], |k, [n]| _ = k.for_(0, n, 1, k.list([n, n]), |_, all| &all[1..]))
        .is("for_", "the loop starts with a list of 2, but its body gives a list of 1");
    let error = triton_mistake([I32], |k, [n]| {
        let (none, one) = (k.list([]), k.list([n]));
        _ = k.if_(true, || (one, none), || (none, one));
    });
    error.is("if_", "one branch gives a list of 1, but the other a list of 0");
}

#[test]
fn a_value_from_typed_builders_keeps_its_sign() {
    let text = on_triton([U32], |k, [n]| {
        _ = k.expr_as(U32, |b| arith::addi(n.value(), n.value()).build(b)) >> 1;
    });
    assert_holds(&text, &["arith.shrui"]);
    triton_mistake([U32], |k, [n]| _ = k.expr_as(U8, |_| Ok(n.value())))
        .is("expr_as", "a `i32` is not an expression of `u8`");
}

#[test]
fn a_grid_of_any_rank() -> Result<()> {
    for sizes in [&[2][..], &[2, 3, 2]] {
        let cx = &mut smalti::context();
        let module = tpu::kernel(cx, "k", [], |k, []| {
            let point: Vec<_> =
                sizes.iter().map(|&size| k.grid_axis(tpu::parallel(size))).collect();
            let zero = k.scalar(0, I32);
            let shape = [vec![1; sizes.len()], vec![8, 128]].concat();
            let out = k.block(shape, I32, &[&point[..], &[zero, zero]].concat()[..]);
            let step = point.iter().zip(sizes).fold(zero, |step, (&at, &size)| step * size + at);
            out.at(&vec![0; sizes.len()][..]).store(step);
        })?;
        let shape: Vec<_> = sizes.iter().map(|&size| size as usize).chain([8, 128]).collect();
        let mut out = vec![-1i32; shape.iter().product()];
        run::tpu(cx, module).run((Argument::shaped(&mut out, shape),))?;
        assert!(out.iter().zip(0..).all(|(&step, at)| step == at / 1024));
    }
    Ok(())
}

#[test]
fn a_memref_becomes_a_reference_or_a_semaphore_again() {
    let text = on_tpu(|k| {
        let memory = k.scratch(tpu::Vmem, [4, 8, 128], U32).at(1).value();
        let semaphores = k.semaphores([2]).value();
        let again = k.ref_as(U32, |_| Ok(memory));
        again.store(again.load() >> 1);
        k.as_semaphore(|_| Ok(semaphores)).at(1).signal(1);
    });
    assert_holds(&text, &["memref_squeeze", "arith.shrui", "vector_store", "tpu.sem_signal"]);

    let smem = "a `memref<8xi32, #tpu.memory_space<smem>>` holds no";
    let memory = |k: tpu::Kernel<'_>| k.scratch(tpu::Smem, [8], I32).value();
    tpu_mistake(|k, _| _ = [memory(k)].map(|x| k.ref_as(F32, |_| Ok(x))))
        .is("ref_as", &format!("{smem} `f32`"));
    tpu_mistake(|k, _| _ = [memory(k)].map(|x| k.as_semaphore(|_| Ok(x))))
        .is("as_semaphore", &format!("{smem} semaphores"));
    tpu_mistake(|k, i| _ = k.ref_as(I32, |_| Ok(i.value())))
        .is("ref_as", "expected a memref in one of the TPU's memories, but got `i32`");
}
