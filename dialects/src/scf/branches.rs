//! Ops that run at most one of their regions, once.

use smalti_ir::dialect::*;

use super::YieldOp;
use super::carried::{forward_invariants, merge_duplicates};
use super::dead_values::drop_unread;
use super::edges::{arguments, terminator, verify_yields};
use super::simplify_if::*;
use super::simplify_regions::{inline_region, take_known_case};
use super::successors::{EXECUTE_REGION_SUCCESSORS, IF_SUCCESSORS, INDEX_SWITCH_SUCCESSORS};
use super::syntax::*;

ops! {
    /// Runs `then_region` if `condition` holds, and otherwise `else_region`, which may be empty if
    /// there are no results. The results are what the region yields.
    op IfOp = "scf.if" {
        operands { condition: I1 }
        results { results*: ANY }
        regions { then_region: one_block, else_region: optional_block }
        traits { SingleBlock, NoRegionArguments, RecursiveMemoryEffects, RecursivelySpeculatable }
        interfaces { IF_SUCCESSORS }
        terminator YieldOp
        syntax if_syntax
        verify verify_if
        verify_regions verify_yields
        canonicalize { take_known_branch, swap_negated_branches, merge_with_previous }
        canonicalize { merge_with_nested, propagate_condition, select_outside_values }
        canonicalize { drop_empty_else, merge_duplicates, drop_unread }
        builder_results yielded_types
    }

    /// Runs the region of the case that equals `arg`, or else the default. The results are what
    /// the region yields.
    op IndexSwitchOp = "scf.index_switch" {
        operands { arg: INDEX }
        results { results*: ANY }
        attributes {
            /// The value that picks each of `case_regions`.
            cases: &[i64],
        }
        regions { default_region: one_block, case_regions*: one_block }
        traits { SingleBlock, RecursiveMemoryEffects }
        interfaces { INDEX_SWITCH_SUCCESSORS }
        terminator YieldOp
        format "$arg attr-dict (`->` type($results)^)? custom<cases>($cases, $case_regions) \
                `\n` `` `default` $default_region"
        generic_if has_case_arguments
        verify verify_index_switch
        canonicalize { take_known_case, forward_invariants, merge_duplicates, drop_unread }
        builder_results yielded_types
    }

    /// Runs its region once, and gives what it yields. The region may have several blocks, so this
    /// op brings branches into places that allow only one.
    op ExecuteRegionOp = "scf.execute_region" {
        results { results*: ANY }
        attributes {
            /// Whether the region must not be merged into its parent.
            no_inline?: (),
        }
        regions { region: some_blocks -> YieldOp }
        traits { NoRegionArguments, RecursiveMemoryEffects }
        interfaces { EXECUTE_REGION_SUCCESSORS }
        syntax execute_region_syntax
        verify_regions verify_yields
        canonicalize { inline_region, forward_invariants, merge_duplicates, drop_unread }
        builder_results yielded_types
    }
}

fn verify_if(cx: &Context, op: IfOp) -> Result<()> {
    ensure!(
        op.results(cx).is_empty() || !op.else_region(cx).is_empty(cx),
        "it has results, and so needs an `else` region"
    );
    Ok(())
}

fn verify_index_switch(cx: &Context, op: IndexSwitchOp) -> Result<()> {
    let (cases, regions) = (op.cases(cx), op.case_regions(cx));
    ensure!(
        cases.len() == regions.len(),
        "each case needs a region, but it has {} and {}",
        counted(cases.len(), "case"),
        counted(regions.len(), "case region")
    );
    let mut sorted = cases.to_vec();
    sorted.sort_unstable();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        bail!("the case {} is there twice", pair[0]);
    }
    terminator::<YieldOp>(cx, op.default_region(cx), "the default")?;
    for (case, &region) in cases.iter().zip(regions) {
        terminator::<YieldOp>(cx, region, format_args!("the case {case}"))?;
    }
    verify_yields(cx, *op)
}

fn has_case_arguments(cx: &Context, op: IndexSwitchOp) -> bool {
    op.case_regions(cx).iter().any(|&region| !arguments(cx, region).is_empty())
}

/// `%condition -> (f32) {…} else {…}`
mod if_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        p.parse_operand_into(IfOp::CONDITION)?;
        let types = p.parse_optional_arrow_types()?;
        p.add_types(IfOp::RESULTS, types);
        p.parse_region(IfOp::THEN_REGION, &[])?;
        if p.eat("else") {
            p.parse_region(IfOp::ELSE_REGION, &[])?;
        }
        p.parse_attr_dict()
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: IfOp) {
        let (then, otherwise) = (op.then_region(cx), op.else_region(cx));
        out.write(" ");
        out.write_operand(op.condition(cx));
        write_result_tuple(cx, out, *op);
        write_body(out, then, needs_terminator(cx, *op, then));
        if !otherwise.is_empty(cx) {
            out.write(" else");
            write_body(out, otherwise, needs_terminator(cx, *op, otherwise));
        }
        out.write_attr_dict(*op, &[]);
    }
}

/// `case 1 {…}`, any number of times, each on its own line.
mod cases {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, cases: AttrField, regions: RegionField) -> Result<()> {
        let mut values = Vec::new();
        while p.eat("case") {
            values.push(p.parse_integer()?);
            p.parse_region(regions, &[])?;
        }
        p.set_property(cases, values.as_slice())
    }

    pub fn print(
        cx: &Context,
        out: &mut dyn OpPrinter,
        op: Op,
        cases: AttrField,
        regions: RegionField,
    ) {
        let values: &[i64] = op.property_as(cx, cases).unwrap_or_default();
        for (&value, &region) in values.iter().zip(op.region_group(cx, regions)) {
            out.write_newline();
            out.write("case ");
            out.write_integer(value);
            write_body(out, region, true);
        }
    }
}

/// `-> f32 no_inline {…}`
mod execute_region_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        let types = p.parse_optional_arrow_types()?;
        p.add_types(ExecuteRegionOp::RESULTS, types);
        if p.eat("no_inline") {
            p.set_property(ExecuteRegionOp::NO_INLINE, ())?;
        }
        p.parse_region(ExecuteRegionOp::REGION, &[])?;
        p.parse_attr_dict()
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: ExecuteRegionOp) {
        write_optional_results(cx, out, *op);
        if op.no_inline(cx) {
            out.write(" no_inline");
        }
        write_body(out, op.region(cx), true);
        out.write_attr_dict(*op, &[ExecuteRegionOp::NO_INLINE]);
    }
}
