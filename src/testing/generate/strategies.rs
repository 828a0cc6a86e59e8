//! A generator's strategies for proptest, and how their values shrink.
//!
//! A type or an attribute shrinks with the tape of choices that it was made from. A module is made from a
//! seed, and shrinks through the reducer, which sees its structure.

use std::fmt;
use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::Generator;
use super::choices::Choices;
use super::maker::{Maker, Purpose};
use super::numbers::Temper;
use crate::builtin::ModuleOp;
use crate::testing::program::{Program, Runner, copy};
use crate::testing::reduce::Reduction;
use crate::{Attr, Context, Print, PrintOptions, Type};

/// For one sample. A few fail, since an op's rules may read what is built after it.
const TRIES: usize = 50;
/// The inputs that a program is made to be well defined on, and those that are tried on it in all.
const REPAIRED_INPUTS: u64 = 2;
const INPUTS: u64 = 5;
/// A smaller program has other parameters, so the inputs that showed the fault have to be found again.
const INPUTS_WHEN_SHRINKING: u64 = 20;

/// A generated type, attribute or module, with the context that owns it. `Debug` gives its text.
pub struct Sample<T> {
    pub(super) cx: Context,
    pub(super) value: T,
}

impl<T> Sample<T> {
    /// The context and the value.
    pub fn into_parts(self) -> (Context, T) {
        (self.cx, self.value)
    }
}

impl fmt::Debug for Sample<Type> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.value.display(&self.cx))
    }
}

impl fmt::Debug for Sample<Attr> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.value.display(&self.cx))
    }
}

/// In generic form, since a custom form may be what is wrong.
impl fmt::Debug for Sample<ModuleOp> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut ops = self.value.walk(&self.cx, crate::WalkOrder::Pre);
        let has_locations = ops.any(|op| has_a_location(&self.cx, op));
        let options = PrintOptions::new().generic(true).locations(has_locations);
        write!(f, "{}", self.value.display_with(&self.cx, options))
    }
}

fn has_a_location(cx: &Context, op: crate::Op) -> bool {
    let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
    let of_arguments = blocks.flat_map(|block| block.arguments(cx)).map(|value| value.location(cx));
    of_arguments.chain([op.location(cx)]).any(|location| location != crate::Location::UNKNOWN)
}

impl Generator {
    /// The types of the dialects, and builtin ones.
    ///
    /// ```
    /// use smalti::testing::Generator;
    /// use smalti::testing::proptest::prelude::*;
    ///
    /// let generator = Generator::new(&smalti::context(), ["tt"])?;
    /// proptest!(|(sample in generator.types())| {
    ///     let (mut cx, ty) = sample.into_parts();
    ///     let text = ty.display(&cx).to_string();
    ///     prop_assert_eq!(smalti::parse_type(&mut cx, &text), Ok(ty));
    /// });
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn types(&self) -> impl Strategy<Value = Sample<Type>> + use<> {
        let specs: Vec<_> = self.dialects.iter().flat_map(|dialect| dialect.types()).collect();
        self.from_tape(move |maker| {
            let spec = maker.any_of(&specs).filter(|_| !maker.one_in(4));
            let own = spec.and_then(|spec| maker.type_of(spec, 2));
            own.or_else(|| maker.any_type(3).ok()).unwrap_or(Type::I32)
        })
    }

    /// The attributes of the dialects, and builtin ones.
    pub fn attributes(&self) -> impl Strategy<Value = Sample<Attr>> + use<> {
        let specs: Vec<_> = self.dialects.iter().flat_map(|dialect| dialect.attributes()).collect();
        self.from_tape(move |maker| {
            let spec = maker.any_of(&specs).filter(|_| !maker.one_in(4));
            let own = spec.and_then(|spec| maker.attr_of(spec, 2));
            own.or_else(|| maker.any_attr(3).ok()).unwrap_or(Attr::TRUE)
        })
    }

    fn from_tape<T, F>(&self, make: F) -> impl Strategy<Value = Sample<T>> + use<T, F>
    where
        Sample<T>: fmt::Debug,
        F: Fn(&mut Maker) -> T,
    {
        let generator = self.clone();
        vec(any::<u32>(), 0..120).prop_map(move |tape| {
            let mut maker =
                Maker::new(&generator, Purpose::Printing, Choices::Tape(tape.into_iter()));
            let value = make(&mut maker);
            Sample { cx: maker.cx, value }
        })
    }

