//! Loops and branches.
//!
//! A region's closure makes expressions, so the builder cannot be lent to the region's op meanwhile.
//! Its ops go into a spare block of the function first, and the op is then built around them.

use smalti_dialects::scf;
use smalti_ir::{Block, Builder, InsertionPoint, Result, Type, Value, bail, ensure};

use crate::bundle::{refill, terms};
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, Bundle, Expr, Kernel, Operand, Target};

/// The ops of a region whose op is not built yet.
#[derive(Clone, Copy)]
pub(crate) struct Traced(Option<Block>);

impl Traced {
    /// Moves the ops to where `b` stands, with `arguments` in the place of their own, and returns
    /// what `results` have become.
    pub fn splice(
        self,
        b: &mut Builder<'_>,
        arguments: &[Value],
        results: &[Term],
    ) -> Result<Vec<Value>> {
        let (Some(block), Some(point)) = (self.0, b.insertion_point()) else {
            bail!("the region was not traced");
        };
        let own = block.arguments(b).to_vec();
        block.inline_at(b, point, arguments)?;
        let replaced = |value| own.iter().position(|&each| each == value).map(|at| arguments[at]);
        Ok(results.iter().map(|term| replaced(term.value).unwrap_or(term.value)).collect())
    }
}

impl<'k, T: Target> Kernel<'k, T> {
    /// Runs `body` on stand-ins for arguments of the types that `types` gives.
    #[track_caller]
    pub(crate) fn trace<R>(
        self,
        types: impl FnOnce(&mut Emitter<'_, 'k>) -> Result<Vec<Type>>,
        body: impl FnOnce(&[Value]) -> R,
    ) -> (Traced, R) {
        let opened = self.step(|e| {
            let types = types(e)?;
            let (outer, block) = (e.insertion_point(), e.append_block(&types)?);
            e.set_insertion_point(InsertionPoint::End(block));
            Ok((outer, block, block.arguments(e).to_vec()))
        });
        let Some((Some(outer), block, arguments)) = opened else {
            return (Traced(None), body(&[]));
        };
        let results = body(&arguments);
        self.step(|e| {
            e.set_insertion_point(outer);
            Ok(())
        });
        (Traced(Some(block)), results)
    }

    /// Runs `body` for each `i` from `start` up to, but without, `end`, a positive `step` apart. It
    /// takes the carried values, first `init`, and gives their next state, the last of which is the
    /// result. To carry nothing, pass `()`.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F32), I32], |k, [x, n]| {
    /// let total = k.for_(0, n, 1, k.scalar(0.0, F32), |i, total| total + (x + i).load());
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn for_<B: Bundle<'k, T>>(
        self,
        start: impl Operand<'k, T>,
        end: impl Operand<'k, T>,
        step: impl Operand<'k, T>,
        init: B,
        body: impl FnOnce(Expr<'k, T>, B) -> B,
    ) -> B {
        let bounds = self.step(|e| loop_bounds(e, [start.input(), end.input(), step.input()]));
        let counter = self.wrap(bounds.map(|([value, ..], dtype)| Term { value, dtype }));
        let (traced, next) = self.trace(
            |e| types(e, &terms((counter, init))),
            |arguments| {
                let (counter, carried) = refill((counter, init), arguments.iter().copied());
                terms(body(counter, carried))
            },
        );
        let Some(([start, end, step], dtype)) = bounds else { return init };
        let results = self.step(|e| {
            let initial = carried_values(e, &terms(init), &next)?;
            let op = scf::for_(start, end, step, &initial, |b, args| traced.splice(b, args, &next));
            let is_unsigned = dtype.class() == crate::dtype::Class::Unsigned;
            Ok(op.unsigned_cmp(is_unsigned).build(e)?.results(e))
        });
        refill(init, results.into_iter().flatten())
    }

