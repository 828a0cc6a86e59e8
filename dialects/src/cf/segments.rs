//! Operand fields that are lists of lists, with an attribute for the length of each.

use smalti_ir::dialect::*;

/// The lists that `sizes` cuts `values` into. They stop where the sizes do not fit.
pub(crate) fn split<'a>(
    mut values: &'a [Value],
    sizes: &'a [i32],
) -> impl Iterator<Item = &'a [Value]> {
    sizes.iter().map_while(move |&size| values.split_off(..usize::try_from(size).ok()?))
}

/// Checks that the sizes in the attribute `name` cut all of `values` into lists.
pub(crate) fn verify(name: &str, values: &[Value], sizes: &[i32]) -> Result<()> {
    if let Some(size) = sizes.iter().find(|&&size| size < 0) {
        bail!("`{name}` cannot hold the negative size {size}");
    }
    let total: i64 = sizes.iter().map(|&size| i64::from(size)).sum();
    ensure!(
        usize::try_from(total) == Ok(values.len()),
        "`{name}` adds up to {total}, but describes {}",
        counted(values.len(), "operand")
    );
    Ok(())
}

/// Reads `%a, %b : i32, f32` into `field`, and returns the size of that list.
pub(crate) fn parse_list(p: &mut dyn OpParser, field: OperandField) -> Result<i32> {
    let count = p.parse_operands(field)?;
    p.expect(":")?;
    let types = p.parse_types()?;
    ensure!(
        count == types.len(),
        "a list of {} has {}",
        counted(count, "operand"),
        counted(types.len(), "type")
    );
    p.add_types(field, types);
    i32::try_from(count).map_err(Diagnostic::new)
}

/// Writes `%a, %b : i32, f32`, or nothing for no values.
pub(crate) fn print_list(cx: &Context, out: &mut dyn OpPrinter, values: &[Value]) {
    if !values.is_empty() {
        out.write_operands(values);
        out.write(" : ");
        out.write_types_of(cx, values);
    }
}

/// One of the lists that [`split`] gives, for the sizes in an attribute.
pub(crate) fn nth<'a>(
    cx: &Context,
    values: &'a [Value],
    sizes: Attr,
    index: usize,
) -> Option<&'a [Value]> {
    let AttrKind::DenseArray(sizes) = sizes.kind(cx) else { return None };
    values.get(sizes.segment(index)?)
}
