//! Wrong regions, scopes, positions and branches.

use smalti::dialects::{arith, cf, func, scf};
use smalti::prelude::*;
use smalti::{Dictionary, FunctionType, Result};

use super::{current_block, failure};
use crate::support::in_function;

#[test]
fn a_failure_in_a_closure_withdraws_the_ops_around_it() -> Result<()> {
    in_function(["index", "i1", "f32"], |b, [n, flag, x]| {
        let wrong = |b: &mut Builder| {
            let negated = arith::negf(x).build(b)?;
            Ok(vec![arith::addf(negated, n).build(b)?])
        };
        let body = |b: &mut Builder, _: &[Value]| scf::if_(flag, wrong).build(b).map(|_| vec![x]);
        let error = failure(b, |b| scf::for_(n, n, n, &[x], body).build(b));
        assert_eq!(
            error,
            "-3: arith.addf: operand `rhs` must be a float, alone or in a vector or tensor, but \
             is `index`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| scf::if_(flag, |_| Err(Diagnostic::new("no"))).build(b));
        assert_eq!(error, "+0: scf.if: no");
        Ok(())
    })
}

#[test]
fn regions_that_give_the_wrong_values() -> Result<()> {
    in_function(["index", "i1", "f32"], |b, [n, flag, x]| {
        let error = failure(b, |b| scf::for_(n, n, n, &[x], |_, _| Ok(vec![])).build(b));
        assert_eq!(
            error,
            "+0: scf.for: the results are `(f32)`, but `scf.yield` passes `()`\n\
             +0: they are passed here"
        );
        let error = failure(b, |b| scf::for_(n, n, n, &[x], |_, _| Ok(vec![n])).build(b));
        assert_eq!(
            error,
            "+0: scf.for: the results are `(f32)`, but `scf.yield` passes `(index)`\n\
             +0: they are passed here"
        );
        let error = failure(b, |b| scf::if_(flag, |_| Ok(vec![x])).build(b));
        assert_eq!(error, "+0: scf.if: it has results, and so needs an `else` region");
        let uneven = scf::if_(flag, |_| Ok(vec![x])).else_region(|_| Ok(vec![n]));
        let error = failure(b, |b| uneven.build(b));
        assert_eq!(
            error,
            "+0: scf.if: the results are `(f32)`, but `scf.yield` passes `(index)`\n\
             +0: they are passed here"
        );
        let inits = [x];
        let endless = scf::while_(&inits, |_, _| Ok(()), |_, args| Ok(args.to_vec()));
        let error = failure(b, |b| endless.build(b));
        assert_eq!(
            error,
            "+0: scf.while: the closure for `before` must build a terminator, but built nothing"
        );
        let bounds = [n];
        let unreduced = scf::parallel(&bounds, &bounds, &bounds, &inits, |_, _| Ok(vec![x]));
        let error = failure(b, |b| unreduced.build(b));
        assert_eq!(
            error,
            "+0: scf.reduce: each operand needs a region, but it has 1 operand and 0 regions"
        );
        let signature = FunctionType::new(&[Type::I32], &[Type::F32]);
        let identity = func::func("f", &signature).body(|_, args| Ok(args.to_vec()));
        let error = failure(b, |b| identity.build(&mut Builder::detached(b)));
        assert_eq!(
            error,
            "+0: func.return: it must return the function's results, `(f32)`, but returns `(i32)`"
        );
        Ok(())
    })
}

#[test]
fn values_out_of_scope() -> Result<()> {
    in_function(["index", "f32"], |b, [n, x]| {
        let body = scf::for_(n, n, n, &[], |_, _| Ok(vec![])).build(b)?.region(b);
        let counter = body.entry_block(b).expect("a loop has a body").arguments(b)[0];
        let error = failure(b, |b| arith::addi(n, counter).build(b));
        assert_eq!(
            error,
            "+0: arith.addi: operand #1 is defined in a region that cannot be seen from here\n\
             -2: it is defined here"
        );

        let signature = FunctionType::new(&[], &[Type::F32]);
        let error = failure(b, |b| func::func("f", &signature).body(|_, _| Ok(vec![x])).build(b));
        assert_eq!(
            error,
            "+0: func.return: operand #0 is defined in a region that cannot be seen from here\n\
             elsewhere: it is defined here"
        );

        let later = arith::negf(x).build(b)?;
        let start = InsertionPoint::Start(current_block(b));
        let error = failure(b, |b| arith::negf(later).build(&mut Builder::new(b, start)));
        assert_eq!(
            error,
            "+0: arith.negf: operand #0 is defined only after this op\n-2: it is defined here"
        );
        Ok(())
    })
}

#[test]
fn misplaced_ops() -> Result<()> {
    in_function(["i1", "f32"], |b, [flag, x]| {
        let error = failure(b, |b| scf::yield_(&[]).build(b));
        assert_eq!(
            error,
            "+0: scf.yield: it must stand directly inside `scf.execute_region` or `scf.for` or \
             `scf.if` or `scf.index_switch` or `scf.while`"
        );
        let twice = |b: &mut Builder| scf::yield_(&[x]).build(b).map(|_| vec![x]);
        let error = failure(b, |b| scf::execute_region(twice).build(b));
        assert_eq!(error, "+0: scf.yield: nothing can follow the `scf.yield` that ends the block");
        arith::negf(x).build(b)?;
        let start = InsertionPoint::Start(current_block(b));
        let error = failure(b, |b| func::return_(&[]).build(&mut Builder::new(b, start)));
        assert_eq!(error, "+0: func.return: a terminator must be the last op of its block");
        let error = failure(b, |b| Builder::detached(b).append_block(&[]));
        assert_eq!(error, "+0: the builder is in no region to add a block to");
        func::return_(&[]).build(b)?;
        let error = failure(b, |b| cf::assert(flag, "too late").build(b));
        assert_eq!(
            error,
            "+0: cf.assert: nothing can follow the `func.return` that ends the block"
        );
        Ok(())
    })
}

#[test]
fn erased_values_and_blocks() -> Result<()> {
    in_function(["i1", "f32"], |b, [flag, x]| {
        let gone = arith::negf(x).build(b)?;
        let op = gone.defining_op(b).expect("it is a result");
        op.erase(b)?;
        let block = b.append_block(&[])?;
        block.erase(b)?;
        let before = InsertionPoint::Before(op);

        let error = failure(b, |b| arith::addf(x, gone).build(b));
        assert_eq!(error, "+0: arith.addf: this `f32` value was erased");
        let error = failure(b, |b| scf::if_(flag, |_| Ok(vec![gone])).build(b));
        assert_eq!(error, "+0: scf.yield: this `f32` value was erased");
        let error = failure(b, |b| cf::br(&[], block).build(b));
        assert_eq!(error, "+0: cf.br: this block was erased");
        let error = failure(b, |b| cf::switch(gone, &[], block).case(0, &[], block).build(b));
        assert_eq!(error, "+0: cf.switch: the flag has been erased");
        let error = failure(b, |b| arith::negf(x).build(&mut Builder::at_end(b, block)));
        assert_eq!(error, "+0: arith.negf: this block was erased");
        let error = failure(b, |b| arith::negf(x).build(&mut Builder::new(b, before)));
        assert_eq!(error, "+0: arith.negf: this `arith.negf` op was erased");
        let error = failure(b, |b| Builder::at_end(b, block).append_block(&[]));
        assert_eq!(error, "+0: this block was erased");
        Ok(())
    })
}

#[test]
fn wrong_branches() -> Result<()> {
    in_function(["i8", "f32"], |b, [key, x]| {
        let exit = b.append_block(&[])?;
        let error = failure(b, |b| cf::br(&[x], exit).build(b));
        assert_eq!(error, "+0: cf.br: successor #0 takes `()`, but is passed `(f32)`");
        let error = failure(b, |b| cf::switch(key, &[], exit).case(256, &[], exit).build(b));
        assert_eq!(error, "+0: cf.switch: 256 does not fit in `i8`");
        let error = failure(b, |b| cf::switch(x, &[], exit).case(1, &[], exit).build(b));
        assert_eq!(
            error,
            "+0: cf.switch: operand `flag` must be a signless integer, but is `f32`\n\
             elsewhere: the value is defined here"
        );
        let entry = current_block(b);
        let error = failure(b, |b| cf::br(&[key, x], entry).build(b));
        assert_eq!(error, "+0: cf.br: successor #0 is an entry block, which nothing may branch to");
        cf::br(&[], exit).build(b)?;
        b.set_insertion_point(InsertionPoint::End(exit));
        Ok(())
    })
}

#[test]
fn an_own_attribute_among_the_discardable_ones() -> Result<()> {
    in_function([], |b, []| {
        let attributes = Dictionary::EMPTY.with(b, "no_inline", Attr::UNIT)?;
        let region = scf::execute_region(|_| Ok(vec![])).discardable_attrs(attributes);
        let error = failure(b, |b| region.build(b));
        assert_eq!(error, "+0: scf.execute_region: `no_inline` is a property");
        Ok(())
    })
}
