//! Which function each call runs, and which functions nothing else can run.

use foldhash::{HashMap, HashSet};
use smalti_ir::interfaces::{Call, Callable};
use smalti_ir::{Block, Context, Identifier, Op, SymbolTables, Visibility, WalkOrder};

/// The calls among the functions that one op holds.
pub(super) struct CallGraph {
    /// The function of each call, if it has a body and is inside the root.
    callees: HashMap<Op, (Op, Block)>,
    /// The names that are referred to in any other way. They are not resolved, since an unregistered
    /// op around the reference may or may not be a symbol table.
    escaped: HashSet<Identifier>,
    root: Op,
}

impl CallGraph {
    pub fn new(cx: &Context, root: Op) -> Self {
        let mut graph = Self { callees: HashMap::default(), escaped: HashSet::default(), root };
        let mut tables = SymbolTables::new();
        for op in root.walk(cx, WalkOrder::Pre) {
            let mut called = graph.add_call(cx, op, &mut tables);
            for &name in op.symbol_references(cx).flat_map(|path| path.names()) {
                if called == Some(name) {
                    // One reference is the callee. A call may hold the same name once more.
                    called = None;
                } else {
                    graph.escaped.insert(name);
                }
            }
        }
        graph
    }

    /// Returns the callee's name, if `op` is a call that can be followed.
    fn add_call(&mut self, cx: &Context, op: Op, tables: &mut SymbolTables) -> Option<Identifier> {
        let name = op.interface::<Call>(cx)?.callee(cx, op)?;
        // Looking into a table around the root would index all of it, for each root that it holds.
        let table = op.nearest_symbol_table(cx)?;
        if !table.ancestors(cx).any(|ancestor| ancestor == self.root) {
            return None;
        }
        let function = tables.lookup(cx, op, name)?;
        let entry = function.interface::<Callable>(cx)?.body(cx, function)?.entry_block(cx)?;
        self.callees.insert(op, (function, entry));
        Some(name)
    }

    /// The function that `op` calls, and its entry block.
    pub fn callee(&self, op: Op) -> Option<(Op, Block)> {
        self.callees.get(&op).copied()
    }

    /// Whether `op` is a function that runs only through the calls of this graph.
    pub fn knows_all_callers(&self, cx: &Context, op: Op) -> bool {
        op != self.root
            && op.interface::<Callable>(cx).is_some()
            && op.results(cx).is_empty()
            && op.visibility(cx) == Visibility::Private
            && op.symbol_name(cx).is_some_and(|name| !self.escaped.contains(&name))
    }
}
