//! Ops that look at a memref's type and shape, but not at its memory.

use smalti_ir::dialect::*;

use super::ANY_RANK_MEMREF;
use super::folds::{fold_cast, fold_dim, fold_memory_space_cast, fold_rank};
use super::strides::Strides;
use crate::scf::constant_integer;

const WITH_DIMENSIONS: TypeConstraint =
    ANY_RANK_MEMREF.and("not of rank 0", |cx, ty| ty.shape(cx) != Some(&[]));

ops! {
    shape Cast {
        operands { source: ANY_RANK_MEMREF }
        results { dest: ANY_RANK_MEMREF }
        traits { Pure, SameOperandsAndResultShape, SameOperandsAndResultElementType }
        format "$source attr-dict `:` type($source) `to` type($dest)"
    }

    /// The same buffer under a type that knows more or less of its rank, sizes, strides and offset.
    /// What the new type claims must be true at run time.
    op CastOp = "memref.cast": Cast {
        result_name "cast"
        verify verify_cast
        fold fold_cast
    }

    /// The same buffer, addressed through another memory space.
    op MemorySpaceCastOp = "memref.memory_space_cast": Cast {
        result_name "memspacecast"
        verify verify_memory_space_cast
        fold fold_memory_space_cast
    }

    /// The size of the dimension of `source` at `index`, which must be below the rank.
    op DimOp = "memref.dim" {
        operands { source: WITH_DIMENSIONS, index: INDEX }
        results { result: INDEX }
        traits { NoMemoryEffect }
        interfaces { Speculatable::new(is_within_rank) }
        result_name "dim"
        format "attr-dict $source `,` $index `:` type($source)"
        fold fold_dim
    }

    /// How many dimensions a memref has.
    op RankOp = "memref.rank" {
        operands { memref: ANY_RANK_MEMREF }
        results { result: INDEX }
        traits { Pure }
        format "$memref attr-dict `:` type($memref)"
        fold fold_rank
    }
}

fn is_within_rank(cx: &Context, op: Op) -> bool {
    op.cast::<DimOp>(cx).is_some_and(|op| {
        let rank = op.source(cx).ty(cx).shape_or_empty(cx).len() as i64;
        constant_integer(cx, op.index(cx)).is_some_and(|index| (0..rank).contains(&index))
    })
}

fn refuse_cast(cx: &Context, source: Type, dest: Type, why: &str) -> Result<()> {
    bail!("`{}` cannot become `{}`: {why}", source.display(cx), dest.display(cx))
}

fn verify_cast(cx: &Context, op: CastOp) -> Result<()> {
    let (source, dest) = (op.source(cx).ty(cx), op.dest(cx).ty(cx));
    if source.memory_space(cx) != dest.memory_space(cx) {
        return refuse_cast(cx, source, dest, "the memory spaces differ");
    }
    let are_ranked = source.shape(cx).is_some() && dest.shape(cx).is_some();
    if are_ranked && !have_compatible_layouts(cx, source, dest) {
        return refuse_cast(cx, source, dest, "the layouts differ");
    }
    Ok(())
}

/// Whether two memrefs of one rank could place their elements alike at run time.
fn have_compatible_layouts(cx: &Context, source: Type, dest: Type) -> bool {
    if source.layout(cx) == dest.layout(cx) {
        return true;
    }
    let (Some(from), Some(to)) = (Strides::of(cx, source), Strides::of(cx, dest)) else {
        return false;
    };
    let may_equal = |a: i64, b: i64| a == b || a == DYNAMIC || b == DYNAMIC;
    let sizes = source.shape_or_empty(cx).iter().zip(dest.shape_or_empty(cx));
    let mut strides = from.strides.iter().zip(to.strides.iter()).zip(sizes);
    // The stride of a dimension of size 1 is never used.
    may_equal(from.offset, to.offset)
        && strides.all(|((&a, &b), sizes)| matches!(sizes, (1, _) | (_, 1)) || may_equal(a, b))
}

fn verify_memory_space_cast(cx: &Context, op: MemorySpaceCastOp) -> Result<()> {
    let (source, dest) = (op.source(cx).ty(cx), op.dest(cx).ty(cx));
    if source.shape(cx) == dest.shape(cx) && source.layout(cx) == dest.layout(cx) {
        return Ok(());
    }
    refuse_cast(cx, source, dest, "only the memory space can change")
}
