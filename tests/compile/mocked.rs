//! With a shell script in the place of Python, which leaves the files that `driver.py` would.

use std::fs;
use std::path::Path;
use std::process::Command;

use smalti::compile::Role;

use super::*;

const METADATA: &str = r#"{"name": "fill", "num_warps": 8, "shared": 512, "tmem_size": null,
    "global_scratch_size": 256, "global_scratch_align": 128, "profile_scratch_size": 0,
    "tensordesc_meta": [], "parameter_count": 4, "by_value_count": 0}"#;

fn mocked(target: &str, script: &str) -> Compiler {
    let python = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compile/mock-python");
    let script = format!("printf 3.9.0 >version; {script}");
    Compiler::new(target).unwrap().python(python).env("MOCK_SCRIPT", script)
}

/// Its PTX is its arguments and the module, and its binary is five awkward bytes.
fn succeeding(target: &str, metadata: &str) -> Compiler {
    let script = r#"printf %s "$METADATA" >kernel.json; { echo "$@"; cat kernel.ttir; } >kernel.asm
        printf '\000"\\\n\377' >kernel.bin"#;
    mocked(target, script).env("METADATA", metadata)
}

fn compile_fill(compiler: &Compiler) -> Result<CompiledKernel> {
    let cx = &mut smalti::context();
    let module = fill(cx);
    compiler.compile(cx, module)
}

/// In `log`, `PLACE` stands for the place of the kernel's store, and `QUOTED` for it as MLIR quotes it.
fn failure(log: &str, ending: &str) -> Diagnostic {
    let cx = &mut smalti::context();
    let module = fill(cx);
    let mut ops = module.walk(cx, WalkOrder::Pre);
    let store = ops.find(|op| op.is::<smalti::dialects::triton::StoreOp>(cx)).unwrap();
    let at = store.location(cx).position(cx).unwrap();
    let quoted = format!("{:?}:{}:{}", at.file(), at.line(), at.column());
    let log = log.replace("PLACE", &at.to_string()).replace("QUOTED", &quoted);
    let compiler = mocked("cuda:90", &format!("printf '%s\\n' \"$LOG\" >&2; {ending}"));
    compiler.env("LOG", log).compile(cx, module).unwrap_err()
}

const RAISES: &str = "printf 'RuntimeError: a stage failed' >exception; exit 1";

#[test]
fn the_child_gets_the_options_and_the_module_with_its_lines() {
    let compiler = succeeding("cuda:90", METADATA).num_warps(2).num_stages(5);
    let ptx = compile_fill(&compiler).unwrap().ptx.unwrap();
    let (arguments, module) = ptx.split_once('\n').unwrap();
    assert_eq!(arguments, "--target=cuda:90 --warp-size=32 --num-warps=2 --num-stages=5");
    assert!(module.contains("tt.func public @fill") && module.contains("main.rs\":"), "{module}");
}

#[test]
fn the_module_is_converted_for_the_installed_release() {
    let cx = &mut smalti::context();
    let text = "tt.func public @fill(%p: !tt.ptr<f32>, %n: i32) { ttg.barrier all tt.return }";
    let module = smalti::parse_module(cx, text).unwrap();
    let script = r#"printf %s "$VERSION" >version; printf %s "$METADATA" >kernel.json
        cat kernel.ttir >kernel.asm; : >kernel.bin"#;
    // Naming another Triton must make it forget the answer of the last.
    let mut compiler = mocked("cuda:90", script).env("METADATA", METADATA);
    for (version, barrier) in [
        ("3.6.0+git1a2b", "gpu.barrier"),
        ("3.7.1", "ttg.barrier"),
        ("3.3.1", "gpu.barrier"),
        ("3.10.0", "ttg.barrier"),
    ] {
        compiler = compiler.env("VERSION", version);
        let ptx = compiler.compile(cx, module).unwrap().ptx.unwrap();
        assert!(ptx.contains(barrier), "{version}: {ptx}");
    }
}

#[test]
fn the_parts_of_a_descriptor_are_those_of_the_installed_release() {
    let cx = &mut smalti::context();
    let text = "tt.func public @fill(%d: !tt.tensordesc<16xf32>) { tt.return }";
    let module = smalti::parse_module(cx, text).unwrap();
    let script = r#"printf %s "$VERSION" >version; printf %s "$METADATA" >kernel.json
        : >kernel.asm; : >kernel.bin"#;
    for (version, count, last) in [
        ("3.4.0", 5, Role::DescriptorStride(0, 0)),
        ("3.6.0", 6, Role::DescriptorPadsWithNan(0)),
        ("3.7.1", 7, Role::DescriptorRoundsToTf32(0)),
    ] {
        let metadata = METADATA.replace("_count\": 4", &format!("_count\": {count}"));
        let compiler = mocked("cuda:80", script).env("VERSION", version).env("METADATA", metadata);
        // The two scratch pointers follow.
        assert_eq!(compiler.compile(cx, module).unwrap().parameters[count - 3].role, last);
    }
}

#[test]
fn a_launch_follows_what_triton_reports() {
    let kernel = compile_fill(&succeeding("cuda:90", METADATA)).unwrap();
    assert_eq!((kernel.threads, kernel.shared_memory, kernel.tensor_memory_columns), (256, 512, 0));
    assert_eq!((kernel.global_scratch.size, kernel.global_scratch.alignment), (256, 128));
    assert_eq!(roles(&kernel), "arg0 arg1 global_scratch profile_scratch");
    assert_eq!(kernel.parameters.iter().map(|each| each.size).collect::<Vec<_>>(), [8, 4, 8, 8]);

    for (target, threads) in [("hip:gfx942", 512), ("hip:gfx1100", 256)] {
        let kernel = compile_fill(&succeeding(target, METADATA)).unwrap();
        assert_eq!((kernel.threads, kernel.ptx), (threads, None));
    }
}

