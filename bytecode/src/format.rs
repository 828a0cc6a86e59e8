//! The numbers that the format is made of.
//!
//! Hazard: these are MLIR's numbers, and stored files hold them. None may change.

use smalti_ir::affine::AffineOperator;
use smalti_ir::{Context, ElementLayout, FloatKind, Signedness, Type};

/// The newest version of the format. All from 0 up to it are read and written.
pub const LATEST_VERSION: u64 = 6;

pub const MAGIC: &[u8] = b"ML\xEFR";
pub const PADDING: u8 = 0xCB;

/// Whether `bytes` start as bytecode does, which no text can.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The version that brought each feature.
pub mod since {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const REGION_SECTIONS: u64 = 2;
    pub const USE_ORDERS: u64 = 3;
    /// And the count of op names.
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    pub const PACKED_SEGMENT_SIZES: u64 = 6;
}

pub mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const IR: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_SIZES: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
    pub const COUNT: usize = 9;
    /// Set in the id of a section that asks for alignment.
    pub const ALIGNED: u8 = 0x80;
}

/// The bits that say which parts an op has.
pub mod has {
    pub const ATTRIBUTES: u8 = 1;
    pub const RESULTS: u8 = 1 << 1;
    pub const OPERANDS: u8 = 1 << 2;
    pub const SUCCESSORS: u8 = 1 << 3;
    pub const REGIONS: u8 = 1 << 4;
    pub const USE_ORDERS: u8 = 1 << 5;
    pub const PROPERTIES: u8 = 1 << 6;
}

pub const BLOB_RESOURCE: u8 = 0;

/// The codes of the builtin attributes.
pub mod attr {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const FLAT_SYMBOL_REF: u64 = 4;
    pub const SYMBOL_REF: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const FILE_LINE_COLUMN: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAME: u64 = 14;
    pub const UNKNOWN_LOCATION: u64 = 15;
    pub const DENSE_RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE_ELEMENTS: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const FILE_RANGE: u64 = 22;
    // These three are read, but written as text, which older releases of MLIR know too.
    pub const AFFINE_MAP: u64 = 23;
    pub const INTEGER_SET: u64 = 24;
    pub const STRIDED_LAYOUT: u64 = 25;
}

/// The operators of affine expressions, from code 3 on.
pub const AFFINE_OPERATORS: [AffineOperator; 5] = {
    use AffineOperator::*;
    [Add, Mul, Mod, FloorDiv, CeilDiv]
};

/// The codes of the builtin types that have parameters.
pub mod ty {
    pub const INTEGER: u64 = 0;
    pub const FUNCTION: u64 = 2;
    pub const COMPLEX: u64 = 9;
    pub const MEMREF: u64 = 10;
    pub const MEMREF_IN_SPACE: u64 = 11;
    pub const TENSOR: u64 = 13;
    pub const ENCODED_TENSOR: u64 = 14;
    pub const TUPLE: u64 = 15;
    pub const UNRANKED_MEMREF: u64 = 16;
    pub const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
    pub const UNRANKED_TENSOR: u64 = 18;
    pub const VECTOR: u64 = 19;
    pub const SCALABLE_VECTOR: u64 = 20;
}

/// The codes of the types without parameters.
pub const PLAIN_TYPES: [(u64, Type); 8] = [
    (1, Type::INDEX),
    (3, Type::BF16),
    (4, Type::F16),
    (5, Type::F32),
    (6, Type::F64),
    (7, Type::float(FloatKind::F80)),
    (8, Type::float(FloatKind::F128)),
    (12, Type::NONE),
];

/// These are read, but written as text, which older releases of MLIR know too.
pub const RECENT_PLAIN_TYPES: [(u64, Type); 13] = [
    (21, Type::float(FloatKind::TF32)),
    (22, Type::float(FloatKind::F8E5M2)),
    (23, Type::float(FloatKind::F8E4M3)),
    (24, Type::float(FloatKind::F8E4M3FN)),
    (25, Type::float(FloatKind::F8E5M2FNUZ)),
    (26, Type::float(FloatKind::F8E4M3FNUZ)),
    (27, Type::float(FloatKind::F8E4M3B11FNUZ)),
    (28, Type::float(FloatKind::F8E3M4)),
    (29, Type::float(FloatKind::F4E2M1FN)),
    (30, Type::float(FloatKind::F6E2M3FN)),
    (31, Type::float(FloatKind::F6E3M2FN)),
    (32, Type::float(FloatKind::F8E8M0FNU)),
    (33, Type::TOKEN),
];

pub const SIGNEDNESSES: [Signedness; 3] =
    [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

/// How the elements of a dense attribute are stored.
pub enum Packing {
    /// They have no bits, and take no room.
    Nothing,
    /// A bit each, where a splat is a byte of equal bits.
    Bits,
    Bytes,
}

pub fn packing(cx: &Context, ty: Type) -> Packing {
    let element = ty.element_or_self(cx);
    match ElementLayout::of(cx, element).and_then(|layout| layout.scalar_type().width(cx)) {
        Some(0) => Packing::Nothing,
        Some(1) if element.is_integer(cx) => Packing::Bits,
        _ => Packing::Bytes,
    }
}

/// A reader copies names for each use, so a long one could make a small file fill the memory.
pub fn check_name_length<'a>(name: &'a [u8], what: &str) -> smalti_ir::Result<&'a [u8]> {
    let limit = smalti_ir::limits::NAME_BYTES;
    smalti_ir::ensure_limit!(name.len() <= limit, "{what} is too long: the limit is {limit} bytes");
    Ok(name)
}
