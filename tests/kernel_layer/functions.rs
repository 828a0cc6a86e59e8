//! Early returns, and functions that are not inlined.
#![cfg(feature = "run")]

use smalti::prelude::*;
use smalti::run;
use smalti::triton::{self, *};

use crate::support::*;

#[test]
fn a_program_can_return_early_more_than_once() -> Result<()> {
    let cx = &mut smalti::context();
    let module = triton::kernel(cx, "k", [ptr(I32)], |k, [out]| {
        let id = k.program_id(X);
        k.return_if(id.eq(0));
        (out + id).store(1);
        k.return_if(id.eq(1));
        (out + id).store(k.for_(0, id, 1, id, |i, total| total + i));
    })?;
    let mut out = vec![-1i32; 4];
    run::triton(cx, module).grid([4]).run((&mut out,))?;
    assert_eq!(out, [-1, 1, 3, 6]);
    Ok(())
}

#[test]
fn a_function_is_written_once_and_called_from_anywhere() -> Result<()> {
    let cx = &mut smalti::context();
    let module = triton::kernel(cx, "k", [ptr(U32)], |k, [out]| {
        let divide = k.function("divide", [U32, U32], |[a, b]| (a / b, a % b));
        let put = k.function("put", [ptr(U32), U32], |[at, x]| {
            let (quotient, rest) = divide.call((x, 4));
            k.return_if(rest.eq(0));
            at.store(quotient >> 28);
        });
        k.for_(0, 3, 1, (), |i, ()| put.call((out + i, i.to(U32) + 0xF000_0000u32)));
    })?;
    let text = module.display(cx).to_string();
    assert_holds(&text, &["tt.call @put", "private @divide", "noinline = true", "private @put"]);
    let mut out = vec![9u32; 3];
    run::triton(cx, module).run((&mut out,))?;
    assert_eq!(out, [9, 3, 3]);
    Ok(())
}

#[test]
fn mistakes() {
    triton_mistake([I32], |k, [n]| k.when(n.gt(0), || k.return_if(true)))
        .is("return_if", "a return cannot stand in a loop, branch or combiner");
    triton_mistake([I32], |k, [n]| _ = k.function("f", [I32], |[x]| x + n))
        .is("x + n", "this value belongs to another function; pass it as an argument or a result");
    triton_mistake([], |k, []| _ = k.function("test", [], |[]| ()))
        .is("function", "there is a function called `test` already");
    triton_mistake([], |k, []| _ = k.function("f", [], |[]| k.arange(0..4)))
        .is("function", "a function gives scalars, but this has the shape [4]");
    triton_mistake([], |k, []| k.function("f", [I32], |_| ()).call((1, 2)))
        .is("call", "the number of arguments must be 1, but is 2");
    triton_mistake([], |k, []| _ = k.function("f", [], |[]| k.parameter(I32)))
        .is("parameter", "a parameter of the kernel cannot be declared inside another function");
    let error = triton_mistake([], |k, []| {
        _ = k.function("f", [I32], |[x]| {
            k.return_if(x.eq(0));
            x
        });
    });
    error.is("function", "a function with results cannot return early; use `k.if_(…)`");
}
