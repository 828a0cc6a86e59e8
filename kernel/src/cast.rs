//! Conversions between the types of elements.

use std::cmp::Ordering::{Equal, Greater, Less};

use smalti_dialects::arith;
use smalti_ir::{Result, ensure};

use crate::dtype::Class::{Bool, Float, Pointer, Signed, Unsigned};
use crate::elementwise::{Comparison, compare};
use crate::emitter::{Emitter, Input, Term};
use crate::{BF16, DType, Expr, F16, F32, I32, Target};

impl<T: Target> Expr<'_, T> {
    /// Each element as `dtype`, much as Rust's `as` converts: integers wrap, floats round to the
    /// nearest, and a float becomes an integer by rounding toward zero. It is undefined if that
    /// integer is out of range. A number is `true` unless it is zero. Between an 8-bit float and
    /// an integer or `f64`, the way is through `f32`. A pointer converts to another pointer, and to
    /// and from its address in bytes, as `i64` or `u64`.
    #[track_caller]
    #[must_use]
    pub fn to(self, dtype: DType) -> Self {
        self.k.make(|e| e.cast(self.term, dtype))
    }

    /// The bits of each element as `dtype`, which must be as wide.
    #[track_caller]
    #[must_use]
    pub fn bitcast(self, dtype: DType) -> Self {
        self.k.make(|e| e.bitcast(self.term, dtype))
    }
}

impl Emitter<'_, '_> {
    pub(crate) fn bitcast(&mut self, term: Term, dtype: DType) -> Result<Term> {
        let from = term.dtype;
        let width = |dtype: DType| (dtype.class() != Pointer).then(|| dtype.width());
        ensure!(width(from) == width(dtype), "`{from}` and `{dtype}` are not equally wide");
        let ty = self.make_type(&self.shape(term)?, dtype)?;
        if ty == term.value.ty(self) {
            return Ok(Term { dtype, ..term });
        }
        Ok(Term { value: self.target.bitcast(self.b, term.value, ty)?, dtype })
    }

    pub(crate) fn cast(&mut self, term: Term, dtype: DType) -> Result<Term> {
        let (x, from, shape) = (term.value, term.dtype, self.shape(term)?);
        if from == dtype {
            return Ok(term);
        }
        if dtype.is_float() {
            from.check_is_loaded()?;
        }
        if from.class() == Pointer || dtype.class() == Pointer {
            return self.target.convert_pointer(self, term, dtype);
        }
        let step = common_step(from, dtype).or(self.target.conversion_step(from, dtype));
        if let Some(step) = step {
            let between = self.cast(term, step)?;
            return self.cast(between, dtype);
        }
        if (from.class(), dtype.class()) == (Float, Float)
            && let Some(value) = self.target.convert_float(self, term, dtype)?
        {
            return Ok(Term { value, dtype });
        }
        let ty = self.make_type(&shape, dtype)?;
        let value = match (from.class(), dtype.class(), dtype.width().cmp(&from.width())) {
            (_, Bool, _) => {
                return compare(self, Comparison::Ne, term.into(), Input::Literal(0.into(), from));
            }
            (Float, Float, Greater) => arith::extf(x, ty).build(self),
            (Float, Float, _) => arith::truncf(x, ty).build(self),
            (Float, Signed, _) => arith::fptosi(x, ty).build(self),
            (Float, Unsigned, _) => arith::fptoui(x, ty).build(self),
            (Signed, Float, _) => arith::sitofp(x, ty).build(self),
            (Unsigned, Float, _) => arith::uitofp(x, ty).build(self),
            (Signed, _, Greater) => arith::extsi(x, ty).build(self),
            (_, _, Greater) => arith::extui(x, ty).build(self),
            (_, _, Less) => arith::trunci(x, ty).build(self),
            (_, _, Equal) => Ok(x),
        };
        Ok(Term { value: value?, dtype })
    }
}

/// The type that a conversion goes through on every target, if no one op makes it.
fn common_step(from: DType, to: DType) -> Option<DType> {
    // Floats of 8 bits or fewer convert only to and from these three.
    let is_direct = |a: DType, b| !a.is_tiny_float() || [F16, BF16, F32].contains(&b);
    if !is_direct(from, to) || !is_direct(to, from) {
        return Some(F32);
    }
    match (from.class(), to.class()) {
        // `extf` and `truncf` must change the width, so neither takes `f16` to `bf16`.
        (Float, Float) if from.width() == to.width() && from.width() < 32 => Some(F32),
        (Bool, Float) => Some(I32),
        _ => None,
    }
}
