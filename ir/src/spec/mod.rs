//! Declarations, as the static data that the verifier, the parser and the printer read.
//!
//! The declaration macros write this data. Read it through its methods.

mod constraint;
pub(crate) mod declaration;
pub(crate) mod dialect;
pub(crate) mod enums;
mod fields;
pub(crate) mod format;
mod op;
mod parameter_value;
pub(crate) mod parametric;
pub(crate) mod property;
mod traits;

pub(crate) use constraint::Containers;
pub use constraint::TypeConstraint;
pub(crate) use declaration::{
    Arity, OpDeclaration, OperandLayout, TypeOrigin, TypeRule, ValueSpec, even_range,
};
pub use dialect::Dialect;
pub(crate) use dialect::check_opaque;
pub use fields::FieldSpec;
pub(crate) use format::Format;
pub use op::{
    AttrField, OpSpec, OperandField, RegionField, ResultField, SuccessorField, ValueField,
};
pub use parameter_value::ParameterValue;
pub use parametric::{
    AttrSpec, DialectAttr, DialectType, Parameter, Parameters, Parametric, TypeSpec,
};
pub(crate) use property::AttrConstraint;
pub use property::Property;
pub use traits::{Traits, TypeTraits};
