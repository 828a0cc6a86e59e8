//! SSA values: the results of ops and the arguments of blocks.

use std::fmt;
use std::ops::Range;

use crate::context::ContextId;
use crate::context::handle::{Span, handle, stale};
use crate::op::OpData;
use crate::spec::Traits;
use crate::{Attr, Block, Context, Location, Op, OpView, Result, Type, ensure};

handle! {
    /// An SSA value: the result of an op, or an argument of a block.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// use smalti::dialects::arith;
    ///
    /// # let cx = &mut smalti::context();
    /// let module = ModuleOp::new(cx, Location::UNKNOWN);
    /// let b = &mut Builder::at_end(cx, module.body(cx));
    /// let two = arith::constant(2).build(b)?;
    /// let four = arith::muli(two, two).build(b)?;
    /// assert_eq!(four.ty(b), Type::I32);
    /// assert_eq!(four.defined_by::<arith::MulIOp>(b).map(|product| product.lhs(b)), Some(two));
    /// assert_eq!(two.users(b).count(), 2);
    /// # Ok::<(), Diagnostic>(())
    /// ```
    ///
    /// # Panics
    ///
    /// A method that returns no `Result` panics on a value whose definition was erased.
    /// Ask [`Self::is_erased`] where that can happen.
    pub struct Value;
}

handle! {
    pub(crate) struct ArgumentId;
}

/// What defines a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the variants explain their fields")]
#[non_exhaustive]
pub enum ValueKind {
    /// The result of `op` at `index`.
    Result { op: Op, index: usize },
    /// The argument of `block` at `index`.
    Argument { block: Block, index: usize },
    /// Nothing yet: see [`Value::placeholder`].
    Placeholder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Definition {
    Result(Op),
    Argument(ArgumentId),
    Placeholder,
    Erased,
}

pub(crate) struct ValueData {
    pub ty: Type,
    /// A packed [`Definition`]. Handles stay below 2^31 - 1, which leaves a tag bit and two codes.
    definition: u32,
}

const ARGUMENT: u32 = 1 << 31;
const PLACEHOLDER: u32 = ARGUMENT - 1;
const ERASED: u32 = u32::MAX;

impl ValueData {
    #[inline]
    pub fn new(ty: Type, definition: Definition) -> Self {
        let mut data = Self { ty, definition: ERASED };
        data.set_definition(definition);
        data
    }

    #[inline]
    pub fn definition(&self, context: ContextId) -> Definition {
        match self.definition {
            index @ ..PLACEHOLDER => Definition::Result(Op::at(context, index as usize)),
            PLACEHOLDER => Definition::Placeholder,
            ERASED => Definition::Erased,
            tagged => Definition::Argument(ArgumentId::at(context, (tagged - ARGUMENT) as usize)),
        }
    }

    #[inline]
    pub fn set_definition(&mut self, definition: Definition) {
        self.definition = match definition {
            Definition::Result(op) => op.id() as u32,
            Definition::Argument(argument) => argument.id() as u32 + ARGUMENT,
            Definition::Placeholder => PLACEHOLDER,
            Definition::Erased => ERASED,
        };
    }
}

pub(crate) struct ArgumentData {
    pub block: Block,
    pub index: u32,
    pub location: Location,
}

impl Value {
    /// A value that nothing defines, to stand for one that is defined later. Replace its uses
    /// before verifying.
    pub fn placeholder(cx: &mut Context, ty: Type) -> Self {
        cx.values.push(ValueData::new(ty, Definition::Placeholder))
    }

    #[inline]
    #[track_caller]
    pub(crate) fn data(self, cx: &Context) -> &ValueData {
        let data = &cx.values[self];
        if data.definition == ERASED {
            stale(self);
        }
        data
    }

    /// Whether the value's op or block was erased.
    #[inline]
    pub fn is_erased(self, cx: &Context) -> bool {
        cx.values[self].definition == ERASED
    }

    /// An error if the value was erased.
    #[inline]
    pub(crate) fn check_live(self, cx: &Context) -> Result<()> {
        ensure!(!self.is_erased(cx), "this `{}` value was erased", cx.values[self].ty.display(cx));
        Ok(())
    }

    /// The type.
    #[inline]
    pub fn ty(self, cx: &Context) -> Type {
        self.data(cx).ty
    }

    /// Changes the type, and nothing else.
    pub fn set_type(self, cx: &mut Context, ty: Type) {
        if self.ty(cx) == ty {
            return;
        }
        cx.values[self].ty = ty;
        cx.signatures.may_be_stale = true;
        match self.kind(cx) {
            ValueKind::Result { op, .. } => cx.journal.note(crate::Change::Touched(op)),
            ValueKind::Argument { block, .. } => cx.note_block(block),
            ValueKind::Placeholder => {}
        }
    }

