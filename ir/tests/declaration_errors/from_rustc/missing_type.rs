use smalti_ir::dialect::*;

ops! {
    op NegOp = "toy.neg" {
        operands { input: FLOAT }
        format "$input attr-dict"
    }
}

fn main() {}
