//! What other releases of Triton write is read as today's, and `Release` writes it for them.

use smalti::prelude::*;
use smalti::{Release, Source};

/// A kernel around `op`, which is on line 2.
fn kernel(op: &str) -> String {
    format!(
        "tt.func @k(%p: !P, %x: f32, %i: i32, %m: tensor<16x16xf32>, %one: tensor<1x1xf32>) {{
           {op}
           tt.return
         }}"
    )
    .replace("!P", "!tt.ptr<f32>")
}

/// A kernel of TTGIR around `op`.
fn gpu_kernel(op: &str) -> String {
    format!(
        "#b = #ttg.blocked<{{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [1], order = [0]}}>
         #s = #ttg.swizzled_shared<{{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}}>
         #t = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
         !offsets = tensor<64xi32, #b>
         !values = tensor<64xf32, #b>
         !pointers = tensor<64x!tt.ptr<f32>, #b>
         !buffer = !ttg.memdesc<64xf32, #s, #ttg.shared_memory, mutable>
         !whole = !ttg.memdesc<128x128xf32, #t, #ttng.tensor_memory, mutable>
         !half = !ttg.memdesc<128x64xf32, #t, #ttng.tensor_memory, mutable, 128x128>
         module attributes {{\"ttg.num-ctas\" = 1 : i32, \"ttg.num-warps\" = 1 : i32, \"ttg.threads-per-warp\" = 64 : i32}} {{
           tt.func @k(%p: !tt.ptr<f32>, %o: !offsets, %v: !values, %ps: !pointers, %b: !buffer, %t: !whole, %i: i32) {{
             {op}
             tt.return
           }}
         }}"
    )
}

fn holding(attribute: &str) -> String {
    format!("module attributes {{my.value = {attribute}}} {{}}")
}

fn today(text: &str) -> Result<String> {
    let cx = &mut smalti::context();
    Ok(smalti::parse_module(cx, text)?.display(cx).to_string())
}

fn written_for(release: &str, text: &str) -> Result<String> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, Source::new("k.mlir", text))?;
    release.parse::<Release>()?.print(cx, module, PrintOptions::new())
}

fn written(version: &str, text: &str) -> Result<String> {
    written_for(&format!("triton-{version}"), text)
}

#[track_caller]
fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// `text` prints with `old` up to the release `last`, and with `new` after it. Nothing is lost either way.
#[track_caller]
fn assert_respelled(text: &str, last: &str, old: &str, new: &str) {
    let older = written(last, text).unwrap();
    assert_has(&older, old);
    assert_has(today(text).unwrap(), new);
    assert_eq!(today(&older).unwrap(), today(text).unwrap());
    let next = format!("3.{}", last[2..].parse::<u32>().unwrap() + 1);
    assert_has(written(&next, &older).unwrap(), new);
}

#[test]
fn cache_hints_are_a_cache_policy() {
    assert_respelled(
        &kernel(
            "tt.load %p evictionPolicy = evict_last cacheModifier = cg {isVolatile = true} : !P",
        ),
        "3.8",
        "%arg0 cacheModifier = cg evictionPolicy = evict_last {isVolatile = true} :",
        "%arg0 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, isV",
    );
    assert_respelled(
        &kernel("tt.store %p, %x evictionPolicy = evict_first : !P"),
        "3.8",
        "%arg1 evictionPolicy = evict_first :",
        "<cache_modifier = none, eviction_policy = evict_first>",
    );
    assert_has(today(&kernel("tt.load %p cacheModifier = none : !P")).unwrap(), "load %arg0 :");
    let numbered = kernel("tt.load %p {cache = 2 : i32, evict = 1 : i32} : !P");
    assert_has(written("3.9", &numbered).unwrap(), "= ca, eviction_policy = evict_normal>} :");
}

#[test]
fn types_are_spelled_as_in_each_release() {
    let pointer = holding("!tt.ptr<i8, 0>");
    assert_respelled(&pointer, "3.8", "!tt.ptr<i8, 0>", "!tt.ptr<i8, \"descriptor\">");
    let descriptor = holding("!tt.tensordesc<tensor<8x32xsi32>>");
    assert_respelled(&descriptor, "3.7", "desc<tensor<8x32xsi32>>", "desc<8x32xsi32>");
    assert_has(written("3.8", &holding("!tt.ptr<i8, \"constant\">")).unwrap(), "!tt.ptr<i8>");
}

