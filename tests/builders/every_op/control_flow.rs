//! The scf, cf and func dialects, and the small ones.

use smalti::dialects::arith::CmpIPredicate;
use smalti::dialects::{arith, cf, func, gpu, llvm, scf, ub};
use smalti::prelude::*;
use smalti::{FunctionType, Result, builtin};

use crate::support::function;

pub fn build(b: &mut Builder) -> Result<()> {
    loops(b)?;
    branches(b)?;
    blocks(b)?;
    calls(b)?;
    hints(b)
}

fn loops(b: &mut Builder) -> Result<()> {
    let inputs = ["index", "f32", "tensor<4xf32>"];
    function(b, "loops", inputs, |b, [n, x, output]| {
        scf::for_(n, n, n, &[], |_, _| Ok(vec![])).build(b)?;
        scf::for_(n, n, n, &[x], |b, args| Ok(vec![arith::negf(args[1]).build(b)?])).build(b)?;
        let before = |b: &mut Builder, args: &[Value]| {
            let goes_on = arith::cmpi(args[0], n, CmpIPredicate::Ult).build(b)?;
            scf::condition(goes_on, &[x, args[0]]).build(b).map(drop)
        };
        scf::while_(&[n], before, |_, args| Ok(vec![args[1]])).build(b)?;
        scf::forall(&[output], &[0], &[4], &[1], |_, _| Ok(vec![])).build(b)?;
        scf::forall(&[], &[0], &[4], &[2], |b, _| {
            scf::forall_in_parallel(|_| Ok(())).build(b).map(|_| vec![])
        })
        .build(b)?;
        scf::parallel(&[n], &[n], &[n], &[], |_, _| Ok(vec![])).build(b)?;
        scf::parallel(&[n], &[n], &[n], &[x, n], |b, indices| {
            scf::reduce(&[x, indices[0]])
                .reductions(|b, pair| Ok(vec![arith::addf(pair[0], pair[1]).build(b)?]))
                .reductions(|b, pair| scf::reduce_return(pair[0]).build(b).map(|_| vec![]))
                .build(b)?;
            Ok(vec![])
        })
        .build(b)?;
        Ok(())
    })
}

fn branches(b: &mut Builder) -> Result<()> {
    let inputs = ["i1", "index", "f32", "f32"];
    function(b, "branches", inputs, |b, [flag, n, x, y]| {
        scf::if_(flag, |_| Ok(vec![])).build(b)?;
        scf::if_(flag, |_| Ok(vec![x])).else_region(|_| Ok(vec![y])).build(b)?;
        scf::index_switch(n, &[2, 5], |_| Ok(vec![x]))
            .case_regions(|_| Ok(vec![y]))
            .case_regions(|b| Ok(vec![arith::negf(y).build(b)?]))
            .build(b)?;
        scf::execute_region(|b| scf::yield_(&[x, n]).build(b).map(|_| vec![])).build(b)?;
        scf::execute_region(|b| {
            let next = b.append_block(&[Type::F32])?;
            cf::br(&[x], next).build(b)?;
            b.set_insertion_point(InsertionPoint::End(next));
            Ok(next.arguments(b).to_vec())
        })
        .build(b)?;
        Ok(())
    })
}

fn blocks(b: &mut Builder) -> Result<()> {
    let inputs = ["i1", "i32", "f32"];
    function(b, "blocks", inputs, |b, [flag, key, x]| {
        let (choose, stop) = (b.append_block(&[])?, b.append_block(&[])?);
        let (fall, exit) = (b.append_block(&[])?, b.append_block(&[Type::F32])?);
        cf::assert(flag, "the flag is set").build(b)?;
        cf::cond_br(flag, &[], &[x], choose, exit).branch_weights(&[9, 1]).build(b)?;
        b.set_insertion_point(InsertionPoint::End(choose));
        cf::switch(key, &[], fall).case(-1, &[], stop).case(7, &[x], exit).build(b)?;
        b.set_insertion_point(InsertionPoint::End(stop));
        ub::unreachable().build(b)?;
        b.set_insertion_point(InsertionPoint::End(fall));
        cf::switch(key, &[x], exit).build(b)?;
        b.set_insertion_point(InsertionPoint::End(exit));
        func::return_(&[]).build(b)?;
        Ok(())
    })
}

fn calls(b: &mut Builder) -> Result<()> {
    let signature = FunctionType::new(&[Type::I32], &[Type::F32]);
    func::func("declared", &signature).sym_visibility("private").build(b)?;
    func::func("calls", &signature)
        .body(|b, arguments| {
            func::call(arguments, "declared", &[Type::F32]).build(b)?;
            let ty = Type::function(b, &[Type::I32], &[Type::F32])?;
            let callee = func::constant("declared", ty).build(b)?;
            Ok(func::call_indirect(callee, arguments).build(b)?.results(b).collect())
        })
        .build(b)
        .map(drop)
}

fn hints(b: &mut Builder) -> Result<()> {
    let inputs = ["i1"];
    function(b, "hints", inputs, |b, [flag]| {
        gpu::barrier().address_spaces(&[gpu::AddressSpace::Workgroup]).build(b)?;
        llvm::intr_assume(flag).build(b)?;
        let poison = ub::poison(Type::I32).build(b)?;
        builtin::unrealized_conversion_cast(&[poison], &[Type::F32]).build(b)?;
        Ok(())
    })
}
