//! Random numbers from Philox, the generator of Salmon, Moraes, Dror and Shaw, "Parallel Random
//! Numbers: As Easy as 1, 2, 3" (2011). A seed and an offset give the same numbers as in Triton.

use std::f64::consts::TAU;

use smalti_ir::{Number, Result, ensure};

use super::arrange::signed_like;
use super::{Expr, Kernel, Triton};
use crate::emitter::Input;
use crate::{DType, F32, I64, Operand, U32, U64};

/// What Philox 4×32 and 4×64 differ in.
struct Constants {
    multipliers: [u64; 2],
    /// What each round adds to the key.
    increments: [u64; 2],
}

const NARROW: Constants =
    Constants { multipliers: [0xD251_1F53, 0xCD9E_8D57], increments: [0x9E37_79B9, 0xBB67_AE85] };

const WIDE: Constants = Constants {
    multipliers: [0xD2E7_470E_E14C_6C93, 0xCA5A_8263_9512_1157],
    increments: [0x9E37_79B9_7F4A_7C15, 0xBB67_AE85_84CA_A73B],
};

/// A generator of random numbers. [`Kernel::philox`] makes one.
///
/// It has no state: each number is a function of the seed and of an integer offset. So give each
/// element an offset of its own, and the same one to draw the same number again.
///
/// ```
/// # use smalti::triton::{self, *};
/// # triton::kernel(&mut smalti::context(), "dropout", [ptr(F32), I64], |k, [x, seed]| {
/// let offsets = k.program_id(X) * 256 + k.arange(0..256);
/// let is_kept = k.philox(seed).rand(offsets).gt(0.1);
/// (x + offsets).store(k.select(is_kept, (x + offsets).load() / 0.9, 0.0));
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Philox<'k> {
    /// A `u64`.
    seed: Expr<'k>,
    rounds: u32,
}

