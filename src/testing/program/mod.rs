//! Programs with their inputs, and holding a pass against the interpreter on one.

pub(super) mod inputs;
mod nan;
mod runner;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use smalti_ir::__private::ContextInternals;

use self::inputs::Inputs;
use self::runner::Observation;
pub(super) use self::runner::{Runner, Stage};
use super::failure::panic_message;
use super::generate::Temper;
use crate::builtin::ModuleOp;
use crate::run::Array;
use crate::{Context, Diagnostic, Op, Print, Result, bail};

/// The name of the function that a generated program runs.
pub(super) const ENTRY: &str = "main";
/// The size of a kernel's grid.
#[cfg(feature = "triton")]
const PROGRAMS: usize = 2;

/// A module with a function that is well defined on some inputs. [`Generator::programs`](super::Generator::programs)
/// makes them, and calls that function `@main`.
///
/// On those inputs the interpreter finds no fault, and nothing undefined is returned or stored.
pub struct Program {
    cx: Context,
    module: ModuleOp,
    runner: Rc<Runner>,
    runs: Rc<[(Inputs, Observation)]>,
}

impl Program {
    /// Keeps those inputs on which the module runs. There is no program if there are none.
    pub(super) fn new(
        cx: &Context,
        module: ModuleOp,
        runner: &Rc<Runner>,
        seeds: impl Iterator<Item = (Temper, u64)>,
    ) -> Option<Self> {
        let mut runs = Vec::new();
        for (temper, seed) in seeds {
            let inputs = Inputs::new(cx, runner, module, temper, seed)?;
            let is_the_only = inputs.arrays.is_empty();
            if let Ok(observation) = runner.observe(cx, module, &inputs, Stage::BeforeThePass) {
                runs.push((inputs, observation));
            }
            if is_the_only {
                break;
            }
        }
        if runs.is_empty() {
            return None;
        }
        let (cx, module) = copy(cx, module).ok()?;
        Some(Self { cx, module, runner: runner.clone(), runs: runs.into() })
    }

    /// The context that owns the module.
    pub fn context(&self) -> &Context {
        &self.cx
    }

    /// The module.
    pub fn module(&self) -> ModuleOp {
        self.module
    }

    /// The arguments of each run, of which there is at least one. A scalar is an array with an empty shape.
    pub fn inputs(&self) -> impl Iterator<Item = &[Array]> {
        self.runs.iter().map(|(inputs, _)| &inputs.arrays[..])
    }

    /// Runs `pass` on a copy of the module, and then the copy on all the inputs.
    ///
    /// # Errors
    ///
    /// If the pass fails, panics or leaves invalid IR, or if a run now has a fault, or returns, stores or prints
    /// something else. Floats must have the same bits, unless both are NaN.
    pub fn check_pass(&self, pass: impl FnOnce(&mut Context, Op) -> Result<()>) -> Result<()> {
        let (mut cx, module) = copy(&self.cx, self.module)?;
        // The copy is dropped after a panic, so nothing sees it half changed.
        let outcome = match catch_unwind(AssertUnwindSafe(|| pass(&mut cx, *module))) {
            Ok(outcome) => outcome,
            Err(panic) => bail!("the pass panics: {}", panic_message(&*panic)),
        };
        let emitted = cx
            .take_diagnostics()
            .into_iter()
            .find(|each| each.severity() == crate::Severity::Error);
        if let Some(error) = outcome.err().or(emitted) {
            bail!("the pass fails: {}", without_place(&error, "; "));
        }
        if let Err(error) = module.verify(&cx) {
            let shown =
                if module.is_erased(&cx) { String::new() } else { module.display(&cx).to_string() };
            bail!(
                "the pass leaves invalid IR: {}\nit gives:\n{shown}",
                without_place(&error, "; ")
            );
        }
        for (inputs, before) in self.runs.iter() {
            let difference = match self.runner.observe(&cx, module, inputs, Stage::AfterThePass) {
                Ok(after) => before.difference(&after),
                Err(fault) => Some(format!(
                    "there is now a fault: {}",
                    without_place(fault.diagnostic(), "; ")
                )),
            };
            if let Some(difference) = difference {
                let on = if inputs.arrays.is_empty() {
                    String::new()
                } else {
                    format!("\nthe inputs are:{inputs}")
                };
                let entry = &self.runner.entry;
                bail!(
                    "the pass changes what `@{entry}` does: {difference}{on}\nthe pass gives:\n{}",
                    module.display(&cx)
                );
            }
        }
        Ok(())
    }
}

/// The message and the notes. A generated module's locations lead nowhere.
pub(super) fn without_place(error: &Diagnostic, separator: &str) -> String {
    let notes = error.notes().iter().map(|note| format!("{separator}{}", note.message()));
    format!("{}{}", error.message(), notes.collect::<String>())
}

/// The module in a context of its own.
pub(super) fn copy(cx: &Context, module: ModuleOp) -> Result<(Context, ModuleOp)> {
    let mut own = cx.empty_copy();
    let Some(copy) = module.deep_clone_into(cx, &mut own)?.cast(&own) else {
        bail!("this is no module")
    };
    Ok((own, copy))
}

impl Clone for Program {
    fn clone(&self) -> Self {
        let (cx, module) =
            copy(&self.cx, self.module).expect("it was copied into a like context before");
        Self { cx, module, runner: self.runner.clone(), runs: self.runs.clone() }
    }
}

/// The module's text.
impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.module.display(&self.cx))
    }
}
