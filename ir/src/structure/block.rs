//! Blocks: lists of ops, with arguments.

use smallvec::SmallVec;

use crate::context::handle::{handle, stale};
use crate::op::OpExtrasId;
use crate::spec::Traits;
use crate::structure::value::{ArgumentData, Definition, ValueData};
use crate::{Context, Location, Op, Region, Result, Type, Value, bail, ensure};

handle! {
    /// A list of ops that run in order, with arguments in place of phi nodes.
    ///
    /// # Panics
    ///
    /// A method that returns no `Result` panics on a block that was erased.
    /// Ask [`Self::is_erased`] where that can happen.
    pub struct Block;
}

#[derive(Default)]
pub(crate) struct BlockData {
    pub region: Option<Region>,
    pub previous: Option<Block>,
    pub next: Option<Block>,
    pub first_op: Option<Op>,
    pub last_op: Option<Op>,
    pub arguments: SmallVec<[Value; 4]>,
    /// Each branch to here, with the index of this block among its successors.
    predecessors: SmallVec<[(Op, u32); 2]>,
    pub erased: bool,
}

impl Block {
    /// An empty block that is in no region. See also [`Region::append_block`].
    pub fn new(cx: &mut Context) -> Self {
        cx.blocks.push(BlockData::default())
    }

    #[inline]
    #[track_caller]
    fn data(self, cx: &Context) -> &BlockData {
        let data = &cx.blocks[self];
        if data.erased {
            stale(self);
        }
        data
    }

    /// Whether the block was erased.
    #[inline]
    pub fn is_erased(self, cx: &Context) -> bool {
        cx.blocks[self].erased
    }

    #[inline]
    pub(crate) fn check_live(self, cx: &Context) -> Result<()> {
        ensure!(!self.is_erased(cx), "this block was erased");
        Ok(())
    }

    /// The region that holds the block.
    #[inline]
    pub fn parent_region(self, cx: &Context) -> Option<Region> {
        self.data(cx).region
    }

    /// The op whose region holds the block.
    #[inline]
    pub fn parent_op(self, cx: &Context) -> Option<Op> {
        self.parent_region(cx)?.parent_op(cx)
    }

