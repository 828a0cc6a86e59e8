//! Accesses by one thread, which exist only while a kernel is lowered to the llvm dialect.
//!
//! That dialect's types are kept as text, so these ops need a context that allows unregistered dialects.

use smalti_ir::dialect::*;

use crate::llvm::LLVM_TYPE;
use crate::triton::CacheModifier;

const LLVM_POINTER: TypeConstraint = TypeConstraint::new("an `!llvm.ptr`", |cx, ty| {
    let TypeKind::Opaque { dialect, body } = ty.kind(cx) else { return false };
    let body = body.as_bytes(cx);
    dialect.as_bytes(cx) == b"llvm" && (body == b"ptr" || body.starts_with(b"ptr<"))
});

ops! {
    shape Masked {
        attributes {
            cache: CacheModifier = CacheModifier::None,
            /// Whether the access is known to touch nothing that an asynchronous copy is moving.
            forceNoAlias: bool = false,
        }
    }

    /// The value behind `ptr` if `mask` is true, and otherwise `false_val`.
    op MaskedLoadOp = "amdg.masked_load": Masked {
        operands {
            ptr: LLVM_POINTER,
            mask: I1,
            false_val: LLVM_TYPE,
            /// A bit for each CTA of the cluster that reads the same value, so that one read serves all.
            multicast_mask?: I32,
        }
        results { result: LLVM_TYPE }
        attributes {
            /// Whether the read must happen, even if it repeats another or its result is unused.
            isVolatile: bool = false,
        }
        format "$ptr `,` $mask `,` $false_val (`,` $multicast_mask^)? oilist(`cacheModifier` `=` $cache) \
                (`volatile` $isVolatile^)? (`forceNoAlias` $forceNoAlias^)? attr-dict \
                `:` functional-type(operands, results)"
    }

    /// Writes `value` behind `ptr` if `mask` is true.
    op MaskedStoreOp = "amdg.masked_store": Masked {
        operands { ptr: LLVM_POINTER, value: LLVM_TYPE, mask: I1 }
        format "$ptr `,` $value `,` $mask oilist(`cacheModifier` `=` $cache) \
                (`forceNoAlias` $forceNoAlias^)? attr-dict `:` type(operands)"
    }
}
