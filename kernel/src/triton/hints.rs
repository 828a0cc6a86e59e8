//! Promises that help the compiler.
//!
//! A hint holds for the value that it returns, in the region where it was given. But Triton reads
//! one from the op that defines a value, and so applies it to every use of that value. Whether there
//! are other uses is known only at the end. Until then a hint is a `tt.annotate`, which Triton 3.9
//! lacks, and [`place_hints`] replaces each with something that says no more than was promised.

use smalti_dialects::scf::ForOp;
use smalti_dialects::triton::{self as tt, AnnotateOp, FuncOp};
use smalti_dialects::{arith, llvm};
use smalti_ir::spec::Traits;
use smalti_ir::{
    Builder, Context, Dense, Dictionary, InsertionPoint, IrMapping, Op, Result, Type, Value,
    ValueKind, WalkOrder, ensure,
};

use super::{Expr, Kernel, Triton};
use crate::Operand;
use crate::control::scalar_condition;
use crate::emitter::{Term, positive_i32};

impl<'k> Kernel<'k> {
    /// Promises the compiler that the scalar `condition` holds.
    ///
    /// Inside a loop, branch or combiner, or after a return, the promise is dropped, because Triton's
    /// passes for AMD would apply it to the whole kernel.
    #[track_caller]
    pub fn assume(self, condition: impl Operand<'k, Triton>) {
        self.step(|e| {
            let condition = scalar_condition(e, condition.input())?;
            if !e.is_in_region() {
                llvm::intr_assume(condition).build(e)?;
            }
            Ok(())
        });
    }
}

