//! What typical mistakes are told, and that they leave the IR as it was.

use std::fmt::Debug;

use smalti::dialects::{arith, cf, func, memref, scf, vector};
use smalti::prelude::*;
use smalti::{Dense, Dictionary, FunctionType, Result, SourcePosition, Typed};

use crate::support::{in_function, types};

/// The error of `attempt`, in which each position is a number of lines from this call.
#[track_caller]
fn failure<T: Debug>(b: &mut Builder, attempt: impl FnOnce(&mut Builder) -> Result<T>) -> String {
    let call = i64::from(std::panic::Location::caller().line());
    let top = current_block(b).enclosing_ops(b).last().expect("the builder is in an op");
    let before = snapshot(b, top);
    let error = attempt(b).expect_err("the mistake was accepted");
    assert_eq!(snapshot(b, top), before, "the IR has changed");

    let line = |position: Option<&SourcePosition>, message| match position {
        Some(position) if position.file() == file!() => {
            format!("{:+}: {message}", i64::from(position.line()) - call)
        }
        Some(_) => format!("elsewhere: {message}"),
        None => format!("nowhere: {message}"),
    };
    let notes = error.notes().iter().map(|note| line(note.position(), note.message()));
    let lines = std::iter::once(line(error.position(), error.message())).chain(notes);
    lines.collect::<Vec<_>>().join("\n")
}

/// The text, and the number of uses of each value, which a half-removed op would change.
fn snapshot(cx: &Context, top: Op) -> (String, Vec<usize>) {
    let mut values = Vec::new();
    for op in top.walk(cx, WalkOrder::Pre) {
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        values.extend(op.results(cx).chain(blocks.flat_map(|block| block.arguments(cx).to_vec())));
    }
    let text = top.display_with(cx, PrintOptions::new().generic(true)).to_string();
    (text, values.iter().map(|value| value.uses(cx).count()).collect())
}

fn current_block(b: &Builder) -> Block {
    match b.insertion_point() {
        Some(InsertionPoint::End(block)) => block,
        other => panic!("the builder is at {other:?}"),
    }
}

#[test]
fn wrong_operands() -> Result<()> {
    in_function(["i32", "i64", "f32"], |b, [i, wide, x]| {
        let error = failure(b, |b| arith::addi(x, x).build(b));
        assert_eq!(
            error,
            "+0: arith.addi: operand `lhs` must be a signless integer of 1 bit or more or \
             `index`, alone or in a vector or tensor, but is `f32`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| arith::addi(i, wide).build(b));
        assert_eq!(
            error,
            "+0: arith.addi: operands and results must have one type, but it takes `(i32, i64)` \
             and gives `(i32)`"
        );
        let error = failure(b, |b| arith::select(i, x, x).build(b));
        assert_eq!(
            error,
            "+0: arith.select: operand `condition` must be `i1`, alone or in a vector or \
             tensor, but is `i32`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| arith::extsi(wide, Type::I32).build(b));
        assert_eq!(
            error,
            "+0: arith.extsi: the result must be wider than the input, `i64`, but is `i32`"
        );
        let error = failure(b, |b| func::call_indirect(i, &[]).build(b));
        assert_eq!(
            error,
            "+0: func.call_indirect: operand `callee` must be a function, but is `i32`\n\
             elsewhere: the value is defined here"
        );
        Ok(())
    })
}

#[test]
fn wrong_shapes_and_attributes() -> Result<()> {
    in_function(["vector<2x4xf32>", "memref<4x4xf32>", "index"], |b, [tile, base, i]| {
        let [flat] = types(b, ["vector<9xf32>"])?;
        let error = failure(b, |b| vector::shape_cast(tile, flat).build(b));
        assert_eq!(
            error,
            "+0: vector.shape_cast: the result must have as many elements as the source, \
             `vector<2x4xf32>`, but is `vector<9xf32>`"
        );
        let error = failure(b, |b| vector::transpose(tile, &[0, 2]).build(b));
        assert_eq!(
            error,
            "+0: vector.transpose: `permutation` holds 2, which is no dimension of \
             `vector<2x4xf32>`"
        );
        let error = failure(b, |b| vector::extract(tile, &[0, 0, 0]).build(b));
        assert_eq!(
            error,
            "+0: vector.extract: the position has length 3, but `vector<2x4xf32>` has rank 2"
        );
        let error = failure(b, |b| vector::extract(tile, &[smalti::DYNAMIC]).build(b));
        assert_eq!(
            error,
            "+0: vector.extract: it needs 1 operand, one for each dynamic index, but has 0"
        );
        let error = failure(b, |b| memref::load(base, &[i]).build(b));
        assert_eq!(
            error,
            "+0: memref.load: it needs an index for each dimension of `memref<4x4xf32>`, but \
             has 1"
        );
        let error = failure(b, |b| memref::load(tile, &[i]).build(b));
        assert_eq!(
            error,
            "+0: memref.load: operand `memref` must be a ranked memref, but is \
             `vector<2x4xf32>`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| memref::load(base, &[i, i]).alignment(3).build(b));
        assert_eq!(error, "+0: memref.load: the alignment must be a power of two, but is 3");
        Ok(())
    })
}

#[test]
fn wrong_constants() -> Result<()> {
    in_function([], |b, []| {
        let [ty] = types(b, ["vector<2xi32>"])?;
        let error = failure(b, |b| arith::constant(Typed(300, Type::I8)).build(b));
        assert_eq!(error, "+0: arith.constant: 300 does not fit in `i8`");
        let error = failure(b, |b| arith::constant(Typed(0.5, ty)).build(b));
        assert_eq!(error, "+0: arith.constant: the float 0.5 cannot have the integer type `i32`");
        let error = failure(b, |b| arith::constant(Dense::new(&[1, 2, 3], ty)).build(b));
        assert_eq!(error, "+0: arith.constant: `vector<2xi32>` has 2 elements, but got 3");
        let error = failure(b, |b| arith::constant(Dense::new(&[1], ty)).build(b));
        assert_eq!(error, "+0: arith.constant: `vector<2xi32>` has 2 elements, but got 1");
        let error = failure(b, |b| arith::constant(Dense::new(&[1i64, 2], ty)).build(b));
        assert_eq!(
            error,
            "+0: arith.constant: `vector<2xi32>` has `i32` elements, but got 64-bit integers"
        );
        let error = failure(b, |b| arith::constant(Dense::new(&[1f32, 2.], ty)).build(b));
        assert_eq!(
            error,
            "+0: arith.constant: `vector<2xi32>` has `i32` elements, but got `f32` values"
        );
        let error = failure(b, |b| arith::constant(Dense::new(&[1], Type::I32)).build(b));
        assert_eq!(
            error,
            "+0: arith.constant: elements need a type with a static shape, not `i32`"
        );
        let error = failure(b, |b| arith::constant("text").build(b));
        assert_eq!(
            error,
            "+0: arith.constant: the value must be an integer, a float or elements, but is \
             `\"text\"`"
        );
        let error = failure(b, |b| arith::constant(smalti::Unsigned(1u8)).build(b));
        assert_eq!(
            error,
            "+0: arith.constant: integer constants must be signless, but the type is `ui8`"
        );
        Ok(())
    })
}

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
        let attributes = Dictionary::EMPTY.with(b, "no_inline", Some(Attr::UNIT))?;
        let region = scf::execute_region(|_| Ok(vec![])).discardable_attrs(attributes);
        let error = failure(b, |b| region.build(b));
        assert_eq!(error, "+0: scf.execute_region: `no_inline` is a property");
        Ok(())
    })
}

