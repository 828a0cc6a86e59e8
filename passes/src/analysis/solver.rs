//! The sparse dataflow solver.
//!
//! Invariant: states only rise, and edges and blocks only become executable. So nothing is ever undone,
//! and each edge is turned once into links from the values that it passes to those that take them.

use std::cell::RefCell;
use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use smalti_ir::interfaces::{Branch, Call, Callable, KnownConstants, RegionBranchPoint};
use smalti_ir::spec::Traits;
use smalti_ir::{Block, Context, Op, Region, Result, Value, WalkOrder, counted};

use super::call_graph::CallGraph;
use super::{
    Lattice, OpMap, Solution, SparseAnalysis, States, ValueMap, ends_region, entry_blocks,
    region_branch,
};

/// An op with more operands than this waits until all other work is done. A visit reads all its operands,
/// so a visit for each one that changes would take the square of their number.
const WIDE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Task {
    /// Start on the ops of a block that has become executable.
    Enter(Block),
    /// Pass on a value's new state.
    Propagate(Value),
    /// Ask the analysis about an op.
    Visit(Op),
    /// Find the successors of a branch between blocks.
    Branch(Op),
    /// Find the successors of a point of an op with `RegionBranch`.
    RegionBranch(Op, RegionBranchPoint),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Edge {
    Successor(Op, usize),
    Region(Op, RegionBranchPoint, Option<Region>),
}

/// How a function's returns reach its calls. They go to the first call, and from there to the others,
/// which takes far fewer links than one from each return to each call.
#[derive(Default)]
struct Returns {
    first_call: Option<Op>,
    /// The terminators that were found before any call.
    waiting: Vec<Op>,
}

pub(super) struct Solver<'a, A: SparseAnalysis> {
    analysis: &'a mut A,
    root: Op,
    calls: CallGraph,
    solution: Solution<A::State>,

    tasks: VecDeque<Task>,
    wide_tasks: VecDeque<Task>,
    queued: HashSet<Task>,

    blocks: HashSet<Block>,
    edges: HashSet<Edge>,
    /// For a value, those that it is forwarded to along executable edges.
    links: HashMap<Value, SmallVec<[Value; 2]>>,
    /// For a value, the tasks that have read its present state, other than as an operand.
    watchers: HashMap<Value, SmallVec<[Task; 2]>>,
    /// For an op with `RegionBranch`, the inputs of its executable edges that no operand goes to.
    non_forwarded: HashMap<Op, SmallVec<[Value; 2]>>,
    returns: HashMap<Op, Returns>,
}

impl<'a, A: SparseAnalysis> Solver<'a, A> {
    pub fn new(cx: &Context, root: Op, analysis: &'a mut A) -> Self {
        Self {
            analysis,
            root,
            calls: CallGraph::new(cx, root),
            solution: Solution { states: ValueMap::new(), executable: OpMap::new() },
            tasks: VecDeque::new(),
            wide_tasks: VecDeque::new(),
            queued: HashSet::default(),
            blocks: HashSet::default(),
            edges: HashSet::default(),
            links: HashMap::default(),
            watchers: HashMap::default(),
            non_forwarded: HashMap::default(),
            returns: HashMap::default(),
        }
    }

    pub fn run(mut self, cx: &mut Context) -> Result<Solution<A::State>> {
        self.seed_values_from_outside(cx);
        self.enter_regions_blindly(cx, self.root);
        while let Some(task) = self.tasks.pop_front().or_else(|| self.wide_tasks.pop_front()) {
            self.queued.remove(&task);
            match task {
                Task::Enter(block) => self.enter(cx, block),
                Task::Propagate(value) => self.propagate(cx, value),
                Task::Visit(op) => self.visit(cx, op)?,
                Task::Branch(op) => self.follow_branch(cx, op),
                Task::RegionBranch(op, point) => self.follow_region_branch(cx, op, point),
            }
        }
        Ok(self.solution)
    }

    fn schedule(&mut self, task: Task) {
        if self.queued.insert(task) {
            self.tasks.push_back(task);
        }
    }

    fn schedule_visit(&mut self, cx: &Context, op: Op) {
        if op.operands(cx).len() <= WIDE {
            self.schedule(Task::Visit(op));
        } else if self.queued.insert(Task::Visit(op)) {
            self.wide_tasks.push_back(Task::Visit(op));
        }
    }
}

