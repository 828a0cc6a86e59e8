//! The declarations of a dialect's types and attributes, and how their instances are stored.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::TypeTraits;
use crate::asm::{AsmParser, AsmWriter, AsmWriterExt};
use crate::context::interner::Extent;
use crate::interfaces::extension::Interfaces;
use crate::{Attr, AttrKind, Context, FloatKind, Result, Type, TypeInterner, bail};

/// One stored field of a dialect's type or attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Parameter {
    /// An optional field that is not set.
    Absent,
    /// An integer of any type but `u64`, a `bool` or an enum's case.
    Integer(i64),
    /// Text.
    String(Box<str>),
    /// A type.
    Type(Type),
    /// An attribute.
    Attr(Attr),
    /// A list, or the fields of a struct.
    List(Box<[Parameter]>),
    /// A `u64`.
    Unsigned(u64),
    /// An `f64`, as its bits. So a NaN equals itself, and `-0.0` is not `0.0`.
    Float(u64),
}

impl Parameter {
    fn add_extent(&self, cx: &Context, sum: &mut Extent) {
        match self {
            Self::Absent | Self::Integer(_) | Self::Unsigned(_) | Self::Float(_) => {}
            Self::String(text) => sum.add_bytes(text.len()),
            Self::Type(ty) => sum.add(ty.extent(cx)),
            Self::Attr(attr) => sum.add(attr.extent(cx)),
            Self::List(items) => {
                sum.add_bytes(8 * items.len());
                for item in items {
                    item.add_extent(cx, sum);
                }
            }
        }
    }
}

/// An instance of a declared type or attribute: its spec and its fields.
pub struct Parametric<S: 'static> {
    spec: &'static S,
    parameters: Box<[Parameter]>,
}

impl<S> Parametric<S> {
    /// The instance of `spec` with these fields.
    #[doc(hidden)]
    pub fn new(spec: &'static S, parameters: impl Into<Box<[Parameter]>>) -> Self {
        Self { spec, parameters: parameters.into() }
    }

    /// The declaration.
    pub fn spec(&self) -> &'static S {
        self.spec
    }

    /// The fields, in the order of the declaration.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// Whether this is an instance of `spec`.
    #[inline]
    pub fn is(&self, spec: &S) -> bool {
        std::ptr::eq(self.spec, spec)
    }

    pub(crate) fn extent(&self, cx: &Context) -> Extent {
        let mut sum = Extent::EMPTY;
        for parameter in &self.parameters {
            parameter.add_extent(cx, &mut sum);
        }
        sum
    }
}

impl<S> Clone for Parametric<S> {
    fn clone(&self) -> Self {
        Self::new(self.spec, self.parameters.clone())
    }
}

impl<S> PartialEq for Parametric<S> {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.spec) && self.parameters == other.parameters
    }
}

impl<S> Eq for Parametric<S> {}

impl<S> Hash for Parametric<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.spec, state);
        self.parameters.hash(state);
    }
}

impl<S: fmt::Debug> fmt::Debug for Parametric<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{:?}", self.spec, self.parameters)
    }
}

type FloatKindOf = fn(&Context, &[Parameter]) -> Option<FloatKind>;
type CheckLayout = fn(&Context, &[Parameter], &[i64]) -> Result<()>;

