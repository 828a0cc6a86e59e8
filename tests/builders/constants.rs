//! `arith.constant` in each of its forms.

use smalti::Number::{Float, Integer};
use smalti::dialects::arith::{self, ConstantBuilder, ConstantOp};
use smalti::prelude::*;
use smalti::{Dense, Number, Result, Typed, parse_attr};

use crate::support::{in_function, types};

#[track_caller]
fn check(
    b: &mut Builder,
    constant: ConstantBuilder<impl IntoAttr>,
    text: &str,
    literal: Option<Number>,
) {
    let result = constant.build(b).expect("it is a valid constant");
    let op: ConstantOp = result.defining_op(b).and_then(|op| op.cast(b)).expect("it is a constant");
    assert_eq!(op.value(b).display(b).to_string(), text);
    assert_eq!(op.value(b).ty(b), Some(result.ty(b)));
    assert_eq!(op.literal(b), literal);
}

#[test]
fn numbers() -> Result<()> {
    in_function([], |b, []| {
        check(b, arith::constant(-7), "-7 : i32", Some(Integer(-7)));
        check(b, arith::constant(7i64), "7 : i64", Some(Integer(7)));
        check(b, arith::constant(true), "true", Some(Integer(1)));
        check(b, arith::constant(0.5f32), "5.000000e-01 : f32", Some(Float(0.5)));
        check(b, arith::constant_index(4), "4 : index", Some(Integer(4)));
        check(b, arith::constant(Typed(255, Type::I8)), "-1 : i8", Some(Integer(-1)));
        check(b, arith::constant(Typed(2, Type::BF16)), "2.000000e+00 : bf16", Some(Float(2.)));
        let attr = parse_attr(b, "3 : i4")?;
        check(b, arith::constant(attr), "3 : i4", Some(Integer(3)));
        Ok(())
    })
}

#[test]
fn vectors_and_tensors() -> Result<()> {
    in_function([], |b, []| {
        let [column, halves] = types(b, ["vector<2x1xi32>", "tensor<2xf16>"])?;
        let splat = "dense<3> : vector<2x1xi32>";
        check(b, arith::constant(Typed(3, column)), splat, Some(Integer(3)));
        check(b, arith::constant(Dense::new(&[3, 3], column)), splat, Some(Integer(3)));
        let text = "dense<[[1], [2]]> : vector<2x1xi32>";
        check(b, arith::constant(Dense::new(&[1, 2], column)), text, None);
        let text = "dense<[true, false]> : tensor<2xi1>";
        check(b, arith::constant(Dense::tensor(&[true, false])), text, None);
        let text = "dense<[5.000000e-01, 1.000000e+00]> : tensor<2xf16>";
        check(b, arith::constant(Dense::new(&[Float(0.5), Integer(1)], halves)), text, None);
        Ok(())
    })
}
