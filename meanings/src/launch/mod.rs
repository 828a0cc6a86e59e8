//! Setting up a run, from a module and the caller's arguments.

mod function;
mod hooks;
mod outcome;
mod parameters;

#[cfg(feature = "triton")]
pub(crate) use function::Grid;
pub use function::{Function, function};
use hooks::Callbacks;
pub use outcome::Outcome;
pub use parameters::Parameter;
pub(crate) use parameters::{Lender, check_shape, implied_shape, wrong_argument};
use smalti_interpreter::{Code, Foreign, Limits, ProgramId, Run};
use smalti_ir::interfaces::Callable;
use smalti_ir::{Context, Diagnostic, Visibility};

use crate::foreign::Closures;
use crate::support::*;

/// A run that is being set up. `K` is the kind of thing that it runs, which adds `run` and the
/// options that only it has.
#[must_use]
pub struct Launch<'a, K> {
    pub(crate) cx: &'a Context,
    pub(crate) module: Op,
    #[cfg_attr(not(feature = "triton"), allow(dead_code))]
    pub(crate) kind: K,
    entry: Option<String>,
    meanings: Meanings,
    closures: Closures,
    limits: Limits,
    unchecked: Vec<FaultKind>,
    callbacks: Callbacks<'a>,
}

impl<'a, K> Launch<'a, K> {
    pub(crate) fn new(cx: &'a Context, module: Op, kind: K) -> Self {
        Self {
            cx,
            module,
            kind,
            entry: None,
            meanings: Meanings::new(),
            closures: Closures::default(),
            limits: Limits::new(),
            unchecked: Vec::new(),
            callbacks: Callbacks::default(),
        }
    }

    /// Names the function to run, where the module has several that could be meant.
    pub fn entry(self, name: impl Into<String>) -> Self {
        Self { entry: Some(name.into()), ..self }
    }

    /// Adds meanings, for ops and types of your own or in place of the usual ones.
    pub fn meanings(self, meanings: Meanings) -> Self {
        Self { meanings: self.meanings.with_all(&meanings), ..self }
    }

    /// Runs `closure` on each lane in place of the function, the library symbol or the inline
    /// assembly `name`. In assembly, the amount of white space does not matter.
    ///
    /// ```
    /// # let cx = &mut smalti::context();
    /// let text = "func.func private @mix(f32, i32) -> f32
    ///     func.func @f(%x: f32, %n: i32) -> f32 { %0 = call @mix(%x, %n) : (f32, i32) -> f32 return %0 : f32 }";
    /// let module = smalti::parse_module(cx, text)?;
    /// let launch = smalti::run::function(cx, module).foreign("mix", |x: f32, n: i32| x * n as f32);
    /// assert_eq!(launch.run((1.5, 4))?.result::<f32>(0)?, 6.0);
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn foreign<Signature>(mut self, name: &str, closure: impl Foreign<Signature>) -> Self {
        self.closures.insert(name, closure.erase());
        self
    }

    /// Changes how much the run may take.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Lets races pass, for a kernel that has them on purpose.
    pub fn allow_races(mut self) -> Self {
        self.unchecked.push(FaultKind::Race);
        self
    }

    /// Lets undefined values pass. A lane that a load leaves undefined is then zero.
    pub fn allow_undefined_values(mut self) -> Self {
        self.unchecked.push(FaultKind::UndefinedValue);
        self
    }

    /// Gives each line that the kernel prints to `print`, and not to standard output.
    pub fn on_print(mut self, print: impl FnMut(&str) + 'a) -> Self {
        self.callbacks.print = Some(Box::new(print));
        self
    }

    /// Gives `show` a line for each result of each op that one program runs. Indices that `program`
    /// leaves out are 0.
    pub fn trace(mut self, program: &[usize], show: impl FnMut(&str) + 'a) -> Self {
        self.callbacks.trace = Some((program.to_vec(), Box::new(show)));
        self
    }

    /// Tells `report` how many programs have ended, and of how many, after each.
    pub fn on_progress(mut self, report: impl FnMut(u64, u64) + 'a) -> Self {
        self.callbacks.progress = Some(Box::new(report));
        self
    }

