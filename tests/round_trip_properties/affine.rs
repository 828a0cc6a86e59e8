//! Generating affine maps and integer sets.

use smalti::Context;
use smalti::affine::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use smalti::affine::{
    AffineConstraint, AffineExpr, AffineExprKind, AffineMap, AffineOperator, IntegerSet,
};

use crate::generator::Generator;

/// The values of two dimensions, and of one symbol.
pub type Point = [i64; 3];

/// Divisors are positive.
fn apply(operator: AffineOperator, a: i64, b: i64) -> i64 {
    match operator {
        Add => a + b,
        Mul => a * b,
        FloorDiv => a.div_euclid(b),
        CeilDiv => -(-a).div_euclid(b),
        Mod => a.rem_euclid(b),
    }
}

pub fn value_at(cx: &Context, expr: AffineExpr, point: Point) -> i64 {
    match expr.kind(cx) {
        AffineExprKind::Constant(value) => value,
        AffineExprKind::Dimension(position) => point[position as usize],
        AffineExprKind::Symbol(_) => point[2],
        AffineExprKind::Binary(operator, a, b) => {
            apply(operator, value_at(cx, a, point), value_at(cx, b, point))
        }
    }
}

impl Generator {
    /// An expression that nests in any way, and what it comes to before it is simplified.
    pub fn affine_tree(&mut self, depth: u32, point: Point) -> (AffineExpr, i64) {
        if depth == 0 || self.below(5) == 0 {
            let leaf = match self.below(4) {
                0 => self.constant(&[3, -3, 4, 0]),
                1 => AffineExpr::symbol(&mut self.cx, 0),
                n => AffineExpr::dimension(&mut self.cx, n as u32 - 2),
            };
            return (leaf, value_at(&self.cx, leaf, point));
        }
        let operator = self.pick(&[Add, Add, Add, Mul, Mul, FloorDiv, CeilDiv, Mod]);
        let (lhs, a) = self.affine_tree(depth - 1, point);
        let (rhs, b) = if operator == Add {
            self.affine_tree(depth - 1, point)
        } else {
            let by = self.pick(if operator == Mul { &[-1, 2, -2, 4] } else { &[1, 2, 4, 6] });
            (AffineExpr::constant(&mut self.cx, by), by)
        };
        (AffineExpr::binary(&mut self.cx, operator, lhs, rhs).unwrap(), apply(operator, a, b))
    }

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
