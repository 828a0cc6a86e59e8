//! What a value is made from, and what is made from it.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use smalti_ir::__private::ContextId;
use smalti_ir::interfaces::{Branch, Callable, RegionBranch, RegionBranchPoint};
use smalti_ir::spec::Traits;
use smalti_ir::{Context, Op, Value, WalkOrder};

use super::{OpMap, ends_region, entry_blocks, region_branch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Node {
    Value(Value),
    Op(Op),
}

type Neighbors = HashMap<Node, SmallVec<[Node; 2]>>;

/// Which values and ops depend on which, for taking slices. Making it takes time in the size of the IR, and
/// a slice then in the size of the slice.
///
/// | Of | What depends on what |
/// |---|---|
/// | Any op, a call too | The op on its operands, and its results on the op |
/// | An op with `RegionBranch` | Each result and argument on the operands that are forwarded to it, and on the op. The op on the operands that steer it, such as bounds and conditions, and on no others |
/// | Another op with regions | Its regions' arguments on the op, and the op on their terminators, or on all their ops if they need none |
/// | An op with `Branch` | Each argument of a successor on the operand that goes to it |
///
/// Memory is not followed, and neither is the condition under which a block runs.
///
/// ```
/// use smalti::dialects::arith::{MulFOp, NegFOp};
/// use smalti::passes::analysis::DependenceGraph;
/// use smalti::prelude::*;
///
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f(%m: index, %n: index, %x: f32) {
///     %a, %b = scf.for %i = %m to %n step %m iter_args(%a = %x, %b = %x) -> (f32, f32) {
///         %next_a = arith.mulf %a, %a : f32
///         %next_b = arith.negf %b : f32
///         scf.yield %next_a, %next_b : f32, f32
///     }
///     return
/// }")?;
/// let the_loop = module.walk(cx, WalkOrder::Pre).find(|op| op.results(cx).len() == 2).unwrap();
/// let a = the_loop.results(cx).next().unwrap();
/// let slice = DependenceGraph::new(cx, module).backward_slice(&[a], |_| true);
/// assert!(slice.ops().iter().any(|op| op.is::<MulFOp>(cx)));
/// assert!(!slice.ops().iter().any(|op| op.is::<NegFOp>(cx)));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct DependenceGraph {
    sources: Neighbors,
    dependents: Neighbors,
    /// Each op's place in a walk in pre-order.
    positions: OpMap<usize>,
    context: ContextId,
}

/// A part of a [`DependenceGraph`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slice {
    ops: Vec<Op>,
    values: Vec<Value>,
}

impl Slice {
    /// The ops, in the order in which they are printed.
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The values, nearest first. It starts with those that the slice was taken from.
    pub fn values(&self) -> &[Value] {
        &self.values
    }
}

impl DependenceGraph {
    /// The graph of `root` and all that it holds. A slice ends at values that are defined outside it.
    ///
    /// # Panics
    ///
    /// If `root` was erased.
    pub fn new(cx: &Context, root: impl Into<Op>) -> Self {
        let (sources, dependents) = Default::default();
        let root = root.into();
        let context = ContextId::of_op(root);
        let mut graph = Self { sources, dependents, positions: OpMap::new(), context };
        for (position, op) in root.walk(cx, WalkOrder::Pre).enumerate() {
            graph.positions.insert(op, position);
            graph.add_outputs(cx, op);
            let parent = if op == root { None } else { op.parent_op(cx) };
            graph.add_inputs(cx, op, parent);
        }
        graph
    }

    /// All that `values` depend on. An op that `admits` refuses is left out, with all that only it leads to.
    pub fn backward_slice(&self, values: &[Value], admits: impl FnMut(Op) -> bool) -> Slice {
        self.slice(&self.sources, values, admits)
    }

    /// All that depends on `values`. An op that `admits` refuses is left out, with all that only it leads to.
    pub fn forward_slice(&self, values: &[Value], admits: impl FnMut(Op) -> bool) -> Slice {
        self.slice(&self.dependents, values, admits)
    }

