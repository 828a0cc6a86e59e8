//! Symbols: ops that are referred to by name.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::spec::{Parameter, Traits};
use crate::{Attr, AttrKind, Context, DiagnosticKind, Identifier, Op, Result, SymbolRef};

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
        Ok(Self { symbols })
    }

    /// The op that defines `name`.
    pub fn get(&self, name: Identifier) -> Option<Op> {
        self.symbols.get(&name).copied()
    }

    /// The names, in no order.
    pub fn names(&self) -> impl Iterator<Item = Identifier> {
        self.symbols.keys().copied()
    }
}

/// Resolves symbol references, indexing each table when it is first needed. It is a snapshot, and
/// does not follow edits.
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
        Ok(match self.tables.entry(op) {
            Entry::Occupied(table) => table.into_mut(),
            Entry::Vacant(slot) => slot.insert(SymbolTable::new(cx, op)?),
        })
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
