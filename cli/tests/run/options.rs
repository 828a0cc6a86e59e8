//! The flags, the words after `--`, and the kinds of kernel.

use smalti::{Print, bytecode, mosaic, tpu};

use crate::support::Folder;

const SCALE: &str = "\
tt.func public @scale(%x: !tt.ptr<f32>, %out: !tt.ptr<f32>, %offset: f32) {
  %id = tt.get_program_id x : i32
  %from = tt.addptr %x, %id : !tt.ptr<f32>, i32
  %to = tt.addptr %out, %id : !tt.ptr<f32>, i32
  %0 = tt.load %from : !tt.ptr<f32>
  %1 = arith.addf %0, %offset : f32
  tt.store %to, %1 : !tt.ptr<f32>
  tt.return
}
";

#[test]
fn only_changed_arrays_are_shown() {
    let folder = Folder::with_kernel("shown", SCALE);
    let printed = folder.printed("--grid 3 -- zeros:3 empty:3 -1.5");
    assert_eq!(printed, "argument 1: 3xf32 [-1.5, -1.5, -1.5]\n");
}

#[test]
fn stats_and_trace() {
    let folder = Folder::with_kernel("stats", SCALE);
    let printed = folder.printed("--grid 3 --stats --trace=2 -- zeros:3 @0 7");
    assert!(printed.ends_with("programs: 3\nFLOPs: 3\nbytes read: 12\nbytes written: 12\n"));
    let ids: Vec<_> = printed.lines().filter(|line| line.contains("get_program_id")).collect();
    assert!(matches!(ids[..], [only] if only.ends_with('2')), "{printed}");
    folder.refuses("--grid 3 --trace=3 -- zeros:3 @0 7", "cannot be traced");
}

#[test]
fn a_fault_has_its_line_and_its_kind() {
    let folder = Folder::with_kernel("fault", SCALE);
    folder.refuses("--grid 4 -- zeros:3 empty:4 0", "kernel.mlir:5:8: error[out-of-bounds]: ");
    folder.refuses("-- empty:1 empty:1 0", "kernel.mlir:7:3: error[undefined-value]: ");
    folder.printed("--allow-undefined-values -- empty:1 empty:1 0");
    folder.refuses("--max-steps 0 -- zeros:1 @0 0", "`--max-steps`");
}

#[test]
fn wrong_words_are_refused() {
    let folder = Folder::with_kernel("words", SCALE);
    folder.refuses("-- zeros:3", "must be 3, but is 1");
    folder.refuses("-- 3 zeros:3 0", "argument 0: it must be an array of f32");
    folder.refuses("-- zeros:3 zeros:3 many", "argument 2: it must be a number");
    folder.refuses("-- zeros:3x-1 zeros:3 0", "is no shape");
    folder.refuses("-- zeros:99999999999x99999999999 zeros:3 0", "needs more memory");
    folder.refuses("-- @1 @0 0", "which is no array");
    folder.refuses("--grid 65536,65536 -- zeros:1 @0 0", "2147483647 programs");
    folder.refuses("--devices 2 -- zeros:1 @0 0", "is for TPU kernels");
}

#[test]
fn a_tpu_kernel_runs_alike_in_each_form() -> smalti::Result<()> {
    let cx = &mut smalti::context();
    let module = tpu::kernel(cx, "bump", [tpu::parallel(2)], |k, [i]| {
        let (x, out) = (k.block([8, 128], tpu::I32, (i, 0)), k.block([8, 128], tpu::I32, (i, 0)));
        out.store(x.load() + i);
    })?;
    let text = module.display(cx).to_string().into_bytes();
    let config = mosaic::to_backend_config(cx, module, &mosaic::CallOptions::new())?;
    let serialized = mosaic::serialize(cx, module, mosaic::Version::default())?;
    let payload = bytecode::write(cx, serialized, bytecode::WriteOptions::new())?;
    for form in [text, payload, config.into_bytes()] {
        let folder = Folder::with_kernel("tpu", form);
        let printed = folder.printed("--devices 2 --stats -- zeros:9x128 empty:9x128");
        assert!(printed.starts_with("argument 1 on device 0: 9x128xi32 [0, "), "{printed}");
        assert!(printed.contains(" 1]\nargument 1 on device 1: "), "{printed}");
        assert!(printed.contains("bytes from HBM to VMEM: 9216\n"), "{printed}");
    }
    Ok(())
}
