//! Which definitions are sure to have run before which ops.

use foldhash::HashMap;

use crate::{Block, Context, Op, Region, Value, ValueKind};

/// Answers dominance questions, and keeps the tree of each region with several blocks that it is
/// asked about. Make a new one after changing branches or blocks.
#[derive(Clone, Debug, Default)]
pub struct Dominance {
    trees: HashMap<Region, DominatorTree>,
}

impl Dominance {
    /// No tree is computed yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn tree(&mut self, cx: &Context, region: Region) -> &DominatorTree {
        self.trees.entry(region).or_insert_with(|| DominatorTree::new(cx, region))
    }

    /// Whether control can reach `block` from its region's entry.
    pub fn is_reachable(&mut self, cx: &Context, block: Block) -> bool {
        block.previous(cx).is_none()
            || block
                .parent_region(cx)
                .is_some_and(|region| self.tree(cx, region).numbers.contains_key(&block))
    }

    /// The nearest other block that every path to `block` goes through.
    pub fn immediate_dominator(&mut self, cx: &Context, block: Block) -> Option<Block> {
        block.previous(cx)?;
        let tree = self.tree(cx, block.parent_region(cx)?);
        Some(tree.nodes[tree.nodes[*tree.numbers.get(&block)?].dominator].block)
    }

    /// Whether the blocks are in one region, and every path to `b` goes through `a`.
    pub fn block_dominates(&mut self, cx: &Context, a: Block, b: Block) -> bool {
        let region = a.parent_region(cx).filter(|&region| b.parent_region(cx) == Some(region));
        a == b || region.is_some_and(|region| self.tree(cx, region).dominates(a, b))
    }

    /// Whether `value` is defined on every path to `user`, so that `user` may use it.
    pub fn value_dominates(&mut self, cx: &Context, value: Value, user: Op) -> bool {
        let Some(home) = value.parent_block(cx) else { return false };
        let region = home.parent_region(cx);
        let beside = |op: &Op| {
            op.parent_block(cx) == Some(home) || region.is_some() && op.parent_region(cx) == region
        };
        let Some(user) = user.ancestors(cx).find(beside) else { return false };
        match (value.kind(cx), user.parent_block(cx)) {
            (_, Some(block)) if block != home => self.block_dominates(cx, home, block),
            (ValueKind::Result { op, .. }, _) => {
                op.is_before_in_block(cx, user) || region.is_some_and(|region| region.is_graph(cx))
            }
            _ => true,
        }
    }
}

#[derive(Clone, Debug, Default)]
struct DominatorTree {
    /// Each reachable block's place in a depth-first order of the control-flow graph.
    numbers: HashMap<Block, usize>,
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    block: Block,
    /// At first the parent in the depth-first tree, and in the end the immediate dominator.
    dominator: usize,
    /// The node and those that it dominates have the numbers `preorder..preorder + size`, in a pre-order of the
    /// dominator tree.
    preorder: usize,
    size: usize,
}

impl DominatorTree {
    /// Georgiadis's Semi-NCA algorithm.
    fn new(cx: &Context, region: Region) -> Self {
        let mut tree = Self::default();
        let mut pending: Vec<_> =
            region.entry_block(cx).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            let number = tree.nodes.len();
            // Unverified IR may branch out of its region.
            if block.parent_region(cx) != Some(region) || tree.numbers.contains_key(&block) {
                continue;
            }
            tree.numbers.insert(block, number);
            tree.nodes.push(Node { block, dominator: parent, preorder: 0, size: 1 });
            pending.extend(block.successors(cx).iter().map(|&successor| (successor, number)));
        }
        let semidominators = tree.semidominators(cx);
        let nodes = &mut tree.nodes;
        // The immediate dominator is the nearest ancestor that comes no later than the semidominator.
        for (node, semidominator) in semidominators.into_iter().enumerate() {
            while nodes[node].dominator > semidominator {
                nodes[node].dominator = nodes[nodes[node].dominator].dominator;
            }
        }
        // Numbering the tree makes each later question a comparison of ranges.
        for node in (1..nodes.len()).rev() {
            let dominator = nodes[node].dominator;
            nodes[dominator].size += nodes[node].size;
        }
        let mut next_preorder = vec![1; nodes.len()];
        for (number, node) in nodes.iter_mut().enumerate().skip(1) {
            node.preorder = next_preorder[node.dominator];
            next_preorder[node.dominator] += node.size;
            next_preorder[number] = node.preorder + 1;
        }
        tree
    }

    fn semidominators(&self, cx: &Context) -> Vec<usize> {
        let mut ancestors: Vec<_> = self.nodes.iter().map(|node| node.dominator).collect();
        let mut semidominators = ancestors.clone();
        // The least semidominator on the compressed path from a node up to its ancestor.
        let mut least: Vec<_> = (0..self.nodes.len()).collect();
        let mut path = Vec::new();
        for node in (1..self.nodes.len()).rev() {
            for &predecessor in
                self.nodes[node].block.predecessors(cx).filter_map(|block| self.numbers.get(&block))
            {
                let mut top = predecessor;
                while top > node && ancestors[top] > node {
                    path.push(top);
                    top = ancestors[top];
                }
                while let Some(below) = path.pop() {
                    least[below] = least[below].min(least[top]);
                    ancestors[below] = ancestors[top];
                    top = below;
                }
                semidominators[node] = semidominators[node].min(least[predecessor]);
            }
            least[node] = semidominators[node];
        }
        semidominators
    }

    /// No path reaches an unreachable block, so every block dominates it.
    fn dominates(&self, a: Block, b: Block) -> bool {
        let node = |block| self.numbers.get(&block).map(|&number| &self.nodes[number]);
        let Some(b) = node(b) else { return true };
        node(a).is_some_and(|a| (a.preorder..a.preorder + a.size).contains(&b.preorder))
    }
}