#[test]
fn gpu_ops_are_spelled_as_in_each_release() {
    for (op, old, new) in [
        (
            "amdg.buffer_load %p[%o] cacheModifier = cg stride = %i {contiguity = 2 : i32} : !values",
            "] cacheModifier = cg stride = %arg6 {contiguity = 2 : i32} : tensor<64xf32",
            "contiguity = 2 : i32} : !tt.ptr<f32> -> tensor<64xf32",
        ),
        ("amdg.buffer_store %v, %p[%o] : !values", "] : tensor<64xf32", "] : !tt.ptr<f32> -> "),
        (
            "amdg.buffer_load_to_local %p[%o] cacheModifier = ca into %b : <f32>[!offsets] -> !buffer",
            "] cacheModifier = ca into %arg4 : <f32>[",
            "evict_normal> into %arg4 : !tt.ptr<f32>[",
        ),
        (
            "ttg.async_copy_global_to_local %ps, %b evictionPolicy = evict_last : !pointers -> !buffer",
            "%arg4 evictionPolicy = evict_last :",
            "eviction_policy = evict_last>} :",
        ),
        ("ttng.tmem_subslice %t {N = 64 : i32} : !whole -> !half", "{N = 64 : i32}", "offset = 64"),
    ] {
        assert_respelled(&gpu_kernel(op), "3.8", old, new);
    }
    assert_has(written("3.8", "rocdl.sched.barrier valu|salu").unwrap(), "barrier 6");
    assert_has(written("3.9", "rocdl.sched.barrier 6").unwrap(), "barrier valu|salu");
}

#[test]
fn layouts_are_spelled_as_in_each_release() {
    let counts = "warpsPerCTA = [2, 4], tilesPerWarp = [2, 1]";
    assert_respelled(
        &holding(&format!("#ttg.amd_wmma<{{version = 2, isTranspose = true, {counts}}}>")),
        "3.6",
        counts,
        "ctaLayout = {register = [[1, 0]], warp = [[0, 1], [0, 2], [2, 0]]}",
    );
    let splits = "CTASplitM = 2, CTASplitN = 2";
    for start in ["encoding<blockM = 128, blockN = 64, colStride = 1, ", "scales_encoding<"] {
        let layout = holding(&format!("#ttng.tensor_memory_{start}{splits}>"));
        assert_respelled(&layout, "3.7", splits, "CGALayout = [[1, 0], [0, 1]]");
    }
}

#[test]
fn an_op_that_a_release_lacks_becomes_one_that_it_has() {
    for (op, version, instead) in [
        ("ttg.barrier local", "3.6", "gpu.barrier"),
        ("ttg.barrier local", "3.7", "ttg.barrier local"),
        ("tt.approx_divf %x, %x {note} : f32", "3.8", "arith.divf %arg1, %arg1 {note} : f32"),
        ("tt.unsplat %one : tensor<1x1xf32>", "3.4", "}) : (tensor<1xf32>) -> f32"),
        ("arith.divsi %i, %i exact : i32", "3.6", "arith.divsi %arg2, %arg2 : i32"),
        ("arith.divsi %i, %i exact : i32", "3.7", "%arg2 exact : i32"),
    ] {
        let text = written(version, &kernel(op)).unwrap();
        assert_has(&text, instead);
        today(&text).unwrap();
    }
}

#[test]
fn what_a_release_cannot_express_names_the_op_and_the_first_release() {
    let matrices = "tensor<16x16xf32> * tensor<16x16xf32> -> tensor<16x16xf32>";
    for (op, version, first) in [
        ("tt.grid_dependency_wait", "3.8", "3.9"),
        ("tt.store %p, %x {ignore_cta} : !P", "3.7", "3.8"),
        ("arith.addf %x, %x downward : f32", "3.5", "3.8"),
        (&format!("tt.dot %m, %m, %m, inputPrecision = bf16x3 : {matrices}"), "3.5", "3.6"),
        ("tt.load %p {cachePolicy = #ttng.cache_policy<l1 = no_allocate>} : !P", "3.8", "3.9"),
    ] {
        let error = written(version, &kernel(op)).unwrap_err();
        assert_has(&error, "k.mlir:2:");
        assert_has(&error, &format!("{}: Triton {version} lacks", op.split(' ').next().unwrap()));
        assert_has(&error, &format!("the first release that has it is {first}"));
        assert_eq!(error.op(), None);
        written(first, &kernel(op)).unwrap();
    }
    for (text, version, words) in [
        (kernel("tt.annotate %x : f32"), "3.9", "no release of Triton has this op"),
        ("func.func private @f()".into(), "3.5", "func.func: no release"),
        ("tt.func private @f(!tt.ptr<!tt.fp4e2m1x2>)".into(), "3.9", "has `!tt.fp4e2m1x2`"),
        (gpu_kernel(""), "3.5", "is TTGIR"),
        ("rocdl.sched.barrier 65536".into(), "3.9", "bits that name no instructions"),
        (
            holding("#ttg.amd_wmma<{version = 2, ctaLayout = {warp = [[1, 0], [0, 1]]}}>"),
            "3.6",
            "3.7",
        ),
        (holding("#ttng.tensor_memory_scales_encoding<CGALayout = [[0, 0]]>"), "3.7", "is 3.8"),
    ] {
        assert_has(written(version, &text).unwrap_err(), words);
    }
}

