//! Generating IR from declarations.
//!
//! Nothing here knows the rules of an op. `plan` picks types and attributes that its declaration admits,
//! `ops` builds it, and the verifier says whether it may stay. In the same way the interpreter says whether
//! a program is well defined, and `repair` takes out what it blames.

mod branches;
mod builtin;
mod checks;
mod choices;
mod declared;
mod examples;
mod functions;
mod improviser;
mod known_seeds;
mod maker;
mod numbers;
mod ops;
mod plan;
mod programs;
mod regions;
mod repair;
mod shrinking;
mod strategies;
#[cfg(feature = "triton")]
mod triton;
mod usual;
mod values;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use smalti_ir::__private::ContextInternals;

pub use self::checks::Failure;
pub(super) use self::choices::Choices;
use self::known_seeds::KnownSeeds;
use self::maker::Purpose;
pub(super) use self::numbers::Temper;
#[cfg(feature = "triton")]
pub(super) use self::plan::MOST_LANES;
pub use self::strategies::Sample;
use super::program::inputs::Domain;
use crate::builtin::ModuleOp;
use crate::dialects::{arith, func, ub};
use crate::run::meaning::Meanings;
use crate::spec::{Dialect, DialectType, OpSpec, Traits};
use crate::{Context, Diagnostic, OpView, Result, Source, ensure, parse_module};

/// Makes types, attributes, modules and programs from the declarations of some dialects.
///
/// Its `check_…` methods are whole tests. Its strategies are for properties of your own, with `proptest`.
///
/// ```
/// use smalti::testing::Generator;
///
/// let generator = Generator::new(&smalti::context(), ["arith", "scf.if"])?.cases(20);
/// generator.check_round_trips()?;
/// generator.check_pass(smalti::passes::canonicalize)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Generator {
    /// Holds the examples, and is the model for the context of each sample.
    context: Rc<RefCell<Context>>,
    /// Those that were named, or of which an op was.
    dialects: Vec<&'static Dialect>,
    ops: Vec<&'static OpSpec>,
    excluded: Vec<&'static OpSpec>,
    examples: Vec<ModuleOp>,
    /// The usual meanings and the user's.
    meanings: Meanings,
    own_meanings: Meanings,
    domains: Vec<Domain>,
    makes_kernels: bool,
    cases: Option<u32>,
    known_seeds: Rc<KnownSeeds>,
}

