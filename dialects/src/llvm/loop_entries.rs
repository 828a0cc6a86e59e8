//! The `<key = value, …>` that the hints on loops are written in, and the kinds of value that it holds.

use std::marker::PhantomData;

use smalti_ir::LocationKind;
use smalti_ir::dialect::*;

use super::AccessGroupAttr;

/// One kind of value.
pub trait Entry {
    type Value: ParameterValue;

    /// Whether the attribute is wrong without it.
    const IS_REQUIRED: bool = false;

    fn parse(p: &mut dyn AsmParser) -> Result<Self::Value> {
        Self::Value::parse(p)
    }

    fn print(cx: &Context, out: &mut dyn AsmWriter, value: &Self::Value) {
        value.print(cx, out);
    }

    fn verify(cx: &Context, key: &str, value: &Self::Value) -> Result<()>;
}

/// `true` or `false`.
pub struct Switch;

impl Entry for Switch {
    type Value = bool;

    fn verify(_: &Context, _: &str, _: &bool) -> Result<()> {
        Ok(())
    }
}

/// An integer of any type.
pub struct Count;

impl Entry for Count {
    type Value = Attr;

    fn verify(cx: &Context, key: &str, value: &Attr) -> Result<()> {
        let is_integer = matches!(value.kind(cx), AttrKind::Integer { .. });
        ensure!(is_integer, "`{key}` must be an integer, but is `{}`", value.display(cx));
        Ok(())
    }
}

/// A [`Count`] that is all that its attribute says.
pub struct RequiredCount;

impl Entry for RequiredCount {
    type Value = Attr;

    const IS_REQUIRED: bool = true;

    fn verify(cx: &Context, key: &str, value: &Attr) -> Result<()> {
        Count::verify(cx, key, value)
    }
}

/// A fused location.
pub struct Place;

impl Entry for Place {
    type Value = Attr;

    fn verify(cx: &Context, key: &str, value: &Attr) -> Result<()> {
        let is_fused = match value.kind(cx) {
            AttrKind::Location(location) => {
                matches!(*location.kind(cx), LocationKind::Fused { .. })
            }
            _ => false,
        };
        ensure!(is_fused, "`{key}` must be a fused location, but is `{}`", value.display(cx));
        Ok(())
    }
}

/// A distinct attribute.
pub struct Identity;

impl Entry for Identity {
    type Value = Attr;

    const IS_REQUIRED: bool = true;

    fn verify(cx: &Context, key: &str, value: &Attr) -> Result<()> {
        let is_distinct = matches!(value.kind(cx), AttrKind::Distinct { .. });
        ensure!(is_distinct, "`{key}` must be distinct, but is `{}`", value.display(cx));
        Ok(())
    }
}

/// A `T`, whose name may be left out.
pub struct Part<T>(PhantomData<T>);

impl<T: Property> Entry for Part<T> {
    type Value = Attr;

    fn parse(p: &mut dyn AsmParser) -> Result<Attr> {
        T::parse_attr(p)
    }

    fn verify(cx: &Context, key: &str, &value: &Attr) -> Result<()> {
        ensure!(
            T::accepts(cx, value),
            "`{key}` must be {}, but is `{}`",
            T::describe(),
            value.display(cx)
        );
        Ok(())
    }
}

/// Access groups. They have no brackets, and so must come last.
pub struct Groups;

impl Entry for Groups {
    type Value = Vec<Attr>;

    fn parse(p: &mut dyn AsmParser) -> Result<Vec<Attr>> {
        let mut groups = vec![AccessGroupAttr::parse_attr(p)?];
        while p.eat(",") {
            groups.push(AccessGroupAttr::parse_attr(p)?);
        }
        Ok(groups)
    }

    fn print(_: &Context, out: &mut dyn AsmWriter, groups: &Vec<Attr>) {
        out.write_list(groups, |out, &group| out.write_attr(group));
    }

    fn verify(cx: &Context, key: &str, groups: &Vec<Attr>) -> Result<()> {
        ensure!(!groups.is_empty(), "`{key}` must have a group, or be left out");
        for group in groups {
            Part::<AccessGroupAttr>::verify(cx, key, group)?;
        }
        Ok(())
    }
}

/// Reads what stands before the next value, and gives the position of its key in `keys`. At the
/// closing `>` there is none. `seen` has a bit for each key that was read, in any order.
pub fn parse_key(p: &mut dyn AsmParser, keys: &[&str], seen: &mut u32) -> Result<Option<usize>> {
    if *seen == 0 {
        p.expect("<")?;
    }
    if p.eat(">") {
        return Ok(None);
    }
    if *seen != 0 {
        p.expect(",")?;
    }
    let start = p.position();
    let position = p.parse_one_of("a key", keys)?;
    if *seen & 1 << position != 0 {
        return Err(p.error_at(start, format_args!("`{}` is given twice", keys[position])));
    }
    *seen |= 1 << position;
    p.expect("=")?;
    Ok(Some(position))
}

/// Declares attributes whose fields are all of type `Option`. Each field names its key and its [`Entry`].
macro_rules! keyed_attributes {
    ($(
        $(#[doc = $doc:tt])*
        struct $name:ident = $text:tt, alias $syntax:ident {$(
            $(#[doc = $field_doc:tt])*
            $field:ident: $ty:ident $(<$element:ident>)? = $key:tt as $entry:ty,
        )*}
    )*) => {
        attributes! {$(
            $(#[doc = $doc])*
            struct $name = $text {
                fields { $($(#[doc = $field_doc])* $field: Option<$ty $(<$element>)?> = None,)* }
                interfaces { AttrAlias::named(stringify!($syntax)) }
                syntax $syntax
                verify $syntax::verify
            }
        )*}

        $(mod $syntax {
            use super::*;

            const KEYS: &[&str] = &[$($key),*];

            pub fn parse(p: &mut dyn AsmParser) -> Result<$name> {
                let (mut attr, mut seen) = ($name { $($field: None),* }, 0);
                while let Some(position) = parse_key(p, KEYS, &mut seen)? {
                    let parsed = match KEYS[position] {
                        $($key => parse_value::<$entry>(p, &mut attr.$field),)*
                        _ => Ok(()),
                    };
                    parsed?;
                }
                Ok(attr)
            }

            pub fn print(cx: &Context, out: &mut dyn AsmWriter, attr: &$name) {
                let mut separator = "";
                out.write("<");
                $(print_entry::<$entry>(cx, out, &mut separator, $key, &attr.$field);)*
                out.write(">");
            }

            pub fn verify(cx: &Context, attr: &$name) -> Result<()> {
                $(match &attr.$field {
                    Some(value) => <$entry>::verify(cx, $key, value)?,
                    None => ensure!(!<$entry>::IS_REQUIRED, "`{}` must be given", $key),
                })*
                Ok(())
            }
        })*
    };
}

pub(super) use keyed_attributes;

pub fn parse_value<E: Entry>(p: &mut dyn AsmParser, field: &mut Option<E::Value>) -> Result<()> {
    *field = Some(E::parse(p)?);
    Ok(())
}

pub fn print_entry<E: Entry>(
    cx: &Context,
    out: &mut dyn AsmWriter,
    separator: &mut &str,
    key: &str,
    field: &Option<E::Value>,
) {
    let Some(value) = field else { return };
    out.write(separator);
    out.write(key);
    out.write(" = ");
    E::print(cx, out, value);
    *separator = ", ";
}
