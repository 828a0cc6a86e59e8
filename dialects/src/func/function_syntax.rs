//! The custom form that functions have in every dialect: `syntax function_syntax`.
//!
//! The op must be declared as [`function_like`](super::function_like) describes. Any further
//! attribute of it is written in the `attributes {…}` clause.

use smalti_ir::Visibility;
use smalti_ir::dialect::*;

use super::FuncOp;
use super::function_like::{ARG_ATTRS, RES_ATTRS, body_of, slot_attributes, type_of};

/// A field is only a position, so this means the first region of any op.
const BODY: RegionField = FuncOp::BODY;

/// The attributes that are spelled by the words before the body.
const HEADER: [&str; 3] = ["sym_name", "function_type", "sym_visibility"];

/// The inputs or the results of a signature, as they were read.
#[derive(Default)]
struct Slots {
    types: Vec<Type>,
    attributes: Vec<Dictionary>,
}

impl Slots {
    /// Reads `type {attributes}`.
    fn parse_next(&mut self, p: &mut dyn OpParser) -> Result<Type> {
        let ty = p.parse_type()?;
        self.types.push(ty);
        self.attributes.push(p.parse_optional_dictionary()?);
        Ok(ty)
    }
}

/// Reads `private @name(%x: i32 {…}) -> (f32 {…}) attributes {…} {…}`.
pub fn parse(p: &mut dyn OpParser) -> Result<()> {
    let arguments = parse_header(p)?;
    let start = p.position();
    if p.at("{") && p.parse_region(BODY, &arguments)?.is_empty(p.context()) {
        return Err(p.error_at(start, "the body is empty; a declaration has no braces"));
    }
    Ok(())
}

/// Apart from `parse`, whose frame stays on the stack for each level of nesting.
fn parse_header(p: &mut dyn OpParser) -> Result<Vec<Argument>> {
    let visibility = parse_visibility(p);
    let name = p.parse_symbol_name()?;
    let (inputs, arguments) = parse_inputs(p)?;
    let results = parse_results(p)?;
    let written = parse_other_attributes(p)?;

    let cx = p.context_mut();
    let ty = Type::function(cx, &inputs.types, &results.types)?;
    let mut attributes = written.entries(cx).to_vec();
    attributes.push(NamedAttr::new(cx, "sym_name", name)?);
    attributes.push(NamedAttr::new(cx, "function_type", ty)?);
    if let Some(visibility) = visibility {
        attributes.push(NamedAttr::new(cx, "sym_visibility", visibility.name())?);
    }
    for (name, slots) in [(ARG_ATTRS, inputs), (RES_ATTRS, results)] {
        if slots.attributes.iter().any(|each| !each.is_empty()) {
            ensure!(written.get(cx, name).is_none(), "`{name}` is given by the signature already");
            attributes.push(NamedAttr::new(cx, name, slots.attributes)?);
        }
    }
    let attributes = Dictionary::new(cx, &attributes)?;
    p.add_attributes(attributes)?;
    Ok(arguments)
}

fn parse_visibility(p: &mut dyn OpParser) -> Option<Visibility> {
    // `eat` consumes a word only if it matches.
    Visibility::ALL.iter().copied().find(|visibility| p.eat(visibility.name()))
}

/// The inputs all have names, or none has.
fn parse_inputs(p: &mut dyn OpParser) -> Result<(Slots, Vec<Argument>)> {
    let (mut inputs, mut arguments) = (Slots::default(), Vec::new());
    p.parse_delimited("(", ")", |p| {
        let named = p.at("%");
        let earlier_are_named = !arguments.is_empty();
        if !inputs.types.is_empty() && named != earlier_are_named {
            let message = if named {
                "expected a type, as the arguments before have no names"
            } else {
                "expected a name, as the arguments before have names"
            };
            return Err(p.error_at(p.position(), message));
        }
        if named {
            let mut argument = p.parse_argument_name()?;
            p.expect(":")?;
            argument.ty = inputs.parse_next(p)?;
            p.parse_argument_location(&mut argument)?;
            arguments.push(argument);
        } else {
            inputs.parse_next(p)?;
            // No value is made here, so nothing keeps the location.
            if p.at("loc") {
                p.parse_attr()?;
            }
        }
        Ok(())
    })?;
    Ok((inputs, arguments))
}

