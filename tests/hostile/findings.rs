//! The smallest forms of what fuzzing found.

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
