//! What ops are nested in and connected by: regions, blocks, values and their uses. The ops themselves
//! are in [`crate::op`].
//!
//! Invariant: every edit keeps both directions of a link in step, such as a value's use list and its
//! users' operands, or a block's predecessors and its branches' successors. An edit that could not is
//! refused before it changes anything.

pub(crate) mod block;
pub(crate) mod clone;
pub(crate) mod region;
pub(crate) mod uses;
pub(crate) mod value;
pub(crate) mod walk;
