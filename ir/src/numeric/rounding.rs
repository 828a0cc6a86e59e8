//! The directions in which an inexact result can be rounded.

use std::cmp::Ordering;

/// Which of its two neighbors an inexact result becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rounding {
    /// The nearer, and of two as near the even one.
    #[default]
    NearestEven,
    /// The nearer, and of two as near the one farther from zero.
    NearestAway,
    /// The lower.
    Down,
    /// The higher.
    Up,
    /// The one nearer to zero.
    TowardZero,
}

impl Rounding {
    /// Whether a magnitude grows by one unit. What was cut from it is not zero, and compares with
    /// half a unit as `cut` says.
    pub(super) fn grows(self, negative: bool, odd: bool, cut: Ordering) -> bool {
        match self {
            Self::NearestEven => cut.is_gt() || cut.is_eq() && odd,
            Self::NearestAway => cut.is_ge(),
            Self::Down => negative,
            Self::Up => !negative,
            Self::TowardZero => false,
        }
    }

    /// `magnitude / 2^count` as a whole number. If `inexact`, the magnitude is a hair more.
    pub(super) fn shift_right(
        self,
        negative: bool,
        magnitude: u128,
        count: u64,
        inexact: bool,
    ) -> u128 {
        let (kept, rest, cut) = match count {
            0 => (magnitude, 0, Ordering::Less),
            1..128 => {
                let rest = magnitude & ((1 << count) - 1);
                (magnitude >> count, rest, rest.cmp(&(1 << (count - 1))))
            }
            // No significand reaches the top bit.
            _ => (0, magnitude, Ordering::Less),
        };
        let cut = cut.then(inexact.cmp(&false));
        kept + u128::from((rest != 0 || inexact) && self.grows(negative, kept & 1 == 1, cut))
    }
}
