//! How control and values flow into and out of an op's regions.

use crate::spec::OperandField;
use crate::{Attr, Context, Op, Region, Value};

/// Gives the constant that a value is known to be. An analysis may know more than
/// [`Value::constant`] does, and `&|_| None` knows nothing.
pub type KnownConstants<'a> = &'a dyn Fn(Value) -> Option<Attr>;

type Successors = fn(&Context, Op, RegionBranchPoint, KnownConstants<'_>) -> Vec<RegionSuccessor>;

/// An op that passes control and values among its regions, as a loop or an `if` does. Each block of
/// its regions must end in a terminator.
///
/// ```
/// use smalti::interfaces::{RegionBranch, RegionBranchPoint};
/// use smalti::prelude::*;
///
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f(%n: index, %x: f32) {
///     scf.for %i = %n to %n step %n iter_args(%y = %x) -> f32 { scf.yield %y : f32 } return }")?;
/// let op = module.walk(cx, WalkOrder::Pre).find(|op| op.interface::<RegionBranch>(cx).is_some()).unwrap();
///
/// // The bounds are equal, so `%x` goes straight to the result.
/// let branch = op.interface::<RegionBranch>(cx).unwrap();
/// let successors = branch.successors(cx, op, RegionBranchPoint::Parent, &|_| None);
/// assert_eq!(successors.len(), 1);
/// assert_eq!(successors[0].region(), None);
/// assert_eq!(successors[0].inputs(cx, op), [(op.results(cx).next().unwrap(), Some(op.operands(cx)[3]))]);
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RegionBranch(Successors);

impl RegionBranch {
    /// The function does the work of [`RegionBranch::successors`], and takes the same arguments.
    pub const fn new(successors: Successors) -> Self {
        Self(successors)
    }

    /// Each place that control may go to from `point`, once. Those that the `known` constants rule
    /// out may be left out.
    pub fn successors(
        &self,
        cx: &Context,
        op: Op,
        point: RegionBranchPoint,
        known: KnownConstants<'_>,
    ) -> Vec<RegionSuccessor> {
        self.0(cx, op, point, known)
    }
}

/// Where control comes from, in an op with [`RegionBranch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegionBranchPoint {
    /// The op itself, as it starts.
    Parent,
    /// An op without successors that ends a block of one of its regions.
    Terminator(Op),
}

/// Where control goes to in an op with [`RegionBranch`], and which values it takes along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegionSuccessor {
    region: Option<Region>,
    source: Option<(Op, OperandField)>,
    first_input: usize,
}

impl RegionSuccessor {
    /// Control leaves the op. The inputs are its results.
    pub const PARENT: Self = Self { region: None, source: None, first_input: 0 };

    /// Control enters `region`, which must have a block. The inputs are that block's arguments.
    pub const fn new(region: Region) -> Self {
        Self { region: Some(region), ..Self::PARENT }
    }

    /// The inputs take the operands in a field of `source`, which is the op or the terminator that
    /// control comes from.
    #[must_use]
    pub fn forwarding(self, source: impl Into<Op>, field: OperandField) -> Self {
        Self { source: Some((source.into(), field)), ..self }
    }

    /// The first `count` inputs are made by the op, as a loop's counter is. The forwarded operands
    /// go to those after them.
    #[must_use]
    pub const fn after_inputs(self, count: usize) -> Self {
        Self { first_input: count, ..self }
    }

    /// The region that control enters, or `None` if it leaves the op.
    pub fn region(&self) -> Option<Region> {
        self.region
    }

    /// The field whose operands are forwarded.
    pub fn forwarded_field(&self) -> Option<OperandField> {
        self.source.map(|(_, field)| field)
    }

    /// Each input, with the operand that is forwarded to it if there is one. `op` is the op that has
    /// the interface.
    pub fn inputs(&self, cx: &Context, op: Op) -> Vec<(Value, Option<Value>)> {
        let operands = self.source.map_or(&[][..], |(from, field)| from.operand_group(cx, field));
        let with_operand = |(position, input): (usize, Value)| {
            let index = position.checked_sub(self.first_input);
            (input, index.and_then(|index| operands.get(index)).copied())
        };
        let Some(region) = self.region else {
            return op.results(cx).enumerate().map(with_operand).collect();
        };
        let arguments = region.entry_block(cx).map_or(&[][..], |entry| entry.arguments(cx));
        arguments.iter().copied().enumerate().map(with_operand).collect()
    }
}
