use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_add.rs"]
mod example;

#[test]
fn it_adds_vectors_that_end_inside_a_block() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::add(cx)?;
    for n in [16, 1008, 1024, 5008usize] {
        let (x, y, mut out) = (random::<f32>(n, 1), random::<f32>(n, 2), vec![0f32; n]);
        run::triton(cx, module).grid([n.div_ceil(1024)]).run((
            &x,
            &y,
            Argument::undefined(&mut out),
            n,
        ))?;
        let sums: Vec<_> = x.iter().zip(&y).map(|(x, y)| x + y).collect();
        compare(&out, &sums, Tolerance::EXACT)?;
    }
    Ok(())
}
