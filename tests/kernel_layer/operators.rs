//! The op that an operator picks, and how its operands come to one type and shape.

use smalti::triton::*;

use crate::support::*;

/// The names of the ops that `body` adds, but for constants.
fn ops(types: [DType; 2], body: impl for<'k> FnOnce(Expr<'k>, Expr<'k>) -> Expr<'k>) -> String {
    let text = on_triton(types, |_, [x, y]| _ = body(x, y));
    let names = text.lines().filter_map(|line| {
        let op = line.split_once(" = ")?.1.split(" %").next()?.trim_end_matches(',');
        (!op.starts_with("arith.constant")).then(|| op.trim_start_matches("arith."))
    });
    names.collect::<Vec<_>>().join(" ")
}

type Operator = for<'k> fn(Expr<'k>, Expr<'k>) -> Expr<'k>;

fn assert_picks<const N: usize>(types: [DType; N], table: &[(Operator, [&str; N])]) {
    for (operator, expected) in table {
        assert_eq!(&types.map(|dtype| ops([dtype; 2], operator)), expected);
    }
}

#[test]
fn arithmetic() {
    let table: &[(Operator, _)] = &[
        (|x, y| x + y, ["addi", "addi", "addf"]),
        (|x, y| x - y, ["subi", "subi", "subf"]),
        (|x, y| x * y, ["muli", "muli", "mulf"]),
        (|x, y| x / y, ["divsi", "divui", "divf"]),
        (|x, y| x % y, ["remsi", "remui", "remf"]),
        (|x, y| x.maximum(y), ["maxsi", "maxui", "maxnumf"]),
        (|x, y| x.minimum(y), ["minsi", "minui", "minnumf"]),
        (|x, _| x.abs(), ["math.absi", "", "math.absf"]),
    ];
    assert_picks([I32, U32, F32], table);
    assert_picks([I32, F32], &[(|x, _| -x, ["subi", "negf"])]);
}

#[test]
fn comparisons() {
    let table: &[(Operator, _)] = &[
        (|x, y| x.eq(y), ["cmpi eq", "cmpi eq", "cmpf oeq"]),
        (|x, y| x.ne(y), ["cmpi ne", "cmpi ne", "cmpf une"]),
        (|x, y| x.lt(y), ["cmpi slt", "cmpi ult", "cmpf olt"]),
        (|x, y| x.le(y), ["cmpi sle", "cmpi ule", "cmpf ole"]),
        (|x, y| x.gt(y), ["cmpi sgt", "cmpi ugt", "cmpf ogt"]),
        (|x, y| x.ge(y), ["cmpi sge", "cmpi uge", "cmpf oge"]),
    ];
    assert_picks([I32, U32, F32], table);
    assert_eq!(ops([BOOL; 2], |x, y| x.lt(y)), "extui extui cmpi slt");
}

#[test]
fn bits() {
    let table: &[(Operator, _)] = &[
        (|x, y| x & y, ["andi"; 3]),
        (|x, y| x | y, ["ori"; 3]),
        (|x, y| x ^ y, ["xori"; 3]),
        (|x, _| !x, ["xori"; 3]),
    ];
    assert_picks([I32, U32, BOOL], table);
    assert_picks([I32, U32], &[(|x, y| x << y, ["shli"; 2]), (|x, y| x >> y, ["shrsi", "shrui"])]);
}

#[test]
fn casts() {
    for (from, to, expected) in [
        (I32, U32, ""),
        (I8, U32, "extsi"),
        (U8, I32, "extui"),
        (I64, U8, "trunci"),
        (I32, F32, "sitofp"),
        (U32, F32, "uitofp"),
        (F32, I8, "fptosi"),
        (F32, U8, "fptoui"),
        (F16, BF16, "extf truncf"),
        (BF16, F64, "extf extf"),
        (F16, I32, "extf fptosi"),
        (BF16, BOOL, "extf cmpf une"),
        (F64, F16, "truncf"),
        (BOOL, I32, "extui"),
        (BOOL, F32, "extui sitofp"),
        (I32, BOOL, "cmpi ne"),
        (F32, BOOL, "cmpf une"),
        (F16, F8E5M2, "tt.fp_to_fp"),
        (F64, F8E5M2, "truncf tt.fp_to_fp"),
        (I32, F8E4M3FN, "sitofp tt.fp_to_fp"),
        (F8E5M2, BOOL, "tt.fp_to_fp cmpf une"),
        (F8E5M2, F8E4M3FN, "tt.fp_to_fp tt.fp_to_fp"),
    ] {
        assert_eq!(ops([from; 2], |x, _| x.to(to)), expected, "from {from} to {to}");
    }
}

#[test]
fn triton_divides_and_does_math_on_narrow_floats_in_f32() {
    let table: &[(Operator, _)] = &[
        (|x, y| x / y, ["extf extf divf truncf", "divf"]),
        (|x, y| x % y, ["extf extf remf truncf", "remf"]),
        (|x, _| x.exp(), ["extf math.exp truncf", "math.exp"]),
        (|x, y| x * y, ["mulf"; 2]),
    ];
    assert_picks([BF16, F64], table);
}

#[test]
fn triton_has_tanh_made_from_exp() {
    let far = "addf math.exp addf divf subf";
    let near = "mulf mulf addf mulf subf mulf addf mulf";
    let expected = format!("extf {far} {near} math.absf cmpf olt select truncf");
    assert_eq!(ops([F16; 2], |x, _| x.tanh()), expected);
}

#[test]
fn the_narrower_type_is_widened() {
    assert_eq!(ops([I8, I64], |x, y| x + y), "extsi addi");
    assert_eq!(ops([U32, U8], |x, y| x / y), "extui divui");
    assert_eq!(ops([F16, F32], |x, y| x * y), "extf mulf");
    assert_eq!(ops([ptr(F32), U32], |x, y| x - y), "extui subi tt.addptr");
}

#[test]
fn numbers_take_the_type_that_they_meet() {
    let text = on_triton([F16, U8, BOOL], |k, [x, y, c]| {
        _ = (x * 2, 1.5 - x, y + 255, k.arange(0..4) + 7, k.select(c, 1, 0.5));
    });
    let parts = [
        "2.000000e+00 : f16",
        "1.500000e+00 : f16",
        "arith.subf %cst_0, %arg0",
        "-1 : i8",
        "dense<7> : tensor<4xi32>",
        "1.000000e+00 : f32",
    ];
    assert_holds(&text, &parts);
}

#[test]
fn shapes_broadcast() {
    let text = on_triton([I32], |k, [n]| {
        assert_eq!((k.arange(0..4).expand_dims(1) + k.arange(0..8) + n).shape(), [4, 8]);
    });
    let parts = [
        "tensor<4x1xi32> -> tensor<4x8xi32>",
        "tensor<8xi32> -> tensor<1x8xi32>",
        "tensor<1x8xi32> -> tensor<4x8xi32>",
        "tt.splat %arg0 : i32 -> tensor<4x8xi32>",
    ];
    assert_holds(&text, &parts);
}
