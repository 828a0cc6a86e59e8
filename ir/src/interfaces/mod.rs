//! Questions that tools ask of ops without knowing their dialect.
//!
//! An interface is a plain struct of data and functions. A declaration lists its instances under
//! `interfaces`, and [`Op::interface`] finds one by its type, so any crate can define more. Types,
//! attributes and dialects have interfaces in the same way, and [`Context::attach_op_interface`] and its
//! kin add one to a declaration of another crate.
//!
//! ```
//! use smalti::interfaces::LoopLike;
//! use smalti::prelude::*;
//!
//! let cx = &mut smalti::context();
//! let text = "func.func @f(%n: index) { scf.for %i = %n to %n step %n {} return }";
//! let module = smalti::parse_module(cx, text)?;
//! let loops = module.walk(cx, WalkOrder::Pre).filter(|op| op.interface::<LoopLike>(cx).is_some());
//! assert_eq!(loops.count(), 1);
//! # Ok::<(), Diagnostic>(())
//! ```
//!
//! # Panics
//!
//! An interface's methods take the op that it came from, and may panic on another, or on one that
//! does not verify.

mod alias;
mod effects;
pub(crate) mod extension;
mod other_forms;
mod region_branch;

pub use self::alias::{AttrAlias, TypeAlias};
pub use self::other_forms::OtherForms;
pub use self::region_branch::{KnownConstants, RegionBranch, RegionBranchPoint, RegionSuccessor};
use crate::spec::{AttrField, OperandField, RegionField, ResultField};
use crate::{
    Block, Builder, Context, FlatSymbolRef, Identifier, Op, Region, Result, Value, counted, ensure,
};

/// What an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// It reads through this operand, or anywhere for `None`.
    Read(Option<OperandField>),
    /// It writes through this operand, or anywhere for `None`.
    Write(Option<OperandField>),
    /// It allocates what this result refers to.
    Allocate(ResultField),
    /// It frees what this operand refers to.
    Free(OperandField),
    /// It writes what it has allocated for this result. Unlike other writes, that matters only if the
    /// result is used.
    Initialize(ResultField),
}

/// All the effects of an op. One that has neither this nor a trait about effects may do anything.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum MemoryEffects {
    /// Every op of the kind has these effects.
    Always(&'static [Effect]),
    /// The effects depend on the op, as those of a load that may be volatile do.
    Depending(fn(&Context, Op) -> &'static [Effect]),
}

impl MemoryEffects {
    /// The effects of `op`.
    pub fn of(&self, cx: &Context, op: Op) -> &'static [Effect] {
        match self {
            Self::Always(effects) => effects,
            Self::Depending(effects) => effects(cx, op),
        }
    }
}

/// Whether an op can run where it would not have, for ops where that depends on the operands, as
/// for a division.
#[derive(Clone, Copy, Debug)]
pub struct Speculatable(fn(&Context, Op) -> bool);

impl Speculatable {
    /// The ops that pass `test` can.
    pub const fn new(test: fn(&Context, Op) -> bool) -> Self {
        Self(test)
    }

    /// Whether `op` can.
    pub fn holds(&self, cx: &Context, op: Op) -> bool {
        self.0(cx, op)
    }
}

/// An op that runs regions repeatedly.
#[derive(Clone, Copy, Debug)]
pub struct LoopLike(&'static [RegionField]);

impl LoopLike {
    /// A loop over `regions`.
    pub const fn new(regions: &'static [RegionField]) -> Self {
        Self(regions)
    }

    /// The regions that `op` repeats.
    pub fn regions<'cx>(
        &self,
        cx: &'cx Context,
        op: Op,
    ) -> impl Iterator<Item = Region> + use<'cx> {
        self.0.iter().flat_map(move |&field| op.region_group(cx, field)).copied()
    }
}

/// A terminator that passes values to its successors. The verifier holds them against the blocks'
/// arguments.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    forwarding: Forwarding,
    known_successor: KnownSuccessor,
}

#[derive(Clone, Copy, Debug)]
enum Forwarding {
    Fields(&'static [OperandField]),
    Custom(GetOperands, SetOperands),
}

type GetOperands = fn(&Context, Op, usize) -> &[Value];
type KnownSuccessor = fn(&Context, Op, KnownConstants<'_>) -> Option<usize>;
type SetOperands = fn(&mut Context, Op, &[&[Value]]) -> Result<()>;

impl Branch {
    /// A branch that passes one variadic field to each successor, in their order.
    pub const fn new(fields: &'static [OperandField]) -> Self {
        Self { forwarding: Forwarding::Fields(fields), known_successor: |_, _, _| None }
    }

    /// A branch whose operands divide in another way, as a switch's do. The two functions do the work
    /// of [`Branch::operands`] and [`Branch::set_operands`], and take the same arguments.
    pub const fn custom(operands: GetOperands, set_operands: SetOperands) -> Self {
        Self { forwarding: Forwarding::Custom(operands, set_operands), ..Self::new(&[]) }
    }

    /// Sets the function that does the work of [`Branch::known_successor`], and takes the same
    /// arguments.
    #[must_use]
    pub const fn with_known_successor(self, known_successor: KnownSuccessor) -> Self {
        Self { known_successor, ..self }
    }

    /// The index of the successor that `op` goes to, if the `known` constants decide it.
    pub fn known_successor(
        &self,
        cx: &Context,
        op: Op,
        known: KnownConstants<'_>,
    ) -> Option<usize> {
        (self.known_successor)(cx, op, known)
    }

    /// The operands that go to the successor at an index.
    pub fn operands<'cx>(&self, cx: &'cx Context, op: Op, successor: usize) -> &'cx [Value] {
        match self.forwarding {
            Forwarding::Fields(fields) => {
                fields.get(successor).map_or(&[], |&field| op.operand_group(cx, field))
            }
            Forwarding::Custom(operands, _) => operands(cx, op, successor),
        }
    }

