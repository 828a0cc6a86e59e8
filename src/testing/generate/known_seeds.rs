//! Seeds that are known to give a type or an attribute for a field, or a valid op.
//!
//! Some constraints and rules are met once in hundreds of tries. So a generator searches for each only
//! once, and keeps the seeds that led there. A seed holds for any context, which a type would not.
//!
//! Invariant: a search depends on nothing but the generator, so a sample does not depend on those that
//! were made before it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::choices::Choices;
use super::maker::{Maker, Purpose};
use super::plan::Plan;
use crate::spec::{AttrField, OpSpec, ValueField};
use crate::{Attr, Type};

const SEEDS_WANTED: usize = 6;
const TRIES_FOR_A_FIELD: u64 = 2000;
const TRIES_FOR_AN_OP: u64 = 600;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Goal {
    Type(&'static OpSpec, ValueField),
    Property(&'static OpSpec, AttrField),
    Op(&'static OpSpec),
}

type Seeds = Rc<[u64]>;

#[derive(Default)]
pub(super) struct KnownSeeds(RefCell<HashMap<(Purpose, Goal), Seeds>>);

impl Maker<'_> {
    /// A type that suits a field, where few do.
    pub(super) fn rare_type(&mut self, spec: &'static OpSpec, field: ValueField) -> Option<Type> {
        let constraint = spec.value(field).constraint;
        self.rare(Goal::Type(spec, field), |this| {
            this.usual_type(2).ok().filter(|&ty| this.suits(constraint, ty))
        })
    }

    /// An attribute that suits a field, where few do.
    pub(super) fn rare_property(
        &mut self,
        spec: &'static OpSpec,
        field: AttrField,
    ) -> Option<Attr> {
        self.rare(Goal::Property(spec, field), |this| {
            this.property(&Plan::new(spec), &spec.attributes[field.index()])
        })
    }

    fn rare<T>(&mut self, goal: Goal, make: impl Fn(&mut Maker) -> Option<T>) -> Option<T> {
        let seeds = self.seeds(goal, TRIES_FOR_A_FIELD, |searcher, seed| {
            searcher.replay(seed, |this| make(this)).is_some()
        });
        let seed = self.any_of(&seeds)?;
        self.replay(seed, |this| make(this))
    }

    /// A plan that has given a valid op before. There is none if the op is too hard to guess.
    pub(super) fn known_plan(&mut self, spec: &'static OpSpec) -> Option<Plan> {
        let make = |this: &mut Maker| this.complete(Plan::new(spec));
        let mut place = None;
        let seeds = self.seeds(Goal::Op(spec), TRIES_FOR_AN_OP, |searcher, seed| {
            if place.is_none() {
                place = searcher
                    .start_module()
                    .and_then(|module| searcher.start_function(module, b"main", 0));
            }
            let (Some(plan), Some(place)) = (searcher.replay(seed, make), &mut place) else {
                return false;
            };
            searcher.attempt(place, |this, place| this.build(place, &plan)).is_some()
        });
        let seed = self.any_of(&seeds)?;
        self.replay(seed, make)
    }

    fn seeds(
        &self,
        goal: Goal,
        tries: u64,
        mut works: impl FnMut(&mut Maker, u64) -> bool,
    ) -> Seeds {
        let KnownSeeds(known) = &*self.generator.known_seeds;
        if let Some(seeds) = known.borrow().get(&(self.purpose, goal)) {
            return seeds.clone();
        }
        let searcher = &mut Maker::new(self.generator, self.purpose, Choices::seeded(0));
        let seeds: Seeds =
            (0..tries).filter(|&seed| works(searcher, seed)).take(SEEDS_WANTED).collect();
        known.borrow_mut().insert((self.purpose, goal), seeds.clone());
        seeds
    }
}
