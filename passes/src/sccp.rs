//! Sparse conditional constant propagation.
//!
//! Hazard: the solver's constants are only assumptions until it ends, and a fold may change its op. So
//! no op is changed before then: folds run on copies, and their constants live in a detached block.

use foldhash::HashMap;
use smallvec::SmallVec;
use smalti_ir::__private::ContextInternals;
use smalti_ir::spec::{OpSpec, Traits};
use smalti_ir::{
    Attr, Block, Builder, Context, Folded, InsertionPoint, IrMapping, Op, OpState, Result, Type,
    Value, WalkOrder,
};

use crate::analysis::{self, Lattice, Solution, SparseAnalysis, States};
use crate::greedy::budget::Budget;
use crate::greedy::{constants, fold};

/// Replaces each value in `root` that is the same constant on every way that control can take, and removes
/// the ops that this leaves dead. It looks through regions, branches and calls.
///
/// Code that never runs stays as it is: [`canonicalize`](crate::canonicalize) removes that.
///
/// # Panics
///
/// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
pub fn sccp(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    let root = root.into();
    let scratch = Block::new(cx);
    let mut analysis =
        ConstantPropagation { scratch, materialized: HashMap::default(), budget: Budget::new() };
    let outcome =
        analysis::solve(cx, root, &mut analysis).and_then(|solution| rewrite(cx, root, &solution));
    scratch.erase(cx)?;
    outcome
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The value is `attr`. `model` is the result of a constant op that gives it, in the value's type.
    Constant {
        attr: Attr,
        model: Value,
    },
    Overdefined,
}

impl State {
    /// What `value` is by its definition alone.
    fn of(cx: &Context, value: Value) -> Self {
        value.constant(cx).map_or(Self::Overdefined, |attr| Self::Constant { attr, model: value })
    }

    fn attr(&self) -> Option<Attr> {
        match *self {
            Self::Constant { attr, .. } => Some(attr),
            Self::Overdefined => None,
        }
    }
}

impl Lattice for State {
    fn join(&self, other: &Self) -> Self {
        if self.attr() == other.attr() { *self } else { Self::Overdefined }
    }
}

struct ConstantPropagation {
    /// A detached block that holds an op for each constant that a fold gave.
    scratch: Block,
    /// The results of those ops, by the name of the dialect that made them.
    materialized: HashMap<(&'static str, Attr, Type), Value>,
    budget: Budget,
}

impl SparseAnalysis for ConstantPropagation {
    type State = State;

    fn entry_state(&mut self, cx: &Context, value: Value) -> State {
        State::of(cx, value)
    }

    fn visit(&mut self, cx: &mut Context, op: Op, states: &States<State>) -> Result<Vec<State>> {
        let by_definition = op.results(cx).map(|result| State::of(cx, result)).collect();
        let Some(spec) = op.spec(cx) else { return Ok(by_definition) };
        let can_fold = !spec.folds.is_empty()
            && !spec.traits().intersects(Traits::ConstantLike | Traits::Terminator)
            && op.regions(cx).is_empty()
            && !op.mixes_compatible_types(cx);
        if !can_fold {
            return Ok(by_definition);
        }
        let Some(folded) = self.fold(cx, op, spec, states.operands())? else {
            return Ok(by_definition);
        };
        let mut results = Vec::new();
        for (folded, result) in folded.into_iter().zip(op.results(cx)) {
            let ty = result.ty(cx);
            let value = match folded {
                Folded::Value(value) => value,
                Folded::Attr(attr) => self.materialize(cx, op, spec, attr, ty)?,
            };
            // A fold may give a result of the copy itself, which went with it.
            results.push(if value.is_erased(cx) || value.ty(cx) != ty {
                State::Overdefined
            } else if value.constant(cx).is_some() {
                State::of(cx, value)
            } else {
                states.get(value).copied().unwrap_or(State::Overdefined)
            });
        }
        Ok(results)
    }

