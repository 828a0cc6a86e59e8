//! MLIR 22 and older jaxlibs write inherent attributes in `{…}`, among the discardable ones. That
//! spelling is read, and today's is printed.

use smalti::Source;
use smalti::prelude::*;

/// How the op in `text` prints, or the error that it gives.
fn reprint(text: &str) -> Result<String, Diagnostic> {
    let function = format!(
        "func.func @f(%arg0: vector<8x8xf32>, %arg1: memref<8x8xf32>, %arg2: index, %arg3: i32) {{
           {text}
           return
         }}"
    );
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, Source::new("old.mlir", &function))?;
    Ok(module.display(cx).to_string().lines().nth(2).unwrap().trim().to_owned())
}

#[test]
fn inherent_attributes_move_out_of_the_dictionary() {
    // The op with `@` for its attributes, then those in the old spelling and in the new.
    let cases = [
        ("%0 = tpu.iota @ : vector<8x8xi32>", "{dimensions = array<i32: 1>}", "<dimensions = [1]>"),
        (
            "%0 = tpu.reciprocal %arg0 @ : vector<8x8xf32> -> vector<8x8xf32>",
            "{approx = true, full_range = true, note}",
            "<approx = true> {note}",
        ),
        (
            "%0 = tpu.all_reduce %arg0 @ : vector<8x8xf32> -> vector<8x8xf32>",
            "{dim = 1 : i64, kind = #tpu.reduction_kind<sum>}",
            "<dim = 1, kind = sum>",
        ),
        (
            "tpu.vector_store %arg1[%arg2, %arg2], %arg0 @ : memref<8x8xf32>, vector<8x8xf32>,",
            "{add = true, strides = array<i32>}",
            "<strides = [], add = true>",
        ),
        (
            "%0 = tpu.dynamic_rotate %arg0 by %arg3 dim 1 @ \
             : vector<8x8xf32>, i32 -> vector<8x8xf32>",
            "{stride = 2 : si32, stride_dimension = 0 : si32}",
            "<stride = 2, stride_dimension = 0>",
        ),
        ("tpu.log \"n={}\" @ : [%arg3] : i32", "{formatted = true}", "<formatted = true>"),
        (
            "%0 = vector.extract_strided_slice %arg0 @ : vector<8x8xf32> to vector<1x8xf32>",
            "{offsets = [0, 0], sizes = [1, 8], strides = [1, 1]}",
            "offsets = [0, 0], sizes = [1, 8], strides = [1, 1]",
        ),
        (
            "%0 = vector.insert_strided_slice %arg0, %arg0 @ \
             : vector<8x8xf32> into vector<8x8xf32>",
            "{offsets = [0, 0], strides = [1, 1]}",
            "offsets = [0, 0], strides = [1, 1]",
        ),
        ("%alloca = memref.alloca() @ : memref<8xf32>", "{alignment = 64 : i64}", "alignment = 64"),
    ];
    for (op, old, new) in cases {
        assert_eq!(reprint(&op.replace('@', old)), Ok(op.replace('@', new)));
    }
}

#[test]
fn the_generic_form_needs_no_properties() {
    assert_eq!(
        reprint(r#"%0 = "tpu.iota"() {dimensions = array<i32: 0>} : () -> vector<8x8xi32>"#),
        Ok("%0 = tpu.iota <dimensions = [0]> : vector<8x8xi32>".to_owned())
    );
}

#[test]
fn the_old_spelling_is_verified_like_the_new() {
    let error = |attributes: &str| {
        reprint(&format!("tpu.iota {attributes} : vector<8x8xi32>")).unwrap_err().to_string()
    };
    assert!(error("{dimensions = array<i32: 2>}").contains("has no dimension 2"));
    assert!(error("{dimensions = \"rows\"}").contains("`dimensions`"));
}
