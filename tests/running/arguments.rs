//! What a run takes, and what it says of the wrong thing.

use smalti::prelude::*;
use smalti::run::{
    self, Argument, Arguments, Array, ElementType, FaultKind, Parameter, Tolerance, bf16,
};
use smalti::triton::{self, *};

/// Copies `n` elements of `bf16`, of 8 at most.
fn copy(cx: &mut Context) -> ModuleOp {
    triton::kernel(cx, "copy", [ptr(BF16), ptr(BF16), I32], |k, [x, out, n]| {
        let lanes = k.arange(0..8);
        (out + lanes).store_masked((x + lanes).load_masked(lanes.lt(n)), lanes.lt(n));
    })
    .unwrap()
}

#[track_caller]
fn refusal<'a>(arguments: impl Arguments<'a>) -> String {
    let cx = &mut smalti::context();
    let module = copy(cx);
    let fault = run::triton(cx, module).run(arguments).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Argument, "{fault}");
    fault.diagnostic().message().to_owned()
}

#[test]
fn a_list_can_be_made_from_the_parameters() -> Result<()> {
    let cx = &mut smalti::context();
    let module = copy(cx);
    let array = Parameter::Array(ElementType::Float(smalti::FloatKind::BF16));
    let parameters = run::triton(cx, module).parameters()?;
    assert_eq!(parameters, [array, array, Parameter::Scalar(ElementType::Integer(32))]);

    let (bits, mut out) = ([0x3F80u16, 0xC000], [bf16::ZERO; 3]);
    let arguments: Vec<Argument> = vec![(&bits).into(), (&mut out).into(), 2usize.into()];
    let outcome = run::triton(cx, module).run(arguments)?;
    assert_eq!(out.map(bf16::to_f32), [1.0, -2.0, 0.0]);
    assert_eq!([0, 1].map(|position| outcome.has_written(position)), [false, true]);
    assert_eq!((outcome.stats().bytes_read, outcome.stats().bytes_written), (4, 4));
    Ok(())
}

#[test]
fn a_read_only_array_comes_back_unchanged() -> Result<()> {
    let cx = &mut smalti::context();
    let module = copy(cx);
    let mut x = Array::from_f64s(ElementType::Float(smalti::FloatKind::BF16), &[2], &[1.0, -2.0])?;
    let mut other = [bf16::ZERO; 2];
    let fault = run::triton(cx, module).run((&other, Argument::read_only(&mut x), 2)).unwrap_err();
    assert_eq!((fault.kind(), fault.argument()), (FaultKind::Argument, Some(1)), "{fault}");

    run::triton(cx, module).run((Argument::read_only(&mut x), &mut other, 2))?;
    assert_eq!(other.map(bf16::to_f32), [1.0, -2.0]);
    assert_eq!(x.to_f64s(), [1.0, -2.0]);
    Ok(())
}

#[test]
fn wrong_arguments_are_named() {
    let (x, mut out) = ([bf16::ONE; 8], [bf16::ZERO; 8]);
    let count = refusal((&x, &mut out));
    assert!(count.contains('3') && count.contains('2'), "{count}");
    assert_eq!(
        refusal((&[0f32; 8], &mut out, 8)),
        "argument 0 must be an array of bf16, but its elements are f32"
    );
    assert_eq!(refusal((&x, 1, 8)), "argument 1 must be an array of bf16, but is a number");
    assert_eq!(refusal((&x, &mut out, 0.5)), "argument 2 must be a number of type i32, but is 0.5");
    assert!(refusal((&x, &mut out, 1i64 << 32)).ends_with("but is 4294967296"));
    assert!(refusal((&x, Argument::same_as(2), 8)).ends_with("argument 2, which is no array"));
    assert!(refusal((&x, Argument::shaped(&mut out, [3, 3]), 8)).ends_with("has 8 elements"));
    assert!(refusal((&x, &out, 8)).contains("only an input"));
}

#[test]
fn a_misspelt_entry_gets_a_suggestion() {
    let cx = &mut smalti::context();
    let module = copy(cx);
    let fault = run::triton(cx, module).entry("cpoy").parameters().unwrap_err();
    assert!(fault.to_string().contains("`copy`"), "{fault}");
}

#[test]
fn an_empty_grid_runs_nothing() -> Result<()> {
    let cx = &mut smalti::context();
    let module = copy(cx);
    let mut out = [bf16::ZERO];
    run::triton(cx, module).grid([0]).run((&[bf16::ONE], &mut out, 1))?;
    assert_eq!(out, [bf16::ZERO]);
    Ok(())
}

#[test]
fn a_comparison_reports_the_worst_element_and_the_count() {
    let (found, wanted) = ([1.0f32, 2.5, 9.0, f32::NAN], [1.0, 2.0, 3.0, f64::NAN]);
    let mismatch = run::compare(&found, &wanted, Tolerance::new(0.1, 0.0)).unwrap_err().to_string();
    assert!(mismatch.contains("2 of 4") && mismatch.contains('9'), "{mismatch}");
    assert!(run::compare(&found, &wanted, Tolerance::new(0.0, 6.0)).is_ok());
    assert!(run::compare(&[f32::NAN], &[1.0], Tolerance::new(1e9, 1e9)).is_err());
    assert!(run::compare(&found[..3], &wanted, Tolerance::new(1e9, 1e9)).is_err());
}

#[test]
fn a_tpu_kernel_holds_its_arguments_to_what_it_declares() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::tpu::kernel(cx, "copy", [smalti::tpu::parallel(2)], |k, [i]| {
        let x = k.block([8, 128], F32, (i, 0));
        k.block([8, 128], F32, (i, 0)).output().store(x.load());
    })?;
    let (mut x, mut out) = (vec![1f32; 2048], vec![0f32; 2048]);
    let refusal = |x: Argument, out: Argument, shape: &[usize]| {
        let arguments = (Argument::shaped(x, shape), Argument::shaped(out, shape));
        run::tpu(cx, module).run(arguments).unwrap_err().to_string()
    };
    assert!(refusal((&x).into(), (&out).into(), &[16, 128]).contains("1 is an output"));
    assert!(refusal((&mut x).into(), (&mut out).into(), &[16, 128]).contains("0 is an input"));
    assert!(refusal((&x).into(), (&mut out).into(), &[2048]).contains("must have rank 2"));
    assert!(refusal((&x).into(), (&mut out).into(), &[8, 128]).contains("was given the shape"));
    let fault = run::triton(cx, module).run((&x, &mut out)).unwrap_err();
    assert!(fault.to_string().contains("`run::tpu`"), "{fault}");
    Ok(())
}
