//! Whole tests in one call.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

use super::choices::Choices;
use super::maker::{Maker, Purpose};
use super::{Generator, Sample, ops};
use crate::builtin::{self, ModuleOp};
use crate::spec::OpSpec;
use crate::testing::check_round_trip;
use crate::testing::program::without_place;
use crate::{Builder, Context, IntoAttr, Location, Op, Result, WalkOrder};

/// What a check of a [`Generator`] has found, with the smallest module that shows it.
///
/// `Debug` is the same as `Display`, since that is what a test that returns it shows.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    message: String,
    module: Option<String>,
}

impl Failure {
    fn without_module(message: &str) -> Self {
        Self { message: message.to_owned(), module: None }
    }

    /// The text of the smallest module. There is none if nothing could be generated.
    pub fn module(&self) -> Option<&str> {
        self.module.as_deref()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match &self.module {
            Some(module) => write!(f, "\nthe smallest module that shows it is:\n{module}"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

impl From<Failure> for crate::Diagnostic {
    fn from(failure: Failure) -> Self {
        Self::new(&failure).with_cause(failure)
    }
}

impl Generator {
    /// Checks the [round trip](check_round_trip) of generated types, attributes and modules.
    ///
    /// The samples are the same on each run, unless `PROPTEST_RNG_SEED` gives another seed.
    pub fn check_round_trips(&self) -> Result<(), Failure> {
        let seen = RefCell::new(HashSet::new());
        let check = |sample: Sample<ModuleOp>| {
            let (cx, module) = sample.into_parts();
            seen.borrow_mut().extend(kinds_in(&cx, module));
            check_round_trip(&cx, module)
        };
        // A generated module has mostly what its ops take, so each type and attribute gets one of its own.
        self.check(self.types().prop_filter_map("it is too deep", holding), check)?;
        self.check(self.attributes().prop_filter_map("it is too deep", holding), check)?;
        self.check(self.modules(), check)?;
        require_one_of(&self.ops, &seen.borrow())
    }

    /// Holds `pass` against the interpreter on generated programs, as [`Program::check_pass`] does on one.
    /// It is given the module. A panic in it is a failure like any other.
    ///
    /// It is also a failure if an op of yours has no meaning, or if no program holds any of the ops.
    ///
    /// [`Program::check_pass`]: crate::testing::Program::check_pass
    pub fn check_pass(&self, pass: impl Fn(&mut Context, Op) -> Result<()>) -> Result<(), Failure> {
        let runnable = self.plain_ops(Purpose::Running);
        // Some of our own ops cannot be run, and the user can do nothing about those.
        let mut meaningless = self.plain_ops(Purpose::Printing);
        meaningless
            .retain(|spec| !runnable.contains(spec) && (runnable.is_empty() || !is_ours(spec)));
        if !meaningless.is_empty() || runnable.is_empty() {
            let names: Vec<_> = meaningless.iter().map(|spec| spec.name()).collect();
            return Err(Failure::without_module(&format!(
                "no program can hold the ops {names:?}; give them `meanings`, or leave them out with `without`"
            )));
        }
        let seen = RefCell::new(HashSet::new());
        self.check(self.programs(), |program| {
            seen.borrow_mut().extend(kinds_in(program.context(), program.module()));
            program.check_pass(&pass)
        })?;
        require_one_of(&runnable, &seen.borrow())
    }

    /// The names of the ops that no module will hold, since their rules are too hard to meet by chance and
    /// no [example](Generator::with_example) has one that can be copied. Assert that there are none.
    pub fn missing_ops(&self) -> Vec<&'static str> {
        let mut found = HashSet::new();
        for &spec in &self.ops {
            let examples = self
                .examples
                .iter()
                .copied()
                .filter(|&example| kinds_in(&self.context.borrow(), example).contains(&spec));
            for example in [None].into_iter().chain(examples.map(Some)) {
                if !found.contains(spec) {
                    found.extend(self.kinds_around(spec, example));
                }
            }
        }
        self.ops.iter().filter(|spec| !found.contains(*spec)).map(|spec| spec.name()).collect()
    }

    /// The kinds of op in a module that is made to hold a `spec`.
    fn kinds_around(
        &self,
        spec: &'static OpSpec,
        example: Option<ModuleOp>,
    ) -> Vec<&'static OpSpec> {
        // A terminator comes with its parent.
        let wanted: Vec<_> =
            if ops::is_plain(spec) || !spec.successors.is_empty() || spec.parents.is_empty() {
                vec![spec]
            } else {
                spec.parents().chain([spec]).collect()
            };
        let mut kinds = Vec::new();
        for seed in 0..24 {
            let maker = &mut Maker::new(self, Purpose::Printing, Choices::seeded(seed));
            let parent = maker.pick(&wanted);
            if let Some(module) = maker.module_with(parent, example) {
                kinds.extend(kinds_in(&maker.cx, module));
            }
            if kinds.contains(&spec) {
                break;
            }
        }
        kinds
    }

    fn check<S: Strategy>(
        &self,
        samples: S,
        test: impl Fn(S::Value) -> Result<()>,
    ) -> Result<(), Failure> {
        // These defaults come from the environment.
        let mut config =
            Config { failure_persistence: None, max_shrink_iters: 100_000, ..Config::default() };
        if std::env::var_os("PROPTEST_CASES").is_none() {
            config.cases = self.cases.unwrap_or((50 * self.ops.len() as u32).max(500));
        }
        if config.rng_seed == RngSeed::Random {
            config.rng_seed = RngSeed::Fixed(0);
        }
        if config.cases == 0 {
            return Err(Failure::without_module("there are no cases, so nothing was checked"));
        }
        let verdict = TestRunner::new(config).run(&samples, |sample| {
            test(sample).map_err(|error| TestCaseError::fail(without_place(&error, "\nnote: ")))
        });
        match verdict {
            Ok(()) => Ok(()),
            Err(TestError::Abort(reason)) => Err(Failure::without_module(reason.message())),
            Err(TestError::Fail(reason, sample)) => Err(Failure {
                message: reason.message().to_owned(),
                module: Some(format!("{sample:?}")),
            }),
        }
    }
}

/// A dialect that declares only types and attributes has no op to wait for.
fn require_one_of(ops: &[&'static OpSpec], seen: &HashSet<&'static OpSpec>) -> Result<(), Failure> {
    if ops.is_empty() || ops.iter().any(|spec| seen.contains(spec)) {
        return Ok(());
    }
    Err(Failure::without_module(
        "none of the ops could be generated, so nothing was checked; see `with_example`",
    ))
}

fn is_ours(spec: &OpSpec) -> bool {
    let mut ours = crate::dialects::DIALECTS.iter().flat_map(|dialect| dialect.ops());
    spec.dialect_name() == "builtin" || ours.any(|own| own == spec)
}

fn kinds_in(cx: &Context, module: ModuleOp) -> Vec<&'static OpSpec> {
    module.walk(cx, WalkOrder::Pre).filter_map(|op| op.spec(cx)).collect()
}

/// An empty module that has the sample as an attribute.
fn holding(sample: Sample<impl IntoAttr>) -> Option<Sample<ModuleOp>> {
    let (mut cx, value) = sample.into_parts();
    let b = &mut Builder::detached(&mut cx);
    b.set_location(Location::UNKNOWN);
    let module = builtin::module(|_| Ok(())).build(b).ok()?;
    module.set_attr(&mut cx, "any.sample", value).ok()?;
    Some(Sample { cx, value: module })
}
