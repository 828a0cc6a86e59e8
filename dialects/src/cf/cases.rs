//! Building a `cf.switch` case by case.

use smalti_ir::dialect::*;
use smalti_ir::{Builder, Dense, IntoAttr, Number};

use super::{SwitchBuilder, SwitchOp};

impl<'a> SwitchBuilder<'a> {
    /// Goes to `destination`, with `operands` for its arguments, if the flag equals `value`.
    pub fn case(self, value: i64, operands: &'a [Value], destination: Block) -> SwitchCases<'a> {
        SwitchCases { switch: self, cases: Vec::new() }.case(value, operands, destination)
    }
}

/// A [`SwitchOp`] with cases that is yet to be built.
#[derive(Debug)]
#[must_use = "nothing is made until `build` is called"]
pub struct SwitchCases<'a> {
    switch: SwitchBuilder<'a>,
    cases: Vec<Case<'a>>,
}

#[derive(Debug)]
struct Case<'a> {
    value: Number,
    operands: &'a [Value],
    destination: Block,
}

impl<'a> SwitchCases<'a> {
    /// Adds one more case.
    pub fn case(mut self, value: i64, operands: &'a [Value], destination: Block) -> Self {
        self.cases.push(Case { value: value.into(), operands, destination });
        self
    }

    /// Makes the op where `b` stands, and checks it. On an error the IR stays as it was.
    #[track_caller]
    pub fn build(self, b: &mut Builder<'_>) -> Result<SwitchOp> {
        let location = b.location();
        let values = self.values(b).map_err(|error| {
            Diagnostic::new(format_args!("cf.switch: {}", error.message())).at(location.position(b))
        })?;
        let cases = || self.cases.iter();
        let operands: Vec<_> = cases().flat_map(|case| case.operands).copied().collect();
        let sizes: Vec<_> = cases().map(|case| case.operands.len() as i32).collect();
        let destinations: Vec<_> = cases().map(|case| case.destination).collect();
        self.switch
            .case_values(values)
            .case_operands(&operands)
            .case_operand_segments(&sizes)
            .case_destinations(&destinations)
            .build(b)
    }

    fn values(&self, cx: &mut Context) -> Result<Attr> {
        let flag = self.switch.flag();
        ensure!(!flag.is_erased(cx), "the flag has been erased");
        let values: Vec<_> = self.cases.iter().map(|case| case.value).collect();
        let element = flag.ty(cx);
        let ty = Type::vector(cx, &[values.len() as i64], element)?;
        Dense::new(&values, ty).into_attr(cx)
    }
}
