//! Which memdescs are barriers, and how the CTAs of a cluster share one.

use smalti_ir::dialect::*;

use super::rules::*;
use crate::ttg::{CgaLayout, MemDescType, SwizzledSharedAttr};

/// A memdesc that has passed as a barrier: a 64-bit word for each group of CTAs that share one.
pub struct Barrier {
    words: u64,
    cga: CgaLayout,
}

impl Barrier {
    pub fn of(cx: &Context, value: Value) -> Result<Self> {
        let memdesc = memdesc_of(cx, value)?;
        let cga = cga_of(cx, &memdesc)?;
        let words = match memdesc.shape[..] {
            [words] if holds_words(cx, &memdesc) && words as u64 <= cga.cta_count() => words as u64,
            _ => bail!(
                "a barrier must be a row of `i64`, at most one for each CTA, but is `{}`",
                value.ty(cx).display(cx)
            ),
        };
        check_is_plain(cx, &memdesc, "a barrier")?;
        let steps = cga.bases().concat();
        ensure!(
            steps.iter().filter(|&&step| step != 0).is_sorted(),
            "the steps in a barrier's `CGALayout` must rise, apart from zeros, but it is {cga}"
        );
        Ok(Self { words, cga })
    }

    pub fn cta_count(&self) -> u64 {
        self.cga.cta_count()
    }

    pub fn has_a_word_for_each_cta(&self) -> bool {
        self.words == self.cta_count()
    }

    /// The bits of a CTA's number that do not pick a word, so that CTAs that differ in them share one.
    pub fn shared_bits(&self) -> u64 {
        let steps = self.cga.bases().concat();
        (0..steps.len()).filter(|&bit| steps[bit] == 0).map(|bit| 1 << bit).sum()
    }

    /// For an op that signals each CTA by itself.
    pub fn check_is_per_cta(&self) -> Result<()> {
        ensure!(
            self.shared_bits() == 0,
            "each CTA needs a barrier of its own here, but the barrier's `CGALayout` is {}",
            self.cga
        );
        Ok(())
    }
}

pub fn holds_words(cx: &Context, memdesc: &MemDescType) -> bool {
    memdesc.element.is_integer(cx) && memdesc.element.width(cx) == Some(64)
}

/// The hardware takes the address of such a row of words, and knows nothing of layouts or views.
pub fn check_is_plain(cx: &Context, memdesc: &MemDescType, what: &str) -> Result<()> {
    let layout = memdesc.encoding.cast::<SwizzledSharedAttr>(cx);
    ensure!(
        layout.is_some_and(|layout| [layout.vec, layout.per_phase, layout.max_phase] == [1; 3]),
        "{what} needs a `#ttg.swizzled_shared` layout whose `vec`, `perPhase` and `maxPhase` are 1, not `{}`",
        memdesc.encoding.display(cx)
    );
    ensure!(
        memdesc.alloc_shape.ends_with(&memdesc.shape),
        "{what} must be a whole buffer, but is {:?} of {:?}",
        memdesc.shape,
        memdesc.alloc_shape
    );
    Ok(())
}
