//! A loop nest whose iterations run in any order, and the reductions that combine them.

use smalti_ir::dialect::*;

use super::constant_integer;
use super::edges::{arguments, terminator, types};
use super::successors::PARALLEL_SUCCESSORS;
use super::syntax::*;

ops! {
    /// Runs its body for each point of a grid, in any order or at once. Each result combines its
    /// initial value with one value from every iteration, as the `scf.reduce` at the end says.
    op ParallelOp = "scf.parallel" {
        operands { lower_bound*: INDEX, upper_bound*: INDEX, step*: INDEX, init_vals*: ANY }
        results { results*: ANY }
        attributes {
            /// Whether the bounds and the steps are read as unsigned.
            unsignedCmp?: (),
        }
        regions { region: one_block(indices) }
        traits { SingleBlock, AutomaticAllocationScope, RecursiveMemoryEffects }
        interfaces { LoopLike::new(&[ParallelOp::REGION]), PARALLEL_SUCCESSORS }
        terminator ReduceOp
        syntax parallel_syntax
        generic_if is_irregular
        verify verify_parallel
        builder_results initial_types
    }

    /// Ends an iteration of `scf.parallel`, and contributes a value to each result. The region for
    /// a value says how two of its kind combine.
    op ReduceOp = "scf.reduce" {
        operands { values*: ANY }
        regions { reductions*: one_block(reduced_pair) -> ReduceReturnOp }
        traits { Terminator, RecursiveMemoryEffects }
        parents { ParallelOp }
        format "(`(` $values^ `:` type($values) `)`)? $reductions attr-dict"
        generic_if has_only_attributes
        verify_regions verify_reduce
    }

    /// Ends a region of `scf.reduce` with the combination of its two arguments.
    op ReduceReturnOp = "scf.reduce.return" {
        operands { value: ANY }
        traits { Pure, Terminator }
        parents { ReduceOp }
        format "$value attr-dict `:` type($value)"
        verify verify_reduce_return
    }
}

fn indices(cx: &Context, op: ParallelOp, _: usize) -> Vec<Type> {
    vec![Type::INDEX; op.step(cx).len()]
}

fn initial_types(cx: &mut dyn TypeInterner, op: ParallelOp) -> Result<Vec<Type>> {
    Ok(op.init_vals(cx).iter().map(|value| value.ty(cx)).collect())
}

fn reduced_pair(cx: &Context, op: ReduceOp, index: usize) -> Vec<Type> {
    op.values(cx).get(index).map_or(Vec::new(), |value| vec![value.ty(cx); 2])
}

fn verify_parallel(cx: &Context, op: ParallelOp) -> Result<()> {
    let (steps, counters) = (op.step(cx), arguments(cx, op.region(cx)));
    ensure!(!steps.is_empty(), "it needs at least one dimension");
    for step in steps.iter().filter_map(|&step| constant_integer(cx, step)) {
        ensure!(step > 0, "a step must be positive, but is {step}");
    }
    ensure!(
        types(cx, counters).eq(types(cx, steps)),
        "the body must take an `index` for each step, {}, but takes {}",
        steps.len(),
        TypeList::new(cx, types(cx, counters))
    );
    let reduce: ReduceOp = terminator(cx, op.region(cx), "the body")?;
    let (results, reductions) = (op.results(cx), reduce.reductions(cx).len());
    for (count, noun) in [(reductions, "reduction"), (op.init_vals(cx).len(), "initial value")] {
        ensure!(
            count == results.len(),
            "each result needs one {noun}, but it has {} and {}",
            counted(results.len(), "result"),
            counted(count, noun)
        );
    }
    for (index, (found, wanted)) in types(cx, reduce.values(cx)).zip(results.types(cx)).enumerate()
    {
        if found != wanted {
            let (found, wanted) = (found.display(cx), wanted.display(cx));
            let message = format!(
                "operand #{index} must have the type of the loop's result, `{wanted}`, but is `{found}`"
            );
            return Err(reduce.error(cx, message));
        }
    }
    Ok(())
}

/// The verifier allows these, but the custom form takes the lists to agree.
fn is_irregular(cx: &Context, op: ParallelOp) -> bool {
    let rank = op.step(cx).len();
    op.lower_bound(cx).len() != rank
        || op.upper_bound(cx).len() != rank
        || types(cx, op.init_vals(cx)).ne(op.results(cx).types(cx))
}

