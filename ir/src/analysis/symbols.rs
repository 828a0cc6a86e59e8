//! Symbols: ops that are referred to by name.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::spec::{Parameter, Traits};
use crate::{
    Attr, AttrKind, Context, DiagnosticKind, Identifier, InsertionPoint, Op, Result, SymbolRef,
};

/// Who may refer to a symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Visibility {
    /// Anything, also outside the IR at hand.
    #[default]
    Public,
    /// Only its own symbol table.
    Private,
    /// Anything in the IR at hand.
    Nested,
}

impl Visibility {
    /// Every visibility.
    pub const ALL: &'static [Self] = &[Self::Public, Self::Private, Self::Nested];

    /// The keyword, which is also the value of `sym_visibility`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Nested => "nested",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|visibility| visibility.name() == name)
    }
}

impl Op {
    /// The symbol that the op defines, if it is declared to define one and has a `sym_name`.
    pub fn symbol_name(self, cx: &Context) -> Option<Identifier> {
        self.has_traits(cx, Traits::Symbol).then(|| self.attr(cx, "sym_name")?.cast(cx))?
    }

    /// The op's `sym_visibility`.
    pub fn visibility(self, cx: &Context) -> Visibility {
        self.attr(cx, "sym_visibility")
            .and_then(|attr| Visibility::from_name(attr.cast(cx)?))
            .unwrap_or_default()
    }

    /// The references among the op's attributes, at any depth of arrays, dictionaries and the
    /// attributes of dialects.
    pub fn symbol_references(self, cx: &Context) -> impl Iterator<Item = &SymbolRef> {
        let mut pending: SmallVec<[Attr; 8]> =
            self.properties(cx).iter().flatten().copied().collect();
        pending.extend(self.discardable_attrs(cx).entries(cx).iter().map(|entry| entry.value));
        // Parts are shared, so without this the walk could be far longer than the file.
        let mut seen = HashSet::default();
        std::iter::from_fn(move || {
            loop {
                let attr = pending.pop()?;
                match attr.kind(cx) {
                    AttrKind::SymbolRef(path) => return Some(path),
                    AttrKind::Array(elements) if seen.insert(attr) => {
                        pending.extend_from_slice(elements)
                    }
                    AttrKind::Dictionary(entries) if seen.insert(attr) => {
                        pending.extend(entries.iter().map(|entry| entry.value))
                    }
                    AttrKind::Distinct { referenced, .. } => pending.push(*referenced),
                    AttrKind::Dialect(parametric) if seen.insert(attr) => {
                        let mut parameters: Vec<_> = parametric.parameters().iter().collect();
                        while let Some(parameter) = parameters.pop() {
                            match parameter {
                                Parameter::Attr(attr) => pending.push(*attr),
                                Parameter::List(list) => parameters.extend(list),
                                _ => {}
                            }
                        }
                    }
                    _ => {}
                }
            }
        })
    }

    /// This op or the nearest one around it that is a symbol table. An unregistered op with one
    /// region ends the search, since it might be a table itself.
    pub fn nearest_symbol_table(self, cx: &Context) -> Option<Self> {
        self.ancestors(cx)
            .take_while(|op| op.spec(cx).is_some() || op.regions(cx).len() != 1)
            .find(|op| op.has_traits(cx, Traits::SymbolTable))
    }
}

/// The symbols that one op holds directly. It is a snapshot, and does not follow edits.
#[derive(Clone, Debug, Default)]
pub struct SymbolTable {
    symbols: HashMap<Identifier, Op>,
    /// It only grows, so that many symbols of one name do not each try all suffixes.
    next_suffix: usize,
}

impl SymbolTable {
    /// Indexes the symbols in the regions of `op`. A name that is defined twice is an error.
    pub fn new(cx: &Context, op: Op) -> Result<Self> {
        op.check_live(cx)?;
        let mut symbols = HashMap::default();
        for symbol in op.regions(cx).iter().flat_map(|region| region.ops(cx)) {
            let Some(name) = symbol.symbol_name(cx) else { continue };
            match symbols.entry(name) {
                Entry::Vacant(slot) => _ = slot.insert(symbol),
                Entry::Occupied(first) => {
                    let name = name.to_string_lossy(cx).into_owned();
                    let kind = DiagnosticKind::DuplicateSymbol { name };
                    let error = symbol.error(cx, &kind).with_kind(kind);
                    return Err(error.with_note_at(
                        first.get().location(cx).position(cx),
                        "it is first defined here",
                    ));
                }
            }
        }
        Ok(Self { symbols, next_suffix: 0 })
    }

