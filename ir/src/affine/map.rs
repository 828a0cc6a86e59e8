//! Affine maps and integer sets.

use super::{AffineExpr, AffineExprKind};
use crate::{Context, Result, ensure};

/// `(d0, d1)[s0] -> (d0 + s0, d1)`: a function from dimensions and symbols to a list of integers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    dimensions: u32,
    symbols: u32,
    results: Box<[AffineExpr]>,
}

impl AffineMap {
    /// A map whose results may use this many dimensions and symbols.
    pub fn new(
        cx: &Context,
        dimensions: u32,
        symbols: u32,
        results: &[AffineExpr],
    ) -> Result<Self> {
        check_counts(dimensions, symbols)?;
        for &result in results {
            check_inputs(cx, dimensions, symbols, result)?;
        }
        Ok(Self { dimensions, symbols, results: results.into() })
    }

    /// The map that returns its dimensions.
    pub fn identity(cx: &mut Context, dimensions: u32) -> Result<Self> {
        check_counts(dimensions, 0)?;
        let results = (0..dimensions).map(|position| AffineExpr::dimension(cx, position)).collect();
        Ok(Self { dimensions, symbols: 0, results })
    }

    /// How many dimensions the map takes.
    pub fn dimension_count(&self) -> u32 {
        self.dimensions
    }

    /// How many symbols the map takes.
    pub fn symbol_count(&self) -> u32 {
        self.symbols
    }

    /// The expressions that the map returns.
    pub fn results(&self) -> &[AffineExpr] {
        &self.results
    }

    /// Whether the map returns its dimensions, in order.
    pub fn is_identity(&self, cx: &Context) -> bool {
        self.results
            .iter()
            .map(|result| result.kind(cx))
            .eq((0..self.dimensions).map(AffineExprKind::Dimension))
    }
}

/// One condition of an [`IntegerSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineConstraint {
    /// `expr == 0`
    Zero(AffineExpr),
    /// `expr >= 0`
    NonNegative(AffineExpr),
}

impl AffineConstraint {
    /// The expression that is compared with zero.
    pub fn expr(self) -> AffineExpr {
        let (Self::Zero(expr) | Self::NonNegative(expr)) = self;
        expr
    }
}

/// `(d0)[s0] : (d0 >= 0, s0 - d0 == 0)`: the points that meet every constraint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    dimensions: u32,
    symbols: u32,
    constraints: Box<[AffineConstraint]>,
}

impl IntegerSet {
    /// A set whose constraints may use this many dimensions and symbols. No constraints at all are
    /// held as `0 == 0`.
    pub fn new(
        cx: &mut Context,
        dimensions: u32,
        symbols: u32,
        constraints: &[AffineConstraint],
    ) -> Result<Self> {
        check_counts(dimensions, symbols)?;
        for constraint in constraints {
            check_inputs(cx, dimensions, symbols, constraint.expr())?;
        }
        let constraints = match constraints {
            [] => [AffineConstraint::Zero(AffineExpr::constant(cx, 0))].into(),
            _ => constraints.into(),
        };
        Ok(Self { dimensions, symbols, constraints })
    }

    /// How many dimensions a point has.
    pub fn dimension_count(&self) -> u32 {
        self.dimensions
    }

    /// How many symbols the set takes.
    pub fn symbol_count(&self) -> u32 {
        self.symbols
    }

    /// The conditions.
    pub fn constraints(&self) -> &[AffineConstraint] {
        &self.constraints
    }
}

fn check_counts(dimensions: u32, symbols: u32) -> Result<()> {
    match dimensions.max(symbols) {
        ..=crate::limits::AFFINE_INPUTS => Ok(()),
        _ => Err(crate::limits::too_many_affine_inputs()),
    }
}

fn check_inputs(cx: &Context, dimensions: u32, symbols: u32, expr: AffineExpr) -> Result<()> {
    let used = expr.facts(cx);
    ensure!(
        used.dimensions <= dimensions.into(),
        "`d{}` is not one of the {dimensions} dimensions",
        used.dimensions - 1
    );
    ensure!(
        used.symbols <= symbols.into(),
        "`s{}` is not one of the {symbols} symbols",
        used.symbols - 1
    );
    Ok(())
}
