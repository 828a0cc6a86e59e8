//! Generating affine maps and integer sets.

use super::Maker;
use crate::Result;
use crate::affine::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::affine::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};

impl Maker<'_> {
    pub fn affine_map(&mut self, dimensions: u32) -> Result<AffineMap> {
        let symbols = self.below(3) as u32;
        let results = self.up_to(3, |this| this.affine_sum(dimensions, symbols))?;
        AffineMap::new(&self.cx, dimensions, symbols, &results)
    }

    pub fn integer_set(&mut self) -> Result<IntegerSet> {
        let (dimensions, symbols) = (self.below(3) as u32, self.below(3) as u32);
        let constraints = self.up_to(3, |this| {
            let compare =
                this.pick::<fn(_) -> _>(&[AffineConstraint::Zero, AffineConstraint::NonNegative]);
            this.affine_sum(dimensions, symbols).map(compare)
        })?;
        IntegerSet::new(&mut self.cx, dimensions, symbols, &constraints)
    }

    /// A term for each of the inputs, and a constant. The sum nests to the left, because MLIR writes
    /// `a + (b + c)` without its parentheses.
    fn affine_sum(&mut self, dimensions: u32, symbols: u32) -> Result<AffineExpr> {
        let mut sum = AffineExpr::constant(&mut self.cx, 0);
        for position in 0..dimensions + symbols {
            let mut term = match position.checked_sub(dimensions) {
                None => AffineExpr::dimension(&mut self.cx, position),
                Some(symbol) => AffineExpr::symbol(&mut self.cx, symbol),
            };
            for _ in 0..self.below(3) {
                let operator = self.pick(&[Mul, FloorDiv, CeilDiv, Mod]);
                let by = self.affine_constant(if operator == Mul {
                    &[2, -1, 4, -6]
                } else {
                    &[3, -1, 0, 5, -7]
                });
                term = AffineExpr::binary(&mut self.cx, operator, term, by)?;
            }
            sum = AffineExpr::binary(&mut self.cx, Add, sum, term)?;
        }
        let constant = self.affine_constant(&[0, 3, -3]);
        AffineExpr::binary(&mut self.cx, Add, sum, constant)
    }

    fn affine_constant(&mut self, options: &[i64]) -> AffineExpr {
        let value = self.pick(options);
        AffineExpr::constant(&mut self.cx, value)
    }
}
