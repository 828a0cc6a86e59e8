//! The verifier.
//!
//! It goes over the IR once, and reports the error that MLIR would report first: an op's own rules
//! come before those of what it holds, ops that are isolated from above come after their
//! siblings, and the rules about uses (isolation, then dominance) come last.
//!
//! Isolated siblings, such as the functions of a module, do not depend on one another. So each is
//! checked whatever became of the others, and gives its own first error. What relies on all of them,
//! such as the uses of symbols, is checked only if all are valid.

mod declaration;
mod structure;
mod traits;
mod used_types;

pub use declaration::check_inputs;
pub(crate) use declaration::{check_in_context, check_rest, check_value};

use foldhash::HashSet;

use crate::op::Verdict;
use crate::spec::Traits;
use crate::{
    Block, Context, Diagnostic, DiagnosticKind, Dominance, Op, Region, Result, SymbolTables, Value,
    WalkOrder, limits,
};

impl Op {
    /// Checks the op and all that it holds: structure, dominance, isolation, terminators, symbols
    /// and each op's own rules.
    ///
    /// The error is that of the first broken function. Those of the other functions are its
    /// [further errors](Diagnostic::further_errors).
    pub fn verify(self, cx: &Context) -> Result<()> {
        self.check_live(cx)?;
        let _verifying = cx.sink.start_verifying();
        let depth = self.ancestors(cx).count();
        let mut verifier = Verifier {
            cx,
            dominance: Dominance::new(),
            symbols: SymbolTables::new(),
            used_types: Default::default(),
            symbol_user_count: 0,
            holders_of_symbol_users: HashSet::default(),
            depth,
            error_count: 0,
        };
        verifier.verify_isolated(self).map_err(|errors| {
            errors.map_errors(|error| error.with_kind(DiagnosticKind::Verification))
        })
    }
}

/// What is left to check of an op whose regions were filled by typed builders.
pub(crate) fn check_built_regions(cx: &Context, op: Op) -> Result<()> {
    structure::check_regions(cx, op, 0)?;
    for &region in op.regions(cx) {
        for block in region.blocks(cx) {
            structure::check_block_start(cx, region, block)?;
            structure::check_block_end(cx, region, block)?;
        }
    }
    declaration::check_regions(cx, op)
}

struct Verifier<'cx> {
    cx: &'cx Context,
    dominance: Dominance,
    symbols: SymbolTables,
    used_types: used_types::UsedTypes,
    /// How many ops that use symbols were met so far.
    symbol_user_count: usize,
    /// The ops that have such an op in their regions. The search for uses of symbols enters no others.
    holders_of_symbol_users: HashSet<Op>,
    depth: usize,
    error_count: usize,
}

/// The op that the current walk started from, and what is held back until it ends.
struct Scope {
    root: Op,
    isolation_error: Option<Diagnostic>,
    dominance_error: Option<Diagnostic>,
}

