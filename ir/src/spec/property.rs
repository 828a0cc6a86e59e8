//! The Rust types that an op's attributes can be declared with.

use super::ParameterValue;
use crate::affine::AffineMap;
use crate::asm::{AsmParser, AsmWriter, AsmWriterExt, TypeElision};
use crate::{
    Attr, AttrKind, Context, Dictionary, FlatSymbolRef, FunctionType, Identifier, IntoAttr, Result,
    Signed, Signedness, SymbolName, SymbolRef, Type,
};

/// A Rust type that an op's attribute can be declared with: which attributes it stands for, and
/// how a custom form writes them. Declared enums and attributes implement it.
pub trait Property {
    /// Completes "must be …", as in "an `i32`".
    fn describe() -> String;

    /// Whether the op is valid with `attr`.
    fn accepts(cx: &Context, attr: Attr) -> bool;

    /// Whether `attr` is at least of the right kind. The parser refuses any other at once, and
    /// leaves the rest to the verifier, so that errors come in MLIR's order.
    fn stores(cx: &Context, attr: Attr) -> bool {
        Self::accepts(cx, attr)
    }

    /// Whether the attribute comes next, where it opens an optional group.
    fn is_next(p: &dyn AsmParser) -> bool {
        p.at_attr()
    }

    /// Reads what `$name` stands for in a format.
    fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
        p.parse_attr()
    }

    /// Writes what `$name` stands for in a format.
    fn print_attr(_cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
        out.write_attr(attr);
    }

    /// Reads the value of an entry in `prop-dict`.
    fn parse_entry(p: &mut dyn AsmParser) -> Result<Attr> {
        Self::parse_attr(p)
    }

    /// Writes the value of an entry in `prop-dict`.
    fn print_entry(cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
        Self::print_attr(cx, out, attr);
    }
}

/// A [`Property`] as data.
#[allow(missing_docs, reason = "each field is the method of that name")]
pub struct AttrConstraint {
    pub describe: fn() -> String,
    pub accepts: fn(&Context, Attr) -> bool,
    pub stores: fn(&Context, Attr) -> bool,
    pub is_next: fn(&dyn AsmParser) -> bool,
    pub parse: fn(&mut dyn AsmParser) -> Result<Attr>,
    pub print: fn(&Context, &mut dyn AsmWriter, Attr),
    pub parse_entry: fn(&mut dyn AsmParser) -> Result<Attr>,
    pub print_entry: fn(&Context, &mut dyn AsmWriter, Attr),
}

impl AttrConstraint {
    /// The methods of `T`.
    pub const fn of<T: Property>() -> Self {
        Self {
            describe: T::describe,
            accepts: T::accepts,
            stores: T::stores,
            is_next: T::is_next,
            parse: T::parse_attr,
            print: T::print_attr,
            parse_entry: T::parse_entry,
            print_entry: T::print_entry,
        }
    }
}

/// Implements [`Property`] for a type that stands for the attributes it can be read from.
macro_rules! property {
    ($ty:ty as $read:ty, $description:expr $(, $($methods:tt)*)?) => {
        impl Property for $ty {
            fn describe() -> String {
                $description.to_owned()
            }

            #[inline]
            fn accepts(cx: &Context, attr: Attr) -> bool {
                attr.cast::<$read>(cx).is_some()
            }

            $($($methods)*)?
        }
    };
}

property!(Attr as Attr, "an attribute");
property!(() as (), "`unit`");
property!(bool as bool, "`true` or `false`");
property!(Type as Type, "a type");
property!(Dictionary as Dictionary, "a dictionary");
property!(&AffineMap as &AffineMap, "an affine map");
property!(&SymbolRef as &SymbolRef, "a symbol reference");
property!(FlatSymbolRef as FlatSymbolRef, "a flat symbol reference");
property!(&[Attr] as &[Attr], "an array");
property! { &FunctionType as &FunctionType, "a function type",
    fn stores(cx: &Context, attr: Attr) -> bool {
        <Type>::accepts(cx, attr)
    }
}
property! { &str as Identifier, "a string",
    fn is_next(p: &dyn AsmParser) -> bool {
        p.at("\"")
    }

    fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
        p.parse_attr_of_type(Type::NONE)
    }
}
property! { SymbolName as SymbolName, "a string",
    fn is_next(p: &dyn AsmParser) -> bool {
        p.at("@")
    }

    fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
        p.parse_symbol_name()?.into_attr(p.context_mut())
    }

    fn print_attr(cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
        if let Some(SymbolName(name)) = attr.cast(cx) {
            out.write_symbol_name(name.as_bytes(cx));
        }
    }
}

macro_rules! numbers {
    ($($number:ty => $ty:expr, $kind:ident;)*) => {$(
        property!($number as $number, concat!("an `", stringify!($number), "`"),
            fn stores(cx: &Context, attr: Attr) -> bool {
                matches!(attr.kind(cx), AttrKind::$kind { .. })
            }

            fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
                p.parse_attr_of_type($ty)
            }

            fn print_attr(_: &Context, out: &mut dyn AsmWriter, attr: Attr) {
                out.write_attr_eliding(attr, TypeElision::Always);
            }
        );
    )*};
}
numbers! {
    i8 => Type::I8, Integer;
    i16 => Type::I16, Integer;
    i32 => Type::I32, Integer;
    i64 => Type::I64, Integer;
    f32 => Type::F32, Float;
    f64 => Type::F64, Float;
}

property! { Signed<i32> as Signed<i32>, "an `si32`",
    fn stores(cx: &Context, attr: Attr) -> bool {
        i32::stores(cx, attr)
    }

    fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
        let ty = Type::integer_with(p.context_mut(), 32, Signedness::Signed)?;
        p.parse_attr_of_type(ty)
    }

    fn print_attr(cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
        <i32 as Property>::print_attr(cx, out, attr);
    }
}

macro_rules! dense_arrays {
    ($($element:ty => $name:literal),*) => {$(
        property!(&[$element] as &[$element], concat!("an `array<", $name, ">`"),
            fn is_next(p: &dyn AsmParser) -> bool {
                p.at("[")
            }

            fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
                <Vec<$element> as ParameterValue>::parse(p)?.as_slice().into_attr(p.context_mut())
            }

            fn print_attr(cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
                out.write("[");
                out.write_list(attr.cast::<&[$element]>(cx).unwrap_or_default(), |out, value| ParameterValue::print(value, cx, out));
                out.write("]");
            }
        );
    )*};
}
dense_arrays!(bool => "i1", i8 => "i8", i16 => "i16", i32 => "i32", i64 => "i64");

impl<T: Property> Property for Vec<T> {
    fn describe() -> String {
        format!("an array whose every element is {}", T::describe())
    }

    fn accepts(cx: &Context, attr: Attr) -> bool {
        attr.cast::<&[Attr]>(cx)
            .is_some_and(|elements| elements.iter().all(|&element| T::accepts(cx, element)))
    }

    fn stores(cx: &Context, attr: Attr) -> bool {
        <&[Attr]>::accepts(cx, attr)
    }

    fn is_next(p: &dyn AsmParser) -> bool {
        p.at("[")
    }
}
