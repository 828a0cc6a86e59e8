//! Ops: their records, and reading them.

mod create;
mod edit;
mod erase;
mod fields;
mod name;
mod order;
mod signature;
mod view;

use std::fmt;

use smallvec::SmallVec;

pub use create::OpState;
pub use edit::InsertionPoint;
pub(crate) use fields::{Properties, Types};
pub use name::OpName;
pub(crate) use name::OpNames;
pub use signature::Signature;
pub(crate) use signature::{SignatureParts, Signatures, Verdict};
pub use view::OpView;

use crate::context::handle::{Span, handle, stale};
use crate::interfaces::extension::Owner;
use crate::spec::{OpSpec, Traits};
use crate::{Attr, Block, Context, Diagnostic, Dictionary, Location, Region, ResultRange, Value};

handle! {
    /// An operation: the one kind of node in the IR, from an addition to a whole module.
    ///
    /// It has operands, results, properties (the attributes that its declaration names),
    /// discardable attributes, regions and successors. [`Op::cast`] gives a typed view with named
    /// accessors.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// use smalti::dialects::arith::AddIOp;
    ///
    /// # let cx = &mut smalti::context();
    /// let text = "func.func @f(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 return %0 : i32 }";
    /// let module = smalti::parse_module(cx, text)?;
    /// let add = module.walk(cx, WalkOrder::Pre).find_map(|op| op.cast::<AddIOp>(cx)).unwrap();
    /// let x = add.lhs(cx);
    /// add.replace_with(cx, &[x])?;
    /// assert!(add.is_erased(cx) && x.has_one_use(cx));
    /// # Ok::<(), Diagnostic>(())
    /// ```
    ///
    /// # Panics
    ///
    /// A method that returns no `Result` panics on an op that was erased.
    /// Ask [`Self::is_erased`] where that can happen.
    pub struct Op;
}

handle! {
    pub(crate) struct OpExtrasId;
}

/// What an op shares with no other. Its lists live in the context's pools.
// Packed, or the eight-byte fields would pad it by four.
#[repr(Rust, packed(4))]
pub(crate) struct OpData {
    pub signature: Signature,
    pub location: Location,
    pub block: Option<Block>,
    pub previous: Option<Op>,
    pub next: Option<Op>,
    /// Grows along the block. It is [`ERASED`] once the op is.
    pub order: u64,
    /// Where the operands start in their pool, and the results among the values. The signature counts both.
    pub first_operand: u32,
    pub first_result: u32,
    pub extras: Option<OpExtrasId>,
}

impl OpData {
    #[inline]
    pub fn operands(&self, cx: &Context) -> Span {
        Span { start: self.first_operand, len: self.signature.data(cx).operand_count }
    }

    #[inline]
    pub fn is_before_in_block(&self, other: &Self) -> bool {
        self.block.is_some() && self.block == other.block && self.order < other.order
    }
}

/// An order that no op in a block has.
const ERASED: u64 = u64::MAX;

/// What few ops have.
#[derive(Default)]
pub(crate) struct OpExtras {
    pub regions: SmallVec<[Region; 2]>,
    pub successors: SmallVec<[Block; 2]>,
    /// For each successor, this op's place among that block's predecessors.
    pub predecessor_slots: SmallVec<[u32; 2]>,
}

impl Op {
    #[inline]
    #[track_caller]
    pub(crate) fn data(self, cx: &Context) -> &OpData {
        let data = &cx.ops[self];
        if data.order == ERASED {
            stale(self);
        }
        data
    }

    #[inline]
    #[track_caller]
    pub(crate) fn data_mut(self, cx: &mut Context) -> &mut OpData {
        let data = &mut cx.ops[self];
        if data.order == ERASED {
            stale(self);
        }
        data
    }

    /// Whether the op was erased.
    #[inline]
    pub fn is_erased(self, cx: &Context) -> bool {
        cx.ops[self].order == ERASED
    }

    /// The name, such as `arith.addi`.
    #[inline]
    pub fn name(self, cx: &Context) -> OpName {
        self.data(cx).signature.data(cx).name
    }

