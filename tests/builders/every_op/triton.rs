//! The tt and ttg dialects.

use smalti::dialects::triton::{
    self as tt, DescriptorReduceKind, InputPrecision, MemSemantic, MemSyncScope, ProgramIDDim,
    PropagateNan, RMWOp, RoundingMode, ScaleDotElemType,
};
use smalti::dialects::{arith, ttg};
use smalti::prelude::*;
use smalti::{FunctionType, Result};

use crate::support::{array, types};

pub fn build(b: &mut Builder) -> Result<()> {
    pointers(b)?;
    block_pointers(b)?;
    descriptors(b)?;
    arithmetic(b)?;
    shapes(b)?;
    combiners(b)?;
    program(b)
}

fn pointers(b: &mut Builder) -> Result<()> {
    let inputs = ["!tt.ptr<i32>", "i32", "i1"];
    kernel(b, "pointers", inputs, |b, [pointer, i, mask]| {
        let (relaxed, gpu) = (MemSemantic::Relaxed, MemSyncScope::Gpu);
        tt::addptr(pointer, i).build(b)?;
        tt::load(pointer).mask(mask).other(i).build(b)?;
        tt::store(pointer, i).mask(mask).build(b)?;
        tt::atomic_load(pointer, relaxed, gpu).build(b)?;
        tt::atomic_store(pointer, i, relaxed, gpu).build(b)?;
        tt::atomic_poll(pointer, i, relaxed, gpu).build(b)?;
        tt::atomic_rmw(pointer, i, relaxed, gpu, RMWOp::Add).mask(mask).build(b)?;
        tt::atomic_cas(pointer, i, i, relaxed, gpu).build(b)?;
        let address = tt::ptr_to_int(pointer, Type::I64).build(b)?;
        tt::int_to_ptr(address, pointer.ty(b)).build(b)?;
        Ok(())
    })
}

fn block_pointers(b: &mut Builder) -> Result<()> {
    kernel(b, "block_pointers", ["!tt.ptr<i32>", "i32", "i64"], |b, [pointer, i, size]| {
        let [ty] = types(b, ["!tt.ptr<tensor<8xi32>>"])?;
        let block = tt::make_tensor_ptr(pointer, &[size], &[size], &[i], &[0], ty).build(b)?;
        let block = tt::advance(block, &[i]).build(b)?;
        tt::load(block).boundary_check(&[0]).padding(tt::PaddingOption::PadZero).build(b)?;
        Ok(())
    })
}

fn descriptors(b: &mut Builder) -> Result<()> {
    let inputs = ["!tt.ptr<f32>", "i32", "i64", "tensor<8xi32>"];
    kernel(b, "descriptors", inputs, |b, [base, i, stride, rows]| {
        let [ty, gathered] = types(b, ["!tt.tensordesc<1x32xf32>", "tensor<8x32xf32>"])?;
        let descriptor =
            tt::make_tensor_descriptor(base, &[i, i], &[stride, stride], ty).build(b)?;
        let block = tt::descriptor_load(descriptor, &[i, i]).build(b)?;
        tt::descriptor_store(descriptor, block, &[i, i]).build(b)?;
        tt::descriptor_reduce(descriptor, block, &[i, i], DescriptorReduceKind::Add).build(b)?;
        let block = tt::descriptor_gather(descriptor, rows, i, gathered).build(b)?;
        tt::descriptor_scatter(descriptor, rows, i, block).build(b)?;
        Ok(())
    })
}

fn arithmetic(b: &mut Builder) -> Result<()> {
    let inputs = ["f32", "i32", "tensor<32x32xf32>", "tensor<32x32xi8>"];
    kernel(b, "arithmetic", inputs, |b, [x, i, tile, bytes]| {
        tt::dot(tile, tile, tile).input_precision(InputPrecision::Tf32).build(b)?;
        tt::dot_scaled(bytes, bytes, tile, ScaleDotElemType::E4M3, ScaleDotElemType::E5M2)
            .build(b)?;
        tt::bitcast(x, Type::I32).build(b)?;
        tt::fp_to_fp(x, Type::F16).rounding(RoundingMode::Rtne).build(b)?;
        tt::clampf(x, x, x, PropagateNan::All).build(b)?;
        tt::precise_sqrt(x).build(b)?;
        tt::precise_divf(x, x).build(b)?;
        tt::approx_divf(x, x).build(b)?;
        tt::mulhiui(i, i).build(b)?;
        tt::annotate(i).build(b)?;
        tt::extern_elementwise(&[x, x], "", "", "__nv_powf", Type::F32).pure(true).build(b)?;
        tt::elementwise_inline_asm(&[x], "mov.b32 $0, $1;", "=r,r", 1, &[Type::I32])
            .pure(true)
            .build(b)?;
        Ok(())
    })
}

