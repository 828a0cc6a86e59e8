//! Ops that combine elements: reductions, scans, maps and histograms.

use std::iter;

use smalti_ir::WalkOrder;
use smalti_ir::dialect::*;

use super::constraints::*;
use super::layout_rules::layout_of;
use super::memory_folds::resolve_histogram_mask;
use super::rules::*;

ops! {
    shape Combining {
        operands { srcs*: TT_TENSOR }
        attributes { axis: i32 }
        traits { Pure, SingleBlock }
        verify_signature verify_sizes
        verify_regions verify_combiner
    }

    /// Combines the elements along `axis` into one, for all the operands together. The results lack
    /// that dimension, and are scalars if there was no other.
    op ReduceOp = "tt.reduce": Combining {
        results { result*: TT_VALUE }
        regions {
            /// Takes one element of each operand and then another of each, and gives one of each.
            /// It must be associative.
            combineOp: one_block(two_of_each) -> ReduceReturnOp,
        }
        traits { SameOperandsShape }
        verify_signature verify_reduce
        infer infer_reduce
    }

    /// Combines each element with all those before it along `axis`, for all the operands together.
    op ScanOp = "tt.scan": Combining {
        results { result*: TT_TENSOR }
        attributes {
            /// Whether the scan starts from the last element.
            reverse: bool,
        }
        regions {
            /// As for [`ReduceOp`].
            combineOp: one_block(two_of_each) -> ScanReturnOp,
        }
        builder_defaults { reverse = false }
        traits { SameOperandsAndResultShape }
        verify_signature verify_same_encoding
        verify_signature verify_scan
        infer infer_scan
    }

    /// Runs a region of scalar code on each group of `pack` elements.
    op MapElementwiseOp = "tt.map_elementwise" {
        operands { srcs*: TT_TENSOR }
        results { result*: TT_TENSOR }
        attributes { pack: i32 }
        regions {
            /// Takes `pack` elements of each operand in turn, and gives as many of each result. It
            /// cannot write to memory.
            scalarOp: some_blocks(packed_elements) -> MapElementwiseReturnOp,
        }
        traits { RecursiveMemoryEffects, SameOperandsAndResultShape }
        verify_signature verify_sizes
        verify_signature verify_same_encoding
        verify verify_map
        verify_regions verify_map_region
    }

    shape Yield {
        operands { srcs*: ANY }
        traits { Pure, ReturnLike }
        format "$srcs attr-dict `:` type($srcs)"
        verify_signature verify_sizes
    }

    /// Gives the combined elements to a [`ReduceOp`].
    op ReduceReturnOp = "tt.reduce.return": Yield { parents { ReduceOp } }

    /// Gives the combined elements to a [`ScanOp`].
    op ScanReturnOp = "tt.scan.return": Yield { parents { ScanOp } }

    /// Gives the elements of the results to a [`MapElementwiseOp`].
    op MapElementwiseReturnOp = "tt.map_elementwise.return": Yield {
        parents { MapElementwiseOp }
        format "attr-dict ($srcs^ `:` type($srcs))?"
    }

    /// For each index of the result, how many of the elements that `mask` picks are equal to it.
    op HistogramOp = "tt.histogram" {
        operands { src: ranked_tensor_of(TT_INTEGER), mask?: BOOL_LIKE = i1_like(src) }
        results { result: ranked_tensor_of(TT_INTEGER) }
        traits { Pure }
        format "$src (`,` $mask^)? attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_sizes
        canonicalize { resolve_histogram_mask }
    }
}

fn operand_types(cx: &Context, op: Op) -> impl Iterator<Item = Type> + Clone {
    op.operands(cx).iter().map(|operand| operand.ty(cx))
}

fn elements(
    cx: &Context,
    types: impl Iterator<Item = Type> + Clone,
) -> impl Iterator<Item = Type> + Clone {
    types.map(|ty| ty.element_or_self(cx))
}

fn verify_reduce(cx: &Context, op: ReduceOp) -> Result<()> {
    check_same_encoding(cx, operand_types(cx, *op))?;
    check_combining(cx, *op, op.axis(cx))
}

fn verify_scan(cx: &Context, op: ScanOp) -> Result<()> {
    check_combining(cx, *op, op.axis(cx))
}

fn check_combining(cx: &Context, op: Op, axis: i32) -> Result<()> {
    for ty in operand_types(cx, op) {
        axis_of(cx, ty, axis)?;
    }
    let taken = elements(cx, operand_types(cx, op));
    let given = elements(cx, op.results(cx).types(cx));
    ensure!(
        taken.clone().eq(given.clone()),
        "the results must have the elements of the operands, {}, but have {}",
        TypeList::new(cx, taken),
        TypeList::new(cx, given)
    );
    Ok(())
}

