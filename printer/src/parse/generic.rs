//! The generic form: `"name"(operands)[successors] <properties> (regions) {attributes} : type`.

use smallvec::SmallVec;
use smalti_ir::__private::{OperandLayout, set_segment_sizes};
use smalti_ir::asm::{AsmParser, AsmParserExt, UnresolvedOperand};
use smalti_ir::spec::{AttrField, OpSpec, Traits};
use smalti_ir::{
    Attr, Block, Context, Dictionary, FunctionType, Location, Op, OpName, OpState, Region, Result,
    bail, counted, ensure,
};

use super::Parser;
use super::custom::in_op;

/// What comes before the regions.
struct Head {
    name: OpName,
    location: Location,
    operands: Vec<UnresolvedOperand>,
    successors: Vec<Block>,
    properties: Option<Attr>,
}

impl Parser<'_> {
    pub(super) fn generic_op(&mut self) -> Result<Op> {
        let head = self.generic_head()?;
        let mut regions = Vec::new();
        if self.lexer.eat("(") {
            regions = self.parse_separated(|parser| parser.region(&[]))?;
            self.lexer.expect(")")?;
        }
        self.generic_tail(&head, &regions)
    }

    fn generic_head(&mut self) -> Result<Head> {
        let location = self.here();
        let name = self.generic_op_name()?;
        let operands = self.parse_delimited("(", ")", Self::operand)?;
        let mut successors = Vec::new();
        if self.lexer.at("[") {
            if name.spec(self.cx).is_some_and(|spec| !spec.traits().contains(Traits::Terminator)) {
                return Err(self
                    .lexer
                    .error(self.lexer.offset, "only a terminator can have successors"));
            }
            self.lexer.expect("[")?;
            successors = self.parse_separated(Self::successor)?;
            self.lexer.expect("]")?;
        }
        let mut properties = None;
        if self.lexer.eat("<") {
            properties = Some(self.attr(None)?);
            self.lexer.expect(">")?;
        }
        Ok(Head { name, location, operands, successors, properties })
    }

    fn generic_op_type(&mut self) -> Result<FunctionType> {
        // Written out, it need not be interned.
        if self.lexer.at("(") {
            return self.function_type();
        }
        let start = self.lexer.offset;
        match self.ty()?.as_function(self.cx) {
            Some(aliased) => Ok(aliased.clone()),
            None => Err(self.lexer.error(start, "an op's type is written `(operands) -> results`")),
        }
    }

    fn generic_tail(&mut self, head: &Head, regions: &[Region]) -> Result<Op> {
        let attributes = self.parse_optional_dictionary()?;
        self.lexer.expect(":")?;
        let start = self.lexer.offset;
        let signature = self.generic_op_type()?;
        if signature.inputs.len() != head.operands.len() {
            let (operands, types) =
                (counted(head.operands.len(), "operand"), counted(signature.inputs.len(), "type"));
            return Err(self
                .lexer
                .error(start, format_args!("the op has {operands}, but {types} for them")));
        }
        let operands = head
            .operands
            .iter()
            .zip(&signature.inputs)
            .map(|(&operand, &ty)| self.resolve(operand, ty));
        let operands = operands.collect::<Result<SmallVec<[_; 4]>>>()?;

        // An unregistered op has one slot, which holds all that is written in `<…>`.
        let mut slots = SmallVec::<[_; 8]>::from_slice(&[head.properties]);
        if let Some(spec) = head.name.spec(self.cx) {
            slots = SmallVec::from_elem(None, spec.attributes.len());
            if let Some(properties) = head.properties
                && let Err(error) = fill_slots(self.cx, spec, properties, &mut slots)
            {
                self.fill_other_slots(spec, properties, &mut slots, error)?;
            }
            check_inherent(self.cx, spec, attributes)?;
            // An op without operands may leave out that each of its segments is empty.
            if let OperandLayout::Segments(sizes) = spec.operand_layout
                && operands.is_empty()
                && slots[sizes.index()].is_none()
            {
                set_segment_sizes(self.cx, spec, &mut slots, |_| 0)?;
            }
        }
        let op = OpState::new(head.name, head.location)
            .operands(&operands)
            .result_types(&signature.results)
            .properties(&slots)
            .discardable_attrs(attributes)
            .regions(regions)
            .successors(&head.successors)
            .create(self.cx)?;
        let written = head.properties.and_then(|properties| properties.cast::<Dictionary>(self.cx));
        if let (Some(spec), Some(written)) = (op.spec(self.cx), written) {
            for entry in written.entries(self.cx) {
                if spec.find_property(entry.name.as_bytes(self.cx)).is_none() {
                    self.unknown_properties.push((op, entry.name));
                    // Each such op gets its own warning.
                    self.op_cache.pass_over();
                }
            }
        }
        Ok(op)
    }
}

/// Spreads the dictionary in `<…>` over the property slots. As in MLIR, other keys are passed over.
pub(super) fn fill_slots(
    cx: &Context,
    spec: &OpSpec,
    properties: Attr,
    slots: &mut [Option<Attr>],
) -> Result<()> {
    ensure!(!slots.is_empty(), "{}: the op has no properties", spec.name);
    let Some(properties) = properties.cast::<Dictionary>(cx) else {
        bail!(
            "{}: the properties must be a dictionary, but are `{}`",
            spec.name,
            properties.display(cx)
        );
    };
    for entry in properties.entries(cx) {
        if let Some(field) = spec.find_property(entry.name.as_bytes(cx)) {
            check_storable(cx, spec, field, entry.value)?;
            slots[field.index()] = Some(entry.value);
        }
    }
    Ok(())
}

pub(super) fn check_storable(
    cx: &Context,
    spec: &OpSpec,
    field: AttrField,
    value: Attr,
) -> Result<()> {
    let attribute = &spec.attributes[field.index()];
    if !(attribute.constraint.stores)(cx, value) {
        return attribute.check(cx, Some(value)).map_err(|error| in_op(spec, &error));
    }
    ensure!(
        spec.operand_layout != OperandLayout::Segments(field)
            || value.cast::<&[i32]>(cx).is_some_and(|sizes| sizes.len() == spec.operands.len()),
        "{}: `operandSegmentSizes` must have {}",
        spec.name,
        counted(spec.operands.len(), "size"),
    );
    Ok(())
}

/// Checks the properties that stand among the attributes, as older releases wrote them.
pub(super) fn check_inherent(cx: &Context, spec: &OpSpec, attributes: Dictionary) -> Result<()> {
    for entry in attributes.entries(cx) {
        if let Some(field) = spec.find_property(entry.name.as_bytes(cx)) {
            spec.attributes[field.index()]
                .check(cx, Some(entry.value))
                .map_err(|error| in_op(spec, &error))?;
        }
    }
    Ok(())
}
