//! Reading an op's declaration, field by field.

use super::{
    Arity, AttrField, OpSpec, OperandField, RegionField, ResultField, SuccessorField,
    TypeConstraint, ValueSpec,
};

/// What a declaration says of one field. `F` is the kind of field, such as [`OperandField`].
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::dialects::scf::ForOp;
///
/// let names: Vec<_> = ForOp::spec().operand_fields().map(|operand| operand.name()).collect();
/// assert_eq!(names, ["lower_bound", "upper_bound", "step", "init_args"]);
/// assert!(ForOp::spec().operand_fields().last().unwrap().is_variadic());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FieldSpec<F> {
    op: &'static OpSpec,
    field: F,
    name: &'static str,
    arity: Arity,
}

impl<F: Copy> FieldSpec<F> {
    /// The field, as [`Op::operand_group`](crate::Op::operand_group) and its kin take it.
    pub fn field(&self) -> F {
        self.field
    }

    /// The name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it is declared as `name?`.
    pub fn is_optional(&self) -> bool {
        self.arity == Arity::Optional
    }

    /// Whether it is declared as `name*`.
    pub fn is_variadic(&self) -> bool {
        self.arity == Arity::Variadic
    }
}

impl FieldSpec<OperandField> {
    /// The types that the operands may have.
    pub fn constraint(&self) -> TypeConstraint {
        self.op.operands[self.field.index()].constraint
    }
}

impl FieldSpec<ResultField> {
    /// The types that the results may have.
    pub fn constraint(&self) -> TypeConstraint {
        self.op.results[self.field.index()].constraint
    }
}

impl FieldSpec<AttrField> {
    /// What the attribute must be, in words such as "an `i32`".
    pub fn description(&self) -> String {
        (self.op.attributes[self.field.index()].constraint.describe)()
    }

    /// Whether it has a default.
    pub fn has_default(&self) -> bool {
        self.op.attributes[self.field.index()].default.is_some()
    }
}

impl OpSpec {
    /// The operand fields, in order.
    pub fn operand_fields(&'static self) -> impl Iterator<Item = FieldSpec<OperandField>> {
        self.fields(OperandField, self.operands.iter().map(name_and_arity))
    }

    /// The result fields, in order.
    pub fn result_fields(&'static self) -> impl Iterator<Item = FieldSpec<ResultField>> {
        self.fields(ResultField, self.results.iter().map(name_and_arity))
    }

    /// The properties, in the order of their slots. `operandSegmentSizes` is one, if the op has it.
    pub fn attr_fields(&'static self) -> impl Iterator<Item = FieldSpec<AttrField>> {
        let arity = |is_optional| if is_optional { Arity::Optional } else { Arity::One };
        let attributes = self.attributes.iter();
        self.fields(AttrField, attributes.map(move |each| (each.name, arity(each.optional))))
    }

    /// The region fields, in order.
    pub fn region_fields(&'static self) -> impl Iterator<Item = FieldSpec<RegionField>> {
        let regions = self.regions.iter();
        self.fields(RegionField, regions.map(|each| (each.name, one_or_many(each.variadic))))
    }

    /// The successor fields, in order.
    pub fn successor_fields(&'static self) -> impl Iterator<Item = FieldSpec<SuccessorField>> {
        let successors = self.successors.iter();
        self.fields(SuccessorField, successors.map(|each| (each.name, one_or_many(each.variadic))))
    }

    /// The ops that this one may stand directly in. If there are none, it may stand in any.
    pub fn parents(&self) -> impl Iterator<Item = &'static Self> + use<> {
        self.parents.iter().map(|parent| parent())
    }

    /// The op that ends each block, and that the custom form may leave out.
    pub fn terminator(&self) -> Option<&'static Self> {
        self.terminator.map(|terminator| terminator())
    }

    fn fields<F>(
        &'static self,
        field_at: fn(u8) -> F,
        declared: impl Iterator<Item = (&'static str, Arity)>,
    ) -> impl Iterator<Item = FieldSpec<F>> {
        declared.enumerate().map(move |(position, (name, arity))| FieldSpec {
            op: self,
            field: field_at(position as u8),
            name,
            arity,
        })
    }
}

fn name_and_arity(value: &ValueSpec) -> (&'static str, Arity) {
    (value.name, value.arity)
}

fn one_or_many(is_variadic: bool) -> Arity {
    if is_variadic { Arity::Variadic } else { Arity::One }
}
