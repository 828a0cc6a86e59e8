//! Promises that help the compiler.

use smalti_dialects::llvm;
use smalti_dialects::triton::FuncOp;
use smalti_ir::{Context, Dictionary, Result, Type, Typed, Value, ValueKind, bail};

use super::{Expr, Kernel, Triton};
use crate::Operand;
use crate::control::scalar_condition;
use crate::emitter::positive_i32;

impl<'k> Kernel<'k> {
    /// Promises the compiler that the scalar `condition` holds.
    #[track_caller]
    pub fn assume(self, condition: impl Operand<'k, Triton>) {
        self.step(|e| llvm::intr_assume(scalar_condition(e, condition.input())?).build(e));
    }
}

impl Expr<'_> {
    /// Promises that along each axis the elements come in runs of `run` consecutive integers.
    #[track_caller]
    pub fn max_contiguous(self, run: i64) -> Self {
        self.k.make(|e| {
            let run = positive_i32("the length of a run", run)?;
            e.type_of(self.value())?;
            hint(e, self.value(), "tt.contiguity", run).map(|()| self.term)
        })
    }
}

/// Triton reads a hint from the op that defines the value, or from the kernel's parameter.
pub(super) fn hint(cx: &mut Context, value: Value, name: &str, hint: i32) -> Result<()> {
    match value.kind(cx) {
        ValueKind::Result { op, .. } if op.results(cx).len() == 1 => {
            let rank = value.ty(cx).shape_or_empty(cx).len().max(1);
            let one_for_each_axis = Type::tensor(cx, &[rank as i64], Type::I32)?;
            return op.set_attr(cx, name, Typed(hint, one_for_each_axis));
        }
        ValueKind::Argument { block, index } if block.is_entry(cx) => {
            if let Some(function) = block.parent_op(cx).and_then(|op| op.cast::<FuncOp>(cx)) {
                let blank = vec![Dictionary::EMPTY; block.arguments(cx).len()];
                let mut attributes = function.arg_attrs(cx).unwrap_or(blank);
                attributes[index] = attributes[index].with(cx, name, hint)?;
                return function.set_arg_attrs(cx, Some(&attributes));
            }
        }
        _ => {}
    }
    bail!("Triton has no place for a hint on a loop's own value; put it on one computed from that")
}