fn infer_reduce(cx: &mut dyn TypeInterner, op: ReduceOp) -> Result<Vec<Type>> {
    let mut types: Vec<_> = operand_types(cx, *op).collect();
    for ty in &mut types {
        let mut shape = ty.shape_or_empty(cx).to_vec();
        let axis = axis_of(cx, *ty, op.axis(cx))?;
        shape.remove(axis);
        if shape.is_empty() {
            *ty = ty.element_or_self(cx);
            continue;
        }
        let layout = match layout_of(cx, *ty)? {
            Some((layout, rules)) => Some(rules.reduced(cx, layout, axis)?),
            None => None,
        };
        *ty = tensor_like(cx, *ty, &shape, layout)?;
    }
    Ok(types)
}

fn infer_scan(cx: &mut dyn TypeInterner, op: ScanOp) -> Result<Vec<Type>> {
    Ok(operand_types(cx, *op).collect())
}

fn two_of_each(cx: &Context, op: Op, _: usize) -> Vec<Type> {
    let one_of_each = elements(cx, operand_types(cx, op));
    one_of_each.clone().chain(one_of_each).collect()
}

/// The builder calls this before `pack` is verified, so the count is clamped to keep the list small.
/// If that changes it, the verifier refuses the op.
fn packed_elements(cx: &Context, op: MapElementwiseOp, _: usize) -> Vec<Type> {
    let pack = i64::from(op.pack(cx)).clamp(0, MAX_ELEMENTS) as usize;
    elements(cx, operand_types(cx, *op)).flat_map(|ty| iter::repeat_n(ty, pack)).collect()
}

fn verify_combiner(cx: &Context, op: Op) -> Result<()> {
    let one_of_each = elements(cx, operand_types(cx, op));
    check_arguments(cx, op, two_of_each(cx, op, 0).into_iter())?;
    // Each of the two terminators has checked that it is in the right op.
    let is_return = |last: &Op| last.is::<ReduceReturnOp>(cx) || last.is::<ScanReturnOp>(cx);
    let Some(last) = entry_block(cx, op).and_then(|block| block.last_op(cx)).filter(is_return)
    else {
        bail!("the region must end with `{}.return`", op.name(cx).display(cx));
    };
    ensure!(
        operand_types(cx, last).eq(one_of_each.clone()),
        "the region must give {}, but gives {}",
        TypeList::new(cx, one_of_each),
        TypeList::new(cx, operand_types(cx, last))
    );
    Ok(())
}

fn entry_block(cx: &Context, op: Op) -> Option<Block> {
    op.regions(cx).first()?.entry_block(cx)
}

fn check_arguments(cx: &Context, op: Op, wanted: impl Iterator<Item = Type> + Clone) -> Result<()> {
    let found = entry_block(cx, op).into_iter().flat_map(|block| block.argument_types(cx));
    ensure!(
        found.clone().eq(wanted.clone()),
        "the region must take {}, but takes {}",
        TypeList::new(cx, wanted),
        TypeList::new(cx, found)
    );
    Ok(())
}

fn verify_map(cx: &Context, op: MapElementwiseOp) -> Result<()> {
    let pack = op.pack(cx);
    ensure!(pack.cast_unsigned().is_power_of_two(), "`pack` must be a power of two, but is {pack}");
    Ok(())
}

fn verify_map_region(cx: &Context, op: MapElementwiseOp) -> Result<()> {
    let pack = op.pack(cx).cast_unsigned() as usize;
    let packed = move |element| iter::repeat_n(element, pack);

    // Counting first keeps a huge `pack` from making a huge message.
    let wanted = op.srcs(cx).len().saturating_mul(pack);
    let found = entry_block(cx, *op).map_or(0, |block| block.arguments(cx).len());
    ensure!(found == wanted, "the region needs {}, but has {found}", counted(wanted, "argument"));
    check_arguments(cx, *op, elements(cx, operand_types(cx, *op)).flat_map(packed))?;

    let results = elements(cx, op.result(cx).types(cx));
    for inner in op.walk(cx, WalkOrder::Post) {
        if writes_memory(cx, inner) {
            return Err(inner.error(cx, "an op inside `tt.map_elementwise` cannot write to memory"));
        }
        if inner.is::<MapElementwiseReturnOp>(cx)
            && !operand_types(cx, inner).eq(results.clone().flat_map(packed))
        {
            let message = format!(
                "it must give {pack} of each of {}, but gives {}",
                TypeList::new(cx, results),
                TypeList::new(cx, operand_types(cx, inner))
            );
            return Err(inner.error(cx, message));
        }
    }
    Ok(())
}

/// Whether `op` is declared to write. One with unknown effects is not.
fn writes_memory(cx: &Context, op: Op) -> bool {
    let effects = op.interface::<MemoryEffects>(cx).map_or(&[][..], |effects| effects.of(cx, op));
    effects.iter().any(|effect| matches!(effect, Effect::Write(_) | Effect::Initialize(_)))
}
