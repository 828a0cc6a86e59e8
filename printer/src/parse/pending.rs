//! The parts of the ops that are being read.

use smalti_ir::__private::KnownParts;
use smalti_ir::asm::UnresolvedOperand;
use smalti_ir::spec::{AttrField, OpSpec, OperandField, RegionField, SuccessorField, ValueField};
use smalti_ir::{Attr, Block, Context, Dictionary, Location, Region, Type, Value};

/// The parts read so far of the ops that are open. They are stacks, so that no op allocates: an op's
/// parts lie above those of the op around it.
#[derive(Default)]
pub(super) struct PendingOps {
    pub op: PendingOp,
    pub operands: Vec<(OperandField, UnresolvedOperand)>,
    pub types: Vec<(ValueField, Type)>,
    pub properties: Vec<Option<Attr>>,
    pub regions: Vec<(RegionField, Region)>,
    pub successors: Vec<(SuccessorField, Block)>,
    /// Room for the op being finished.
    pub resolved_operands: Vec<Value>,
    pub result_types: Vec<Type>,
}

/// The innermost open op, and where its parts start in each stack.
#[derive(Clone, Copy)]
pub(super) struct PendingOp {
    pub spec: Option<&'static OpSpec>,
    pub location: Location,
    pub attributes: Dictionary,
    /// A bit for each field that has been given a type, at its [`position`].
    pub typed: u128,
    pub operands: usize,
    pub types: usize,
    pub properties: usize,
    pub regions: usize,
    pub successors: usize,
}

impl Default for PendingOp {
    fn default() -> Self {
        let (location, attributes) = (Location::UNKNOWN, Dictionary::EMPTY);
        Self {
            spec: None,
            location,
            attributes,
            typed: 0,
            operands: 0,
            types: 0,
            properties: 0,
            regions: 0,
            successors: 0,
        }
    }
}

/// Orders fields as their values are ordered, operands before results.
#[inline]
pub(super) fn position(field: ValueField) -> u8 {
    match field {
        ValueField::Operand(field) => field.0,
        ValueField::Result(field) => 64 + field.0,
    }
}

#[inline]
pub(super) fn count_operands(
    operands: &[(OperandField, UnresolvedOperand)],
    field: OperandField,
) -> usize {
    operands.iter().filter(|(each, _)| *each == field).count()
}

/// A stable sort that is quick for the two or three items that most ops have.
#[inline]
pub(super) fn sort_few<T>(items: &mut [T], key: impl Fn(&T) -> u8) {
    if items.len() > 8 {
        return items.sort_by_key(key);
    }
    for mut index in 1..items.len() {
        while index > 0 && key(&items[index - 1]) > key(&items[index]) {
            items.swap(index - 1, index);
            index -= 1;
        }
    }
}

impl PendingOps {
    /// Opens an op, and returns the one around it.
    #[inline]
    pub fn open(&mut self, spec: &'static OpSpec, location: Location) -> PendingOp {
        let op = PendingOp {
            spec: Some(spec),
            location,
            attributes: Dictionary::EMPTY,
            typed: 0,
            operands: self.operands.len(),
            types: self.types.len(),
            properties: self.properties.len(),
            regions: self.regions.len(),
            successors: self.successors.len(),
        };
        self.properties.extend(spec.attributes.iter().map(|_| None));
        std::mem::replace(&mut self.op, op)
    }

    #[inline]
    pub fn close(&mut self, outer: PendingOp) {
        let op = std::mem::replace(&mut self.op, outer);
        self.operands.truncate(op.operands);
        self.types.truncate(op.types);
        self.properties.truncate(op.properties);
        self.regions.truncate(op.regions);
        self.successors.truncate(op.successors);
    }

    #[inline]
    pub fn add_type(&mut self, field: ValueField, ty: Type) {
        self.op.typed |= 1 << position(field);
        self.types.push((field, ty));
    }

    #[inline]
    pub fn has_types(&self, field: ValueField) -> bool {
        self.op.typed & (1 << position(field)) != 0
    }

    #[inline]
    pub fn operand_count(&self, field: OperandField) -> usize {
        count_operands(&self.operands[self.op.operands..], field)
    }

    #[inline]
    pub fn types_of(&self, field: ValueField) -> impl Iterator<Item = Type> {
        self.types[self.op.types..]
            .iter()
            .filter(move |(each, _)| *each == field)
            .map(|&(_, ty)| ty)
    }
}

impl KnownParts for PendingOps {
    #[inline]
    fn types(&self, _: &Context, field: ValueField) -> impl Iterator<Item = Type> {
        self.types_of(field)
    }

    fn attribute(&self, cx: &Context, field: AttrField) -> Option<Attr> {
        // Older releases wrote properties among the attributes.
        let name = self.op.spec?.attributes[field.index()].name;
        self.properties[self.op.properties + field.index()]
            .or_else(|| self.op.attributes.get(cx, name))
    }
}
