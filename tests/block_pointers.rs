//! Writing block pointers for a release that lacks them. `tests/running` checks the numbers.
#![cfg(feature = "triton")]

use smalti::Release;
use smalti::prelude::*;

fn upgraded(text: &str) -> Result<String> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, text)?;
    "triton-3.9".parse::<Release>()?.print(cx, module, PrintOptions::new())
}

#[test]
fn an_argument_becomes_its_parts_without_its_promises() {
    let text = upgraded(
        "tt.func private @f(!tt.ptr<tensor<4xf16>> {tt.divisibility = 16 : i32}, i32 {tt.kept})",
    );
    assert!(text.unwrap().contains("@f(!tt.ptr<f16>, i64, i64, i64, i32 {tt.kept})"));
}

#[test]
fn a_load_keeps_its_other_attributes() {
    let text = upgraded(
        "tt.func @f(%p: !tt.ptr<tensor<4xf16>>) {
          %0 = tt.load %p {boundaryCheck = array<i32: 0>, isVolatile = true, padding = 1 : i32, tt.kept}
            : !tt.ptr<tensor<4xf16>>
          tt.return
        }",
    );
    assert!(text.unwrap().contains("{isVolatile = true, tt.kept} : tensor<4x!tt.ptr<f16>>"));
}

#[test]
fn what_has_no_tensor_of_pointers_is_refused() {
    for (ty, why) in [
        ("tensor<2x!tt.ptr<tensor<4xf32>>>", "only one can stand in"),
        ("!tt.ptr<tensor<4xf32, \"layout\">>", "has a layout"),
    ] {
        let error = upgraded(&format!("tt.func private @f({ty})")).unwrap_err();
        assert!(error.message().contains(why), "{error}");
    }
}