#[cfg(feature = "triton")]
#[test]
fn triton_mistakes() -> Result<()> {
    use smalti::dialects::triton as tt;
    in_function(["tensor<16x32xf32>", "!tt.ptr<f32>", "i32"], |b, [tile, pointer, i]| {
        let error = failure(b, |b| tt::make_range(0, 1000).build(b));
        assert_eq!(
            error,
            "+0: tt.make_range: the number of elements must be a power of two, but \
             `tensor<1000xi32>` has 1000"
        );
        let error = failure(b, |b| tt::make_range(8, 0).build(b));
        assert_eq!(error, "+0: tt.make_range: the start, 8, must be less than the end, 0");
        let error = failure(b, |b| tt::load(i).build(b));
        assert_eq!(
            error,
            "+0: tt.load: operand `ptr` must be a pointer, alone or in a ranked tensor, but is \
             `i32`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| tt::load(pointer).other(i).build(b));
        assert_eq!(
            error,
            "+0: tt.load: operand `other` must be `f32`, to match operand `ptr`, but is `i32`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| tt::store(pointer, i).build(b));
        assert_eq!(
            error,
            "+0: tt.store: operand `value` must be `f32`, to match operand `ptr`, but is `i32`\n\
             elsewhere: the value is defined here"
        );
        let error = failure(b, |b| tt::dot(tile, tile, tile).build(b));
        assert_eq!(
            error,
            "+0: tt.dot: `b` must have a row for each of the 32 columns of `a`, but has 16"
        );
        let error = failure(b, |b| tt::reduce(&[tile], 2, |_, pair| Ok(vec![pair[0]])).build(b));
        assert_eq!(
            error,
            "+0: tt.reduce: the axis must be a dimension of `tensor<16x32xf32>`, but is 2"
        );
        let error = failure(b, |b| tt::reduce(&[], 0, |_, _| Ok(vec![])).build(b));
        assert_eq!(
            error,
            "+0: tt.reduce: the operands must have one shape, but it takes `()` and gives `()`"
        );
        let error = failure(b, |b| tt::scan(&[tile], 0, |_, _| Ok(vec![i])).build(b));
        assert_eq!(error, "+0: tt.scan: the region must give `(f32)`, but gives `(i32)`");
        Ok(())
    })
}

#[cfg(feature = "tpu")]
#[test]
fn tpu_mistakes() -> Result<()> {
    use smalti::dialects::tpu;
    in_function(["vector<8x128xf32>", "memref<8xf32>"], |b, [tile, buffer]| {
        let error = failure(b, |b| tpu::concatenate(&[], 0).build(b));
        assert_eq!(error, "+0: tpu.concatenate: it joins two or more vectors, but has 0");
        let error = failure(b, |b| tpu::transpose(tile, &[1]).build(b));
        assert_eq!(
            error,
            "+0: tpu.transpose: the permutation must name every dimension of \
             `vector<8x128xf32>`, but is [1]"
        );
        let error = failure(b, |b| tpu::reduce(tile, &[5], tpu::ReductionKind::Sum).build(b));
        assert_eq!(error, "+0: tpu.reduce: `vector<8x128xf32>` has no dimension 5");
        let error = failure(b, |b| tpu::enqueue_dma(buffer, buffer).build(b));
        assert_eq!(error, "+0: tpu.enqueue_dma: a TensorCore's copy needs a `target_semaphore`");
        let error = failure(b, |b| tpu::region(|_| Ok(vec![buffer])).build(b));
        assert_eq!(
            error,
            "+0: tpu.region: result `outputs` must be an integer or `index` or a float or a \
             vector, but is `memref<8xf32>`"
        );
        let error = failure(b, |b| tpu::core_id().build(b));
        assert_eq!(error, "+0: tpu.core_id: it must run on a SparseCore, but is on `tc`");
        Ok(())
    })
}
