use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_matmul.rs"]
mod example;

#[test]
fn it_multiplies_the_matrices() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::matmul(cx)?;
    let (size, shape) = (1024, [1024, 1024]);
    let (a, b, mut out) =
        (random::<bf16>(size * size, 1), random::<bf16>(size * size, 2), vec![0f32; size * size]);
    let arguments = (
        Argument::shaped(&a, shape),
        Argument::shaped(&b, shape),
        Argument::shaped(&mut out, shape),
    );
    assert_eq!(run::tpu(cx, module).run(arguments)?.stats().flops, 2 << 30);

    // A plain loop is slow without optimisation, so it checks two rows of each tile.
    let (a, b) = (widened(&a), widened(&b));
    for (row, out) in a.chunks(size).zip(out.chunks(size)).step_by(127) {
        compare(out, &row_times_matrix(row, &b), Tolerance::new(1e-5, 1e-4))?;
    }
    Ok(())
}
