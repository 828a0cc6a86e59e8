//! Making descriptors on the device. The hardware's form of a descriptor is a tensor map.

use smalti_ir::dialect::*;

use crate::triton::constraints::{DESCRIPTOR, POINTER};

ops! {
    /// Writes a tensor map to `desc_ptr`. Its lists start with the axis that varies fastest.
    op TensormapCreateOp = "ttng.tensormap_create" {
        operands {
            desc_ptr: POINTER,
            /// Where the tensor starts.
            global_address: POINTER,
            /// The shape of a block.
            box_dim*: I32,
            /// The shape of the tensor.
            global_dim*: I32,
            /// The distance between neighbours, in bytes, along each axis but the first.
            global_stride*: I64,
            /// The step from one copied element to the next, along each axis.
            element_stride*: I32,
        }
        attributes {
            /// PTX's code for the type of the elements, from 0 to 15.
            elem_type: i32,
            /// 0 for none, and 1 or 2 for channels that are interleaved in 16 or 32 bytes.
            interleave_layout: i32,
            /// 0 for none, and 1, 2 or 3 for a swizzle of 32, 64 or 128 bytes.
            swizzle_mode: i32,
            /// What lies beyond the bounds: 0 for zero, and 1 for NaN.
            fill_mode: i32,
        }
        effects { read, write }
        format "$desc_ptr `,` $global_address `,` `[` $box_dim `]` `,` `[` $global_dim `]` `,` \
                `[` $global_stride `]` `,` `[` $element_stride `]` attr-dict \
                `:` functional-type(operands, results)"
        verify_signature verify_create
    }

    /// Makes the TMA see the tensor map that was last written to `desc_ptr`.
    op TensormapFenceproxyAcquireOp = "ttng.tensormap_fenceproxy_acquire" {
        operands { desc_ptr: POINTER }
        effects { write }
        format "$desc_ptr attr-dict `:` type($desc_ptr)"
    }

    /// The tensor map at `rawDesc`, as a descriptor.
    op ReinterpretTensorDescOp = "ttng.reinterpret_tensor_descriptor" {
        operands { rawDesc: POINTER }
        results { result: DESCRIPTOR }
        traits { Pure }
        format "$rawDesc attr-dict `:` type($rawDesc) `to` type($result)"
    }
}

fn verify_create(cx: &Context, op: TensormapCreateOp) -> Result<()> {
    for (name, code, last) in [
        ("elem_type", op.elem_type(cx), 15),
        ("interleave_layout", op.interleave_layout(cx), 2),
        ("swizzle_mode", op.swizzle_mode(cx), 3),
        ("fill_mode", op.fill_mode(cx), 1),
    ] {
        ensure!((0..=last).contains(&code), "`{name}` must be from 0 to {last}, but is {code}");
    }
    let rank = op.box_dim(cx).len();
    ensure!(rank > 0, "a block needs at least one axis");
    for (name, values, wanted) in [
        ("global_dim", op.global_dim(cx), rank),
        ("global_stride", op.global_stride(cx), rank - 1),
        ("element_stride", op.element_stride(cx), rank),
    ] {
        ensure!(
            values.len() == wanted,
            "a block of rank {rank} takes {} for `{name}`, not {}",
            counted(wanted, "value"),
            values.len()
        );
    }
    Ok(())
}
