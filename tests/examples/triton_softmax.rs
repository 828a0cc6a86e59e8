use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_softmax.rs"]
mod example;

#[test]
fn it_normalizes_rows_that_are_shorter_than_their_stride() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::softmax(cx)?;
    let (rows, stride, width) = (5, 800, 784);
    let (x, mut out) = (random::<f32>(rows * stride, 1), vec![0f32; rows * stride]);
    run::triton(cx, module).grid([rows]).run((&x, &mut out, stride, width))?;
    for (x, out) in x.chunks(stride).zip(out.chunks(stride)) {
        compare(&out[..width], &softmax(&widened(&x[..width])), Tolerance::new(1e-6, 0.0))?;
        assert_eq!(out[width..], [0.0; 16]);
    }
    Ok(())
}
