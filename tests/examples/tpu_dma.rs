use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_dma.rs"]
mod example;

#[test]
fn it_doubles_the_array_and_moves_it_once_each_way() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::double(cx)?;
    let (x, mut out) = (random::<f32>(2048 * 512, 1), vec![0f32; 2048 * 512]);
    let vmem = run::tpu(cx, module).run((&x, &mut out))?.vmem().unwrap();
    assert_eq!((vmem.bytes_in, vmem.bytes_out, vmem.peak), (4 << 20, 4 << 20, 1 << 20));
    Ok(compare(&out, &x.iter().map(|x| x * 2.0).collect::<Vec<_>>(), Tolerance::EXACT)?)
}
