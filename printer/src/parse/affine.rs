//! Affine maps and integer sets.

use foldhash::HashMap;
use smalti_ir::affine::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use smalti_ir::affine::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};
use smalti_ir::asm::AsmParserExt;
use smalti_ir::{Attr, Context, IntoAttr, Result};

use super::{ATTRIBUTE_LEVEL, Parser, shown};

/// The dimensions and symbols that the expressions may use.
#[derive(Default)]
struct Inputs<'a> {
    names: HashMap<&'a [u8], AffineExpr>,
    dimensions: u32,
    symbols: u32,
}

impl<'a> Parser<'a> {
    pub(super) fn affine_map(&mut self) -> Result<Attr> {
        let inputs = self.affine_inputs()?;
        self.lexer.expect("->")?;
        let results = self.parse_delimited("(", ")", |parser| parser.sum(&inputs))?;
        self.lexer.expect(">")?;
        AffineMap::new(self.cx, inputs.dimensions, inputs.symbols, &results)?.into_attr(self.cx)
    }

    pub(super) fn integer_set(&mut self) -> Result<Attr> {
        let inputs = self.affine_inputs()?;
        self.lexer.expect(":")?;
        let constraints = self.parse_delimited("(", ")", |parser| parser.constraint(&inputs))?;
        self.lexer.expect(">")?;
        IntegerSet::new(self.cx, inputs.dimensions, inputs.symbols, &constraints)?
            .into_attr(self.cx)
    }

    fn affine_inputs(&mut self) -> Result<Inputs<'a>> {
        let mut inputs = Inputs::default();
        self.lexer.expect("<")?;
        inputs.dimensions = self.declare_inputs(&mut inputs, ["(", ")"], AffineExpr::dimension)?;
        if self.lexer.at("[") {
            inputs.symbols = self.declare_inputs(&mut inputs, ["[", "]"], AffineExpr::symbol)?;
        }
        Ok(inputs)
    }

    fn declare_inputs(
        &mut self,
        inputs: &mut Inputs<'a>,
        [open, close]: [&str; 2],
        make: fn(&mut Context, u32) -> AffineExpr,
    ) -> Result<u32> {
        let mut count = 0;
        self.parse_delimited(open, close, |parser| {
            let start = parser.lexer.offset;
            let name = parser.lexer.word().ok_or_else(|| parser.lexer.expected("a name"))?;
            if inputs.names.insert(name, make(parser.cx, count)).is_some() {
                let message = format!("`{}` is declared twice", shown(name));
                return Err(parser.lexer.error(start, message));
            }
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    fn constraint(&mut self, inputs: &Inputs) -> Result<AffineConstraint> {
        let lhs = self.sum(inputs)?;
        let relation = ["<", ">", "="].into_iter().find(|mark| self.lexer.eat(mark));
        if relation.is_none() || !self.lexer.eat("=") {
            return Err(self.lexer.expected("`>=`, `<=` or `==`"));
        }
        let rhs = self.sum(inputs)?;
        let (larger, smaller) = if relation == Some("<") { (rhs, lhs) } else { (lhs, rhs) };
        let smaller = self.negated(smaller)?;
        let difference = AffineExpr::binary(self.cx, Add, larger, smaller)?;
        Ok(if relation == Some("=") {
            AffineConstraint::Zero(difference)
        } else {
            AffineConstraint::NonNegative(difference)
        })
    }

    fn negated(&mut self, expr: AffineExpr) -> Result<AffineExpr> {
        let minus_one = AffineExpr::constant(self.cx, -1);
        AffineExpr::binary(self.cx, Mul, expr, minus_one)
    }

    /// The literal 2^63 after a minus, which is how the most negative integer prints.
    fn most_negative(&mut self) -> Option<AffineExpr> {
        const DIGITS: &str = "9223372036854775808";
        let found = !self.lexer.byte(DIGITS.len()).is_ascii_digit() && self.lexer.eat(DIGITS);
        found.then(|| AffineExpr::constant(self.cx, i64::MIN))
    }

    fn sum(&mut self, inputs: &Inputs) -> Result<AffineExpr> {
        let mut sum = self.product(inputs)?;
        loop {
            let term = if self.lexer.eat("+") {
                self.product(inputs)?
            } else if !self.lexer.eat("-") {
                return Ok(sum);
            } else if let Some(constant) = self.most_negative() {
                constant
            } else {
                self.product(inputs).and_then(|term| self.negated(term))?
            };
            sum = AffineExpr::binary(self.cx, Add, sum, term)?;
        }
    }

    fn product(&mut self, inputs: &Inputs) -> Result<AffineExpr> {
        const OPERATORS: [AffineOperator; 4] = [Mul, FloorDiv, CeilDiv, Mod];
        let mut product = self.factor(inputs)?;
        loop {
            let start = self.lexer.offset;
            let Some(operator) =
                OPERATORS.into_iter().find(|operator| self.lexer.eat(operator.name()))
            else {
                return Ok(product);
            };
            let factor = self.factor(inputs)?;
            product = AffineExpr::binary(self.cx, operator, product, factor)
                .map_err(|error| self.lexer.locate(start, error))?;
        }
    }

    fn factor(&mut self, inputs: &Inputs) -> Result<AffineExpr> {
        if self.lexer.eat("(") {
            let inner = self.nested(ATTRIBUTE_LEVEL, |parser| parser.sum(inputs))?;
            self.lexer.expect(")")?;
            return Ok(inner);
        }
        if !self.lexer.eat("-") {
            return self.atom(inputs);
        }
        match self.most_negative() {
            Some(constant) => Ok(constant),
            None => self
                .nested(ATTRIBUTE_LEVEL, |parser| parser.factor(inputs))
                .and_then(|inner| self.negated(inner)),
        }
    }

    fn atom(&mut self, inputs: &Inputs) -> Result<AffineExpr> {
        let start = self.lexer.offset;
        if self.lexer.peek().is_ascii_digit() {
            return self
                .natural("an integer of 64 bits")
                .map(|value| AffineExpr::constant(self.cx, value));
        }
        let name = self
            .lexer
            .word()
            .ok_or_else(|| self.lexer.expected_at(start, "an affine expression"))?;
        let unknown = || {
            self.lexer
                .error(start, format_args!("`{}` is neither a dimension nor a symbol", shown(name)))
        };
        inputs.names.get(name).copied().ok_or_else(unknown)
    }
}