    /// Runs `body` on the carried values, first `init`, for as long as `condition` holds of them.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [I32], |k, [n]| {
    /// let init = (n, k.scalar(0, I32));
    /// let (_, log2) = k.while_(init, |(n, _)| n.gt(1), |(n, steps)| (n >> 1, steps + 1));
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn while_<B: Bundle<'k, T>>(
        self,
        init: B,
        condition: impl FnOnce(B) -> Expr<'k, T>,
        body: impl FnOnce(B) -> B,
    ) -> B {
        let carried = |arguments: &[Value]| refill(init, arguments.iter().copied());
        let carried_types = |e: &mut Emitter<'_, 'k>| types(e, &terms(init));
        let (before, holds) = self.trace(carried_types, |args| condition(carried(args)).term);
        let (after, next) = self.trace(carried_types, |args| terms(body(carried(args))));
        let results = self.step(|e| {
            scalar_condition(e, holds.into())?;
            let initial = carried_values(e, &terms(init), &next)?;
            let test = |b: &mut Builder<'_>, args: &[Value]| {
                let holds = before.splice(b, args, &[holds])?;
                scf::condition(holds[0], args).build(b).map(drop)
            };
            let op = scf::while_(&initial, test, |b, args| after.splice(b, args, &next));
            Ok(op.build(e)?.results(e))
        });
        refill(init, results.into_iter().flatten())
    }

    /// Runs `then` if the scalar `condition` holds and else `otherwise`, and gives what that gives.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F32), I32], |k, [x, n]| {
    /// let first = k.if_(n.gt(0), || x.load(), || k.scalar(0.0, F32));
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn if_<B: Bundle<'k, T>>(
        self,
        condition: impl Operand<'k, T>,
        then: impl FnOnce() -> B,
        otherwise: impl FnOnce() -> B,
    ) -> B {
        let condition = self.step(|e| scalar_condition(e, condition.input()));
        let (first, given) = self.trace(|_| Ok(Vec::new()), |_| then());
        let (second, other) = self.trace(|_| Ok(Vec::new()), |_| terms(otherwise()));
        let Some(condition) = condition else { return given };
        let results = self.step(|e| {
            let given = terms(given);
            check_alike(e, &given, &other, "one branch gives", "the other")?;
            let op = scf::if_(condition, |b| first.splice(b, &[], &given));
            let op = match second.0.filter(|block| other.is_empty() && block.first_op(e).is_none())
            {
                Some(empty) => empty.erase(e).map(|()| op)?,
                None => op.else_region(|b| second.splice(b, &[], &other)),
            };
            Ok(op.build(e)?.results(e))
        });
        refill(given, results.into_iter().flatten())
    }

    /// Runs `then` only if the scalar `condition` holds.
    #[track_caller]
    pub fn when(self, condition: impl Operand<'k, T>, then: impl FnOnce()) {
        self.if_(condition, then, || ());
    }
}

fn loop_bounds(e: &mut Emitter<'_, '_>, bounds: [Input; 3]) -> Result<([Value; 3], crate::DType)> {
    let (dtype, shape) = (e.common_dtype(&bounds)?, e.common_shape(&bounds)?);
    ensure!(
        dtype.is_integer() && shape.is_empty(),
        "the bounds of a loop must be scalar integers, but are `{dtype}` of the shape {shape:?}"
    );
    if let Input::Literal(smalti_ir::Number::Integer(step @ ..=0), _) = bounds[2] {
        bail!("the step of a loop must be positive, but is {step}");
    }
    e.unify(bounds)
}

pub(crate) fn scalar_condition(e: &mut Emitter<'_, '_>, condition: Input) -> Result<Value> {
    let (dtype, shape) = (condition.dtype(), e.shape(condition)?);
    ensure!(
        dtype == BOOL && shape.is_empty(),
        "the condition must be a scalar `bool`, but is `{dtype}` of the shape {shape:?}"
    );
    Ok(e.lift(condition)?.value)
}

fn types(e: &Emitter<'_, '_>, terms: &[Term]) -> Result<Vec<Type>> {
    terms.iter().map(|term| e.type_of(term.value)).collect()
}

fn carried_values(e: &Emitter<'_, '_>, initial: &[Term], next: &[Term]) -> Result<Vec<Value>> {
    check_alike(e, initial, next, "the loop starts with", "its body gives")?;
    Ok(initial.iter().map(|term| term.value).collect())
}

pub(crate) fn check_alike(
    e: &Emitter<'_, '_>,
    a: &[Term],
    b: &[Term],
    first: &str,
    second: &str,
) -> Result<()> {
    for (index, (&a, &b)) in a.iter().zip(b).enumerate() {
        let (a_shape, b_shape) = (e.shape(a)?, e.shape(b)?);
        ensure!(
            a.dtype == b.dtype && a_shape == b_shape,
            "for value #{index} {first} `{}` of the shape {a_shape:?}, but {second} `{}` of the shape {b_shape:?}",
            a.dtype,
            b.dtype
        );
    }
    Ok(())
}
