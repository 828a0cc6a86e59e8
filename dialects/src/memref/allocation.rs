//! Getting memory and giving it back.

use smalti_ir::dialect::*;

use super::ANY_RANK_MEMREF;
use super::access::check_alignment;
use super::folds::erase_unread_buffer;
use super::strides::{check_layout, symbol_count};

ops! {
    shape Allocation {
        operands {
            /// The size of each `?` dimension.
            dynamic_sizes*: INDEX,
            /// The value of each symbol of the layout, or of each `?` in a strided one.
            symbol_operands*: INDEX,
        }
        results { memref: MEMREF }
        attributes {
            /// A power of two that divides the address, in bytes.
            alignment?: i64,
        }
        effects { allocate(memref) }
        format "`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? \
                (`alignment` `=` $alignment^)? attr-dict `:` type($memref)"
        builder_defaults { dynamic_sizes = &[], symbol_operands = &[] }
        canonicalize { erase_unread_buffer }
    }

    /// A new buffer on the heap, which lives until it is passed to `memref.dealloc`.
    op AllocOp = "memref.alloc": Allocation {
        result_name "alloc"
        verify verify_alloc
    }

    /// A new buffer on the stack, which lives until control leaves the nearest allocation scope,
    /// such as a function or an iteration of `scf.for`.
    op AllocaOp = "memref.alloca": Allocation {
        traits { AutomaticAllocation }
        result_name "alloca"
        verify verify_alloca
    }

    /// Frees a buffer that `memref.alloc` made.
    op DeallocOp = "memref.dealloc" {
        operands { memref: ANY_RANK_MEMREF }
        effects { free(memref) }
        format "$memref attr-dict `:` type($memref)"
    }
}

fn verify_alloc(cx: &Context, op: AllocOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    check_operands(cx, op.memref(cx).ty(cx), op.dynamic_sizes(cx), op.symbol_operands(cx))
}

fn verify_alloca(cx: &Context, op: AllocaOp) -> Result<()> {
    check_alignment(op.alignment(cx))?;
    ensure!(
        op.ancestors(cx).any(|outer| outer.has_traits(cx, Traits::AutomaticAllocationScope)),
        "it must stand inside an op that frees its stack, such as a function"
    );
    check_operands(cx, op.memref(cx).ty(cx), op.dynamic_sizes(cx), op.symbol_operands(cx))
}

fn check_operands(cx: &Context, memref: Type, sizes: &[Value], symbols: &[Value]) -> Result<()> {
    check_layout(cx, memref)?;
    let unknown = memref.shape_or_empty(cx).iter().filter(|&&size| size == DYNAMIC).count();
    let lists = [(unknown, sizes, "dynamic size"), (symbol_count(cx, memref), symbols, "symbol")];
    for (wanted, given, noun) in lists {
        ensure!(
            given.len() == wanted,
            "`{}` needs {}, but is given {}",
            memref.display(cx),
            counted(wanted, noun),
            given.len()
        );
    }
    Ok(())
}
