//! Affine maps and integer sets.

use smalti_ir::__private::{attributes_too_deep, too_many_affine_inputs};
use smalti_ir::affine::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};
use smalti_ir::limits;

use super::entries::{Decoder, Step, Stop};
use crate::format::AFFINE_OPERATORS;

impl Decoder<'_, '_> {
    /// The header's low two bits give the form: 0 is the identity, 1 a permutation, 2 any list of
    /// dimensions, and 3 a general map.
    pub fn affine_map(&mut self) -> Step<AffineMap> {
        let header = self.data.u32()?;
        let (dimensions, mut symbols) = (header >> 2, 0);
        if dimensions > limits::AFFINE_INPUTS {
            return Err(Stop::Invalid(too_many_affine_inputs()));
        }
        let results = match header & 3 {
            0 => return AffineMap::identity(self.cx, dimensions).map_err(Stop::Invalid),
            1 => self.dimensions(dimensions as usize)?,
            2 => {
                let count = self.data.count()?;
                self.dimensions(count)?
            }
            _ => {
                symbols = self.data.u32()?;
                self.expressions()?
            }
        };
        AffineMap::new(self.cx, dimensions, symbols, &results).map_err(Stop::Invalid)
    }

    pub fn integer_set(&mut self) -> Step<IntegerSet> {
        let (dimensions, symbols) = (self.data.u32()?, self.data.u32()?);
        let mut constraints = Vec::new();
        for expr in self.expressions()? {
            let is_equality = self.data.byte()? != 0;
            constraints.push(if is_equality {
                AffineConstraint::Zero(expr)
            } else {
                AffineConstraint::NonNegative(expr)
            });
        }
        IntegerSet::new(self.cx, dimensions, symbols, &constraints).map_err(Stop::Invalid)
    }

    fn dimensions(&mut self, count: usize) -> Step<Vec<AffineExpr>> {
        (0..count).map(|_| Ok(AffineExpr::dimension(self.cx, self.data.u32()?))).collect()
    }

    fn expressions(&mut self) -> Step<Vec<AffineExpr>> {
        (0..self.data.count()?).map(|_| self.expression(0)).collect()
    }

    fn expression(&mut self, depth: usize) -> Step<AffineExpr> {
        if depth > limits::ATTRIBUTE_DEPTH {
            return Err(Stop::Invalid(attributes_too_deep()));
        }
        Ok(match self.data.index(3 + AFFINE_OPERATORS.len(), "kind of affine expression")? {
            0 => AffineExpr::dimension(self.cx, self.data.u32()?),
            1 => AffineExpr::symbol(self.cx, self.data.u32()?),
            2 => AffineExpr::constant(self.cx, self.data.signed()?),
            code => {
                let (lhs, rhs) = (self.expression(depth + 1)?, self.expression(depth + 1)?);
                AffineExpr::binary(self.cx, AFFINE_OPERATORS[code - 3], lhs, rhs)
                    .map_err(Stop::Invalid)?
            }
        })
    }
}
