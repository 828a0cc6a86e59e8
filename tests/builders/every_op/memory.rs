//! The memref and vector dialects.

use smalti::dialects::vector::CombiningKind;
use smalti::dialects::{memref, vector};
use smalti::prelude::*;
use smalti::{DYNAMIC, Result};

use crate::support::{function, types};

pub fn build(b: &mut Builder) -> Result<()> {
    memrefs(b)?;
    accesses(b)?;
    vectors(b)
}

fn memrefs(b: &mut Builder) -> Result<()> {
    let inputs = ["index"];
    function(b, "memrefs", inputs, |b, [i]| {
        let [fixed, sized, shared] =
            types(b, ["memref<8xf32>", "memref<?xf32>", "memref<8xf32, 1>"])?;
        let heap = memref::alloc(fixed).build(b)?;
        let stack = memref::alloca(sized).dynamic_sizes(&[i]).alignment(8).build(b)?;
        let x = memref::load(heap, &[i]).build(b)?;
        memref::store(x, stack, &[i]).nontemporal(true).build(b)?;
        memref::copy(heap, stack).build(b)?;
        memref::cast(heap, sized).build(b)?;
        memref::memory_space_cast(heap, shared).build(b)?;
        memref::dim(stack, i).build(b)?;
        memref::rank(stack).build(b)?;
        memref::dealloc(heap).build(b)?;
        Ok(())
    })
}

fn accesses(b: &mut Builder) -> Result<()> {
    let inputs = ["memref<8xf32>", "index"];
    function(b, "accesses", inputs, |b, [base, i]| {
        let [floats, flags] = types(b, ["vector<4xf32>", "vector<4xi1>"])?;
        let row = vector::load(base, &[i], floats).build(b)?;
        vector::store(row, base, &[i]).build(b)?;
        let mask = vector::constant_mask(&[2], flags).build(b)?;
        vector::maskedload(base, &[i], mask, row).build(b)?;
        let mask = vector::create_mask(&[i], flags).build(b)?;
        vector::maskedstore(base, &[i], mask, row).build(b)?;
        Ok(())
    })
}

fn vectors(b: &mut Builder) -> Result<()> {
    let inputs = ["vector<2x4xf32>", "index"];
    function(b, "vectors", inputs, |b, [tile, i]| {
        let [pair, flat, halves, indices] =
            types(b, ["vector<2xf32>", "vector<8xf32>", "vector<2x8xi16>", "vector<4xindex>"])?;
        let row = vector::extract(tile, &[1]).build(b)?;
        let x = vector::extract(tile, &[0, DYNAMIC]).dynamic_position(&[i]).build(b)?;
        vector::insert(row, tile, &[0]).build(b)?;
        vector::from_elements(&[x, x], pair).build(b)?;
        vector::to_elements(row).build(b)?;
        vector::step(indices).build(b)?;
        vector::reduction(row, CombiningKind::Add).acc(x).build(b)?;
        vector::multi_reduction(tile, row, CombiningKind::Mul, &[0]).build(b)?;
        vector::shape_cast(tile, flat).build(b)?;
        vector::bitcast(tile, halves).build(b)?;
        vector::broadcast(x, flat).build(b)?;
        vector::transpose(tile, &[1, 0]).build(b)?;
        vector::extract_strided_slice(tile, &[1], &[1], &[1]).build(b)?;
        vector::insert_strided_slice(row, tile, &[1, 0], &[1]).build(b)?;
        Ok(())
    })
}
