//! Visiting nested ops, without recursion.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::{Block, Context, Op, Region};

/// Whether an op is visited before or after the ops in its regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WalkOrder {
    /// An op comes before what it holds.
    Pre,
    /// An op comes after what it holds.
    Post,
}

/// An op and all that it holds, from [`Op::walk`]. Stop early as with any iterator.
#[derive(Clone, Debug)]
#[must_use]
pub struct Walk<'cx> {
    cx: &'cx Context,
    cursor: Cursor,
}

impl Walk<'_> {
    /// In pre-order, passes over the regions of the op that was just returned.
    pub fn skip_regions(&mut self) {
        self.cursor.skip_regions = self.cursor.current.is_some();
    }
}

impl Iterator for Walk<'_> {
    type Item = Op;

    #[inline]
    fn next(&mut self) -> Option<Op> {
        self.cursor.advance(self.cx)
    }
}

#[derive(Clone, Debug)]
struct Cursor {
    order: WalkOrder,
    root: Op,
    /// The op last returned, which is `None` at the start.
    current: Option<Op>,
    /// Each op that the cursor is inside, with the index of the region that it is in.
    path: SmallVec<[(Op, usize); 8]>,
    skip_regions: bool,
}

impl Cursor {
    #[inline]
    fn advance(&mut self, cx: &Context) -> Option<Op> {
        // The fast path: in either order, an op without regions is followed by a sibling without.
        if let Some(current) = self.current
            && current != self.root
            && !current.has_regions_or_successors(cx)
            && let Some(next) = current.next(cx)
            && !next.has_regions_or_successors(cx)
        {
            (self.current, self.skip_regions) = (Some(next), false);
            return Some(next);
        }
        self.advance_across_regions(cx)
    }

    fn advance_across_regions(&mut self, cx: &Context) -> Option<Op> {
        let next = match (self.current, self.order) {
            (None, WalkOrder::Pre) => self.root,
            (None, WalkOrder::Post) => self.innermost(cx, self.root),
            (Some(current), WalkOrder::Pre) => self.after_in_pre_order(cx, current)?,
            (Some(current), WalkOrder::Post) => match self.sibling(cx, current) {
                Some(sibling) => self.innermost(cx, sibling),
                None => self.path.pop()?.0,
            },
        };
        self.current = Some(next);
        Some(next)
    }

    #[inline]
    fn after_in_pre_order(&mut self, cx: &Context, mut op: Op) -> Option<Op> {
        if !std::mem::take(&mut self.skip_regions)
            && let Some(child) = self.enter(cx, op)
        {
            return Some(child);
        }
        loop {
            if let Some(sibling) = self.sibling(cx, op) {
                return Some(sibling);
            }
            let Some((parent, _)) = self.path.pop() else {
                // Asked again, a finished walk must not start over.
                (self.current, self.skip_regions) = (Some(self.root), true);
                return None;
            };
            op = parent;
        }
    }

    #[inline]
    fn innermost(&mut self, cx: &Context, mut op: Op) -> Op {
        while let Some(child) = self.enter(cx, op) {
            op = child;
        }
        op
    }

    /// Steps to the first op that `op` holds.
    #[inline]
    fn enter(&mut self, cx: &Context, op: Op) -> Option<Op> {
        let regions = op.regions(cx);
        if regions.is_empty() {
            return None;
        }
        self.enter_regions(cx, op, regions)
    }

    #[inline(never)]
    fn enter_regions(&mut self, cx: &Context, op: Op, regions: &[Region]) -> Option<Op> {
        let (index, child) = first_in_regions(cx, regions, 0)?;
        self.path.push((op, index));
        Some(child)
    }

    /// Steps to the next op that has the same parent.
    #[inline]
    fn sibling(&mut self, cx: &Context, op: Op) -> Option<Op> {
        let (parent, region) = self.path.last_mut()?;
        if let Some(next) = op.next(cx) {
            return Some(next);
        }
        let next_block = op.parent_block(cx).and_then(|block| block.next(cx));
        if let Some(first) = first_in_blocks(cx, next_block) {
            return Some(first);
        }
        let (index, first) = first_in_regions(cx, parent.regions(cx), *region + 1)?;
        *region = index;
        Some(first)
    }
}

fn first_in_blocks(cx: &Context, first: Option<Block>) -> Option<Op> {
    std::iter::successors(first, |block| block.next(cx)).find_map(|block| block.first_op(cx))
}

#[inline]
fn first_in_regions(cx: &Context, regions: &[Region], from: usize) -> Option<(usize, Op)> {
    (from..regions.len())
        .find_map(|index| Some((index, first_in_blocks(cx, regions[index].entry_block(cx))?)))
}

impl Op {
    /// This op and every op nested in it.
    pub fn walk(self, cx: &Context, order: WalkOrder) -> Walk<'_> {
        Walk {
            cx,
            cursor: Cursor {
                order,
                root: self,
                current: None,
                path: SmallVec::new(),
                skip_regions: false,
            },
        }
    }

    /// Like [`Op::walk`], for a visitor that edits the IR. It visits the ops that were there at the
    /// start and are not erased by their turn, until `visit` breaks.
    pub fn walk_mut<B>(
        self,
        cx: &mut Context,
        order: WalkOrder,
        mut visit: impl FnMut(&mut Context, Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let ops: Vec<_> = self.walk(cx, order).collect();
        for op in ops {
            if !op.is_erased(cx) {
                visit(cx, op)?;
            }
        }
        ControlFlow::Continue(())
    }
}
