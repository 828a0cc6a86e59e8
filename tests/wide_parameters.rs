//! `f64` and `u64` as fields of declared types and attributes.

use std::collections::HashSet;

use proptest::prelude::{ProptestConfig, any, proptest};
use smalti::Print;
use smalti::dialect::*;

types! {
    struct QuantizedType = "toy.quantized" {
        fields { seed: u64, scale: f64, offset: f64 = 0.0 }
        format "`<` $seed `,` $scale (`,` $offset^)? `>`"
    }
}

attributes! {
    struct Table = "toy.table" {
        fields { name: String, weights: Vec<f64>, mask: Option<u64> = None }
        format "`<` $name `,` $weights (`,` $mask^)? `>`"
    }
}

static TOY: Dialect = Dialect::new("toy").with_types(&[TYPES]).with_attributes(&[ATTRIBUTES]);

fn context() -> Context {
    Context::with_dialects(&[&TOY])
}

#[test]
fn they_are_spelled_as_builtin_numbers_are() {
    let cx = &mut context();
    for (text, printed) in [
        ("<18446744073709551615, 1.5>", "<18446744073709551615, 1.500000e+00>"),
        ("<0xFF, -0.1, 0.0>", "<255, -1.000000e-01>"),
        ("<0, 0x7FF0000000000000, -0.0>", "<0, 0x7FF0000000000000, -0.000000e+00>"),
    ] {
        let ty = smalti::parse_type(cx, &*format!("!toy.quantized{text}")).unwrap();
        assert_eq!(ty.display(cx).to_string(), format!("!toy.quantized{printed}"));
    }
}

#[test]
fn floats_are_equal_by_their_bits() {
    let cx = &mut context();
    let scales = [0.0, -0.0, f64::NAN, -f64::NAN, 0.0, f64::NAN];
    let structs = scales.map(|scale| QuantizedType::new(1, scale));
    assert_eq!(structs[2], structs[5]);
    assert_ne!(structs[0], structs[1]);
    assert_ne!(structs[0], QuantizedType::new(2, 0.0));
    assert_eq!(structs.iter().collect::<HashSet<_>>().len(), 4);
    let types: HashSet<_> = structs.iter().map(|each| each.intern(cx).unwrap()).collect();
    assert_eq!(types.len(), 4);
}

#[test]
fn a_number_that_does_not_fit_is_an_error_at_it() {
    for (body, column, message) in [
        ("18446744073709551616, 1.0", 16, "cannot be an unsigned integer of 64 bits"),
        ("-1, 1.0", 16, "expected an unsigned integer of 64 bits"),
        ("1.5, 1.0", 16, "cannot be an unsigned integer of 64 bits"),
        ("1, -1.0e309", 19, "`-1.0e309` does not fit in `f64`"),
        ("1, 0x10000000000000000", 19, "more than the 64 bits"),
        ("1, 2", 19, "a float is wanted"),
        ("1, true", 19, "expected a float"),
    ] {
        let error =
            smalti::parse_type(&mut context(), &*format!("!toy.quantized<{body}>")).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_eq!(error.position().map(|position| position.column()), Some(column), "{error}");
    }
}

fn check_travels(seed: u64, scale: f64) -> Result<()> {
    let ty = QuantizedType { offset: -scale, ..QuantizedType::new(seed, scale) };
    let table = Table { mask: Some(seed), ..Table::new("t".into(), vec![scale, 1.0]) };
    let cx = &mut context();
    let module = *smalti::builtin::ModuleOp::new(cx, Location::UNKNOWN);
    let interned = ty.intern(cx)?;
    module.set_attr(cx, "my.type", interned)?;
    module.set_attr(cx, "my.table", table.clone())?;

    let other = &mut context();
    let bytes = smalti::bytecode::write(cx, module, Default::default())?;
    for copy in [
        *smalti::parse_module(other, &*module.display(cx).to_string())?,
        *smalti::bytecode::read(other, &bytes)?,
        module.deep_clone_into(cx, other)?,
    ] {
        let copied_type = copy.attr(other, "my.type").and_then(|attr| attr.cast::<Type>(other));
        assert_eq!(copied_type.and_then(|ty| ty.cast(other)), Some(ty.clone()));
        let copied_table = copy.attr(other, "my.table").and_then(|attr| attr.cast(other));
        assert_eq!(copied_table, Some(table.clone()));
    }
    Ok(())
}

#[test]
fn the_edges_travel_as_text_as_bytecode_and_into_another_context() {
    let signaling_nan = f64::from_bits(0x7FF0_0000_0000_0001);
    for scale in [0.0, -0.0, f64::MAX, 5e-324, f64::INFINITY, f64::NAN, signaling_nan] {
        check_travels(u64::MAX, scale).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bits_travel(seed in any::<u64>(), bits in any::<u64>()) {
        check_travels(seed, f64::from_bits(bits)).unwrap();
    }
}
