//! Changing and moving ops. Each edit takes constant time, or time in the size of what it is given.

use crate::spec::AttrField;
use crate::{
    Attr, Block, Change, Context, Dictionary, IntoAttr, Location, NamedAttr, Op, OpName, Result,
    Value, bail, counted, ensure,
};

/// A place between the ops of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InsertionPoint {
    /// Before the block's first op.
    Start(Block),
    /// After the block's last op.
    End(Block),
    /// Just before this op.
    Before(Op),
    /// Just after this op.
    After(Op),
}

impl InsertionPoint {
    /// The block, and the op that follows the place.
    #[inline]
    pub(crate) fn resolve(self, cx: &Context) -> Result<(Block, Option<Op>)> {
        match self {
            Self::Start(block) => {
                block.check_live(cx)?;
                Ok((block, block.first_op(cx)))
            }
            Self::End(block) => {
                block.check_live(cx)?;
                Ok((block, None))
            }
            Self::Before(op) | Self::After(op) => {
                op.check_live(cx)?;
                let Some(block) = op.parent_block(cx) else {
                    return Err(op.error(cx, "nothing can go beside an op that is in no block"));
                };
                Ok((block, if self == Self::Before(op) { Some(op) } else { op.next(cx) }))
            }
        }
    }
}

impl Op {
    /// An error if the op was erased.
    #[inline]
    pub(crate) fn check_live(self, cx: &Context) -> Result<()> {
        let name = || cx.ops[self].signature.data(cx).name.display(cx);
        ensure!(!self.is_erased(cx), "this `{}` op was erased", name());
        Ok(())
    }

    /// Inserts the op at `point`, taking it out of any block that it is in. It is an error to move
    /// an op into one of its own regions.
    #[inline]
    pub fn move_to(self, cx: &mut Context, point: InsertionPoint) -> Result<()> {
        self.check_live(cx)?;
        let (block, next) = point.resolve(cx)?;
        if !self.regions(cx).is_empty() && block.enclosing_ops(cx).any(|op| op == self) {
            return Err(self.error(cx, "an op cannot be moved into itself"));
        }
        if next != Some(self) {
            self.detach(cx);
            self.link(cx, block, next);
        }
        Ok(())
    }

    /// For readers: [`Op::move_to`] for a new op, which is in no block, and whose regions cannot hold `block`.
    #[inline]
    pub(crate) fn append_to(self, cx: &mut Context, block: Block) {
        debug_assert!(self.parent_block(cx).is_none());
        self.link(cx, block, None);
    }

    #[inline]
    pub(crate) fn link(self, cx: &mut Context, block: Block, next: Option<Self>) {
        let previous = match next {
            Some(next) => cx.ops[next].previous.replace(self),
            None => cx.blocks[block].last_op.replace(self),
        };
        match previous {
            Some(previous) => cx.ops[previous].next = Some(self),
            None => cx.blocks[block].first_op = Some(self),
        }
        let data = &mut cx.ops[self];
        (data.block, data.previous, data.next) = (Some(block), previous, next);
        super::order::assign(&mut cx.ops, self);
        cx.journal.note(Change::Touched(self));
    }

    /// Takes the op out of its block. It keeps its operands and uses, and can be inserted again.
    #[inline]
    pub fn detach(self, cx: &mut Context) {
        let data = self.data_mut(cx);
        let Some(block) = data.block.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        cx.journal.note(Change::Shrunk(block));
        match previous {
            Some(previous) => cx.ops[previous].next = next,
            None => cx.blocks[block].first_op = next,
        }
        match next {
            Some(next) => cx.ops[next].previous = previous,
            None => cx.blocks[block].last_op = previous,
        }
    }

    /// Changes where the op is said to come from.
    pub fn set_location(self, cx: &mut Context, location: Location) {
        self.data_mut(cx).location = location;
    }

    /// Makes this an op of another kind. Its attributes keep their names: those that the new kind
    /// declares become properties, and the rest discardable. Like [`OpState`](crate::OpState), it
    /// checks nothing that [`Op::verify`] does.
    pub fn set_name(self, cx: &mut Context, name: OpName) -> Result<()> {
        self.check_live(cx)?;
        let mut entries = self.named_properties(cx)?;
        entries.extend(self.discardable_attrs(cx).entries(cx));
        let mut properties = cx.op_names.defaults(name).to_vec();
        let mut attributes = Vec::new();
        for entry in entries {
            match name.spec(cx).and_then(|spec| spec.find_property(entry.name.as_bytes(cx))) {
                Some(field) => properties[field.index()] = Some(entry.value),
                None => attributes.push(entry),
            }
        }
        let attributes =
            Dictionary::new(cx, &attributes).map_err(|error| error.attributed_to(cx, self))?;
        self.edit_signature(cx, |parts| {
            (parts.name, parts.properties, parts.attributes) =
                (name, properties.into(), attributes);
        });
        cx.journal.note(Change::Touched(self));
        Ok(())
    }

    fn named_properties(self, cx: &mut Context) -> Result<Vec<NamedAttr>> {
        let values = self.properties(cx).to_vec();
        match (self.spec(cx), values.first().copied().flatten()) {
            (Some(spec), _) => (spec.property_names().zip(values))
                .filter_map(|(name, value)| Some(NamedAttr::new(cx, name, value?)))
                .collect(),
            (None, None) => Ok(Vec::new()),
            (None, Some(properties)) => match properties.cast::<Dictionary>(cx) {
                Some(properties) => Ok(properties.entries(cx).to_vec()),
                None => Err(self.error(cx, "its properties must be a dictionary to be kept")),
            },
        }
    }

