//! The rules of the conversions with scales.
//!
//! One instruction converts a group of neighbouring registers under one scale. So each thread must hold
//! whole groups, and the scales of those.

use smalti_ir::dialect::*;

use super::target::Target;
use super::{ScaledDowncastFp4Op, ScaledDowncastFp8Op, ScaledUpcastFp4Op, ScaledUpcastFp8Op};
use crate::triton::rules::axis_of;
use crate::ttg::ops::conversions::check_fp4_unpacking;
use crate::ttg::{Dim, LinearLayout};

/// The values in a group, but for floats of 8 bits on gfx950.
const GROUP: u64 = 8;

pub fn verify_upcast_fp4(cx: &Context, op: ScaledUpcastFp4Op) -> Result<()> {
    let output = op.output(cx).ty(cx);
    let scales = Scales::new(cx, op.scale(cx).ty(cx), output, op.axis(cx))?;
    // Scales may also be spelled out, one for each element.
    scales.check_layout(cx, if scales.run == 1 { 1 } else { GROUP })?;
    check_fp4_unpacking(cx, op.input(cx).ty(cx), output, op.axis(cx))
}

pub fn verify_downcast_fp4(cx: &Context, op: ScaledDowncastFp4Op) -> Result<()> {
    let output = op.output(cx).ty(cx);
    // Each element of the output has two values.
    Scales::new(cx, op.scale(cx).ty(cx), output, op.axis(cx))?.check_downcast(cx, GROUP / 2)?;
    check_fp4_unpacking(cx, output, op.input(cx).ty(cx), op.axis(cx))
}

pub fn verify_downcast_fp8(cx: &Context, op: ScaledDowncastFp8Op) -> Result<()> {
    let (input, output) = (op.input(cx).ty(cx), op.output(cx).ty(cx));
    ensure!(
        input.shape(cx) == output.shape(cx) && input.encoding(cx) == output.encoding(cx),
        "the input and the output must have one shape and one layout, but are `{}` and `{}`",
        input.display(cx),
        output.display(cx)
    );
    Scales::new(cx, op.scale(cx).ty(cx), output, op.axis(cx))?.check_downcast(cx, GROUP)
}

pub fn verify_upcast_fp4_target(cx: &Context, op: ScaledUpcastFp4Op) -> Result<()> {
    match Target::of(cx, *op) {
        Some(target) => check_upcast(cx, target, op.scale(cx), op.output(cx), GROUP),
        None => Ok(()),
    }
}

pub fn verify_upcast_fp8_target(cx: &Context, op: ScaledUpcastFp8Op) -> Result<()> {
    let Some(target) = Target::of(cx, *op) else { return Ok(()) };
    let group = if target.is_gfx125x() { GROUP } else { 4 };
    check_upcast(cx, target, op.scale(cx), op.output(cx), group)
}

fn check_upcast(
    cx: &Context,
    target: Target,
    scale: Value,
    output: Value,
    group: u64,
) -> Result<()> {
    if !target.has_scaled_upcasts() {
        return Ok(());
    }
    let scale = scale.ty(cx).element_or_self(cx);
    ensure!(
        scale == Type::I8 || !target.is_gfx125x(),
        "on `{target}` the scales must be `i8`, but are `{}`",
        scale.display(cx)
    );
    let output = output.ty(cx);
    if output.encoding(cx).is_none() {
        return Ok(());
    }
    let layout = LinearLayout::of_distributed(cx, output)?;
    let counts_along = |axis| {
        let mut steps = layout.bases(Dim::Register).into_iter();
        (0..group.ilog2()).all(|bit| {
            let mut wanted = vec![0; layout.rank()];
            wanted[axis] = 1 << bit;
            steps.next() == Some(wanted)
        })
    };
    ensure!(
        (0..layout.rank()).any(counts_along),
        "on `{target}` a thread's first {group} registers must hold neighbours along one axis of the output"
    );
    Ok(())
}

/// A tensor of scales whose shape fits that of the output.
struct Scales {
    scale: Type,
    output: Type,
    axis: usize,
    /// How many elements of the output share a scale.
    run: u64,
}

impl Scales {
    fn new(cx: &Context, scale: Type, output: Type, axis: i32) -> Result<Self> {
        let axis = axis_of(cx, output, axis)?;
        let (counts, sizes) = (scale.shape_or_empty(cx), output.shape_or_empty(cx));
        let fits = |dimension: usize| {
            let (count, size) = (counts[dimension], sizes[dimension]);
            if dimension == axis { count > 0 && size % count == 0 } else { count == size }
        };
        ensure!(
            counts.len() == sizes.len() && (0..sizes.len()).all(fits),
            "the scales must have the shape of the output, or a size that divides it along axis {axis}, \
             but the two are `{}` and `{}`",
            scale.display(cx),
            output.display(cx)
        );
        ensure!(
            scale.encoding(cx).is_some() == output.encoding(cx).is_some(),
            "the scales and the output must both have a layout, or neither"
        );
        Ok(Self { scale, output, axis, run: (sizes[axis] / counts[axis]).unsigned_abs() })
    }

    fn check_downcast(&self, cx: &Context, group: u64) -> Result<()> {
        ensure!(
            self.output.encoding(cx).is_none() || self.run.is_multiple_of(group),
            "a multiple of {group} elements of the output must share each scale, but {} do",
            self.run
        );
        self.check_layout(cx, group)
    }

    /// Each thread holds just the scales of its elements, and its first `group` elements have the same.
    fn check_layout(&self, cx: &Context, group: u64) -> Result<()> {
        if self.output.encoding(cx).is_none() {
            return Ok(());
        }
        let held = LinearLayout::of_distributed(cx, self.scale)?;
        let output = LinearLayout::of_distributed(cx, self.output)?;
        for input in [Dim::Register, Dim::Lane, Dim::Warp, Dim::Block] {
            let (mut needed, mut found) = (output.bases(input), held.bases(input));
            for basis in &mut needed {
                basis[self.axis] /= self.run;
            }
            if input == Dim::Register {
                let moves = |basis: &Vec<u64>| basis.iter().any(|&step| step != 0);
                let shared = needed.iter().take_while(|basis| !moves(basis)).count();
                ensure!(
                    shared >= group.ilog2() as usize,
                    "the elements in a thread's first {group} registers must share a scale"
                );
                // It does not matter how often a thread holds a scale.
                needed.retain(moves);
                found.retain(moves);
            }
            ensure!(
                needed == found,
                "the layout of the output needs scales whose `{input}` has the bases {needed:?}, \
                 but it has {found:?}"
            );
        }
        Ok(())
    }
}