    /// The functions of the module that could be meant, after checking that it verifies.
    pub(crate) fn candidates(&self) -> Result<Vec<Op>, Fault> {
        let cx = self.cx;
        if self.module.is_erased(cx) {
            return Err(Fault::new(FaultKind::Argument, "the module has been erased"));
        }
        self.module.verify(cx)?;
        let has_body = |op: &Op| {
            op.interface::<Callable>(cx).is_some_and(|callable| callable.body(cx, *op).is_some())
        };
        let inside = self.module.regions(cx).iter().flat_map(|region| region.ops(cx));
        let mut functions: Vec<_> =
            std::iter::once(self.module).chain(inside).filter(has_body).collect();
        if let Some(wanted) = &self.entry {
            let names: Vec<_> = functions.iter().map(|&function| name_of(cx, function)).collect();
            functions.retain(|&function| name_of(cx, function) == *wanted);
            if functions.is_empty() {
                let error = Diagnostic::new(format_args!(
                    "the module has no function `{wanted}` with a body"
                ));
                return Err(Fault::from_diagnostic(
                    FaultKind::Argument,
                    error.with_suggestion(wanted, names),
                ));
            }
        }
        if functions.is_empty() {
            return Err(Fault::new(FaultKind::Argument, "the module has no function with a body"));
        }
        Ok(functions)
    }

    /// The function that was named, or else the only one, or else the only public one.
    pub(crate) fn only_entry(&self) -> Result<Op, Fault> {
        let (cx, functions) = (self.cx, self.candidates()?);
        let public: Vec<_> = functions
            .iter()
            .copied()
            .filter(|op| op.visibility(cx) == Visibility::Public)
            .collect();
        if let ([only], _) | (_, [only]) = (&functions[..], &public[..]) {
            return Ok(*only);
        }
        let names: Vec<_> =
            functions.iter().map(|&function| format!("`{}`", name_of(cx, function))).collect();
        let message =
            format!("the module has several functions, so name the entry: {}", names.join(", "));
        Err(Fault::new(FaultKind::Argument, message))
    }

    /// The usual meanings, then those of this kind of launch, then the caller's.
    pub(crate) fn all_meanings(&self, of_kind: impl FnOnce(Meanings) -> Meanings) -> Meanings {
        self.closures.meanings(of_kind(crate::standard_meanings())).with_all(&self.meanings)
    }

    pub(crate) fn prepare(&self, meanings: &Meanings, entries: &[Op]) -> Result<Code, Fault> {
        Code::prepare(self.cx, meanings, self.limits, self.callbacks.trace.is_some(), entries)
    }

    /// A run of `code` with this launch's limits, checks and callbacks.
    pub(crate) fn start<'r>(&'r mut self, code: &'r Code) -> Run<'r> {
        let mut run = Run::new(self.cx, code, self.limits, &mut self.callbacks);
        for &kind in &self.unchecked {
            run.skip_check(kind);
        }
        run
    }

    /// An error if the program to trace lies outside `grid`, since nothing would be shown.
    pub(crate) fn check_traced(&self, grid: &[usize]) -> Result<(), Fault> {
        let Some((index, _)) = &self.callbacks.trace else { return Ok(()) };
        let is_inside =
            |(axis, &index): (usize, &usize)| index < grid.get(axis).copied().unwrap_or(1);
        if index.iter().enumerate().all(is_inside) {
            return Ok(());
        }
        let message = format!(
            "{} cannot be traced, since the grid is {grid:?}",
            ProgramId::new(index.clone(), None)
        );
        Err(Fault::new(FaultKind::Argument, message))
    }
}

impl<K> std::fmt::Debug for Launch<'_, K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Launch")
            .field("entry", &self.entry)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

pub(crate) fn name_of(cx: &Context, function: Op) -> String {
    function.symbol_name(cx).map(|name| name.to_string_lossy(cx).into_owned()).unwrap_or_default()
}

/// The parameters of a function that has a body.
pub(crate) fn parameters_of(cx: &Context, function: Op) -> &[Value] {
    let body = function.interface::<Callable>(cx).and_then(|callable| callable.body(cx, function));
    body.and_then(|body| body.entry_block(cx)).map_or(&[], |block| block.arguments(cx))
}
