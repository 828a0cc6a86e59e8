//! The dialect's types.

use smalti_ir::dialect::*;

types! {
    /// A counter that cores signal and wait on. It exists only as the element of a memref.
    struct SemaphoreType = "tpu.semaphore" { traits { MemRefElement } }

    /// A counter that a DMA advances as its data arrives. It exists only as the element of a memref.
    struct DmaSemaphoreType = "tpu.dma_semaphore" { traits { MemRefElement } }

    /// A narrow float that is stored in the low bits of a byte. The other bits mean nothing.
    struct Float8ExmyType = "tpu.float8_exmy" {
        fields {
            /// The float type that gives the bits their meaning.
            underlying_type: Type,
        }
        format "`<` $underlying_type `>`"
        traits { VectorElement, MemRefElement }
        verify verify_float8_exmy
        float_kind underlying_float_kind
    }
}

fn verify_float8_exmy(cx: &Context, ty: &Float8ExmyType) -> Result<()> {
    let underlying = ty.underlying_type;
    ensure!(
        underlying.is_float(cx),
        "the underlying type must be a float, but is `{}`",
        underlying.display(cx)
    );
    Ok(())
}

fn underlying_float_kind(cx: &Context, ty: &Float8ExmyType) -> Option<FloatKind> {
    ty.underlying_type.float_kind(cx)
}

/// The bits that a value of `ty` takes in memory and in registers, if it is an integer or a float.
pub(super) fn storage_width(cx: &Context, ty: Type) -> Option<u32> {
    if ty.is::<Float8ExmyType>(cx) { Some(8) } else { ty.width(cx) }
}