    /// The op that defines `name`.
    pub fn get(&self, name: Identifier) -> Option<Op> {
        self.symbols.get(&name).copied()
    }

    /// The names, in no order.
    pub fn names(&self) -> impl Iterator<Item = Identifier> {
        self.symbols.keys().copied()
    }

    /// `wanted` if that is free, or else with a suffix such as `_0`.
    fn fresh_name(&mut self, cx: &mut Context, wanted: Identifier) -> Identifier {
        let mut name = wanted;
        while self.symbols.contains_key(&name) {
            let text = [wanted.as_bytes(cx), format!("_{}", self.next_suffix).as_bytes()].concat();
            name = Identifier::new(cx, text);
            self.next_suffix += 1;
        }
        name
    }
}

/// Resolves symbol references, indexing each table when it is first needed. It is a snapshot, and
/// follows no edit but its own [`insert`](SymbolTables::insert).
#[derive(Clone, Debug, Default)]
pub struct SymbolTables {
    tables: HashMap<Op, SymbolTable>,
}

impl SymbolTables {
    /// No table is indexed yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The table of the symbols that `op` holds.
    pub fn table(&mut self, cx: &Context, op: Op) -> Result<&SymbolTable> {
        Ok(self.table_mut(cx, op)?)
    }

    fn table_mut(&mut self, cx: &Context, op: Op) -> Result<&mut SymbolTable> {
        Ok(match self.tables.entry(op) {
            Entry::Occupied(table) => table.into_mut(),
            Entry::Vacant(slot) => slot.insert(SymbolTable::new(cx, op)?),
        })
    }

    /// Puts `symbol`, which is in no block, last into `table`, and returns its name there. If its own
    /// name is taken, it is renamed with a suffix such as `_0`. References to it are left as they are.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// # let cx = &mut smalti::context();
    /// let module = smalti::parse_module(cx, "func.func private @f()")?;
    /// let other = smalti::parse_op(cx, "func.func private @f(i32)")?;
    /// let name = smalti::SymbolTables::new().insert(cx, *module, other)?;
    /// assert_eq!(name.to_string_lossy(cx), "f_0");
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn insert(&mut self, cx: &mut Context, table: Op, symbol: Op) -> Result<Identifier> {
        table.check_live(cx)?;
        symbol.check_live(cx)?;
        let body = table.regions(cx).first().and_then(|region| region.entry_block(cx));
        let (Some(body), true) = (body, table.has_traits(cx, Traits::SymbolTable)) else {
            return Err(table.error(cx, "it is not a symbol table with a block"));
        };
        let Some(wanted) = symbol.symbol_name(cx) else {
            return Err(symbol.error(cx, "it defines no symbol"));
        };
        if symbol.parent_block(cx).is_some() {
            return Err(symbol.error(cx, "it is in a block already; detach it first"));
        }
        let symbols = self.table_mut(cx, table)?;
        let point = match body.last_op(cx) {
            Some(last) if last.has_traits(cx, Traits::Terminator) => InsertionPoint::Before(last),
            _ => InsertionPoint::End(body),
        };
        symbol.move_to(cx, point)?;
        let name = symbols.fresh_name(cx, wanted);
        if name != wanted {
            let attr = Attr::new(cx, AttrKind::String { value: name, ty: None })?;
            symbol.set_attr(cx, "sym_name", attr)?;
        }
        symbols.symbols.insert(name, symbol);
        Ok(name)
    }

    /// The symbol that `name` means where `user` stands.
    pub fn lookup(&mut self, cx: &Context, user: Op, name: Identifier) -> Option<Op> {
        self.table(cx, user.nearest_symbol_table(cx)?).ok()?.get(name)
    }

    /// The symbol that a path through nested tables means where `user` stands.
    pub fn resolve(&mut self, cx: &Context, user: Op, path: &SymbolRef) -> Option<Op> {
        path.names().iter().try_fold(user.nearest_symbol_table(cx)?, |table, &name| {
            table
                .has_traits(cx, Traits::SymbolTable)
                .then(|| self.table(cx, table).ok()?.get(name))?
        })
    }
}
