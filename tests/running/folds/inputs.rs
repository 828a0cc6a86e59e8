//! Values on which folds tend to go wrong.

use fastrand::Rng;
use smalti::prelude::*;
use smalti::run::meaning::{FloatFormat, Meanings, Shaped};
use smalti::run::{Array, ElementType};
use smalti::{AttrKind, DenseElements, ElementLayout};

/// The lanes of a type, if they are plain numbers and few.
pub fn lanes_of(cx: &Context, ty: Type) -> Option<Shaped> {
    let shaped = Meanings::new().shaped(cx, ty).ok()?;
    (1..=1024).contains(&shaped.count()).then_some(shaped)
}

fn bits(random: &mut Rng, element: ElementType) -> u64 {
    let ones = element.ones();
    let Some(format) = element.float_kind().map(FloatFormat::of) else {
        let edges = [0, 0, 1, 1, 2, ones, ones / 2, ones / 2 + 1, random.u64(..8), random.u64(..)];
        return random.choice(edges).unwrap() & ones;
    };
    let edges = [0.0, 1.0, 1.0, 2.0, 0.5, 2.5, f64::INFINITY, f64::NAN, format.largest()];
    let magnitude = if random.bool() { random.choice(edges).unwrap() } else { random.f64() * 4.0 };
    format.encode(if random.u8(..4) == 0 { -magnitude } else { magnitude })
}

/// As often a splat as not.
pub fn array(random: &mut Rng, shaped: &Shaped) -> Array {
    // A prime period keeps rows and columns apart, and is quicker than a new value for each lane.
    let period = if random.bool() { 1 } else { 7 };
    let mut bytes = Vec::new();
    for _ in 0..period {
        bytes.extend(&bits(random, shaped.element).to_le_bytes()[..shaped.element.size()]);
    }
    let mut bytes = bytes.repeat(shaped.count().div_ceil(period));
    bytes.truncate(shaped.count() * shaped.element.size());
    Array::from_bytes(shaped.element, &shaped.shape, bytes).unwrap()
}

/// The attribute of type `ty` that holds `array`.
pub fn attribute(cx: &mut Context, ty: Type, array: &Array) -> Result<Attr> {
    let layout = ElementLayout::of(cx, ty.element_or_self(cx)).unwrap();
    let lanes = array.bytes().chunks(array.element().size());
    let mut scalars = lanes.map(|bytes| layout.read(&bytes[..layout.size()]));
    if ty.element(cx).is_none() {
        return scalars.next().unwrap().into_typed_attr(cx, ty);
    }
    let elements = DenseElements::from_scalars(cx, ty, scalars)?;
    Attr::new(cx, AttrKind::DenseElements(elements))
}
