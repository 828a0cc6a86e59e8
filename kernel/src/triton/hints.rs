//! Promises that help the compiler.
//!
//! A hint holds for the value that it returns, in the region where it was given. But Triton reads
//! one from the op that defines a value, and so applies it to every use of that value. Whether there
//! are other uses is known only at the end. Until then a hint is a `tt.annotate`, which Triton 3.9
//! lacks, and [`place_hints`] replaces each with something that says no more than was promised.

use smalti_dialects::llvm;
use smalti_dialects::triton::{self as tt, AnnotateOp, FuncOp};
use smalti_ir::spec::Traits;
use smalti_ir::{
    Builder, Context, Dictionary, InsertionPoint, IrMapping, Op, Result, Type, Typed, Value,
    ValueKind, WalkOrder, ensure,
};

use super::{Expr, Kernel, Triton};
use crate::Operand;
use crate::control::scalar_condition;
use crate::emitter::{Term, positive_i32};

impl<'k> Kernel<'k> {
    /// Promises the compiler that the scalar `condition` holds.
    ///
    /// Inside a loop, branch or combiner the promise is dropped, because Triton's passes for AMD
    /// would apply it to the whole kernel.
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
        self.k.make(|e| {
            let run = positive_i32("the length of a run", run)?;
            ensure!(!e.shape(self.term)?.is_empty(), "a scalar has no runs; this needs a tensor");
            Ok(Term { value: annotate(e, self.value(), Hint::Contiguity, run)?, ..self.term })
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Hint {
    Divisibility,
    Contiguity,
}

impl Hint {
    /// The attribute that Triton reads.
    fn name(self) -> &'static str {
        match self {
            Self::Divisibility => "tt.divisibility",
            Self::Contiguity => "tt.contiguity",
        }
    }

    /// The attribute that waits for [`place_hints`]. It differs so that a `tt.annotate` from a typed
    /// builder is left alone.
    fn pending_name(self) -> &'static str {
        match self {
            Self::Divisibility => "smalti.divisibility",
            Self::Contiguity => "smalti.contiguity",
        }
    }
}

/// `value`, with a hint that has yet to be placed.
pub(super) fn annotate(
    b: &mut Builder<'_>,
    value: Value,
    hint: Hint,
    amount: i32,
) -> Result<Value> {
    // Triton takes every amount for a power of two: told of 24 bytes, it aligns an access to 16.
    let power_of_two = 1i32 << amount.trailing_zeros();
    let annotated = tt::annotate(value).build(b)?;
    if let Some(op) = annotated.defining_op(b) {
        op.set_attr(b, hint.pending_name(), power_of_two)?;
    }
    Ok(annotated)
}

/// Moves each hint of the finished kernel to where Triton reads it, or drops it.
pub(super) fn place_hints(cx: &mut Context, kernel: FuncOp) -> Result<()> {
    let annotations: Vec<AnnotateOp> =
        kernel.walk(cx, WalkOrder::Pre).filter_map(|op| op.cast(cx)).collect();
    for annotation in annotations {
        let pending = [Hint::Divisibility, Hint::Contiguity].into_iter().find_map(|hint| {
            Some((hint, annotation.attr(cx, hint.pending_name())?.cast::<i32>(cx)?))
        });
        if let Some((hint, amount)) = pending {
            let replacement = place(cx, kernel, annotation, hint, amount)?;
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
    amount: i32,
) -> Result<Value> {
    let source = annotation.src(cx);
    let is_unconditional = source.parent_block(cx) == annotation.parent_block(cx);
    match source.kind(cx) {
        ValueKind::Argument { block, index } => {
            if is_unconditional && block.parent_op(cx) == Some(*kernel) {
                mark_parameter(cx, kernel, index, hint, amount)?;
            }
            Ok(source)
        }
        ValueKind::Result { op, .. } if can_be_marked(cx, op) => {
            if is_unconditional && source.has_one_use(cx) {
                mark_result(cx, op, source, hint, amount)?;
                return Ok(source);
            }
            if !op.has_traits(cx, Traits::NoMemoryEffect) {
                return Ok(source);
            }
            // The other uses keep the original. CSE compares attributes, so the two stay apart.
            let mut mapping = IrMapping::new();
            let copy = op.deep_clone(cx, &mut mapping)?;
            copy.move_to(cx, InsertionPoint::Before(*annotation))?;
            mark_result(cx, copy, mapping.value(source), hint, amount)?;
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

fn mark_result(cx: &mut Context, op: Op, result: Value, hint: Hint, amount: i32) -> Result<()> {
    let rank = result.ty(cx).shape_or_empty(cx).len().max(1);
    let one_for_each_axis = Type::tensor(cx, &[rank as i64], Type::I32)?;
    op.set_attr(cx, hint.name(), Typed(amount, one_for_each_axis))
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
