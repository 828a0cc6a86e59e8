use smalti::FloatKind;
use smalti::run::{Array, ElementType};

use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_matmul_fp8.rs"]
mod example;

#[test]
fn it_multiplies_and_scales_matrices_that_are_ragged_in_every_dimension() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::matmul_fp8(cx)?;
    let (m, n, depth) = (3, 144, 160);
    let fp8 = ElementType::Float(FloatKind::F8E4M3FN);
    let (a, b) = (Array::random(fp8, &[m, depth], 1)?, Array::random(fp8, &[n, depth], 2)?);
    let mut c = vec![f16::ZERO; m * n];
    run::triton(cx, module).grid([1, 2]).run((&a, &b, &mut c, m, n, depth, 0.25))?;

    let (a, b, mut expected) = (a.to_f64s(), b.to_f64s(), Vec::new());
    for row in a.chunks(depth) {
        for column in b.chunks(depth) {
            expected.push(0.25 * row.iter().zip(column).map(|(x, y)| x * y).sum::<f64>());
        }
    }
    Ok(compare(&c, &expected, Tolerance::new(1e-3, 1e-5))?)
}
