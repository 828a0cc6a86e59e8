//! Wrong operands, shapes and attributes.

use smalti::dialects::{arith, func, memref, vector};
use smalti::{Dense, Result, Type, Typed};

use super::failure;
use crate::support::{in_function, types};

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
