//! The strategy for what is a module at heart. It is made from a seed, and shrinks through the reducer,
//! which sees its structure.

use std::fmt;

use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::{Generator, Sample};
use crate::Context;
use crate::builtin::ModuleOp;
use crate::testing::program::{Program, copy};
use crate::testing::reduce::Reduction;

/// For one sample. A few fail, since an op's rules may read what is built after it.
const TRIES: usize = 50;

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

pub(super) struct FromSeed<T>(pub Generator, pub fn(&Generator, u64) -> Option<Shrinking<T>>);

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

pub(super) struct Shrinking<T> {
    /// The smallest value that is known to fail the test.
    best: T,
    /// The value that is being tested, if it is another.
    candidate: Option<T>,
    /// It starts only once a test has failed.
    reduction: Option<Reduction>,
    admit: Admit<T>,
}

impl<T: Reducible> Shrinking<T> {
    pub fn new(best: T, admit: Admit<T>) -> Self {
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
