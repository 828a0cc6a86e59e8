//! Loops and branches.
//!
//! The user's closure for a body needs the builder, so it cannot run inside an op's typed builder,
//! which has borrowed that. It is traced first: its ops go into a temporary block of the function.
//! The op is built afterwards, and the ops are moved into its region.
//!
//! Invariant: each closure runs exactly once, also after a mistake, when it gets placeholders.

use smalti_dialects::scf;
use smalti_ir::__private::LocationInternals;
use smalti_ir::{
    Block, Builder, InsertionPoint, Location, Number, Result, Type, Value, bail, ensure,
};

use crate::bundle::{Terms, check_lengths, refill, terms};
use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Input, Term, constant_integer};
use crate::{BOOL, Bundle, Expr, Kernel, Operand, Target};

/// The temporary block with the ops of a region whose op is not built yet. `None` after a mistake.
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
        let old_arguments = block.arguments(b).to_vec();
        block.inline_at(b, point, arguments)?;
        // Inlining has replaced the uses of the old arguments, but a result may be one of them itself.
        let mut values = Vec::new();
        for result in results {
            match old_arguments.iter().position(|&old| old == result.value) {
                Some(position) => values.push(arguments[position]),
                None => values.push(result.value),
            }
        }
        Ok(values)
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

    /// Runs `body` for each `i` from `start` to, but without, `end`, a `step` apart. It takes the
    /// carried values, first `init`, and gives their next state, the last of which is the result. To
    /// carry nothing, pass `()`.
    ///
    /// A negative constant for `step` counts down. A step that is no constant must be positive.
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
        self.counted_loop([start.input(), end.input(), step.input()], init, body).0
    }

    /// [`for_`](Self::for_), which also gives the op unless a mistake was made.
    #[track_caller]
    pub(crate) fn counted_loop<B: Bundle<'k, T>>(
        self,
        bounds: [Input; 3],
        init: B,
        body: impl FnOnce(Expr<'k, T>, B) -> B,
    ) -> (B, Option<scf::ForOp>) {
        let bounds = self.step(|e| Bounds::new(e, bounds));
        let counter = self.wrap(bounds.map(|bounds| bounds.lower));
        let caller = std::panic::Location::caller();
        let (traced, next) = self.trace(
            |e| types(e, &terms((counter, init))),
            |arguments| {
                let (mut counter, carried) = refill((counter, init), arguments.iter().copied());
                if let Some(bounds) = bounds.filter(|bounds| bounds.counts_down) {
                    counter = self.make(|e| {
                        // `#[track_caller]` does not reach into closures, so the line is set by hand.
                        let location = Location::of_rust(e, caller);
                        e.set_location(location);
                        bounds.mirror(e, counter.term)
                    });
                }
                body(counter, carried)
            },
        );
        let Some(Bounds { lower, upper, step, .. }) = bounds else { return (init, None) };
        let built = self.step(|e| {
            let (initial, next) = (carried_values(e, init, next)?, terms(next));
            let body =
                |b: &mut Builder<'_>, arguments: &[Value]| traced.splice(b, arguments, &next);
            let op = scf::for_(lower.value, upper.value, step, &initial, body);
            let op = op.unsigned_cmp(lower.dtype.is_unsigned()).build(e)?;
            Ok((op, op.results(e)))
        });
        let (op, results) = built.unzip();
        (refill(init, results.into_iter().flatten()), op)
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
        let (after, next) = self.trace(carried_types, |args| body(carried(args)));
        let results = self.step(|e| {
            scalar_condition(e, holds.into())?;
            let (initial, next) = (carried_values(e, init, next)?, terms(next));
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
        let (second, other) = self.trace(|_| Ok(Vec::new()), |_| otherwise());
        let Some(condition) = condition else { return given };
        let results = self.step(|e| {
            check_alike(e, given, other, "one branch gives", "the other")?;
            let (given, other) = (terms(given), terms(other));
            let op = scf::if_(condition, |b| first.splice(b, &[], &given));
            // An `else` that does nothing and gives nothing is left out.
            let op = if let Some(block) = second.0
                && other.is_empty()
                && block.first_op(e).is_none()
            {
                block.erase(e)?;
                op
            } else {
                op.else_region(|b| second.splice(b, &[], &other))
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

/// The bounds of an `scf.for`, which only counts up.
#[derive(Clone, Copy)]
struct Bounds {
    lower: Term,
    upper: Term,
    step: Value,
    /// Whether the user's loop goes from `upper` down to `lower`.
    counts_down: bool,
}

impl Bounds {
    fn new(e: &mut Emitter<'_, '_>, bounds: [Input; 3]) -> Result<Self> {
        let (dtype, shape) = (e.common_dtype(&bounds)?, e.common_shape(&bounds)?);
        ensure!(
            dtype.is_integer() && shape.is_empty(),
            "the bounds of a loop must be scalar integers, but are `{dtype}` of the shape {shape:?}"
        );
        let [start, end, step] = bounds;
        let known_step = match step {
            Input::Literal(Number::Integer(step), _) => Some(step),
            // A constant is read as signed, so a large unsigned one would seem negative.
            Input::Term(step) if step.dtype.is_signed() => constant_integer(e, step.value),
            _ => None,
        };
        let (upward, counts_down) = match known_step {
            Some(0) => bail!("the step of a loop cannot be 0"),
            Some(step @ ..0) => ([end, start, Input::Literal((-step).into(), dtype)], true),
            _ => (bounds, false),
        };
        let [lower, upper, step] = e.unify_as(upward, dtype)?;
        let [lower, upper] = [lower, upper].map(|value| Term { value, dtype });
        Ok(Self { lower, upper, step, counts_down })
    }

    /// The index that is as far below `upper` as `counter` is above `lower`.
    fn mirror(self, e: &mut Emitter<'_, '_>, counter: Term) -> Result<Term> {
        let distance = binary(e, Binary::Sub, counter.into(), self.lower.into())?;
        binary(e, Binary::Sub, self.upper.into(), distance.into())
    }
}

pub(crate) fn scalar_condition(e: &mut Emitter<'_, '_>, condition: Input) -> Result<Value> {
    let (dtype, shape) = (condition.dtype(), e.shape(condition)?);
    dtype.check_is_loaded()?;
    ensure!(
        dtype == BOOL && shape.is_empty(),
        "the condition must be a scalar `bool`, but is `{dtype}` of the shape {shape:?}"
    );
    Ok(e.lift(condition)?.value)
}

fn types(e: &Emitter<'_, '_>, terms: &[Term]) -> Result<Vec<Type>> {
    terms.iter().map(|term| e.type_of(term.value)).collect()
}

fn carried_values<B: Terms>(e: &Emitter<'_, '_>, initial: B, next: B) -> Result<Vec<Value>> {
    check_alike(e, initial, next, "the loop starts with", "its body gives")?;
    Ok(terms(initial).iter().map(|term| term.value).collect())
}

pub(crate) fn check_alike<B: Terms>(
    e: &Emitter<'_, '_>,
    a: B,
    b: B,
    first: &str,
    second: &str,
) -> Result<()> {
    check_lengths(a, b, first, second)?;
    for (index, (a, b)) in terms(a).into_iter().zip(terms(b)).enumerate() {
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
