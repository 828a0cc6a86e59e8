//! Making an op from its parts.

use smallvec::SmallVec;

use super::{OpData, OpExtras, Properties, Signature, SignatureParts};
use crate::context::handle::Arena;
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
        let signature = self.signature(cx)?;
        self.create_with(cx, signature)
    }

    /// The first half of [`Self::create`].
    #[inline]
    pub(crate) fn signature(&self, cx: &mut Context) -> Result<Signature> {
        let Self { name, properties, attributes, operands, result_types, .. } = *self;
        for operand in operands {
            operand.check_live(cx)?;
        }
        let slots = name.property_count(cx);
        ensure!(
            properties.len() <= slots,
            "`{}` has only {slots} property slots",
            name.display(cx)
        );
        let (operand_count, result_count) = (operands.len(), result_types.len());
        let parts = SignatureParts {
            name,
            properties,
            attributes,
            operands,
            result_types,
            operand_count,
            result_count,
        };
        if attributes.is_empty() {
            Ok(Signature::new(cx, &parts))
        } else {
            adopt_inherent(cx, parts)
        }
    }

    /// The second half.
    #[inline]
    pub(crate) fn create_with(&self, cx: &mut Context, signature: Signature) -> Result<Op> {
        let has_extras = !(self.regions.is_empty() && self.successors.is_empty());
        if has_extras {
            self.check_extras(cx)?;
        }
        let op = Op::allocate(cx, signature, self.location, self.operands);
        push_results(&mut cx.values, op, self.result_types);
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
}

/// The signature, with each attribute that has a property's name moved into that slot.
fn adopt_inherent(cx: &mut Context, mut parts: SignatureParts<'_>) -> Result<Signature> {
    let Some(spec) = parts.name.spec(cx).filter(|spec| !spec.attributes.is_empty()) else {
        return Ok(Signature::new(cx, &parts));
    };
    let mut properties = Properties::from_slice(parts.properties);
    properties.resize(spec.attributes.len(), None);
    let mut discardable = SmallVec::<[_; 4]>::new();
    for &entry in parts.attributes.entries(cx) {
        match spec.find_property(entry.name.as_bytes(cx)) {
            None => discardable.push(entry),
            Some(field) if parts.properties.get(field.index()).is_some_and(Option::is_some) => {}
            Some(field) => properties[field.index()] = Some(entry.value),
        }
    }
    if discardable.len() < parts.attributes.entries(cx).len() {
        parts.attributes = Dictionary::new(cx, &discardable)?;
    }
    Ok(Signature::new(cx, &SignatureParts { properties: &properties, ..parts }))
}

impl Signature {
    /// Makes an op that has this signature, and is in no block. The signature must have come from
    /// [`Op::signature`], and `operands` must be live and have its types.
    #[inline]
    pub fn create(self, cx: &mut Context, location: Location, operands: &[Value]) -> Op {
        debug_assert!(operands.iter().map(|each| each.ty(cx)).eq(self.types(cx).0.iter().copied()));
        let op = Op::allocate(cx, self, location, operands);
        push_results(&mut cx.values, op, cx.signatures.result_types(self));
        op
    }
}

impl Op {
    /// Makes the record. The op's results must be the next values that are made.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn allocate(
        cx: &mut Context,
        signature: Signature,
        location: Location,
        operands: &[Value],
    ) -> Self {
        let first_operand = cx.operands.allocate(cx.ops.next_handle(), operands);
        cx.ops.push(OpData {
            signature,
            location,
            block: None,
            previous: None,
            next: None,
            order: 0,
            first_operand,
            first_result: cx.values.len() as u32,
            extras: None,
        })
    }

    /// Gives results to an op that was made without.
    pub(crate) fn allocate_results(self, cx: &mut Context, result_types: &[Type]) {
        cx.ops[self].first_result = cx.values.len() as u32;
        push_results(&mut cx.values, self, result_types);
        self.edit_signature(cx, |parts| parts.result_count = result_types.len());
    }
}

#[inline(always)]
fn push_results(values: &mut Arena<Value, ValueData>, op: Op, types: &[Type]) {
    for &ty in types {
        values.push(ValueData::new(ty, Definition::Result(op)));
    }
}
