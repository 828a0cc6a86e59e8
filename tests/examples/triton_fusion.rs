use smalti::triton::{F16, F32};

use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_fusion.rs"]
mod example;

#[test]
fn it_computes_the_expression_that_it_is_given() -> Result<()> {
    let n = 1040;
    let (x, y) = (random::<f16>(n, 1), random::<f32>(n, 2));
    type Formula = fn(f64, f64) -> f64;
    let expressions: [(&str, Formula); 3] = [
        ("+ * $0 0.5 relu $1", |x, y| x * 0.5 + y.max(0.0)),
        ("* * $0 sigmoid $0 $1", |x, y| x / (1.0 + (-x).exp()) * y),
        ("3", |_, _| 3.0),
    ];
    for (text, formula) in expressions {
        let cx = &mut smalti::context();
        let tree = example::Tree::parse(&mut text.split(' '))?;
        let module = example::fuse(cx, &tree, &[F16, F32], F32)?;
        let mut out = vec![0f32; n];
        run::triton(cx, module).grid([2]).run((Argument::undefined(&mut out), n, &x, &y))?;
        let expected: Vec<_> =
            x.iter().zip(&y).map(|(&x, &y)| formula(x.into(), y.into())).collect();
        compare(&out, &expected, Tolerance::new(1e-6, 1e-7))?;
    }
    Ok(())
}

#[test]
fn an_input_that_it_lacks_is_an_error() {
    let error = example::fuse(&mut smalti::context(), &example::Tree::Input(1), &[F32], F32);
    assert_eq!(error.unwrap_err().message(), "there is no input $1");
}
