//! Math functions.

use smalti_dialects::math;
use smalti_ir::{Result, bail, ensure};

use crate::dtype::Class;
use crate::emitter::Term;
use crate::{DType, Expr, Operand, Target};

fn check_float(function: &str, dtype: DType) -> Result<()> {
    ensure!(
        dtype.class() == Class::Float,
        "`{function}` needs floats, but got `{dtype}`; convert it with `.to(…)`"
    );
    Ok(())
}

macro_rules! functions {
    ($($name:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        pub fn $name(self) -> Self {
            self.k.make(|e| {
                check_float(stringify!($name), self.dtype())?;
                let x = e.lift(self.input())?;
                Ok(Term { value: math::$name(x.value).build(e)?, ..x })
            })
        }
    )*};
}

impl<'k, T: Target> Expr<'k, T> {
    functions! {
        exp "e to the power of each element.",
        exp2 "2 to the power of each element.",
        log "The natural logarithm.",
        log2 "The logarithm to base 2.",
        sqrt "The square root.",
        rsqrt "One over the square root.",
        sin "The sine.",
        cos "The cosine.",
        tanh "The hyperbolic tangent.",
        erf "The error function.",
        floor "Each element rounded down.",
        ceil "Each element rounded up.",
    }

    /// The magnitude.
    #[track_caller]
    pub fn abs(self) -> Self {
        self.k.make(|e| {
            let x = e.lift(self.input())?;
            let value = match x.dtype.class() {
                Class::Float => math::absf(x.value).build(e)?,
                Class::Signed => math::absi(x.value).build(e)?,
                Class::Unsigned => x.value,
                _ => bail!("`abs` does not apply to `{}`", x.dtype),
            };
            Ok(Term { value, ..x })
        })
    }

    /// `1 / (1 + exp(-x))`
    #[track_caller]
    pub fn sigmoid(self) -> Self {
        1.0 / ((-self).exp() + 1.0)
    }

    /// Each element, held between `min` and `max`.
    #[track_caller]
    pub fn clamp(self, min: impl Operand<'k, T>, max: impl Operand<'k, T>) -> Self {
        self.maximum(min).minimum(max)
    }
}
