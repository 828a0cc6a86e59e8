//! How deep and how large IR may be.
//!
//! Nothing recurses on a length, and what recurses on nesting stops at these limits, so any IR can
//! be parsed, verified and printed on a 2 MiB stack. A later release may raise any of them.

use crate::{Diagnostic, Result, ensure};

/// How deep regions may nest.
pub const REGION_DEPTH: usize = 320;

/// How deep types, attributes and affine expressions may nest in one another.
pub const ATTRIBUTE_DEPTH: usize = 320;

/// How deep locations may nest, as in a chain of call sites.
pub const LOCATION_DEPTH: usize = 4 * ATTRIBUTE_DEPTH;

/// How many parts a type, attribute or location may have once every shared part is written out.
pub const EXPANDED_SIZE: usize = 1 << 24;

/// The width of the widest integer type.
pub const INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// How many digits a decimal literal may have.
pub const LITERAL_DIGITS: usize = 20_000;

/// How many bytes the elements of one attribute may take. A splat counts as one element.
pub const ELEMENTS_BYTES: usize = 1 << 30;

/// How many ops one run of the inliner copies. The calls that are left then stay.
pub const INLINED_OPS: usize = 1 << 21;

/// How many dimensions, and how many symbols, an affine map or an integer set may take.
pub const AFFINE_INPUTS: u32 = 1 << 10;

/// How long the name of an op, or the key of a resource, may be in bytecode.
pub const NAME_BYTES: usize = 1 << 10;

/// The largest alignment of a resource that is written as bytecode, which pads the file to it.
pub const BLOB_ALIGNMENT: u32 = 1 << 16;

#[doc(hidden)]
pub fn too_many_affine_inputs() -> Diagnostic {
    Diagnostic::new(format_args!("too many dimensions or symbols: the limit is {AFFINE_INPUTS}"))
}

/// Refuses a region that is the `depth`th from the top.
#[doc(hidden)]
#[inline]
pub fn check_region_depth(depth: usize) -> Result<()> {
    ensure!(
        depth <= REGION_DEPTH,
        "regions are nested too deep: the limit is {REGION_DEPTH} levels"
    );
    Ok(())
}

#[doc(hidden)]
pub fn attributes_too_deep() -> Diagnostic {
    Diagnostic::new(format_args!(
        "nested too deep: the limit is {ATTRIBUTE_DEPTH} levels of types and attributes, or \
         {LOCATION_DEPTH} of locations"
    ))
}