    /// The declaration, unless the op is unregistered.
    #[inline]
    pub fn spec(self, cx: &Context) -> Option<&'static OpSpec> {
        self.data(cx).signature.data(cx).spec
    }

    /// Whether the op is declared with all of `traits`.
    #[inline]
    pub fn has_traits(self, cx: &Context, traits: Traits) -> bool {
        self.spec(cx).is_some_and(|spec| spec.traits.contains(traits))
    }

    /// The op's implementation of an interface, such as [`LoopLike`](crate::interfaces::LoopLike),
    /// declared or [attached](Context::attach_op_interface).
    pub fn interface<I: 'static>(self, cx: &Context) -> Option<&'static I> {
        let spec = self.spec(cx)?;
        spec.interface().or_else(|| cx.extensions.interface(Owner::Op(spec)))
    }

    /// Whether the op is of the kind `T`.
    #[inline]
    pub fn is<T: OpView>(self, cx: &Context) -> bool {
        self.spec(cx) == Some(T::spec())
    }

    /// The typed view, if the op is of the kind `T`.
    #[inline]
    pub fn cast<T: OpView>(self, cx: &Context) -> Option<T> {
        self.is::<T>(cx).then(|| T::wrap(self))
    }

    /// Where the op came from.
    #[inline]
    pub fn location(self, cx: &Context) -> Location {
        self.data(cx).location
    }

    /// All operands.
    #[inline]
    pub fn operands(self, cx: &Context) -> &[Value] {
        cx.operands.values(self.data(cx).operands(cx))
    }

    /// All results.
    #[inline]
    pub fn results(self, cx: &Context) -> ResultRange {
        let data = self.data(cx);
        let len = data.signature.data(cx).result_count;
        ResultRange::new(cx.id, Span { start: data.first_result, len })
    }

    /// The property slots, one for each attribute of the declaration. An unregistered op has one,
    /// for whatever stands in its `<…>`.
    #[inline]
    pub fn properties(self, cx: &Context) -> &[Option<Attr>] {
        self.data(cx).signature.properties(cx)
    }

    /// The attributes that the declaration does not name.
    #[inline]
    pub fn discardable_attrs(self, cx: &Context) -> Dictionary {
        self.data(cx).signature.data(cx).attributes
    }

    /// The property of this name, or else the discardable attribute.
    pub fn attr(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attr> {
        match self.spec(cx).and_then(|spec| spec.find_property(name.as_ref())) {
            Some(field) => self.property(cx, field),
            None => self.discardable_attrs(cx).get(cx, name),
        }
    }

    #[inline]
    pub(crate) fn has_regions_or_successors(self, cx: &Context) -> bool {
        self.data(cx).extras.is_some()
    }

    /// The regions.
    #[inline]
    pub fn regions(self, cx: &Context) -> &[Region] {
        self.data(cx).extras.map_or(&[], |extras| &cx.op_extras[extras].regions)
    }

    /// The blocks that control may go to next.
    #[inline]
    pub fn successors(self, cx: &Context) -> &[Block] {
        self.data(cx).extras.map_or(&[], |extras| &cx.op_extras[extras].successors)
    }

    /// The block that holds the op, unless it is detached.
    #[inline]
    pub fn parent_block(self, cx: &Context) -> Option<Block> {
        self.data(cx).block
    }

    /// The region that holds the op.
    #[inline]
    pub fn parent_region(self, cx: &Context) -> Option<Region> {
        self.parent_block(cx)?.parent_region(cx)
    }

    /// The op whose region holds this one.
    #[inline]
    pub fn parent_op(self, cx: &Context) -> Option<Self> {
        self.parent_block(cx)?.parent_op(cx)
    }

    /// This op and the ops around it, innermost first.
    pub fn ancestors(self, cx: &Context) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |op| op.parent_op(cx))
    }

    /// The op before this one in its block.
    #[inline]
    pub fn previous(self, cx: &Context) -> Option<Self> {
        self.data(cx).previous
    }

    /// The op after this one in its block.
    #[inline]
    pub fn next(self, cx: &Context) -> Option<Self> {
        self.data(cx).next
    }

    /// Whether both ops are in one block, this one first. It takes constant time. Across blocks it is
    /// false both ways: ask [`Dominance`](crate::Dominance) there.
    #[inline]
    pub fn is_before_in_block(self, cx: &Context, other: Self) -> bool {
        self.data(cx).is_before_in_block(other.data(cx))
    }

    /// An error about this op, at its location.
    pub fn error(self, cx: &Context, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(message).attributed_to(cx, self)
    }
}

// The handles of a debug build are larger.
#[cfg(not(debug_assertions))]
const _: () = {
    assert!(size_of::<OpData>() == 44);
    assert!(size_of::<crate::structure::value::ValueData>() == 8);
    assert!(size_of::<Option<Op>>() == 4);
};
