//! The limit on the work of folding. One short line can ask for arithmetic on huge constants.

use smalti_ir::{AttrKind, Context, Op, Value, limits};

/// Work up to this much is part of any visit.
const FREE: usize = 256;

/// What is left of [`limits::FOLDING_WORK`].
pub struct Budget {
    left: usize,
}

impl Budget {
    pub fn new() -> Self {
        Self { left: limits::FOLDING_WORK }
    }

    /// Pays for computing the op on its constants, unless too little is left.
    #[inline]
    pub fn try_spend(&mut self, cx: &Context, op: Op) -> bool {
        let (mut elements, mut bits) = (1, 0);
        for operand in op.operands(cx) {
            let Some(constant) = operand.constant(cx) else { continue };
            bits = bits.max(width(cx, *operand));
            if let AttrKind::DenseElements(dense) = constant.kind(cx) {
                elements = elements.max(dense.stored().len());
            }
        }
        let bits = op.results(cx).map(|result| width(cx, result)).fold(bits, u32::max);
        // Multiplying and dividing take the square of the length.
        let words = bits.div_ceil(64).max(1) as usize;
        let cost = elements.saturating_mul(words.saturating_mul(words));
        if cost <= FREE {
            return true;
        }
        if cost > self.left {
            return false;
        }
        self.left -= cost;
        true
    }
}

#[inline]
fn width(cx: &Context, value: Value) -> u32 {
    value.ty(cx).element_or_self(cx).width(cx).unwrap_or(0)
}
