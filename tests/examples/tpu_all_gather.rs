use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_all_gather.rs"]
mod example;

#[test]
fn each_of_four_devices_ends_with_all_the_arrays() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::all_gather(cx)?;
    let inputs = [1, 2, 3, 4].map(|seed| random::<f32>(256 * 128, seed));
    let mut outputs = [(); 4].map(|()| vec![0f32; 4 * 256 * 128]);
    run::tpu(cx, module).run_on_devices(inputs.iter().zip(&mut outputs))?;
    for out in &outputs {
        compare(out, &inputs.concat(), Tolerance::EXACT)?;
    }
    Ok(())
}
