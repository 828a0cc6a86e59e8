//! Accesses that are atomic for each element.

use smalti_ir::dialect::*;

use super::constraints::*;
use super::memory_folds::*;
use super::rules::*;
use super::{MemSemantic, MemSyncScope, RMWOp};

ops! {
    shape Atomic {
        attributes {
            /// How the access orders those around it.
            sem: MemSemantic,
            /// The threads for which that order holds.
            scope: MemSyncScope,
        }
        verify_signature verify_sizes
    }

    /// Reads the value behind each pointer that `mask` picks.
    op AtomicLoadOp = "tt.atomic_load": Atomic {
        operands { ptr: POINTER_LIKE, mask?: BOOL_LIKE = i1_like(ptr) }
        results { result: TT_VALUE = pointee_like(ptr) }
        effects { read(ptr), write(ptr) }
        format "$sem `,` $scope `,` $ptr (`,` $mask^)? attr-dict \
                `:` functional-type(operands, $result)"
        verify_signature verify_load
        canonicalize { resolve_atomic_load_mask }
    }

    /// Writes a value behind each pointer that `mask` picks.
    op AtomicStoreOp = "tt.atomic_store": Atomic {
        operands {
            ptr: POINTER_LIKE,
            value: TT_VALUE = pointee_like(ptr),
            mask?: BOOL_LIKE = i1_like(ptr),
        }
        effects { write(ptr) }
        format "$sem `,` $scope `,` $ptr `,` $value (`,` $mask^)? attr-dict `:` type($ptr)"
        verify_signature verify_store
        canonicalize { resolve_atomic_store_mask }
    }

    /// Reads each pointer again and again until it holds `expected`, and tells whether it came to.
    op AtomicPollOp = "tt.atomic_poll": Atomic {
        operands {
            ptr: POINTER_LIKE = pointer_like(expected),
            expected: INTEGER_LIKE,
            /// The nanoseconds after which to give up. Without it, the wait has no limit.
            timeout?: I64,
        }
        results { result: BOOL_LIKE = i1_like(expected) }
        effects { read(ptr), write(ptr) }
        format "$sem `,` $scope `,` $ptr `,` $expected (`timeout` $timeout^)? attr-dict \
                `:` type($ptr) `,` type($expected) `->` type($result)"
        verify_signature verify_poll
    }

    /// Combines `val` into the value behind each pointer that `mask` picks, and gives the old one.
    op AtomicRMWOp = "tt.atomic_rmw": Atomic {
        operands {
            ptr: POINTER_LIKE = pointer_like(val),
            val: TT_VALUE,
            mask?: BOOL_LIKE = i1_like(val),
        }
        results { result: TT_VALUE }
        attributes { atomic_rmw_op: RMWOp }
        traits { SameOperandsAndResultShape }
        effects { read(ptr), write(ptr) }
        format "$atomic_rmw_op `,` $sem `,` $scope `,` $ptr `,` $val (`,` $mask^)? attr-dict \
                `:` functional-type(operands, $result)"
        verify_signature verify_same_encoding
        builder_results pointee_type
        canonicalize { resolve_atomic_rmw_mask }
    }

    /// Writes `val` behind each pointer that holds `cmp`, and gives the old value either way.
    op AtomicCASOp = "tt.atomic_cas": Atomic {
        operands { ptr: POINTER_LIKE = pointer_like(val), cmp: TT_VALUE = val, val: TT_VALUE }
        results { result: TT_VALUE }
        traits { SameOperandsAndResultShape }
        effects { read(ptr), write(ptr) }
        format "$sem `,` $scope `,` $ptr `,` $cmp `,` $val attr-dict \
                `:` functional-type(operands, $result)"
        verify_signature verify_same_encoding
        builder_results pointee_type
    }
}

fn verify_load(cx: &Context, op: AtomicLoadOp) -> Result<()> {
    check_semantic(op.sem(cx), MemSemantic::Acquire)?;
    check_element(cx, op.result(cx))
}

fn verify_store(cx: &Context, op: AtomicStoreOp) -> Result<()> {
    check_semantic(op.sem(cx), MemSemantic::Release)?;
    check_element(cx, op.value(cx))
}

fn verify_poll(cx: &Context, op: AtomicPollOp) -> Result<()> {
    let width = element_width(cx, op.expected(cx).ty(cx));
    ensure!(width >= 16, "the elements must have 16, 32 or 64 bits, but have {width}");
    check_semantic(op.sem(cx), MemSemantic::Acquire)
}

/// An access that only reads or only writes can order in one direction.
fn check_semantic(semantic: MemSemantic, ordered: MemSemantic) -> Result<()> {
    ensure!(
        semantic == MemSemantic::Relaxed || semantic == ordered,
        "the semantic must be `relaxed` or `{ordered}`, but is `{semantic}`"
    );
    Ok(())
}

fn check_element(cx: &Context, value: Value) -> Result<()> {
    let element = value.ty(cx).element_or_self(cx);
    ensure!(
        element.width(cx).is_some_and(|width| width >= 8),
        "the element must be an integer or a float of 8 bits or more, but is `{}`",
        element.display(cx)
    );
    Ok(())
}

fn pointee_type(cx: &mut dyn TypeInterner, op: Op) -> Result<Vec<Type>> {
    let pointer = op.required(cx, op.operands(cx).first()).ty(cx);
    Ok(vec![pointee_like(cx, pointer)?])
}
