//! Dialects: named groups of declarations.

use std::fmt;

use super::{AttrSpec, OpSpec, TypeSpec};
use crate::interfaces::extension::Interfaces;
use crate::{
    Attr, Builder, Context, Diagnostic, Identifier, NamedAttr, Op, Result, Type, Value, ensure,
};

/// A namespace of ops, types and attributes. It is static data, put together from the lists that
/// the declaration macros leave in each module: `OPS`, `TYPES`, `ATTRIBUTES` and `ENUMS`.
pub struct Dialect {
    name: &'static str,
    ops: &'static [&'static [&'static OpSpec]],
    types: &'static [&'static [&'static TypeSpec]],
    attributes: &'static [&'static [&'static AttrSpec]],
    removed_ops: &'static [(&'static str, &'static str)],
    partial: bool,
    admits_any_op: bool,
    constants: Option<MaterializeConstant>,
    pub(crate) verify_attribute: Option<VerifyAttribute>,
    pub(crate) verify_type: Option<VerifyType>,
    pub(crate) interfaces: Interfaces,
}

pub(crate) type MaterializeConstant = fn(&mut Builder<'_>, Attr, Type) -> Result<Value>;
pub(crate) type VerifyType = fn(&Context, Op, Type) -> Result<()>;
type VerifyAttribute = fn(&Context, Op, NamedAttr) -> Result<()>;

impl Dialect {
    /// An empty dialect. Its name is the prefix of all that it declares.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            ops: &[],
            types: &[],
            attributes: &[],
            removed_ops: &[],
            partial: false,
            admits_any_op: false,
            constants: None,
            verify_attribute: None,
            verify_type: None,
            interfaces: &[],
        }
    }

    /// Sets the ops.
    #[must_use]
    pub const fn with_ops(self, ops: &'static [&'static [&'static OpSpec]]) -> Self {
        Self { ops, ..self }
    }

    /// Sets the types.
    #[must_use]
    pub const fn with_types(self, types: &'static [&'static [&'static TypeSpec]]) -> Self {
        Self { types, ..self }
    }

    /// Sets the attributes, among them the enums that are stored as attributes of the dialect.
    #[must_use]
    pub const fn with_attributes(
        self,
        attributes: &'static [&'static [&'static AttrSpec]],
    ) -> Self {
        Self { attributes, ..self }
    }

    /// Sets the dialect's own interfaces, as in `&[&MyInterface { … }]`. [`Context::dialect_interface`]
    /// finds one by its type.
    #[must_use]
    pub const fn with_interfaces(self, interfaces: Interfaces) -> Self {
        Self { interfaces, ..self }
    }

    /// Names ops that the dialect once had, each with a note for whoever still writes it.
    #[must_use]
    pub const fn with_removed_ops(
        self,
        removed_ops: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { removed_ops, ..self }
    }

    /// Sets the check for discardable attributes whose names have the dialect's prefix, on any op.
    #[must_use]
    pub const fn with_attribute_verifier(
        self,
        verify: fn(&Context, Op, NamedAttr) -> Result<()>,
    ) -> Self {
        Self { verify_attribute: Some(verify), ..self }
    }

    /// Sets the check for the type of each operand and result of the dialect's ops, for rules that depend on
    /// where a type is used. It may read the function around the op that it is given, and the ops around that:
    /// it runs only once for each type in a region that is isolated from above. [`Op::verify`] runs it, and
    /// builders do not.
    #[must_use]
    pub const fn with_type_verifier(self, verify: fn(&Context, Op, Type) -> Result<()>) -> Self {
        Self { verify_type: Some(verify), ..self }
    }

    /// Sets what builds the op for a constant of some type that one of the dialect's ops folds to.
    #[must_use]
    pub const fn with_constants(
        self,
        build: fn(&mut Builder<'_>, Attr, Type) -> Result<Value>,
    ) -> Self {
        Self { constants: Some(build), ..self }
    }

    pub(crate) fn constants(&self) -> Option<MaterializeConstant> {
        self.constants
    }

    /// Says that only a part of the dialect is declared. The rest is treated as unregistered.
    #[must_use]
    pub const fn partial(self) -> Self {
        Self { partial: true, ..self }
    }

    /// Admits an op of any name in the dialect as an unregistered op, whether or not the context
    /// allows unregistered dialects.
    #[must_use]
    pub const fn with_any_op(self) -> Self {
        Self { admits_any_op: true, ..self }
    }

    /// The name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The declared ops.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpSpec> + use<> {
        self.ops.iter().copied().flatten().copied()
    }

    /// The declared types.
    pub fn types(&self) -> impl Iterator<Item = &'static TypeSpec> + use<> {
        self.types.iter().copied().flatten().copied()
    }

    /// The declared attributes.
    pub fn attributes(&self) -> impl Iterator<Item = &'static AttrSpec> + use<> {
        self.attributes.iter().copied().flatten().copied()
    }

    /// Whether only a part of the dialect is declared.
    pub fn is_partial(&self) -> bool {
        self.partial
    }

    pub(crate) fn admits_any_op(&self) -> bool {
        self.admits_any_op
    }

    pub(crate) fn removal_of(&self, op: &str) -> Option<&'static str> {
        self.removed_ops.iter().find(|(name, _)| *name == op).map(|&(_, note)| note)
    }
}

impl fmt::Debug for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Whether the context may keep a type or attribute of `dialect` as text.
pub(crate) fn check_opaque(cx: &Context, dialect: Identifier, body: Identifier) -> Result<()> {
    let name = dialect.to_string_lossy(cx);
    let well_formed = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_$".contains(&byte));
    ensure!(well_formed, "`{name}` cannot be the name of a dialect");
    let bracketed = [b"<", body.as_bytes(cx), b">"].concat();
    ensure!(
        crate::asm::balanced_length(&bracketed) == Ok(bracketed.len()),
        "the brackets and quotes in `{}` are not balanced",
        body.to_string_lossy(cx)
    );
    let registered = cx.dialect(&*name);
    ensure!(
        registered.is_none_or(Dialect::is_partial),
        "the {name} dialect has no such type or attribute"
    );
    if cx.allows_unregistered_dialects() {
        return Ok(());
    }
    let message = match registered {
        Some(_) => format!("this part of the {name} dialect is not supported"),
        None => format!("the dialect `{name}` is not registered"),
    };
    let mut error = match cx.why_missing(name.as_bytes()) {
        Some(reason) => Diagnostic::new(format_args!("{message}, since {reason}")),
        None if registered.is_some() => Diagnostic::new(message),
        None => Diagnostic::new(message)
            .with_suggestion(&name, cx.dialects().iter().map(|dialect| dialect.name)),
    };
    if let Some(dialect) = registered {
        let body = body.to_string_lossy(cx);
        let mnemonic = body.split('<').next().unwrap_or_default();
        let types = dialect.types().map(|spec| spec.name());
        let declared = dialect.attributes().map(|spec| spec.name()).chain(types);
        error = error.with_suggestion(&format!("{name}.{mnemonic}"), declared);
    }
    Err(error.with_note("it is kept as it is if unregistered dialects are allowed"))
}
