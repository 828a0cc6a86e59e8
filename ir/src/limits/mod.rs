//! How deep and how large IR may be.
//!
//! Nothing recurses on a length, and what recurses on nesting stops at these limits, so any IR can
//! be parsed, verified and printed on a 2 MiB stack. A later release may raise any of them.

pub(crate) mod checks;

pub(crate) use checks::{attributes_too_deep, check_region_depth, too_many_affine_inputs};

/// How deep regions may nest.
pub const REGION_DEPTH: usize = 288;

/// How deep types, attributes and affine expressions may nest in one another.
pub const ATTRIBUTE_DEPTH: usize = 288;

/// How deep locations may nest, as in a chain of call sites.
pub const LOCATION_DEPTH: usize = 4 * ATTRIBUTE_DEPTH;

/// How many parts a type, attribute or location may have once every shared part is written out.
pub const EXPANDED_SIZE: usize = 1 << 24;

/// How many dimensions a vector, a tensor or a memref may have.
pub const RANK: usize = AFFINE_INPUTS as usize;

/// The width of the widest integer type.
pub const INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// How many digits a decimal literal may have.
pub const LITERAL_DIGITS: usize = 20_000;

/// How many bytes aliases, shared parts and wide elements may expand to in any file that is read.
/// A file may take [`EXPANSION_FACTOR`] times its own size on top of that.
pub const EXPANSION_BYTES: usize = 32 << 20;

/// See [`EXPANSION_BYTES`].
pub const EXPANSION_FACTOR: usize = 64;

/// How many bytes of a bytecode file that is written may be padding, wide integers, and types and
/// attributes that travel as text.
pub const BYTECODE_OVERHEAD: usize = 256 << 20;

/// How many ops one run of the inliner copies, where one with many operands, results or blocks counts
/// as several. The calls that are left then stay.
pub const INLINED_OPS: usize = 1 << 21;

/// How many 64-bit operations one run of the pattern driver spends on large constants and wide
/// integers. The ops of that kind that are left then stay as they are.
pub const FOLDING_WORK: usize = 1 << 25;

/// How often `canonicalize` goes over all ops. What could still be simplified then stays as it is.
/// `Patterns::apply` has one round more for each op.
pub const PATTERN_ROUNDS: usize = 16;

/// How often a lowering's type rules may apply to what one of them has given. More is an error.
pub const LOWERING_STEPS: usize = 1 << 16;

/// How deep a lowering follows a type, where each rule and each level of nesting counts as one. Deeper is
/// an error.
pub const LOWERING_DEPTH: usize = ATTRIBUTE_DEPTH + 32;

/// How many edges between blocks a pattern follows to make sure that a block is reached, before it
/// replaces an argument with the result of a long computation. Past that, the argument stays.
pub const SEARCHED_EDGES: usize = 1 << 8;

/// How many dimensions, and how many symbols, an affine map or an integer set may take.
pub const AFFINE_INPUTS: u32 = 1 << 10;

/// How long the name of an op, or the key of a resource, may be in bytecode.
pub const NAME_BYTES: usize = 1 << 10;

/// The largest alignment of a resource that is written as bytecode, which pads the file to it.
pub const BLOB_ALIGNMENT: u32 = 1 << 16;

/// How many errors one run of the verifier reports. The functions that are left then go unchecked.
pub const VERIFIER_ERRORS: usize = 1000;
