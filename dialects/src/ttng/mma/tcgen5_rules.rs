//! What Blackwell's tensor cores can multiply, and how the CTAs of a cluster must share the operands.

use smalti_ir::dialect::*;

use super::product::{check_shapes, check_shared_factor};
use super::tcgen5::{TCGen5CommitOp, TCGen5MMAOp};
use crate::ttg::{Dim, MemDescType};
use crate::ttng::TensorMemoryEncodingAttr;
use crate::ttng::barrier_rules::Barrier;
use crate::ttng::rules::*;
use crate::ttng::tmem::layout::view_layout;

/// The most columns that one instruction gives.
const MAX_COLUMNS: i64 = 256;

/// What one kind of instruction takes. The two factors of a product must be of the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Tf32,
    /// `f16` or `bf16`. Only products of the first can be summed in `f16`.
    Half {
        is_bf16: bool,
    },
    /// Floats of 4, 6 or 8 bits.
    Narrow,
    Integer,
}

impl Family {
    pub fn of(cx: &Context, element: Type) -> Result<Self> {
        Ok(match (element, element.width(cx)) {
            (Type::F32, _) => Self::Tf32,
            (Type::F16 | Type::BF16, _) => Self::Half { is_bf16: element == Type::BF16 },
            (_, Some(4 | 6 | 8)) if element.is_float(cx) => Self::Narrow,
            (_, Some(8)) if element.is_integer(cx) => Self::Integer,
            _ => bail!("the tensor cores cannot multiply `{}`", element.display(cx)),
        })
    }

    fn accumulators(self) -> &'static [Type] {
        match self {
            Self::Tf32 | Self::Half { is_bf16: true } => &[Type::F32],
            Self::Half { is_bf16: false } | Self::Narrow => &[Type::F16, Type::F32],
            Self::Integer => &[Type::I32],
        }
    }

    /// How many products one instruction sums for each element.
    fn depth(self) -> i64 {
        match self {
            Self::Tf32 => 8,
            Self::Half { .. } => 16,
            Self::Narrow | Self::Integer => 32,
        }
    }
}

pub fn check_families(cx: &Context, a: Family, b: Family, accumulator: Type) -> Result<()> {
    ensure!(
        std::mem::discriminant(&a) == std::mem::discriminant(&b),
        "`a` and `b` must both hold `f32`, 16-bit floats, narrower floats, or 8-bit integers"
    );
    for wanted in [a.accumulators(), b.accumulators()] {
        ensure!(
            wanted.contains(&accumulator),
            "these products cannot be summed in `{}`, only in {}",
            accumulator.display(cx),
            TypeList::new(cx, wanted.iter().copied())
        );
    }
    Ok(())
}

pub fn check_depth(depth: i64, least: i64) -> Result<()> {
    ensure!(
        depth >= least,
        "an instruction contracts {least} values, but `a` has only {depth} in a row"
    );
    Ok(())
}

pub fn check_barriers(
    cx: &Context,
    barriers: &[Value],
    predicates: &[Value],
    is_async: bool,
) -> Result<()> {
    ensure!(is_async || barriers.is_empty(), "only a product that has `is_async` signals barriers");
    ensure!(
        barriers.len() == predicates.len(),
        "each barrier needs a predicate, but there are {} for {}",
        predicates.len(),
        counted(barriers.len(), "barrier")
    );
    for &barrier in barriers {
        Barrier::of(cx, barrier)?.check_is_per_cta()?;
    }
    Ok(())
}

pub fn accumulator_layout(cx: &Context, d: &MemDescType) -> Result<TensorMemoryEncodingAttr> {
    let Some(layout) = d.encoding.cast::<TensorMemoryEncodingAttr>(cx) else {
        bail!("`d` needs a `#ttng.tensor_memory_encoding`, not `{}`", d.encoding.display(cx));
    };
    ensure!(!layout.fp4_padded, "the layout of `d` cannot be `fp4Padded`");
    Ok(layout)
}

pub fn verify_commit(cx: &Context, op: TCGen5CommitOp) -> Result<()> {
    let count = op.descs(cx).len();
    ensure!(count <= 4, "a product reads at most 4 buffers, but `descs` has {count}");
    Barrier::of(cx, op.barrier(cx))?.check_is_per_cta()
}

