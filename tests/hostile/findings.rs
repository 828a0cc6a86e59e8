//! The smallest forms of what fuzzing found.

use smalti::prelude::*;

use crate::holding;
use crate::round_trip::{check, context};

/// `attribute` must survive everything, and print as `expected`.
#[track_caller]
fn assert_prints(attribute: &str, expected: &str) {
    check(holding(attribute).as_bytes()).unwrap();
    let cx = &mut context();
    assert_eq!(smalti::parse_attr(cx, attribute).unwrap().display(cx).to_string(), expected);
}

#[test]
fn stray_bits_in_elements_change_nothing() {
    assert_prints(
        r#"dense<"0x020001"> : tensor<3xi1>"#,
        "dense<[true, false, true]> : tensor<3xi1>",
    );
    assert_prints(r#"dense<"0xF101"> : tensor<2xi4>"#, "dense<1> : tensor<2xi4>");
    let long = format!(r#"dense<"0x08{}"> : tensor<101xi1>"#, "00".repeat(100));
    assert_prints(&long, &long);
}

#[test]
fn a_product_with_the_least_integer_is_not_subtracted() {
    let map = "affine_map<(d0, d1) -> (d0 + d1 * -9223372036854775808)>";
    assert_prints(map, map);
}

#[test]
fn an_unregistered_name_does_not_hide_a_short_one() {
    check(br#""module"() : () -> () module {}"#).unwrap();
}

#[test]
fn each_listed_sparse_value_keeps_its_index() {
    for text in [
        "sparse<[[0], [0]], [1, 2]> : tensor<3xi8>",
        "sparse<[[1, 1], [1, 1]], [1, 2]> : tensor<2x2xi8>",
        r#"sparse<[[1], [1]], ["a", "b"]> : tensor<2x!t.s>"#,
        "sparse<[[]], 5> : tensor<i8>",
        "sparse<[[], []], [5, 6]> : tensor<i8>",
        "sparse<> : tensor<i8>",
    ] {
        assert_prints(text, text);
    }
    assert_prints(
        "sparse<[1, 1], [5, 6]> : tensor<2xi8>",
        "sparse<[[1], [1]], [5, 6]> : tensor<2xi8>",
    );
    assert_prints("sparse<[1, 1], [5, 5]> : tensor<2xi8>", "sparse<1, 5> : tensor<2xi8>");
    let in_hex = format!(
        r#"sparse<[{}], "0x{}01"> : tensor<1xi8>"#,
        ["[0]"; 101].join(", "),
        "00".repeat(100)
    );
    assert_prints(&in_hex, &in_hex);
}

#[test]
fn only_the_custom_form_leaves_out_a_default_that_was_given() {
    let text = "func.func @f(%m: memref<f32>) { memref.load %m[] nontemporal(false) : memref<f32> return }";
    check(text.as_bytes()).unwrap();
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    assert!(!module.display(cx).to_string().contains("nontemporal"));
    let generic = module.display_with(cx, PrintOptions::new().generic(true));
    assert!(generic.to_string().contains("nontemporal = false"));
}

#[test]
fn a_sum_inside_a_sum_loses_its_parentheses_as_in_mlir() {
    let printed = "affine_map<(d0, d1)[s0] -> (d0 + s0 + 7 + d1)>";
    assert_prints("affine_map<(d0, d1)[s0] -> (d0 + (s0 + 7) + d1)>", printed);
    assert_prints(printed, "affine_map<(d0, d1)[s0] -> (d0 + s0 + d1 + 7)>");
}