fn shapes(b: &mut Builder) -> Result<()> {
    let inputs = ["f32"];
    kernel(b, "shapes", inputs, |b, [x]| {
        let [single, square, flat] =
            types(b, ["tensor<1xf32>", "tensor<4x4xi32>", "tensor<8xi32>"])?;
        let splat = tt::splat(x, single).build(b)?;
        tt::unsplat(splat).build(b)?;
        let range = tt::make_range(4, 8).build(b)?;
        let column = tt::expand_dims(range, 1).build(b)?;
        tt::broadcast(column, square).build(b)?;
        tt::trans(column, &[1, 0]).build(b)?;
        let long = tt::cat(range, range, flat).build(b)?;
        let pairs = tt::join(range, range).build(b)?;
        tt::split(pairs).build(b)?;
        tt::reshape(pairs, flat).allow_reorder(true).build(b)?;
        tt::gather(range, long, 0).build(b)?;
        tt::histogram(range, flat).build(b)?;
        Ok(())
    })
}

fn combiners(b: &mut Builder) -> Result<()> {
    let inputs = ["tensor<4x8xf32>", "tensor<4x8xi32>", "tensor<8xf32>"];
    kernel(b, "combiners", inputs, |b, [values, keys, row]| {
        let add =
            |b: &mut Builder, pair: &[Value]| Ok(vec![arith::addf(pair[0], pair[1]).build(b)?]);
        tt::reduce(&[row], 0, add).build(b)?;
        tt::reduce(&[values, keys], 1, |b, args| {
            tt::reduce_return(&args[2..]).build(b).map(|_| vec![])
        })
        .build(b)?;
        tt::scan(&[values], 1, add).reverse(true).build(b)?;
        tt::scan(&[values, keys], 0, |b, args| {
            tt::scan_return(&args[..2]).build(b).map(|_| vec![])
        })
        .build(b)?;
        tt::map_elementwise(&[row, row], 1, &[row.ty(b)], add).build(b)?;
        tt::map_elementwise(&[row], 2, &[row.ty(b)], |b, pair| {
            tt::map_elementwise_return(&[pair[1], pair[0]]).build(b).map(|_| vec![])
        })
        .build(b)?;
        Ok(())
    })
}

fn program(b: &mut Builder) -> Result<()> {
    let inputs = ["i1", "f32"];
    kernel(b, "program", inputs, |b, [flag, x]| {
        let id = tt::get_program_id(ProgramIDDim::X).build(b)?;
        tt::get_num_programs(ProgramIDDim::Z).build(b)?;
        tt::grid_dependency_wait().build(b)?;
        tt::grid_dependency_launch_dependents().build(b)?;
        tt::print(&[id], "id", &[1]).build(b)?;
        tt::assert(flag, "the flag is set").build(b)?;
        ttg::barrier(ttg::AddrSpace::LOCAL).build(b)?;
        tt::call(&[x], "shapes", &[]).build(b)?;
        tt::return_(&[]).build(b)?;
        Ok(())
    })
}

pub fn kernel<const N: usize>(
    b: &mut Builder,
    name: &str,
    inputs: [&str; N],
    body: impl FnOnce(&mut Builder, [Value; N]) -> Result<()>,
) -> Result<()> {
    let signature = FunctionType::new(&types(b, inputs)?, &[]);
    tt::func(name, &signature)
        .body(|b, arguments| body(b, array(arguments)).map(|()| vec![]))
        .build(b)
        .map(drop)
}
