//! Canonical forms of `cf.switch`.

use std::collections::HashSet;

use smalti_ir::dialect::*;
use smalti_ir::{DenseElements, Scalar};

use super::SwitchOp;
use super::edge::{Edge, only_incoming_edge};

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
        let (op, index) = only_incoming_edge(cx, self.parent_block(cx)?)?;
        let earlier = op.cast::<Self>(cx)?;
        (earlier.flag(cx) == self.flag(cx)).then_some((earlier, index))
    }

    fn known_flag(self, cx: &Context) -> Option<Scalar> {
        if let Some(flag) = self.flag(cx).constant(cx).and_then(|flag| flag.cast(cx)) {
            return Some(flag);
        }
        let (earlier, successor) = self.earlier_switch(cx)?;
        // Successor 0 is the default, which does not tell the flag's value.
        earlier.case_value(cx, successor.checked_sub(1)?)
    }
}

/// A switch goes one way if its flag is a constant, or is known from the case that led here.
pub(super) fn take_known_case(r: &mut Rewriter, op: SwitchOp) -> Result<()> {
    let Some(flag) = op.known_flag(r) else { return Ok(()) };
    let case = op.cases(r).find(|(value, _)| *value == flag);
    let edge = match case {
        Some((_, edge)) => edge,
        None => Edge::of(r, *op, 0),
    };
    edge.replace(r, *op)
}

/// Drops each case that does what the default does, or whose value an earlier case has taken.
pub(super) fn drop_needless_cases(r: &mut Rewriter, op: SwitchOp) -> Result<()> {
    let default = Edge::of(r, *op, 0);
    let mut taken = HashSet::new();
    // Coming by an earlier switch's default, the flag has none of that switch's values.
    if let Some((earlier, 0)) = op.earlier_switch(r) {
        taken.extend(earlier.cases(r).map(|(value, _)| value));
    }
    let (mut values, mut edges) = (Vec::new(), Vec::new());
    for (value, edge) in op.cases(r) {
        let is_new = taken.insert(value.clone());
        if is_new && edge != default {
            values.push(value);
            edges.push(edge);
        }
    }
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
