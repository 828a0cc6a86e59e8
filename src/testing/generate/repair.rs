//! Making a generated function well defined, by running it and taking out whatever is to blame for a fault.

use super::maker::{Maker, Place};
use crate::builtin::ModuleOp;
use crate::run::{Fault, FaultKind};
use crate::spec::Traits;
use crate::testing::program::inputs::Inputs;
use crate::testing::program::{Runner, Stage};
use crate::{FunctionType, Identifier, Location, Op, WalkOrder};

/// A function with more faults than this would have little left.
const MOST_REPAIRS: usize = 12;

impl Maker<'_> {
    /// Changes the entry of `module` until it runs on the inputs of each seed.
    pub(super) fn repair(
        &mut self,
        module: ModuleOp,
        runner: &Runner,
        seeds: &[u64],
    ) -> Option<()> {
        let file = Identifier::new(&mut self.cx, "generated");
        let mut repairs = 0;
        for &seed in seeds {
            loop {
                // A fault tells where an undefined value came from only by its place.
                let ops: Vec<_> = module.walk(&self.cx, WalkOrder::Pre).collect();
                for (line, op) in (1..).zip(&ops) {
                    let location = Location::file(&mut self.cx, file, line, 1);
                    op.set_location(&mut self.cx, location);
                }
                let inputs = Inputs::new(&self.cx, runner, module, self.temper, seed)?;
                let Err(fault) = runner.observe(&self.cx, module, &inputs, Stage::BeforeThePass)
                else {
                    break;
                };
                repairs += 1;
                if repairs > MOST_REPAIRS {
                    return None;
                }
                let culprit = self.culprit(&fault, &ops)?;
                self.take_out(runner.function(&self.cx, module)?, culprit)?;
            }
        }
        for op in module.walk(&self.cx, WalkOrder::Pre).collect::<Vec<_>>() {
            op.set_location(&mut self.cx, Location::UNKNOWN);
        }
        Some(())
    }

    fn culprit(&self, fault: &Fault, ops: &[Op]) -> Option<Op> {
        let cx = &self.cx;
        let origin = fault.diagnostic().notes().iter().rev().find_map(|note| note.position());
        let origin = origin.and_then(|position| ops.get(position.line() as usize - 1).copied());
        let op = origin.or(fault.op())?;
        let mut around = op.ancestors(cx).take_while(|op| !op.has_traits(cx, Traits::Symbol));
        if fault.kind() == FaultKind::Limit {
            // Any of the loops around it may be the endless one.
            return around.last();
        }
        around.find(|op| !op.has_traits(cx, Traits::Terminator))
    }

    fn take_out(&mut self, entry: Op, op: Op) -> Option<()> {
        let cx = &self.cx;
        // Only the entry can gain parameters, since nothing calls it.
        let isolated =
            op.ancestors(cx).skip(1).find(|op| op.has_traits(cx, Traits::IsolatedFromAbove));
        let first_block = entry.regions(cx)[0].entry_block(cx).filter(|_| isolated == Some(entry));
        let place = &mut Place {
            next: Some(op),
            entry: first_block,
            ..Place::isolated(cx, op.parent_block(cx)?, 0)
        };
        let mut replacements = Vec::new();
        for result in op.results(cx) {
            replacements.push(self.new_value(place, result.ty(&self.cx))?);
        }
        op.replace_with(&mut self.cx, &replacements).ok()?;
        let signature = entry.attr(&self.cx, "function_type")?.cast::<&FunctionType>(&self.cx)?;
        self.set_signature(entry, &signature.results.clone())
    }
}