fn parse_results(p: &mut dyn OpParser) -> Result<Slots> {
    let mut results = Slots::default();
    if p.eat("->") {
        if p.at("(") {
            p.parse_delimited("(", ")", |p| results.parse_next(p))?;
        } else {
            results.types.push(p.parse_type()?);
        }
    }
    Ok(results)
}

fn parse_other_attributes(p: &mut dyn OpParser) -> Result<Dictionary> {
    let start = p.position();
    if !p.eat("attributes") {
        return Ok(Dictionary::EMPTY);
    }
    if !p.at("{") {
        return Err(p.expected("`{`"));
    }
    let attributes = p.parse_optional_dictionary()?;
    match HEADER.into_iter().find(|name| attributes.get(p.context(), name).is_some()) {
        Some(name) => {
            Err(p.error_at(start, format_args!("`{name}` belongs in the function's header")))
        }
        None => Ok(attributes),
    }
}

/// Writes what [`parse`] reads.
pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op) {
    let (Some(name), Some(ty)) = (op.symbol_name(cx), type_of(cx, op)) else {
        return;
    };
    out.write(" ");
    if op.attr(cx, "sym_visibility").is_some() {
        out.write(op.visibility(cx).name());
        out.write(" ");
    }
    out.write_symbol_name(name.as_bytes(cx));

    out.write("(");
    let (body, inputs) = (body_of(cx, op), slot_attributes(cx, op, ARG_ATTRS));
    match body.and_then(|body| body.entry_block(cx)) {
        Some(entry) => {
            out.write_list(entry.arguments(cx).iter().zip(inputs), |out, (&value, attributes)| {
                out.write_argument(value, attributes);
            });
        }
        None => print_slots(out, &ty.inputs, inputs),
    }
    out.write(")");

    if !ty.results.is_empty() {
        out.write(" -> ");
        let results = slot_attributes(cx, op, RES_ATTRS);
        if results.clone().take(ty.results.len()).all(Dictionary::is_empty) {
            out.write_result_types(cx, ty.results.iter().copied());
        } else {
            out.write("(");
            print_slots(out, &ty.results, results);
            out.write(")");
        }
    }

    print_other_attributes(cx, out, op);
    if let Some(body) = body {
        out.write(" ");
        out.write_region(body, RegionStyle::FULL.without_entry_arguments());
    }
}

fn print_slots(
    out: &mut dyn OpPrinter,
    types: &[Type],
    attributes: impl Iterator<Item = Dictionary>,
) {
    out.write_list(types.iter().zip(attributes), |out, (&ty, attributes)| {
        out.write_type(ty);
        if !attributes.is_empty() {
            out.write(" ");
            out.write_attr(attributes.into());
        }
    });
}

/// Unlike an `attr-dict`, this is not sorted as a whole: the properties come last.
fn print_other_attributes(cx: &Context, out: &mut dyn OpPrinter, op: Op) {
    let discardable = op.discardable_attrs(cx).entries(cx).iter();
    let names = op.spec(cx).into_iter().flat_map(|spec| spec.property_names());
    let properties = names
        .zip(op.properties(cx))
        .filter(|(name, _)| !HEADER.contains(name) && ![ARG_ATTRS, RES_ATTRS].contains(name))
        .filter_map(|(name, &value)| Some((name.as_bytes(), value?)));
    let mut entries =
        discardable.map(|each| (each.name.as_bytes(cx), each.value)).chain(properties).peekable();
    if entries.peek().is_some() {
        out.write(" attributes {");
        out.write_list(entries, |out, (name, value)| out.write_named_attr(name, value));
        out.write("}");
    }
}
