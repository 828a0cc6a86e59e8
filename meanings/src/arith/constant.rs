//! Constants, and poison.

use smalti_dialects::arith::ConstantOp;
use smalti_dialects::ub::{PoisonOp, UnreachableOp};
use smalti_ir::{AttrKind, Scalar};

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(constant).with(poison).with(|p, _: UnreachableOp| {
        p.step(|_| Err(Fault::new(FaultKind::Assert, "it was reached")));
        Ok(())
    })
}

fn constant(p: &mut Preparer<'_>, op: ConstantOp) -> Result<()> {
    let (value, width) = (op.value(p), result_of(p, op)?.width());
    let datum = match (value.cast::<Scalar>(p), value.kind(p)) {
        (Some(scalar), _) => Datum::splat(bits(&scalar)),
        (None, AttrKind::DenseElements(elements)) => {
            Datum::from_bits(width, elements.stored().map(|x| bits(&x)))
        }
        _ => bail!("only a number or a `dense` constant can be run"),
    };
    let slot = p.slot(op.result(p));
    p.preset(slot, datum);
    Ok(())
}

fn bits(scalar: &Scalar) -> u64 {
    let mut bytes = Vec::new();
    scalar.append_le_bytes(&mut bytes);
    bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

fn poison(p: &mut Preparer<'_>, op: PoisonOp) -> Result<()> {
    p.compute(op, |m, []| Ok(m.undefined("which is poison")))
}
