//! The typed builders, views and attribute conversions, as a user meets them.

mod attributes;
mod constants;
mod every_op;
mod mistakes;
mod support;
mod views;
