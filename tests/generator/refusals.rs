//! A generator never passes by checking nothing.

use smalti::passes::canonicalize;
use smalti::run::meaning::Meanings;
use smalti::testing::Generator;

use crate::dialect::{AddOp, context};

#[test]
fn a_misspelt_name_is_an_error() {
    let error = Generator::new(&context(), ["toy.shfit"]).unwrap_err().to_string();
    assert!(
        error.contains("no dialect or op `toy.shfit`") && error.contains("`toy.shift`?"),
        "{error}"
    );
    assert!(Generator::new(&context(), []).is_err());
    assert!(crate::generator().without(["tyo"]).is_err());
}

#[test]
fn a_dialect_without_meanings_fails() {
    let generator = Generator::new(&context(), ["toy"]).unwrap();
    let failure = generator.check_pass(canonicalize).unwrap_err();
    assert!(failure.to_string().contains("`meanings`"), "{failure}");
    assert_eq!(failure.module(), None);

    let only_sums =
        Meanings::new().with(|p, op: AddOp| p.elementwise(op, |[a, b]| i32::wrapping_add(a, b)));
    let failure = generator.meanings(only_sums).check_pass(canonicalize).unwrap_err().to_string();
    assert!(failure.contains("toy.sub") && !failure.contains("toy.add"), "{failure}");
}

#[test]
fn an_op_that_is_too_hard_to_guess_is_missing_until_it_has_an_example() {
    let generator = Generator::new(&smalti::context(), ["tt.descriptor_gather"]).unwrap().cases(5);
    assert_eq!(generator.missing_ops(), ["tt.descriptor_gather"]);
    let failure = generator.check_round_trips().unwrap_err();
    assert!(failure.to_string().contains("nothing was checked"), "{failure}");

    let example = "tt.func @f(%d: !tt.tensordesc<1x32xf16>, %rows: tensor<8xi32>, %column: i32) {
      %0 = tt.descriptor_gather %d[%rows, %column] : (!tt.tensordesc<1x32xf16>, tensor<8xi32>, i32) -> tensor<8x32xf16>
      tt.return
    }";
    let generator = generator.with_example(example).unwrap();
    assert!(generator.missing_ops().is_empty());
    generator.check_round_trips().unwrap();
}

#[test]
fn text_with_nothing_to_run_is_an_error() {
    let text = "func.func @f(%x: i32) -> i32 {
      %zero = arith.constant 0 : i32
      %0 = arith.divsi %x, %zero : i32
      return %0 : i32
    }";
    assert!(crate::generator().programs_in(text).is_err());
}
