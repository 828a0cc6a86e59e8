//! Removing symbols that nothing refers to.
//!
//! Symbols are marked from those that must stay, and the rest are erased. So symbols that only refer to
//! one another go too.

use foldhash::HashSet;
use smalti_ir::__private::OpInternals;
use smalti_ir::spec::Traits;
use smalti_ir::{Context, Op, Result, SymbolTables, Visibility, WalkOrder};

/// Removes the symbols in `root`, which must be a symbol table, that nothing outside it can see and that
/// nothing which stays refers to.
///
/// # Panics
///
/// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
pub fn symbol_dce(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    let root = root.into();
    root.check_live(cx)?;
    remove_unused(cx, root, |_, _| true)
}

/// Removes the unused symbols that pass `may_remove`. What the others refer to stays too.
pub(crate) fn remove_unused(
    cx: &mut Context,
    root: Op,
    may_remove: fn(&Context, Op) -> bool,
) -> Result<()> {
    let mut symbols = LiveSymbols::new(cx, root)?;
    let mut kept = Vec::new();
    loop {
        while let Some(op) = symbols.next(cx) {
            kept.push(op);
        }
        let protected = kept.drain(..).flat_map(|op| members(cx, op));
        let protected: Vec<_> =
            protected.filter(|&op| !symbols.live.contains(&op) && !may_remove(cx, op)).collect();
        if protected.is_empty() {
            break;
        }
        for op in protected {
            symbols.keep(op);
        }
    }
    let tables = symbols.live.iter().copied();
    let mut dead: Vec<_> =
        tables.flat_map(|op| members(cx, op)).filter(|op| !symbols.live.contains(op)).collect();
    dead.sort_unstable();
    for op in dead {
        op.erase(cx)?;
    }
    Ok(())
}

/// The ops directly in `op`, if it is a symbol table.
fn members(cx: &Context, op: Op) -> impl Iterator<Item = Op> {
    let regions = if op.has_traits(cx, Traits::SymbolTable) { op.regions(cx) } else { &[] };
    regions.iter().flat_map(|region| region.ops(cx))
}

/// Goes through the tables and their members that must stay. It looks at what an op refers to only when
/// the next is asked for, so the op may be changed in between.
pub(crate) struct LiveSymbols {
    root: Op,
    tables: SymbolTables,
    live: HashSet<Op>,
    pending: Vec<Op>,
    current: Option<Op>,
}

impl LiveSymbols {
    pub fn new(cx: &Context, root: Op) -> Result<Self> {
        if !root.has_traits(cx, Traits::SymbolTable) {
            return Err(root.error(cx, "this pass runs only on a symbol table, such as a module"));
        }
        let mut symbols = Self {
            root,
            tables: SymbolTables::new(),
            live: HashSet::default(),
            pending: Vec::new(),
            current: None,
        };
        symbols.keep(root);
        Ok(symbols)
    }

    fn keep(&mut self, op: Op) {
        if self.live.insert(op) {
            self.pending.push(op);
        }
    }

    pub fn next(&mut self, cx: &Context) -> Option<Op> {
        if let Some(op) = self.current {
            self.follow(cx, op);
        }
        self.current = self.pending.pop();
        self.current
    }

    fn follow(&mut self, cx: &Context, op: Op) {
        let mut walk = op.walk(cx, WalkOrder::Pre);
        while let Some(user) = walk.next() {
            self.follow_references(cx, user);
            if !user.has_traits(cx, Traits::SymbolTable) {
                continue;
            }
            walk.skip_regions();
            self.live.insert(user);
            let is_seen_from_outside = self.is_seen_from_outside(cx, user);
            for member in members(cx, user) {
                let may_go = member.symbol_name(cx).is_some()
                    && member.results(cx).all(|result| !result.has_uses(cx))
                    && match member.visibility(cx) {
                        Visibility::Public => false,
                        Visibility::Private => true,
                        Visibility::Nested => !is_seen_from_outside,
                    };
                if !may_go {
                    self.keep(member);
                }
            }
        }
    }

    /// Whether IR around the root could name a symbol of `table`.
    fn is_seen_from_outside(&self, cx: &Context, table: Op) -> bool {
        let path = table.ancestors(cx).take_while(|&op| op != self.root).chain([self.root]);
        self.root.parent_op(cx).is_some()
            && path
                .into_iter()
                .all(|op| op.symbol_name(cx).is_some() && op.visibility(cx) != Visibility::Private)
    }

    /// A table's own attributes may mean its symbols or those beside it, so both are kept.
    fn follow_references(&mut self, cx: &Context, user: Op) {
        let is_table = |op: &Op| op.has_traits(cx, Traits::SymbolTable);
        for path in user.symbol_references(cx) {
            let table_count = if is_table(&user) { 2 } else { 1 };
            for mut table in user.ancestors(cx).filter(is_table).take(table_count) {
                for &name in path.names() {
                    if !is_table(&table) {
                        break;
                    }
                    let found = self.tables.table(cx, table).ok().and_then(|table| table.get(name));
                    let Some(symbol) = found else { break };
                    if symbol.ancestors(cx).any(|op| op == self.root) {
                        self.keep(symbol);
                    }
                    table = symbol;
                }
            }
        }
    }
}
