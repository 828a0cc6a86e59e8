//! Replacing all the ops and types of one dialect.
//!
//! Patterns work one op at a time, with casts wherever old types meet new ones, so that builders can
//! check each op they make. Then all other values change type at once, and the casts go.

mod rewriter;
mod types;

use std::fmt;

use smalti_ir::builtin::UnrealizedConversionCastOp;
use smalti_ir::spec::{Dialect, DialectType, OpSpec};
use smalti_ir::{Context, Op, OpView, Result, Rewriter, Type, WalkOrder, ensure};

pub use self::rewriter::LoweringRewriter;
use self::types::TypeRules;
use crate::Patterns;

type Pattern<'a> = Box<dyn Fn(&mut Rewriter<'_>, &TypeRules<'a>, Op) -> Result<()> + 'a>;

/// How to get rid of a dialect: a rule for each of its types, and a pattern for each of its ops.
///
/// Ops of other dialects need no patterns. Function signatures, calls, loop-carried values and the
/// arguments of blocks just take the new types. Each value becomes one value.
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
}

impl<'a> Lowering<'a> {
    /// A lowering of `dialect`, with no rules or patterns yet.
    pub fn of(dialect: &'static Dialect) -> Self {
        Self { types: TypeRules::new(dialect), patterns: Vec::new() }
    }

    /// Says what the types of one kind become, also inside other types. What `rule` gives is final.
    pub fn with_type<T: DialectType>(
        mut self,
        rule: impl Fn(&mut Context, T) -> Result<Type> + 'a,
    ) -> Self {
        self.types.add(rule);
        self
    }

    /// Adds a pattern for the ops of one kind. Its op still has the old types.
    pub fn with<T: OpView>(
        mut self,
        pattern: impl Fn(&mut LoweringRewriter<'_, '_>, T) -> Result<()> + 'a,
    ) -> Self {
        let pattern: Pattern<'a> = Box::new(move |rewriter, types, op| {
            pattern(&mut LoweringRewriter::new(rewriter, op, types), T::wrap(op))
        });
        self.patterns.push((T::spec(), pattern));
        self
    }

    /// Lowers `root` and all that it holds, and simplifies on the way as [`Patterns::apply`] does. It
    /// is an error if an op or a type of the dialect is left, and the IR is then lowered only in part.
    ///
    /// # Panics
    ///
    /// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
    pub fn apply(&self, cx: &mut Context, root: impl Into<Op>) -> Result<()> {
        let root = root.into();
        let patterns = self.patterns.iter().fold(Patterns::new(), |all, (spec, pattern)| {
            all.with_spec(spec, |rewriter, op| pattern(rewriter, &self.types, op))
        });
        patterns.apply(cx, root)?;
        if root.is_erased(cx) {
            return Ok(());
        }
        let ops: Vec<_> = root.walk(cx, WalkOrder::Pre).collect();
        for &op in &ops {
            self.retype(cx, op).map_err(|error| op.error(cx, error.message()))?;
        }
        ops.into_iter().skip(1).try_for_each(|op| remove_if_needless_cast(cx, op))
    }

    fn retype(&self, cx: &mut Context, op: Op) -> Result<()> {
        let is_left = op.spec(cx).is_some_and(|spec| spec.dialect_name() == self.types.dialect());
        ensure!(!is_left, "no pattern lowers it");
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        let arguments = blocks.flat_map(|block| block.arguments(cx)).copied();
        for value in op.results(cx).chain(arguments).collect::<Vec<_>>() {
            let ty = self.types.lower(cx, value.ty(cx))?;
            value.set_type(cx, ty);
        }
        self.types.lower_attributes(cx, op)
    }
}

fn remove_if_needless_cast(cx: &mut Context, op: Op) -> Result<()> {
    let Some(cast) = op.cast::<UnrealizedConversionCastOp>(cx) else { return Ok(()) };
    match (cast.inputs(cx), cast.outputs(cx)) {
        (&[input], outputs)
            if outputs.clone().types(cx).eq([input.ty(cx)])
                && input.defining_op(cx) != Some(op) =>
        {
            op.replace_with(cx, &[input])
        }
        _ => Ok(()),
    }
}

impl fmt::Debug for Lowering<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lowering").field("dialect", &self.types.dialect()).finish_non_exhaustive()
    }
}
