//! What it costs to move a tensor from one layout to another.

use std::fmt;

use smalti_ir::dialect::*;

use super::{Dim, LinearLayout};
use crate::ttg::{ConvertLayoutOp, Layout, LayoutKind, MemDescType, PaddedSharedAttr};

/// How Triton carries out a conversion between two distributed layouts, from the cheapest.
///
/// ```
/// # use smalti::dialects::ttg::{ConversionCost, Dim, LinearLayout};
/// let start = LinearLayout::unit(&[Dim::Register, Dim::Lane, Dim::Warp, Dim::Block], 1)?;
/// let row = Dim::Axis(0);
/// let pairs = start.clone().then(Dim::Register, 2, row)?.then(Dim::Lane, 32, row)?;
/// let halves = start.then(Dim::Lane, 32, row)?.then(Dim::Register, 2, row)?;
/// assert_eq!(ConversionCost::of(&pairs, &halves)?, ConversionCost::WithinWarp);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ConversionCost {
    /// Each thread keeps its elements, and only renames its registers.
    Free,
    /// The lanes of each warp exchange elements by shuffles.
    WithinWarp,
    /// The tensor is written to shared memory and read back. Triton also does that where no element
    /// leaves its warp, but the shuffles would be too many.
    SharedMemory,
}

impl ConversionCost {
    /// The cost of going from one distributed layout to another of the same tensor.
    pub fn of(from: &LinearLayout, to: &LinearLayout) -> Result<Self> {
        let threads = [Dim::Lane, Dim::Warp, Dim::Block];
        ensure!(
            from.ins.has(Dim::Register) && to.ins.has(Dim::Register),
            "only distributed layouts can be converted"
        );
        ensure!(from.outs == to.outs, "the shapes {} and {} differ", from.outs, to.outs);
        ensure!(
            threads.iter().all(|&dim| from.in_size(dim) == to.in_size(dim)),
            "the layouts differ in their numbers of lanes, warps or CTAs"
        );
        let sources = to.invert_and_compose(from)?;
        if threads.iter().all(|&dim| sources.is_trivial_over(dim)) {
            Ok(Self::Free)
        } else if can_shuffle(from, to) && exchanged_bits(from, to) <= 1 {
            Ok(Self::WithinWarp)
        } else {
            Ok(Self::SharedMemory)
        }
    }

    /// The cost of a `ttg.convert_layout`, which may ask for shuffles however many they are.
    pub fn of_op(cx: &Context, op: ConvertLayoutOp) -> Result<Self> {
        let from = LinearLayout::of_type(cx, op.src(cx).ty(cx))?;
        let to = LinearLayout::of_type(cx, op.result(cx).ty(cx))?;
        let cost = Self::of(&from, &to)?;
        Ok(if op.force_warp_shuffle(cx) { cost.min(Self::WithinWarp) } else { cost })
    }
}

impl fmt::Display for ConversionCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Free => "free",
            Self::WithinWarp => "within a warp",
            Self::SharedMemory => "through shared memory",
        })
    }
}

/// Whether each warp has all that it needs. Which lane it asks may depend on the warp, but which
/// register may not, since all warps run the same code.
fn can_shuffle(from: &LinearLayout, to: &LinearLayout) -> bool {
    // Triton has no shuffles for swizzled warps.
    if !from.is_permutation() || !to.is_permutation() {
        return false;
    }
    let reached_by = |inputs: &[Dim]| from.sublayout(inputs, &from.out_dims()).span().0;
    let (lanes, warp) = (reached_by(&[Dim::Lane]), reached_by(&[Dim::Register, Dim::Lane]));
    let mut needed = to.flat_bases(Dim::Register).iter().chain(to.flat_bases(Dim::Lane));
    let starts = |dim| from.flat_bases(dim).iter().zip(to.flat_bases(dim));
    let mut starts = starts(Dim::Warp).chain(starts(Dim::Block));
    needed.all(|&basis| warp.solve(basis).is_some())
        && starts.all(|(before, after)| lanes.solve(before ^ after).is_some())
}

/// How many bits pass between the registers and the lanes, in the busier direction.
fn exchanged_bits(from: &LinearLayout, to: &LinearLayout) -> usize {
    let moved = |before: Dim, after: Dim| {
        let moving = from.flat_bases(before).iter().filter(|&&basis| basis != 0);
        moving.filter(|basis| to.flat_bases(after).contains(basis)).count()
    };
    moved(Dim::Register, Dim::Lane).max(moved(Dim::Lane, Dim::Register))
}

/// The bytes of one bank's word, and of a word of each bank.
const WORD_BYTES: u64 = 4;
const BANK_ROW_BYTES: u64 = 32 * WORD_BYTES;

/// The most that one lane moves with one instruction.
const VECTOR_BYTES: u64 = 16;

