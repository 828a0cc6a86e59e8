//! Attributes from Rust values, and back.

use std::fmt::Debug;

use smalti::affine::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};
use smalti::dialects::arith::{CmpIPredicate, FastMathFlags};
use smalti::prelude::*;
use smalti::{
    AttrKind, Dense, DenseElements, Dictionary, Element, FlatSymbolRef, Identifier, Index,
    NamedAttr, Number, Result, Signed, SymbolName, SymbolRef, Typed, Unsigned, parse_attr,
};

use crate::support::types;

/// Converts `value`, which must give the attribute that `text` stands for.
#[track_caller]
fn converts(cx: &mut Context, value: impl IntoAttr, text: &str) -> Attr {
    let attr = value.into_attr(cx).expect("it fits");
    assert_eq!(Ok(attr), parse_attr(cx, text), "it is `{}`", attr.display(cx));
    attr
}

#[track_caller]
fn both_ways<T>(cx: &mut Context, value: T, text: &str)
where
    T: IntoAttr + for<'cx> FromAttr<'cx> + Clone + Debug + PartialEq,
{
    assert_eq!(converts(cx, value.clone(), text).cast(cx), Some(value));
}

/// As [`both_ways`], for a value that is read back as a reference into the context.
macro_rules! both_ways_borrowed {
    ($cx:ident, $value:expr, $text:expr) => {
        assert_eq!(converts($cx, $value, $text).cast($cx), Some($value))
    };
}

#[track_caller]
fn elements<T: Element + Debug + PartialEq>(
    cx: &mut Context,
    dense: Dense<T>,
    text: &str,
) -> Vec<T> {
    let elements: &DenseElements = converts(cx, dense, text).cast(cx).expect("it is dense");
    elements.values(cx).expect("they are of their own kind").collect()
}

#[track_caller]
fn refusal(cx: &mut Context, value: impl IntoAttr) -> String {
    value.into_attr(cx).expect_err("it does not fit").message().to_string()
}

#[test]
fn integers() {
    let cx = &mut smalti::context();
    both_ways(cx, (), "unit");
    both_ways(cx, true, "true");
    both_ways(cx, false, "0 : i1");
    both_ways(cx, Index(-3), "-3 : index");
    both_ways(cx, i8::MIN, "-128 : i8");
    both_ways(cx, i16::MAX, "32767 : i16");
    both_ways(cx, -1i32, "-1 : i32");
    both_ways(cx, i64::MIN, "-9223372036854775808 : i64");
    both_ways(cx, Signed(true), "-1 : si1");
    both_ways(cx, Signed(i8::MIN), "-128 : si8");
    both_ways(cx, Signed(-2i16), "-2 : si16");
    both_ways(cx, Signed(i32::MAX), "2147483647 : si32");
    both_ways(cx, Signed(-4i64), "-4 : si64");
    both_ways(cx, Unsigned(true), "1 : ui1");
    both_ways(cx, Unsigned(u8::MAX), "255 : ui8");
    both_ways(cx, Unsigned(u16::MAX), "65535 : ui16");
    both_ways(cx, Unsigned(u32::MAX), "4294967295 : ui32");
    both_ways(cx, Unsigned(u64::MAX), "18446744073709551615 : ui64");
}

#[test]
fn floats() {
    let cx = &mut smalti::context();
    both_ways(cx, 0.1f32, "0.1 : f32");
    both_ways(cx, 0.1f64, "0.1 : f64");
    both_ways(cx, f32::NEG_INFINITY, "0xFF800000 : f32");
    let nan = converts(cx, f32::from_bits(0x7FC0_0001), "0x7FC00001 : f32");
    assert_eq!(nan.cast(cx).map(f32::to_bits), Some(0x7FC0_0001));
    converts(cx, Typed(0.1, Type::BF16), "0.1 : bf16");
    converts(cx, Typed(f64::INFINITY, Type::F16), "0x7C00 : f16");
}

