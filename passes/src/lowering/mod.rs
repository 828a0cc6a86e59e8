//! Replacing the ops and types of dialects.
//!
//! 1. Patterns work one op at a time, with casts wherever old types meet new ones, so that builders
//!    can check each op they make.
//! 2. The ops that stay as they are get casts around them (`boundary`).
//! 3. All other values change type in place, or are replaced by their parts (`split`).
//! 4. The casts that now change nothing go.
//!
//! Hazard: the IR does not verify during the third step, so no builder or pattern may run there.

mod boundary;
mod conversion;
mod rewriter;
mod split;
mod types;

use std::fmt;

use foldhash::HashSet;
use smalti_ir::builtin::UnrealizedConversionCastOp;
use smalti_ir::interfaces::Call;
use smalti_ir::spec::{Dialect, DialectType, OpSpec, Traits};
use smalti_ir::{Context, Diagnostic, Op, OpView, Result, Rewriter, SymbolTables, Type, WalkOrder};

use self::boundary::Boundary;
pub use self::rewriter::LoweringRewriter;
use self::split::{Splitter, repeat_function_attrs};
use self::types::{TypeRules, Types};
use crate::Patterns;

type Pattern<'a> = Box<dyn Fn(&mut Rewriter<'_>, &TypeRules<'a>, Op) -> Result<()> + 'a>;
type OpTest<'a> = Box<dyn Fn(&Context, Op) -> bool + 'a>;

/// How to get rid of dialects: a rule for each of their types, and a pattern for each of their ops.
///
/// Ops of other dialects need no patterns. Function signatures, calls, loop-carried values and the
/// arguments of blocks just take the new types.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::dialects::{arith, math};
/// use smalti::passes::Lowering;
///
/// # let cx = &mut smalti::context();
/// let text = "func.func @f(%x: f32) -> f32 { %0 = math.absf %x : f32 return %0 : f32 }";
/// let module = smalti::parse_module(cx, text)?;
/// let lowering = Lowering::of(&math::DIALECT).with(|r, abs: math::AbsFOp| {
///     let x = abs.operand(r);
///     let negated = arith::negf(x).build(r)?;
///     let greater = arith::maximumf(x, negated).build(r)?;
///     r.replace(abs, &[greater])
/// });
/// lowering.apply(cx, module)?;
/// assert!(!module.display(cx).to_string().contains("math."));
/// # Ok::<(), Diagnostic>(())
/// ```
#[must_use]
pub struct Lowering<'a> {
    types: TypeRules<'a>,
    patterns: Vec<(&'static OpSpec, Pattern<'a>)>,
    legal_ops: Vec<OpTest<'a>>,
    retyped_ops: Vec<OpTest<'a>>,
}

impl<'a> Lowering<'a> {
    /// A lowering of `dialect`, with no rules or patterns yet.
    pub fn of(dialect: &'static Dialect) -> Self {
        Self {
            types: TypeRules::new(dialect),
            patterns: Vec::new(),
            legal_ops: Vec::new(),
            retyped_ops: Vec::new(),
        }
    }

    /// Lowers `dialect` too. The rules and patterns of one dialect may give types and ops of another,
    /// which are then lowered in their turn.
    pub fn with_dialect(mut self, dialect: &'static Dialect) -> Self {
        self.types.dialects.push(dialect);
        self
    }

    /// Says what the types of one kind become, also inside other types and attributes.
    ///
    /// A pattern sees what `rule` gives. Afterwards that is lowered in its turn, so a rule may pass on the
    /// types that its own holds. A rule that gives its type back unchanged keeps it. It is an error if the
    /// rules go past [`LOWERING_STEPS`](smalti_ir::limits::LOWERING_STEPS) or
    /// [`LOWERING_DEPTH`](smalti_ir::limits::LOWERING_DEPTH), as those that lead in a circle do.
    pub fn with_type<T: DialectType>(
        mut self,
        rule: impl Fn(&mut Context, T) -> Result<Type> + 'a,
    ) -> Self {
        self.types.add(move |cx, fields| Ok(Types::from_slice(&[rule(cx, fields)?])));
        self
    }

    /// Like [`with_type`](Self::with_type), for types that become several, or none.
    ///
    /// A value is replaced by its parts in signatures, tuples, the arguments of blocks, and variadic
    /// operands and results. Any other op that has such a value needs a pattern, which uses
    /// [`LoweringRewriter::lowered_parts`] and [`LoweringRewriter::replace_with_parts`].
    pub fn with_split_type<T: DialectType>(
        mut self,
        rule: impl Fn(&mut Context, T) -> Result<Vec<Type>> + 'a,
    ) -> Self {
        self.types.add(move |cx, fields| rule(cx, fields).map(Types::from_vec));
        self
    }