impl Expr<'_> {
    /// Promises that along each axis the elements come in runs of `run` consecutive integers. Go on
    /// with the result: the promise reaches as far as that of [`multiple_of`](Self::multiple_of).
    #[track_caller]
    #[must_use]
    pub fn max_contiguous(self, run: i64) -> Self {
        self.hinted(Hint::Contiguity, vec![run; self.shape().rank().max(1)])
    }

    /// Promises that along each axis the elements come in runs of `run` equal ones. Go on with the
    /// result, as with [`multiple_of`](Self::multiple_of).
    #[track_caller]
    #[must_use]
    pub fn max_constancy(self, run: i64) -> Self {
        self.hinted(Hint::Constancy, vec![run; self.shape().rank().max(1)])
    }

    /// [`multiple_of`](Self::multiple_of), with a divisor for each axis of a tensor. It speaks of the
    /// first element of each run of consecutive ones along that axis. 1 promises nothing.
    #[track_caller]
    #[must_use]
    pub fn multiple_of_per_axis(self, divisors: impl AsRef<[i64]>) -> Self {
        self.hinted(Hint::Divisibility, divisors)
    }

    /// [`max_contiguous`](Self::max_contiguous), with a length for each axis. 1 promises nothing.
    #[track_caller]
    #[must_use]
    pub fn max_contiguous_per_axis(self, runs: impl AsRef<[i64]>) -> Self {
        self.hinted(Hint::Contiguity, runs)
    }

    /// [`max_constancy`](Self::max_constancy), with a length for each axis. 1 promises nothing.
    #[track_caller]
    #[must_use]
    pub fn max_constancy_per_axis(self, runs: impl AsRef<[i64]>) -> Self {
        self.hinted(Hint::Constancy, runs)
    }

    #[track_caller]
    fn hinted(self, hint: Hint, amounts: impl AsRef<[i64]>) -> Self {
        self.k.make(|e| {
            let (shape, amounts) = (e.shape(self.term)?, amounts.as_ref());
            let is_divisor = hint == Hint::Divisibility;
            let noun = if is_divisor { "the divisor" } else { "the length of a run" };
            let checked = amounts.iter().map(|&amount| positive_i32(noun, amount));
            let checked = checked.collect::<Result<Vec<_>>>()?;
            ensure!(!shape.is_empty(), "a scalar has no runs; this needs a tensor");
            ensure!(
                amounts.len() == shape.len(),
                "the shape {shape:?} needs a number for each axis, but got {amounts:?}"
            );
            let dtype = self.dtype();
            ensure!(
                !(is_divisor && dtype.is_float()),
                "a `{dtype}` cannot be promised to be a multiple"
            );
            Ok(Term { value: annotate(e, self.value(), hint, &checked)?, ..self.term })
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hint {
    Divisibility,
    Contiguity,
    Constancy,
}

impl Hint {
    const ALL: [Self; 3] = [Self::Divisibility, Self::Contiguity, Self::Constancy];

    /// The attribute that Triton reads.
    fn name(self) -> &'static str {
        match self {
            Self::Divisibility => "tt.divisibility",
            Self::Contiguity => "tt.contiguity",
            Self::Constancy => "tt.constancy",
        }
    }

    /// The attribute that waits for [`place_hints`]. It differs so that a `tt.annotate` from a typed
    /// builder is left alone.
    fn pending_name(self) -> &'static str {
        match self {
            Self::Divisibility => "smalti.divisibility",
            Self::Contiguity => "smalti.contiguity",
            Self::Constancy => "smalti.constancy",
        }
    }
}

/// `value`, with a hint that has yet to be placed. It has an amount for each axis, or one for a scalar.
pub(super) fn annotate(
    b: &mut Builder<'_>,
    value: Value,
    hint: Hint,
    amounts: &[i32],
) -> Result<Value> {
    // Triton takes every amount for a power of two: told of 24 bytes, it aligns an access to 16.
    let powers_of_two: Vec<i32> = amounts.iter().map(|each| 1 << each.trailing_zeros()).collect();
    let annotated = tt::annotate(value).build(b)?;
    if let Some(op) = annotated.defining_op(b) {
        op.set_attr(b, hint.pending_name(), powers_of_two.as_slice())?;
    }
    Ok(annotated)
}

/// Moves each hint of the finished kernel to where Triton reads it, or drops it.
pub(super) fn place_hints(cx: &mut Context, kernel: FuncOp) -> Result<()> {
    let annotations: Vec<AnnotateOp> =
        kernel.walk(cx, WalkOrder::Pre).filter_map(|op| op.cast(cx)).collect();
    for annotation in annotations {
        let pending = Hint::ALL.into_iter().find_map(|hint| {
            Some((hint, annotation.attr(cx, hint.pending_name())?.cast::<&[i32]>(cx)?.to_vec()))
        });
        if let Some((hint, amounts)) = pending {
            let replacement = place(cx, kernel, annotation, hint, &amounts)?;
            annotation.replace_with(cx, &[replacement])?;
        }
    }
    Ok(())
}

/// Gives the value that takes the place of `annotation`.
fn place(
    cx: &mut Context,
    kernel: FuncOp,
    annotation: AnnotateOp,
    hint: Hint,
    amounts: &[i32],
) -> Result<Value> {
    let source = annotation.src(cx);
    let is_unconditional = source.parent_block(cx) == annotation.parent_block(cx);
    match source.kind(cx) {
        ValueKind::Argument { block, index } => {
            if is_unconditional && block.parent_op(cx) == Some(*kernel) {
                mark_parameter(cx, kernel, index, hint, amounts[0])?;
            }
            if index == 0
                && let Some(counted) = block.parent_op(cx).and_then(|op| op.cast::<ForOp>(cx))
            {
                return mark_counter(cx, counted, annotation, hint, amounts);
            }
            Ok(source)
        }
        ValueKind::Result { op, .. } if can_be_marked(cx, op) => {
            if is_unconditional && source.has_one_use(cx) {
                mark_result(cx, op, hint, amounts)?;
                return Ok(source);
            }
            if !op.has_traits(cx, Traits::NoMemoryEffect) {
                return Ok(source);
            }
            // The other uses keep the original. CSE compares attributes, so the two stay apart.
            let mut mapping = IrMapping::new();
            let copy = op.deep_clone(cx, &mut mapping)?;
            copy.move_to(cx, InsertionPoint::Before(*annotation))?;
            mark_result(cx, copy, hint, amounts)?;
            Ok(mapping.value(source))
        }
        _ => Ok(source),
    }
}

/// Whether a hint on `op` stays with one value. It applies to all of an op's results, and Triton's
/// passes add results to loops and branches. Folding merges equal constants whatever their hints.
fn can_be_marked(cx: &Context, op: Op) -> bool {
    op.results(cx).len() == 1
        && op.regions(cx).is_empty()
        && !op.has_traits(cx, Traits::ConstantLike)
}

fn mark_result(cx: &mut Context, op: Op, hint: Hint, amounts: &[i32]) -> Result<()> {
    let one_for_each_axis = Type::tensor(cx, &[amounts.len() as i64], Type::I32)?;
    op.set_attr(cx, hint.name(), Dense::new(amounts, one_for_each_axis))
}

/// A loop's counter has no op to carry a hint, and Triton would fold a plain copy away with its hint.
/// So the hint goes on `max(counter, lower bound)`. That equals the counter, but only LLVM, which runs
/// after the hint is used, can tell.
fn mark_counter(
    cx: &mut Context,
    counted: ForOp,
    annotation: AnnotateOp,
    hint: Hint,
    amounts: &[i32],
) -> Result<Value> {
    let (counter, lower, location) =
        (annotation.src(cx), counted.lower_bound(cx), annotation.location(cx));
    let b = &mut Builder::new(cx, InsertionPoint::Before(*annotation));
    b.set_location(location);
    let same = if counted.unsigned_cmp(b) {
        arith::maxui(counter, lower).build(b)?
    } else {
        arith::maxsi(counter, lower).build(b)?
    };
    if let Some(op) = same.defining_op(b) {
        mark_result(b, op, hint, amounts)?;
    }
    Ok(same)
}

fn mark_parameter(
    cx: &mut Context,
    kernel: FuncOp,
    index: usize,
    hint: Hint,
    amount: i32,
) -> Result<()> {
    let mut attributes = kernel.arg_attrs(cx).unwrap_or_default();
    let count = kernel.required(cx, kernel.body(cx).entry_block(cx)).arguments(cx).len();
    attributes.resize(count, Dictionary::EMPTY);
    // All uses share the parameter, so a weaker promise must not undo a stronger one.
    let known = attributes[index].get(cx, hint.name()).and_then(|known| known.cast::<i32>(cx));
    attributes[index] = attributes[index].with(cx, hint.name(), amount.max(known.unwrap_or(1)))?;
    kernel.set_arg_attrs(cx, Some(&attributes))
}
