//! The owner of all IR.

pub(crate) mod handle;
mod id;
pub(crate) mod identifier;
pub(crate) mod interner;
pub(crate) mod resources;

use std::fmt;

pub use self::id::ContextId;
use crate::affine::{AffineExprFacts, AffineExprKind};
use crate::context::handle::Arena;
use crate::context::interner::Interner;
use crate::context::resources::Resources;
use crate::op::{OpData, OpExtras, OpExtrasId, OpNames, Signatures};
use crate::spec::Dialect;
use crate::structure::block::BlockData;
use crate::structure::region::RegionData;
use crate::structure::uses::OperandPool;
use crate::structure::value::{ArgumentData, ArgumentId, ValueData};
use crate::types::Derived;
use crate::{Attr, AttrKind, Block, LocationKind, Op, Region, Type, TypeKind, Value, builtin};

/// Owns every op, block, region, value, type, attribute and location. Everything else is a small
/// `Copy` handle into it.
///
/// Making one takes microseconds. Erased IR keeps its slot until the context is dropped, which is
/// how a stale handle is caught, so a long-running program should make a context for each job.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::dialects::arith;
///
/// let cx = &mut Context::with_dialects(&[&arith::DIALECT]); // `smalti::context()` has them all
/// assert!(smalti::parse_module(cx, r#""my.op"() : () -> ()"#).is_err());
/// cx.allow_unregistered_dialects(true);
/// smalti::parse_module(cx, r#""my.op"() : () -> ()"#)?;
/// # Ok::<(), Diagnostic>(())
/// ```
///
/// # Panics
///
/// Reading through a handle to erased IR panics; edits that return a `Result` report it as an
/// error. A handle means nothing in another context. A debug build panics when an op, block, region,
/// value, type or attribute is read there, and a release build may read unrelated IR instead.
pub struct Context {
    pub(crate) id: ContextId,
    dialects: Vec<&'static Dialect>,
    allows_unregistered_dialects: bool,
    missing_dialects: &'static [(&'static str, &'static str)],

    pub(crate) identifiers: Interner<Box<[u8]>, ()>,
    pub(crate) types: Interner<TypeKind>,
    pub(crate) attrs: Interner<AttrKind>,
    pub(crate) locations: Interner<LocationKind>,
    pub(crate) affine_exprs: Interner<AffineExprKind, AffineExprFacts>,
    pub(crate) op_names: OpNames,
    pub(crate) extensions: crate::interfaces::extension::Extensions,
    pub(crate) resources: Resources,
    pub(crate) distinct_attrs: u32,
    /// Lists of small segment sizes, by their bytes.
    pub(crate) segment_sizes: foldhash::HashMap<u128, Attr>,
    pub(crate) holds_aliased: bool,
    pub(crate) derived: Derived,
    pub(crate) journal: crate::rewrite::Journal,
    pub(crate) sink: crate::diagnostic::Sink,
    /// Spares builders a lookup for each op.
    pub(crate) last_rust_file: Option<(&'static str, crate::Identifier)>,

    pub(crate) ops: Arena<Op, OpData>,
    pub(crate) op_extras: Arena<OpExtrasId, OpExtras>,
    pub(crate) operands: OperandPool,
    pub(crate) signatures: Signatures,
    pub(crate) values: Arena<Value, ValueData>,
    pub(crate) arguments: Arena<ArgumentId, ArgumentData>,
    pub(crate) blocks: Arena<Block, BlockData>,
    pub(crate) regions: Arena<Region, RegionData>,
}

impl Context {
    /// A context that knows the builtin dialect and `dialects`.
    pub fn with_dialects(dialects: &[&'static Dialect]) -> Self {
        let id = ContextId::new();
        let mut cx = Self {
            id,
            dialects: vec![&builtin::DIALECT],
            allows_unregistered_dialects: false,
            missing_dialects: &[],
            identifiers: Interner::with_capacity(32),
            types: Type::constants(),
            attrs: Attr::constants(),
            locations: crate::Location::constants(),
            affine_exprs: Interner::with_capacity(0),
            op_names: OpNames::default(),
            extensions: Default::default(),
            resources: Resources::default(),
            distinct_attrs: 0,
            segment_sizes: Default::default(),
            holds_aliased: false,
            derived: Derived::default(),
            journal: Default::default(),
            sink: Default::default(),
            last_rust_file: None,
            ops: Arena::new(id),
            op_extras: Arena::new(id),
            operands: OperandPool::default(),
            signatures: Signatures::new(id),
            values: Arena::new(id),
            arguments: Arena::new(id),
            blocks: Arena::new(id),
            regions: Arena::new(id),
        };
        for dialect in dialects {
            cx.register_dialect(dialect);
        }
        cx
    }

    /// A context that holds no IR, and knows and allows what this one does.
    pub(crate) fn empty_copy(&self) -> Self {
        let mut cx = Self::with_dialects(&self.dialects);
        cx.allows_unregistered_dialects = self.allows_unregistered_dialects;
        cx.missing_dialects = self.missing_dialects;
        cx.extensions = self.extensions.clone();
        cx.update_alias_marks();
        cx
    }

    /// Makes a dialect's ops, types and attributes known by name. It replaces any dialect that has
    /// the same name.
    pub fn register_dialect(&mut self, dialect: &'static Dialect) {
        self.dialects.retain(|known| known.name() != dialect.name());
        self.dialects.push(dialect);
        self.update_alias_marks_for(dialect);
        self.forget_what_was_derived();
    }

    /// The registered dialects.
    pub fn dialects(&self) -> &[&'static Dialect] {
        &self.dialects
    }

    /// The registered dialect of this name.
    pub fn dialect(&self, name: impl AsRef<[u8]>) -> Option<&'static Dialect> {
        self.dialects.iter().copied().find(|dialect| dialect.name().as_bytes() == name.as_ref())
    }

