//! Launches the kernel that `build.rs` compiled. This program holds neither Python nor smalti.

use std::error::Error;

use cudarc::driver::sys::{self, CUfunction_attribute};
use cudarc::driver::{CudaContext, DriverError, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::Ptx;

mod kernel {
    include!(concat!(env!("OUT_DIR"), "/softmax.rs"));
}

/// The role and the size of each argument that `softmax` pushes.
const PUSHED: [(&str, usize); 5] =
    [("arg0", 8), ("arg1", 8), ("arg2", 4), ("global_scratch", 8), ("profile_scratch", 8)];

/// The softmax of each row of `x`, on the first GPU.
fn softmax(x: &[f32], columns: usize) -> Result<Vec<f32>, DriverError> {
    let expected = kernel::PARAMETERS.iter().map(|&(role, _, size)| (role, size));
    assert!(expected.eq(PUSHED), "the kernel takes {:?}", kernel::PARAMETERS);
    assert!((1..=kernel::MOST_COLUMNS).contains(&columns) && i32::try_from(x.len()).is_ok());
    let rows = x.len() / columns;

    let context = CudaContext::new(0)?;
    let module = context.load_module(Ptx::from_binary(kernel::BINARY.to_vec()))?;
    let function = module.load_function(kernel::NAME)?;
    // A kernel with more than 48 KiB of shared memory cannot start without this.
    let limit = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
    function.set_attribute(limit, kernel::SHARED_MEMORY as i32)?;

    let stream = context.default_stream();
    let input = stream.clone_htod(x)?;
    let mut output = stream.alloc_zeros::<f32>(x.len())?;
    let columns = columns as i32;
    // CUDA aligns memory to 256 bytes, which is enough, but may refuse to allocate none.
    let scratch = |size: usize| stream.alloc_zeros::<u8>((rows * size).max(1));
    let mut global_scratch = scratch(kernel::GLOBAL_SCRATCH_SIZE)?;
    let mut profile_scratch = scratch(kernel::PROFILE_SCRATCH_SIZE)?;

    let mut launch = stream.launch_builder(&function);
    launch.arg(&input).arg(&mut output).arg(&columns);
    launch.arg(&mut global_scratch).arg(&mut profile_scratch);
    let config = LaunchConfig {
        grid_dim: (rows as u32, 1, 1),
        block_dim: (kernel::THREADS, 1, 1),
        shared_mem_bytes: kernel::SHARED_MEMORY,
    };
    // SAFETY: the arguments are those of `PUSHED`, and each program stays within its row.
    unsafe { launch.launch(config) }?;
    stream.clone_dtoh(&output)
}

fn main() -> Result<(), Box<dyn Error>> {
    const COLUMNS: usize = 1000;

    // SAFETY: this only loads NVIDIA's driver. Without the check, cudarc would panic.
    if !unsafe { sys::is_culib_present() } {
        return Err("no CUDA driver is installed".into());
    }
    let x: Vec<f32> = (0..64 * COLUMNS).map(|index| (index % 17) as f32 / 4.0).collect();
    let result = softmax(&x, COLUMNS)?;
    for (row, result) in x.chunks(COLUMNS).zip(result.chunks(COLUMNS)) {
        let sum: f32 = row.iter().map(|value| value.exp()).sum();
        for (value, result) in row.iter().zip(result) {
            let expected = value.exp() / sum;
            assert!((result / expected - 1.0).abs() < 1e-4, "expected {expected}, got {result}");
        }
    }
    println!("`{}` for {} gave the right result", kernel::NAME, kernel::TARGET);
    Ok(())
}

#[test]
fn the_launch_matches_the_entry_in_the_ptx() {
    let (_, entry) = kernel::PTX.split_once(&format!(".entry {}(", kernel::NAME)).unwrap();
    let (parameters, directives) = entry.split_once(')').unwrap();
    // Each is like `.param .u32 softmax_param_2`.
    let types = parameters.split(',').map(|each| each.split_whitespace().nth(1).unwrap());
    let sizes: Vec<_> = types.map(|ty| ty[2..].parse::<usize>().unwrap() / 8).collect();

    assert_eq!(PUSHED.map(|(_, size)| size), *sizes);
    assert!(kernel::PARAMETERS.iter().map(|&(role, _, size)| (role, size)).eq(PUSHED));
    assert!(directives.contains(&format!(".reqntid {}\n", kernel::THREADS)));
    assert_eq!(kernel::SHARED_MEMORY > 0, kernel::PTX.contains(".extern .shared"));
}
