//! Holds the interpreter against the model.

use num_bigint::{BigInt, Sign};
use proptest::prelude::*;
use smalti::prelude::*;
use smalti::run::{self, Argument, Array, FaultKind, Parameter};

use crate::model::{self, Datum, Element};

/// Each result that the model knows is the interpreter's too, in one lane.
pub fn check(
    cx: &Context,
    function: Op,
    inputs: &[Datum],
    lane: usize,
) -> Result<(), TestCaseError> {
    let launch = run::function(cx, function).allow_undefined_values();
    let results = || function.walk(cx, WalkOrder::Pre).flat_map(|op| op.results(cx));
    let is_too_wide = results().any(|result| Element::of(cx, result).width() > 64)
        || inputs.iter().any(|input| input.element().width() > 64);
    if is_too_wide {
        prop_assert_eq!(launch.parameters().unwrap_err().kind(), FaultKind::Unsupported);
        return Ok(());
    }

    let parameters = launch.parameters()?;
    let mut arrays = Vec::new();
    for (parameter, input) in parameters.iter().zip(inputs) {
        let (Parameter::Scalar(element) | Parameter::Array(element)) = *parameter else {
            unreachable!("a parameter is a number or an array")
        };
        let bytes = u64::try_from(input.bits())?.to_le_bytes()[..element.size()].repeat(3);
        arrays.push(Array::from_bytes(element, &[3], bytes)?);
    }
    let mut arguments: Vec<Argument> = Vec::new();
    for ((parameter, input), array) in parameters.iter().zip(inputs).zip(&arrays) {
        arguments.push(match (parameter, input) {
            (Parameter::Scalar(_), Datum::Integer(_)) => u64::try_from(input.bits())?.into(),
            (Parameter::Scalar(_), Datum::Float(_)) => array.to_f64s()[0].into(),
            _ => array.into(),
        });
    }

    let text = function.display(cx);
    let outcome = match launch.run(arguments) {
        Ok(outcome) => outcome,
        Err(fault) => {
            let is_unknown = |lane| model::run(cx, function, inputs, lane).contains(&None);
            let is_right = fault.kind() == FaultKind::DivisionByZero && (0..3).any(is_unknown);
            prop_assert!(is_right, "{}\n{}\non {:?}", fault, text, inputs);
            return Ok(());
        }
    };
    for (wanted, array) in model::run(cx, function, inputs, lane).into_iter().zip(outcome.results())
    {
        let Some(wanted) = wanted else { continue };
        let mut lanes = array.bytes().chunks(array.element().size()).cycle();
        let found =
            wanted.element().with_bits(BigInt::from_bytes_le(Sign::Plus, lanes.nth(lane).unwrap()));
        prop_assert_eq!(found, wanted, "{}\non {:?}", text, inputs);
    }
    Ok(())
}
