//! The tpu ops that work on vectors.

use smalti::dialects::tpu::{
    self, ContractPrecision, ConvDimensionNumbersAttr, PackFormat, ReductionKind, RoundingMode,
};
use smalti::prelude::*;
use smalti::{Result, Signed};

use crate::support::{function, types};

const FLOATS: &str = "vector<8x128xf32>";
const HALVES: &str = "vector<8x128xbf16>";
const INTEGERS: &str = "vector<8x128xi32>";

pub fn build(b: &mut Builder) -> Result<()> {
    conversions(b)?;
    elementwise(b)?;
    packing(b)?;
    products(b)?;
    convolution(b)?;
    reductions(b)?;
    shapes(b)
}

fn conversions(b: &mut Builder) -> Result<()> {
    let inputs = [FLOATS, INTEGERS];
    function(b, "conversions", inputs, |b, [x, i]| {
        let [floats, halves, integers] = types(b, [FLOATS, HALVES, INTEGERS])?;
        let mode = RoundingMode::TowardsZero;
        tpu::fptosi(x, mode, integers).build(b)?;
        tpu::fptoui(x, mode, integers).build(b)?;
        tpu::sitofp(i, mode, floats).build(b)?;
        tpu::uitofp(i, mode, floats).build(b)?;
        let half = tpu::truncf(x, mode, halves).build(b)?;
        tpu::extf(half, floats).build(b)?;
        tpu::stochastic_convert(x, i, halves).build(b)?;
        tpu::stochastic_convert_elementwise(x, i, Type::BF16).build(b)?;
        tpu::bitcast(x, integers).build(b)?;
        tpu::bitcast_vreg(x, integers).build(b)?;
        Ok(())
    })
}

fn elementwise(b: &mut Builder) -> Result<()> {
    let inputs = [FLOATS, "i32"];
    function(b, "elementwise", inputs, |b, [x, seed]| {
        let [integers] = types(b, [INTEGERS])?;
        tpu::reciprocal(x).approx(true).build(b)?;
        tpu::logistic(x).build(b)?;
        tpu::reduce_precision(x, 5, 10).build(b)?;
        tpu::weird(x).build(b)?;
        tpu::iota(&[0], integers).build(b)?;
        tpu::prng_set_seed_32(&[seed]).build(b)?;
        tpu::prng_random_bits(integers).build(b)?;
        Ok(())
    })
}

fn packing(b: &mut Builder) -> Result<()> {
    let inputs = [FLOATS, "index"];
    function(b, "packing", inputs, |b, [x, i]| {
        let [flags, packed_flags, packed] =
            types(b, ["vector<8x128xi1>", "vector<8x128x2xi1>", "vector<8x128x2xbf16>"])?;
        let mask = tpu::create_mask(&[i, i], &[i, i], flags).build(b)?;
        tpu::create_subelement_mask(0, 3, packed_flags).build(b)?;
        tpu::mask_cast(mask, packed_flags).build(b)?;
        tpu::pack_vmsk(&[mask, mask], &[0, 1], packed_flags).build(b)?;
        let pairs =
            tpu::pack_subelements(&[x, x], &[0, 1], PackFormat::Compressed, packed).build(b)?;
        tpu::unpack_subelements(pairs, 0, PackFormat::Compressed, x.ty(b)).build(b)?;
        let words = tpu::pack_elementwise(&[x, x], Type::BF16).build(b)?;
        tpu::unpack_elementwise(words, Type::BF16, 1, x.ty(b)).build(b)?;
        Ok(())
    })
}

fn products(b: &mut Builder) -> Result<()> {
    let inputs = [HALVES, "vector<128x128xbf16>", FLOATS];
    function(b, "products", inputs, |b, [lhs, rhs, acc]| {
        tpu::matmul(lhs, rhs, acc).precision(ContractPrecision::Bf16).build(b)?;
        tpu::matmul_push_rhs(rhs, 1).build(b)?;
        tpu::matmul_acc_lhs(lhs, 0, 1).build(b)?;
        tpu::matmul_pop(0, 1, acc.ty(b)).build(b)?;
        tpu::matmul_lhs_fifo(lhs, 1).build(b)?;
        tpu::matmul_pop_fifo(1, acc.ty(b)).build(b)?;
        Ok(())
    })
}

fn convolution(b: &mut Builder) -> Result<()> {
    let inputs = ["vector<1x8x128xf32>", "vector<3x128x128xf32>", "vector<1x6x128xf32>"];
    function(b, "convolution", inputs, |b, [image, filter, acc]| {
        let numbers = ConvDimensionNumbersAttr::new(0, 2, vec![1], 1, 2, vec![0], 0, 2, vec![1]);
        tpu::conv(image, filter, acc, numbers, &[1], &[0, 0], &[1], &[1], &[false]).build(b)?;
        Ok(())
    })
}

fn reductions(b: &mut Builder) -> Result<()> {
    let inputs = [FLOATS];
    function(b, "reductions", inputs, |b, [x]| {
        tpu::reduce(x, &[0], ReductionKind::Sum).build(b)?;
        tpu::reduce_index(x, 1, ReductionKind::ArgMax).build(b)?;
        tpu::all_reduce(x, 0, ReductionKind::Sum, x.ty(b)).build(b)?;
        tpu::scan(x, ReductionKind::Sum, 0).build(b)?;
        Ok(())
    })
}

fn shapes(b: &mut Builder) -> Result<()> {
    let inputs = [FLOATS, INTEGERS, "i32"];
    function(b, "shapes", inputs, |b, [x, indices, amount]| {
        let [floats, flat, tall] = types(b, [FLOATS, "vector<1024xf32>", "vector<16x128xf32>"])?;
        tpu::reshape(x, flat).build(b)?;
        tpu::transpose(x, &[1, 0]).build(b)?;
        tpu::concatenate(&[x, x], 1).build(b)?;
        tpu::gather(x, &[7, 6, 5, 4, 3, 2, 1, 0], 0, floats).build(b)?;
        tpu::dynamic_gather(x, indices, &[1]).build(b)?;
        tpu::dynamic_rotate(x, amount, Signed(1)).build(b)?;
        tpu::sublane_shuffle(x, x, &[0, 8, 1, 9, 2, 10, 3, 11]).build(b)?;
        tpu::broadcast_in_sublanes(x, 0, floats).build(b)?;
        let rolled = tpu::roll_vectors(&[x, x], tall).build(b)?;
        tpu::unroll_vectors(rolled, &[floats, floats]).build(b)?;
        tpu::assume_layout(x, floats).build(b)?;
        Ok(())
    })
}
