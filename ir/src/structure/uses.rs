//! Operands, and the lists that link each value to its uses.
//!
//! The lists are made when they are first needed, since reading, building, verifying and printing need
//! none. Every edit of an operand needs them, so they are made from operands that were only ever added.
//!
//! Invariant: a slot is in the list of the value that it holds, or else is released and never read.

use std::sync::OnceLock;

use crate::context::ContextId;
use crate::context::handle::{Span, handle};
use crate::{Change, Context, Op, Result, Value};

handle! {
    /// One operand of one op. It holds until that op's operand list is replaced or the op is erased.
    pub struct Use;
}

/// Every op's operands. The values lie apart from the links, so an op's operands are a plain slice.
#[derive(Default)]
pub(crate) struct OperandPool {
    values: Vec<Value>,
    lists: OnceLock<UseLists>,
}

#[derive(Default)]
struct UseLists {
    /// By the id of a value. Those past the end have no use.
    first: Vec<Option<Use>>,
    /// One for each slot.
    links: Vec<Link>,
}

struct Link {
    owner: Op,
    previous: Option<Use>,
    next: Option<Use>,
}

impl OperandPool {
    #[inline]
    pub fn values(&self, span: Span) -> &[Value] {
        &self.values[span.range()]
    }

    pub fn reserve(&mut self, count: usize) {
        self.values.reserve(count);
    }

    /// Returns the first slot.
    #[inline]
    pub fn allocate(&mut self, owner: Op, operands: &[Value]) -> u32 {
        let span = Span::new(self.values.len(), operands.len());
        // A loop, since a call that copies two or three values costs more than they do.
        for &value in operands {
            self.values.push(value);
        }
        if let Some(lists) = self.lists.get_mut() {
            lists.add(owner, operands);
        }
        span.start
    }
}

impl UseLists {
    #[cold]
    fn of(cx: &Context) -> Self {
        let mut lists = Self {
            first: vec![None; cx.values.len()],
            links: Vec::with_capacity(cx.operands.values.len()),
        };
        for (op, data) in cx.ops.iter() {
            lists.add(op, cx.operands.values(data.operands(cx)));
        }
        lists
    }

    #[inline]
    fn first(&self, value: Value) -> Option<Use> {
        self.first.get(value.id()).copied().flatten()
    }

    /// Links the slots that follow the last.
    #[inline]
    fn add(&mut self, owner: Op, operands: &[Value]) {
        for &value in operands {
            self.links.push(Link { owner, previous: None, next: None });
            self.link(self.links.len() - 1, value);
        }
    }

    #[inline]
    fn link(&mut self, slot: usize, value: Value) {
        if value.id() >= self.first.len() {
            self.first.resize(value.id() + 64, None);
        }
        let next = self.first[value.id()].replace(Use::at(ContextId::ANY, slot));
        (self.links[slot].previous, self.links[slot].next) = (None, next);
        if let Some(next) = next {
            self.links[next.id()].previous = Some(Use::at(ContextId::ANY, slot));
        }
    }

    fn unlink(&mut self, slot: usize, value: Value) {
        let Link { previous, next, .. } = self.links[slot];
        match previous {
            Some(previous) => self.links[previous.id()].next = next,
            None => self.first[value.id()] = next,
        }
        if let Some(next) = next {
            self.links[next.id()].previous = previous;
        }
    }
}

impl Context {
    #[inline]
    fn use_lists(&self) -> &UseLists {
        self.operands.lists.get_or_init(|| UseLists::of(self))
    }

    /// Whether the lists were made. Until they are, each value's uses are in the order of their ops'
    /// handles, the last first.
    pub(crate) fn has_use_lists(&self) -> bool {
        self.operands.lists.get().is_some()
    }

    /// The lists, and the value in each slot.
    #[inline]
    fn use_lists_mut(&mut self) -> (&mut UseLists, &mut [Value]) {
        self.use_lists();
        let OperandPool { values, lists } = &mut self.operands;
        (lists.get_mut().expect("the lists were just made"), values)
    }