    /// Replaces the operand at `index`.
    pub fn set_operand(self, cx: &mut Context, index: usize, value: Value) -> Result<()> {
        self.check_live(cx)?;
        value.check_live(cx)?;
        let operands = self.data(cx).operands(cx);
        let Some(slot) = operands.range().nth(index) else {
            let count = counted(operands.len as usize, "operand");
            return Err(self.error(cx, format_args!("there is no operand #{index} among {count}")));
        };
        cx.replace_operand(slot, value);
        Ok(())
    }

    /// Replaces all operands. An op with operand segments needs its `operandSegmentSizes` kept in
    /// step, which the setters of a typed view do.
    pub fn set_operands(self, cx: &mut Context, operands: &[Value]) -> Result<()> {
        self.check_live(cx)?;
        for operand in operands {
            operand.check_live(cx)?;
        }
        let old = self.data(cx).operands(cx);
        cx.note_operands_released(self);
        cx.journal.note(Change::Touched(self));
        cx.ops[self].first_operand = cx.reallocate_operands(self, old, operands);
        self.edit_signature(cx, |parts| parts.operand_count = operands.len());
        Ok(())
    }

    /// Replaces the successor at `index`.
    pub fn set_successor(self, cx: &mut Context, index: usize, block: Block) -> Result<()> {
        self.check_live(cx)?;
        block.check_live(cx)?;
        let extras = match self.data(cx).extras {
            Some(extras) if index < self.successors(cx).len() => extras,
            _ => return Err(self.error(cx, format_args!("there is no successor #{index}"))),
        };
        Block::remove_predecessor(cx, extras, index);
        cx.op_extras[extras].predecessor_slots[index] = block.add_predecessor(cx, self, index);
        cx.op_extras[extras].successors[index] = block;
        cx.journal.note(Change::Touched(self));
        Ok(())
    }

    /// Sets the property of this name, or else a discardable attribute.
    pub fn set_attr(
        self,
        cx: &mut Context,
        name: impl AsRef<[u8]>,
        value: impl IntoAttr,
    ) -> Result<()> {
        let value = value.into_attr(cx)?;
        self.replace_attr(cx, name.as_ref(), Some(value))
    }

    /// Removes the discardable attribute of this name, or resets the property to its default.
    pub fn remove_attr(self, cx: &mut Context, name: impl AsRef<[u8]>) -> Result<()> {
        self.replace_attr(cx, name.as_ref(), None)
    }

    fn replace_attr(self, cx: &mut Context, name: &[u8], value: Option<Attr>) -> Result<()> {
        self.check_live(cx)?;
        match self.spec(cx).and_then(|spec| spec.find_property(name)) {
            Some(field) => self.set_property(cx, field, value),
            None => {
                let attributes = self.discardable_attrs(cx).replacing(cx, name, value)?;
                self.set_discardable_attrs(cx, attributes)
            }
        }
    }

    /// Sets a property, or resets it to its default. A value that the declaration does not allow is
    /// an error.
    pub fn set_property(
        self,
        cx: &mut Context,
        field: AttrField,
        value: Option<Attr>,
    ) -> Result<()> {
        self.check_live(cx)?;
        let name = self.name(cx);
        let Some(&default) = cx.op_names.defaults(name).get(field.index()) else {
            bail!("`{}` has no such property", name.display(cx));
        };
        let value = value.or(default);
        if let Some(spec) = name.spec(cx) {
            spec.attributes[field.index()]
                .check(cx, value)
                .map_err(|error| error.attributed_to(cx, self))?;
        }
        self.replace_slot(cx, field.index(), value);
        Ok(())
    }

    fn replace_slot(self, cx: &mut Context, slot: usize, value: Option<Attr>) {
        if self.properties(cx)[slot] != value {
            self.edit_signature(cx, |parts| parts.properties[slot] = value);
            cx.journal.note(Change::Touched(self));
        }
    }

    /// Replaces what stands in the `<…>` of an unregistered op, which has one slot for that.
    pub(crate) fn set_unregistered_properties(self, cx: &mut Context, properties: Attr) {
        debug_assert!(self.spec(cx).is_none());
        self.replace_slot(cx, 0, Some(properties));
    }

    /// Replaces all discardable attributes. None may have a property's name.
    pub fn set_discardable_attrs(self, cx: &mut Context, attributes: Dictionary) -> Result<()> {
        self.check_live(cx)?;
        for entry in attributes.entries(cx) {
            if self
                .spec(cx)
                .is_some_and(|spec| spec.find_property(entry.name.as_bytes(cx)).is_some())
            {
                return Err(self.error(
                    cx,
                    format_args!("`{}` is a property", entry.name.to_string_lossy(cx)),
                ));
            }
        }
        if self.discardable_attrs(cx) != attributes {
            self.edit_signature(cx, |parts| parts.attributes = attributes);
            cx.journal.note(Change::Touched(self));
        }
        Ok(())
    }

    /// Makes every use of a result use the matching one of `values`.
    pub fn replace_all_uses_with(self, cx: &mut Context, values: &[Value]) -> Result<()> {
        self.check_live(cx)?;
        let results = self.results(cx);
        if results.len() != values.len() {
            let count = counted(results.len(), "result");
            return Err(self.error(
                cx,
                format_args!("{count} cannot be replaced by {}", counted(values.len(), "value")),
            ));
        }
        for value in values {
            value.check_live(cx)?;
        }
        // All at once, since one result may be replaced by another.
        let uses = results
            .zip(values)
            .flat_map(|(result, &value)| result.uses(cx).map(move |each| (each, value)));
        for (each, value) in uses.collect::<smallvec::SmallVec<[_; 8]>>() {
            cx.replace_operand(each.id(), value);
        }
        Ok(())
    }
}
