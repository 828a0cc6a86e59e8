//! Loops. Those that may run in parallel run in order.

use smalti_dialects::scf::*;
use smalti_interpreter::Label;
use smalti_ir::DYNAMIC;

use crate::numeric::convert::integer;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(for_loop).with(while_loop).with(parallel).with(reduce).with(forall)
}

/// A loop over one index, around the steps that are added between `begin` and `end`.
#[derive(Clone, Copy)]
struct Counting {
    index: Slot,
    upper: Slot,
    step: Slot,
    width: u32,
    is_signed: bool,
    body: Label,
    exit: Label,
}

impl Counting {
    fn begin(
        p: &mut Preparer<'_>,
        index: Value,
        [lower, upper, step]: [Slot; 3],
        is_signed: bool,
    ) -> Result<Self> {
        let (width, index) = (p.shaped(index)?.width(), p.slot(index));
        let this = Self { index, upper, step, width, is_signed, body: p.label(), exit: p.label() };
        p.control(move |m| {
            // Even a loop that would not run needs this, since canonicalizing relies on it.
            let step = this.read(m, step)?;
            if step <= 0 {
                return Err(Fault::new(
                    FaultKind::Assert,
                    format!("the step must be positive, but is {step}"),
                ));
            }
            if this.read(m, lower)? >= this.read(m, upper)? {
                return Ok(Next::Jump(this.exit));
            }
            m.set(index, m.get(lower).clone());
            Ok(Next::Continue)
        });
        p.place(this.body);
        Ok(this)
    }

    fn end(self, p: &mut Preparer<'_>) {
        let ones = ElementType::Integer(self.width).ones();
        p.control(move |m| {
            let next = self.read(m, self.index)? + self.read(m, self.step)?;
            if next >= self.read(m, self.upper)? {
                return Ok(Next::Continue);
            }
            m.set(self.index, Datum::splat(next as u64 & ones));
            Ok(Next::Jump(self.body))
        });
        p.place(self.exit);
    }

    #[inline]
    fn read(self, m: &Machine<'_>, slot: Slot) -> Result<i128, Fault> {
        Ok(integer(m.scalar(slot, "a bound of the loop")?, self.width, self.is_signed))
    }
}

fn for_loop(p: &mut Preparer<'_>, op: ForOp) -> Result<()> {
    let cx = p.cx();
    let (inits, carried, results) =
        (slots(p, op.init_args(cx)), slots(p, op.iter_args(cx)), result_slots(p, op));
    let bounds = [op.lower_bound(cx), op.upper_bound(cx), op.step(cx)].map(|bound| p.slot(bound));
    p.copy(&inits, &carried);
    let counting = Counting::begin(p, op.induction_variable(cx), bounds, !op.unsigned_cmp(cx))?;
    p.region(op.region(cx), &carried)?;
    counting.end(p);
    p.hand_over(&carried, &results);
    Ok(())
}

fn while_loop(p: &mut Preparer<'_>, op: WhileOp) -> Result<()> {
    let cx = p.cx();
    let (before, after) = (argument_slots(p, op.before(cx)), argument_slots(p, op.after(cx)));
    let (inits, results) = (operand_slots(p, op), result_slots(p, op));
    let (condition, start, exit) = (p.temporary(), p.label(), p.label());
    p.copy(&inits, &before);
    p.place(start);
    p.region(op.before(cx), &[&[condition], &after[..]].concat())?;
    p.control(move |m| {
        Ok(if m.scalar(condition, "the condition")? { Next::Continue } else { Next::Jump(exit) })
    });
    p.region(op.after(cx), &before)?;
    p.control(move |_| Ok(Next::Repeat(start)));
    p.place(exit);
    p.hand_over(&after, &results);
    Ok(())
}

/// Runs the region of `op` once for each point of a box. Its first arguments are the indices.
fn nest(p: &mut Preparer<'_>, op: Op, bounds: [Vec<Slot>; 3], is_signed: bool) -> Result<()> {
    let cx = p.cx();
    let region = op.regions(cx)[0];
    let indices = fitting(region.entry_block(cx))?.arguments(cx);
    // As in MLIR, `scf.parallel` verifies without this.
    ensure!(
        bounds.iter().all(|bound| bound.len() == bounds[0].len()),
        "it needs as many lower bounds, upper bounds and steps"
    );
    let mut loops = Vec::new();
    for (dimension, &index) in indices.iter().enumerate().take(bounds[0].len()) {
        loops.push(Counting::begin(
            p,
            index,
            bounds.each_ref().map(|bound| bound[dimension]),
            is_signed,
        )?);
    }
    p.region(region, &[])?;
    for counting in loops.into_iter().rev() {
        counting.end(p);
    }
    Ok(())
}

/// The results hold the running reductions, which `scf.reduce` adds to.
fn parallel(p: &mut Preparer<'_>, op: ParallelOp) -> Result<()> {
    let cx = p.cx();
    // As in MLIR, it verifies without this.
    let is_alike = op.init_vals(cx).iter().map(|init| init.ty(cx)).eq(op.results(cx).types(cx));
    ensure!(is_alike, "its initial values must have the types of its results");
    let (inits, results) = (slots(p, op.init_vals(cx)), result_slots(p, op));
    p.copy(&inits, &results);
    let bounds = [op.lower_bound(cx), op.upper_bound(cx), op.step(cx)].map(|bound| slots(p, bound));
    nest(p, *op, bounds, !op.unsigned_cmp(cx))
}

fn reduce(p: &mut Preparer<'_>, op: ReduceOp) -> Result<()> {
    let totals = result_slots(p, fitting(op.parent_op(p))?);
    let values = operand_slots(p, op);
    for ((&region, value), total) in op.reductions(p.cx()).iter().zip(values).zip(totals) {
        let arguments = argument_slots(p, region);
        p.copy(&[total, value], &arguments);
        p.region(region, &[total])?;
    }
    Ok(())
}

fn forall(p: &mut Preparer<'_>, op: ForallOp) -> Result<()> {
    let cx = p.cx();
    let last = fitting(op.region(cx).entry_block(cx).and_then(|block| block.last_op(cx)))?;
    let inserts = last.regions(cx).iter().any(|region| region.ops(cx).next().is_some());
    ensure!(
        !inserts && op.outputs(cx).is_empty(),
        "shared outputs and the ops that fill them have no meaning"
    );

    let mut bound = |known: &[i64], dynamic: &[Value]| -> Result<Vec<Slot>> {
        let mut dynamic = dynamic.iter();
        let slot = |&number: &i64| {
            if number == DYNAMIC {
                return Ok(p.slot(*fitting(dynamic.next())?));
            }
            let slot = p.temporary();
            p.preset(slot, Datum::splat(number));
            Ok(slot)
        };
        known.iter().map(slot).collect()
    };
    let bounds = [
        bound(op.static_lower_bound(cx), op.dynamic_lower_bound(cx))?,
        bound(op.static_upper_bound(cx), op.dynamic_upper_bound(cx))?,
        bound(op.static_step(cx), op.dynamic_step(cx))?,
    ];
    nest(p, *op, bounds, true)
}
