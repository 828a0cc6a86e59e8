use smalti_ir::dialect::*;

ops! {
    op RandomOp = "toy.random" {
        results { result: FLOAT = _ }
    }
}

fn main() {}
