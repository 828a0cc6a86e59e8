//! The grid, and what a program says.

use smalti_dialects::triton::*;
use smalti_dialects::ttg;
use smalti_interpreter::__private::MachineInternals;
use smalti_interpreter::coordinates;

use crate::launch::Grid;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: GetProgramIdOp| {
            let axis = axis(op.axis(p));
            p.compute(op, move |m, []| {
                let index = m.launch::<Grid>()?.index(m.program());
                Ok(Datum::splat(index.get(axis).copied().unwrap_or(0) as u32))
            })
        })
        .with(|p, op: GetNumProgramsOp| {
            let axis = axis(op.axis(p));
            p.compute(op, move |m, []| {
                Ok(Datum::splat(m.launch::<Grid>()?.0.get(axis).copied().unwrap_or(1) as u32))
            })
        })
        .with(print)
        .with(|p, op: AssertOp| {
            assertion(p, op.condition(p), format!("it fails: {}", op.message(p)))
        })
        // A program's lanes move in step here, and no other grid runs.
        .with(nothing::<ttg::BarrierOp>)
        .with(nothing::<GridDependencyWaitOp>)
        .with(nothing::<GridDependencyLaunchDependentsOp>)
}

fn axis(axis: ProgramIDDim) -> usize {
    match axis {
        ProgramIDDim::X => 0,
        ProgramIDDim::Y => 1,
        _ => 2,
    }
}

/// A line for each lane, laid out as a GPU's.
fn print(p: &mut Preparer<'_>, op: PrintOp) -> Result<()> {
    let cx = p.cx();
    let (prefix, is_hex) = (op.prefix(cx).to_string(), op.hex(cx));
    let mut operands = Vec::new();
    for (position, &value) in op.args(cx).iter().enumerate() {
        let is_signed = op.is_signed(cx).get(position).is_none_or(|&flag| flag != 0);
        let is_hex = is_hex || super::pointee_size(cx, value.ty(cx)).is_some();
        operands.push((p.slot(value), p.shaped(value)?, is_signed, is_hex));
    }
    p.step(move |m| {
        let list =
            |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let program = format!("pid ({})", list(m.program_id().index()));
        if operands.is_empty() {
            return m.print(&format!("{program}{prefix}"));
        }
        for (position, (slot, shaped, is_signed, is_hex)) in operands.iter().enumerate() {
            let which =
                if operands.len() > 1 { format!("(operand {position}) ") } else { String::new() };
            for lane in 0..shaped.count() {
                let bits: u64 = m.get(*slot).lane(lane);
                let value = match shaped.element {
                    _ if m.get(*slot).origin(lane).is_some() => "undefined".to_owned(),
                    element if *is_hex => {
                        format!("0x{bits:0digits$x}", digits = 2 * element.size())
                    }
                    ElementType::Integer(width) if width == 1 || !is_signed => bits.to_string(),
                    element => element.show(bits),
                };
                let index = list(&coordinates(&shaped.shape, lane));
                m.print(&format!("{program} idx ({index}){prefix}{which}{value}"))?;
            }
        }
        Ok(())
    });
    Ok(())
}
