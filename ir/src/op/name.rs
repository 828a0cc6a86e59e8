//! The names of ops, and what a context knows about each.

use std::fmt;

use crate::context::handle::{Arena, handle};
use crate::spec::{Dialect, OpSpec};
use crate::{Attr, Context, Diagnostic, Identifier, Result, ensure};

handle! {
    /// The name of a kind of op, with its declaration if it has one.
    pub struct OpName;
}

struct OpNameData {
    text: Identifier,
    spec: Option<&'static OpSpec>,
    /// What each property slot of a new op holds.
    defaults: Box<[Option<Attr>]>,
}

/// Filled on first use, so that a new context costs nothing for the ops it never meets.
#[derive(Default)]
pub(crate) struct OpNames {
    names: Arena<OpName, OpNameData>,
    registered: foldhash::HashMap<&'static OpSpec, OpName>,
    unregistered: foldhash::HashMap<Identifier, OpName>,
}

impl OpName {
    /// The name of a declared op. It is an error if one of the declaration's defaults is invalid.
    #[inline]
    pub fn of(cx: &mut Context, spec: &'static OpSpec) -> Result<Self> {
        match cx.op_names.registered.get(spec) {
            Some(&name) => Ok(name),
            None => Self::register(cx, spec),
        }
    }

    #[cold]
    fn register(cx: &mut Context, spec: &'static OpSpec) -> Result<Self> {
        let defaults = spec
            .attributes
            .iter()
            .map(|attribute| attribute.initial_value(cx))
            .collect::<Result<_>>()?;
        let text = Identifier::new(cx, spec.name);
        let name = cx.op_names.names.push(OpNameData { text, spec: Some(spec), defaults });
        cx.op_names.registered.insert(spec, name);
        Ok(name)
    }

    /// Looks a name up in the registered dialects. An unknown name is an error, unless its dialect
    /// admits any op, or the context allows unregistered dialects and no dialect claims to know all
    /// its ops.
    pub fn new(cx: &mut Context, text: impl AsRef<[u8]>) -> Result<Self> {
        let text = text.as_ref();
        if let Some(spec) = cx.find_op(text) {
            return Self::of(cx, spec);
        }
        ensure!(!text.is_empty(), "an op's name cannot be empty");
        ensure!(!text.contains(&0), "an op's name cannot hold a NUL byte");
        let dialect = cx.dialect(dialect_prefix(text));
        let admitted = dialect.is_some_and(Dialect::admits_any_op)
            || dialect.is_none_or(Dialect::is_partial) && cx.allows_unregistered_dialects();
        if !admitted {
            return Err(cx.unknown_op(text));
        }
        let text = Identifier::new(cx, text);
        let OpNames { names, unregistered, .. } = &mut cx.op_names;
        let data = || OpNameData { text, spec: None, defaults: [None].into() };
        Ok(*unregistered.entry(text).or_insert_with(|| names.push(data())))
    }

    /// The declaration, unless the name is unregistered.
    #[inline]
    pub fn spec(self, cx: &Context) -> Option<&'static OpSpec> {
        cx.op_names.spec(self)
    }

    /// The whole name, with its dialect.
    pub fn identifier(self, cx: &Context) -> Identifier {
        cx.op_names.names[self].text
    }

    /// Displays the whole name.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        self.identifier(cx).to_string_lossy(cx)
    }

    #[inline]
    pub(crate) fn property_count(self, cx: &Context) -> usize {
        cx.op_names.names[self].defaults.len()
    }
}

impl OpNames {
    #[inline]
    pub fn spec(&self, name: OpName) -> Option<&'static OpSpec> {
        self.names[name].spec
    }

    #[inline]
    pub fn defaults(&self, name: OpName) -> &[Option<Attr>] {
        &self.names[name].defaults
    }
}

fn dialect_prefix(name: &[u8]) -> &[u8] {
    name.split(|&byte| byte == b'.').next().unwrap_or_default()
}

impl Context {
    /// The declaration of the op with this whole name, if a registered dialect has it.
    pub fn find_op(&self, name: impl AsRef<[u8]>) -> Option<&'static OpSpec> {
        let name = name.as_ref();
        let has_name = |spec: &&OpSpec| spec.name.as_bytes() == name;
        let declared = self.dialect(dialect_prefix(name))?.ops().find(has_name);
        declared.or_else(|| self.extensions.ops.iter().copied().find(has_name))
    }

    /// Says why there is no op of this name.
    pub(crate) fn unknown_op(&self, name: &[u8]) -> Diagnostic {
        let dialect = self.dialect(dialect_prefix(name));
        let reason = self.why_missing(dialect_prefix(name));
        let name = &*String::from_utf8_lossy(name);
        let kind = crate::DiagnosticKind::UnknownOp { name: name.to_owned() };
        if let Some(history) = dialect.and_then(|dialect| dialect.removal_of(name)) {
            return Diagnostic::new(format_args!("the op `{name}` was removed from its dialect"))
                .with_kind(kind)
                .with_note(history);
        }
        let message = match dialect {
            Some(dialect) if dialect.is_partial() => format!("the op `{name}` is not supported"),
            Some(dialect) => format!("the {} dialect has no op `{name}`", dialect.name()),
            None => format!("the op `{name}` belongs to no registered dialect"),
        };
        let is_complete = dialect.is_some_and(|dialect| !dialect.is_partial());
        let error = match reason {
            Some(reason) if !is_complete => {
                let own = self.registered_ops().map(|spec| spec.name).filter(|known| {
                    dialect_prefix(known.as_bytes()) == dialect_prefix(name.as_bytes())
                });
                Diagnostic::new(format_args!("{message}, since {reason}"))
                    .with_suggestion(name, own)
            }
            _ => {
                let names = self.registered_ops().map(|spec| spec.name);
                Diagnostic::new(message).with_suggestion(name, names)
            }
        };
        if is_complete {
            return error.with_kind(kind);
        }
        error.with_kind(kind).with_note(
            "it is kept as it is if written in generic form, with unregistered dialects allowed",
        )
    }
}