    /// Reuses the old slots if they are enough. Returns the first.
    pub(crate) fn reallocate_operands(&mut self, owner: Op, old: Span, operands: &[Value]) -> u32 {
        let (lists, values) = self.use_lists_mut();
        for slot in old.range() {
            lists.unlink(slot, values[slot]);
        }
        if operands.len() > old.len as usize {
            return self.operands.allocate(owner, operands);
        }
        for (slot, &value) in old.range().zip(operands) {
            values[slot] = value;
            lists.link(slot, value);
        }
        old.start
    }

    pub(crate) fn release_operands(&mut self, span: Span) {
        for slot in span.range() {
            let (lists, values) = self.use_lists_mut();
            lists.unlink(slot, values[slot]);
        }
    }

    /// Puts `value` in the slot, and the slot first among its uses. Returns the slot's op.
    fn relink(&mut self, slot: usize, value: Value) -> Op {
        let (lists, values) = self.use_lists_mut();
        lists.unlink(slot, std::mem::replace(&mut values[slot], value));
        lists.link(slot, value);
        lists.links[slot].owner
    }

    pub(crate) fn replace_operand(&mut self, slot: usize, value: Value) {
        let old = self.operands.values[slot];
        if old != value {
            self.signatures.may_be_stale |= self.values[old].ty != self.values[value].ty;
            let owner = self.relink(slot, value);
            self.journal.note(Change::Touched(owner));
            self.journal.note(Change::Released(old));
        }
    }
}

impl Use {
    /// The op that has the operand.
    #[inline]
    pub fn owner(self, cx: &Context) -> Op {
        cx.use_lists().links[self.id()].owner
    }

    /// The operand's position in its op.
    ///
    /// # Panics
    ///
    /// If the use no longer holds.
    pub fn operand_index(self, cx: &Context) -> usize {
        let operands = self.owner(cx).data(cx).operands(cx).range();
        if !operands.contains(&self.id()) {
            crate::context::handle::stale(self);
        }
        self.id() - operands.start
    }
}

impl Value {
    /// The uses, newest first.
    #[inline]
    pub fn uses(self, cx: &Context) -> impl Iterator<Item = Use> + Clone {
        let links = &cx.use_lists().links;
        std::iter::successors(self.first_use(cx), |current| links[current.id()].next)
    }

    #[inline]
    #[track_caller]
    fn first_use(self, cx: &Context) -> Option<Use> {
        // This panics if the value was erased.
        self.data(cx);
        cx.use_lists().first(self)
    }

    /// The op of each use. An op comes once for each operand that is this value.
    #[inline]
    pub fn users(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        self.uses(cx).map(|each| each.owner(cx))
    }

    /// Whether anything uses the value.
    #[inline]
    pub fn has_uses(self, cx: &Context) -> bool {
        self.first_use(cx).is_some()
    }

    /// Whether exactly one operand is this value.
    pub fn has_one_use(self, cx: &Context) -> bool {
        self.uses(cx).take(2).count() == 1
    }

    /// Puts `uses` at the front of the list, in this order. Those of other values are passed over.
    pub(crate) fn reorder_uses(self, cx: &mut Context, uses: &[Use]) {
        for each in uses.iter().rev() {
            if cx.operands.values[each.id()] == self {
                cx.relink(each.id(), self);
            }
        }
    }

    /// Makes every use of this value use `replacement`.
    pub fn replace_all_uses_with(self, cx: &mut Context, replacement: Self) -> Result<()> {
        self.replace_uses_if(cx, replacement, |_, _| true)
    }

    /// Makes the uses that `filter` picks use `replacement`.
    pub fn replace_uses_if(
        self,
        cx: &mut Context,
        replacement: Self,
        mut filter: impl FnMut(&Context, Use) -> bool,
    ) -> Result<()> {
        self.check_live(cx)?;
        replacement.check_live(cx)?;
        if self == replacement {
            return Ok(());
        }
        let mut cursor = self.first_use(cx);
        while let Some(current) = cursor {
            cursor = cx.use_lists().links[current.id()].next;
            if filter(cx, current) {
                cx.replace_operand(current.id(), replacement);
            }
        }
        Ok(())
    }
}
