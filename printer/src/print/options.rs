//! How to print.

use smalti_ir::{Context, Op};

/// How to print. The default is MLIR's: custom form, with aliases and without locations.
///
/// ```
/// # use smalti::prelude::*;
/// # let cx = &mut smalti::context();
/// let op = smalti::parse_op(cx, "%0 = ub.poison : i32 loc(unknown)")?;
/// let options = PrintOptions::new().locations(true).local_scope(true);
/// assert_eq!(op.display_with(cx, options).to_string(), "%0 = ub.poison : i32 loc(unknown)");
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct PrintOptions {
    pub(super) generic: bool,
    pub(super) locations: bool,
    pub(super) local_scope: bool,
    pub(super) names_from_locations: bool,
    pub(super) elements_limit: Option<u64>,
    pub(super) assume_verified: bool,
    pub(super) skip_regions: bool,
}

impl PrintOptions {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Prints every op in generic form, as `--mlir-print-op-generic` does.
    pub fn generic(self, generic: bool) -> Self {
        Self { generic, ..self }
    }

    /// Prints locations, as `--mlir-print-debuginfo` does.
    pub fn locations(self, locations: bool) -> Self {
        Self { locations, ..self }
    }

    /// Prints no aliases and no resources, and numbers values from the nearest op that is isolated
    /// from above, as `--mlir-print-local-scope` does.
    pub fn local_scope(self, local_scope: bool) -> Self {
        Self { local_scope, ..self }
    }

    /// Names values after their locations, as `--mlir-use-nameloc-as-prefix` does.
    pub fn names_from_locations(self, names_from_locations: bool) -> Self {
        Self { names_from_locations, ..self }
    }

    /// Leaves out the data of attributes that list more elements than `limit`, as
    /// `--mlir-elide-elementsattrs-if-larger` does.
    pub fn elide_elements_above(self, limit: Option<u64>) -> Self {
        Self { elements_limit: limit, ..self }
    }

    /// Prints `{...}` in the place of each region, so that an op takes one line. That cannot be read back.
    pub fn skip_regions(self, skip_regions: bool) -> Self {
        Self { skip_regions, ..self }
    }

    /// Skips verifying the op first. The custom form of an op that is not valid may then be wrong,
    /// or panic.
    pub fn assume_verified(self, assume_verified: bool) -> Self {
        Self { assume_verified, ..self }
    }

    /// Turns to the generic form if `op` does not verify, since custom forms rely on valid ops.
    pub(super) fn generic_if_invalid(self, cx: &Context, op: Op) -> Self {
        if self.generic || self.assume_verified {
            return self;
        }
        self.generic(op.verify(cx).is_err())
    }
}