impl Generator {
    /// A generator of the dialects and ops in `names`, such as `"arith"` or `"scf.for"`.
    ///
    /// Each sample has a new context that knows and allows what `cx` does, and also func and arith, whose
    /// functions and constants hold the other ops together. If `cx` allows unregistered dialects, then
    /// types, attributes and modules hold some of those too.
    ///
    /// # Errors
    ///
    /// If there is no name, or `cx` has no dialect or op of one.
    pub fn new<'a>(cx: &Context, names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut context = cx.empty_copy();
        for needed in [&func::DIALECT, &arith::DIALECT] {
            if context.dialect(needed.name()).is_none() {
                context.register_dialect(needed);
            }
        }
        let (mut dialects, mut ops) = (Vec::<&Dialect>::new(), Vec::new());
        for name in names {
            let named = ops_named(&context, name)?;
            ops.retain(|spec| !named.contains(spec));
            ops.extend(named);
            let prefix = name.split('.').next().unwrap_or(name);
            dialects.retain(|dialect| dialect.name() != prefix);
            dialects.extend(context.dialect(prefix));
        }
        ensure!(!dialects.is_empty(), "name at least one dialect or op to generate");
        Ok(Self {
            context: Rc::new(RefCell::new(context)),
            dialects,
            ops,
            excluded: Vec::new(),
            examples: Vec::new(),
            meanings: smalti_meanings::standard_meanings(),
            own_meanings: Meanings::new(),
            domains: Vec::new(),
            makes_kernels: false,
            cases: None,
            known_seeds: Rc::default(),
        })
    }

    /// Leaves out the ops that `names` stand for.
    ///
    /// # Errors
    ///
    /// If there is no dialect or op of one of the names.
    pub fn without<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        for name in names {
            self.excluded.extend(ops_named(&self.context.borrow(), name)?);
        }
        self.ops.retain(|spec| !self.excluded.contains(spec));
        Ok(self.changed())
    }

    /// Adds a module whose ops are copied into samples, with other operands. That is for ops whose rules
    /// are too hard to meet by chance: see [`Generator::missing_ops`].
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or does not verify.
    pub fn with_example<'a>(mut self, text: impl Into<Source<'a>>) -> Result<Self> {
        self.examples.push(parse_module(&mut self.context.borrow_mut(), text)?);
        Ok(self)
    }

    /// Adds meanings for your ops and types. A program holds only ops that have one.
    pub fn meanings(mut self, meanings: Meanings) -> Self {
        self.meanings = self.meanings.with_all(&meanings);
        self.own_meanings = self.own_meanings.with_all(&meanings);
        self.changed()
    }

    /// Says which values a type of yours has, if not all bits are one. `into_range` is given the bits of each
    /// lane of an input, and returns those to pass instead, as `bits % modulus` would.
    pub fn with_inputs<T: DialectType>(
        mut self,
        into_range: impl Fn(&T, u64) -> u64 + 'static,
    ) -> Self {
        self.domains.push(Rc::new(move |cx, ty, bits| Some(into_range(&ty.cast(cx)?, bits))));
        self
    }

    /// Makes each function a Triton kernel, which loads its tensors and stores its results. A program then
    /// runs on a grid.
    #[cfg(feature = "triton")]
    pub fn triton_kernels(mut self) -> Self {
        let mut context = self.context.borrow_mut();
        if context.dialect("tt").is_none() {
            context.register_dialect(&crate::dialects::triton::DIALECT);
        }
        drop(context);
        self.makes_kernels = true;
        self.changed()
    }

    /// Sets how many samples each `check_…` method tries. The default is 50 for each op, and at least 500.
    /// The environment variable `PROPTEST_CASES` wins over both.
    pub fn cases(self, cases: u32) -> Self {
        Self { cases: Some(cases), ..self }
    }

    /// What was found out under the old settings may no longer hold.
    fn changed(self) -> Self {
        Self { known_seeds: Rc::default(), ..self }
    }

    fn can_use(&self, spec: &'static OpSpec, purpose: Purpose) -> bool {
        // The interpreter itself hands on the operands of a terminator that leaves its region.
        let is_exit = spec.traits().contains(Traits::Terminator) && spec.successors.is_empty();
        // It also lets `0 * poison` be 0, for masked loads, where a fold may make it poison.
        let can_run = (is_exit || self.meanings.covers(spec)) && spec != ub::PoisonOp::spec();
        !self.excluded.contains(&spec) && (purpose == Purpose::Printing || can_run)
    }

    fn ops_for(&self, purpose: Purpose) -> Vec<&'static OpSpec> {
        self.ops.iter().copied().filter(|spec| self.can_use(spec, purpose)).collect()
    }

    /// The ops that can stand anywhere in a block.
    fn plain_ops(&self, purpose: Purpose) -> Vec<&'static OpSpec> {
        self.ops_for(purpose).into_iter().filter(|spec| ops::is_plain(spec)).collect()
    }

    fn has_unregistered_ops(&self, purpose: Purpose) -> bool {
        purpose == Purpose::Printing && self.context.borrow().allows_unregistered_dialects()
    }
}

/// The op of this name, or the ops of the dialect of this name.
fn ops_named(cx: &Context, name: &str) -> Result<Vec<&'static OpSpec>> {
    let is_named = |spec: &&OpSpec| spec.name() == name || spec.dialect_name() == name;
    let ops: Vec<_> = cx.registered_ops().filter(is_named).collect();
    if ops.is_empty() && cx.dialect(name).is_none() {
        let dialects = cx.dialects().iter().map(|dialect| dialect.name());
        let known = dialects.chain(cx.registered_ops().map(OpSpec::name));
        let error = Diagnostic::new(format_args!("the context has no dialect or op `{name}`"));
        return Err(error.with_suggestion(name, known));
    }
    Ok(ops)
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("dialects", &self.dialects).finish_non_exhaustive()
    }
}
