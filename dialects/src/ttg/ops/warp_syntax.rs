//! The custom form of `ttg.warp_specialize`, which spells the op that holds its partitions too.
//!
//! ```text
//! ttg.warp_specialize(%a) attributes {…}
//! default {…}
//! partition0(%b: i32) num_warps(4) {…} : (i32) -> f32
//! ```

use smalti_ir::dialect::*;

use super::{WarpSpecializeOp, WarpSpecializePartitionsOp};

/// What has been read of the op that holds the partitions.
struct Partitions {
    location: Location,
    captures: Vec<UnresolvedOperand>,
    regions: Vec<Region>,
    warps: Vec<i32>,
}

/// All but the regions is read in other functions, since this frame stays on the stack for each level of
/// nesting.
pub fn parse(p: &mut dyn OpParser) -> Result<()> {
    let captures = parse_header(p)?;
    p.parse_region(WarpSpecializeOp::DEFAULT_REGION, &[])?;
    let location = p.current_location();
    let mut partitions = Partitions { location, captures, regions: Vec::new(), warps: Vec::new() };
    while let Some(arguments) = parse_partition_header(p, &mut partitions.warps)? {
        partitions.regions.push(p.parse_inner_region(&arguments)?);
    }
    parse_types(p, &partitions)
}

fn parse_header(p: &mut dyn OpParser) -> Result<Vec<UnresolvedOperand>> {
    let captures = p.parse_delimited("(", ")", |p| p.parse_operand())?;
    p.parse_attr_dict_with_keyword()?;
    p.expect("default")?;
    Ok(captures)
}

/// Reads `partition0(%b: i32) num_warps(4)` if it comes next, and appends to `warps`.
fn parse_partition_header(
    p: &mut dyn OpParser,
    warps: &mut Vec<i32>,
) -> Result<Option<Vec<Argument>>> {
    let keyword = format!("partition{}", warps.len());
    if !p.eat(&keyword) {
        if p.at(":") {
            return Ok(None);
        }
        return Err(p.expected(&format!("`{keyword}` or `:`")));
    }
    let arguments = p.parse_delimited("(", ")", |p| {
        let mut argument = p.parse_argument_name()?;
        p.expect(":")?;
        argument.ty = p.parse_type()?;
        p.parse_argument_location(&mut argument)?;
        Ok(argument)
    })?;
    p.expect("num_warps")?;
    p.expect("(")?;
    warps.push(p.parse_integer_as()?);
    p.expect(")")?;
    Ok(Some(arguments))
}

/// Reads `: (captures) -> results`, and makes the op that holds the partitions.
fn parse_types(p: &mut dyn OpParser, partitions: &Partitions) -> Result<()> {
    p.expect(":")?;
    let start = p.position();
    let ty = p.parse_type()?;
    let TypeKind::Function(function) = ty.kind(p.context()) else {
        return Err(p.error_at(start, "expected a function type, from the captures to the results"));
    };
    let (inputs, results) = (function.inputs.to_vec(), function.results.to_vec());
    ensure!(
        inputs.len() == partitions.captures.len(),
        "expected {}, one for each capture, but found {}",
        counted(partitions.captures.len(), "type"),
        inputs.len()
    );
    let mut captures = Vec::new();
    for (&capture, ty) in partitions.captures.iter().zip(inputs) {
        captures.push(p.resolve_operand(capture, ty)?);
    }
    p.add_types(WarpSpecializeOp::OUTPUTS, results);
    p.set_property(WarpSpecializeOp::PARTITION_NUM_WARPS, partitions.warps.as_slice())?;

    let cx = p.context_mut();
    let name = OpName::of(cx, WarpSpecializePartitionsOp::spec())?;
    let state = OpState::new(name, partitions.location);
    let op = state.operands(&captures).regions(&partitions.regions).create(cx)?;
    let holder = Region::new(cx);
    let block = holder.append_block(cx);
    op.move_to(cx, InsertionPoint::End(block))?;
    p.add_region(WarpSpecializeOp::PARTITION_OP_HOLDER, holder);
    Ok(())
}

/// The custom form has no place for arguments of the op's own regions, or for attributes of the inner op.
pub fn would_lose_parts(cx: &Context, op: WarpSpecializeOp) -> bool {
    op.regions(cx).iter().any(|&region| !arguments(cx, region).is_empty())
        || op.partitions(cx).is_none_or(|inner| !inner.discardable_attrs(cx).is_empty())
}

fn arguments(cx: &Context, region: Region) -> &[Value] {
    region.entry_block(cx).map_or(&[], |entry| entry.arguments(cx))
}

pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: WarpSpecializeOp) {
    let Some(partitions) = op.partitions(cx) else { return };
    let captures = partitions.explicit_captures(cx);
    let style = RegionStyle::FULL.without_entry_arguments();
    out.write("(");
    out.write_operands(captures);
    out.write(")");
    out.write_attr_dict_with_keyword(*op, &[WarpSpecializeOp::PARTITION_NUM_WARPS]);
    out.write_newline();
    out.write("default ");
    out.write_region(op.default_region(cx), style);

    let regions = partitions.partition_regions(cx);
    for (number, (&region, &warps)) in (0..).zip(regions.iter().zip(op.partition_num_warps(cx))) {
        out.write_newline();
        out.write("partition");
        out.write_integer(number);
        out.write("(");
        out.write_list(arguments(cx, region), |out, &argument| {
            out.write_argument(argument, Dictionary::EMPTY);
        });
        out.write(") num_warps(");
        out.write_integer(warps.into());
        out.write(") ");
        out.write_region(region, style);
    }
    out.write(" : ");
    let captured = captures.iter().map(|capture| capture.ty(cx));
    out.write_functional_type(cx, captured, op.results(cx).types(cx));
}