impl Verifier<'_> {
    fn verify_isolated(&mut self, root: Op) -> Result<()> {
        let mut scope = Scope { root, isolation_error: None, dominance_error: None };
        self.verify_op(root, &mut scope)?;
        match scope.isolation_error.or(scope.dominance_error) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    fn verify_each_isolated(&mut self, siblings: &[Op]) -> Result<()> {
        let (depth, region) = (self.depth, self.used_types.region);
        let mut errors = Vec::new();
        for &op in siblings {
            let count_before = self.error_count;
            let Err(error) = self.verify_isolated(op) else { continue };
            // A walk that fails does not climb back out of its regions.
            (self.depth, self.used_types.region) = (depth, region);
            // The errors of the functions in a nested module have been counted there.
            let is_new = self.error_count == count_before;
            errors.push(if is_new { self.count(error) } else { error });
            if self.error_count == limits::VERIFIER_ERRORS {
                break;
            }
        }
        Diagnostic::join(errors)
    }

    fn count(&mut self, error: Diagnostic) -> Diagnostic {
        self.error_count += 1;
        if self.error_count < limits::VERIFIER_ERRORS {
            return error;
        }
        error.with_note(format_args!(
            "verifying stops here: the limit is {} errors",
            limits::VERIFIER_ERRORS
        ))
    }

    #[inline(never)]
    fn verify_op(&mut self, op: Op, scope: &mut Scope) -> Result<()> {
        let cx = self.cx;
        declaration::check_op(cx, op)
            .and_then(|()| self.used_types.check(cx, op))
            .map_err(|error| error.attributed_to(cx, op))?;
        if op.spec(cx).is_some_and(|spec| spec.verify_symbol_uses.is_some()) {
            self.symbol_user_count += 1;
        }
        if op.regions(cx).is_empty() {
            return Ok(());
        }
        self.verify_regions(op, scope).map_err(|error| error.attributed_to(cx, op))
    }

    #[inline(never)]
    fn verify_regions(&mut self, op: Op, scope: &mut Scope) -> Result<()> {
        let cx = self.cx;
        structure::check_regions(cx, op, self.depth)?;
        self.depth += 1;
        let (outer_region, earlier_users) = (self.used_types.region, self.symbol_user_count);
        let mut isolated = Vec::new();
        for &region in op.regions(cx) {
            if op == scope.root {
                self.used_types.region = Some(region);
            }
            let mut cursor = region.entry_block(cx);
            while let Some(block) = cursor {
                self.verify_block(region, block, scope, &mut isolated)?;
                cursor = block.next(cx);
            }
        }
        if !isolated.is_empty() {
            self.verify_each_isolated(&isolated)?;
        }
        self.depth -= 1;
        self.used_types.region = outer_region;
        if self.symbol_user_count > earlier_users {
            self.holders_of_symbol_users.insert(op);
        }
        declaration::check_regions(cx, op)?;
        if op.has_traits(cx, Traits::SymbolTable) { self.verify_symbols(op) } else { Ok(()) }
    }

    fn verify_block(
        &mut self,
        region: Region,
        block: Block,
        scope: &mut Scope,
        isolated: &mut Vec<Op>,
    ) -> Result<()> {
        let cx = self.cx;
        structure::check_block_start(cx, region, block)?;
        let mut cursor = block.first_op(cx);
        while let Some(op) = cursor {
            self.check_uses(op, block, scope);
            if op.signature(cx).is_some_and(|signature| signature.verdict(cx) == Verdict::Settled) {
                self.used_types.check(cx, op).map_err(|error| error.attributed_to(cx, op))?;
            } else if !op.regions(cx).is_empty() && op.has_traits(cx, Traits::IsolatedFromAbove) {
                isolated.push(op);
            } else {
                self.verify_op(op, scope)?;
            }
            cursor = op.next(cx);
        }
        structure::check_block_end(cx, region, block)
    }

    #[inline]
    fn check_uses(&mut self, op: Op, block: Block, scope: &mut Scope) {
        let cx = self.cx;
        let data = op.data(cx);
        for (index, &operand) in cx.operands.values(data.operands(cx)).iter().enumerate() {
            if !operand.is_earlier_in_block(cx, data) {
                self.check_distant_use(op, block, index, operand, scope);
            }
        }
    }

    #[inline(never)]
    fn check_distant_use(
        &mut self,
        op: Op,
        block: Block,
        index: usize,
        operand: Value,
        scope: &mut Scope,
    ) {
        let cx = self.cx;
        let refuse = |kind: DiagnosticKind| {
            let error = op.error(cx, &kind).with_kind(kind);
            error.with_note_at(operand.location(cx).position(cx), "it is defined here")
        };
        let Some(home) = operand.parent_block(cx) else {
            scope.isolation_error.get_or_insert_with(|| {
                op.error(cx, format_args!("operand #{index} is defined in no block"))
            });
            return;
        };
        if scope.root.has_traits(cx, Traits::IsolatedFromAbove)
            && !home.enclosing_ops(cx).any(|op| op == scope.root)
        {
            let root = scope.root;
            scope.isolation_error.get_or_insert_with(|| {
                let isolated = root.name(cx).display(cx).to_string();
                refuse(DiagnosticKind::Isolation { operand: index, isolated })
            });
        } else if !self.dominance.value_dominates(cx, operand, op)
            && self.dominance.is_reachable(cx, block)
        {
            scope
                .dominance_error
                .get_or_insert_with(|| refuse(DiagnosticKind::Dominance { operand: index }));
        }
    }

    fn verify_symbols(&mut self, table: Op) -> Result<()> {
        let cx = self.cx;
        self.symbols.table(cx, table)?;
        let mut walk = table.walk(cx, WalkOrder::Pre);
        while let Some(op) = walk.next() {
            if let Some(check) = op.spec(cx).and_then(|spec| spec.verify_symbol_uses) {
                check(cx, op, &mut self.symbols).map_err(|error| error.attributed_to(cx, op))?;
            }
            if op.regions(cx).is_empty() {
                continue;
            }
            let is_inner_table = op != table && op.has_traits(cx, Traits::SymbolTable);
            if is_inner_table || !self.holders_of_symbol_users.contains(&op) {
                walk.skip_regions();
            }
        }
        Ok(())
    }
}
