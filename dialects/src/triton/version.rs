//! The releases of Triton, and which of them brought each of today's spellings.
//!
//! Every spelling is read, whatever the release. Only printing asks which release it is for.

use std::fmt;

use smalti_ir::{Context, Result};

/// A release of Triton. `smalti::Release` converts a module for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say all")]
pub enum TritonVersion {
    V3_4,
    V3_5,
    V3_6,
    V3_7,
    V3_8,
    V3_9,
}

use TritonVersion::*;

impl TritonVersion {
    /// Every release, oldest first.
    pub const ALL: &[Self] = &[V3_4, V3_5, V3_6, V3_7, V3_8, V3_9];

    /// The number of each of [`ALL`](Self::ALL).
    pub const NAMES: &[&str] = &["3.4", "3.5", "3.6", "3.7", "3.8", "3.9"];

    /// Has `cx` print Triton's ops, types and layouts as this release spells them. It converts
    /// nothing, so what the release lacks still prints as it does today.
    ///
    /// # Errors
    ///
    /// If `cx` does not have the tt dialect.
    pub fn set_spelling(self, cx: &mut Context) -> Result<()> {
        cx.attach_dialect_interface("tt", &Self::ALL[self as usize])
    }

    /// Whether `cx` prints for a release before this one.
    pub(crate) fn is_after_printed(self, cx: &Context) -> bool {
        cx.dialect_interface::<Self>("tt").is_some_and(|&printed| printed < self)
    }
}

impl fmt::Display for TritonVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// The first release with each spelling.
pub(crate) mod since {
    use super::*;

    /// `ctaLayout` in `#ttg.amd_wmma`, for `warpsPerCTA` and `tilesPerWarp`.
    #[cfg(feature = "triton-gpu")]
    pub const WMMA_BASES: TritonVersion = V3_7;
    /// `!tt.tensordesc<8xf32>`, for `!tt.tensordesc<tensor<8xf32>>`.
    pub const BARE_DESCRIPTOR: TritonVersion = V3_8;
    /// `CGALayout` in the layouts of tensor memory, for `CTASplitM` and `CTASplitN`.
    #[cfg(feature = "triton-gpu")]
    pub const TENSOR_MEMORY_BASES: TritonVersion = V3_8;
    /// `cachePolicy`, for `cacheModifier = cg evictionPolicy = evict_last`.
    pub const CACHE_POLICY: TritonVersion = V3_9;
    /// `!tt.ptr<i8, "descriptor">`, for `!tt.ptr<i8, 0>`.
    pub const NAMED_ADDRESS_SPACE: TritonVersion = V3_9;
    /// The type of the pointer in the buffer ops of amdg.
    #[cfg(feature = "triton-gpu")]
    pub const BUFFER_POINTER_TYPE: TritonVersion = V3_9;
    /// `offset` in `ttng.tmem_subslice`, for `N`.
    #[cfg(feature = "triton-gpu")]
    pub const SUBSLICE_OFFSET: TritonVersion = V3_9;
}