#[test]
fn strings_and_symbols() {
    let cx = &mut smalti::context();
    both_ways_borrowed!(cx, "naïve", r#""na\C3\AFve""#);
    both_ways(cx, String::from("text"), r#""text""#);
    let [outer, inner] = ["outer", "inner"].map(|name| Identifier::new(cx, name));
    both_ways(cx, SymbolName(outer), r#""outer""#);
    both_ways(cx, FlatSymbolRef(outer), "@outer");
    let nested = SymbolRef::new(outer, &[inner]);
    both_ways_borrowed!(cx, &nested, "@outer::@inner");
    both_ways_borrowed!(cx, vec![&nested], "[@outer::@inner]");
    both_ways(cx, vec![FlatSymbolRef(outer), FlatSymbolRef(inner)], "[@outer, @inner]");
}

#[test]
fn types_maps_sets_and_dictionaries() -> Result<()> {
    let cx = &mut smalti::context();
    let memref = Type::memref(cx, &[4], Type::F32, None)?;
    both_ways(cx, Type::F16, "f16");
    both_ways(cx, memref, "memref<4xf32>");
    both_ways(cx, vec![Type::I1, memref], "[i1, memref<4xf32>]");

    let map = AffineMap::identity(cx, 1)?;
    both_ways_borrowed!(cx, &map, "affine_map<(d0) -> (d0)>");
    both_ways_borrowed!(cx, vec![&map], "[affine_map<(d0) -> (d0)>]");
    let constraint = AffineConstraint::NonNegative(AffineExpr::dimension(cx, 0));
    let set = IntegerSet::new(cx, 1, 0, &[constraint])?;
    both_ways_borrowed!(cx, &set, "affine_set<(d0) : (d0 >= 0)>");

    let entries = [NamedAttr::new(cx, "b", 1i32)?, NamedAttr::new(cx, "a", ())?];
    let dictionary = Dictionary::new(cx, &entries)?;
    both_ways(cx, dictionary, "{a, b = 1 : i32}");
    both_ways(cx, vec![dictionary, Dictionary::EMPTY], "[{a, b = 1 : i32}, {}]");
    let smaller = dictionary.without(cx, "a")?;
    both_ways(cx, smaller, "{b = 1 : i32}");
    assert_eq!(smaller.without(cx, "a"), Ok(smaller));
    assert_eq!(smaller.with(cx, "a", ()), Ok(dictionary));
    Ok(())
}

#[test]
fn arrays() {
    let cx = &mut smalti::context();
    both_ways(cx, vec![Attr::UNIT, Attr::TRUE], "[unit, true]");
    both_ways(cx, vec![true, false], "[true, false]");
    both_ways(cx, vec![1i32, -2], "[1 : i32, -2 : i32]");
    both_ways(cx, vec![1i64, -2], "[1, -2]");
    both_ways(cx, vec![0.5f32], "[0.5 : f32]");
    both_ways(cx, vec![0.5f64], "[0.5]");
    both_ways_borrowed!(cx, vec!["a", ""], r#"["a", ""]"#);
    both_ways(cx, vec![vec![0i64, 1], vec![]], "[[0, 1], []]");
    both_ways(cx, vec![Index(2)], "[2 : index]");
}

#[test]
fn dense_arrays() {
    let cx = &mut smalti::context();
    both_ways_borrowed!(cx, &[true, false][..], "array<i1: true, false>");
    both_ways_borrowed!(cx, &[i8::MIN][..], "array<i8: -128>");
    both_ways_borrowed!(cx, &[1i16, -2][..], "array<i16: 1, -2>");
    both_ways_borrowed!(cx, &[0i32; 0][..], "array<i32>");
    both_ways_borrowed!(cx, &[1i64, -2][..], "array<i64: 1, -2>");
    assert_eq!(
        converts(cx, &[0.5f32], "array<f32: 0.5>").cast(cx),
        Some(Box::<[_]>::from([0.5f32]))
    );
    assert_eq!(
        converts(cx, &[0.1f64], "array<f64: 0.1>").cast(cx),
        Some(Box::<[_]>::from([0.1f64]))
    );
}

#[test]
fn an_array_of_sizes_finds_each_of_its_segments() -> Result<()> {
    let cx = &mut smalti::context();
    let segment = |cx: &Context, attr: Attr, index| match attr.kind(cx) {
        AttrKind::DenseArray(array) => array.segment(index),
        other => panic!("{other:?}"),
    };
    for length in [0, 1, 63, 64, 65, 128, 300] {
        let sizes: Vec<i32> = (0..length).map(|n| n % 7).collect();
        let (attr, mut start) = (sizes.as_slice().into_attr(cx)?, 0);
        assert_eq!(attr.cast(cx), Some(sizes.as_slice()));
        for (index, &size) in sizes.iter().enumerate() {
            assert_eq!(segment(cx, attr, index), Some(start..start + size as usize));
            start += size as usize;
        }
        assert_eq!(segment(cx, attr, sizes.len()), None);
    }
    for text in ["array<i32: 1, 1, -1>", "array<i32: 2147483647, 1, 1>", "array<i64: 1, 1, 1>"] {
        let attr = parse_attr(cx, text)?;
        assert_eq!(segment(cx, attr, 2), None, "{text}");
    }
    Ok(())
}

#[test]
fn dense_elements() -> Result<()> {
    let cx = &mut smalti::context();
    assert_eq!(
        elements(cx, Dense::tensor(&[0.5, 2.]), "dense<[0.5, 2.]> : tensor<2xf64>"),
        [0.5, 2.]
    );
    assert_eq!(elements(cx, Dense::tensor(&[1, -2]), "dense<[1, -2]> : tensor<2xi32>"), [1, -2]);
    assert_eq!(elements(cx, Dense::tensor(&[7i64; 3]), "dense<7> : tensor<3xi64>"), [7; 3]);
    assert_eq!(elements(cx, Dense::tensor(&[Index(4)]), "dense<4> : tensor<1xindex>"), [Index(4)]);
    assert_eq!(elements(cx, Dense::<i32>::tensor(&[]), "dense<> : tensor<0xi32>"), [0; 0]);

    let [bytes] = types(cx, ["vector<2xui8>"])?;
    let numbers = [200, 1].map(Number::from);
    assert_eq!(
        elements(cx, Dense::new(&numbers, bytes), "dense<[200, 1]> : vector<2xui8>"),
        numbers
    );
    Ok(())
}

#[test]
fn enums_of_dialects() {
    let cx = &mut smalti::context();
    both_ways(cx, CmpIPredicate::Slt, "2 : i64");
    both_ways(cx, FastMathFlags::NNAN | FastMathFlags::NSZ, "#arith.fastmath<nnan,nsz>");
}

#[test]
fn a_value_is_read_only_from_its_own_kind() -> Result<()> {
    let cx = &mut smalti::context();
    assert_eq!(parse_attr(cx, "1 : i64")?.cast::<i32>(cx), None);
    assert_eq!(parse_attr(cx, "1 : i64")?.cast::<Index>(cx), None);
    assert_eq!(parse_attr(cx, "1 : si32")?.cast::<i32>(cx), None);
    assert_eq!(parse_attr(cx, "1 : ui8")?.cast::<Signed<i8>>(cx), None);
    assert_eq!(parse_attr(cx, "1 : ui16")?.cast::<Unsigned<u8>>(cx), None);
    assert_eq!(parse_attr(cx, "1.0 : f64")?.cast::<f32>(cx), None);
    assert_eq!(parse_attr(cx, "@a::@b")?.cast::<FlatSymbolRef>(cx), None);
    assert_eq!(parse_attr(cx, r#""\FF""#)?.cast::<&str>(cx), None);
    assert_eq!(parse_attr(cx, "[1, true]")?.cast::<Vec<i64>>(cx), None);
    assert_eq!(parse_attr(cx, "array<i32: 1>")?.cast::<&[i64]>(cx), None);
    assert_eq!(parse_attr(cx, "99 : i64")?.cast::<CmpIPredicate>(cx), None);
    let dense = parse_attr(cx, "dense<1> : tensor<2xi64>")?.cast::<&DenseElements>(cx);
    assert!(dense.is_some_and(|dense| dense.values::<i32>(cx).is_none()));
    Ok(())
}

#[test]
fn a_value_that_does_not_fit_is_refused() -> Result<()> {
    let cx = &mut smalti::context();
    let [signed, unsigned] = types(cx, ["si8", "ui8"])?;
    converts(cx, Typed(255, Type::I8), "-1 : i8");
    assert_eq!(refusal(cx, Typed(256, Type::I8)), "256 does not fit in `i8`");
    assert_eq!(refusal(cx, Typed(-129, Type::I8)), "-129 does not fit in `i8`");
    assert_eq!(refusal(cx, Typed(128, signed)), "128 does not fit in `si8`");
    assert_eq!(refusal(cx, Typed(-1, unsigned)), "-1 does not fit in `ui8`");
    assert_eq!(refusal(cx, Typed(2, Type::I1)), "2 does not fit in `i1`");
    assert_eq!(refusal(cx, Typed(1e5, Type::F16)), "100000.0 does not fit in `f16`");
    assert_eq!(refusal(cx, Typed(257, Type::BF16)), "257 does not fit in `bf16`");
    assert_eq!(
        refusal(cx, Typed(1.0, Type::I32)),
        "the float 1.0 cannot have the integer type `i32`"
    );
    assert_eq!(
        refusal(cx, vec![Typed(1, Type::I8), Typed(300, Type::I8)]),
        "300 does not fit in `i8`"
    );
    for value in [i64::MAX.into(), i128::MAX] {
        assert_eq!(refusal(cx, Typed(value, Type::F64)), format!("{value} does not fit in `f64`"));
    }
    Ok(())
}
