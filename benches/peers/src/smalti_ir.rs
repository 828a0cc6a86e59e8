//! Through the typed builders, which check each op as they make it.

use smalti::FunctionType;
use smalti::dialects::{arith, func};
use smalti::prelude::*;

pub struct Function(Context, Op);

impl crate::Chain for Function {
    fn build(ops: usize) -> Self {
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

    fn verify(&self) {
        self.1.verify(&self.0).unwrap();
    }

    fn print(&self) -> String {
        self.1.display_with(&self.0, PrintOptions::new().assume_verified(true)).to_string()
    }
}
