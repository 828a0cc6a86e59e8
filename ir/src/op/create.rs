//! Making an op from its parts.

use super::{OpData, OpExtras};
use crate::context::handle::Span;
use crate::structure::value::{Definition, ValueData};
use crate::{
    Attr, Block, Context, Dictionary, Location, Op, OpName, Region, Result, Type, Value, ensure,
};

/// The parts of an op to be made. This is the untyped way to make one, for readers and generic
/// tools: it checks nothing that [`Op::verify`] does.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::{OpName, OpState};
///
/// # let cx = &mut smalti::context();
/// cx.allow_unregistered_dialects(true);
/// let name = OpName::new(cx, "my.clock")?;
/// let op = OpState::new(name, Location::UNKNOWN).result_types(&[Type::I64]).create(cx)?;
/// assert_eq!(op.display(cx).to_string(), r#"%0 = "my.clock"() : () -> i64"#);
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct OpState<'a> {
    name: OpName,
    location: Location,
    operands: &'a [Value],
    result_types: &'a [Type],
    properties: &'a [Option<Attr>],
    attributes: Dictionary,
    regions: &'a [Region],
    successors: &'a [Block],
}

impl<'a> OpState<'a> {
    /// An op with nothing but a name and a location.
    #[inline]
    pub fn new(name: OpName, location: Location) -> Self {
        Self {
            name,
            location,
            operands: &[],
            result_types: &[],
            properties: &[],
            attributes: Dictionary::EMPTY,
            regions: &[],
            successors: &[],
        }
    }

    /// Sets the operands.
    #[inline]
    pub fn operands(self, operands: &'a [Value]) -> Self {
        Self { operands, ..self }
    }

    /// Sets the types of the results.
    #[inline]
    pub fn result_types(self, result_types: &'a [Type]) -> Self {
        Self { result_types, ..self }
    }

    /// Sets the first property slots, as [`Op::properties`] lists them. Slots that are left out or
    /// `None` get their declared defaults.
    #[inline]
    pub fn properties(self, properties: &'a [Option<Attr>]) -> Self {
        Self { properties, ..self }
    }

    /// Sets the discardable attributes. Those that have a property's name go to that property,
    /// unless it is set already.
    #[inline]
    pub fn discardable_attrs(self, attributes: Dictionary) -> Self {
        Self { attributes, ..self }
    }

    /// Sets the regions, which must belong to no op.
    #[inline]
    pub fn regions(self, regions: &'a [Region]) -> Self {
        Self { regions, ..self }
    }

    /// Sets the successors.
    #[inline]
    pub fn successors(self, successors: &'a [Block]) -> Self {
        Self { successors, ..self }
    }

    /// Makes the op. It is in no block until [`Op::move_to`] puts it in one.
    #[inline]
    pub fn create(self, cx: &mut Context) -> Result<Op> {
        for operand in self.operands {
            operand.check_live(cx)?;
        }
        let slots = self.name.property_count(cx);
        ensure!(
            self.properties.len() <= slots,
            "`{}` has only {slots} property slots",
            self.name.display(cx)
        );
        let has_extras = !(self.regions.is_empty() && self.successors.is_empty());
        if has_extras {
            self.check_extras(cx)?;
        }

        // The operands and results must know their op before its record, which holds them, is pushed.
        let op = cx.ops.next_handle();
        let properties = Span::new(cx.properties.len(), slots).start;
        for (slot, &default) in cx.op_names.defaults(self.name).iter().enumerate() {
            cx.properties.push(self.properties.get(slot).copied().flatten().or(default));
        }
        let attributes = if self.attributes.is_empty() {
            self.attributes
        } else {
            self.adopt_inherent(cx, properties)?
        };
        let operands = cx.operands.allocate(&mut cx.values, op, self.operands);
        let results = allocate_results(cx, op, self.result_types);
        cx.ops.push(OpData {
            name: self.name,
            location: self.location,
            block: None,
            previous: None,
            next: None,
            order: 0,
            operands,
            results,
            properties,
            attributes,
            extras: None,
            erased: false,
        });
        if has_extras {
            self.attach_extras(cx, op);
        }
        Ok(op)
    }

    fn check_extras(&self, cx: &Context) -> Result<()> {
        for block in self.successors {
            block.check_live(cx)?;
        }
        let mut seen = foldhash::HashSet::default();
        for &region in self.regions {
            region.check_live(cx)?;
            let repeated = self.regions.len() > 1 && !seen.insert(region);
            ensure!(
                region.parent_op(cx).is_none() && !repeated,
                "a region can belong to only one op, once"
            );
        }
        Ok(())
    }

    fn attach_extras(&self, cx: &mut Context, op: Op) {
        for &region in self.regions {
            cx.regions[region].parent = Some(op);
        }
        let predecessor_slots = self
            .successors
            .iter()
            .enumerate()
            .map(|(index, block)| block.add_predecessor(cx, op, index))
            .collect();
        let extras = OpExtras {
            regions: self.regions.into(),
            successors: self.successors.into(),
            predecessor_slots,
        };
        cx.ops[op].extras = Some(cx.op_extras.push(extras));
    }

    /// Moves attributes that have a property's name into its slot, and returns the rest.
    fn adopt_inherent(&self, cx: &mut Context, first_slot: u32) -> Result<Dictionary> {
        let Some(spec) = self.name.spec(cx).filter(|spec| !spec.attributes.is_empty()) else {
            return Ok(self.attributes);
        };
        let mut discardable = smallvec::SmallVec::<[_; 4]>::new();
        let count = self.attributes.entries(cx).len();
        for position in 0..count {
            let entry = self.attributes.entries(cx)[position];
            match spec.find_property(entry.name.as_bytes(cx)) {
                None => discardable.push(entry),
                Some(field) if self.properties.get(field.index()).is_some_and(Option::is_some) => {}
                Some(field) => {
                    cx.properties[first_slot as usize + field.index()] = Some(entry.value)
                }
            }
        }
        if discardable.len() == count {
            Ok(self.attributes)
        } else {
            Dictionary::new(cx, &discardable)
        }
    }
}

impl Op {
    /// Gives results to an op that was made without.
    #[inline]
    pub(crate) fn allocate_results(self, cx: &mut Context, types: &[Type]) {
        cx.ops[self].results = allocate_results(cx, self, types);
    }
}

#[inline(always)]
fn allocate_results(cx: &mut Context, op: Op, types: &[Type]) -> Span {
    let results = Span::new(cx.values.len(), types.len());
    for &ty in types {
        cx.values.push(ValueData::new(ty, Definition::Result(op)));
    }
    results
}
