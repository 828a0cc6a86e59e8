//! Canonical forms of `cf.switch`.

use std::collections::HashSet;

use smalti_ir::dialect::*;
use smalti_ir::{DenseElements, Scalar};

use super::SwitchOp;
use super::edge::{Edge, only_entrance};

impl SwitchOp {
    fn cases(self, cx: &Context) -> impl Iterator<Item = (Scalar, Edge)> {
        let edges = self.case_destinations(cx).iter().zip(self.case_operand_lists(cx));
        edges.enumerate().filter_map(move |(index, (&dest, operands))| {
            Some((self.case_value(cx, index)?, Edge { dest, operands: operands.to_vec() }))
        })
    }

    pub(super) fn case_value(self, cx: &Context, index: usize) -> Option<Scalar> {
        self.dense_case_values(cx)?.scalar(index)
    }

    /// The switch on the same flag that alone leads to this one, and the index of that successor.
    fn earlier_switch(self, cx: &Context) -> Option<(Self, usize)> {
        let (op, index) = only_entrance(cx, self.parent_block(cx)?)?;
        Some((op.cast::<Self>(cx).filter(|op| op.flag(cx) == self.flag(cx))?, index))
    }

    fn known_flag(self, cx: &Context) -> Option<Scalar> {
        self.flag(cx).constant(cx).and_then(|flag| flag.cast(cx)).or_else(|| {
            let (earlier, successor) = self.earlier_switch(cx)?;
            earlier.case_value(cx, successor.checked_sub(1)?)
        })
    }
}

/// A switch goes one way if its flag is a constant, or is known from the case that led here.
pub(super) fn take_known_case(r: &mut Rewriter, op: SwitchOp) -> Result<()> {
    let Some(flag) = op.known_flag(r) else { return Ok(()) };
    let case = op.cases(r).find(|(value, _)| *value == flag);
    case.map_or_else(|| Edge::of(r, *op, 0), |(_, edge)| edge).replace(r, *op)
}

/// A case goes if it does what the default does, or if an earlier case has taken its value.
pub(super) fn drop_needless_cases(r: &mut Rewriter, op: SwitchOp) -> Result<()> {
    let default = Edge::of(r, *op, 0);
    let mut taken = HashSet::new();
    if let Some((earlier, 0)) = op.earlier_switch(r) {
        taken.extend(earlier.cases(r).map(|(value, _)| value));
    }
    let (values, edges): (Vec<_>, Vec<_>) =
        op.cases(r).filter(|(value, edge)| taken.insert(value.clone()) && *edge != default).unzip();
    if edges.is_empty() {
        return default.replace(r, *op);
    }
    if edges.len() == op.case_destinations(r).len() {
        return Ok(());
    }
    let (flag, attributes) = (op.flag(r), op.discardable_attrs(r));
    let element = flag.ty(r);
    let ty = Type::vector(r, &[values.len() as i64], element)?;
    let values = DenseElements::from_scalars(r, ty, values)?.into_attr(r)?;
    let operands: Vec<_> = edges.iter().flat_map(|edge| &edge.operands).copied().collect();
    let sizes: Vec<_> = edges.iter().map(|edge| edge.operands.len() as i32).collect();
    let destinations: Vec<_> = edges.iter().map(|edge| edge.dest).collect();
    let smaller = super::switch(flag, &default.operands, default.dest)
        .case_values(values)
        .case_operands(&operands)
        .case_operand_segments(&sizes)
        .case_destinations(&destinations)
        .build(r)?;
    smaller.set_discardable_attrs(r, attributes)?;
    r.erase(*op)
}
