//! Rust closures that stand in for external functions and inline assembly.

use foldhash::HashMap;
use smalti_interpreter::Closure;
use smalti_ir::Diagnostic;

use crate::support::*;

/// The closures of a launch, by the names or the assembly that they stand in for.
#[derive(Clone, Default)]
pub struct Closures(HashMap<String, Closure>);

/// Assembly is often indented, which must not matter.
fn key(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The error for something that only a closure could run.
pub fn missing(what: &str, name: &str) -> Diagnostic {
    Diagnostic::new(format_args!("{what} `{}` is not known, so it cannot be run", key(name)))
        .with_note("in Rust, `Launch::foreign` takes a closure to run in its place")
}

impl Closures {
    pub fn insert(&mut self, name: &str, closure: Closure) {
        self.0.insert(key(name), closure);
    }

    /// Gives the ops that name a closure their meaning. The others keep the one that they have.
    pub fn meanings(&self, meanings: Meanings) -> Meanings {
        let closures = self.clone();
        let call = move |p: &mut Preparer<'_>, op: Op| {
            let name = crate::func::callee_name(p, op)?;
            match closures.0.get(&*name.to_string_lossy(p)) {
                Some(closure) => prepare(p, op, closure),
                None => crate::func::call(p, op),
            }
        };
        #[cfg(feature = "triton")]
        let meanings = {
            use smalti_dialects::triton::{CallOp, ElementwiseInlineAsmOp, ExternElementwiseOp};
            let (call, of_symbols, of_assembly) = (call.clone(), self.clone(), self.clone());
            meanings
                .with(move |p, op: CallOp| call(p, *op))
                .with(move |p, op: ExternElementwiseOp| {
                    match of_symbols.0.get(&key(&op.symbol(p))) {
                        Some(closure) => prepare(p, *op, closure),
                        None => crate::triton::library_call(p, op),
                    }
                })
                .with(move |p, op: ElementwiseInlineAsmOp| {
                    match of_assembly.0.get(&key(&op.asm_string(p))) {
                        Some(closure) => prepare(p, *op, closure),
                        None => Err(missing("the assembly", &op.asm_string(p))),
                    }
                })
        };
        meanings.with(move |p, op: smalti_dialects::func::CallOp| call(p, *op))
    }
}

fn prepare(p: &mut Preparer<'_>, op: Op, closure: &Closure) -> Result<()> {
    let count = check(p, op, closure)?;
    let group = closure.operands.iter().chain(closure.results).next().map_or(1, |layout| layout.1);
    let (operands, results, closure) = (operand_slots(p, op), result_slots(p, op), closure.clone());
    let widths =
        op.results(p).map(|result| Ok(p.shaped(result)?.width())).collect::<Result<Vec<_>>>()?;
    p.step(move |m| {
        // In the region of a reduction, an op on scalars gets whole slices.
        let count = operands.iter().find_map(|&slot| m.get(slot).count()).unwrap_or(count);
        let mut origins = Datum::default();
        let mut inputs = Vec::new();
        for &slot in &operands {
            origins = origins.undefined_like(m.get(slot));
            inputs.push(m.get(slot).to_vec::<u64>(count));
        }
        // The closure may have a state of its own, so a loop around it is never stuck.
        m.note_change();
        let mut outputs = vec![Vec::new(); results.len()];
        for lane in (0..count).step_by(group) {
            (closure.call)(&inputs, lane, &mut outputs);
        }
        for ((&slot, lanes), &width) in results.iter().zip(outputs).zip(&widths) {
            let result = Datum::from_bits(width, lanes).undefined_like(&origins);
            m.set(slot, if count == 1 { result.extract(0) } else { result });
        }
        Ok(())
    });
    Ok(())
}

/// The number of lanes that the op works on, if the closure suits it.
fn check(p: &Preparer<'_>, op: Op, closure: &Closure) -> Result<usize> {
    let values = op.operands(p).iter().copied().chain(op.results(p));
    let shapes = values.map(|value| p.shaped(value)).collect::<Result<Vec<_>>>()?;
    let layouts = [&closure.operands[..], closure.results].concat();
    let count = shapes.iter().map(Shaped::count).max().unwrap_or(1);
    let suits = |(shaped, &(element, lanes)): (&Shaped, &(ElementType, usize))| {
        let is_bits = element.float_kind().is_none() && element.size() == shaped.element.size();
        (element == shaped.element || is_bits)
            && lanes == layouts[0].1
            && lanes != 0
            && count.is_multiple_of(lanes)
            && (shaped.count() == count || shaped.shape.is_empty())
    };
    if closure.operands.len() == op.operands(p).len()
        && shapes.len() == layouts.len()
        && shapes.iter().zip(&layouts).all(suits)
    {
        return Ok(count);
    }
    let list = |layouts: &[(ElementType, usize)]| {
        let name = |&(element, lanes): &(ElementType, usize)| match lanes {
            1 => element.to_string(),
            _ => format!("[{element}; {lanes}]"),
        };
        layouts.iter().map(name).collect::<Vec<_>>().join(", ")
    };
    let wanted: Vec<_> = shapes.iter().map(|shaped| (shaped.element, 1)).collect();
    let (operands, results) = wanted.split_at(op.operands(p).len());
    bail!(
        "the closure for it is ({}) -> ({}), but the op is ({}) -> ({}) on {}",
        list(&closure.operands),
        list(closure.results),
        list(operands),
        list(results),
        smalti_ir::counted(count, "lane")
    )
}
