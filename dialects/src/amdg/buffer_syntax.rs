//! The types of the buffer ops, which have the pointer's in full only since Triton 3.9.

use smalti_ir::dialect::*;

use crate::triton::version::since;
use crate::triton::{PointerType, types};

/// `!tt.ptr<f32> -> tensor<64xf32>`, or the tensor alone.
pub mod access_types {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, ptr: ValueField, tensor: ValueField) -> Result<()> {
        let (start, first) = (p.position(), p.parse_type()?);
        if first.is_tensor(p.context()) && !p.at("->") {
            let pointer = PointerType::new(first.element_or_self(p.context()));
            let pointer =
                pointer.intern(p.context_mut()).map_err(|error| p.locate(start, error))?;
            p.add_type(ptr, pointer);
            p.add_type(tensor, first);
            return Ok(());
        }
        p.expect("->")?;
        let second = p.parse_type()?;
        p.add_type(ptr, first);
        p.add_type(tensor, second);
        Ok(())
    }

    pub fn print(
        cx: &Context,
        out: &mut dyn OpPrinter,
        op: Op,
        ptr: ValueField,
        tensor: ValueField,
    ) {
        if !since::BUFFER_POINTER_TYPE.is_after_printed(cx) {
            out.write_types(op.value_group(cx, ptr).map(|value| value.ty(cx)));
            out.write(" -> ");
        }
        out.write_types(op.value_group(cx, tensor).map(|value| value.ty(cx)));
    }
}

/// `!tt.ptr<f32>`, or `<f32>`.
pub mod pointer_type {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, field: ValueField) -> Result<()> {
        let start = p.position();
        let ty = if p.at("<") {
            let pointer = types::pointer::parse(p)?.intern(p.context_mut());
            pointer.map_err(|error| p.locate(start, error))?
        } else {
            p.parse_type()?
        };
        p.add_type(field, ty);
        Ok(())
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: ValueField) {
        let is_unnamed = since::BUFFER_POINTER_TYPE.is_after_printed(cx);
        for value in op.value_group(cx, field) {
            match value.ty(cx).cast::<PointerType>(cx) {
                Some(pointer) if is_unnamed => types::pointer::print(cx, out, &pointer),
                _ => out.write_type(value.ty(cx)),
            }
        }
    }
}
