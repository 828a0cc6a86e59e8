//! The ub dialect: undefined behavior, at once or deferred.

use smalti_ir::dialect::*;

/// The ub dialect.
pub static DIALECT: Dialect = Dialect::new("ub").with_ops(&[OPS]).with_attributes(&[ATTRIBUTES]);

attributes! {
    /// The value of `ub.poison`, of any type.
    struct PoisonAttr = "ub.poison";
}

ops! {
    /// A value that stands for a mistake. Computing with it is harmless and gives more poison, but
    /// letting it decide what the program does is undefined.
    op PoisonOp = "ub.poison" {
        results { result: ANY }
        attributes { value: PoisonAttr = PoisonAttr }
        traits { Pure, ConstantLike }
        format "attr-dict (`<` qualified($value)^ `>`)? `:` type($result)"
    }

    /// Ends a block that never runs to its end. Reaching it is undefined.
    op UnreachableOp = "ub.unreachable" {
        traits { Terminator }
        format "attr-dict"
    }
}
