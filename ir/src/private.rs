//! What smalti's other crates and the code that its macros write need from this one, and users must not
//! touch. Nothing here is stable, so those crates depend on the exact version of this one.
//!
//! A few hidden things cannot live in a module, and are marked where they stand: exported macros,
//! methods of sealed traits, and fields that the macros fill in.

pub use smalti_macros as macros;

pub use crate::asm::attribute::spell_attr;
pub use crate::asm::location::spell_location;
pub use crate::asm::opaque::balanced_length;
pub use crate::asm::ty::spell_type;
pub use crate::asm::writer::{attr_text, type_text};
pub use crate::assemble::{
    KnownParts, check_constraint, create_terminator, implied_types, infer_results,
    set_result_segment_sizes, set_segment_sizes,
};
pub use crate::builder::{Draft, DraftRegion, RegionBody};
pub use crate::context::ContextId;
pub use crate::limits::checks::{
    Allowance, attributes_too_deep, check_region_depth, exceeded, too_many_affine_inputs,
};
pub use crate::op::Signature;
pub use crate::rewrite::{Change, FoldedResults};
pub use crate::spec::declaration::{
    Arity, AttributeSpec, DefaultValue, OpDeclaration, OperandLayout, RegionSpec, SuccessorSpec,
    TypeOrigin, TypeRule, ValueSpec,
};
pub use crate::spec::enums::{Enum, EnumSpec, EnumStorage};
pub use crate::spec::format::{Anchor, AttrSpelling, Clause, Element, Format, TypedFields};
pub use crate::spec::parametric::decode;
pub use crate::spec::property::AttrConstraint;
pub use crate::verifier::check_inputs;

use crate::interfaces::{OtherForms, ResultName};
use crate::spec::dialect::MaterializeConstant;
use crate::spec::{Dialect, OpSpec, OperandField, TypeConstraint};
use crate::{
    ApFloat, ApInt, Attr, Block, Context, Diagnostic, DiagnosticKind, FloatKind, Location, Op,
    Result, Signedness, Type, Use, Value,
};

/// Keeps users from implementing a trait, so that it can gain methods.
pub trait Sealed {}

/// Declares a trait through which other crates can call some `pub(crate)` methods of a type. Each is
/// documented where it is defined.
macro_rules! internals {
    ($(
        trait $name:ident for $owner:ty {$(
            fn $method:ident $(<$generic:ident>)? ($($parameter:ident: $ty:ty),*) $(-> $output:ty)?;
        )*}
    )*) => {$(
        #[allow(missing_docs)]
        pub trait $name: Sized {$(
            fn $method $(<$generic>)? ($($parameter: $ty),*) $(-> $output)?;
        )*}

        impl $name for $owner {$(
            #[inline]
            fn $method $(<$generic>)? ($($parameter: $ty),*) $(-> $output)? {
                // The inherent method is found before the trait's.
                <$owner>::$method($($parameter),*)
            }
        )*}
    )*};
}

internals! {
    trait ContextInternals for Context {
        fn empty_copy(self: &Self) -> Self;
        fn has_unstable_affine_exprs(self: &mut Self) -> bool;
        fn has_use_lists(self: &Self) -> bool;
        fn reserve(self: &mut Self, ops: usize);
        fn value_id_bound(self: &Self) -> usize;
        fn op_id_bound(self: &Self) -> usize;
        fn block_id_bound(self: &Self) -> usize;
        fn unknown_op(self: &Self, name: &[u8]) -> Diagnostic;
        fn catch_errors(self: &mut Self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()>;
        fn record<R>(self: &mut Self, changes: &mut Vec<Change>, edit: impl FnOnce(&mut Self) -> R) -> R;
        fn has_recorded(self: &Self) -> bool;
        fn recorded_count(self: &Self) -> usize;
        fn forget_recorded(self: &mut Self, keep: usize);
    }

    trait OpInternals for Op {
        fn check_live(self: Self, cx: &Context) -> Result<()>;
        fn signature(self: Self, cx: &Context) -> Option<Signature>;
        fn copy_for_comparison(self: Self, from: &Context, to: &mut Context) -> Result<Self>;
        fn set_unregistered_properties(self: Self, cx: &mut Context, properties: Attr);
        fn append_to(self: Self, cx: &mut Context, block: Block);
        fn set_operand_field(self: Self, cx: &mut Context, field: OperandField, values: &[Value]) -> Result<()>;
    }

    trait ValueInternals for Value {
        fn check_live(self: Self, cx: &Context) -> Result<()>;
        fn reorder_uses(self: Self, cx: &mut Context, uses: &[Use]);
    }

    trait TypeInternals for Type {
        fn expanded_bytes(self: Self, cx: &Context) -> usize;
    }

    trait AttrInternals for Attr {
        fn expanded_bytes(self: Self, cx: &Context) -> usize;
    }

    trait LocationInternals for Location {
        fn of_rust(cx: &mut Context, caller: &'static std::panic::Location<'static>) -> Self;
    }

    trait ApIntInternals for ApInt {
        fn from_literal(width: u32, signedness: Signedness, negative: bool, literal: &[u8]) -> Result<Option<Self>>;
    }

    trait ApFloatInternals for ApFloat {
        fn from_decimal(kind: FloatKind, negative: bool, literal: &str) -> Result<Self>;
    }

    trait DiagnosticInternals for Diagnostic {
        fn of_kind(kind: DiagnosticKind) -> Self;
        fn without_op(self: Self) -> Self;
        fn map_errors(self: Self, change: impl FnMut(Self) -> Self) -> Self;
    }

    trait DiagnosticKindInternals for DiagnosticKind {
        fn external_resources(owner: &[u8]) -> Self;
        fn unknown_property(name: &[u8]) -> Self;
        fn pass(name: &'static str) -> Self;
    }

    trait ResultNameInternals for ResultName {
        fn is_from_signature(self: &Self) -> bool;
    }

    trait OtherFormsInternals for OtherForms {
        fn find_op(self: &Self, name: &[u8]) -> Option<&'static OpSpec>;
        fn has_segment_count(self: &Self, name: &str, count: usize) -> bool;
        fn upgrade(self: &Self, cx: &mut Context, op: Op) -> Result<bool>;
    }

    trait DialectInternals for Dialect {
        fn constants(self: &Self) -> Option<MaterializeConstant>;
    }

    trait TypeConstraintInternals for TypeConstraint {
        fn accepts_container(self: &Self, cx: &Context, ty: Type) -> bool;
    }
}
