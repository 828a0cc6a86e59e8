//! Reading what today's declarations refuse, through a dialect's [`OtherForms`].
//!
//! Invariant: all of this runs only after an error, and that error stands if no other form fits.

use smalti_ir::__private::{OperandLayout, OtherFormsInternals};
use smalti_ir::interfaces::OtherForms;
use smalti_ir::spec::OpSpec;
use smalti_ir::{Attr, Context, Diagnostic, Dictionary, Op, OpName, Result, WalkOrder};

use super::Parser;
use super::generic::check_storable;
use super::pending::PendingOp;

fn other_forms_of(cx: &Context, op_name: &[u8]) -> Option<&'static OtherForms> {
    cx.dialect_interface(op_name.split(|&byte| byte == b'.').next()?)
}

fn other_spec(cx: &Context, op_name: &[u8]) -> Option<&'static OpSpec> {
    other_forms_of(cx, op_name)?.find_op(op_name)
}

impl Parser<'_> {
    /// The name of an op that only other releases have, or else `unknown`.
    #[cold]
    pub(super) fn other_op_name(&mut self, text: &[u8], unknown: Diagnostic) -> Result<OpName> {
        let Some(spec) = other_spec(self.cx, text) else { return Err(unknown) };
        self.has_other_forms = true;
        OpName::of(self.cx, spec)
    }

    /// Reads the open op again from `start`, in the syntax of its other declaration.
    #[cold]
    #[inline(never)]
    pub(super) fn reread_custom_op(
        &mut self,
        today: &'static OpSpec,
        outer: PendingOp,
        start: usize,
        error: Diagnostic,
    ) -> Result<Op> {
        let Some(spec) = other_spec(self.cx, today.name.as_bytes()) else { return Err(error) };
        let Some(format) = &spec.format else { return Err(error) };
        let (location, failed_at) = (self.pending.op.location, self.lexer.offset);
        self.pending.close(outer);
        self.pending.open(spec, location);
        self.lexer.rewind(start);
        // The first try may have read past the op's end.
        self.op_cache.pass_over();
        if let Err(other_error) = self.elements(spec, format.elements) {
            // The form that fits more of the text is likelier to be the one that was meant.
            return Err(if self.lexer.offset > failed_at { other_error } else { error });
        }
        self.has_other_forms = true;
        let name = OpName::of(self.cx, spec)?;
        let op = self.finish_op(name, spec, format)?;
        self.pending.close(outer);
        Ok(op)
    }

    /// Fills the slots of a generic op that has another release's number of operand segments.
    #[cold]
    pub(super) fn fill_other_slots(
        &mut self,
        spec: &OpSpec,
        properties: Attr,
        slots: &mut [Option<Attr>],
        error: Diagnostic,
    ) -> Result<()> {
        let cx = &*self.cx;
        let forms = other_forms_of(cx, spec.name.as_bytes());
        let (Some(forms), Some(properties)) = (forms, properties.cast::<Dictionary>(cx)) else {
            return Err(error);
        };
        let sizes = properties.get(cx, "operandSegmentSizes");
        let sizes = sizes.and_then(|sizes| sizes.cast::<&[i32]>(cx));
        if !sizes.is_some_and(|sizes| forms.has_segment_count(spec.name, sizes.len())) {
            return Err(error);
        }
        for entry in properties.entries(cx) {
            let Some(field) = spec.find_property(entry.name.as_bytes(cx)) else { continue };
            if spec.operand_layout != OperandLayout::Segments(field) {
                check_storable(cx, spec, field, entry.value)?;
            }
            slots[field.index()] = Some(entry.value);
        }
        self.has_other_forms = true;
        Ok(())
    }

    /// Verifies `root`, after upgrading what is in another release's form.
    pub(super) fn upgrade_and_verify(&mut self, root: Op) -> Result<()> {
        if self.has_other_forms {
            upgrade(self.cx, root)?;
        } else {
            // Some forms have today's syntax, and only the verifier tells them apart.
            let Err(errors) = root.verify(self.cx) else { return Ok(()) };
            if !upgrade(self.cx, root)? {
                return Err(errors);
            }
        }
        let cx = &*self.cx;
        self.written_at.retain(|(op, _)| !op.is_erased(cx));
        self.unknown_properties.retain(|(op, _)| !op.is_erased(cx));
        root.verify(cx)
    }
}

/// Returns whether any op changed.
#[cold]
fn upgrade(cx: &mut Context, root: Op) -> Result<bool> {
    let ops: Vec<_> = root.walk(cx, WalkOrder::Post).collect();
    let mut changed = false;
    for op in ops {
        // An upgrade may erase the ops that fed the one it is about.
        if op.is_erased(cx) {
            continue;
        }
        if let Some(forms) = other_forms_of(cx, op.name(cx).identifier(cx).as_bytes(cx)) {
            changed |= forms.upgrade(cx, op)?;
        }
    }
    Ok(changed)
}
