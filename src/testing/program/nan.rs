//! Keeping programs from depending on the bits of a NaN.
//!
//! Those are not defined: a fold and the interpreter may both be right, and give other signs. A report
//! takes one NaN for another, but a bitcast would turn the difference into one between numbers.

use crate::builtin::ModuleOp;
use crate::run::meaning::{FloatFormat, Meanings, Preparer};
use crate::run::{Fault, FaultKind};
use crate::{Context, Op, Result, WalkOrder};

/// The ops that show a float's bits have one of these in their names, in any dialect.
const SHOWING_BITS: [&str; 5] = ["bitcast", "copysign", "pack", "print", "reinterpret"];

/// Where `module` could show the bits of a NaN, makes it a fault to compute one.
pub(super) fn forbid_if_shown(cx: &Context, module: ModuleOp, meanings: Meanings) -> Meanings {
    let shows_bits = |op: Op| {
        let name = op.spec(cx).map_or("", |spec| spec.name());
        SHOWING_BITS.iter().any(|word| name.contains(word))
    };
    if module.walk(cx, WalkOrder::Pre).any(shows_bits) {
        return meanings.after_each_op(forbid_in_results);
    }
    meanings
}

fn forbid_in_results(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    for result in op.results(p) {
        let Ok(shaped) = p.shaped(result) else { continue };
        let Some(format) = shaped.element.float_kind().map(FloatFormat::of) else { continue };
        let slot = p.slot(result);
        p.step(move |m| {
            let lanes = m.get(slot).to_vec::<u64>(shaped.count());
            if lanes.into_iter().any(|bits| format.decode(bits).is_nan()) {
                return Err(Fault::new(FaultKind::UndefinedValue, "the bits of this NaN may show"));
            }
            Ok(())
        });
    }
    Ok(())
}
