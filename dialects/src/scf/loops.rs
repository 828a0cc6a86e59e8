//! Loops whose iterations run one after another.

use smalti_ir::dialect::*;

use super::carried::{forward_invariants, merge_duplicates};
use super::dead_values::drop_unread;
use super::edges::{arguments, check_edge, terminator, types, verify_yields};
use super::simplify_for::use_trip_count;
use super::simplify_while::*;
use super::successors::{FOR_SUCCESSORS, WHILE_SUCCESSORS};
use super::syntax::*;
use super::{ConditionOp, YieldOp, constant_integer};

ops! {
    /// Runs its body for each value from `lower_bound` up to, but without, `upper_bound`, `step`
    /// apart. The body takes that value and then the carried ones, which start as `init_args`, are
    /// replaced by what each iteration yields, and end as the results.
    op ForOp = "scf.for" {
        operands {
            lower_bound: SIGNLESS_INTEGER | INDEX,
            upper_bound: SIGNLESS_INTEGER | INDEX = lower_bound,
            /// The distance between iterations. The behaviour is undefined unless it is positive.
            step: SIGNLESS_INTEGER | INDEX = lower_bound,
            init_args*: ANY,
        }
        results { results*: ANY = init_args }
        attributes {
            /// Whether the bounds and the step are read as unsigned.
            unsignedCmp?: (),
        }
        regions { region: one_block(for_arguments) }
        traits { SingleBlock, AutomaticAllocationScope }
        traits { RecursiveMemoryEffects, RecursivelySpeculatable }
        interfaces { LoopLike::new(&[ForOp::REGION]), Speculatable::new(surely_ends), FOR_SUCCESSORS }
        terminator YieldOp
        syntax for_syntax
        verify verify_for
        verify_regions verify_for_body
        canonicalize { use_trip_count, forward_invariants, merge_duplicates, drop_unread }
    }

    /// A loop with a condition. `before` runs first, on `inits`, and its `scf.condition` either
    /// ends the loop or goes on to `after`, which yields the next arguments of `before`.
    op WhileOp = "scf.while" {
        operands { inits*: ANY }
        results { results*: ANY }
        regions { before: one_block(before_arguments), after: one_block(after_arguments) -> YieldOp }
        traits { SingleBlock, RecursiveMemoryEffects }
        interfaces { LoopLike::new(&[WhileOp::BEFORE, WhileOp::AFTER]), WHILE_SUCCESSORS }
        syntax while_syntax
        verify verify_while
        verify_regions verify_while_edges
        canonicalize { inline_failed_test, propagate_condition, propagate_comparison }
        canonicalize { align_arguments, sink_guarded_work }
        canonicalize { forward_invariants, merge_duplicates, drop_unread }
        builder_results while_results
    }
}

impl ForOp {
    /// The block that each iteration runs.
    #[track_caller]
    pub fn body(self, cx: &Context) -> Block {
        self.required(cx, self.region(cx).entry_block(cx))
    }

    /// The argument of the body that counts the iterations.
    #[track_caller]
    pub fn induction_variable(self, cx: &Context) -> Value {
        self.required(cx, self.body(cx).arguments(cx).first().copied())
    }

    /// The arguments of the body that hold the carried values.
    pub fn iter_args(self, cx: &Context) -> &[Value] {
        arguments(cx, self.region(cx)).get(1..).unwrap_or_default()
    }
}

fn for_arguments(cx: &Context, op: ForOp, _: usize) -> Vec<Type> {
    types(cx, &[op.lower_bound(cx)]).chain(types(cx, op.init_args(cx))).collect()
}

fn before_arguments(cx: &Context, op: WhileOp, _: usize) -> Vec<Type> {
    types(cx, op.inits(cx)).collect()
}

fn after_arguments(cx: &Context, op: WhileOp, _: usize) -> Vec<Type> {
    let condition = terminator::<ConditionOp>(cx, op.before(cx), "the region `before`");
    condition.map_or(Vec::new(), |condition| types(cx, condition.args(cx)).collect())
}

fn while_results(cx: &mut dyn TypeInterner, op: WhileOp) -> Result<Vec<Type>> {
    Ok(after_arguments(cx, op, 1))
}

/// Any step but 1 could be zero, or jump past the upper bound and wrap around.
fn surely_ends(cx: &Context, op: Op) -> bool {
    let Some(op) = op.cast::<ForOp>(cx) else { return false };
    // An `i1` that is read with its sign has no 1.
    let has_no_one = op.step(cx).ty(cx) == Type::I1 && !op.unsigned_cmp(cx);
    constant_integer(cx, op.step(cx)) == Some(1) && !has_no_one
}

fn verify_for(cx: &Context, op: ForOp) -> Result<()> {
    ensure!(
        !arguments(cx, op.region(cx)).is_empty(),
        "the body must take the induction variable, but has no arguments"
    );
    Ok(())
}

