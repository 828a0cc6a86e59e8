//! The arith and math dialects.

use smalti::Result;
use smalti::dialects::arith::{
    self, CmpFPredicate, CmpIPredicate, FastMathFlags, IntegerOverflowFlags, RoundingMode,
};
use smalti::dialects::math;
use smalti::prelude::*;

use crate::support::function;

pub fn build(b: &mut Builder) -> Result<()> {
    integers(b)?;
    floats(b)?;
    casts(b)?;
    functions(b)
}

fn integers(b: &mut Builder) -> Result<()> {
    let inputs = ["vector<4xi32>", "vector<4xi32>"];
    function(b, "integers", inputs, |b, [i, j]| {
        arith::addi(i, j)
            .overflow_flags(IntegerOverflowFlags::NSW | IntegerOverflowFlags::NUW)
            .build(b)?;
        arith::divui(i, j).is_exact(true).build(b)?;
        arith::subi(i, j).build(b)?;
        arith::muli(i, j).build(b)?;
        arith::addui_extended(i, j).build(b)?;
        arith::subui_extended(i, j).build(b)?;
        arith::mulsi_extended(i, j).build(b)?;
        arith::mului_extended(i, j).build(b)?;
        arith::ceildivui(i, j).build(b)?;
        arith::remui(i, j).build(b)?;
        arith::divsi(i, j).build(b)?;
        arith::ceildivsi(i, j).build(b)?;
        arith::floordivsi(i, j).build(b)?;
        arith::remsi(i, j).build(b)?;
        arith::maxsi(i, j).build(b)?;
        arith::maxui(i, j).build(b)?;
        arith::minsi(i, j).build(b)?;
        arith::minui(i, j).build(b)?;
        arith::andi(i, j).build(b)?;
        arith::ori(i, j).build(b)?;
        arith::xori(i, j).build(b)?;
        arith::shli(i, j).build(b)?;
        arith::shrui(i, j).build(b)?;
        arith::shrsi(i, j).build(b)?;
        let less = arith::cmpi(i, j, CmpIPredicate::Slt).build(b)?;
        arith::select(less, i, j).build(b)?;
        math::absi(i).build(b)?;
        math::ctlz(i).build(b)?;
        math::cttz(i).build(b)?;
        math::ctpop(i).build(b)?;
        math::ipowi(i, j).build(b)?;
        Ok(())
    })
}

fn floats(b: &mut Builder) -> Result<()> {
    let inputs = ["f32", "f32"];
    function(b, "floats", inputs, |b, [x, y]| {
        arith::constant(0.5f32).build(b)?;
        arith::addf(x, y).fastmath(FastMathFlags::FAST).build(b)?;
        arith::subf(x, y).roundingmode(RoundingMode::Upward).build(b)?;
        arith::mulf(x, y).build(b)?;
        arith::divf(x, y).build(b)?;
        arith::remf(x, y).build(b)?;
        arith::maximumf(x, y).build(b)?;
        arith::minimumf(x, y).build(b)?;
        arith::maximumnumf(x, y).build(b)?;
        arith::minimumnumf(x, y).build(b)?;
        arith::maxnumf(x, y).build(b)?;
        arith::minnumf(x, y).build(b)?;
        arith::negf(x).build(b)?;
        arith::flush_denormals(x).build(b)?;
        arith::cmpf(x, y, CmpFPredicate::Oge).build(b)?;
        Ok(())
    })
}

fn casts(b: &mut Builder) -> Result<()> {
    let inputs = ["i32", "f32", "f16", "f8E8M0FNU"];
    function(b, "casts", inputs, |b, [i, x, half, scale]| {
        arith::extui(i, Type::I64).non_neg(true).build(b)?;
        arith::extsi(i, Type::I64).build(b)?;
        arith::trunci(i, Type::I8).build(b)?;
        arith::extf(x, Type::F64).build(b)?;
        arith::truncf(x, Type::F16).roundingmode(RoundingMode::TowardZero).build(b)?;
        arith::convertf(half, Type::BF16).build(b)?;
        arith::scaling_extf(half, scale, Type::F32).build(b)?;
        arith::scaling_truncf(x, scale, Type::F16).build(b)?;
        arith::uitofp(i, Type::F32).build(b)?;
        arith::sitofp(i, Type::F32).build(b)?;
        arith::bitcast(i, Type::F32).build(b)?;
        arith::fptoui(x, Type::I32).build(b)?;
        arith::fptosi(x, Type::I32).build(b)?;
        arith::index_cast(i, Type::INDEX).build(b)?;
        arith::index_castui(i, Type::INDEX).build(b)?;
        Ok(())
    })
}

fn functions(b: &mut Builder) -> Result<()> {
    let inputs = ["tensor<4xf32>", "tensor<4xf32>", "tensor<4xi32>"];
    function(b, "functions", inputs, |b, [x, y, n]| {
        math::absf(x).build(b)?;
        math::ceil(x).build(b)?;
        math::floor(x).build(b)?;
        math::trunc(x).build(b)?;
        math::round(x).build(b)?;
        math::roundeven(x).build(b)?;
        math::sqrt(x).build(b)?;
        math::rsqrt(x).build(b)?;
        math::cbrt(x).build(b)?;
        math::exp(x).build(b)?;
        math::exp2(x).build(b)?;
        math::expm1(x).build(b)?;
        math::log(x).build(b)?;
        math::log2(x).build(b)?;
        math::log10(x).build(b)?;
        math::log1p(x).build(b)?;
        math::erf(x).build(b)?;
        math::erfc(x).build(b)?;
        math::sin(x).build(b)?;
        math::cos(x).build(b)?;
        math::tan(x).build(b)?;
        math::asin(x).build(b)?;
        math::acos(x).build(b)?;
        math::atan(x).build(b)?;
        math::sincos(x).build(b)?;
        math::sinh(x).build(b)?;
        math::cosh(x).build(b)?;
        math::tanh(x).build(b)?;
        math::asinh(x).build(b)?;
        math::acosh(x).build(b)?;
        math::atanh(x).build(b)?;
        math::isfinite(x).build(b)?;
        math::isinf(x).build(b)?;
        math::isnan(x).build(b)?;
        math::isnormal(x).build(b)?;
        math::copysign(x, y).build(b)?;
        math::powf(x, y).build(b)?;
        math::atan2(x, y).build(b)?;
        math::clampf(x, y, y).build(b)?;
        math::fma(x, y, y).build(b)?;
        math::fpowi(x, n).build(b)?;
        Ok(())
    })
}
