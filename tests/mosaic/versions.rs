//! What each version writes, and what it refuses.

use smalti::Equivalence;
use smalti::mosaic::{Version, deserialize, serialize};
use smalti::prelude::*;

use crate::{kernel, parse, version};

const COPY: &str =
    "tpu.enqueue_dma source(%hbm : !hbm) target(%vmem : !vmem) target_semaphore(%dma : !dma)";
const SIGNAL_SUBCORE: &str = "tpu.sem_signal %sem, %n core_id %n subcore_id %n : !sem";
const ARG_MAX: &str = "%0 = tpu.reduce_index %f <axis = 1, kind = arg_max> : !f -> vector<8x1xi32>";

/// The ops of the function's body but the last, as written at a version and as read back.
fn written_and_read(core: &str, op: &str, number: i64) -> Result<[String; 2]> {
    let cx = &mut smalti::context();
    let module = parse(cx, &kernel(core, op));
    let written = serialize(cx, module, version(number))?;
    let read = deserialize(cx, written)?;
    Ok([written, read].map(|module| {
        let text = module.display(cx).to_string();
        let body = text.lines().filter(|line| line.starts_with("    ") && !line.contains("return"));
        body.map(str::trim).collect::<Vec<_>>().join("\n")
    }))
}

#[test]
fn an_op_takes_its_older_form_just_before_the_version_that_changed_it() {
    // The op, the version, a part of its form since then, and a part of its form before.
    let cases = [
        ("tpu.sem_signal %sem, %n : !sem", 2, "operandSegmentSizes", "%arg0) : ("),
        (COPY, 4, "priority = 0", "0, 0>}"),
        (
            "%0 = tpu.iota <dimensions = [1]> : !i",
            6,
            "dimensions = array<i32: 1>",
            "dimension = 1 : i32",
        ),
        (
            "tpu.wait_dma2 semaphore(%dma : !dma) src(%hbm : !hbm) dst(%vmem : !vmem)",
            7,
            "operandSegmentSizes",
            "{strict_ordering",
        ),
        (COPY, 8, "strict_ordering = false", "priority = 0 : i32}"),
        (
            "%0 = arith.constant dense<0.0> : vector<8x8xf32> %1 = tpu.matmul %0, %0, %0 <transpose_lhs_hint = false> : vector<8x8xf32>, vector<8x8xf32>, vector<8x8xf32> -> vector<8x8xf32>",
            13,
            "transpose_lhs_hint = false",
            "transpose_lhs = false, transpose_rhs",
        ),
        (COPY, 14, "1, 0, 1, 1, 0, 0, 0>", "1, 0, 1, 1, 0, 0>"),
        ("%0 = tpu.reinterpret_cast %vmem : !vmem -> !vmem", 15, "1, 0, 0>", "(%arg4) : ("),
        ("%0 = tpu.reinterpret_cast %vmem : !vmem -> !vmem", 16, "1, 0, 0, 0>", "1, 0, 0>"),
        (
            r#"%0 = "tpu.reduce"(%i) <{dimensions = array<i64: 1>, kind = #tpu.reduction_kind<maxsi>}> : (!i) -> vector<8x1xi32>"#,
            18,
            "<maxsi>",
            "<max>",
        ),
    ];
    for (op, number, since, before) in cases {
        let [new, read_new] = written_and_read("tc", op, number).unwrap();
        let [old, read_old] = written_and_read("tc", op, number - 1).unwrap();
        assert!(new.contains(since) && !new.contains(before), "{new}");
        assert!(old.contains(before) && !old.contains(since), "{old}");
        assert_eq!(read_old, read_new);
    }
}