#[test]
fn a_malformed_older_spelling_is_an_error() {
    for (text, words) in [
        (kernel("tt.load %p cacheModifier = ca cacheModifier = cg : !P"), "given twice"),
        (kernel("tt.load %p evictionPolicy = soon : !P"), "`soon` is not a case"),
        (holding("!tt.ptr<i8, 7>"), "0, 1 and 4, not 7"),
        (holding("!tt.tensordesc<tensor<?xf32>>"), "static shape"),
        (holding("#ttg.amd_wmma<{version = 2, warpsPerCTA = [3, 0]}>"), "powers of two"),
        (holding("#ttg.amd_wmma<{version = 2, warpsPerCTA = [2, 2], tilesPerWarp = [1]}>"), "rank"),
        (holding("#ttng.tensor_memory_scales_encoding<CTASplitM = 0>"), "power of two"),
        (holding("#ttng.tensor_memory_scales_encoding<CTASplitM = 2, CGALayout = []>"), "neither"),
    ] {
        assert_has(today(&text).unwrap_err(), words);
    }
}

#[test]
fn the_module_and_its_context_stay_as_they_were() {
    let cx = &mut smalti::context();
    let text = kernel("tt.load %p cacheModifier = ca : !P\n ttg.barrier all");
    let module = smalti::parse_module(cx, &text).unwrap();
    let release: Release = "triton-3.4.0".parse().unwrap();
    assert_has(release.print(cx, module, PrintOptions::new()).unwrap(), "gpu.barrier");
    assert_eq!(module.display(cx).to_string(), today(&text).unwrap());
    let generic = release.print(cx, module, PrintOptions::new().generic(true));
    assert_has(generic.unwrap_err(), "only the custom form");
}

#[test]
fn a_release_is_named_by_its_product_and_version() {
    for release in Release::all() {
        assert_eq!(release.to_string().parse::<Release>().unwrap(), release);
    }
    for name in ["triton-3.3", "triton-3.40", "triton", "3.5"] {
        assert_has(name.parse::<Release>().unwrap_err(), "the choices are triton-3.4, triton-3.5");
    }
}

#[test]
fn narrow_offsets_of_rows_need_triton_3_8() -> Result<()> {
    let text = "tt.func @k(%d: !tt.tensordesc<1x32xf16>, %x: tensor<8xi16>, %y: i32) {
        %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<1x32xf16>, tensor<8xi16>, i32) -> tensor<8x32xf16>
        tt.return
    }";
    let error = written_for("triton-3.7", text).unwrap_err();
    assert!(error.message().ends_with("the first release that has it is 3.8"), "{error}");
    assert!(written_for("triton-3.8", text)?.contains("tensor<8xi16>"));
    Ok(())
}

#[test]
#[cfg(feature = "tpu")]
fn jaxlib_gets_neither_block_pointers_nor_a_reordering_reshape() -> Result<()> {
    let text = "tt.func @k(%p: !tt.ptr<tensor<8x8xf32>>) -> tensor<64xf32> {
        %0 = tt.load %p : !tt.ptr<tensor<8x8xf32>>
        %1 = tt.reshape %0 allow_reorder : tensor<8x8xf32> -> tensor<64xf32>
        tt.return %1 : tensor<64xf32>
    }";
    let written = written_for("jaxlib-0.12.1", text)?;
    assert!(
        written.contains("tensor<8x8x!tt.ptr<f32>>") && written.contains("tt.reshape"),
        "{written}"
    );
    assert!(!written.contains("!tt.ptr<tensor") && !written.contains("allow_reorder"), "{written}");
    Ok(())
}

#[test]
fn a_serialized_module_is_not_written_for_triton() {
    let text = "module attributes {stable_mosaic.version = 20 : i64} {}";
    assert!(
        written_for("triton-3.5", text).unwrap_err().message().contains("serialized Mosaic module")
    );
}

#[test]
fn only_a_version_may_follow_the_name_of_a_release() {
    for name in ["triton-3.5.1", "triton-3.5.0+git1234", "triton-3.5+rocm"] {
        assert_eq!(name.parse::<Release>().unwrap().to_string(), "triton-3.5");
    }
    assert!("triton-3.5.x".parse::<Release>().is_err());
}
