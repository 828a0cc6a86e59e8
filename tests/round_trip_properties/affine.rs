//! Generating affine maps and integer sets.

use smalti::affine::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use smalti::affine::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};

use crate::generator::Generator;

impl Generator {
    pub fn affine_map(&mut self, dimensions: u32) -> AffineMap {
        let symbols = self.below(3) as u32;
        let results = self.up_to(3, |this| this.sum(dimensions, symbols));
        AffineMap::new(&self.cx, dimensions, symbols, &results).unwrap()
    }

    pub fn integer_set(&mut self) -> IntegerSet {
        let (dimensions, symbols) = (self.below(3) as u32, self.below(3) as u32);
        let constraints = self.up_to(3, |this| {
            let compare =
                this.pick::<fn(_) -> _>(&[AffineConstraint::Zero, AffineConstraint::NonNegative]);
            compare(this.sum(dimensions, symbols))
        });
        IntegerSet::new(&mut self.cx, dimensions, symbols, &constraints).unwrap()
    }

    /// A term for some of the inputs, and a constant. The sum nests to the left, because MLIR writes
    /// `a + (b + c)` without its parentheses.
    fn sum(&mut self, dimensions: u32, symbols: u32) -> AffineExpr {
        let mut sum = self.constant(&[0, 3, -3]);
        for position in 0..dimensions + symbols {
            let mut term = match position.checked_sub(dimensions) {
                None => AffineExpr::dimension(&mut self.cx, position),
                Some(symbol) => AffineExpr::symbol(&mut self.cx, symbol),
            };
            for operator in self.up_to(2, |this| this.pick(&[Mul, FloorDiv, CeilDiv, Mod])) {
                let by = self.constant(&[2, -1, 0, 4, -6]);
                term = AffineExpr::binary(&mut self.cx, operator, term, by).unwrap();
            }
            sum = AffineExpr::binary(&mut self.cx, Add, sum, term).unwrap();
        }
        sum
    }

    fn constant(&mut self, options: &[i64]) -> AffineExpr {
        let value = self.pick(options);
        AffineExpr::constant(&mut self.cx, value)
    }
}