    /// What defines the value.
    #[inline]
    pub fn kind(self, cx: &Context) -> ValueKind {
        match cx.values[self].definition(cx.id) {
            Definition::Result(op) => {
                ValueKind::Result { op, index: self.id() - cx.ops[op].first_result as usize }
            }
            Definition::Argument(argument) => {
                let ArgumentData { block, index, .. } = cx.arguments[argument];
                ValueKind::Argument { block, index: index as usize }
            }
            Definition::Placeholder => ValueKind::Placeholder,
            Definition::Erased => stale(self),
        }
    }

    /// The op whose result this is.
    #[inline]
    pub fn defining_op(self, cx: &Context) -> Option<Op> {
        match self.data(cx).definition(cx.id) {
            Definition::Result(op) => Some(op),
            _ => None,
        }
    }

    /// The op whose result this is, if it is a `T`. One that is its own operand, as a graph region
    /// allows, does not count, so that a pattern can look through what this gives.
    #[inline]
    pub fn defined_by<T: OpView>(self, cx: &Context) -> Option<T> {
        let op = self.defining_op(cx)?;
        let view = op.cast(cx)?;
        if op.operands(cx).contains(&self) {
            return None;
        }
        Some(view)
    }

    /// The attribute that the value stands for, if a constant op defines it. It is safe to ask of a
    /// definition that is not verified yet.
    #[inline]
    pub fn constant(self, cx: &Context) -> Option<Attr> {
        let op = self.defining_op(cx).filter(|op| op.has_traits(cx, Traits::ConstantLike))?;
        *op.properties(cx).first()?
    }

    /// The block in which the value is defined.
    #[inline]
    pub fn parent_block(self, cx: &Context) -> Option<Block> {
        match self.data(cx).definition(cx.id) {
            Definition::Result(op) => cx.ops[op].block,
            Definition::Argument(argument) => Some(cx.arguments[argument].block),
            _ => None,
        }
    }

    /// Whether the value is an argument of the block of `user`, or the result of an op before it there.
    #[inline]
    pub(crate) fn is_earlier_in_block(self, cx: &Context, user: &OpData) -> bool {
        match self.data(cx).definition(cx.id) {
            Definition::Result(source) => cx.ops[source].is_before_in_block(user),
            Definition::Argument(argument) => Some(cx.arguments[argument].block) == user.block,
            _ => false,
        }
    }

    /// The location of the argument, or of the op whose result this is.
    pub fn location(self, cx: &Context) -> Location {
        match self.data(cx).definition(cx.id) {
            Definition::Result(op) => op.location(cx),
            Definition::Argument(argument) => cx.arguments[argument].location,
            _ => Location::UNKNOWN,
        }
    }

    /// Changes what [`Value::location`] returns.
    pub fn set_location(self, cx: &mut Context, location: Location) {
        match self.data(cx).definition(cx.id) {
            Definition::Result(op) => op.set_location(cx, location),
            Definition::Argument(argument) => cx.arguments[argument].location = location,
            _ => {}
        }
    }
}

/// Consecutive results of an op. It borrows nothing, so the IR can change while it is iterated.
#[derive(Clone, Default)]
pub struct ResultRange(Range<u32>, ContextId);

impl ResultRange {
    #[inline]
    pub(crate) fn new(context: ContextId, span: Span) -> Self {
        Self(span.start..span.start + span.len, context)
    }

    /// The result at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Value> {
        self.clone().nth(index)
    }

    /// Whether there are no results.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The types of the results.
    #[inline]
    pub fn types(self, cx: &Context) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.map(|result| result.ty(cx))
    }

    /// The part of the range that `positions` covers.
    #[inline]
    pub(crate) fn slice(&self, positions: Range<usize>) -> Self {
        let at = |position: usize| self.0.start + position.min(self.len()) as u32;
        Self(at(positions.start)..at(positions.end), self.1)
    }
}

// By hand, so that a debug build compares and shows what a release build does.
impl PartialEq for ResultRange {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for ResultRange {}

impl fmt::Debug for ResultRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ResultRange").field(&self.0).finish()
    }
}

impl Iterator for ResultRange {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        self.0.next().map(|index| Value::at(self.1, index as usize))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Value> {
        self.0.nth(n).map(|index| Value::at(self.1, index as usize))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for ResultRange {
    fn next_back(&mut self) -> Option<Value> {
        self.0.next_back().map(|index| Value::at(self.1, index as usize))
    }
}

impl ExactSizeIterator for ResultRange {}
