use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_attention.rs"]
mod example;

#[test]
fn each_query_attends_to_all_keys() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::attention(cx)?;
    let (length, width) = (1024, 128);
    let inputs = [1, 2, 3].map(|seed| random::<bf16>(length * width, seed));
    let mut out = vec![0f32; length * width];
    let mut arguments: Vec<_> =
        inputs.iter().map(|input| Argument::shaped(input, [length, width])).collect();
    arguments.push(Argument::shaped(&mut out, [length, width]));
    run::tpu(cx, module).run(arguments)?;

    let [query, key, value] = inputs.map(|array| widened(&array));
    for (query, out) in query.chunks(width).zip(out.chunks(width)).step_by(61) {
        compare(
            out,
            &attend(query, &key, &value, (width as f64).sqrt().recip()),
            Tolerance::new(0.0, 2e-4),
        )?;
    }
    Ok(())
}