    fn constant(&self, state: &State) -> Option<Attr> {
        state.attr()
    }
}

impl ConstantPropagation {
    /// Folds a copy of `op` that has constant ops for its known operands. The op itself must not be folded:
    /// a fold may change it in place, and what is known of its operands may yet turn out wrong.
    fn fold(
        &mut self,
        cx: &mut Context,
        op: Op,
        spec: &OpSpec,
        states: &[&State],
    ) -> Result<Option<SmallVec<[Folded; 2]>>> {
        let mut operands = SmallVec::<[_; 4]>::from_slice(op.operands(cx));
        for (operand, state) in operands.iter_mut().zip(states) {
            if let State::Constant { model, .. } = state {
                *operand = *model;
            }
        }
        if spec.traits().contains(Traits::Commutative) {
            // Folds look for constants on the right.
            operands.sort_by_key(|operand| operand.constant(cx).is_some());
        }
        let copy = OpState::new(op.name(cx), op.location(cx))
            .operands(&operands)
            .result_types(&op.results(cx).types(cx).collect::<SmallVec<[_; 2]>>())
            .properties(&SmallVec::<[_; 8]>::from_slice(op.properties(cx)))
            .discardable_attrs(op.discardable_attrs(cx))
            .create(cx)?;
        // A fold may look at the ops around its own.
        copy.move_to(cx, InsertionPoint::Before(op))?;
        let mut folded = Ok(None);
        if self.budget.try_spend(cx, copy) {
            folded = cx.record(&mut Vec::new(), |cx| fold::try_folds(cx, copy, spec));
        }
        copy.erase(cx)?;
        folded
    }

    fn materialize(
        &mut self,
        cx: &mut Context,
        op: Op,
        spec: &OpSpec,
        attr: Attr,
        ty: Type,
    ) -> Result<Value> {
        let key = (spec.dialect_name(), attr, ty);
        if let Some(&value) = self.materialized.get(&key) {
            return Ok(value);
        }
        let value = fold::materialize(&mut Builder::at_end(cx, self.scratch), op, spec, attr, ty)?;
        self.materialized.insert(key, value);
        Ok(value)
    }
}

fn rewrite(cx: &mut Context, root: Op, solution: &Solution<State>) -> Result<()> {
    let ops: Vec<_> = root.walk(cx, WalkOrder::Pre).collect();
    let mut replaced = Vec::new();
    for op in ops {
        let blocks: Vec<_> = op.regions(cx).iter().flat_map(|region| region.blocks(cx)).collect();
        for block in blocks {
            for argument in block.arguments(cx).to_vec() {
                replace(cx, solution, argument, InsertionPoint::Start(block))?;
            }
        }
        if op == root || op.has_traits(cx, Traits::ConstantLike) {
            continue;
        }
        let mut are_all_constant = !op.results(cx).is_empty();
        for result in op.results(cx) {
            are_all_constant &= replace(cx, solution, result, InsertionPoint::Before(op))?;
        }
        if are_all_constant {
            replaced.push(op);
        }
    }
    // Nothing is erased earlier, since the model of a constant may lie in a region of such an op.
    for op in replaced {
        if !op.is_erased(cx) && op.is_dead(cx) {
            op.erase(cx)?;
        }
    }
    let mut ops = root.walk(cx, WalkOrder::Pre).skip(1).collect();
    constants::gather(cx, root, &mut ops)?;
    Ok(())
}

/// If `value` is a constant, makes its uses take a new constant op at `point`, and returns true.
fn replace(
    cx: &mut Context,
    solution: &Solution<State>,
    value: Value,
    point: InsertionPoint,
) -> Result<bool> {
    let Some(State::Constant { model, .. }) = solution.state(value) else { return Ok(false) };
    let Some(model) = model.defining_op(cx) else { return Ok(false) };
    if value.has_uses(cx) {
        let constant = model.deep_clone(cx, &mut IrMapping::new())?;
        constant.set_location(cx, value.location(cx));
        constant.move_to(cx, point)?;
        value.replace_all_uses_with(cx, constant.required(cx, constant.results(cx).next()))?;
    }
    Ok(true)
}
