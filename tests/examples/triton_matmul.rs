use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_matmul.rs"]
mod example;

#[test]
fn it_multiplies_matrices_that_are_ragged_in_every_dimension() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::matmul(cx)?;
    let (m, n, depth) = (131, 144, 80);
    let (a, b, mut c) =
        (random::<f16>(m * depth, 1), random::<f16>(depth * n, 2), vec![f16::ZERO; m * n]);
    run::triton(cx, module).grid([2, 2]).run((&a, &b, &mut c, m, n, depth))?;
    let (a, b) = (widened(&a), widened(&b));
    let product: Vec<_> = a.chunks(depth).flat_map(|row| row_times_matrix(row, &b)).collect();
    Ok(compare(&c, &product, Tolerance::new(1e-3, 1e-5))?)
}