#[test]
fn an_op_that_the_target_cannot_express_names_the_version_it_needs() {
    let cases = [
        (
            "tpu.sem_signal %sem, %n device_id %n core_id %n : !sem",
            2,
            "tpu.sem_signal: a `core_id`",
        ),
        (COPY, 2, "tpu.enqueue_dma: this op"),
        (
            "%0 = tpu.iota <dimensions = [0, 1]> : !i",
            6,
            "tpu.iota: any number of `dimensions` but one",
        ),
        (
            "%0 = arith.constant dense<[true, false]> : vector<2xi1>",
            10,
            "arith.constant: an `i1` constant whose elements differ",
        ),
        (
            "%0 = tpu.reinterpret_cast %vmem %n : !vmem -> !vmem",
            12,
            "tpu.reinterpret_cast: a `dynamic_offset`",
        ),
        (
            "%0 = tpu.matmul %f, %f, %f <precision = bf16x9, transpose_lhs_hint = false> : !f, !f, !f -> !f",
            21,
            "tpu.matmul: the precision `bf16x9`",
        ),
        ("%0 = tpu.alloca_union [1] : !vmem", 22, "tpu.alloca_union: this op"),
        (
            "%0 = vector.constant_mask [3] : vector<8xi1> %1 = tpu.load %vmem[] sublanes %0 : !vmem, !f, vector<8xi1>",
            23,
            "tpu.load_sublanes: a sublane mask that is not a constant",
        ),
    ];
    for (op, needed, what) in cases {
        written_and_read("tc", op, needed).unwrap();
        let error = written_and_read("tc", op, needed - 1).unwrap_err();
        let expected =
            format!("{what} needs Mosaic version {needed}, but the target is {}", needed - 1);
        assert_eq!((error.message(), error.position().unwrap().line()), (&*expected, 2));
    }
}

