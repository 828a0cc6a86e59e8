//! Matrix products on the tensor cores.

mod product;
mod scaled_rules;
pub mod tcgen5;
mod tcgen5_rules;
pub mod warp_group;
