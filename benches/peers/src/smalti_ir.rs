//! Through the typed builders, which check each op as they make it.

use smalti::dialects::{arith, func};
use smalti::prelude::*;
use smalti::{FunctionType, Signedness, TypeKind};

pub struct Function(Context, Op);

impl Function {
    pub fn casts(ops: usize) -> Self {
        let mut cx = smalti::context();
        let mut types = Vec::new();
        for width in 1..=crate::WIDTHS as u32 {
            let kind = TypeKind::Integer { width, signedness: Signedness::Signless };
            types.push(Type::new(&mut cx, kind).unwrap());
        }
        let last = crate::cast_targets(ops).last().unwrap();
        let signature = FunctionType::new(&[types[0]], &[types[last]]);
        let function = func::func("chain", &signature).body(|b, arguments| {
            let (mut value, mut from) = (arguments[0], 0);
            for to in crate::cast_targets(ops) {
                value = if to > from {
                    arith::extsi(value, types[to]).build(b)?
                } else {
                    arith::trunci(value, types[to]).build(b)?
                };
                from = to;
            }
            Ok(vec![value])
        });
        let function = function.build(&mut Builder::detached(&mut cx)).unwrap();
        Self(cx, *function)
    }
}

impl crate::Chain for Function {
    fn adds(ops: usize) -> Self {
        let mut cx = smalti::context();
        let signature = FunctionType::new(&[Type::I32; 2], &[Type::I32]);
        let function = func::func("chain", &signature).body(|b, arguments| {
            let (mut older, mut newer) = (arguments[0], arguments[1]);
            for _ in 0..ops {
                (older, newer) = (newer, arith::addi(older, newer).build(b)?);
            }
            Ok(vec![newer])
        });
        let function = function.build(&mut Builder::detached(&mut cx)).unwrap();
        Self(cx, *function)
    }

    fn walk(&self) -> usize {
        self.1.walk(&self.0, WalkOrder::Pre).map(|op| op.operands(&self.0).len()).sum()
    }

    fn link_uses(&self) {
        let first = self.1.walk(&self.0, WalkOrder::Post).next().unwrap();
        assert!(first.operands(&self.0)[0].has_uses(&self.0));
    }

    fn verify(&self) {
        self.1.verify(&self.0).unwrap();
    }

    fn print(&self) -> String {
        self.1.display_with(&self.0, PrintOptions::new().assume_verified(true)).to_string()
    }
}
