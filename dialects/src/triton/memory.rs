//! Pointer arithmetic, and plain loads and stores.

use smalti_ir::dialect::*;

use super::block_pointer::check_access;
use super::cache_hints;
use super::cache_rules::{AnyCachePolicy, check_load_policy, check_store_policy};
use super::constraints::*;
use super::memory_folds::{fold_addptr, resolve_load_mask, resolve_store_mask};
use super::rules::*;
use super::{CachePolicyAttr, PaddingOption};

ops! {
    /// `ptr`, moved on by `offset` elements.
    op AddPtrOp = "tt.addptr" {
        operands { ptr: POINTER_LIKE, offset: INTEGER_LIKE }
        results { result: POINTER_LIKE = ptr }
        traits { Pure, Elementwise, SameOperandsAndResultShape }
        format "$ptr `,` $offset attr-dict `:` type($result) `,` type($offset)"
        verify_signature verify_sizes
        verify_signature verify_same_encoding
        fold fold_addptr
    }

    /// Reads the value behind each pointer.
    op LoadOp = "tt.load" {
        operands {
            ptr: ACCESSED,
            /// Which pointers are read. Without it, all are.
            mask?: BOOL_LIKE = i1_like(ptr),
            /// The result where the mask is false. Without it, that is undefined.
            other?: TT_VALUE = pointee_like(ptr),
        }
        results { result: TT_VALUE = pointee_like(ptr) }
        attributes {
            cachePolicy?: CachePolicyAttr as AnyCachePolicy,
            /// Whether the read must happen, even if it repeats another or its result is unused.
            isVolatile: bool = false,
            /// For a block pointer, the dimensions in which nothing outside the tensor is read.
            #[since(1)]
            boundaryCheck?: &[i32],
            /// The result where `boundaryCheck` stops a read. Without it, that is undefined.
            #[since(1)]
            padding?: PaddingOption,
        }
        interfaces { MemoryEffects::Depending(load_effects) }
        format "$ptr (`,` $mask^)? (`,` $other^)? \
                `` custom<cache_hints>(ref($cachePolicy), attr-dict) `:` type($ptr)"
        verify_signature verify_sizes
        verify_signature verify_load
        canonicalize { resolve_load_mask }
    }

    /// Writes a value behind each pointer.
    op StoreOp = "tt.store" {
        operands {
            ptr: ACCESSED,
            value: TT_VALUE = pointee_like(ptr),
            /// Which pointers are written. Without it, all are.
            mask?: BOOL_LIKE = i1_like(ptr),
        }
        attributes {
            cachePolicy?: CachePolicyAttr as AnyCachePolicy,
            /// Whether each thread block of a program stores, even where several hold one element.
            ignore_cta?: (),
            /// For a block pointer, the dimensions in which nothing outside the tensor is written.
            #[since(1)]
            boundaryCheck?: &[i32],
        }
        effects { write(ptr) }
        format "$ptr `,` $value (`,` $mask^)? \
                `` custom<cache_hints>(ref($cachePolicy), attr-dict) `:` type($ptr)"
        verify_signature verify_sizes
        verify_signature verify_store
        canonicalize { resolve_store_mask }
    }
}

fn load_effects(cx: &Context, op: Op) -> &'static [Effect] {
    const READ: Effect = Effect::Read(Some(LoadOp::PTR));
    match op.property_as(cx, LoadOp::IS_VOLATILE) {
        Some(true) => &[READ, Effect::Write(None)],
        _ => &[READ],
    }
}

fn verify_load(cx: &Context, op: LoadOp) -> Result<()> {
    ensure!(op.other(cx).is_none() || op.mask(cx).is_some(), "`other` needs a mask");
    check_access(cx, op.ptr(cx), op.mask(cx), op.boundary_check(cx), op.padding(cx))?;
    check_load_policy(cx, op.property(cx, LoadOp::CACHE_POLICY))
}

fn verify_store(cx: &Context, op: StoreOp) -> Result<()> {
    check_access(cx, op.ptr(cx), op.mask(cx), op.boundary_check(cx), None)?;
    check_store_policy(cx, op.property(cx, StoreOp::CACHE_POLICY))
}
