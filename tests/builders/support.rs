//! Short ways to write types and functions.

use smalti::dialects::func;
use smalti::prelude::*;
use smalti::{FunctionType, Result, builtin, parse_type};

pub fn types<const N: usize>(cx: &mut Context, texts: [&str; N]) -> Result<[Type; N]> {
    let mut types = [Type::I1; N];
    for (ty, text) in types.iter_mut().zip(texts) {
        *ty = parse_type(cx, text)?;
    }
    Ok(types)
}

/// Builds a function that returns nothing.
pub fn function<const N: usize>(
    b: &mut Builder,
    name: &str,
    inputs: [&str; N],
    body: impl FnOnce(&mut Builder, [Value; N]) -> Result<()>,
) -> Result<()> {
    let signature = FunctionType::new(&types(b, inputs)?, &[]);
    func::func(name, &signature)
        .body(|b, arguments| body(b, array(arguments)).map(|()| vec![]))
        .build(b)
        .map(drop)
}

/// Runs `test` inside a function, and then verifies the module around it.
pub fn in_function<const N: usize>(
    inputs: [&str; N],
    test: impl FnOnce(&mut Builder, [Value; N]) -> Result<()>,
) -> Result<()> {
    let cx = &mut smalti::context();
    let module = builtin::module(|b| function(b, "test", inputs, test));
    module.build(&mut Builder::detached(cx))?.verify(cx)
}

pub fn array<const N: usize>(values: &[Value]) -> [Value; N] {
    values.try_into().expect("the wrong number of values")
}