/// States.
impl<A: SparseAnalysis> Solver<'_, A> {
    fn join(&mut self, value: Value, state: A::State) {
        let old = self.solution.state(value);
        let joined = match old {
            Some(old) => old.join(&state),
            None => state,
        };
        if old != Some(&joined) {
            self.solution.states.insert(value, joined);
            self.schedule(Task::Propagate(value));
        }
    }

    fn join_entry_state(&mut self, cx: &Context, value: Value) {
        let state = self.analysis.entry_state(cx, value);
        self.join(value, state);
    }

    /// Makes `to` follow `from`, now and whenever that changes.
    fn link(&mut self, cx: &Context, from: Option<Value>, to: Value) {
        // Not every op's verifier holds what is passed against what takes it.
        let Some(from) = from.filter(|from| from.ty(cx) == to.ty(cx)) else {
            return self.join_entry_state(cx, to);
        };
        self.links.entry(from).or_default().push(to);
        if let Some(state) = self.solution.state(from) {
            self.join(to, state.clone());
        }
    }

    fn link_all(&mut self, cx: &Context, from: &[Value], to: impl Iterator<Item = Value>) {
        for (index, to) in to.enumerate() {
            self.link(cx, from.get(index).copied(), to);
        }
    }

    /// Has `task` run again when one of `values` next changes.
    fn watch(&mut self, values: &[Value], task: Task) {
        for &value in values {
            self.watchers.entry(value).or_default().push(task);
        }
    }

    /// Whether one of `values` is yet to get a state. One outside the root, or in dead code, may never.
    fn is_any_pending(&self, cx: &Context, values: &[Value]) -> bool {
        values.iter().any(|&value| {
            self.solution.state(value).is_none()
                && value.parent_block(cx).is_some_and(|block| self.blocks.contains(&block))
        })
    }

    fn propagate(&mut self, cx: &Context, value: Value) {
        let Some(state) = self.solution.state(value).cloned() else { return };
        for target in self.links.get(&value).cloned().unwrap_or_default() {
            self.join(target, state.clone());
        }
        for task in self.watchers.remove(&value).unwrap_or_default() {
            self.schedule(task);
        }
        for user in value.users(cx) {
            if self.solution.is_executable(user) {
                self.schedule_visit(cx, user);
            }
        }
    }

    fn visit(&mut self, cx: &mut Context, op: Op) -> Result<()> {
        let is_region_branch = region_branch(cx, op).is_some();
        let has_outputs = if is_region_branch {
            self.non_forwarded.contains_key(&op)
        } else {
            !op.results(cx).is_empty() && self.calls.callee(op).is_none()
        };
        if !has_outputs {
            return Ok(());
        }
        // An operand that has no state yet brings the op back when it gets one.
        let operands = op.operands(cx).iter().map(|&operand| self.solution.state(operand));
        let Some(operands) = operands.collect::<Option<SmallVec<[_; 4]>>>() else { return Ok(()) };

        let known =
            States { operands: &operands, solution: &self.solution, asked: RefCell::default() };
        let (outputs, states): (SmallVec<[_; 2]>, Vec<_>) = if is_region_branch {
            let visit = |&value| (value, self.analysis.visit_non_forwarded(cx, op, value, &known));
            self.non_forwarded[&op].iter().map(visit).unzip()
        } else {
            (op.results(cx).collect(), self.analysis.visit(cx, op, &known)?)
        };
        let asked = known.asked.into_inner();
        drop(operands);
        self.watch(&asked, Task::Visit(op));
        if self.is_any_pending(cx, &asked) {
            return Ok(());
        }
        if states.len() != outputs.len() {
            let (has, given) = (counted(outputs.len(), "result"), counted(states.len(), "state"));
            return Err(op.error(cx, format_args!("it has {has}, but the analysis gave {given}")));
        }
        for (value, state) in outputs.into_iter().zip(states) {
            self.join(value, state);
        }
        Ok(())
    }

    fn seed_values_from_outside(&mut self, cx: &Context) {
        let root = self.root;
        if root.has_traits(cx, Traits::IsolatedFromAbove) {
            return;
        }
        for &operand in root.walk(cx, WalkOrder::Pre).flat_map(|op| op.operands(cx)) {
            let block = operand.parent_block(cx);
            if !block.is_some_and(|block| block.enclosing_ops(cx).any(|op| op == root)) {
                self.join_entry_state(cx, operand);
            }
        }
    }

    /// In a graph region, ops could wait for one another's results for ever. Each such cycle has a use that
    /// does not come after its definition.
    fn seed_values_used_early(&mut self, cx: &Context, block: Block) {
        for op in block.ops(cx) {
            let is_later =
                |user: Op| user.ancestors(cx).any(|user| op.is_before_in_block(cx, user));
            for result in op.results(cx) {
                if !result.users(cx).all(is_later) {
                    self.join_entry_state(cx, result);
                }
            }
        }
    }
}