    fn slice(
        &self,
        neighbors: &Neighbors,
        values: &[Value],
        mut admits: impl FnMut(Op) -> bool,
    ) -> Slice {
        for &value in values {
            self.context.check_owner(ContextId::of_value(value), value);
        }
        let mut slice = Slice { ops: Vec::new(), values: Vec::new() };
        let mut seen = HashSet::default();
        let mut pending: VecDeque<_> = values.iter().copied().map(Node::Value).collect();
        while let Some(node) = pending.pop_front() {
            if !seen.insert(node) {
                continue;
            }
            match node {
                Node::Value(value) => slice.values.push(value),
                Node::Op(op) if admits(op) => slice.ops.push(op),
                Node::Op(_) => continue,
            }
            pending.extend(neighbors.get(&node).into_iter().flatten());
        }
        slice.ops.sort_unstable_by_key(|&op| self.positions.get(op));
        slice
    }

    fn add(&mut self, source: Node, dependent: Node) {
        self.sources.entry(dependent).or_default().push(source);
        self.dependents.entry(source).or_default().push(dependent);
    }

    /// Adds what depends on `op`: its results, and the arguments of its regions and successors.
    fn add_outputs(&mut self, cx: &Context, op: Op) {
        for result in op.results(cx) {
            self.add(Node::Op(op), Node::Value(result));
        }
        // A function's arguments come from its callers.
        if op.interface::<Callable>(cx).is_none() {
            for &argument in entry_blocks(cx, op).flat_map(|block| block.arguments(cx)) {
                self.add(Node::Op(op), Node::Value(argument));
            }
        }
        let branch = op.interface::<Branch>(cx);
        for (index, block) in op.successors(cx).iter().enumerate() {
            let operands = branch.map_or(&[][..], |branch| branch.operands(cx, op, index));
            for (position, &argument) in block.arguments(cx).iter().enumerate() {
                let source = operands.get(position).map_or(Node::Op(op), |&it| Node::Value(it));
                self.add(source, Node::Value(argument));
            }
        }
    }

    /// Adds where the operands of `op` go, and whether its `parent` in the graph depends on it.
    fn add_inputs(&mut self, cx: &Context, op: Op, parent: Option<Op>) {
        let mut operands = op.operands(cx).to_vec();
        if let Some(branch) = region_branch(cx, op) {
            operands = self.add_forwarding(cx, op, branch, RegionBranchPoint::Parent);
        }
        if let Some(parent) = parent {
            let is_read_by_parent = match region_branch(cx, parent) {
                Some(branch) if ends_region(cx, op) => {
                    let point = RegionBranchPoint::Terminator(op);
                    operands = self.add_forwarding(cx, parent, branch, point);
                    !operands.is_empty() || !op.regions(cx).is_empty()
                }
                Some(_) => false,
                None if parent.interface::<Callable>(cx).is_some() => false,
                None if parent.has_traits(cx, Traits::SymbolTable) => false,
                None => ends_region(cx, op) || parent.has_traits(cx, Traits::NoTerminator),
            };
            if is_read_by_parent {
                self.add(Node::Op(op), Node::Op(parent));
            }
        }
        for operand in operands {
            self.add(Node::Value(operand), Node::Op(op));
        }
    }

    /// Adds what is forwarded from `point`, and returns the other operands of the op that stands there.
    fn add_forwarding(
        &mut self,
        cx: &Context,
        op: Op,
        branch: &RegionBranch,
        point: RegionBranchPoint,
    ) -> Vec<Value> {
        let successors = branch.successors(cx, op, point, &|_| None);
        for (input, operand) in successors.iter().flat_map(|successor| successor.inputs(cx, op)) {
            if let Some(operand) = operand {
                self.add(Node::Value(operand), Node::Value(input));
            }
        }
        let source = match point {
            RegionBranchPoint::Parent => op,
            RegionBranchPoint::Terminator(terminator) => terminator,
        };
        let Some(spec) = source.spec(cx) else { return source.operands(cx).to_vec() };
        let mut steering = Vec::new();
        for field in spec.operand_fields().map(|operand| operand.field()) {
            if successors.iter().all(|successor| successor.forwarded_field() != Some(field)) {
                steering.extend_from_slice(source.operand_group(cx, field));
            }
        }
        steering
    }
}
