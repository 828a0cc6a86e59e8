//! Declarations, as the static data that the verifier, the parser and the printer read.
//!
//! The declaration macros write this data. Its fields are visible only so that they can: build it
//! through the macros, and read it through its methods.

mod constraint;
mod dialect;
mod enums;
mod fields;
mod format;
mod op;
mod parameter_value;
mod parametric;
mod property;
mod traits;

pub(crate) use constraint::Containers;
pub use constraint::TypeConstraint;
pub use dialect::Dialect;
pub(crate) use dialect::check_opaque;
pub use enums::{Enum, EnumSpec, EnumStorage};
pub use fields::FieldSpec;
pub use format::{Anchor, AttrSpelling, Clause, Element, Format, TypedFields};
pub(crate) use op::even_range;
pub use op::{
    Arity, AttrField, AttributeSpec, DefaultValue, OpSpec, OperandField, OperandLayout,
    RegionField, RegionSpec, ResultField, SuccessorField, SuccessorSpec, TypeOrigin, TypeRule,
    ValueField, ValueSpec,
};
pub use parameter_value::ParameterValue;
pub use parametric::{AttrSpec, DialectType, Parameter, Parameters, Parametric, TypeSpec, decode};
pub use property::{AttrConstraint, Property};
pub use traits::{Traits, TypeTraits};
