use smalti_ir::dialect::*;

// An unknown field.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        format "$inptu attr-dict"
    }
}

// An operand left out.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32, scale: F32 }
        format "$input attr-dict"
    }
}

// An operand twice.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        format "$input `,` $input attr-dict"
    }
}

// No place for attributes.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        format "$input"
    }
}

// A type that nothing gives.
ops! {
    op NegOp = "toy.neg" {
        results { outputs*: ANY }
        format "attr-dict"
    }
}

// A result in place of its type.
ops! {
    op NegOp = "toy.neg" {
        results { output: F32 }
        format "attr-dict `:` $output"
    }
}

// An unknown directive.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        format "$input attr-dict typeof($input)"
    }
}

// Punctuation without backticks.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        format "$input attr-dict : type($input)"
    }
}

// An optional attribute outside a group.
ops! {
    op NegOp = "toy.neg" {
        attributes { scale?: i64 }
        format "$scale attr-dict"
    }
}

// A group without an anchor.
ops! {
    op NegOp = "toy.neg" {
        operands { mask?: I1 }
        format "(`if` $mask)? attr-dict"
    }
}

// An anchor that is always there.
ops! {
    op NegOp = "toy.neg" {
        operands { input: F32 }
        format "(`of` $input^)? attr-dict"
    }
}

fn main() {}
