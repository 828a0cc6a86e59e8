//! What a fault, a trace and a print tell about a kernel that is written in Rust.

use smalti::prelude::*;
use smalti::run::{self, Argument, FaultKind};
use smalti::triton::{self, *};

#[test]
fn a_race_names_both_accesses() -> Result<()> {
    let cx = &mut smalti::context();
    let line = line!() + 3;
    let module = triton::kernel(cx, "overlap", [ptr(I32)], |k, [out]| {
        let places = out + (k.program_id(X) * 3 + k.arange(0..4));
        places.store(k.arange(0..4));
    })?;
    let fault = run::triton(cx, module).grid([2]).run((&mut [0; 8],)).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Race);
    assert_eq!((fault.argument(), fault.index(), fault.lane()), (Some(0), Some(3), Some(&[0][..])));
    assert_eq!(fault.program().unwrap().index(), [1, 0, 0]);
    assert_eq!(fault.other_access().unwrap().program.index(), [0, 0, 0]);
    assert!(fault.to_string().starts_with(&format!("{}:{line}:", file!())), "{fault}");

    let mut out = [0; 7];
    run::triton(cx, module).grid([2]).allow_races().run((&mut out,))?;
    assert_eq!(out, [0, 1, 2, 0, 1, 2, 3]);
    run::triton(cx, module).grid([2]).allow_races().reversed().run((&mut out,))?;
    assert_eq!(out, [0, 1, 2, 3, 1, 2, 3]);
    Ok(())
}

#[test]
fn an_undefined_value_names_where_it_came_from() -> Result<()> {
    let cx = &mut smalti::context();
    let line = line!() + 3;
    let module = triton::kernel(cx, "pad", [ptr(F32), ptr(F32)], |k, [x, out]| {
        let lanes = k.arange(0..4);
        let loaded = (x + lanes).load_masked(lanes.lt(3));
        (out + lanes).store(loaded + 1.0);
    })?;
    let (x, mut out) = ([1f32; 3], [0f32; 4]);
    let fault = run::triton(cx, module).run((&x, &mut out)).unwrap_err();
    assert_eq!((fault.kind(), fault.lane()), (FaultKind::UndefinedValue, Some(&[3][..])));
    for line in [line, line + 1] {
        assert!(fault.to_string().contains(&format!("{}:{line}:", file!())), "{fault}");
    }

    run::triton(cx, module).allow_undefined_values().run((&x, &mut out))?;
    assert_eq!(out, [2.0, 2.0, 2.0, 1.0]);
    Ok(())
}

#[test]
fn an_output_that_is_read_first_is_a_fault() -> Result<()> {
    let cx = &mut smalti::context();
    let module = triton::kernel(cx, "bump", [ptr(I32)], |_, [out]| out.store(out.load() + 1))?;
    let mut out = [4];
    let fault = run::triton(cx, module).run((Argument::undefined(&mut out),)).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::UndefinedValue);
    run::triton(cx, module).run((&mut out,))?;
    assert_eq!(out, [5]);
    Ok(())
}

#[test]
fn a_trace_shows_one_program_and_prints_show_all() -> Result<()> {
    let cx = &mut smalti::context();
    let module = triton::kernel(cx, "count", [], |k, []| {
        k.print("tens", [k.program_id(X) * 10]);
    })?;
    let (mut traced, mut printed, mut progress) = (Vec::new(), Vec::new(), Vec::new());
    run::triton(cx, module)
        .grid([3])
        .trace(&[2], |line| traced.push(line.to_owned()))
        .on_print(|line| printed.push(line.to_owned()))
        .on_progress(|done, total| progress.push((done, total)))
        .run(())?;
    let products: Vec<_> = traced.iter().filter(|line| line.contains("arith.muli")).collect();
    assert!(matches!(products[..], [only] if only.ends_with("20")), "{traced:?}");
    assert!(printed.len() == 3 && printed[1].ends_with("tens: 10"), "{printed:?}");
    assert_eq!(progress, [(1, 3), (2, 3), (3, 3)]);
    Ok(())
}
