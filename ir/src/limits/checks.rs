//! Holding input to the limits, and the errors for what is past them.

use super::{
    AFFINE_INPUTS, ATTRIBUTE_DEPTH, EXPANSION_BYTES, EXPANSION_FACTOR, LOCATION_DEPTH, REGION_DEPTH,
};
use crate::{Attr, Context, Diagnostic, DiagnosticKind, Location, LocationKind, Result};

/// The error for anything that is past a limit.
#[cold]
pub fn exceeded(message: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(message).with_kind(DiagnosticKind::Limit)
}

/// Like `ensure!`, for a condition that is a limit.
#[doc(hidden)]
#[macro_export]
macro_rules! ensure_limit {
    ($is_within:expr, $($message:tt)+) => {
        if $is_within {
        } else {
            return Err($crate::__private::exceeded(format_args!($($message)+)));
        }
    };
}

/// What is left of the [expansion](EXPANSION_BYTES) that one file is allowed.
#[derive(Clone, Copy, Debug)]
pub struct Allowance(usize);

impl Allowance {
    /// The allowance of a file of `length` bytes.
    pub fn for_file(length: usize) -> Self {
        Self(EXPANSION_BYTES.saturating_add(length.saturating_mul(EXPANSION_FACTOR)))
    }

    /// Checks that `bytes` are left, without using them up.
    #[inline]
    pub fn admit(self, bytes: usize) -> Result<()> {
        ensure_limit!(
            bytes <= self.0,
            "the file is too large once it is expanded: the limit is {} MiB and {EXPANSION_FACTOR} times its size",
            EXPANSION_BYTES >> 20
        );
        Ok(())
    }

    /// Uses up `bytes`.
    #[inline]
    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.admit(bytes)?;
        self.0 -= bytes;
        Ok(())
    }

    /// How much was used up since the allowance was `earlier`.
    pub fn spent_since(self, earlier: Self) -> usize {
        earlier.0 - self.0
    }

    /// Fusing copies the parts of fused locations, so a chain of them grows with its square.
    pub fn fuse(
        &mut self,
        cx: &mut Context,
        parts: &[Location],
        metadata: Option<Attr>,
    ) -> Result<Location> {
        for part in parts {
            if let LocationKind::Fused { parts, .. } = &*part.kind(cx) {
                self.spend(size_of_val(&**parts))?;
            }
        }
        Location::fused(cx, parts, metadata)
    }
}

/// The error for a map or a set past [`AFFINE_INPUTS`].
pub fn too_many_affine_inputs() -> Diagnostic {
    exceeded(format_args!("too many dimensions or symbols: the limit is {AFFINE_INPUTS}"))
}

/// Refuses a region that is the `depth`th from the top.
#[inline]
pub fn check_region_depth(depth: usize) -> Result<()> {
    ensure_limit!(
        depth <= REGION_DEPTH,
        "regions are nested too deep: the limit is {REGION_DEPTH} levels"
    );
    Ok(())
}

/// The error for nesting past [`ATTRIBUTE_DEPTH`] or [`LOCATION_DEPTH`].
pub fn attributes_too_deep() -> Diagnostic {
    exceeded(format_args!(
        "nested too deep: the limit is {ATTRIBUTE_DEPTH} levels of types and attributes, or \
         {LOCATION_DEPTH} of locations"
    ))
}
