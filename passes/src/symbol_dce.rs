//! Removing symbols that nothing refers to.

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

/// Removes only those unused symbols that `picks`.
pub(crate) fn remove_unused(
    cx: &mut Context,
    root: Op,
    picks: fn(&Context, Op) -> bool,
) -> Result<()> {
    let mut reach = Reach::new(cx, root)?;
    let mut kept = Vec::new();
    loop {
        kept.extend(std::iter::from_fn(|| reach.next(cx)));
        let unpicked = kept.drain(..).flat_map(|op| members(cx, op));
        let unpicked: Vec<_> =
            unpicked.filter(|&op| !reach.live.contains(&op) && !picks(cx, op)).collect();
        if unpicked.is_empty() {
            break;
        }
        unpicked.into_iter().for_each(|op| reach.keep(op));
    }
    let tables = reach.live.iter().copied();
    let mut dead: Vec<_> =
        tables.flat_map(|op| members(cx, op)).filter(|op| !reach.live.contains(op)).collect();
    dead.sort_unstable();
    dead.into_iter().try_for_each(|op| op.erase(cx))
}

/// The ops directly in `op`, if it is a symbol table.
fn members(cx: &Context, op: Op) -> impl Iterator<Item = Op> {
    let regions = if op.has_traits(cx, Traits::SymbolTable) { op.regions(cx) } else { &[] };
    regions.iter().flat_map(|region| region.ops(cx))
}

/// Goes through the tables and their members that must stay. It looks at what an op refers to only when
/// the next is asked for, so the op may be changed in between.
pub(crate) struct Reach {
    root: Op,
    tables: SymbolTables,
    live: HashSet<Op>,
    pending: Vec<Op>,
    current: Option<Op>,
}

impl Reach {
    pub fn new(cx: &Context, root: Op) -> Result<Self> {
        if !root.has_traits(cx, Traits::SymbolTable) {
            return Err(root.error(cx, "this pass runs only on a symbol table, such as a module"));
        }
        let mut reach = Self {
            root,
            tables: SymbolTables::new(),
            live: HashSet::default(),
            pending: Vec::new(),
            current: None,
        };
        reach.keep(root);
        Ok(reach)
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
            for mut table in
                user.ancestors(cx).filter(is_table).take(1 + usize::from(is_table(&user)))
            {
                for &name in path.names() {
                    let found =
                        is_table(&table).then(|| self.tables.table(cx, table).ok()?.get(name));
                    let Some(symbol) = found.flatten() else { break };
                    if symbol.ancestors(cx).any(|op| op == self.root) {
                        self.keep(symbol);
                    }
                    table = symbol;
                }
            }
        }
    }
}
