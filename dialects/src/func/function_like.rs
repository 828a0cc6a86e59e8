//! The syntax and the rules that functions, calls and returns have in every dialect.
//!
//! A function has one region, the [`Callable`] interface, and the attributes `sym_name`,
//! `function_type`, `sym_visibility`, `arg_attrs` and `res_attrs`. A call has the [`Call`]
//! interface and the attribute `callee`.

use smalti_ir::dialect::*;
use smalti_ir::{NamedAttr, Visibility};

use super::FuncOp;

/// Every function's only region is the same field.
const BODY: RegionField = FuncOp::BODY;

/// The attributes that are spelled by the words before the body.
const HEADER: [&str; 3] = ["sym_name", "function_type", "sym_visibility"];
const ARG_ATTRS: &str = "arg_attrs";
const RES_ATTRS: &str = "res_attrs";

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
pub(crate) fn parse(p: &mut dyn OpParser) -> Result<()> {
    let visibility = Visibility::ALL.into_iter().find(|visibility| p.eat(visibility.name()));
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

    let start = p.position();
    if p.at("{") && p.parse_region(BODY, &arguments)?.is_empty(p.context()) {
        return Err(p.error_at(start, "the body is empty; a declaration has no braces"));
    }
    Ok(())
}

/// The inputs all have names, or none has.
fn parse_inputs(p: &mut dyn OpParser) -> Result<(Slots, Vec<Argument>)> {
    let (mut inputs, mut arguments) = (Slots::default(), Vec::new());
    p.parse_delimited("(", ")", |p| {
        let named = p.at("%");
        if !inputs.types.is_empty() && named == arguments.is_empty() {
            let message = match named {
                true => "expected a type, as the arguments before have no names",
                false => "expected a name, as the arguments before have names",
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
pub(crate) fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op) {
    let (Some(name), Some(ty), Some(body)) = (op.symbol_name(cx), type_of(cx, op), body_of(cx, op))
    else {
        return;
    };
    out.write(" ");
    if op.attr(cx, "sym_visibility").is_some() {
        out.write(op.visibility(cx).name());
        out.write(" ");
    }
    out.write_symbol_name(name.as_bytes(cx));

    out.write("(");
    let inputs = slot_attributes(cx, op, ARG_ATTRS);
    match body.entry_block(cx) {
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
    if !body.is_empty(cx) {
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
    let names = op.spec(cx).into_iter().flat_map(|spec| spec.attribute_names());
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

fn type_of(cx: &Context, function: Op) -> Option<&FunctionType> {
    function.attr(cx, "function_type")?.cast(cx)
}

/// The arguments of a function's body.
pub(crate) fn input_types(cx: &Context, function: Op, _: usize) -> Vec<Type> {
    type_of(cx, function).map_or(Vec::new(), |ty| ty.inputs.to_vec())
}

/// What a return becomes when its function is inlined.
pub(crate) fn branch(b: &mut Builder<'_>, target: Block, values: &[Value]) -> Result<()> {
    crate::cf::br(values, target).build(b).map(drop)
}

fn body_of(cx: &Context, function: Op) -> Option<Region> {
    let &Callable(body) = function.interface(cx)?;
    function.regions(cx).get(body.index()).copied()
}

/// The attributes of each input or result, and then empty ones without end.
fn slot_attributes<'cx>(
    cx: &'cx Context,
    function: Op,
    name: &str,
) -> impl Iterator<Item = Dictionary> + Clone + use<'cx> {
    let list: &[Attr] = function.attr(cx, name).and_then(|list| list.cast(cx)).unwrap_or_default();
    list.iter()
        .map(|each| each.cast(cx).unwrap_or_default())
        .chain(std::iter::repeat(Dictionary::EMPTY))
}

/// Holds a function's entry block, and the attributes of its inputs and results, against its type.
pub(crate) fn verify_function(cx: &Context, function: Op) -> Result<()> {
    let Some(ty) = type_of(cx, function) else { return Ok(()) };
    verify_slot_attributes(cx, function, ARG_ATTRS, ty.inputs.len(), "argument")?;
    verify_slot_attributes(cx, function, RES_ATTRS, ty.results.len(), "result")?;
    let Some(entry) = body_of(cx, function).and_then(|body| body.entry_block(cx)) else {
        return Ok(());
    };
    ensure!(
        entry.argument_types(cx).eq(ty.inputs.iter().copied()),
        "the entry block must take the function's inputs, {}, but takes {}",
        TypeList::new(cx, ty.inputs.iter().copied()),
        TypeList::new(cx, entry.argument_types(cx)),
    );
    Ok(())
}

fn verify_slot_attributes(
    cx: &Context,
    function: Op,
    name: &str,
    count: usize,
    noun: &str,
) -> Result<()> {
    let Some(list) = function.attr(cx, name).and_then(|list| list.cast::<&[Attr]>(cx)) else {
        return Ok(());
    };
    ensure!(
        list.len() == count,
        "`{name}` needs one dictionary for each {noun}, {count}, but has {}",
        list.len()
    );
    for (index, attributes) in slot_attributes(cx, function, name).take(count).enumerate() {
        for attribute in attributes.entries(cx) {
            let name = attribute.name.to_str(cx);
            ensure!(
                name.contains('.'),
                "the attribute `{name}` of {noun} #{index} needs a dialect's prefix, as in \
                 `my.{name}`"
            );
        }
    }
    Ok(())
}

/// Holds the operands of `terminator` against the results of the function that it stands in.
pub(crate) fn verify_return(cx: &Context, terminator: Op) -> Result<()> {
    let Some(ty) = terminator.parent_op(cx).and_then(|function| type_of(cx, function)) else {
        return Ok(());
    };
    let returned = terminator.operands(cx).iter().map(|value| value.ty(cx));
    if returned.clone().eq(ty.results.iter().copied()) {
        return Ok(());
    }
    Err(terminator.error(
        cx,
        format_args!(
            "it must return the function's results, {}, but returns {}",
            TypeList::new(cx, ty.results.iter().copied()),
            TypeList::new(cx, returned),
        ),
    ))
}

/// The function of the kind `F` that `name` means where `user` stands.
pub(crate) fn resolve<F: OpView>(
    cx: &Context,
    user: Op,
    FlatSymbolRef(name): FlatSymbolRef,
    symbols: &mut SymbolTables,
) -> Result<F> {
    let Some(symbol) = symbols.lookup(cx, user, name) else {
        bail!("there is no function `@{}` here", name.to_str(cx));
    };
    match symbol.cast(cx) {
        Some(function) => Ok(function),
        None => bail!(
            "`@{}` must be a `{}`, but is a `{}`",
            name.to_str(cx),
            F::spec().name(),
            symbol.name(cx).display(cx)
        ),
    }
}

/// Checks that a call names a function of the kind `F`, and agrees with that function's type.
pub(crate) fn verify_call<F: OpView>(
    cx: &Context,
    call: Op,
    symbols: &mut SymbolTables,
) -> Result<()> {
    let callee = call.attr(cx, "callee").and_then(|callee| callee.cast(cx));
    let (Some(callee), Some(&Call(arguments))) = (callee, call.interface(cx)) else {
        return Ok(());
    };
    let function: Op = resolve::<F>(cx, call, callee, symbols)?.into();
    let Some(ty) = type_of(cx, function) else { return Ok(()) };
    verify_call_types(cx, call, call.operand_group(cx, arguments), ty).map_err(|error| {
        error.with_note_at(function.location(cx).position(cx), "the callee is defined here")
    })
}

/// Holds the arguments and results of a call against its callee's type.
pub(super) fn verify_call_types(
    cx: &Context,
    call: Op,
    arguments: &[Value],
    callee: &FunctionType,
) -> Result<()> {
    let passed = arguments.iter().map(|value| value.ty(cx));
    ensure!(
        passed.clone().eq(callee.inputs.iter().copied()),
        "the callee takes {}, but is passed {}",
        TypeList::new(cx, callee.inputs.iter().copied()),
        TypeList::new(cx, passed),
    );
    ensure!(
        call.results(cx).types(cx).eq(callee.results.iter().copied()),
        "the callee returns {}, but the call gives {}",
        TypeList::new(cx, callee.results.iter().copied()),
        TypeList::new(cx, call.results(cx).types(cx)),
    );
    Ok(())
}