/// How a tensor moves between registers and shared memory, with NVIDIA's `ld.shared` or `st.shared`.
///
/// ```
/// # use smalti::dialects::ttg::{Dim, LinearLayout, SharedAccess};
/// let row = Dim::Axis(0);
/// let start = LinearLayout::unit(&[Dim::Register, Dim::Lane, Dim::Warp, Dim::Block], 1)?;
/// let registers = start.then(Dim::Register, 4, row)?.then(Dim::Lane, 32, row)?;
/// let memory = LinearLayout::unit(&[Dim::Offset, Dim::Block], 1)?.then(Dim::Offset, 128, row)?;
/// let access = SharedAccess::of(&registers, &memory, 32)?;
/// assert_eq!((access.vector(), access.bank_conflicts()), (4, 0));
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SharedAccess {
    vector: u64,
    bank_conflicts: u64,
}

impl SharedAccess {
    /// The access between a distributed layout and a shared one, for elements of this many bits.
    /// Both must have the same shape. [`Self::of_types`] also takes a view of a larger buffer.
    pub fn of(registers: &LinearLayout, memory: &LinearLayout, element_width: u32) -> Result<Self> {
        let (held, stored) = (&registers.outs, &memory.outs);
        ensure!(
            held.fits_in(stored) && stored.fits_in(held),
            "the shapes {held} and {stored} differ"
        );
        Self::with_padding(registers, memory, element_width, None)
    }

    /// The access between a tensor and a memdesc, whose padding counts.
    pub fn of_types(cx: &Context, tensor: Type, memdesc: Type) -> Result<Self> {
        ensure!(
            !tensor.is::<MemDescType>(cx),
            "an access takes the tensor first, and then the memdesc"
        );
        let is_shared =
            Layout::of_type(cx, memdesc).is_some_and(|l| l.kind() == LayoutKind::Shared);
        let (true, Some(view)) = (is_shared, memdesc.cast::<MemDescType>(cx)) else {
            bail!("`{}` is not in shared memory", memdesc.display(cx))
        };
        let (registers, memory) = (LinearLayout::of_type(cx, tensor)?, view.to_linear(cx)?);
        let shape = tensor.shape_or_empty(cx);
        ensure!(view.shape.ends_with(shape), "the shapes {shape:?} and {:?} differ", view.shape);
        let padding = PaddedSharedAttr::within(cx, view.encoding);
        Self::with_padding(&registers, &memory, view.element_width(cx).unwrap_or(0), padding)
    }

    /// How many elements a lane moves with one instruction.
    pub fn vector(self) -> u64 {
        self.vector
    }

    /// How many more turns than one the lanes need that shared memory could serve at once. It is
    /// Gluon's `bank_conflicts`, which counts the lanes that start at the same byte of a bank.
    pub fn bank_conflicts(self) -> u64 {
        self.bank_conflicts
    }

    /// Fails unless shared memory can be accessed in elements of this many bits.
    pub(in crate::ttg) fn check_width(width: u32) -> Result<()> {
        ensure!(
            matches!(width, 8 | 16 | 32 | 64 | 128),
            "an access moves elements of 8, 16, 32, 64 or 128 bits, not {width}"
        );
        Ok(())
    }

    fn with_padding(
        registers: &LinearLayout,
        memory: &LinearLayout,
        width: u32,
        padding: Option<PaddedSharedAttr>,
    ) -> Result<Self> {
        ensure!(
            registers.ins.has(Dim::Register) && memory.ins.dims().next() == Some(Dim::Offset),
            "an access takes a distributed layout first, and then a shared one"
        );
        Self::check_width(width)?;
        let bytes = u64::from(width / 8);
        let places = registers.invert_and_compose(memory)?;

        // A vector must not cross a gap, and a gap must keep the vectors after it aligned.
        let gaps =
            padding.iter().flat_map(|padded| padded.intervals.iter().chain(&padded.paddings));
        let longest = gaps.fold(VECTOR_BYTES / bytes, |longest, &gap| longest.min(gap.into()));
        let longest = longest.min(memory.in_size(Dim::Offset));
        let mut vector = 1;
        while vector < longest
            && places.flat_bases(Dim::Register).contains(&vector)
            && places.columns.iter().filter(|&&place| place & vector != 0).count() == 1
        {
            vector *= 2;
        }

        // All groups of lanes fare alike, so the first stands for them.
        let group = BANK_ROW_BYTES / (vector * bytes).max(WORD_BYTES);
        let first_lane_bit = places.ins.field(Dim::Lane).0;
        let lanes = 0..group.min(places.in_size(Dim::Lane));
        let mut wanted: Vec<_> = lanes.map(|lane| places.image(lane << first_lane_bit)).collect();
        wanted.sort_unstable();
        wanted.dedup();
        let mut turns = [0; BANK_ROW_BYTES as usize];
        for place in wanted {
            let offset = places.outs.coordinate(place, Dim::Offset);
            let offset = padding.as_ref().map_or(offset, |padded| padded.padded_offset(offset));
            turns[(offset.wrapping_mul(bytes) % BANK_ROW_BYTES) as usize] += 1;
        }
        Ok(Self { vector, bank_conflicts: turns.into_iter().max().unwrap_or(1) - 1 })
    }
}
