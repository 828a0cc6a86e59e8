//! Block pointers, which Triton had up to 3.7.
//!
//! A block pointer is a `!tt.ptr<tensor<…>>`: a window onto a tensor in memory, through which
//! `tt.load` and `tt.store` move a whole block.

use smalti_ir::dialect::*;

use super::constraints::{BLOCK_POINTER, POINTER};
use super::{PaddingOption, PointerType, types};

ops! {
    /// A pointer to the block that starts at `offsets` in the tensor at `base`. Its type gives the
    /// shape of the block. Triton has this op up to 3.7.
    op MakeTensorPtrOp = "tt.make_tensor_ptr" {
        operands {
            base: POINTER = element_pointer(result),
            /// The sizes of the whole tensor.
            shape*: I64,
            /// The distance between neighbours in each dimension, in elements.
            strides*: I64,
            offsets*: I32,
        }
        results { result: BLOCK_POINTER }
        attributes {
            /// The dimensions from the fastest in memory to the slowest. It is only a hint.
            order: &[i32],
        }
        traits { Pure, SameVariadicOperandSize }
        format "$base `,` `[` $shape `]` `,` `[` $strides `]` `,` `[` $offsets `]` attr-dict \
                `:` custom<unnamed_pointer>(type($result))"
        verify_signature verify_make
    }

    /// The block pointer `ptr`, moved on by `offsets` elements. Triton has this op up to 3.7.
    op AdvanceOp = "tt.advance" {
        operands { ptr: BLOCK_POINTER, offsets*: I32 }
        results { result: BLOCK_POINTER = ptr }
        traits { Pure }
        format "$ptr `,` `[` $offsets `]` attr-dict `:` custom<unnamed_pointer>(type($ptr))"
        verify_signature verify_advance
    }
}

/// `<tensor<8xf32>>`: a pointer, whose name may be left out.
mod unnamed_pointer {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, field: ValueField) -> Result<()> {
        let ty = if p.at("<") {
            types::pointer::parse(p)?.intern(p.context_mut())?
        } else {
            p.parse_type()?
        };
        p.add_type(field, ty);
        Ok(())
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: ValueField) {
        let value = op.value_group(cx, field).next();
        if let Some(pointer) = value.and_then(|value| value.ty(cx).cast::<PointerType>(cx)) {
            types::pointer::print(cx, out, &pointer);
        }
    }
}

/// A type rule: the pointer to one element of the block that `ty` points to.
fn element_pointer(cx: &mut dyn TypeInterner, ty: Type) -> Result<Type> {
    let (Some(mut pointer), Some(block)) = (ty.cast::<PointerType>(cx), PointerType::block(cx, ty))
    else {
        bail!("`{}` is not a block pointer", ty.display(cx));
    };
    pointer.pointee = block.element_or_self(cx);
    pointer.intern(cx)
}

fn verify_make(cx: &Context, op: MakeTensorPtrOp) -> Result<()> {
    check_offsets(cx, op.result(cx), op.offsets(cx))
}

fn verify_advance(cx: &Context, op: AdvanceOp) -> Result<()> {
    check_offsets(cx, op.ptr(cx), op.offsets(cx))
}

fn check_offsets(cx: &Context, pointer: Value, offsets: &[Value]) -> Result<()> {
    let Some(block) = PointerType::block(cx, pointer.ty(cx)) else { return Ok(()) };
    ensure!(
        offsets.len() == block.shape_or_empty(cx).len(),
        "needs an offset for each dimension of `{}`, but has {}",
        block.display(cx),
        offsets.len()
    );
    Ok(())
}

/// The rules of a load or a store, if `pointer` is a block pointer.
pub(super) fn check_access(
    cx: &Context,
    pointer: Value,
    mask: Option<Value>,
    checked: Option<&[i32]>,
    padding: Option<PaddingOption>,
) -> Result<()> {
    let Some(block) = PointerType::block(cx, pointer.ty(cx)) else { return Ok(()) };
    ensure!(mask.is_none(), "a block pointer takes `boundaryCheck`, not a mask");
    let rank = block.shape_or_empty(cx).len();
    for &dimension in checked.unwrap_or_default() {
        ensure!(
            usize::try_from(dimension).is_ok_and(|dimension| dimension < rank),
            "`boundaryCheck` must list dimensions of `{}`, but has {dimension}",
            block.display(cx)
        );
    }
    ensure!(
        padding != Some(PaddingOption::PadNan) || block.element_or_self(cx).is_float(cx),
        "only floats can be padded with NaN, not `{}`",
        block.display(cx)
    );
    Ok(())
}