    /// Keeps the ops that `is_legal` picks, of any dialect, with their types and their terminators. No
    /// pattern is tried on them. A `builtin.unrealized_conversion_cast` stands wherever their values meet
    /// lowered ones, until a later lowering does the rest. Like any other op, they are still folded, and
    /// erased if they are dead.
    ///
    /// To keep an op but give it the new types, use [`with_retyped_ops`](Self::with_retyped_ops).
    pub fn with_legal_ops(mut self, is_legal: impl Fn(&Context, Op) -> bool + 'a) -> Self {
        self.legal_ops.push(Box::new(is_legal));
        self
    }

    /// Treats the ops that `is_retyped` picks, and their terminators, like those of other dialects: they
    /// need no pattern, and take the new types. This is for a lowered dialect's own functions, calls and
    /// loops. Their declarations must admit the new types. An op that is legal too keeps the old ones.
    pub fn with_retyped_ops(mut self, is_retyped: impl Fn(&Context, Op) -> bool + 'a) -> Self {
        self.retyped_ops.push(Box::new(is_retyped));
        self
    }

    /// Keeps the ops that no pattern lowers, as if they were [legal](Self::with_legal_ops), and the
    /// types that no rule lowers.
    pub fn partial(mut self) -> Self {
        self.types.is_partial = true;
        self
    }

    /// Adds a pattern for the ops of one kind. Its op still has the old types.
    pub fn with<T: OpView>(
        mut self,
        pattern: impl Fn(&mut LoweringRewriter<'_, '_>, T) -> Result<()> + 'a,
    ) -> Self {
        let pattern: Pattern<'a> = Box::new(move |rewriter, types, op| {
            LoweringRewriter::run(rewriter, op, types, |r| pattern(r, T::wrap(op)))
        });
        self.patterns.push((T::spec(), pattern));
        self
    }

    /// Lowers `root` and all that it holds, and simplifies on the way as [`Patterns::apply`] does. It
    /// is an error if an op or a type that must go is left, and the IR is then lowered only in part.
    /// An attribute of a lowered dialect on another dialect's op stays as it is, with any types in it.
    ///
    /// # Panics
    ///
    /// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
    pub fn apply(&self, cx: &mut Context, root: impl Into<Op>) -> Result<()> {
        let root = root.into();
        self.apply_patterns(cx, root)?;
        if root.is_erased(cx) {
            return Ok(());
        }
        let staying: Vec<_> =
            root.walk(cx, WalkOrder::Pre).filter(|&op| self.stays(cx, op)).collect();
        let boundary = Boundary::around(cx, root, &staying, &self.types)?;
        let staying: HashSet<_> = staying.into_iter().collect();

        let ops: Vec<_> = root.walk(cx, WalkOrder::Pre).collect();
        // The tests of ops are asked now, while all ops have their old types.
        let left_over =
            ops.iter().copied().find(|&op| !staying.contains(&op) && self.must_go(cx, op));
        let mut splitter = Splitter::default();
        for &op in &ops {
            if left_over == Some(op) {
                return Err(op.error(cx, "no pattern lowers it").with_note(
                    "`with_retyped_ops` keeps an op with the new types, and `with_legal_ops` with the old",
                ));
            }
            self.retype(cx, op, staying.contains(&op), &boundary, &mut splitter)
                .map_err(|error| restate_at(cx, op, &error))?;
        }
        let has_splits = !splitter.is_empty();
        if has_splits {
            splitter.run(cx, root, ops)?;
        }
        remove_needless_casts(cx, root)?;

        // A declaration does not say all that must agree, such as a legal function and a call of it.
        if has_splits || !staying.is_empty() || !self.retyped_ops.is_empty() {
            root.verify(cx).map_err(|error| note_staying_op(cx, error, &staying))?;
        }
        Ok(())
    }

    fn apply_patterns(&self, cx: &mut Context, root: Op) -> Result<()> {
        let mut patterns = Patterns::new();
        for (spec, pattern) in &self.patterns {
            patterns = patterns.with_spec(spec, |rewriter, op| {
                if self.is_legal(rewriter, op) || self.is_legal_exit(rewriter, op) {
                    return Ok(());
                }
                pattern(rewriter, &self.types, op)
            });
        }
        patterns.apply(cx, root)
    }

    /// Casts are never legal, since they are how the lowering works.
    fn is_legal(&self, cx: &Context, op: Op) -> bool {
        self.legal_ops.iter().any(|is_legal| is_legal(cx, op))
            && op.cast::<UnrealizedConversionCastOp>(cx).is_none()
    }

    fn is_legal_exit(&self, cx: &Context, op: Op) -> bool {
        exited_op(cx, op).is_some_and(|parent| self.is_legal(cx, parent))
    }

    /// Whether an op that the patterns have left keeps its old types.
    fn stays(&self, cx: &Context, op: Op) -> bool {
        let stays_itself =
            |op| self.is_legal(cx, op) || self.types.is_partial && self.must_go(cx, op);
        stays_itself(op) || exited_op(cx, op).is_some_and(stays_itself)
    }

    fn must_go(&self, cx: &Context, op: Op) -> bool {
        let is_retyped = |op| self.retyped_ops.iter().any(|is_retyped| is_retyped(cx, op));
        op.spec(cx).is_some_and(|spec| self.types.is_of_lowered_dialect(spec.name()))
            && !is_retyped(op)
            && !exited_op(cx, op).is_some_and(is_retyped)
    }

    /// Changes the types of the values that `op` defines, or leaves them to `splitter`.
    fn retype(
        &self,
        cx: &mut Context,
        op: Op,
        stays: bool,
        boundary: &Boundary,
        splitter: &mut Splitter,
    ) -> Result<()> {
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        let arguments = blocks.flat_map(|block| block.arguments(cx)).copied();
        for value in op.results(cx).chain(arguments).collect::<Vec<_>>() {
            if boundary.keeps_type(value) {
                continue;
            }
            let types = self.types.lower_fully(cx, value.ty(cx))?;
            match types[..] {
                [only] => value.set_type(cx, only),
                _ => splitter.add(value, types),
            }
        }
        if stays {
            return Ok(());
        }
        repeat_function_attrs(cx, op, &self.types)?;
        self.types.lower_attributes(cx, op)
    }
}

