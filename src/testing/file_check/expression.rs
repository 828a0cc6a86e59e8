//! The arithmetic in `[[#…]]`.

use super::variables::{Variables, split_name};
use crate::{Result, bail, ensure};

const DEEPEST: usize = 32;

type Operator = fn(i128, i128) -> Option<i128>;

const FUNCTIONS: [(&str, Operator); 6] = [
    ("add", i128::checked_add),
    ("sub", i128::checked_sub),
    ("mul", i128::checked_mul),
    ("div", i128::checked_div),
    ("max", |a, b| Some(a.max(b))),
    ("min", |a, b| Some(a.min(b))),
];

enum Step {
    Number(i128),
    Variable(String),
    Apply(Operator),
}

/// Its steps are in postfix order.
pub(super) struct Expression(Vec<Step>);

impl Expression {
    /// `line` is the value of `@LINE`, which a flag does not have.
    pub fn parse(text: &str, line: Option<u32>) -> Result<Self> {
        let mut reader = Reader { rest: text, line, steps: Vec::new() };
        reader.sum(0)?;
        ensure!(reader.rest.trim().is_empty(), "expected `+` or `-` before `{}`", reader.rest);
        Ok(Self(reader.steps))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|step| match step {
            Step::Variable(name) => Some(&**name),
            _ => None,
        })
    }

    pub fn evaluate(&self, variables: &Variables) -> Result<i128> {
        let mut stack = Vec::new();
        for step in &self.0 {
            let value = match step {
                Step::Number(number) => Some(*number),
                Step::Variable(name) => Some(variables.number(name)?),
                Step::Apply(operator) => {
                    let operands = stack.split_off(stack.len() - 2);
                    operator(operands[0], operands[1])
                }
            };
            let Some(value) = value else { bail!("an expression overflows, or divides by zero") };
            stack.push(value);
        }
        Ok(stack[0])
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: Option<u32>,
    steps: Vec<Step>,
}

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        let Some(rest) = self.rest.strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn sum(&mut self, depth: usize) -> Result<()> {
        ensure!(depth <= DEEPEST, "an expression nests too deeply: the limit is {DEEPEST}");
        self.operand(depth)?;
        loop {
            let operator: Operator = if self.eat("+") {
                i128::checked_add
            } else if self.eat("-") {
                i128::checked_sub
            } else {
                return Ok(());
            };
            self.operand(depth)?;
            self.steps.push(Step::Apply(operator));
        }
    }

    fn operand(&mut self, depth: usize) -> Result<()> {
        if self.eat("(") {
            self.sum(depth + 1)?;
            ensure!(self.eat(")"), "a `(` is not closed");
            return Ok(());
        }
        let step = if self.eat("@LINE") {
            let Some(line) = self.line else { bail!("a flag has no `@LINE`") };
            Step::Number(line.into())
        } else if let Some((name, rest)) = split_name(self.rest) {
            self.rest = rest;
            if self.eat("(") { self.call(name, depth)? } else { Step::Variable(name.to_owned()) }
        } else {
            Step::Number(self.number()?)
        };
        self.steps.push(step);
        Ok(())
    }

    fn call(&mut self, name: &str, depth: usize) -> Result<Step> {
        let Some((_, operator)) = FUNCTIONS.iter().find(|(known, _)| *known == name) else {
            bail!("`{name}` is none of `add`, `sub`, `mul`, `div`, `max` and `min`")
        };
        for closing in [",", ")"] {
            self.sum(depth + 1)?;
            ensure!(
                self.eat(closing),
                "`{name}` takes two arguments, and a `{closing}` is missing"
            );
        }
        Ok(Step::Apply(*operator))
    }

    fn number(&mut self) -> Result<i128> {
        let sign = if self.eat("-") { -1 } else { 1 };
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let word = &self.rest[..self.rest.len() - rest.len()];
        let (digits, radix) = match word.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&word[2..], 16),
            [b'0', _, ..] => (&word[1..], 8),
            _ => (word, 10),
        };
        let Ok(number) = i128::from_str_radix(digits, radix) else {
            bail!("expected a number or a variable, but found `{}`", self.rest)
        };
        self.rest = rest;
        Ok(sign * number)
    }
}
