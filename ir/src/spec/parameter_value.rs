//! The Rust types that the fields of a dialect's types and attributes can have.

use super::Parameter;
use crate::asm::{AsmParser, AsmParserExt, AsmWriter, AsmWriterExt};
use crate::{ApFloat, Attr, Context, Result, Type, bail};

/// A Rust type that a field of a declared type or attribute can have.
pub trait ParameterValue: Sized {
    /// The value as it is stored.
    fn to_parameter(&self) -> Parameter;

    /// The value that `parameter` stores, if it stores one of this type.
    fn from_parameter(parameter: &Parameter) -> Option<Self>;

    /// Reads what `$name` stands for in a format.
    fn parse(p: &mut dyn AsmParser) -> Result<Self>;

    /// Writes what `$name` stands for in a format.
    fn print(&self, cx: &Context, out: &mut dyn AsmWriter);
}

/// Implements [`ParameterValue`] for a type that one variant of [`Parameter`] stores.
macro_rules! parameter_value {
    ($ty:ty, $variant:ident, |$stored:ident| $read:expr, |$p:ident| $parse:expr, |$out:ident, $value:ident| $print:expr) => {
        impl ParameterValue for $ty {
            fn to_parameter(&self) -> Parameter {
                Parameter::$variant(self.to_owned().into())
            }

            #[inline]
            fn from_parameter(parameter: &Parameter) -> Option<Self> {
                match parameter {
                    Parameter::$variant($stored) => $read,
                    _ => None,
                }
            }

            fn parse($p: &mut dyn AsmParser) -> Result<Self> {
                $parse
            }

            fn print(&self, _: &Context, $out: &mut dyn AsmWriter) {
                let $value = self;
                $print
            }
        }
    };
    ($($integer:ty),*) => {$(
        parameter_value!($integer, Integer, |stored| (*stored).try_into().ok(), |p| p.parse_integer_as(), |out, value| {
            out.write_integer((*value).into())
        });
    )*};
}

parameter_value!(i8, i16, i32, i64, u8, u16, u32);
parameter_value!(u64, Unsigned, |value| Some(*value), |p| p.parse_u64(), |out, value| {
    out.write(itoa::Buffer::new().format(*value))
});
parameter_value!(Type, Type, |ty| Some(*ty), |p| p.parse_type(), |out, ty| out.write_type(*ty));
parameter_value!(Attr, Attr, |attr| Some(*attr), |p| p.parse_attr(), |out, attr| out
    .write_attr(*attr));
parameter_value!(
    bool,
    Integer,
    |bit| (0..=1).contains(bit).then_some(*bit == 1),
    |p| p.parse_bool(),
    |out, value| out.write(if *value { "true" } else { "false" })
);
parameter_value!(String, String, |text| Some(text.to_string()), |p| parse_text(p), |out, text| {
    out.write_quoted(text.as_bytes())
});

fn parse_text(p: &mut dyn AsmParser) -> Result<String> {
    match String::from_utf8(p.parse_string()?) {
        Ok(text) => Ok(text),
        Err(_) => bail!("this string must be UTF-8"),
    }
}

/// Written as the value of a float attribute is: `1.500000e+00`, or the bits in hex.
impl ParameterValue for f64 {
    fn to_parameter(&self) -> Parameter {
        Parameter::Float(self.to_bits())
    }

    #[inline]
    fn from_parameter(parameter: &Parameter) -> Option<Self> {
        match parameter {
            Parameter::Float(bits) => Some(Self::from_bits(*bits)),
            _ => None,
        }
    }

    fn parse(p: &mut dyn AsmParser) -> Result<Self> {
        p.parse_f64()
    }

    fn print(&self, _: &Context, out: &mut dyn AsmWriter) {
        out.write_bytes(&ApFloat::from(*self).to_text());
    }
}

/// Written `[a, b]`.
impl<T: ParameterValue> ParameterValue for Vec<T> {
    fn to_parameter(&self) -> Parameter {
        Parameter::List(self.iter().map(T::to_parameter).collect())
    }

    fn from_parameter(parameter: &Parameter) -> Option<Self> {
        let Parameter::List(items) = parameter else { return None };
        // A loop, since `collect` into an `Option` would not know how much room it needs.
        let mut values = Self::with_capacity(items.len());
        for item in items {
            values.push(T::from_parameter(item)?);
        }
        Some(values)
    }

    fn parse(p: &mut dyn AsmParser) -> Result<Self> {
        p.parse_delimited("[", "]", |p| T::parse(p))
    }

    fn print(&self, cx: &Context, out: &mut dyn AsmWriter) {
        out.write("[");
        out.write_list(self, |out, item| item.print(cx, out));
        out.write("]");
    }
}

/// For the anchor of an optional group, which is written only if it is set.
impl<T: ParameterValue> ParameterValue for Option<T> {
    fn to_parameter(&self) -> Parameter {
        self.as_ref().map_or(Parameter::Absent, T::to_parameter)
    }

    fn from_parameter(parameter: &Parameter) -> Option<Self> {
        match parameter {
            Parameter::Absent => Some(None),
            _ => T::from_parameter(parameter).map(Some),
        }
    }

    fn parse(p: &mut dyn AsmParser) -> Result<Self> {
        T::parse(p).map(Some)
    }

    fn print(&self, cx: &Context, out: &mut dyn AsmWriter) {
        if let Some(value) = self {
            value.print(cx, out);
        }
    }
}
