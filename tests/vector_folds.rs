//! Canonicalizing a chain of ops that move elements about must leave each element where it was.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use smalti::dialects::vector;
use smalti::prelude::*;
use smalti::{AttrKind, Dense};

/// The choices that make one chain.
struct Tape(std::vec::IntoIter<u8>);

impl Tape {
    fn below(&mut self, limit: i64) -> i64 {
        i64::from(self.0.next().unwrap_or(0)) % limit
    }

    fn size(&mut self) -> i64 {
        self.below(4).max(1)
    }
}

/// Builds a random op that takes `source`.
fn step(b: &mut Builder, tape: &mut Tape, source: Value) -> Result<Value> {
    let shape = source.ty(b).shape_or_empty(b).to_vec();
    let kind = if shape.is_empty() { 0 } else { tape.below(5) };
    let leading = &shape[..shape.len().min(1 + tape.below(4) as usize)];
    match kind {
        0 => {
            let added = if shape.is_empty() { 1 } else { tape.below(2) as usize };
            let sizes = std::iter::repeat_n(1, added).chain(shape);
            let sizes: Vec<_> = sizes.map(|n| if n == 1 { tape.size() } else { n }).collect();
            vector::broadcast(source, Type::vector(b, &sizes, Type::I32)?).build(b)
        }
        1 => {
            let mut sizes = vec![1; 1 + tape.below(3) as usize];
            let rank = sizes.len() as i64;
            shape.iter().for_each(|size| sizes[tape.below(rank) as usize] *= size);
            vector::shape_cast(source, Type::vector(b, &sizes, Type::I32)?).build(b)
        }
        2 => {
            let mut permutation = Vec::new();
            for dimension in 0..shape.len() as i64 {
                permutation.insert(tape.below(dimension + 1) as usize, dimension);
            }
            vector::transpose(source, &permutation).build(b)
        }
        3 => {
            let position: Vec<_> = leading.iter().map(|&size| tape.below(size)).collect();
            vector::extract(source, &position).build(b)
        }
        _ => {
            let range = |&whole: &i64| {
                let size = 1 + tape.below(whole);
                (tape.below(whole - size + 1), size)
            };
            let (offsets, sizes): (Vec<_>, Vec<_>) = leading.iter().map(range).unzip();
            vector::extract_strided_slice(source, &offsets, &sizes, &vec![1; sizes.len()]).build(b)
        }
    }
}

fn flatten(index: &[i64], shape: &[i64]) -> i64 {
    index.iter().zip(shape).fold(0, |offset, (index, size)| offset * size + index)
}

fn unflatten(offset: i64, shape: &[i64]) -> Vec<i64> {
    (0..shape.len())
        .map(|at| offset / shape[at + 1..].iter().product::<i64>() % shape[at])
        .collect()
}

/// The element of `value` at a row-major offset, where the function's argument counts up from 0.
fn element(cx: &Context, value: Value, offset: i64) -> i64 {
    if let Some(constant) = value.constant(cx) {
        let AttrKind::DenseElements(elements) = constant.kind(cx) else {
            return constant.as_integer(cx).unwrap();
        };
        return elements.values::<i32>(cx).unwrap().nth(offset as usize).unwrap().into();
    }
    let Some(op) = value.defining_op(cx) else { return offset };
    let source = op.operands(cx)[0];
    let shape = source.ty(cx).shape_or_empty(cx);
    let mut index = unflatten(offset, value.ty(cx).shape_or_empty(cx));
    if op.is::<vector::ShapeCastOp>(cx) {
        index = unflatten(offset, shape);
    } else if let Some(extract) = op.cast::<vector::ExtractOp>(cx) {
        index = [extract.static_position(cx), &index].concat();
    } else if let Some(slice) = op.cast::<vector::ExtractStridedSliceOp>(cx) {
        index.iter_mut().zip(slice.offsets(cx)).for_each(|(index, offset)| *index += offset);
    } else if let Some(transpose) = op.cast::<vector::TransposeOp>(cx) {
        for (&dimension, moved) in transpose.permutation(cx).iter().zip(index.clone()) {
            index[dimension as usize] = moved;
        }
    } else {
        assert!(op.is::<vector::BroadcastOp>(cx));
        let kept = index[index.len() - shape.len()..].iter().zip(shape);
        index = kept.map(|(index, size)| index % size).collect();
    }
    element(cx, source, flatten(&index, shape))
}

fn elements(cx: &Context, value: Value) -> Vec<i64> {
    let count = value.ty(cx).shape_or_empty(cx).iter().product();
    (0..count).map(|offset| element(cx, value, offset)).collect()
}

fn check_chain(mut tape: Tape) -> Result<()> {
    let cx = &mut smalti::context();
    let shape: Vec<_> = (0..=tape.below(3)).map(|_| tape.size()).collect();
    let ty = Type::vector(cx, &shape, Type::I32)?;
    let text = format!("func.func @f(%v: {}) {{ return }}", ty.display(cx));
    let module = smalti::parse_module(cx, text.as_str())?;
    let first_inside = |op: Op| op.regions(cx)[0].blocks(cx).next()?.ops(cx).next();
    let user = first_inside(*module).and_then(first_inside).unwrap();

    let mut value = user.parent_block(cx).unwrap().arguments(cx)[0];
    let b = &mut Builder::new(cx, InsertionPoint::Before(user));
    if tape.below(4) == 0 {
        let numbers: Vec<_> = (0..shape.iter().product::<i64>() as i32).collect();
        value = smalti::dialects::arith::constant(Dense::new(&numbers, ty)).build(b)?;
    }
    for _ in 0..2 + tape.below(4) {
        value = step(b, &mut tape, value)?;
    }
    user.set_operands(cx, &[value])?;
    let result = value.ty(cx);
    let signature = Type::function(cx, &[ty], &[result])?.into_attr(cx)?;
    user.parent_op(cx).unwrap().set_attr(cx, "function_type", signature)?;

    let before = (value.ty(cx), elements(cx, value));
    smalti::passes::canonicalize(cx, *module)?;
    module.verify(cx)?;
    let value = user.operands(cx)[0];
    assert_eq!((value.ty(cx), elements(cx, value)), before);
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_element_stays_in_its_place(choices in prop::collection::vec(any::<u8>(), 60)) {
        check_chain(Tape(choices.into_iter())).unwrap();
    }
}
