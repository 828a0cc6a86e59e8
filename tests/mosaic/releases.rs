//! The text of other jaxlibs: what is read, and what is written for each.

use smalti::prelude::*;
use smalti::{PrintOptions, Release, Source};

use crate::{kernel, parse, version};

const COMPUTED_MASK: &str = "%k = vector.constant_mask [3] : vector<8xi1>";

fn read(ops: &str) -> Result<String> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, Source::new("k.mlir", &kernel("tc", ops)))?;
    Ok(module.display(cx).to_string())
}

fn write_for(release: &str, ops: &str) -> Result<String> {
    let cx = &mut smalti::context();
    let module = parse(cx, &kernel("tc", ops));
    release.parse::<Release>()?.print(cx, module, PrintOptions::new())
}

#[test]
fn another_releases_form_is_read_as_todays() {
    let cases = [
        ("tpu.iota {dimension = 1 : i32} : !i", "tpu.iota <dimensions = [1]> : !i"),
        (
            "tpu.dynamic_gather %f[%i] in 1 : !f, !i -> !f",
            "tpu.dynamic_gather %f[%i] in [1] : !f, !i -> !f",
        ),
        (
            "tpu.repeat %f, 0 x 2 : !f -> vector<16x128xf32>",
            "tpu.concatenate %f, %f in 0 : !f, !f -> vector<16x128xf32>",
        ),
        (r#""tpu.repeat"(%f) <{dimension = 0 : i32, times = 1 : i32}> : (!f) -> !f"#, ""),
        (
            "tpu.matmul %f, %f, %f : !f, !f, !f -> !f",
            "tpu.matmul %f, %f, %f <transpose_lhs_hint = false> : !f, !f, !f -> !f",
        ),
        (
            "tpu.reduce_index %f {axis = 1 : i32, kind = #tpu.reduction_kind<arg_max>} : !f -> vector<8xi32>",
            "%0 = tpu.reduce_index %f <axis = 1, kind = arg_max> : !f -> vector<8x1xi32> \
             tpu.reshape %0 : vector<8x1xi32> -> vector<8xi32>",
        ),
        (
            "tpu.reduce_index %f {axis = 1 : i32, kind = #tpu.reduction_kind<arg_max>} : !f -> vector<8x1xi32>",
            "tpu.reduce_index %f <axis = 1, kind = arg_max> : !f -> vector<8x1xi32>",
        ),
        (
            r#""tpu.enqueue_dma"(%hbm, %vmem, %dma) <{operandSegmentSizes = array<i32: 1, 0, 1, 1, 0, 0>, priority = 1 : i32}> : (!hbm, !vmem, !dma) -> ()"#,
            "tpu.enqueue_dma source(%hbm : !hbm) target(%vmem : !vmem) target_semaphore(%dma : !dma) <priority = 1>",
        ),
        (
            r#""tpu.wait_dma2"(%dma, %hbm, %vmem) : (!dma, !hbm, !vmem) -> ()"#,
            "tpu.wait_dma2 semaphore(%dma : !dma) src(%hbm : !hbm) dst(%vmem : !vmem)",
        ),
        (
            r#""tpu.wait_dma"(%dma, %vmem) : (!dma, !vmem) -> ()"#,
            "tpu.wait_dma2 semaphore(%dma : !dma) src(%vmem : !vmem) dst(%vmem : !vmem)",
        ),
        (
            "%k = arith.constant dense<true> : vector<2xi1> \
             tpu.load %vmem[] sublanes %k : !vmem, !f, vector<2xi1> \
             tpu.store %vmem[], %f sublanes %k : !vmem, !f, vector<2xi1>,",
            "tpu.load %vmem[] sublanes [true, true] : !vmem, !f \
             tpu.store %vmem[], %f sublanes [true, true] : !vmem, !f,",
        ),
    ];
    for (other, today) in cases {
        assert_eq!(read(other).unwrap(), read(today).unwrap());
    }
}

#[test]
fn a_mistake_in_another_form_is_reported_at_its_line() {
    for (ops, line, expected) in [
        ("tpu.repeat %f, 0 x 0 : !f -> !f", 2, "`times` must be from 1"),
        ("tpu.iota {dimension = 2 : i32} : !i", 2, "has no dimension 2"),
        ("tpu.dynamic_gather %f[%i]\nin 1\n: !f -> !f", 4, "expected `,`"),
        ("tpu.dynamic_gather %f[%i]\nin 1 : !f, !i -> !f\ntpu.nothing", 4, "has no op"),
        ("tpu.reduce_index %f <axis = 1, kind = arg_max> : !f -> vector<8xi32>", 2, "shape [8, 1]"),
        (
            r#""tpu.sem_signal"(%sem) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!sem) -> ()"#,
            2,
            "into 4 groups",
        ),
    ] {
        let error = read(ops).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
        assert_eq!(error.position().unwrap().line(), line, "{error}");
    }
}

#[test]
fn jaxlib_0_12_2_gets_each_sublane_mask_as_an_operand() {
    let ops = format!(
        "{COMPUTED_MASK} tpu.load %vmem[] sublanes [true, false] : !vmem, !f \
         tpu.store %vmem[], %f sublanes %k : !vmem, !f, vector<8xi1>,"
    );
    let text = write_for("jaxlib-0.12.2", &ops).unwrap();
    for part in [
        "%cst = arith.constant dense<[true, false]> : vector<2xi1>",
        "tpu.load %arg4[] sublanes %cst :",
        "tpu.store %arg4[], %arg1 sublanes %0 :",
    ] {
        assert!(text.contains(part), "{text}");
    }
    let cx = &mut smalti::context();
    assert_eq!(parse(cx, &text).display(cx).to_string(), read(&ops).unwrap());
}

#[test]
fn what_a_jaxlib_lacks_is_an_error_that_names_the_op() {
    let computed =
        format!("{COMPUTED_MASK} tpu.load %vmem[] sublanes %k : !vmem, !f, vector<8xi1>");
    for (ops, what) in [
        ("tpu.alloca_union [1] : !vmem", "tpu.alloca_union: this op"),
        (&computed, "tpu.load_sublanes: a sublane mask that is not a constant"),
    ] {
        write_for("jaxlib-0.12.2", ops).unwrap();
        assert_eq!(
            write_for("jaxlib-0.12.1", ops).unwrap_err().message(),
            format!("{what} needs jaxlib-0.12.2, but the target is jaxlib-0.12.1")
        );
    }
    let product = "tpu.matmul %f, %f, %f <dimension_numbers = <[1], [1], [0], [0], [0, 0, 1, 0], [], []>, \
                   transpose_lhs_hint = false> : !f, !f, !f -> !f";
    assert_eq!(write_for("jaxlib-0.12.1", product), read(product));
    let error = write_for("jaxlib-0.12.2", product).unwrap_err();
    assert!(error.message().contains("needs a result of shape [8, 8]"), "{error}");
    let error = write_for("jaxlib-0.8.2", "").unwrap_err();
    assert!(error.message().contains("jaxlib-0.12.1, jaxlib-0.12.2"), "{error}");
}

#[test]
fn a_payload_must_not_be_newer_than_the_jaxlib() -> Result<()> {
    let cx = &mut smalti::context();
    let module = parse(cx, &kernel("tc", ""));
    let payload = smalti::mosaic::serialize(cx, module, version(21))?;
    let print = |name: &str| name.parse::<Release>()?.print(cx, payload, PrintOptions::new());
    assert_eq!(print("jaxlib-0.12.2")?, payload.display(cx).to_string());
    assert!(
        print("jaxlib-0.12.1").unwrap_err().message().contains("version 21 needs jaxlib-0.12.2")
    );
    Ok(())
}
