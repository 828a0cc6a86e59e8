//! tt on tensors with layouts: what its builders infer, and files from before layouts were declared.

use smalti::bytecode::{self, WriteOptions};
use smalti::dialects::{self, triton};
use smalti::prelude::*;
use smalti::{Equivalence, Source};

const ROWS: &str = "#ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>";
const MMA: &str = "#ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>";

/// The layout of what `build` makes of a 32x16 tensor.
fn inferred(layout: &str, build: impl Fn(&mut Builder, Value) -> Result<Value>) -> Result<String> {
    let cx = &mut smalti::context();
    let text = format!(
        r#"module attributes {{"ttg.num-warps" = 4 : i32}} {{
             tt.func @f(%a: tensor<32x16xf32, {layout}>) {{ tt.return }}
           }}"#
    );
    let module = smalti::parse_module(cx, &text)?;
    let body = module.walk(cx, WalkOrder::Post).next().unwrap().parent_block(cx).unwrap();
    let argument = body.arguments(cx)[0];
    let result = build(&mut Builder::at_end(cx, body), argument)?;
    module.verify(cx)?;
    Ok(result.ty(cx).encoding(cx).unwrap().display(cx).to_string())
}

#[test]
fn a_transposed_layout_stays_blocked_if_it_was() -> Result<()> {
    let transpose = |b: &mut Builder, a| triton::trans(a, &[1, 0]).build(b);
    assert_eq!(
        inferred(ROWS, transpose)?,
        "#ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>"
    );
    assert_eq!(
        inferred(MMA, transpose)?,
        "#ttg.linear<{register = [[1, 0], [0, 8]], lane = [[2, 0], [4, 0], [0, 1], [0, 2], [0, 4]], \
         warp = [[8, 0], [0, 16]], block = []}>"
    );
    Ok(())
}

#[test]
fn a_join_keeps_each_pair_in_one_thread_and_a_split_undoes_it() -> Result<()> {
    let join = |b: &mut Builder, a| triton::join(a, a).build(b);
    assert_eq!(
        inferred(ROWS, join)?,
        "#ttg.blocked<{sizePerThread = [1, 2, 2], threadsPerWarp = [4, 8, 1], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>"
    );
    assert!(
        inferred(MMA, join)?
            .starts_with("#ttg.linear<{register = [[0, 0, 1], [0, 1, 0], [8, 0, 0]]")
    );

    let there_and_back = |b: &mut Builder, a| {
        let pairs = join(b, a)?;
        Ok(triton::split(pairs).build(b)?.out_lhs(b))
    };
    assert_eq!(inferred(ROWS, there_and_back)?, ROWS);
    assert!(inferred(MMA, there_and_back)?.starts_with("#ttg.linear<{register = [[0, 1], [8, 0]]"));
    Ok(())
}

#[test]
fn a_reduction_takes_a_slice_which_expanding_undoes() -> Result<()> {
    let reduce = |b: &mut Builder, a| -> Result<Value> {
        let first = triton::reduce(&[a], 1, |_, both| Ok(vec![both[0]])).build(b)?;
        Ok(first.results(b).next().unwrap())
    };
    assert_eq!(inferred(ROWS, reduce)?, format!("#ttg.slice<{{dim = 1, parent = {ROWS}}}>"));
    let there_and_back = |b: &mut Builder, a| {
        let row = reduce(b, a)?;
        triton::expand_dims(row, 1).build(b)
    };
    assert_eq!(inferred(ROWS, there_and_back)?, ROWS);
    Ok(())
}

/// The first release kept all of these as unregistered.
#[test]
fn a_file_whose_writer_did_not_know_ttg_opens_whole() -> Result<()> {
    let buffer = "!ttg.memdesc<32x16xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>";
    let tensor = format!("tensor<32x16xf32, {ROWS}>");
    let text = format!(
        r#"module attributes {{"ttg.num-warps" = 4 : i32}} {{
             tt.func @f(%a: {tensor}) {{
               %0 = "ttg.local_alloc"(%a) {{alignment = 16 : i32}} : ({tensor}) -> {buffer}
               "ttg.op_of_another_release"(%0) {{kind = #ttg.other<1>}} : ({buffer}) -> ()
               tt.return
             }}
           }}"#
    );
    let old = &mut Context::with_dialects(&[&dialects::triton::DIALECT]);
    old.allow_unregistered_dialects(true);
    let written = smalti::parse_module(old, &text)?;

    let cx = &mut smalti::context();
    cx.allow_unregistered_dialects(true);
    let expected = smalti::parse_module(cx, &text)?;
    for file in [
        written.display(old).to_string().into_bytes(),
        bytecode::write(old, written, WriteOptions::new().version(0))?,
        bytecode::write(old, written, WriteOptions::new())?,
    ] {
        let read = smalti::read_module(cx, Source::new("stored", &file))?;
        assert!(read.is_equivalent(cx, *expected, Equivalence::new().ignore_locations(true)));
    }
    Ok(())
}
