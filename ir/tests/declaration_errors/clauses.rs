use smalti_ir::dialect::*;

// An unknown clause.
ops! {
    op NegOp = "toy.neg" {
        arguments { input: F32 }
    }
}

// `= _` where there may be several types.
ops! {
    op NegOp = "toy.neg" {
        results { outputs*: I32 = _ }
    }
}

// A clause twice.
ops! {
    op NegOp = "toy.neg" {
        format "attr-dict"
        format "`now` attr-dict"
    }
}

// Two custom forms.
ops! {
    op NegOp = "toy.neg" {
        format "attr-dict"
        syntax by_hand
    }
}

// A comma between clauses.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 },
        traits { Pure }
    }
}

// An unknown effect.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        effects { load(input) }
    }
}

// An unknown shape.
ops! { op NegOp = "toy.neg": Unary; }

// A name without its dialect.
ops! { op NegOp = "neg"; }

// A name twice.
ops! {
    op NegOp = "toy.neg";
    op AbsOp = "toy.neg";
}

fn main() {}
