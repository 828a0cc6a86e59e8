//! Layouts as linear maps: their algebra, their bases, and the questions that they answer.
#![cfg(feature = "triton-gpu")]

mod algebra;
mod bases;
mod questions;

use smalti::dialects::ttg::LinearLayout;
use smalti::prelude::*;

fn linear(shape: &[i64], layout: &str) -> Result<LinearLayout> {
    let cx = &mut smalti::context();
    let layout = smalti::parse_attr(cx, layout)?;
    LinearLayout::of(cx, layout, shape)
}
