//! Affine expressions keep their value through text, though their sums are grouped anew.

use proptest::prelude::*;
use proptest::sample::select;
use smalti::affine::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use smalti::affine::{AffineExpr, AffineExprKind, AffineMap, AffineOperator};
use smalti::{Attr, AttrKind, Context};

/// The values of two dimensions, and of one symbol.
type Point = [i64; 3];

/// An expression before it is simplified.
#[derive(Clone, Debug)]
enum Tree {
    Constant(i64),
    Input(u32),
    Binary(AffineOperator, Box<Tree>, Box<Tree>),
}

fn trees() -> impl Strategy<Value = Tree> {
    let leaves = prop_oneof![
        select(&[3, -3, 4, 0]).prop_map(Tree::Constant),
        (0..3u32).prop_map(Tree::Input)
    ];
    leaves.prop_recursive(5, 40, 2, |inner| {
        let by = |values: &'static [i64]| select(values).prop_map(Tree::Constant);
        let join = |(operator, lhs, rhs)| Tree::Binary(operator, Box::new(lhs), Box::new(rhs));
        prop_oneof![
            (Just(Add), inner.clone(), inner.clone()).prop_map(join),
            (Just(Mul), inner.clone(), by(&[-1, 2, -2, 4])).prop_map(join),
            (select(&[FloorDiv, CeilDiv, Mod]), inner, by(&[1, 2, 4, 6])).prop_map(join),
        ]
    })
}

/// The expression, and what the tree comes to at `point`.
fn build(cx: &mut Context, tree: &Tree, point: Point) -> (AffineExpr, i64) {
    match *tree {
        Tree::Constant(value) => (AffineExpr::constant(cx, value), value),
        Tree::Input(2) => (AffineExpr::symbol(cx, 0), point[2]),
        Tree::Input(position) => (AffineExpr::dimension(cx, position), point[position as usize]),
        Tree::Binary(operator, ref lhs, ref rhs) => {
            let ((lhs, a), (rhs, b)) = (build(cx, lhs, point), build(cx, rhs, point));
            (AffineExpr::binary(cx, operator, lhs, rhs).unwrap(), apply(operator, a, b))
        }
    }
}

/// Divisors are positive.
fn apply(operator: AffineOperator, a: i64, b: i64) -> i64 {
    match operator {
        Add => a + b,
        Mul => a * b,
        FloorDiv => a.div_euclid(b),
        CeilDiv => -(-a).div_euclid(b),
        Mod => a.rem_euclid(b),
    }
}

fn value_at(cx: &Context, expr: AffineExpr, point: Point) -> i64 {
    match expr.kind(cx) {
        AffineExprKind::Constant(value) => value,
        AffineExprKind::Dimension(position) => point[position as usize],
        AffineExprKind::Symbol(_) => point[2],
        AffineExprKind::Binary(operator, a, b) => {
            apply(operator, value_at(cx, a, point), value_at(cx, b, point))
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_map_keeps_its_value(tree in trees(), point in prop::array::uniform3(-50..50i64)) {
        let cx = &mut smalti::context();
        let (expr, value) = build(cx, &tree, point);
        let map = AttrKind::AffineMap(AffineMap::new(cx, 2, 1, &[expr]).unwrap());
        let text = Attr::new(cx, map).unwrap().display(cx).to_string();
        let read = smalti::parse_attr(cx, &text).unwrap();
        let AttrKind::AffineMap(read) = read.kind(cx) else { panic!("{text}") };
        prop_assert_eq!(value_at(cx, read.results()[0], point), value, "{}", text);
    }
}
