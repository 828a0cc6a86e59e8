//! The cf dialect, and the assumptions and barriers that kernels borrow from llvm and gpu.

use smalti_dialects::cf::*;
use smalti_dialects::{gpu, llvm};
use smalti_ir::interfaces::Branch;
use smalti_ir::{AttrKind, Scalar};

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: BranchOp| branch(p, *op, |_| Ok(0)))
        .with(|p, op: CondBranchOp| {
            let condition = p.slot(op.condition(p));
            branch(p, *op, move |m| Ok(if m.scalar(condition, "the condition")? { 0 } else { 1 }))
        })
        .with(switch)
        .with(|p, op: AssertOp| assertion(p, op.arg(p), format!("it fails: {}", op.msg(p))))
        .with(|p, op: llvm::AssumeOp| assertion(p, op.cond(p), "the assumption is false".into()))
        .with(nothing::<gpu::BarrierOp>)
}

/// `choose` gives the position of the successor to go to.
fn branch(
    p: &mut Preparer<'_>,
    op: Op,
    choose: impl Fn(&Machine<'_>) -> Result<usize, Fault> + 'static,
) -> Result<()> {
    let cx = p.cx();
    let forwarding = fitting(op.interface::<Branch>(cx))?;
    let mut edges = Vec::new();
    for (position, &block) in op.successors(cx).iter().enumerate() {
        let from = slots(p, forwarding.operands(cx, op, position));
        edges.push((from, slots(p, block.arguments(cx)), p.branch_to(block)));
    }
    p.control(move |m| {
        let (from, to, next) = &edges[choose(m)?];
        m.copy(from, to);
        Ok(*next)
    });
    Ok(())
}

fn switch(p: &mut Preparer<'_>, op: SwitchOp) -> Result<()> {
    let (flag, ones) = (p.slot(op.flag(p)), p.shaped(op.flag(p))?.element.ones());
    let mut successors = foldhash::HashMap::<u64, usize>::default();
    if let Some(AttrKind::DenseElements(values)) = op.case_values(p).map(|values| values.kind(p)) {
        for case in 0..op.case_destinations(p).len() {
            let Some(Scalar::Integer(value)) = values.scalar(case) else {
                bail!("a case has no value")
            };
            // The default comes first among the successors.
            successors.entry(fitting(value.to_i64())? as u64 & ones).or_insert(case + 1);
        }
    }
    branch(p, *op, move |m| Ok(successors.get(&m.scalar(flag, "the flag")?).copied().unwrap_or(0)))
}
