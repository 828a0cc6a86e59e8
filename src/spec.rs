//! Declarations, as the static data that the verifier, the parser and the printer read.
//!
//! The macros of [`dialect`](crate::dialect) write this data. Read it through its methods.

#[doc(inline)]
pub use smalti_ir::spec::{
    AttrField, AttrSpec, Dialect, DialectAttr, DialectType, FieldSpec, OpSpec, OperandField,
    Parameter, ParameterValue, Parameters, Parametric, Property, RegionField, ResultField,
    SuccessorField, Traits, TypeConstraint, TypeSpec, TypeTraits, ValueField,
};