    /// Replaces the operands that go to all successors, with a list for each.
    pub fn set_operands(&self, cx: &mut Context, op: Op, lists: &[&[Value]]) -> Result<()> {
        op.check_live(cx)?;
        let successors = op.successors(cx).len();
        ensure!(
            lists.len() == successors,
            "it needs a list of operands for each of {}",
            counted(successors, "successor")
        );
        match self.forwarding {
            Forwarding::Fields(fields) => fields
                .iter()
                .zip(lists)
                .try_for_each(|(&field, values)| op.set_operand_group(cx, field, values)),
            Forwarding::Custom(_, set_operands) => set_operands(cx, op, lists),
        }
    }
}

/// A function: a symbol with a `function_type` and a body.
#[derive(Clone, Copy, Debug)]
pub struct Callable(RegionField);

impl Callable {
    /// A function whose body is this region. An empty one makes it a declaration.
    pub const fn new(body: RegionField) -> Self {
        Self(body)
    }

    /// The body of `function`, unless it is only declared.
    pub fn body(&self, cx: &Context, function: Op) -> Option<Region> {
        function.region_group(cx, self.0).first().copied().filter(|region| !region.is_empty(cx))
    }
}

/// A [`Callable`] whose body may take the place of a call.
#[derive(Clone, Copy, Debug)]
pub struct Inlinable {
    allows: fn(&Context, Op, Op) -> bool,
    build_branch: fn(&mut Builder<'_>, Block, &[Value]) -> Result<()>,
}

impl Inlinable {
    /// The two functions do the work of [`Inlinable::allows`] and [`Inlinable::build_branch`], and take
    /// the same arguments.
    pub const fn new(
        allows: fn(&Context, Op, Op) -> bool,
        build_branch: fn(&mut Builder<'_>, Block, &[Value]) -> Result<()>,
    ) -> Self {
        Self { allows, build_branch }
    }

    /// Whether this `call` of `callee` may be inlined.
    pub fn allows(&self, cx: &Context, call: Op, callee: Op) -> bool {
        (self.allows)(cx, call, callee)
    }

    /// Builds the jump to `block` that a return of `values` becomes, in a body of several blocks.
    pub fn build_branch(&self, b: &mut Builder<'_>, block: Block, values: &[Value]) -> Result<()> {
        (self.build_branch)(b, block, values)
    }
}

/// A call of a [`Callable`].
#[derive(Clone, Copy, Debug)]
pub struct Call(OperandField);

impl Call {
    /// A call of the symbol in the op's `callee`, with these arguments.
    pub const fn new(arguments: OperandField) -> Self {
        Self(arguments)
    }

    /// The symbol that `call` calls.
    pub fn callee(&self, cx: &Context, call: Op) -> Option<Identifier> {
        call.attr(cx, "callee")?.cast(cx).map(|FlatSymbolRef(name)| name)
    }

    /// The values that `call` passes.
    pub fn arguments<'cx>(&self, cx: &'cx Context, call: Op) -> &'cx [Value] {
        call.operand_group(cx, self.0)
    }
}

/// The name that an op's first result prints under, such as `c0_i32`.
#[derive(Clone, Copy, Debug)]
pub struct ResultName {
    append: fn(&Context, Op, &mut String),
    is_from_signature: bool,
}

impl ResultName {
    /// The name is what `append` adds to the string. If that is nothing, the result gets a number.
    pub const fn new(append: fn(&Context, Op, &mut String)) -> Self {
        Self { append, is_from_signature: false }
    }

    /// The same, for a function that reads only the op's attributes and the types of its operands
    /// and results. The printer does not call it for an op that is like an earlier one in all those.
    pub const fn from_signature(append: fn(&Context, Op, &mut String)) -> Self {
        Self { append, is_from_signature: true }
    }

    pub(crate) fn is_from_signature(&self) -> bool {
        self.is_from_signature
    }

    /// Appends the name for `op`.
    #[inline]
    pub fn append(&self, cx: &Context, op: Op, name: &mut String) {
        (self.append)(cx, op, name);
    }
}

/// Makes an attribute print as `#dialect<name …>`, and not as `#dialect.name…`. MLIR needs that where
/// the fields do not stand in `<…>`, as in `#rocdl<sched_group_mask valu>`. A declaration asks for it with
/// `interfaces { NameInBrackets }`.
#[derive(Clone, Copy, Debug)]
pub struct NameInBrackets;

/// Properties that MLIR's encoding of the op has no place for. Bytecode holds them among the
/// discardable attributes, so that MLIR can read the others.
#[derive(Clone, Copy, Debug)]
pub struct StoredAsAttributes(&'static [AttrField]);

impl StoredAsAttributes {
    /// These properties are stored so.
    pub const fn new(properties: &'static [AttrField]) -> Self {
        Self(properties)
    }

    /// The properties that are stored so.
    pub fn properties(&self) -> &'static [AttrField] {
        self.0
    }
}
