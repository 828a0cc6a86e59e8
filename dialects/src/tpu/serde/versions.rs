//! The versions of the serialized form, and what each changed.

use std::fmt;

use smalti_ir::{Result, bail};

use super::change::Change::{self, *};
use super::rewrites::*;
use crate::tpu::ReductionKind::{MaxSI, MaxUI, MinSI, MinUI};

/// A version of the serialized form. A libtpu reads those up to its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u8);

impl Version {
    /// The version of today's ops, and the default.
    pub const LATEST: Self = Self(20);

    /// The version of this number, if it is known.
    pub fn new(number: i64) -> Result<Self> {
        match u8::try_from(number).map(Self) {
            Ok(version) if version <= Self::LATEST => Ok(version),
            _ => bail!(
                "Mosaic version {number} is not known: the versions are 0 to {}",
                Self::LATEST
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
    (13, "tpu.matmul", NewFlag("transpose_lhs_hint")),
    (14, "tpu.enqueue_dma", SubcoreId { segment: 6 }),
    (14, "tpu.sem_signal", SubcoreId { segment: 4 }),
    (14, "tpu.wait_dma", SubcoreId { segment: 6 }),
    (15, "tpu.reinterpret_cast", Segmented { before: &[&[1, 0, 0], &[1, 1, 0]], new: "a dynamic size" }),
    (16, "tpu.reinterpret_cast", NewSegment { segment: 3, new: "a dynamic stride" }),
    (17, "tpu.scan", Rewritten { upgrade: name_last_dimension, downgrade: imply_last_dimension }),
    (18, "tpu.reduce", TypedExtremes { max: MaxSI, min: MinSI }),
    (18, "tpu.scan", TypedExtremes { max: MaxUI, min: MinUI }),
    (20, "tpu.reduce_index", Rewritten { upgrade: keep_reduced_axis, downgrade: drop_reduced_axis }),
];

/// The changes to the op of this name that came after `version`, oldest first.
pub(super) fn changes_since(
    version: Version,
    name: &str,
) -> impl DoubleEndedIterator<Item = (Version, &'static Change)> {
    let later = CHANGES.iter().filter(move |&&(since, op, _)| since > version.0 && op == name);
    later.map(|(since, _, change)| (Version(*since), change))
}

const _: () = {
    let mut row = 1;
    while row < CHANGES.len() {
        assert!(CHANGES[row - 1].0 <= CHANGES[row].0, "the changes are out of order");
        assert!(CHANGES[row].0 <= Version::LATEST.0, "a change is newer than the latest version");
        row += 1;
    }
};