#[test]
fn metadata_that_would_make_a_wrong_launch_is_refused() {
    for (from, to, words) in [
        (r#""parameter_count": 4"#, r#""parameter_count": 7"#, "it made 7 with 0 tensor maps"),
        (r#""by_value_count": 0"#, r#""by_value_count": 1"#, "it made 4 with 1 tensor maps"),
        (r#""fill""#, r#""fi""#, "cannot keep the name `fill`"),
        ("512", "-1", "no usable `shared`"),
        ("}", "", "Triton's metadata is not valid JSON"),
    ] {
        let error = compile_fill(&succeeding("cuda:90", &METADATA.replace(from, to))).unwrap_err();
        assert_says(&error, words);
    }
    assert_says(&compile_fill(&mocked("cuda:90", "")).unwrap_err(), "left no `kernel.json`");
}

#[test]
fn the_constants_compile_and_hold_the_same_bytes() {
    let mut kernel = compile_fill(&succeeding("cuda:90", METADATA)).unwrap();
    kernel.ptx = Some("\"; compile_error!(\"\\ \r\n\0 */ \u{202e} é\"#".into());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("constants");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("fill.rs"), kernel.to_rust()).unwrap();
    let main = r#"mod fill { include!("fill.rs"); }
        fn main() {
            use fill::*;
            print!("{PTX} {BINARY:?} {NAME} {THREADS} {GLOBAL_SCRATCH_SIZE} {:?}", PARAMETERS[1]);
        }"#;
    fs::write(folder.join("main.rs"), main).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Dwarnings", "main.rs"]).current_dir(&folder);
    assert!(rustc.status().unwrap().success());

    let printed = Command::new(folder.join("main")).output().unwrap().stdout;
    let rest = r#"[0, 34, 92, 10, 255] fill 256 256 ("arg1", "f32", 4)"#;
    assert_eq!(String::from_utf8(printed).unwrap(), format!("{} {rest}", kernel.ptx.unwrap()));
}

#[test]
fn a_missing_triton_says_how_to_get_one() {
    let no_python = Compiler::new("cuda:90").unwrap().python("./no such python");
    let no_triton = mocked("cuda:90", "rm version; printf 'No module' >exception; exit 1");
    for (compiler, words) in [
        (no_python, "cannot run `./no such python`"),
        (no_triton, "cannot import Triton: No module"),
    ] {
        for error in [compile_fill(&compiler).unwrap_err(), compiler.triton_version().unwrap_err()]
        {
            assert_says(&error, words);
            assert_says(&error, "pip install triton");
        }
    }
    assert_eq!(mocked("cuda:90", "").triton_version().unwrap(), "3.9.0");
}

#[test]
fn an_error_is_at_the_rust_line_that_triton_names() {
    for log in [
        "PLACE: error: no good\nPLACE: note: see here\nPLACE: error: a later one",
        "  %0 = tt.print \"x: error: quoted\"\nloc(fused<#di>[QUOTED]): error: no good",
    ] {
        let error = failure(log, RAISES);
        assert_eq!(error.message(), "Triton cannot compile this: no good");
        assert!(blamed_line(&error).contains(".store(value)"));
    }
}

#[test]
fn any_other_error_is_at_the_kernel() {
    for (log, ending, words) in [
        ("Foreign.cpp:1:2: error: no good", RAISES, "Triton cannot compile this: no good"),
        ("", RAISES, "Triton cannot compile this: RuntimeError: a stage failed"),
        ("LLVM ERROR: out of registers", "kill -KILL $$", "aborted (signal: 9 (SIGKILL)): out of"),
        ("python: A.cpp:7: f(): Assertion `x' failed.", "exit 134", "): Assertion `x' failed."),
        ("its last words", "kill -KILL $$", "the last that it printed was:\nits last words"),
    ] {
        let error = failure(log, ending);
        assert_says(&error, words);
        assert_says(&error, "Triton 3.9.0 compiled for cuda:90");
        assert!(blamed_line(&error).contains("triton::kernel"));
    }
}

#[test]
fn the_folder_is_removed() {
    let error = failure("", "pwd >exception; exit 1");
    let folder = error.message().strip_prefix("Triton cannot compile this: ").unwrap().trim();
    assert!(folder.contains("smalti-") && !Path::new(folder).exists(), "{folder}");
}

#[test]
fn what_cannot_be_launched_is_refused_before_the_child_starts() {
    for target in ["", "cuda", "sm_90", "cuda:9.0", "cuda:-1", "hip:942", "hip:gfx942 --x"] {
        assert_says(&Compiler::new(target).unwrap_err(), "is not a target");
    }
    let absent = |target| Compiler::new(target).unwrap().python("./no such python");
    for (target, warps) in [("cuda:90", 0), ("cuda:90", 3), ("cuda:90", 64), ("hip:gfx942", 32)] {
        let error = compile_fill(&absent(target).num_warps(warps)).unwrap_err();
        assert_says(&error, "`num_warps` must be a power of two up to");
    }
    for (text, words) in [
        ("tt.func private @a() { tt.return }", "no public `tt.func`"),
        ("tt.func @a() { tt.return } tt.func @b() { tt.return }", "one kernel at a time"),
        ("tt.func @a(%x: tensor<4xf32>) { tt.return }", "cannot pass argument 0, `tensor<4xf32>`"),
    ] {
        let cx = &mut smalti::context();
        let module = smalti::parse_module(cx, text).unwrap();
        assert_says(&absent("cuda:90").compile(cx, module).unwrap_err(), words);
    }
}
