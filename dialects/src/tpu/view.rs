//! Ops that make another memref for the same memory, and that ask about one.

use smalti_ir::dialect::*;

use super::core_type::verify_on_vector_subcore;
use super::memory_space::lies_in;
use super::{MemorySpace, MemorySpaceAttr, view_rules};

ops! {
    shape View {
        operands { input: MEMREF }
        results { result: MEMREF }
        traits { Pure }
        format "$input attr-dict `:` type($input) `->` type($result)"
    }

    shape ViewInSameSpace: View { verify view_rules::same_space }

    /// The block of a memref that starts at an offset and has the result's shape.
    op MemRefSliceOp = "tpu.memref_slice": ViewInSameSpace {
        operands {
            /// Where the block starts in each dimension.
            offsets*: I32,
            /// A size for each dynamic dimension of the result.
            dynamic_sizes*: I32,
        }
        format "$input `[` $offsets `]` (`<` $dynamic_sizes^ `>`)? attr-dict \
                `:` type($input) `->` type($result)"
        verify_signature view_rules::slice
        builder_defaults { dynamic_sizes = &[] }
    }

    /// The stripe of a memref in shared VMEM that lies in this vector subcore's own VMEM. The
    /// subcores divide the last dimension among them.
    op SharedMemRefSliceOp = "tpu.shared_memref_slice": View {
        traits { SameOperandsAndResultElementType }
        verify verify_on_vector_subcore
        verify view_rules::shared_slice
    }

    /// A memref without some of its dimensions of size 1.
    op MemRefSqueezeOp = "tpu.memref_squeeze": ViewInSameSpace {
        traits { SameOperandsAndResultElementType }
        verify_signature view_rules::squeeze
    }

    /// A memref's elements in row-major order, under another shape.
    op MemRefReshapeOp = "tpu.memref_reshape": ViewInSameSpace {
        traits { SameOperandsAndResultElementType }
        verify_signature view_rules::reshape
    }

    /// A memref grown into the padding of its tiles, whose content is undefined.
    op MemRefPadOp = "tpu.memref_pad": ViewInSameSpace {
        traits { SameOperandsAndResultElementType }
        verify_signature view_rules::pad
    }

    /// A memref's bits as elements of another type. If the width changes, the second to last
    /// dimension makes up for it.
    op MemRefBitcastOp = "tpu.memref_bitcast": ViewInSameSpace { verify view_rules::bitcast }

    /// The memory that a memref starts at, with any shape, layout and element type.
    op ReinterpretCastOp = "tpu.reinterpret_cast": ViewInSameSpace {
        operands {
            /// How many of the result's elements to skip.
            dynamic_offset?: I32,
            /// A size for each dynamic dimension of the result.
            dynamic_sizes*: I32,
            /// A stride for each dynamic one in the result's tiled layout.
            dynamic_strides*: I32,
        }
        format "$input ($dynamic_offset^)? (`<` $dynamic_sizes^ `>`)? \
                (` ` `[` $dynamic_strides^ `]`)? attr-dict `:` type($input) `->` type($result)"
        verify_signature view_rules::reinterpret_cast
        builder_defaults { dynamic_sizes = &[], dynamic_strides = &[] }
    }

    /// A memref whose type no longer tells its layout. The compiler uses this while it works
    /// layouts out.
    op EraseLayoutOp = "tpu.erase_memref_layout": ViewInSameSpace {
        traits { SameOperandsAndResultShape, SameOperandsAndResultElementType }
        verify_signature view_rules::erase_layout
        builder_results type_without_layout
    }

    /// A memref, with promises about the accesses through it that let the compiler reorder them.
    op AnnotateOp = "tpu.annotate" {
        operands { input: MEMREF }
        results { result: MEMREF = input }
        attributes {
            /// Nothing is stored through the result.
            no_store: bool = false,
            /// Accesses do not collide in a memory bank.
            no_bank_conflict: bool = false,
            /// Accesses need no protection from hazards.
            no_hazard: bool = false,
            /// Like `no_hazard`, and accesses do not depend on each other either.
            no_hazard_no_deps: bool = false,
        }
        traits { Pure }
        format "$input prop-dict attr-dict `:` type($input)"
        verify verify_annotate
    }

    /// The size of a memref's first-level tile along a dimension, or 1 if that is not tiled.
    op TileSizeOp = "tpu.tile_size" {
        operands { source: MEMREF }
        results { result: I32 }
        attributes {
            /// The dimension.
            index: i32,
        }
        traits { Pure }
        format "$source `,` $index attr-dict `:` type($source)"
        verify verify_tile_size
    }

    /// Whether a memref lies in a memory space, once the compiler has placed it. The core that owns
    /// it counts only if `memory_space` names one.
    op MemRefMemorySpaceIsOp = "tpu.memref_memory_space_is" {
        operands { source: MEMREF }
        results { result: I1 }
        attributes { memory_space: MemorySpaceAttr }
        traits { Pure }
        format "$source `,` $memory_space attr-dict `:` type($source)"
        verify verify_memory_space_is
    }
}

fn verify_tile_size(cx: &Context, op: TileSizeOp) -> Result<()> {
    let (index, rank) = (op.index(cx), op.source(cx).ty(cx).shape_or_empty(cx).len());
    ensure!(
        usize::try_from(index).is_ok_and(|index| index < rank),
        "a memref of rank {rank} has no dimension {index}"
    );
    Ok(())
}

fn verify_memory_space_is(cx: &Context, op: MemRefMemorySpaceIsOp) -> Result<()> {
    ensure!(
        op.memory_space(cx).space != MemorySpace::Any,
        "no memref is still in `any` by the time that the question is answered"
    );
    Ok(())
}

fn verify_annotate(cx: &Context, op: AnnotateOp) -> Result<()> {
    let hazard_flags = u8::from(op.no_hazard(cx)) + u8::from(op.no_hazard_no_deps(cx));
    ensure!(
        hazard_flags + u8::from(op.no_store(cx)) <= 1,
        "`no_store`, `no_hazard` and `no_hazard_no_deps` exclude each other"
    );
    let ty = op.input(cx).ty(cx);
    ensure!(
        hazard_flags == 0 || lies_in(cx, ty, MemorySpace::Vmem),
        "a promise about hazards needs a memref in `vmem`, but the input is `{}`",
        ty.display(cx)
    );
    Ok(())
}

fn type_without_layout(types: &mut dyn TypeInterner, op: EraseLayoutOp) -> Result<Vec<Type>> {
    let cx = types.context();
    let input = op.input(cx).ty(cx);
    let (shape, element) = (input.shape_or_empty(cx).to_vec(), input.element_or_self(cx));
    let memory_space = input.memory_space(cx);
    Ok(vec![Type::memref(types, &shape, element, memory_space)?])
}
