//! The aliases that types and attributes print through, such as `#map` and `#blocked`.
//!
//! Invariant: whatever has an alias, or holds something that has, is marked `aliased` in its extent.
//! The printer looks at nothing else. The mark may also be on what has none.

use std::borrow::Cow;

use crate::spec::{AttrSpec, Dialect, TypeSpec};
use crate::{Attr, AttrKind, Context, Identifier, Type, TypeKind};

/// A tuple with more parts than this prints as `!tuple`.
const LONGEST_INLINE_TUPLE: usize = 16;

#[derive(Clone, Copy, Debug)]
enum Name<T> {
    Fixed(&'static str),
    Chosen(fn(&Context, T) -> Option<String>),
}

impl<T> Name<T> {
    fn of(&self, cx: &Context, entity: T) -> Option<Cow<'static, str>> {
        let name = match self {
            Self::Fixed(name) => Cow::Borrowed(*name),
            Self::Chosen(choose) => Cow::Owned(choose(cx, entity)?),
        };
        if name.is_empty() { None } else { Some(name) }
    }
}

/// Makes an attribute print as an alias, such as `#blocked`, that is defined at the top of the file.
///
/// It is an interface of a declared attribute, or of a dialect. That of a dialect holds for those of its
/// attributes that have none of their own. The printer numbers the aliases that share a name, and
/// replaces the characters that an alias cannot hold.
///
/// ```
/// use smalti::dialect::*;
/// use smalti::interfaces::AttrAlias;
///
/// attributes! {
///     /// The colour of an op.
///     struct RedAttr = "toy.red" { interfaces { AttrAlias::named("colour") } }
/// }
///
/// static TOY: Dialect = Dialect::new("toy").with_attributes(&[ATTRIBUTES]);
///
/// fn main() -> Result<()> {
///     use smalti::Print;
///     let cx = &mut Context::with_dialects(&[&TOY]);
///     let module = smalti::parse_module(cx, "module attributes {toy.paint = #toy.red} {}")?;
///     assert!(module.display(cx).to_string().starts_with("#colour = #toy.red\n"));
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AttrAlias(Name<Attr>);

impl AttrAlias {
    /// Every attribute has this name, which is given without its `#`.
    pub const fn named(name: &'static str) -> Self {
        Self(Name::Fixed(name))
    }

    /// `choose` gives each attribute's name. One that gets `None` or an empty name prints in full.
    pub const fn new(choose: fn(&Context, Attr) -> Option<String>) -> Self {
        Self(Name::Chosen(choose))
    }
}

/// Makes a type print as an alias, such as `!tile`. It works as [`AttrAlias`] does.
#[derive(Clone, Copy, Debug)]
pub struct TypeAlias(Name<Type>);

impl TypeAlias {
    /// Every type has this name, which is given without its `!`.
    pub const fn named(name: &'static str) -> Self {
        Self(Name::Fixed(name))
    }

    /// `choose` gives each type's name. One that gets `None` or an empty name prints in full.
    pub const fn new(choose: fn(&Context, Type) -> Option<String>) -> Self {
        Self(Name::Chosen(choose))
    }
}

impl Type {
    /// The name of the alias that the type prints as in a file, before it is numbered.
    pub fn alias_name(self, cx: &Context) -> Option<Cow<'static, str>> {
        match self.kind(cx) {
            TypeKind::Dialect(ty) => type_alias(cx, ty.spec())?.0.of(cx, self),
            builtin => builtin.builtin_alias().map(Cow::Borrowed),
        }
    }
}

impl Attr {
    /// The name of the alias that the attribute prints as in a file, before it is numbered.
    pub fn alias_name(self, cx: &Context) -> Option<Cow<'static, str>> {
        match self.kind(cx) {
            AttrKind::Dialect(attr) => attr_alias(cx, attr.spec())?.0.of(cx, self),
            builtin => builtin.builtin_alias().map(Cow::Borrowed),
        }
    }
}

fn type_alias(cx: &Context, spec: &TypeSpec) -> Option<&'static TypeAlias> {
    spec.interface(cx).or_else(|| cx.dialect_interface(dialect_of(spec.name())))
}

fn attr_alias(cx: &Context, spec: &AttrSpec) -> Option<&'static AttrAlias> {
    spec.interface(cx).or_else(|| cx.dialect_interface(dialect_of(spec.name())))
}

fn dialect_of(name: &str) -> &str {
    name.split_once('.').map_or(name, |(dialect, _)| dialect)
}

/// The printer must see such text, so that it gives no alias a name that the text has.
fn may_mention_alias(cx: &Context, opaque_body: Identifier) -> bool {
    opaque_body.as_bytes(cx).iter().any(|byte| matches!(byte, b'#' | b'!'))
}

impl TypeKind {
    fn builtin_alias(&self) -> Option<&'static str> {
        match self {
            Self::Tuple(types) if types.len() > LONGEST_INLINE_TUPLE => Some("tuple"),
            _ => None,
        }
    }

    /// Whether the type itself, apart from its parts, matters to the choice of aliases.
    pub(crate) fn affects_aliases(&self, cx: &Context) -> bool {
        match self {
            Self::Dialect(ty) => type_alias(cx, ty.spec()).is_some(),
            Self::Opaque { body, .. } => may_mention_alias(cx, *body),
            _ => self.builtin_alias().is_some(),
        }
    }
}

impl AttrKind {
    fn builtin_alias(&self) -> Option<&'static str> {
        match self {
            Self::AffineMap(_) => Some("map"),
            Self::IntegerSet(_) => Some("set"),
            Self::Location(_) => Some("loc"),
            Self::Distinct { referenced, .. } if *referenced != Attr::UNIT => Some("distinct"),
            _ => None,
        }
    }

    /// Whether the attribute itself, apart from its parts, matters to the choice of aliases.
    pub(crate) fn affects_aliases(&self, cx: &Context) -> bool {
        match self {
            Self::Dialect(attr) => attr_alias(cx, attr.spec()).is_some(),
            Self::Opaque { body, .. } => may_mention_alias(cx, *body),
            _ => self.builtin_alias().is_some(),
        }
    }
}

impl Context {
    /// Restores the invariant once `dialect` is registered: its types can be made before that.
    pub(crate) fn update_alias_marks_for(&mut self, dialect: &Dialect) {
        let name = dialect.name();
        if self.dialect_interface::<TypeAlias>(name).is_some()
            || self.dialect_interface::<AttrAlias>(name).is_some()
        {
            self.update_alias_marks();
        }
    }

    /// Restores the invariant after a kind of type or attribute has gained an alias.
    ///
    /// Nothing records what holds a given type. So if one of that kind exists already, everything
    /// that exists is marked, which only makes the printer look at more.
    pub(crate) fn update_alias_marks(&mut self) {
        let misses_type =
            self.types.iter().any(|(kind, extent)| !extent.aliased && kind.affects_aliases(self));
        let misses_attr =
            self.attrs.iter().any(|(kind, extent)| !extent.aliased && kind.affects_aliases(self));
        if misses_type || misses_attr {
            for extent in self.types.facts_mut().chain(self.attrs.facts_mut()) {
                extent.aliased = true;
            }
            self.holds_aliased = true;
        }
    }
}