    /// Modules that verify. They have locations, discardable attributes, and names that need quotes.
    pub fn modules(&self) -> impl Strategy<Value = Sample<ModuleOp>> + use<> {
        FromSeed(self.clone(), |generator, seed| {
            let mut maker = Maker::new(generator, Purpose::Printing, Choices::seeded(seed));
            let module = maker.module()?;
            let as_sample = |cx: &Context, module| {
                copy(cx, module).ok().map(|(cx, value)| Sample { cx, value })
            };
            let first = Sample { cx: maker.cx, value: module };
            Some(Shrinking::new(first, Box::new(as_sample)))
        })
    }

    /// Programs that are well defined, with inputs. They hold only ops that have a
    /// [meaning](Generator::meanings), and no `fastmath` flags.
    pub fn programs(&self) -> impl Strategy<Value = Program> + use<> {
        FromSeed(self.clone(), |generator, seed| {
            let mut maker = Maker::new(generator, Purpose::Running, Choices::seeded(seed));
            let module = maker.module()?;
            let runner = Rc::new(Runner {
                meanings: generator.meanings.clone(),
                own_meanings: generator.own_meanings.clone(),
                is_kernel: generator.makes_kernels,
            });
            let temper = maker.temper;
            let inputs = move |count| {
                let temper_of = move |index| {
                    if index < REPAIRED_INPUTS { temper } else { Temper::ALL[index as usize % 3] }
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
}

/// A value that is a module at heart.
pub(super) trait Reducible: fmt::Debug + Sized {
    fn parts(&self) -> (&Context, ModuleOp);
    fn duplicate(&self) -> Self;
}

impl Reducible for Sample<ModuleOp> {
    fn parts(&self) -> (&Context, ModuleOp) {
        (&self.cx, self.value)
    }

    fn duplicate(&self) -> Self {
        let (cx, value) = copy(&self.cx, self.value).expect("the new context is like the old");
        Self { cx, value }
    }
}

impl Reducible for Program {
    fn parts(&self) -> (&Context, ModuleOp) {
        (self.context(), self.module())
    }

    fn duplicate(&self) -> Self {
        self.clone()
    }
}

struct FromSeed<T>(Generator, fn(&Generator, u64) -> Option<Shrinking<T>>);

impl<T> fmt::Debug for FromSeed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Reducible> Strategy for FromSeed<T> {
    type Tree = Shrinking<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let Self(generator, make) = self;
        for _ in 0..TRIES {
            let seed = any::<u64>().new_tree(runner)?.current();
            if let Some(tree) = make(generator, seed) {
                return Ok(tree);
            }
        }
        Err(format!("nothing valid was generated in {TRIES} tries").into())
    }
}

/// Gives the value for a module, if that will do.
type Admit<T> = Box<dyn Fn(&Context, ModuleOp) -> Option<T>>;

struct Shrinking<T> {
    /// The smallest value that is known to fail the test.
    best: T,
    /// The value that is being tested, if it is another.
    candidate: Option<T>,
    /// It starts only once a test has failed.
    reduction: Option<Reduction>,
    admit: Admit<T>,
}

impl<T: Reducible> Shrinking<T> {
    fn new(best: T, admit: Admit<T>) -> Self {
        Self { best, candidate: None, reduction: None, admit }
    }

    fn advance(&mut self) -> bool {
        self.candidate = None;
        let Some(reduction) = &mut self.reduction else { return false };
        while self.candidate.is_none() {
            let Some((cx, module)) = reduction.next_candidate() else { return false };
            self.candidate = (self.admit)(cx, module);
        }
        true
    }
}

impl<T: Reducible> ValueTree for Shrinking<T> {
    type Value = T;

    fn current(&self) -> T {
        self.candidate.as_ref().unwrap_or(&self.best).duplicate()
    }

    /// The current value has failed the test.
    fn simplify(&mut self) -> bool {
        if let (Some(reduction), Some(candidate)) = (&mut self.reduction, self.candidate.take()) {
            reduction.accept();
            self.best = candidate;
        }
        if self.reduction.is_none() {
            let (cx, module) = self.best.parts();
            self.reduction = Reduction::new(cx, module).ok();
        }
        self.advance()
    }

    /// The current value has passed the test. Going back to the best value counts as a step too.
    fn complicate(&mut self) -> bool {
        if self.candidate.is_none() {
            return false;
        }
        self.advance();
        true
    }
}