macro_rules! parametric_spec {
    ($(#[$doc:meta])* $name:ident { $($field:ident: $ty:ty),* }) => {
        $(#[$doc])*
        pub struct $name {
            #[doc(hidden)]
            pub name: &'static str,
            /// Reads what follows the name.
            #[doc(hidden)]
            pub parse: fn(&mut dyn AsmParser) -> Result<Vec<Parameter>>,
            #[doc(hidden)]
            pub print: fn(&Context, &mut dyn AsmWriter, &[Parameter]),
            #[doc(hidden)]
            pub verify: fn(&Context, &[Parameter]) -> Result<()>,
            #[doc(hidden)]
            pub interfaces: Interfaces,
            $(#[doc(hidden)] pub $field: $ty,)*
        }

        impl $name {
            /// The whole name, with its dialect.
            pub fn name(&self) -> &'static str {
                self.name
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name)
            }
        }
    };
}

parametric_spec! {
    /// All that is declared about one of a dialect's types.
    TypeSpec { traits: TypeTraits, float_kind: Option<FloatKindOf> }
}

parametric_spec! {
    /// All that is declared about one of a dialect's attributes.
    AttrSpec { memref_layout: Option<CheckLayout> }
}

impl TypeSpec {
    #[doc(hidden)]
    pub const fn of<T: Parameters>(name: &'static str) -> Self {
        let (traits, float_kind) = (TypeTraits::NONE, None);
        Self {
            name,
            parse: parse::<T>,
            print: print::<T>,
            verify: verify::<T>,
            interfaces: &[],
            traits,
            float_kind,
        }
    }
}

impl AttrSpec {
    #[doc(hidden)]
    pub const fn of<T: Parameters>(name: &'static str) -> Self {
        Self {
            name,
            parse: parse::<T>,
            print: print::<T>,
            verify: verify::<T>,
            interfaces: &[],
            memref_layout: None,
        }
    }
}

fn parse<T: Parameters>(p: &mut dyn AsmParser) -> Result<Vec<Parameter>> {
    T::parse_body(p).map(|value| value.to_parameters())
}

fn print<T: Parameters>(cx: &Context, out: &mut dyn AsmWriter, parameters: &[Parameter]) {
    if let Some(value) = T::from_parameters(parameters) {
        value.print_body(cx, out);
    }
}

fn verify<T: Parameters>(_: &Context, parameters: &[Parameter]) -> Result<()> {
    decode::<T>(parameters).map(drop)
}

/// The struct that `parameters` are the fields of.
pub fn decode<T: Parameters>(parameters: &[Parameter]) -> Result<T> {
    match T::from_parameters(parameters) {
        Some(value) => Ok(value),
        None => bail!("these are not the fields of `{}`", std::any::type_name::<T>()),
    }
}

/// The Rust struct of a declared type or attribute. Only the declaration macros may implement it.
pub trait Parameters: Sized {
    /// The fields as they are stored.
    #[doc(hidden)]
    fn to_parameters(&self) -> Vec<Parameter>;

    /// Reads the stored fields.
    #[doc(hidden)]
    fn from_parameters(parameters: &[Parameter]) -> Option<Self>;

    /// Reads what follows the name, such as `<f32>`.
    fn parse_body(p: &mut dyn AsmParser) -> Result<Self>;

    /// Writes what follows the name.
    fn print_body(&self, cx: &Context, out: &mut dyn AsmWriter);
}

/// The Rust struct of a declared type.
pub trait DialectType: Parameters {
    /// The declaration.
    const SPEC: &'static TypeSpec;
}

/// The Rust struct of a declared attribute.
pub trait DialectAttr: Parameters {
    /// The declaration.
    const SPEC: &'static AttrSpec;

    /// Checks and interns the attribute. Unlike [`IntoAttr`](crate::IntoAttr), it works in a type rule.
    fn intern(&self, cx: &mut dyn TypeInterner) -> Result<Attr> {
        cx.intern_attr(AttrKind::Dialect(Parametric::new(Self::SPEC, self.to_parameters())))
    }
}

/// Implements the conversions of a declared attribute. Blanket impls would rule out other crates'.
#[doc(hidden)]
#[macro_export]
macro_rules! attribute_conversions {
    ($name:ident, $spec:ident) => {
        impl $crate::spec::DialectAttr for $name {
            const SPEC: &'static $crate::spec::AttrSpec = &$spec;
        }

        impl $crate::IntoAttr for $name {
            fn into_attr(self, cx: &mut $crate::Context) -> $crate::Result<$crate::Attr> {
                $spec.intern(cx, $crate::spec::Parameters::to_parameters(&self))
            }
        }

        impl $crate::FromAttr<'_> for $name {
            fn from_attr(cx: &$crate::Context, attr: $crate::Attr) -> ::core::option::Option<Self> {
                $crate::spec::Parameters::from_parameters($spec.parameters_of(cx, attr)?)
            }
        }

        impl $crate::spec::Property for $name {
            fn describe() -> ::std::string::String {
                ::std::format!("a `#{}`", $spec.name)
            }

            fn accepts(cx: &$crate::Context, attr: $crate::Attr) -> bool {
                $spec.parameters_of(cx, attr).is_some()
            }

            fn is_next(p: &dyn $crate::asm::AsmParser) -> bool {
                p.at("<") || p.at("#")
            }

            fn parse_attr(p: &mut dyn $crate::asm::AsmParser) -> $crate::Result<$crate::Attr> {
                $spec.parse_unnamed(p)
            }

            fn print_attr(
                cx: &$crate::Context,
                out: &mut dyn $crate::asm::AsmWriter,
                attr: $crate::Attr,
            ) {
                $spec.print_unnamed(cx, out, attr);
            }
        }
    };
}

#[doc(hidden)]
impl AttrSpec {
    pub fn intern(&'static self, cx: &mut Context, parameters: Vec<Parameter>) -> Result<Attr> {
        Attr::new(cx, AttrKind::Dialect(Parametric::new(self, parameters)))
    }

    /// The fields of `attr`, if it is an instance of this spec.
    #[inline]
    pub fn parameters_of<'cx>(&self, cx: &'cx Context, attr: Attr) -> Option<&'cx [Parameter]> {
        match attr.kind(cx) {
            AttrKind::Dialect(attr) if attr.is(self) => Some(attr.parameters()),
            _ => None,
        }
    }

    /// Reads an instance where its kind is known, so that its name may be left out.
    pub fn parse_unnamed(&'static self, p: &mut dyn AsmParser) -> Result<Attr> {
        if p.at("#") {
            return p.parse_attr();
        }
        // Attributes may hold one another without their names, so this too must count as a level.
        p.parse_attr_with(&|p| {
            let parameters = (self.parse)(p)?;
            self.intern(p.context_mut(), parameters)
        })
    }

    /// Writes an instance as its alias, or else without its name, unless the name is all there is.
    pub fn print_unnamed(&self, cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
        if attr.holds_aliased(cx) && out.write_attr_alias(attr) {
            return;
        }
        match self.parameters_of(cx, attr) {
            Some(parameters) if !parameters.is_empty() => (self.print)(cx, out, parameters),
            _ => out.write_attr(attr),
        }
    }
}