#[test]
fn a_wait_becomes_wait_dma2_before_version_12() {
    let wait =
        |rest: &str| format!("tpu.wait_dma source(%hbm : !hbm) target(%vmem : !vmem) {rest}");
    let for_target = wait("target_semaphore(%dma : !dma) <priority = 1, wait_target = true>");
    let for_source = wait("source_semaphore(%dma : !dma) device_id(%n) <wait_target = false>");
    let written = |op: &str, number| written_and_read("tc", op, number).map(|[written, _]| written);
    assert!(written(&for_target, 12).unwrap().starts_with(r#""stable_mosaic.tpu.wait_dma"("#));
    for (op, number, expected) in [
        (
            &for_target,
            11,
            "(%arg5, %arg3, %arg4) {operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, s",
        ),
        (&for_target, 6, "(%arg5, %arg3, %arg4) {strict_ordering = false}"),
        (
            &for_source,
            11,
            "(%arg5, %arg4, %arg3, %arg0) {operandSegmentSizes = array<i32: 1, 1, 1, 1,",
        ),
    ] {
        let text = written(op, number).unwrap();
        assert!(text.starts_with(&format!(r#""stable_mosaic.tpu.wait_dma2"{expected}"#)), "{text}");
    }
    let error = written(&wait("target_semaphore(%sem : !sem) <wait_target = true>"), 11);
    assert_eq!(
        error.unwrap_err().message(),
        "tpu.wait_dma: a wait on a `!tpu.semaphore` needs Mosaic version 12, but the target is 11"
    );
}

#[test]
fn a_tensor_core_gets_one_for_une_up_to_version_15() {
    let compare = "%0 = arith.cmpf une, %f, %f : !f";
    for (core, number, predicate) in
        [("tc", 15, "one"), ("tc", 16, "une"), ("sc_vector_subcore", 15, "une")]
    {
        let [_, read] = written_and_read(core, compare, number).unwrap();
        assert!(read.starts_with(&format!("%0 = arith.cmpf {predicate},")), "{read}");
    }
}

#[test]
fn a_sublane_mask_is_an_operand_from_version_23_on() {
    let ops = "%i0 = arith.constant 0 : index \
               %0 = tpu.load %vmem[%i0, %i0] sublanes [true, false] : !vmem, !f \
               tpu.store %vmem[%i0, %i0], %0 sublanes [true, true] <add = true> : !vmem, !f,";
    let [new, read_new] = written_and_read("tc", ops, 23).unwrap();
    let [old, read_old] = written_and_read("tc", ops, 22).unwrap();
    assert!(new.contains("dense<[true, false]>") && new.contains("1, 1, 2, 1, 0>"), "{new}");
    assert!(!new.contains("sublane_mask") && old.contains("sublane_mask"), "{old}");
    assert_eq!(read_new, read_old);

    let error = written_and_read("tc", &ops.replace("[true, false]", "[]"), 23).unwrap_err();
    assert!(error.message().contains("an empty sublane mask needs a Mosaic version before 23"));
}

#[test]
fn a_payload_may_hold_forms_that_no_version_marks() {
    let cx = &mut smalti::context();
    let module = parse(
        cx,
        r#"!dma = memref<!tpu.dma_semaphore> !m = memref<8xf32> !v = vector<8xf32> !b = vector<8x128x2xbf16>
           module attributes {stable_mosaic.version = 20} {
             "stable_mosaic.func.func"() ({ ^bb0(%dma: !dma, %m: !m, %v: !v, %b: !b):
               "stable_mosaic.tpu.wait_dma"(%dma, %m) : (!dma, !m) -> ()
               %0 = "stable_mosaic.tpu.reduce_index"(%v) {axis = 0 : i32, kind = #tpu.reduction_kind<arg_max>} : (!v) -> vector<1xi32>
               %1 = "stable_mosaic.tpu.unpack_subelements"(%b) {index = 0 : i32, pack_format = #tpu.pack_format<compressed>, subelement_pairing = #tpu.subelement_pairing<strided>} : (!b) -> vector<8x128xf32>
               "stable_mosaic.func.return"() : () -> ()
             }) {function_type = (!dma, !m, !v, !b) -> (), sym_name = "k"} : () -> ()
           }"#,
    );
    let text = deserialize(cx, module).unwrap().display(cx).to_string();
    for part in [
        "src(%arg1 : memref<8xf32>) dst(%arg1 : memref<8xf32>)",
        "<axis = 1, kind = arg_max> : vector<1x8xf32> -> vector<1x1xi32>",
        "tpu.reshape %1 : vector<1x1xi32> -> vector<1xi32>",
        "<pack_format = compressed> :",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_subcore_id_is_folded_into_the_core_id_before_version_14() {
    let [written, read] = written_and_read("sc_vector_subcore", SIGNAL_SUBCORE, 13).unwrap();
    assert!(
        written.contains("(%arg6, %arg0, %2) {operandSegmentSizes = array<i32: 1, 1, 0, 1>}"),
        "{written}"
    );
    let expected = "%c16_i32 = arith.constant 16 : i32\n\
                    %0 = arith.muli %arg0, %c16_i32 : i32\n\
                    %1 = arith.addi %0, %arg0 : i32\n\
                    %c16_i32_0 = arith.constant 16 : i32\n\
                    %2 = arith.divui %1, %c16_i32_0 : i32\n\
                    %3 = arith.remui %1, %c16_i32_0 : i32\n\
                    tpu.sem_signal %arg6, %arg0 core_id %2 subcore_id %3";
    assert!(read.starts_with(expected), "{read}");
}

#[test]
fn reduce_index_drops_its_axis_before_version_20() {
    let [written, read] = written_and_read("tc", ARG_MAX, 19).unwrap();
    let result_types = |text: &str| -> Vec<_> {
        text.lines().map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect()
    };
    assert_eq!(result_types(&written), ["vector<8xi32>", "vector<8x1xi32>"]);
    assert_eq!(result_types(&read), ["vector<8x1xi32>", "vector<8xi32>", "vector<8x1xi32>"]);
}

#[test]
fn a_repeat_is_read_as_a_concatenation() {
    let cx = &mut smalti::context();
    let module = parse(
        cx,
        r#"module attributes {stable_mosaic.version = 4} {
             %0 = "stable_mosaic.arith.constant"() {value = dense<1> : vector<8x128xi32>} : () -> vector<8x128xi32>
             %1 = "stable_mosaic.tpu.repeat"(%0) {dimension = 1 : i32, times = 2 : i32} : (vector<8x128xi32>) -> vector<8x256xi32>
           }"#,
    );
    let text = deserialize(cx, module).unwrap().display(cx).to_string();
    assert!(text.starts_with("module attributes {stable_mosaic.version = 4 : i64}"), "{text}");
    assert!(text.contains("tpu.concatenate %cst, %cst in 1"), "{text}");
}

#[test]
fn the_given_module_never_changes() {
    let cx = &mut smalti::context();
    let text = kernel("tc", &format!("{ARG_MAX}\n{COPY}"));
    let (module, twin) = (parse(cx, &text), parse(cx, &text));
    serialize(cx, module, version(1)).unwrap_err();
    let written = serialize(cx, module, Version::LATEST).unwrap();
    assert!(module.is_equivalent(cx, *twin, Equivalence::new()));

    let read = deserialize(cx, written).unwrap();
    read.remove_attr(cx, "stable_mosaic.version").unwrap();
    assert!(read.is_equivalent(cx, *twin, Equivalence::new()));
    assert!(serialize(cx, written, Version::LATEST).unwrap_err().message().contains("already"));
}
