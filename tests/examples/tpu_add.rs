use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_add.rs"]
mod example;

#[test]
fn it_adds_arrays_that_its_last_blocks_overhang() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::add(cx)?;
    let (shape, count) = ([1000, 777], 1000 * 777);
    let (x, y, mut out) = (random::<f32>(count, 1), random::<f32>(count, 2), vec![0f32; count]);
    let arguments = (
        Argument::shaped(&x, shape),
        Argument::shaped(&y, shape),
        Argument::shaped(&mut out, shape),
    );
    run::tpu(cx, module).run(arguments)?;
    let sums: Vec<_> = x.iter().zip(&y).map(|(x, y)| x + y).collect();
    Ok(compare(&out, &sums, Tolerance::EXACT)?)
}
