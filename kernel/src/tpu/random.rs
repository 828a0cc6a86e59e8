//! The core's own generator of random bits.

use std::f64::consts::TAU;

use smalti_dialects::tpu as mosaic;
use smalti_ir::ensure;

use super::{Expr, Kernel, Tpu};
use crate::emitter::{Input, Term};
use crate::{BF16, DType, F8E4M3FN, F8E5M2, F32, I32, I64, Operands, U32};

impl<'k> Kernel<'k> {
    /// Seeds the generator with 32-bit scalars. The same seeds give the same bits again, so a seed
    /// and the index of a tile give that tile's bits in whatever order the tiles are visited.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "dropout", [parallel(4)], |k, [i]| {
    /// let (seed, x) = (k.prefetch([1], I32), k.block([8, 128], F32, (i, 0)));
    /// k.prng_seed((seed.at(0).load(), i));
    /// let dropped = k.select(k.prng_uniform([8, 128]).lt(0.1), 0.0, x.load() / 0.9);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn prng_seed(self, seeds: impl Operands<'k, Tpu>) {
        self.step(|e| {
            let mut values = Vec::new();
            for seed in seeds.inputs() {
                let is_unsigned = seed.dtype() == U32 || matches!(seed, Input::Literal(_, I64));
                values.push(e.coerce(seed, if is_unsigned { U32 } else { I32 }, &[])?.value);
            }
            ensure!(!values.is_empty(), "the generator needs a seed");
            mosaic::prng_set_seed_32(&values).build(e)
        });
    }

    /// The generator's next bits, as `U32`, in two axes or more.
    #[track_caller]
    #[must_use]
    pub fn prng_random_bits(self, shape: impl AsRef<[i64]>) -> Expr<'k> {
        self.make(|e| {
            let shape = shape.as_ref();
            ensure!(shape.len() >= 2, "random bits need two axes, but the shape is {shape:?}");
            let ty = e.make_type(shape, U32)?;
            Ok(Term { value: mosaic::prng_random_bits(ty).build(e)?, dtype: U32 })
        })
    }

    /// `F32`s from 0 up to, but without, 1, made of the generator's next bits.
    #[track_caller]
    #[must_use]
    pub fn prng_uniform(self, shape: impl AsRef<[i64]>) -> Expr<'k> {
        // With the exponent of 1, 23 random bits are a float between 1 and 2.
        ((self.prng_random_bits(shape) >> 9) | 1f32.to_bits()).bitcast(F32) - 1.0
    }

    /// `F32`s of the standard normal distribution, by Box and Muller's transform of two
    /// [`prng_uniform`](Self::prng_uniform)s.
    #[track_caller]
    #[must_use]
    pub fn prng_normal(self, shape: impl AsRef<[i64]>) -> Expr<'k> {
        let radius = ((1.0 - self.prng_uniform(&shape)).log() * -2.0).sqrt();
        radius * (self.prng_uniform(&shape) * TAU).cos()
    }
}

impl Expr<'_> {
    /// Each `F32` as the narrower `dtype`, rounded up or down as the 32 random `bits` beside it say,
    /// the nearer way the more often. It takes `BF16`, the 8-bit floats, `f4E2M1FN` and `I4`.
    #[track_caller]
    #[must_use]
    pub fn stochastic_round(self, bits: Self, dtype: DType) -> Self {
        use smalti_ir::FloatKind::{F4E2M1FN, F8E4M3B11FNUZ};

        self.k.make(|e| {
            let rare = [DType::float(F8E4M3B11FNUZ), DType::float(F4E2M1FN), DType::I4];
            let is_known = [BF16, F8E4M3FN, F8E5M2].contains(&dtype) || rare.contains(&dtype);
            ensure!(
                self.dtype() == F32 && is_known,
                "`{}` cannot be rounded to `{dtype}` at random",
                self.dtype()
            );
            ensure!(
                [I32, U32].contains(&bits.dtype()),
                "the random bits must be `u32` or `i32`, but are `{}`",
                bits.dtype()
            );
            let shape = e.shape(self.term)?;
            let (bits, ty) = (e.broadcast(bits.term, &shape)?, e.make_type(&shape, dtype)?);
            let value = mosaic::stochastic_convert(self.value(), bits.value, ty).build(e)?;
            Ok(Term { value, dtype })
        })
    }
}
