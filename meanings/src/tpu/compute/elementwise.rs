//! Elementwise functions, counters, masks and random bits.

use smalti_dialects::tpu::*;
use smalti_interpreter::{Axis, Progression};

use crate::numeric::float;
use crate::support::*;
use crate::tpu::system::with_system;
use crate::vector::box_mask;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: ReciprocalOp| float::op(p, op, |[x]| 1.0 / x))
        .with(|p, op: LogisticOp| float::unary(p, op, |x| 1.0 / (1.0 + libm::exp(-x))))
        .with(reduce_precision)
        .with(|p, op: WeirdOp| {
            same_count(p, *op)?;
            float::predicate(p, op, |[x]| !x.is_finite())
        })
        .with(iota)
        .with(create_mask)
        .with(seed)
        .with(random_bits)
}

/// What is too small for a normal number of the format becomes zero.
fn reduce_precision(p: &mut Preparer<'_>, op: ReducePrecisionOp) -> Result<()> {
    let own = format_of(result_of(p, op)?.element)?;
    let (exponent_bits, fraction_bits) =
        (op.exponent_bits(p).clamp(1, 8), op.mantissa_bits(p).clamp(0, 23));
    let greatest = (1 << (exponent_bits - 1)) - 1;
    float::op(p, op, move |[x]| {
        if !x.is_normal() {
            return x;
        }
        let scale = libm::ilogb(x.abs().max(own.smallest_normal())) - fraction_bits;
        let rounded = libm::scalbn(libm::roundeven(libm::scalbn(x, -scale)), scale);
        match libm::ilogb(rounded) {
            exponent if exponent > greatest => f64::INFINITY.copysign(x),
            exponent if exponent <= -greatest && exponent_bits < 8 => 0f64.copysign(x),
            _ => rounded,
        }
    })
}

fn iota(p: &mut Preparer<'_>, op: IotaOp) -> Result<()> {
    let result = result_of(p, op)?;
    let mut axes: Vec<_> = result.shape.iter().map(|&size| Axis { size, stride: 0 }).collect();
    let mut stride = 1i64;
    for dimension in naturals(op.dimensions(p))?.into_iter().rev() {
        let axis = fitting(axes.get_mut(dimension))?;
        axis.stride = stride;
        stride = stride.wrapping_mul(axis.size as i64);
    }
    let slot = p.slot(op.output(p));
    p.preset(slot, Progression::new(result.width(), 0, axes).into());
    Ok(())
}

fn create_mask(p: &mut Preparer<'_>, op: CreateMaskOp) -> Result<()> {
    let (cx, shape) = (p.cx(), result_of(p, op)?.shape);
    ensure!(
        op.low(cx).len() == shape.len() && op.high(cx).len() == shape.len(),
        "it must have bounds for each dimension"
    );
    let (low, high, result) =
        (Indices::new(p, op.low(cx))?, Indices::new(p, op.high(cx))?, p.slot(op.output(cx)));
    p.step(move |m| {
        m.set(result, box_mask(&shape, &low.get(m)?, &high.get(m)?));
        Ok(())
    });
    Ok(())
}

/// The same seeds give the same bits, but not those that a TPU gives.
fn seed(p: &mut Preparer<'_>, op: PrngSeed32Op) -> Result<()> {
    let seeds = Indices::new(p, op.seeds(p.cx()))?;
    p.step(move |m| {
        // Each is scrambled before the next goes in, so that near seeds give unrelated streams.
        let mix = |state: u64, seed: i64| fastrand::Rng::with_seed(state ^ seed as u64).u64(..);
        let state = seeds.get(m)?.into_iter().fold(0, mix);
        with_system(m, |m, system| {
            system.core(m).random.seed(state);
            Ok(())
        })
    });
    Ok(())
}

fn random_bits(p: &mut Preparer<'_>, op: PrngRandomBitsOp) -> Result<()> {
    let result = result_of(p, op)?;
    p.compute(op, move |m, []| {
        m.note_change();
        with_system(m, |m, system| {
            let random = &mut system.core(m).random;
            Ok(Datum::from_bits(result.width(), (0..result.count()).map(|_| random.u64(..))))
        })
    })
}
