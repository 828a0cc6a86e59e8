//! With the Triton of `SMALTI_PYTHON`.

use smalti::compile::Role;

use super::*;

fn compiler(target: &str) -> Compiler {
    Compiler::new(target).unwrap()
}

/// Compiles, and holds what a launch is told against what the PTX says.
#[track_caller]
fn compile(compiler: Compiler, cx: &Context, module: ModuleOp) -> CompiledKernel {
    let kernel = compiler.compile(cx, module).unwrap();
    assert!(kernel.binary.starts_with(b"\x7fELF"));
    let Some(ptx) = &kernel.ptx else { return kernel };
    let (_, entry) = ptx.split_once(&format!(".entry {}(", kernel.name)).unwrap();
    let (declared, rest) = entry.split_once(')').unwrap();
    let declared: Vec<_> = declared.split(',').map(size_in_ptx).collect();
    assert_eq!(kernel.parameters.iter().map(|each| each.size).collect::<Vec<_>>(), declared);
    assert!(rest.contains(&format!(".reqntid {}\n", kernel.threads)));
    kernel
}

/// Of `.param .u32 name` or `.param .align 64 .b8 name[128]`.
fn size_in_ptx(declaration: &str) -> usize {
    if let Some((_, length)) = declaration.split_once('[') {
        return length.trim().trim_end_matches(']').parse().unwrap();
    }
    let ty = declaration.split_whitespace().nth(1).unwrap();
    ty[2..].parse::<usize>().unwrap() / 8
}

fn matmul(cx: &mut Context) -> ModuleOp {
    let module = triton::kernel(cx, "matmul", [ptr(F16), I32], |k, [x, depth]| {
        let matrix = k.descriptor(x, (4096, 4096), (4096, 1), [64, 64]);
        let sum = k.for_(0, depth, 64, k.zeros([64, 64], F32), |start, sum| {
            matrix.load((0, start)).dot_add(matrix.load((start, 0)), sum)
        });
        matrix.store((0, 0), sum.to(F16));
    });
    module.unwrap()
}

#[test]
#[ignore = "needs Triton"]
fn parameters_of_every_type_match_the_entry() {
    let cx = &mut smalti::context();
    let types = [ptr(F32), BOOL, I8, U16, I32, I64, F8E5M2, F16, BF16, F32, F64];
    let module = triton::kernel(cx, "all", types, |_, [x, ..]| x.store(1.0)).unwrap();
    let kernel = compile(compiler("cuda:90").num_warps(8), cx, module);
    assert_eq!((kernel.threads, kernel.parameters.len()), (256, types.len() + 2));
    assert!(roles(&kernel).ends_with("arg10 global_scratch profile_scratch"));
    assert_eq!(kernel.triton_version, compiler("cuda:90").triton_version().unwrap());
}

#[test]
#[ignore = "needs Triton"]
fn descriptors_compile_for_every_target() {
    let cx = &mut smalti::context();
    let module = matmul(cx);
    assert_eq!(compile(compiler("cuda:80"), cx, module).global_scratch.size, 0);
    assert_eq!(compile(compiler("hip:gfx942"), cx, module).threads, 256);
    assert!(compile(compiler("cuda:100"), cx, module).tensor_memory_columns >= 64);

    let [two, four] = [2, 4].map(|n| compile(compiler("cuda:90").num_stages(n), cx, module));
    assert_eq!((two.global_scratch.size, two.global_scratch.alignment), (128, 128));
    assert!(two.ptx.unwrap().contains("cp.async.bulk.tensor"));
    assert!(four.shared_memory > two.shared_memory);
}

#[test]
#[ignore = "needs Triton"]
fn a_descriptor_from_the_host_is_a_tensor_map_or_its_parts() {
    let cx = &mut smalti::context();
    let module = host_descriptor(cx);
    let kernel = compile(compiler("cuda:90"), cx, module);
    assert_eq!(kernel.parameters[0].role, Role::TensorMap(0));
    assert_eq!(
        (&kernel.tensor_maps[0].box_shape[..], kernel.tensor_maps[0].swizzle),
        (&[32, 64][..], 3)
    );

    let parts = "arg0.base arg0.size0 arg0.size1 arg0.stride0 arg0.stride1 \
                 arg0.pads_with_nan arg0.rounds_to_tf32 arg1";
    assert!(roles(&compile(compiler("cuda:80"), cx, module)).starts_with(parts));
    assert_says(&compiler("hip:gfx1250").compile(cx, module).unwrap_err(), "pass a pointer");
}

#[test]
#[ignore = "needs Triton"]
fn an_op_that_triton_cannot_lower_is_an_error_at_its_rust_line() {
    let cx = &mut smalti::context();
    let module = triton::kernel(cx, "count", [ptr(I32)], |k, [x]| {
        let bits = (x + k.arange(0..256)).load().abs();
        (x + k.arange(0..256)).store(bits);
    });
    // The kernel layer has no call for an op that Triton lacks.
    let text = module.unwrap().display_with(cx, PrintOptions::new().locations(true)).to_string();
    let module = smalti::parse_module(cx, &text.replace("math.absi", "math.ctpop")).unwrap();
    let error = compiler("cuda:90").compile(cx, module).unwrap_err();
    assert_says(&error, "math.ctpop");
    assert!(blamed_line(&error).contains("let bits"), "{error}");
}

#[test]
#[ignore = "needs Triton"]
fn the_parser_ptxas_and_an_abort_each_give_a_diagnostic() {
    let assembly = |constraints| {
        format!(
            "tt.elementwise_inline_asm \"nonsense $0, $1;\" {{constraints = \"{constraints}\", \
             packed_element = 1 : i32, pure = true}} %x : i32 -> i32"
        )
    };
    for (op, line, words) in [
        ("tt.annotate %x : i32".into(), 2, "no release of Triton has this op"),
        ("arith.addi %x, %x {kind = #my.kind} : i32".into(), 2, "it cannot read `%0 = arith.addi"),
        (assembly("=r,r"), 2, "ptxas: Not a name of any known instruction"),
        (assembly("r"), 1, "Triton aborted (signal: 6"),
    ] {
        let text = format!(
            "tt.func public @k(%p: !tt.ptr<i32>, %x: i32) {{
               %y = {op}
               tt.store %p, %y : !tt.ptr<i32>
               tt.return
             }}"
        );
        let cx = &mut smalti::context();
        cx.allow_unregistered_dialects(true);
        let module = smalti::parse_module(cx, smalti::Source::new("k.ttir", &text)).unwrap();
        let error = compiler("cuda:90").compile(cx, module).unwrap_err();
        assert_says(&error, words);
        assert_says(&error, &format!("k.ttir:{line}:"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_without_triton_is_named() {
    // An empty module by that name comes first on the path, and hides the real one.
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-triton");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("triton.py"), "").unwrap();
    let error = compiler("cuda:90").env("PYTHONPATH", folder).triton_version().unwrap_err();
    assert_says(&error, "cannot import Triton: ImportError");
}
