//! The attributes that say where a tensor's elements are.

mod blocked;
mod cga;
mod dot_operand;
mod fields;
mod interface;
mod linear;
mod mfma;
mod nvidia_mma;
mod nvmma;
mod padded;
mod partitioned;
mod slice;
mod swizzled;
mod tile;
mod wmma;

use smalti_ir::spec::AttrSpec;

pub use blocked::BlockedAttr;
pub use cga::CgaLayout;
pub use dot_operand::DotOperandAttr;
pub use interface::{Layout, LayoutAttr, LayoutInterface, LayoutKind};
pub use linear::{GenericLinearAttr, LinearAttr, SharedLinearAttr};
pub use mfma::AmdMfmaAttr;
pub use nvidia_mma::NvidiaMmaAttr;
pub use nvmma::NvmmaSharedAttr;
pub use padded::PaddedSharedAttr;
pub use partitioned::PartitionedSharedAttr;
pub use slice::SliceAttr;
pub use swizzled::{AmdRotatingSharedAttr, SharedMemoryAttr, SwizzledSharedAttr};
pub use wmma::AmdWmmaAttr;

pub(super) static ATTRIBUTES: &[&[&AttrSpec]] = &[
    blocked::ATTRIBUTES,
    dot_operand::ATTRIBUTES,
    linear::ATTRIBUTES,
    mfma::ATTRIBUTES,
    nvidia_mma::ATTRIBUTES,
    nvmma::ATTRIBUTES,
    padded::ATTRIBUTES,
    partitioned::ATTRIBUTES,
    slice::ATTRIBUTES,
    swizzled::ATTRIBUTES,
    wmma::ATTRIBUTES,
];
