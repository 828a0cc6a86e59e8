//! Numbers on which folds tend to go wrong, for constants, attributes and inputs.

use super::choices::Choices;
use super::maker::Maker;
use crate::Type;
use crate::run::ElementType;
use crate::run::meaning::FloatFormat;
use crate::{Attr, Result, ensure};

/// Which numbers a program sees. The edges find most, but also make most shifts, divisions and accesses
/// undefined, so some programs keep to small numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::testing) enum Temper {
    Small,
    SmallOrNegative,
    Edges,
}

impl Temper {
    pub const ALL: [Self; 3] = [Self::Small, Self::SmallOrNegative, Self::Edges];

    /// The bits of one number.
    pub fn bits(self, choices: &mut Choices, element: ElementType) -> u64 {
        let is_negative = self != Self::Small && choices.one_in(3);
        let is_at_edge = self == Self::Edges && choices.one_in(2);
        if let Some(format) = element.float_kind().map(FloatFormat::of) {
            let magnitude = if is_at_edge {
                let any = format.decode(choices.bits() as u64 & element.ones());
                let (least, most) = (format.decode(1), format.largest());
                choices.pick(&[0.0, f64::INFINITY, f64::NAN, least, most, any, any])
            } else {
                let any = f64::from(choices.word()) / 1e9;
                choices.pick(&[0.0, 0.0, 1.0, 1.0, 2.0, 0.5, 2.5, 3.0, any, any])
            };
            // A NaN's sign and payload mean nothing, so there is only one.
            return format.encode(if magnitude.is_nan() {
                f64::NAN
            } else if is_negative {
                -magnitude
            } else {
                magnitude
            });
        }
        let (ones, width) = (element.ones(), u64::from(element.width()));
        let magnitude = if is_at_edge {
            let (any, power) = (choices.bits() as u64, 1 << choices.below(width as usize));
            choices.pick(&[ones, ones / 2, ones / 2 + 1, width, width - 1, power, any, any])
        } else {
            choices.pick(&[0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 7])
        };
        ones & if is_negative { magnitude.wrapping_neg() } else { magnitude }
    }
}

impl Maker<'_> {
    /// For a field that may be an axis, a size, a count or anything else.
    pub(super) fn integer(&mut self) -> i64 {
        match self.below(12) {
            0..3 => self.below(3) as i64,
            3..6 => 1 << self.below(6),
            6 | 7 => self.below(33) as i64,
            8 => self.pick(&[-1, -1, -2, -4]),
            9 => self.pick(&[127, 128, 255, 256, -128, 65535, 1 << 16]),
            10 => i64::from(self.choices.word() >> self.below(16)),
            _ => {
                let any = self.choices.bits() as i64;
                self.pick(&[i32::MAX.into(), i32::MIN.into(), 1 << 32, i64::MAX, i64::MIN, any])
            }
        }
    }

    pub(super) fn float(&mut self) -> f64 {
        let element = ElementType::Float(crate::FloatKind::F64);
        f64::from_bits(Temper::Edges.bits(&mut self.choices, element))
    }

    /// A number of type `ty`, or a vector or tensor of numbers.
    pub(super) fn constant_attr(&mut self, ty: Type) -> Result<Attr> {
        let scalar_type = ty.element_or_self(&self.cx);
        ensure!(scalar_type.is_scalar(&self.cx), "this holds no numbers");
        let count = ty.element_count(&self.cx).filter(|&count| count <= 256 && self.flag());
        let count = count.unwrap_or(1) as usize;
        let scalars = match ElementType::of(&self.cx, scalar_type) {
            Some(element) if self.is_for_running() || self.flag() => {
                let bits: Vec<_> =
                    (0..count).map(|_| self.temper.bits(&mut self.choices, element)).collect();
                bits.into_iter()
                    .map(|bits| self.scalar(scalar_type, bits.into()))
                    .collect::<Result<_>>()?
            }
            _ => self.scalars(scalar_type, count)?,
        };
        match scalars.first() {
            Some(scalar) if ty == scalar_type => scalar.clone().into_typed_attr(&mut self.cx, ty),
            _ => self.elements(ty, scalars),
        }
    }
}
