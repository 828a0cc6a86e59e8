//! Programs whose twins in Pallas are in `.ci/pallas_twins.py`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use smalti::kernel::pallas::VectorSubcores;
use smalti::mosaic::{CallOptions, OperandMemory, array_type, to_stablehlo};
use smalti::prelude::*;
use smalti::tpu::{self, *};

pub fn plain(cx: &mut Context) -> Result<String> {
    let module = tpu::kernel(cx, "plain copy", [parallel(4)], |k, [i]| {
        let [x, out] = [(); 2].map(|()| k.block([1, 16, 128], F32, (i, 0, 0)));
        out.store(x.load());
    })?;
    let x = array_type(cx, [4, 16, 128], F32)?;
    to_stablehlo(cx, module, &[x], &[x], &CallOptions::new().vmem_limit_bytes(1 << 24))
}

fn prefetch(cx: &mut Context) -> Result<String> {
    let module = tpu::kernel(cx, "prefetch", [arbitrary(3)], |k, [i]| {
        let out = k.block([8, 128], F32, (i, 0)).output();
        let rows = k.prefetch([3], I32);
        out.store(k.block([8, 128], F32, (rows.at(i).load(), 0)).load());
    })?;
    let inputs = [array_type(cx, [3], I32)?, array_type(cx, [64, 128], F32)?];
    let out = array_type(cx, [24, 128], F32)?;
    to_stablehlo(cx, module, &inputs, &[out], &CallOptions::new())
}

pub fn aliases(cx: &mut Context) -> Result<String> {
    let module = tpu::kernel(cx, "aliases", [arbitrary(1)], |k, [i]| {
        let (x, cache) = (k.block([8, 128], F32, (i, 0)), k.block([16, 128], BF16, (i, 0)));
        k.block([8, 128], F32, (i, 0)).output().store(x.load());
        k.block([16, 128], BF16, (i, 0)).output_aliasing(cache).store(cache.load());
    })?;
    let arrays = [array_type(cx, [8, 128], F32)?, array_type(cx, [16, 128], BF16)?];
    let options = CallOptions::new().has_side_effects(true).donate_aliased_inputs(true);
    to_stablehlo(cx, module, &arrays, &arrays, &options)
}

pub fn dynamic_grid(cx: &mut Context) -> Result<String> {
    let grid = [arbitrary(2), arbitrary(smalti::DYNAMIC)];
    let module = tpu::kernel(cx, "dynamic_grid", grid, |k, [i, j]| {
        let index = (k.prefetch([8], I32).at(j).load(), i);
        let x = k.block([8, 128], F32, index);
        k.block([8, 128], F32, index).output_aliasing(x).store(x.load());
    })?;
    let (rows, x) = (array_type(cx, [8], I32)?, array_type(cx, [64, 256], F32)?);
    let options = CallOptions::new().input_memories([None, Some(OperandMemory::Hbm)]);
    to_stablehlo(cx, module, &[rows, x], &[x], &options)
}

pub fn narrow(cx: &mut Context) -> Result<String> {
    let dtypes = [I8, U8, U16, F8E4M3FN, F8E5M2, U32];
    let module = tpu::kernel(cx, "narrow", [arbitrary(1)], |k, [i]| {
        let [.., x] = dtypes.map(|dtype| k.block([64, 128], dtype, (i, 0)));
        k.block([64, 128], U32, (i, 0)).output().store(x.load());
    })?;
    // No `DType` is an `i4`, but a module from elsewhere may take one.
    let text = module.display(cx).to_string().replace("x128xf8E5M2", "x128xi4");
    let module = smalti::parse_module(cx, &text)?;
    let inputs: Result<Vec<_>> =
        dtypes.iter().map(|&dtype| array_type(cx, [64, 128], dtype)).collect();
    let mut inputs = inputs?;
    inputs[4] = smalti::parse_type(cx, "tensor<64x128xi4>")?;
    to_stablehlo(cx, module, &inputs, &inputs[5..], &CallOptions::new())
}

fn no_outputs(cx: &mut Context) -> Result<String> {
    let module = tpu::kernel(cx, "no_outputs", [], |k, []| _ = k.array(Any, [8, 128], I32))?;
    let x = array_type(cx, [8, 128], I32)?;
    to_stablehlo(cx, module, &[x], &[], &CallOptions::new().has_side_effects(true))
}

fn sparse_core(cx: &mut Context) -> Result<String> {
    let module = VectorSubcores::new(1, 1).kernel(cx, "sparse_core", |k, _| {
        let (x, out) = (k.array(Hbm, [8], I32), k.array(Hbm, [8], I32).output());
        let local = k.scratch(Vmem, [8], I32);
        k.sync_copy(x, local);
        k.sync_copy(local, out);
    })?;
    let x = array_type(cx, [8], I32)?;
    to_stablehlo(cx, module, &[x], &[x], &CallOptions::new())
}

/// Each of four devices sends its array to the next.
pub fn shift(cx: &mut Context) -> Result<ModuleOp> {
    tpu::kernel(cx, "collective", [], |k, []| {
        let (x, out) = (k.array(Any, [8, 128], F32), k.array(Any, [8, 128], F32).output());
        let (sent, received) = (k.dma_semaphores([]), k.dma_semaphores([]));
        let (right, barrier) = ((k.device_id() + 1) % 4, k.barrier_semaphore());
        barrier.on_device(right).signal(1);
        barrier.wait(1);
        let copy = k.remote_dma(x, out, sent, received.on_device(right));
        copy.start();
        copy.wait();
    })
}

pub fn collective(cx: &mut Context) -> Result<String> {
    let (module, x) = (shift(cx)?, array_type(cx, [8, 128], F32)?);
    to_stablehlo(cx, module, &[x], &[x], &CallOptions::new().collective_id(7).devices(4))
}

#[test]
#[ignore = "needs JAX; `.ci/against-reference` runs it"]
fn each_program_is_the_one_that_jax_writes() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("twins");
    fs::create_dir_all(&folder).unwrap();
    let cx = &mut smalti::context();
    for (name, program) in [
        ("plain", plain(cx)),
        ("prefetch", prefetch(cx)),
        ("aliases", aliases(cx)),
        ("dynamic_grid", dynamic_grid(cx)),
        ("narrow", narrow(cx)),
        ("no_outputs", no_outputs(cx)),
        ("sparse_core", sparse_core(cx)),
        ("collective", collective(cx)),
    ] {
        fs::write(folder.join(format!("{name}.stablehlo")), program.unwrap()).unwrap();
    }
    let mut python = Command::new(env::var_os("SMALTI_PYTHON").unwrap_or("python3".into()));
    assert!(python.args(["-B", ".ci/pallas_twins.py"]).arg(folder).status().unwrap().success());
}