/// A `{` right after the name would be read as a region.
fn has_only_attributes(cx: &Context, op: ReduceOp) -> bool {
    op.reductions(cx).is_empty() && !op.discardable_attrs(cx).is_empty()
}

fn verify_reduce(cx: &Context, op: ReduceOp) -> Result<()> {
    let (values, reductions) = (op.values(cx), op.reductions(cx));
    ensure!(
        values.len() == reductions.len(),
        "each operand needs a region, but it has {} and {}",
        counted(values.len(), "operand"),
        counted(reductions.len(), "region")
    );
    for (index, (&value, &region)) in values.iter().zip(reductions).enumerate() {
        let taken = types(cx, arguments(cx, region));
        ensure!(
            taken.clone().eq([value.ty(cx); 2]),
            "region #{index} must take two arguments of type `{}`, but takes {}",
            value.ty(cx).display(cx),
            TypeList::new(cx, taken)
        );
        terminator::<ReduceReturnOp>(cx, region, format_args!("region #{index}"))?;
    }
    Ok(())
}

fn verify_reduce_return(cx: &Context, op: ReduceReturnOp) -> Result<()> {
    // A region without arguments is the fault of `scf.reduce`.
    let Some(input) = op.parent_block(cx).and_then(|block| block.arguments(cx).first()) else {
        return Ok(());
    };
    let (wanted, found) = (input.ty(cx), op.value(cx).ty(cx));
    ensure!(
        found == wanted,
        "the value must have the type of the region's arguments, `{}`, but is `{}`",
        wanted.display(cx),
        found.display(cx)
    );
    Ok(())
}

/// `unsigned (%i) = (%lower) to (%upper) step (%step) init (%x) -> f32 {…}`
mod parallel_syntax {
    use super::*;

    const BOUNDS: [(&str, OperandField); 3] = [
        ("=", ParallelOp::LOWER_BOUND),
        ("to", ParallelOp::UPPER_BOUND),
        ("step", ParallelOp::STEP),
    ];

    fn parse_tuple(p: &mut dyn OpParser, field: OperandField) -> Result<usize> {
        p.parse_delimited("(", ")", |p| p.parse_operand_into(field)).map(|items| items.len())
    }

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        let (counters, inits, types) = parse_header(p)?;
        p.parse_region(ParallelOp::REGION, &counters)?;
        check_type_count(inits, &types)?;
        p.add_types(ParallelOp::INIT_VALS, types.iter().copied());
        p.add_types(ParallelOp::RESULTS, types);
        p.parse_attr_dict()
    }

    /// Apart from `parse`, whose frame stays on the stack for each level of nesting.
    fn parse_header(p: &mut dyn OpParser) -> Result<(Vec<Argument>, usize, Vec<Type>)> {
        if p.eat("unsigned") {
            p.set_property(ParallelOp::UNSIGNED_CMP, ())?;
        }
        let counters = parse_induction_variables(p)?;
        for (token, field) in BOUNDS {
            p.expect(token)?;
            let (start, count) = (p.position(), parse_tuple(p, field)?);
            if count != counters.len() {
                let wanted = counted(counters.len(), "operand");
                let message = format!(
                    "expected {wanted}, one for each induction variable, but found {count}"
                );
                return Err(p.error_at(start, message));
            }
        }
        let inits = if p.eat("init") { parse_tuple(p, ParallelOp::INIT_VALS)? } else { 0 };
        let types = p.parse_optional_arrow_types()?;
        Ok((counters, inits, types))
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: ParallelOp) {
        let start = if op.unsigned_cmp(cx) { " unsigned " } else { " " };
        write_tuple(out, start, arguments(cx, op.region(cx)));
        write_tuple(out, " = ", op.lower_bound(cx));
        write_tuple(out, " to ", op.upper_bound(cx));
        write_tuple(out, " step ", op.step(cx));
        if !op.init_vals(cx).is_empty() {
            write_tuple(out, " init ", op.init_vals(cx));
        }
        write_optional_results(cx, out, *op);
        write_body(out, op.region(cx), true);
        out.write_attr_dict(*op, &[ParallelOp::UNSIGNED_CMP]);
    }
}
