//! The versions of the serialized form, and what each changed.

use std::fmt;

use smalti_ir::{Context, Diagnostic, Result, bail};

use super::change::Change::{self, *};
use super::change::Rewrite;
use super::rewrites::*;
use super::serialized_op::SerializedOp;
use super::sublanes::*;
use crate::tpu::ReductionKind::{MaxSI, MaxUI, MinSI, MinUI};

/// A version of the serialized form. A libtpu reads those up to its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u8);

impl Version {
    /// The default: the version of jaxlib 0.12.1, whose forms today's ops have.
    pub const LATEST: Self = Self(20);

    /// The newest version that is known, which jaxlib 0.12.2 writes. It rises as jaxlib does.
    pub const NEWEST: Self = Self(23);

    /// The version of this number, if it is known.
    pub fn new(number: i64) -> Result<Self> {
        match u8::try_from(number).map(Self) {
            Ok(version) if version <= Self::NEWEST => Ok(version),
            _ => bail!(
                "Mosaic version {number} is not known: the versions are 0 to {}",
                Self::NEWEST
            ),
        }
    }

    /// The number, as in `stable_mosaic.version`.
    pub fn number(self) -> i64 {
        self.0.into()
    }
}

impl Default for Version {
    fn default() -> Self {
        Self::LATEST
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Each change, with the version that made it and the op that it is about, oldest first.
#[rustfmt::skip]
static CHANGES: &[(u8, &str, Change)] = &[
    (2, "tpu.enqueue_dma", Segmented { before: &[&[1, 0, 1, 1, 0, 0], &[1, 1, 1, 1, 1, 0]], new: "a `core_id`" }),
    (2, "tpu.enqueue_dma", FirstWritten),
    (2, "tpu.sem_signal", Segmented { before: &[&[1, 1, 0, 0], &[1, 1, 1, 0]], new: "a `core_id`" }),
    (3, "tpu.wait_dma2", FirstWritten),
    (3, "vector.multi_reduction", DenseList("reduction_dims")),
    (4, "tpu.enqueue_dma", NewHint("priority")),
    (5, "tpu.dynamic_gather", SeveralDimensions),
    (6, "tpu.iota", SeveralDimensions),
    (7, "tpu.wait_dma2", Segmented { before: &[&[1, 1, 1, 0, 0]], new: "a `device_id` or `core_id`" }),
    (8, "tpu.enqueue_dma", NewFlag("strict_ordering")),
    (10, "arith.constant", Allowed("an `i1` constant whose elements differ", is_mixed_mask)),
    (11, "tpu.store", NewFlag("add")),
    (12, "tpu.enqueue_dma", Allowed("a copy with no `target_semaphore`", lacks_target_semaphore)),
    (12, "tpu.reinterpret_cast", Allowed("a `dynamic_offset`", |cx, op| op.operands(cx).len() > 1)),
    (12, "tpu.wait_dma", Respelled(wait_by_semaphore)),
    (13, "tpu.matmul", NewFlag("transpose_lhs_hint")),
    (14, "tpu.enqueue_dma", SubcoreId { segment: 6 }),
    (14, "tpu.sem_signal", SubcoreId { segment: 4 }),
    (14, "tpu.wait_dma", SubcoreId { segment: 6 }),
    (15, "tpu.reinterpret_cast", Segmented { before: &[&[1, 0, 0], &[1, 1, 0]], new: "a dynamic size" }),
    (16, "arith.cmpf", Respelled(spell_une_as_one)),
    (16, "tpu.reinterpret_cast", NewSegment { segment: 3, new: "a dynamic stride" }),
    (17, "tpu.scan", Rewritten { upgrade: name_last_dimension, downgrade: imply_last_dimension }),
    (18, "tpu.reduce", TypedExtremes { max: MaxSI, min: MinSI }),
    (18, "tpu.scan", TypedExtremes { max: MaxUI, min: MinUI }),
    (20, "tpu.reduce_index", Rewritten { upgrade: keep_reduced_axis, downgrade: drop_reduced_axis }),
    // No version marks the next four. They are dated to the first that jaxlib 0.12.1 cannot read.
    (21, "tpu.conv", Allowed("the precision `bf16x9`", takes_nine_passes)),
    (21, "tpu.matmul", Allowed("the precision `bf16x9`", takes_nine_passes)),
    (21, "tpu.unpack_subelements", Respelled(drop_pairing)),
    (21, "tpu.vector_load_store_idx_add", FirstWritten),
    (22, "tpu.alloca_union", FirstWritten),
    (23, "tpu.load_sublanes", Respelled(require_constant_mask)),
    (23, "tpu.store_sublanes", Respelled(require_constant_mask)),
];

/// Forms that are newer than today's ops, each with the version from which it is written. They are read
/// through [`UNMARKED`].
static LATER_FORMS: &[(u8, &str, Rewrite)] = &[
    (23, "tpu.load", write_mask_operand),
    (23, "tpu.load_sublanes", write_mask_operand),
    (23, "tpu.store", write_mask_operand),
    (23, "tpu.store_sublanes", write_mask_operand),
];

type Detect = fn(&Context, SerializedOp) -> bool;

/// Forms that are told by their looks, in text and at any version, each with what makes today's of it.
static UNMARKED: &[(&str, Detect, Rewrite)] = &[
    ("tpu.load", has_mask_operand, read_mask_operand),
    ("tpu.repeat", |_, _| true, replace_repeat),
    ("tpu.store", has_mask_operand, read_mask_operand),
    ("tpu.unpack_subelements", has_default_pairing, drop_pairing),
    ("tpu.wait_dma", is_short_wait, replace_short_wait),
];

/// What gives the op of this name its form at `version`, if that is newer than today's.
pub(super) fn later_form(version: Version, name: &str) -> Option<(Version, Rewrite)> {
    let row = LATER_FORMS.iter().find(|&&(since, op, _)| since <= version.0 && op == name)?;
    Some((Version(row.0), row.2))
}

/// What makes today's op of `op`, if its looks tell that. It then needs no other change.
pub(super) fn unmarked_change(cx: &Context, op: SerializedOp, name: &str) -> Option<Rewrite> {
    UNMARKED.iter().find(|(of, detect, _)| *of == name && detect(cx, op)).map(|row| row.2)
}

/// Undoes the changes that came after `version`. An error is a noun phrase for what cannot be written, with
/// the version that it needs.
pub(super) fn downgrade(
    cx: &mut Context,
    op: SerializedOp,
    version: Version,
) -> Result<(), (Version, Diagnostic)> {
    let mut name = op.plain_name(cx);
    for &(since, of, ref change) in CHANGES.iter().rev() {
        if since > version.0 && of == name {
            change.downgrade(cx, op).map_err(|what| (Version(since), what))?;
            // It may have become another op, which has changes of its own.
            name = op.plain_name(cx);
        }
    }
    Ok(())
}

/// The changes to the op of this name that came after `version`, oldest first.
pub(super) fn changes_since(version: Version, name: &str) -> impl Iterator<Item = &'static Change> {
    let later = CHANGES.iter().filter(move |&&(since, op, _)| since > version.0 && op == name);
    later.map(|(_, _, change)| change)
}

const _: () = {
    let mut row = 1;
    while row < CHANGES.len() {
        assert!(CHANGES[row - 1].0 <= CHANGES[row].0, "the changes are out of order");
        assert!(CHANGES[row].0 <= Version::NEWEST.0, "a change is newer than the newest version");
        row += 1;
    }
};
