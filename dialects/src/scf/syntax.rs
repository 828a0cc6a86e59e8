//! Pieces of syntax that several ops share.

use smalti_ir::dialect::*;

use super::edges::last_op;

/// Reads `%name`, with its location if it has one.
fn parse_argument(p: &mut dyn OpParser) -> Result<Argument> {
    let mut argument = p.parse_argument_name()?;
    p.parse_argument_location(&mut argument)?;
    Ok(argument)
}

/// Reads `(%i, %j)`, as arguments of type `index`.
pub(super) fn parse_induction_variables(p: &mut dyn OpParser) -> Result<Vec<Argument>> {
    p.parse_delimited("(", ")", |p| Ok(Argument { ty: Type::INDEX, ..parse_argument(p)? }))
}

/// Reads `(%argument = %operand, …)`. The operands go to `field`.
pub(super) fn parse_bindings(p: &mut dyn OpParser, field: OperandField) -> Result<Vec<Argument>> {
    p.parse_delimited("(", ")", |p| {
        let argument = parse_argument(p)?;
        p.expect("=")?;
        p.parse_operand_into(field).map(|()| argument)
    })
}

/// Gives `types` to the arguments that [`parse_bindings`] read, and to their operands.
pub(super) fn type_bindings(
    p: &mut dyn OpParser,
    field: OperandField,
    arguments: &mut [Argument],
    types: &[Type],
) -> Result<()> {
    check_type_count(arguments.len(), types)?;
    for (argument, &ty) in arguments.iter_mut().zip(types) {
        argument.ty = ty;
    }
    p.add_types(field, types.iter().copied());
    Ok(())
}

/// Checks that there is a type for each of `count` initial values.
pub(super) fn check_type_count(count: usize, types: &[Type]) -> Result<()> {
    ensure!(
        types.len() == count,
        "expected {}, one for each initial value, but found {}",
        counted(count, "type"),
        types.len()
    );
    Ok(())
}

/// Writes `prefix(%argument = %operand, …)`, unless the list is empty.
pub(super) fn write_bindings(
    out: &mut dyn OpPrinter,
    prefix: &str,
    arguments: &[Value],
    operands: &[Value],
) {
    if operands.is_empty() {
        return;
    }
    out.write(prefix);
    out.write("(");
    out.write_list(arguments.iter().zip(operands), |out, (&argument, &operand)| {
        out.write_operand(argument);
        out.write(" = ");
        out.write_operand(operand);
    });
    out.write(")");
}

/// Writes `prefix(%a, %b)`.
pub(super) fn write_tuple(out: &mut dyn OpPrinter, prefix: &str, values: &[Value]) {
    out.write(prefix);
    out.write("(");
    out.write_operands(values);
    out.write(")");
}

/// Writes ` -> (types)` if the op has results.
pub(super) fn write_result_tuple(cx: &Context, out: &mut dyn OpPrinter, op: Op) {
    if !op.results(cx).is_empty() {
        out.write(" -> (");
        out.write_types(op.results(cx).types(cx));
        out.write(")");
    }
}

/// Writes ` -> types` if the op has results, with parentheses only where they are needed.
pub(super) fn write_optional_results(cx: &Context, out: &mut dyn OpPrinter, op: Op) {
    if !op.results(cx).is_empty() {
        out.write(" -> ");
        out.write_result_types(cx, op.results(cx).types(cx));
    }
}

/// Writes ` {…}` without the entry block's arguments.
pub(super) fn write_body(out: &mut dyn OpPrinter, region: Region, terminator: bool) {
    out.write(" ");
    out.write_region(
        region,
        RegionStyle::FULL.without_entry_arguments().with_terminator(terminator),
    );
}

/// Whether the terminator of one of the regions of `op` says more than the one that the parser
/// would put in its place.
pub(super) fn needs_terminator(cx: &Context, op: Op, region: Region) -> bool {
    let holds_anything = |region: &Region| {
        region.ops(cx).next().is_some() || !super::edges::arguments(cx, *region).is_empty()
    };
    !op.results(cx).is_empty()
        || last_op(cx, region).is_some_and(|last| {
            !last.discardable_attrs(cx).is_empty() || last.regions(cx).iter().any(holds_anything)
        })
}
