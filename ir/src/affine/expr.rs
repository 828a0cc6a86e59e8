//! Interned affine expressions.

use crate::context::ContextId;
use crate::context::handle::handle;
use crate::context::interner::Extent;
use crate::{Context, Result, ensure};

handle! {
    /// An expression over dimensions and symbols. It is simplified as it is built, as in MLIR.
    pub struct AffineExpr;
}

/// What an [`AffineExpr`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineExprKind {
    /// An integer.
    Constant(i64),
    /// `d0`, `d1`, …
    Dimension(u32),
    /// `s0`, `s1`, …
    Symbol(u32),
    /// Two expressions, joined.
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

/// What joins two affine expressions. A difference is a sum with a product by -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
    /// `mod`
    Mod,
}

impl AffineOperator {
    /// How the operator is written.
    pub fn name(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
            Self::Mod => "mod",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct AffineExprFacts {
    pub extent: Extent,
    /// One more than the highest dimension used.
    pub dimensions: u64,
    /// One more than the highest symbol used.
    pub symbols: u64,
    /// A number known to divide every value of the expression.
    pub divisor: i64,
}

impl AffineExpr {
    /// An integer.
    pub fn constant(cx: &mut Context, value: i64) -> Self {
        Self::leaf(cx, AffineExprKind::Constant(value), 0, 0, value.wrapping_abs())
    }

    /// The dimension at `position`.
    pub fn dimension(cx: &mut Context, position: u32) -> Self {
        Self::leaf(cx, AffineExprKind::Dimension(position), u64::from(position) + 1, 0, 1)
    }

    /// The symbol at `position`.
    pub fn symbol(cx: &mut Context, position: u32) -> Self {
        Self::leaf(cx, AffineExprKind::Symbol(position), 0, u64::from(position) + 1, 1)
    }

    fn leaf(
        cx: &mut Context,
        kind: AffineExprKind,
        dimensions: u64,
        symbols: u64,
        divisor: i64,
    ) -> Self {
        let facts = AffineExprFacts { extent: Extent::EMPTY, dimensions, symbols, divisor };
        Self::at(ContextId::ANY, cx.affine_exprs.insert(kind, facts))
    }

    /// Joins two expressions. It is an error to multiply two that hold dimensions, or to divide by
    /// one that does.
    pub fn binary(
        cx: &mut Context,
        operator: AffineOperator,
        lhs: Self,
        rhs: Self,
    ) -> Result<Self> {
        match operator {
            AffineOperator::Add => {}
            AffineOperator::Mul => ensure!(
                lhs.is_symbolic(cx) || rhs.is_symbolic(cx),
                "a product is affine only if one side is free of dimensions",
            ),
            _ => ensure!(
                rhs.is_symbolic(cx),
                "`{}` is affine only if its right side is free of dimensions",
                operator.name(),
            ),
        }
        super::simplify::join(cx, operator, lhs, rhs)
    }

    /// Joins two expressions as they are.
    pub(crate) fn verbatim(
        cx: &mut Context,
        operator: AffineOperator,
        lhs: Self,
        rhs: Self,
    ) -> Result<Self> {
        let (left, right) = (lhs.facts(cx), rhs.facts(cx));
        let mut extent = left.extent;
        extent.add(right.extent);
        let divisor = match operator {
            AffineOperator::Mul => left.divisor.wrapping_mul(right.divisor),
            AffineOperator::Add | AffineOperator::Mod => gcd(left.divisor, right.divisor),
            AffineOperator::FloorDiv | AffineOperator::CeilDiv => match rhs.as_constant(cx) {
                Some(by) if left.divisor.checked_rem(by) == Some(0) => {
                    (left.divisor / by).wrapping_abs()
                }
                _ => 1,
            },
        };
        let facts = AffineExprFacts {
            extent: extent.nested()?,
            dimensions: left.dimensions.max(right.dimensions),
            symbols: left.symbols.max(right.symbols),
            divisor,
        };
        Ok(Self::at(
            ContextId::ANY,
            cx.affine_exprs.insert(AffineExprKind::Binary(operator, lhs, rhs), facts),
        ))
    }

    /// What the expression is made of.
    pub fn kind(self, cx: &Context) -> AffineExprKind {
        *cx.affine_exprs.key(self.id())
    }

    pub(crate) fn facts(self, cx: &Context) -> AffineExprFacts {
        cx.affine_exprs.facts(self.id())
    }

    /// The value, if this is an integer.
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        match self.kind(cx) {
            AffineExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The two sides, if `operator` joins them.
    pub(crate) fn as_binary(self, cx: &Context, operator: AffineOperator) -> Option<(Self, Self)> {
        match self.kind(cx) {
            AffineExprKind::Binary(found, lhs, rhs) if found == operator => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The left side and the integer on the right, if `operator` joins such a pair.
    pub(crate) fn with_constant(
        self,
        cx: &Context,
        operator: AffineOperator,
    ) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.as_binary(cx, operator)?;
        Some((lhs, rhs.as_constant(cx)?))
    }

    /// Whether the expression holds only symbols and integers.
    pub fn is_symbolic(self, cx: &Context) -> bool {
        self.facts(cx).dimensions == 0
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    let (mut a, mut b) = (a.unsigned_abs(), b.unsigned_abs());
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a as i64
}

impl Context {
    /// Whether the text of some affine expression reads back as another of the same value. As in MLIR,
    /// `a + (b + 3)` is written without its parentheses, and reading simplifies once more.
    pub(crate) fn has_unstable_affine_exprs(&mut self) -> bool {
        let kinds: Vec<_> = self.affine_exprs.iter().map(|(kind, _)| *kind).collect();
        for kind in kinds {
            let AffineExprKind::Binary(operator, lhs, rhs) = kind else { continue };
            let nests_to_the_right =
                operator == AffineOperator::Add && rhs.as_binary(self, operator).is_some();
            let again = AffineExpr::binary(self, operator, lhs, rhs);
            if nests_to_the_right || !again.is_ok_and(|again| again.kind(self) == kind) {
                return true;
            }
        }
        false
    }
}