    /// The ops around the block, innermost first.
    pub fn enclosing_ops(self, cx: &Context) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent_op(cx), |op| op.parent_op(cx))
    }

    /// The block before this one in its region.
    #[inline]
    pub fn previous(self, cx: &Context) -> Option<Self> {
        self.data(cx).previous
    }

    /// The block after this one in its region.
    #[inline]
    pub fn next(self, cx: &Context) -> Option<Self> {
        self.data(cx).next
    }

    /// Whether this is the first block of a region.
    pub fn is_entry(self, cx: &Context) -> bool {
        self.parent_region(cx).is_some() && self.previous(cx).is_none()
    }

    /// The first op.
    #[inline]
    pub fn first_op(self, cx: &Context) -> Option<Op> {
        self.data(cx).first_op
    }

    /// The last op.
    #[inline]
    pub fn last_op(self, cx: &Context) -> Option<Op> {
        self.data(cx).last_op
    }

    /// The last op, if it is declared a terminator.
    #[inline]
    pub fn terminator(self, cx: &Context) -> Option<Op> {
        self.last_op(cx).filter(|op| op.has_traits(cx, Traits::Terminator))
    }

    /// The ops, in order.
    #[inline]
    pub fn ops(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.first_op(cx), |op| op.next(cx))
    }

    /// The arguments.
    #[inline]
    pub fn arguments(self, cx: &Context) -> &[Value] {
        &self.data(cx).arguments
    }

    /// The types of the arguments.
    pub fn argument_types(self, cx: &Context) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.arguments(cx).iter().map(|argument| argument.ty(cx))
    }

    /// Appends an argument.
    pub fn add_argument(self, cx: &mut Context, ty: Type, location: Location) -> Value {
        let index = self.arguments(cx).len() as u32;
        let argument = cx.arguments.push(ArgumentData { block: self, index, location });
        let value = cx.values.push(ValueData::new(ty, Definition::Argument(argument)));
        cx.blocks[self].arguments.push(value);
        cx.note_block(self);
        value
    }

    /// Erases the arguments that `should_erase` picks by their index. It is an error, and nothing changes,
    /// if one of them is used.
    pub fn erase_arguments(
        self,
        cx: &mut Context,
        should_erase: impl Fn(usize) -> bool,
    ) -> Result<()> {
        self.check_live(cx)?;
        let mut arguments = self.arguments(cx).iter().enumerate();
        if let Some((index, _)) =
            arguments.find(|(index, argument)| should_erase(*index) && argument.has_uses(cx))
        {
            bail!("argument #{index} cannot be erased while it is in use");
        }
        for (index, value) in std::mem::take(&mut cx.blocks[self].arguments).into_iter().enumerate()
        {
            if should_erase(index) {
                cx.values[value].set_definition(Definition::Erased);
                cx.note_block(self);
            } else if let Definition::Argument(argument) = cx.values[value].definition(cx.id) {
                cx.arguments[argument].index = cx.blocks[self].arguments.len() as u32;
                cx.blocks[self].arguments.push(value);
            }
        }
        Ok(())
    }

    /// The blocks that the last op may branch to.
    pub fn successors(self, cx: &Context) -> &[Self] {
        self.last_op(cx).map_or(&[], |op| op.successors(cx))
    }

    /// Each op that branches here, with this block's index among its successors, in no order.
    pub fn incoming_edges(
        self,
        cx: &Context,
    ) -> impl ExactSizeIterator<Item = (Op, usize)> + Clone {
        self.data(cx).predecessors.iter().map(|&(op, index)| (op, index as usize))
    }

    /// The block of each incoming edge.
    pub fn predecessors(self, cx: &Context) -> impl Iterator<Item = Self> + Clone {
        self.incoming_edges(cx).filter_map(|(op, _)| op.parent_block(cx))
    }

    /// Records an edge, and returns its slot.
    pub(crate) fn add_predecessor(self, cx: &mut Context, op: Op, successor: usize) -> u32 {
        let predecessors = &mut cx.blocks[self].predecessors;
        predecessors.push((op, successor as u32));
        predecessors.len() as u32 - 1
    }

    /// Forgets the edge to one successor of the op that has these `extras`.
    pub(crate) fn remove_predecessor(cx: &mut Context, extras: OpExtrasId, successor: usize) {
        let slot = cx.op_extras[extras].predecessor_slots[successor];
        let predecessors = &mut cx.blocks[cx.op_extras[extras].successors[successor]].predecessors;
        predecessors.swap_remove(slot as usize);
        if let Some(&(moved, index)) = predecessors.get(slot as usize)
            && let Some(extras) = cx.ops[moved].extras
        {
            cx.op_extras[extras].predecessor_slots[index as usize] = slot;
        }
    }

    /// Puts the block into `region`, before `next` or else at the end, taking it out of any region
    /// that it is in.
    pub fn move_to(self, cx: &mut Context, region: Region, next: Option<Self>) -> Result<()> {
        self.check_live(cx)?;
        region.check_live(cx)?;
        if let Some(next) = next {
            next.check_live(cx)?;
            ensure!(
                next.parent_region(cx) == Some(region),
                "the block to insert before is in another region"
            );
        }
        let mut around = std::iter::successors(region.parent_op(cx), |op| op.parent_op(cx));
        ensure!(
            around.all(|op| op.parent_block(cx) != Some(self)),
            "a block cannot be moved into itself"
        );
        if next != Some(self) {
            self.detach(cx);
            self.link(cx, region, next);
        }
        Ok(())
    }

    pub(crate) fn link(self, cx: &mut Context, region: Region, next: Option<Self>) {
        let previous = match next {
            Some(next) => cx.blocks[next].previous.replace(self),
            None => cx.regions[region].last_block.replace(self),
        };
        match previous {
            Some(previous) => cx.blocks[previous].next = Some(self),
            None => cx.regions[region].first_block = Some(self),
        }
        let data = &mut cx.blocks[self];
        (data.region, data.previous, data.next) = (Some(region), previous, next);
        cx.note_block(self);
    }

    /// Takes the block out of its region.
    pub fn detach(self, cx: &mut Context) {
        let Some(region) = self.parent_region(cx) else { return };
        cx.note_block(self);
        let data = &mut cx.blocks[self];
        data.region = None;
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => cx.blocks[previous].next = next,
            None => cx.regions[region].first_block = next,
        }
        match next {
            Some(next) => cx.blocks[next].previous = previous,
            None => cx.regions[region].last_block = previous,
        }
    }
}
