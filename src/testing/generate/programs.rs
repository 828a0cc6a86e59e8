//! A generator's programs: modules with inputs on which they are well defined.

use std::rc::Rc;

use proptest::strategy::Strategy;
use smalti_ir::__private::ContextInternals;

use super::Generator;
use super::choices::Choices;
use super::maker::{Maker, Purpose};
use super::numbers::Temper;
use super::plan::is_fast_math;
use super::shrinking::{FromSeed, Shrinking};
use crate::testing::program::{ENTRY, Program, Runner};
use crate::{Context, Op, Result, Source, Visibility, WalkOrder, parse_module};

/// The inputs that a program is made to be well defined on, and those that are tried on it in all.
const REPAIRED_INPUTS: u64 = 2;
const INPUTS: u64 = 4;
/// A smaller program has other parameters, so the inputs that showed the fault have to be found again.
const INPUTS_WHEN_SHRINKING: u64 = 20;
/// A function that the user wrote is the only one of its kind, so it gets more.
const INPUTS_FOR_WRITTEN: u64 = 48;

impl Generator {
    /// Programs that are well defined, with inputs. They hold only ops that have a
    /// [meaning](Generator::meanings), and no `fastmath` flags.
    pub fn programs(&self) -> impl Strategy<Value = Program> + use<> {
        FromSeed(self.clone(), |generator, seed| {
            let mut maker = Maker::new(generator, Purpose::Running, Choices::seeded(seed));
            let module = maker.module()?;
            let runner = generator.runner(ENTRY);
            let temper = maker.temper;
            let inputs = move |count| {
                let temper_of = move |index| {
                    if index < REPAIRED_INPUTS { temper } else { Temper::Edges }
                };
                (0..count).map(move |index| (temper_of(index), seed.wrapping_add(index)))
            };
            let seeds: Vec<_> = inputs(REPAIRED_INPUTS).map(|(_, seed)| seed).collect();
            maker.repair(module, &runner, &seeds)?;
            let first = Program::new(&maker.cx, module, &runner, inputs(INPUTS))?;
            let as_program = move |cx: &Context, module| {
                Program::new(cx, module, &runner, inputs(INPUTS_WHEN_SHRINKING))
            };
            Some(Shrinking::new(first, Box::new(as_program)))
        })
    }

    /// A program for each public function in `text` that is well defined on some generated inputs, and
    /// has no `fastmath` flags. So a pass can be held against the interpreter on IR that you wrote.
    ///
    /// ```
    /// let generator = smalti::testing::Generator::new(&smalti::context(), ["arith"])?;
    /// let text = "func.func @f(%x: i8, %y: i8) -> i8 {
    ///     %0 = arith.addi %x, %y : i8
    ///     %1 = arith.subi %0, %y : i8
    ///     return %1 : i8
    /// }";
    /// for program in generator.programs_in(text)? {
    ///     program.check_pass(smalti::passes::canonicalize)?;
    /// }
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or has no such function.
    pub fn programs_in<'a>(&self, text: impl Into<Source<'a>>) -> Result<Vec<Program>> {
        let cx = &mut self.context.borrow().empty_copy();
        let module = parse_module(cx, text)?;
        let is_inexact =
            |op: Op| op.properties(cx).iter().flatten().any(|&attr| is_fast_math(cx, attr));
        let mut programs = Vec::new();
        for function in module.body(cx).ops(cx) {
            let Some(name) = function.symbol_name(cx) else { continue };
            // A private function may come to rely on what its callers pass.
            if function.visibility(cx) != Visibility::Public
                || function.walk(cx, WalkOrder::Pre).any(is_inexact)
            {
                continue;
            }
            let tempers = [Temper::Small, Temper::SmallOrNegative, Temper::Edges, Temper::Edges];
            let seeds =
                (0..INPUTS_FOR_WRITTEN).map(|seed| (tempers[seed as usize % tempers.len()], seed));
            programs.extend(Program::new(
                cx,
                module,
                &self.runner(&name.to_string_lossy(cx)),
                seeds,
            ));
        }
        if programs.is_empty() {
            return Err(module.error(
                cx,
                "none of its public functions runs without a fault on generated inputs",
            ));
        }
        Ok(programs)
    }

    fn runner(&self, entry: &str) -> Rc<Runner> {
        Rc::new(Runner {
            entry: entry.to_owned(),
            meanings: self.meanings.clone(),
            own_meanings: self.own_meanings.clone(),
            domains: self.domains.clone(),
            is_kernel: self.makes_kernels,
        })
    }
}