pub fn verify_mma(cx: &Context, op: TCGen5MMAOp) -> Result<()> {
    let (a, b, d) =
        (memdesc_of(cx, op.a(cx))?, memdesc_of(cx, op.b(cx))?, memdesc_of(cx, op.d(cx))?);
    check_shapes(&a.shape, &b.shape, &d.shape)?;
    ensure!(d.shape.len() == 2, "the operands must be matrices, not batches of them");
    check_barriers(cx, op.barriers(cx), op.barrier_preds(cx), op.is_async(cx))?;
    let family = Family::of(cx, a.element)?;
    check_families(cx, family, Family::of(cx, b.element)?, d.element)?;
    check_depth(a.shape[1], family.depth())?;

    let (in_pairs, layout) = (op.two_ctas(cx), accumulator_layout(cx, &d)?);
    ensure!(
        layout.two_ctas == in_pairs,
        "the layout of `d` must have `twoCTAs = {in_pairs}`, as the op has it"
    );
    match a.encoding.cast::<TensorMemoryEncodingAttr>(cx) {
        Some(layout) => {
            ensure!(layout.col_stride == 1, "in tensor memory, `a` must have `colStride = 1`");
            ensure!(!layout.fp4_padded, "only a scaled product takes an `a` that is `fp4Padded`");
            ensure!(
                layout.two_ctas == in_pairs,
                "the layout of `a` must have `twoCTAs = {in_pairs}`, as the op has it"
            );
            ensure!(
                !(is_interleaved(cx, &a)? && is_interleaved(cx, &d)?),
                "`a` and `d` cannot both have blocks of 64 rows that lie between one another"
            );
        }
        None => check_shared_factor(cx, "a", a.encoding)?,
    }
    check_shared_factor(cx, "b", b.encoding)?;

    let stride = 32 / d.element_width(cx).unwrap_or(32);
    ensure!(
        layout.col_stride == stride,
        "each element of `d` fills a column, so its `colStride` must be {stride}"
    );
    // A pair of CTAs cannot go through the blocks one by one, since each has half of the columns of `b`.
    let columns = layout.cga.shape_per_cta(&d.shape)[1];
    let at_once = if in_pairs { columns } else { columns.min(layout.block_n.into()) };
    ensure!(
        at_once <= MAX_COLUMNS,
        "an instruction gives at most {MAX_COLUMNS} columns, but `d` needs {at_once} at once"
    );
    check_cta_split(cx, [&a, &b, &d], in_pairs)
}

/// Blocks of 64 rows use only half of each warp's 32 rows, unless a second block fills the other half.
fn is_interleaved(cx: &Context, memdesc: &MemDescType) -> Result<bool> {
    let layout = memdesc.encoding.cast::<TensorMemoryEncodingAttr>(cx);
    let is_short = layout.is_some_and(|layout| layout.block_m == 64);
    Ok(is_short && view_layout(cx, memdesc)?.apply(&[(Dim::Row, 16)])? != [0, 0])
}

/// Each CTA must hold the whole rows of `a` and the whole columns of `b` that give its part of `d`. The two of
/// a pair hold half of those columns each.
fn check_cta_split(cx: &Context, [a, b, d]: [&MemDescType; 3], in_pairs: bool) -> Result<()> {
    let b_cga = cga_of(cx, b)?;
    for (name, splits, axis) in [("a", cga_of(cx, a)?.splits(), 1), ("b", b_cga.splits(), 0)] {
        ensure!(splits.len() == 2, "the layout of `{name}` must have rank 2");
        ensure!(splits[axis] == 1, "the CTAs cannot split `{name}` along the contracted dimension");
    }
    ensure!(
        !in_pairs || b_cga.bases().first().is_some_and(|step| *step == [0, 1]),
        "a pair of CTAs splits the columns of `b`, so its `CGALayout` must start with [0, 1], but is {b_cga}"
    );
    let steps = |memdesc| view_layout(cx, memdesc).map(|layout| layout.bases(Dim::Block));
    let (a_steps, b_steps, d_steps) = (steps(a)?, steps(b)?, steps(d)?);
    let mut wanted: Vec<_> = a_steps.iter().zip(&b_steps).map(|(a, b)| vec![a[0], b[1]]).collect();
    if in_pairs && let Some(first) = wanted.first_mut() {
        first[1] = 0;
    }
    ensure!(
        d_steps == wanted,
        "the CTAs must step through `d` by {wanted:?}, as they do through `a` and `b`, but step by {d_steps:?}"
    );
    Ok(())
}