/// Control.
impl<A: SparseAnalysis> Solver<'_, A> {
    fn mark_executable(&mut self, block: Block) {
        if self.blocks.insert(block) {
            self.schedule(Task::Enter(block));
        }
    }

    fn enter_regions_blindly(&mut self, cx: &Context, op: Op) {
        for block in entry_blocks(cx, op) {
            self.link_all(cx, &[], block.arguments(cx).iter().copied());
            self.mark_executable(block);
        }
    }

    fn enter(&mut self, cx: &Context, block: Block) {
        if block.parent_region(cx).is_some_and(|region| region.is_graph(cx)) {
            self.seed_values_used_early(cx, block);
        }
        for op in block.ops(cx) {
            self.solution.executable.insert(op, ());
            self.schedule_visit(cx, op);
            if region_branch(cx, op).is_some() {
                self.schedule(Task::RegionBranch(op, RegionBranchPoint::Parent));
            } else if !op.regions(cx).is_empty() && !self.calls.knows_all_callers(cx, op) {
                self.enter_regions_blindly(cx, op);
            }
            if let Some((function, entry)) = self.calls.callee(op) {
                self.follow_call(cx, op, function, entry);
            }
            if !op.successors(cx).is_empty() {
                self.schedule(Task::Branch(op));
            }
        }

        let terminator = block.last_op(cx).filter(|&op| ends_region(cx, op));
        let (Some(terminator), Some(parent)) = (terminator, block.parent_op(cx)) else { return };
        // The root's regions were all entered already, and its results are not part of the solution.
        if parent == self.root {
            return;
        }
        if region_branch(cx, parent).is_some() {
            self.schedule(Task::RegionBranch(parent, RegionBranchPoint::Terminator(terminator)));
        } else if parent.interface::<Callable>(cx).is_some() {
            self.follow_return(cx, terminator, parent);
        }
    }

    /// Lets an interface choose successors by the constants that are known so far, and has `task` run again
    /// if one that it asked for changes. There is no answer while one of those has no state.
    fn decide<R>(
        &mut self,
        cx: &Context,
        task: Task,
        choose: impl FnOnce(KnownConstants<'_>) -> R,
    ) -> Option<R> {
        let asked = RefCell::new(Vec::new());
        let choice = choose(&|value| {
            if let Some(literal) = value.constant(cx) {
                return Some(literal);
            }
            asked.borrow_mut().push(value);
            self.analysis.constant(self.solution.state(value)?)
        });
        let asked = asked.into_inner();
        self.watch(&asked, task);
        if self.is_any_pending(cx, &asked) { None } else { Some(choice) }
    }

    fn follow_branch(&mut self, cx: &Context, op: Op) {
        let branch = op.interface::<Branch>(cx);
        let choose = |known: KnownConstants<'_>| branch?.known_successor(cx, op, known);
        let Some(only) = self.decide(cx, Task::Branch(op), choose) else { return };
        for (index, &block) in op.successors(cx).iter().enumerate() {
            let may_be_taken = only.is_none_or(|only| only == index);
            if may_be_taken && self.edges.insert(Edge::Successor(op, index)) {
                let operands = branch.map_or(&[][..], |branch| branch.operands(cx, op, index));
                self.link_all(cx, operands, block.arguments(cx).iter().copied());
                self.mark_executable(block);
            }
        }
    }

    fn follow_region_branch(&mut self, cx: &Context, op: Op, point: RegionBranchPoint) {
        let Some(branch) = region_branch(cx, op) else { return };
        let choose = |known: KnownConstants<'_>| branch.successors(cx, op, point, known);
        for successor in self.decide(cx, Task::RegionBranch(op, point), choose).unwrap_or_default()
        {
            if !self.edges.insert(Edge::Region(op, point, successor.region())) {
                continue;
            }
            for (input, operand) in successor.inputs(cx, op) {
                if operand.is_some() {
                    self.link(cx, operand, input);
                } else {
                    self.non_forwarded.entry(op).or_default().push(input);
                    self.schedule_visit(cx, op);
                }
            }
            if let Some(entry) = successor.region().and_then(|region| region.entry_block(cx)) {
                self.mark_executable(entry);
            }
        }
    }

    fn follow_call(&mut self, cx: &Context, call: Op, function: Op, entry: Block) {
        let arguments = call.interface::<Call>(cx).map_or(&[][..], |it| it.arguments(cx, call));
        self.link_all(cx, arguments, entry.arguments(cx).iter().copied());
        self.mark_executable(entry);

        let returns = self.returns.entry(function).or_default();
        if let Some(first_call) = returns.first_call {
            let results: SmallVec<[_; 4]> = first_call.results(cx).collect();
            return self.link_all(cx, &results, call.results(cx));
        }
        returns.first_call = Some(call);
        for terminator in std::mem::take(&mut returns.waiting) {
            self.follow_return(cx, terminator, function);
        }
    }

    fn follow_return(&mut self, cx: &Context, terminator: Op, function: Op) {
        let returns = self.returns.entry(function).or_default();
        let Some(call) = returns.first_call else { return returns.waiting.push(terminator) };
        // Any other terminator may make the function return anything.
        let is_return = terminator.has_traits(cx, Traits::ReturnLike);
        let values = if is_return { terminator.operands(cx) } else { &[] };
        self.link_all(cx, values, call.results(cx));
    }
}
