//! Running a program, and comparing what two runs did.

use super::inputs::{Domain, Inputs, bits_at, element_text};
use super::nan;
use crate::builtin::ModuleOp;
use crate::run::meaning::Meanings;
use crate::run::{self, Array, Fault, Launch, Limits};
use crate::{Context, Op, Print, PrintOptions};

/// Generated loops that take more than this are taken for endless.
const STEPS: u64 = 3000;

#[derive(Clone)]
pub(in crate::testing) struct Runner {
    /// The name of the function.
    pub entry: String,
    pub meanings: Meanings,
    /// The user's own, which a launch adds to the usual ones.
    pub own_meanings: Meanings,
    pub domains: Vec<Domain>,
    #[cfg_attr(not(feature = "triton"), expect(dead_code))]
    pub is_kernel: bool,
}

#[derive(Clone, Copy)]
pub(in crate::testing) enum Stage {
    BeforeThePass,
    AfterThePass,
}

/// All that a run shows of itself.
pub(in crate::testing) struct Observation {
    results: Vec<Array>,
    arguments: Vec<Array>,
    printed: Vec<String>,
}

impl Runner {
    pub fn function(&self, cx: &Context, module: ModuleOp) -> Option<Op> {
        let is_entry = |op: &Op| {
            op.symbol_name(cx).is_some_and(|name| name.as_bytes(cx) == self.entry.as_bytes())
        };
        module.body(cx).ops(cx).find(is_entry)
    }

    pub fn observe(
        &self,
        cx: &Context,
        module: ModuleOp,
        inputs: &Inputs,
        stage: Stage,
    ) -> Result<Observation, Fault> {
        let _shown_on_panic = ShownOnPanic(cx, module);
        let (meanings, steps) = match stage {
            Stage::BeforeThePass => {
                (nan::forbid_if_shown(cx, module, self.own_meanings.clone()), STEPS)
            }
            // A pass may make a program slower, but not endless.
            Stage::AfterThePass => (self.own_meanings.clone(), 200 * STEPS),
        };
        let (mut inputs, mut printed) = (inputs.clone(), Vec::new());
        #[cfg(feature = "triton")]
        if self.is_kernel {
            let launch = configure(
                run::triton(cx, module).entry(&self.entry),
                meanings,
                steps,
                &mut printed,
            );
            let outcome = launch.grid([super::PROGRAMS]).run(inputs.arguments())?;
            return Ok(Observation {
                results: outcome.results().to_vec(),
                arguments: inputs.arrays,
                printed,
            });
        }
        let launch =
            configure(run::function(cx, module).entry(&self.entry), meanings, steps, &mut printed);
        let outcome = launch.run(inputs.arguments())?;
        Ok(Observation { results: outcome.results().to_vec(), arguments: inputs.arrays, printed })
    }
}

fn configure<'a, K>(
    launch: Launch<'a, K>,
    meanings: Meanings,
    steps: u64,
    printed: &'a mut Vec<String>,
) -> Launch<'a, K> {
    let launch = launch.meanings(meanings).limits(Limits::new().steps(steps));
    launch.on_print(|line| printed.push(line.to_owned()))
}

/// A meaning may panic while a program is being made, when no test has that program yet to report it.
struct ShownOnPanic<'cx>(&'cx Context, ModuleOp);

impl Drop for ShownOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let text = self.1.display_with(self.0, PrintOptions::new().generic(true));
            eprintln!("the interpreter was running:\n{text}");
        }
    }
}

impl Observation {
    /// The first thing that `after` shows otherwise.
    pub fn difference(&self, after: &Self) -> Option<String> {
        if self.results.len() != after.results.len() {
            return Some(format!(
                "the number of results was {}, and is {}",
                self.results.len(),
                after.results.len()
            ));
        }
        for (position, (was, is)) in self.results.iter().zip(&after.results).enumerate() {
            if let Some(difference) = array_difference(was, is) {
                return Some(format!("result #{position}{difference}"));
            }
        }
        for (position, (was, is)) in self.arguments.iter().zip(&after.arguments).enumerate() {
            if let Some(difference) = array_difference(was, is) {
                return Some(format!("after the run, %arg{position}{difference}"));
            }
        }
        (self.printed != after.printed)
            .then(|| format!("it printed {:?}, and prints {:?}", self.printed, after.printed))
    }
}

/// Bits count, so `-0.0` is not `0.0`. But one NaN is as good as another.
fn array_difference(was: &Array, is: &Array) -> Option<String> {
    let describe = |array: &Array| format!("{:?} of {}", array.shape(), array.element());
    if was.bytes().len() != is.bytes().len() || was.element() != is.element() {
        return Some(format!(" was {}, and is {}", describe(was), describe(is)));
    }
    if was.bytes() == is.bytes() {
        return None;
    }
    let numbers = was.to_f64s().into_iter().zip(is.to_f64s());
    for (index, (old, new)) in numbers.enumerate() {
        if bits_at(was, index) != bits_at(is, index) && !(old.is_nan() && new.is_nan()) {
            let lane =
                if was.shape().is_empty() { String::new() } else { format!(" at element {index}") };
            return Some(format!(
                "{lane} was {}, and is {}",
                element_text(was, index),
                element_text(is, index)
            ));
        }
    }
    None
}