fn verify_for_body(cx: &Context, op: ForOp) -> Result<()> {
    let (wanted, found) = (op.lower_bound(cx).ty(cx), op.induction_variable(cx).ty(cx));
    ensure!(
        found == wanted,
        "the induction variable must have the type of the bounds, `{}`, but is `{}`",
        wanted.display(cx),
        found.display(cx)
    );
    let carried = ("the carried arguments of the body", types(cx, op.iter_args(cx)));
    check_edge(cx, (*op, op.init_args(cx)), carried)?;
    verify_yields(cx, *op)
}

fn exits(cx: &Context, op: WhileOp) -> Result<(ConditionOp, YieldOp)> {
    Ok((
        terminator(cx, op.before(cx), "the region `before`")?,
        terminator(cx, op.after(cx), "the region `after`")?,
    ))
}

fn verify_while(cx: &Context, op: WhileOp) -> Result<()> {
    exits(cx, op).map(drop)
}

fn verify_while_edges(cx: &Context, op: WhileOp) -> Result<()> {
    let (condition, repeat) = exits(cx, op)?;
    let before = ("the arguments of `before`", types(cx, arguments(cx, op.before(cx))));
    let after = ("the arguments of `after`", types(cx, arguments(cx, op.after(cx))));
    let forwarded = (*condition, condition.args(cx));
    check_edge(cx, (*op, op.inits(cx)), before.clone())?;
    check_edge(cx, forwarded, ("the results", op.results(cx).types(cx)))?;
    check_edge(cx, forwarded, after)?;
    check_edge(cx, (*repeat, repeat.values(cx)), before)
}

/// `unsigned %i = %lower to %upper step %step iter_args(%x = %init) -> (f32) : i32 {…}`
mod for_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        let arguments = parse_header(p)?;
        p.parse_region(ForOp::REGION, &arguments)?;
        p.parse_attr_dict()
    }

    /// Apart from `parse`, whose frame stays on the stack for each level of nesting.
    fn parse_header(p: &mut dyn OpParser) -> Result<Vec<Argument>> {
        if p.eat("unsigned") {
            p.set_property(ForOp::UNSIGNED_CMP, ())?;
        }
        let mut counter = p.parse_argument_name()?;
        let bounds = [("=", ForOp::LOWER_BOUND), ("to", ForOp::UPPER_BOUND), ("step", ForOp::STEP)];
        for (token, field) in bounds {
            p.expect(token)?;
            p.parse_operand_into(field)?;
        }
        let mut arguments = Vec::new();
        if p.eat("iter_args") {
            arguments = parse_bindings(p, ForOp::INIT_ARGS)?;
            p.expect("->")?;
            let types = p.parse_result_types()?;
            type_bindings(p, ForOp::INIT_ARGS, &mut arguments, &types)?;
        }
        counter.ty = if p.eat(":") { p.parse_type()? } else { Type::INDEX };
        p.add_types(ForOp::LOWER_BOUND, [counter.ty]);
        arguments.insert(0, counter);
        Ok(arguments)
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: ForOp) {
        let counter = op.induction_variable(cx);
        let start = if op.unsigned_cmp(cx) { " unsigned " } else { " " };
        let header = [counter, op.lower_bound(cx), op.upper_bound(cx), op.step(cx)];
        for (text, value) in [start, " = ", " to ", " step "].into_iter().zip(header) {
            out.write(text);
            out.write_operand(value);
        }
        write_bindings(out, " iter_args", op.iter_args(cx), op.init_args(cx));
        write_result_tuple(cx, out, *op);
        if counter.ty(cx) != Type::INDEX {
            // Two spaces, as MLIR prints it.
            out.write("  : ");
            out.write_type(counter.ty(cx));
        }
        write_body(out, op.region(cx), needs_terminator(cx, *op, op.region(cx)));
        out.write_attr_dict(*op, &[ForOp::UNSIGNED_CMP]);
    }
}

/// `(%x = %init) : (f32) -> i32 {…} do {…}`
mod while_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        let mut arguments = if p.at("(") { parse_bindings(p, WhileOp::INITS)? } else { Vec::new() };
        let colon = p.position();
        p.expect(":")?;
        let ty = p.parse_type()?;
        let Some(signature) = ty.as_function(p.context()).cloned() else {
            let found = ty.display(p.context());
            return Err(p.error_at(colon, format_args!("expected a function type, not `{found}`")));
        };
        type_bindings(p, WhileOp::INITS, &mut arguments, &signature.inputs)
            .map_err(|error| p.locate(colon, error))?;
        p.add_types(WhileOp::RESULTS, signature.results);
        p.parse_region(WhileOp::BEFORE, &arguments)?;
        p.expect("do")?;
        p.parse_region(WhileOp::AFTER, &[])?;
        p.parse_attr_dict_with_keyword()
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: WhileOp) {
        write_bindings(out, " ", arguments(cx, op.before(cx)), op.inits(cx));
        out.write(" : ");
        out.write_functional_type(cx, types(cx, op.inits(cx)), op.results(cx).types(cx));
        write_body(out, op.before(cx), true);
        out.write(" do ");
        out.write_region(op.after(cx), RegionStyle::FULL);
        out.write_attr_dict_with_keyword(*op, &[]);
    }
}