    /// Sets whether ops, types and attributes of unknown dialects are kept as they are. By default
    /// they are errors.
    pub fn allow_unregistered_dialects(&mut self, allow: bool) {
        self.allows_unregistered_dialects = allow;
    }

    /// Whether ops, types and attributes of unknown dialects are kept.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.allows_unregistered_dialects
    }

    /// Names dialects that the context lacks, wholly or in part, each with the reason. The error for
    /// an unknown op, type or attribute of one then ends in ", since" and that reason.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// let cx = &mut Context::with_dialects(&[]);
    /// cx.explain_missing_dialects(&[("toy", "the plugin `toy` is not loaded")]);
    /// let error = smalti::parse_type(cx, "!toy.queue").unwrap_err();
    /// assert!(error.message().ends_with("is not registered, since the plugin `toy` is not loaded"));
    /// ```
    pub fn explain_missing_dialects(&mut self, reasons: &'static [(&'static str, &'static str)]) {
        self.missing_dialects = reasons;
    }

    /// Why the context lacks all or a part of `dialect`, if it was told.
    pub(crate) fn why_missing(&self, dialect: &[u8]) -> Option<&'static str> {
        let found = self.missing_dialects.iter().find(|(name, _)| name.as_bytes() == dialect);
        found.map(|&(_, reason)| reason)
    }

    /// Makes room for a file of about this many ops, so that its tables do not grow many times over.
    /// The shares are those of usual kernels.
    pub(crate) fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.operands.reserve(2 * ops);
        // What is shared grows more slowly than the ops do.
        let shared = ops.min(256);
        self.signatures.reserve(shared / 2);
        self.identifiers.reserve(shared / 2);
        self.attrs.reserve(shared / 2);
        self.types.reserve(shared / 4);
    }

    /// For when the context learns something that a constraint or a type rule may ask about.
    pub(crate) fn forget_what_was_derived(&mut self) {
        self.signatures.forget_verdicts();
        self.derived = Derived::default();
    }

    /// A bound on [`Value::id`], to size a side table.
    pub(crate) fn value_id_bound(&self) -> usize {
        self.values.len()
    }

    /// A bound on [`Op::id`], to size a side table.
    pub(crate) fn op_id_bound(&self) -> usize {
        self.ops.len()
    }

    /// A bound on [`Block::id`], to size a side table.
    pub(crate) fn block_id_bound(&self) -> usize {
        self.blocks.len()
    }

    /// Whether any type or attribute may print through an alias. If none does, a printer need not
    /// look for them.
    #[doc(hidden)]
    pub fn holds_aliased(&self) -> bool {
        self.holds_aliased
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("dialects", &self.dialects).finish_non_exhaustive()
    }
}
