use smalti_ir::dialect::*;

// A name twice.
ops! {
    op NegOp = "toy.neg" {
        operands { value: F32 }
        results { value: F32 }
    }
}

// A tie to an unknown field.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        results { output: F32 = source }
    }
}

// A default for an unknown field.
ops! {
    op NegOp = "toy.neg" {
        attributes { scale: i64 }
        builder_defaults { factor = 1 }
    }
}

// A variadic attribute.
ops! {
    op NegOp = "toy.neg" {
        attributes { sizes*: i64 }
    }
}

// Inferred results that cannot be told apart.
ops! {
    op NegOp = "toy.neg" {
        results { lows*: F32, highs*: F32 } infer bounds
    }
}

// An unknown kind of region.
ops! {
    op NegOp = "toy.neg" {
        regions { body: single_block }
    }
}

// A later attribute that older files could not do without.
ops! {
    op NegOp = "toy.neg" {
        attributes { #[since(1)] scale: i64 }
    }
}

// A later attribute of the first version.
ops! {
    op NegOp = "toy.neg" {
        attributes { #[since(0)] scale?: i64 }
    }
}

// A later operand.
ops! {
    op NegOp = "toy.neg" {
        operands { #[since(1)] mask?: I1 }
    }
}

fn main() {}
