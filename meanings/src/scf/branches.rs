//! Ops that run one of their regions, once.

use smalti_dialects::scf::*;
use smalti_ir::Region;

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: IfOp| {
            let (condition, regions) =
                (p.slot(op.condition(p)), [op.then_region(p), op.else_region(p)]);
            choice(p, *op, &regions, move |m| {
                Ok(if m.scalar(condition, "the condition")? { 0 } else { 1 })
            })
        })
        .with(|p, op: IndexSwitchOp| {
            let (index, cases) = (p.slot(op.arg(p)), op.cases(p).to_vec());
            let regions = [op.case_regions(p), &[op.default_region(p)]].concat();
            choice(p, *op, &regions, move |m| {
                let index: i64 = m.scalar(index, "the index")?;
                Ok(cases.iter().position(|&case| case == index).unwrap_or(cases.len()))
            })
        })
        .with(|p, op: ExecuteRegionOp| {
            let results = result_slots(p, op);
            p.region(op.region(p), &results)
        })
}

/// `choose` gives the position of the region to run.
fn choice(
    p: &mut Preparer<'_>,
    op: Op,
    regions: &[Region],
    choose: impl Fn(&Machine<'_>) -> Result<usize, Fault> + 'static,
) -> Result<()> {
    let (results, end) = (result_slots(p, op), p.label());
    let starts: Vec<_> = regions.iter().map(|_| p.label()).collect();
    let targets = starts.clone();
    p.control(move |m| Ok(Next::Jump(targets[choose(m)?])));
    for (position, (&region, start)) in regions.iter().zip(starts).enumerate() {
        p.place(start);
        p.region(region, &results)?;
        if position + 1 < regions.len() {
            p.control(move |_| Ok(Next::Jump(end)));
        }
    }
    p.place(end);
    Ok(())
}
