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
