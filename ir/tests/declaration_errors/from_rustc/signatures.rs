use smalti_ir::dialect::*;

ops! {
    op NegOp = "toy.neg" {
        verify is_valid
        verify verify_without_context
        fold always_fold
        canonicalize { says_if_it_matched }
    }
}

fn is_valid(_: &Context, _: NegOp) -> bool {
    true
}

fn verify_without_context(_: NegOp) -> Result<()> {
    Ok(())
}

fn always_fold(cx: &mut Context, op: NegOp) -> Value {
    op.operands(cx)[0]
}

fn says_if_it_matched(_: &mut Rewriter, _: NegOp) -> Result<bool> {
    Ok(false)
}

fn main() {}
