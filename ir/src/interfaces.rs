//! Questions that tools ask of ops without knowing their dialect.
//!
//! An interface is a plain struct of data and functions. A declaration lists its instances under
//! `interfaces`, and [`Op::interface`] finds one by its type, so any crate can define more.

use crate::spec::{AttrField, OperandField, RegionField, ResultField};
use crate::{Block, Builder, Context, Op, Result, Value};

/// What an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// All the effects of an op. One that has neither this nor a trait about effects may do anything.
#[derive(Clone, Copy, Debug)]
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
pub struct Speculatable(pub fn(&Context, Op) -> bool);

/// An op that runs these regions repeatedly.
#[derive(Clone, Copy, Debug)]
pub struct LoopLike(pub &'static [RegionField]);

/// A terminator that passes values to its successors. The verifier holds them against the blocks'
/// arguments.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    /// The operands that are not passed on, such as a condition.
    pub own_operands: fn(&Context, Op) -> &[Value],
    /// Those for the successor at an index.
    pub operands: fn(&Context, Op, usize) -> &[Value],
    /// Replaces those for the successor at an index.
    pub set_operands: fn(&mut Context, Op, usize, &[Value]) -> Result<()>,
}

/// A function: a symbol with a `function_type`, whose body is this region. An empty one makes it a
/// declaration.
#[derive(Clone, Copy, Debug)]
pub struct Callable(pub RegionField);

/// A [`Callable`] whose body may take the place of a call.
#[derive(Clone, Copy, Debug)]
pub struct Inlinable {
    /// Whether that is allowed for a call, given first, of this function.
    pub allows: fn(&Context, Op, Op) -> bool,
    /// Builds the jump to a block that a return becomes, in a body of several blocks.
    pub branch: fn(&mut Builder<'_>, Block, &[Value]) -> Result<()>,
}

/// A call of the symbol in the op's `callee`, with these arguments.
#[derive(Clone, Copy, Debug)]
pub struct Call(pub OperandField);

/// Appends the name that an op's first result prints under, such as `c0_i32`, or nothing.
#[derive(Clone, Copy, Debug)]
pub struct ResultName(pub fn(&Context, Op, &mut String));

/// Properties that MLIR's encoding of the op has no place for. Bytecode holds them among the
/// discardable attributes, so that MLIR can read the others.
#[derive(Clone, Copy, Debug)]
pub struct StoredAsAttributes(pub &'static [AttrField]);
