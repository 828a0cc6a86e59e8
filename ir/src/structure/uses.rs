//! Operands, and the lists that link each value to its uses.
//!
//! Invariant: a slot is in the list of the value that it holds, or else is released and never read.

use crate::context::ContextId;
use crate::context::handle::{Arena, Span, handle};
use crate::structure::value::ValueData;
use crate::{Change, Context, Op, Result, Value};

handle! {
    /// One operand of one op. It holds until that op's operand list is replaced or the op is erased.
    pub struct Use;
}

type Values = Arena<Value, ValueData>;

struct Link {
    owner: Op,
    previous: Option<Use>,
    next: Option<Use>,
}

/// Every op's operands. The values lie apart from the links, so an op's operands are a plain slice.
#[derive(Default)]
pub(crate) struct OperandPool {
    values: Vec<Value>,
    links: Vec<Link>,
}

impl OperandPool {
    #[inline]
    pub fn values(&self, span: Span) -> &[Value] {
        &self.values[span.range()]
    }

    #[inline]
    pub fn allocate(&mut self, values: &mut Values, owner: Op, operands: &[Value]) -> Span {
        let span = Span::new(self.values.len(), operands.len());
        for (slot, &value) in span.range().zip(operands) {
            self.values.push(value);
            self.links.push(Link { owner, previous: None, next: None });
            self.link(values, slot, value);
        }
        span
    }

    /// Reuses the old slots if they are enough.
    pub fn reallocate(
        &mut self,
        values: &mut Values,
        owner: Op,
        old: Span,
        operands: &[Value],
    ) -> Span {
        self.release(values, old);
        if operands.len() > old.len as usize {
            return self.allocate(values, owner, operands);
        }
        for (slot, &value) in old.range().zip(operands) {
            self.link(values, slot, value);
        }
        Span::new(old.start as usize, operands.len())
    }

    pub fn release(&mut self, values: &mut Values, span: Span) {
        for slot in span.range() {
            self.unlink(values, slot);
        }
    }

    pub fn replace(&mut self, values: &mut Values, slot: usize, value: Value) {
        self.unlink(values, slot);
        self.link(values, slot, value);
    }

    #[inline]
    fn link(&mut self, values: &mut Values, slot: usize, value: Value) {
        let next = values[value].first_use.replace(Use::at(ContextId::ANY, slot));
        self.values[slot] = value;
        (self.links[slot].previous, self.links[slot].next) = (None, next);
        if let Some(next) = next {
            self.links[next.id()].previous = Some(Use::at(ContextId::ANY, slot));
        }
    }

    fn unlink(&mut self, values: &mut Values, slot: usize) {
        let Link { previous, next, .. } = self.links[slot];
        match previous {
            Some(previous) => self.links[previous.id()].next = next,
            None => values[self.values[slot]].first_use = next,
        }
        if let Some(next) = next {
            self.links[next.id()].previous = previous;
        }
    }
}

impl Context {
    pub(crate) fn replace_operand(&mut self, slot: usize, value: Value) {
        let old = self.operands.values[slot];
        if old != value {
            self.operands.replace(&mut self.values, slot, value);
            self.journal.note(Change::Touched(self.operands.links[slot].owner));
            self.journal.note(Change::Released(old));
        }
    }
}

impl Use {
    /// The op that has the operand.
    #[inline]
    pub fn owner(self, cx: &Context) -> Op {
        cx.operands.links[self.id()].owner
    }

    /// The operand's position in its op.
    ///
    /// # Panics
    ///
    /// If the use no longer holds.
    pub fn operand_index(self, cx: &Context) -> usize {
        let operands = self.owner(cx).data(cx).operands.range();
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
        std::iter::successors(self.data(cx).first_use, |current| {
            cx.operands.links[current.id()].next
        })
    }

    /// The op of each use. An op comes once for each operand that is this value.
    #[inline]
    pub fn users(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        self.uses(cx).map(|each| each.owner(cx))
    }

    /// Whether anything uses the value.
    #[inline]
    pub fn has_uses(self, cx: &Context) -> bool {
        self.data(cx).first_use.is_some()
    }

    /// Whether exactly one operand is this value.
    pub fn has_one_use(self, cx: &Context) -> bool {
        self.uses(cx).take(2).count() == 1
    }

    /// Puts `uses` at the front of the list, in this order. Those of other values are passed over.
    pub(crate) fn reorder_uses(self, cx: &mut Context, uses: &[Use]) {
        for each in uses.iter().rev() {
            if cx.operands.values[each.id()] == self {
                cx.operands.replace(&mut cx.values, each.id(), self);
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
        let mut cursor = cx.values[self].first_use;
        while let Some(current) = cursor {
            cursor = cx.operands.links[current.id()].next;
            if filter(cx, current) {
                cx.replace_operand(current.id(), replacement);
            }
        }
        Ok(())
    }
}