impl<'k> Kernel<'k> {
    /// The generator for an integer `seed`, with ten rounds.
    #[track_caller]
    pub fn philox(self, seed: impl Operand<'k, Triton>) -> Philox<'k> {
        let seed = self.make(|e| {
            let seed = match seed.input() {
                input @ Input::Literal(Number::Integer(number), _) => {
                    e.coerce(input, if number < 0 { I64 } else { U64 }, &[])?
                }
                input => e.lift(input)?,
            };
            ensure!(seed.dtype.is_integer(), "the seed must be an integer, not `{}`", seed.dtype);
            e.cast(seed, U64)
        });
        Philox { seed, rounds: 10 }
    }

    /// Philox itself: four random words from the four of `counter` and the two of `key`, which are
    /// all `u32` or all `u64`.
    #[track_caller]
    #[must_use]
    pub fn philox_rounds(
        self,
        mut counter: [Expr<'k>; 4],
        mut key: [Expr<'k>; 2],
        rounds: u32,
    ) -> [Expr<'k>; 4] {
        let word = counter[0].dtype();
        self.step(|_| {
            ensure!(rounds <= 64, "Philox can have up to 64 rounds, not {rounds}");
            ensure!(word == U32 || word == U64, "Philox works on `u32` or `u64`, not `{word}`");
            for other in counter.iter().chain(&key).map(|each| each.dtype()) {
                ensure!(other == word, "the words must have one type, not `{word}` and `{other}`");
            }
            Ok(())
        });
        let Constants { multipliers, increments } = if word == U64 { WIDE } else { NARROW };
        for round in 0..rounds.min(64) {
            if round > 0 {
                key = [key[0] + increments[0], key[1] + increments[1]];
            }
            let [a, b, c, d] = counter;
            counter = [
                c.umulhi(multipliers[1]) ^ b ^ key[0],
                c * multipliers[1],
                a.umulhi(multipliers[0]) ^ d ^ key[1],
                a * multipliers[0],
            ];
        }
        counter
    }

    /// Two independent, normally distributed floats from two uniform ones, by the Box-Muller method.
    #[track_caller]
    #[must_use]
    pub fn uniform_to_normal(self, first: Expr<'k>, second: Expr<'k>) -> [Expr<'k>; 2] {
        // The logarithm of zero would make the radius infinite.
        let radius = (first.maximum(1e-7).log() * -2.0).sqrt();
        let angle = second * TAU;
        [radius * angle.cos(), radius * angle.sin()]
    }
}

impl Expr<'_> {
    /// An `f32` from 0 up to, but without, 1, from each random integer of 32 or 64 bits.
    #[track_caller]
    #[must_use]
    pub fn bits_to_uniform(self) -> Self {
        let dtype = self.dtype();
        self.k.step(|_| check_word("random bits", dtype));
        let signed = self.bitcast(signed_like(dtype));
        let magnitude = self.k.select(signed.lt(0), !signed, signed);
        // The largest magnitudes round up to a power of two, which must not give 1. So the scale is
        // a little under its inverse, and just as far under as Triton's.
        let scale = match dtype.width() {
            32 => (1.0 - f32::EPSILON / 2.0) / 2f32.powi(31),
            _ => (1.0 - f32::EPSILON) / 2f32.powi(63),
        };
        magnitude.to(F32) * scale
    }
}

impl<'k> Philox<'k> {
    /// With another number of rounds. Seven is the least that passes the usual statistical tests.
    #[must_use]
    pub fn rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// A random `u32` for each offset.
    #[track_caller]
    #[must_use]
    pub fn randint(self, offsets: Expr<'k>) -> Expr<'k> {
        self.randint4x(offsets)[0]
    }

    /// An `f32` for each offset, uniform from 0 up to, but without, 1.
    #[track_caller]
    #[must_use]
    pub fn rand(self, offsets: Expr<'k>) -> Expr<'k> {
        self.randint(offsets).bits_to_uniform()
    }

    /// An `f32` for each offset, from the standard normal distribution.
    #[track_caller]
    #[must_use]
    pub fn randn(self, offsets: Expr<'k>) -> Expr<'k> {
        let [a, b, ..] = self.randint4x(offsets);
        self.seed.k.uniform_to_normal(a.bits_to_uniform(), b.bits_to_uniform())[0]
    }

    /// Four of [`randint`](Self::randint) for the cost of one.
    #[track_caller]
    #[must_use]
    pub fn randint4x(self, offsets: Expr<'k>) -> [Expr<'k>; 4] {
        let (k, dtype) = (self.seed.k, offsets.dtype());
        k.step(|_| {
            ensure!(dtype.is_integer(), "the offsets must be integers, not `{dtype}`");
            Ok(())
        });
        let zero = k.zeros(offsets.shape(), U32);
        let high = if dtype.width() > 32 { (offsets >> 32).to(U32) } else { zero };
        self.words([offsets.to(U32), high, zero, zero])
    }

    /// Four of [`rand`](Self::rand) for the cost of one.
    #[track_caller]
    #[must_use]
    pub fn rand4x(self, offsets: Expr<'k>) -> [Expr<'k>; 4] {
        let mut numbers = self.randint4x(offsets);
        for number in &mut numbers {
            *number = number.bits_to_uniform();
        }
        numbers
    }

    /// Four of [`randn`](Self::randn) for little more than the cost of one.
    #[track_caller]
    #[must_use]
    pub fn randn4x(self, offsets: Expr<'k>) -> [Expr<'k>; 4] {
        let (k, [a, b, c, d]) = (self.seed.k, self.rand4x(offsets));
        let ([a, b], [c, d]) = (k.uniform_to_normal(a, b), k.uniform_to_normal(c, d));
        [a, b, c, d]
    }

    /// Four random words for a `counter` of four integers, all of 32 bits or all of 64. The words
    /// are unsigned, and as wide.
    #[track_caller]
    #[must_use]
    pub fn words(self, mut counter: [Expr<'k>; 4]) -> [Expr<'k>; 4] {
        let (k, seed) = (self.seed.k, self.seed);
        for word in counter {
            k.step(|_| check_word("the counter", word.dtype()));
        }
        let key = if counter[0].dtype().width() == 64 {
            [seed, k.scalar(0, U64)]
        } else {
            [seed.to(U32), (seed >> 32).to(U32)]
        };
        for word in &mut counter {
            *word = word.bitcast(key[0].dtype());
        }
        k.philox_rounds(counter, key, self.rounds)
    }
}

fn check_word(noun: &str, dtype: DType) -> Result<()> {
    let is_word = dtype.is_integer() && dtype.width() >= 32;
    ensure!(is_word, "{noun} must be integers of 32 or 64 bits, not `{dtype}`");
    Ok(())
}