/// The op that `op` hands its operands to, if `op` ends a region.
fn exited_op(cx: &Context, op: Op) -> Option<Op> {
    let is_exit = op.has_traits(cx, Traits::Terminator) && op.successors(cx).is_empty();
    if is_exit { op.parent_op(cx) } else { None }
}

/// `error` as one about `op`.
fn restate_at(cx: &Context, op: Op, error: &Diagnostic) -> Diagnostic {
    let mut restated = op.error(cx, error.message()).with_kind(error.kind().clone());
    for note in error.notes() {
        restated = restated.with_note_at(note.position().cloned(), note.message());
    }
    restated
}

/// Explains an error of the verifier, if of two ops whose types must agree only one has stayed.
fn note_staying_op(cx: &Context, error: Diagnostic, staying: &HashSet<Op>) -> Diagnostic {
    let Some(op) = error.op() else { return error };
    let mut partners: Vec<Op> = exited_op(cx, op).into_iter().collect();
    let held = op.regions(cx).iter().flat_map(|region| region.ops(cx));
    partners.extend(held.filter(|&inner| exited_op(cx, inner).is_some()));
    if let Some(callee) = op.interface::<Call>(cx).and_then(|call| call.callee(cx, op)) {
        partners.extend(SymbolTables::new().lookup(cx, op, callee));
    }
    let stays = staying.contains(&op);
    let Some(partner) = partners.into_iter().find(|each| staying.contains(each) != stays) else {
        return error;
    };
    let (old, new) = if stays { (op, partner) } else { (partner, op) };
    error.with_note_at(
        partner.location(cx).position(cx),
        format_args!(
            "`{}` keeps the old types and `{}` takes the new: make both legal, or neither",
            old.name(cx).display(cx),
            new.name(cx).display(cx)
        ),
    )
}

fn remove_needless_casts(cx: &mut Context, root: Op) -> Result<()> {
    let held = root.walk(cx, WalkOrder::Pre).skip(1);
    let casts: Vec<UnrealizedConversionCastOp> = held.filter_map(|op| op.cast(cx)).collect();
    for cast in casts {
        let (inputs, outputs) = (cast.inputs(cx).to_vec(), cast.outputs(cx));
        let changes_nothing = outputs.clone().types(cx).eq(inputs.iter().map(|input| input.ty(cx)));
        // In a graph region, a cast can be its own input.
        let is_cyclic = inputs.iter().any(|input| input.defining_op(cx) == Some(*cast));
        if outputs.is_empty() {
            cast.erase(cx)?;
        } else if changes_nothing && !is_cyclic {
            cast.replace_with(cx, &inputs)?;
        }
    }
    Ok(())
}

impl fmt::Debug for Lowering<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lowering").field("dialects", &self.types.dialects).finish_non_exhaustive()
    }
}
