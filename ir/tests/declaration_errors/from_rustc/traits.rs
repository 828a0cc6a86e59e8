use smalti_ir::dialect::*;

// A misspelt trait.
ops! {
    op NegOp = "toy.neg" {
        traits { Pure, Comutative }
    }
}

// A trait of ops.
types! { struct Queue = "toy.queue" { traits { Pure } } }

fn main() {}
