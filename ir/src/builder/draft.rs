//! The one engine behind every typed builder.
//!
//! An op is made and inserted first, and checked where it stands, since a rule may look at the ops
//! around it. Results that are not given come last, since a function that infers them may read its regions.
//!
//! Invariant: an op that fails a check is erased again, with all that its regions' closures built.

use smallvec::SmallVec;

use super::placement::{check_operands_are_in_scope, check_position};
use super::{Builder, DraftRegion};
use crate::assemble::{self, KnownParts};
use crate::op::{Properties, Signature, Types, Verdict};
use crate::spec::{Arity, AttrField, OpSpec, OperandLayout, Traits, TypeRule, ValueField};
use crate::{
    Attr, Block, Context, Diagnostic, Dictionary, Location, Op, OpName, OpState, Result, Type,
    TypeInterner, Value, bail, ensure, limits, verifier,
};

type Infer = fn(&mut dyn TypeInterner, Op) -> Result<Vec<Type>>;

/// An op's parts, field by field.
pub struct Draft<'a> {
    /// The kind of op.
    pub spec: &'static OpSpec,
    /// Where it comes from.
    pub location: Location,
    /// The values of each operand field.
    pub operands: &'a [&'a [Value]],
    /// Each declared attribute, or why its Rust value is none.
    pub properties: &'a [Result<Option<Attr>>],
    /// Only an op with regions is given these.
    pub discardable_attrs: Option<Dictionary>,
    /// The blocks of each successor field.
    pub successors: &'a [&'a [Block]],
    /// The types that were given, with the index of their field.
    pub result_types: &'a [(u8, &'a [Type])],
    /// How the other results' types follow.
    pub result_rules: &'static [TypeRule],
    /// Gives all result types instead.
    pub infer: Option<Infer>,
}

/// The parts of a draft, in one list each.
#[derive(Default)]
struct Inputs {
    operands: SmallVec<[Value; 8]>,
    properties: Properties,
    /// Empty unless the op [is made with its results](Draft::is_made_with_results).
    result_types: Types,
}

/// A new op in its place.
enum Inserted {
    /// It has all its parts, and a signature that has passed its checks before.
    Known(Op),
    New(Op),
}

impl Draft<'_> {
    /// Makes, inserts and checks the op, or else leaves no trace of it.
    pub fn build(&self, b: &mut Builder<'_>, regions: Vec<DraftRegion<'_>>) -> Result<Op> {
        let earlier_changes = b.journal.len();
        let mut inputs = Inputs::default();
        let inserted = self.gather(b, &mut inputs).and_then(|()| self.insert(b, &inputs, &regions));
        let inserted = inserted.map_err(|error| locate(b, error, self.spec, self.location))?;
        let (op, checked) = match inserted {
            Inserted::Known(op) => {
                let checked = check_operands_are_in_scope(b, op);
                (op, checked.and_then(|()| verifier::check_in_context(b, op, self.spec)))
            }
            Inserted::New(op) => (op, self.complete(b, op, regions)),
        };
        if let Err(error) = checked {
            let error = withdraw(b, op, error);
            b.journal.truncate(earlier_changes);
            return Err(error);
        }
        Ok(op)
    }

    #[inline]
    fn gather(&self, cx: &mut Context, inputs: &mut Inputs) -> Result<()> {
        for &field in self.operands {
            for &operand in field {
                inputs.operands.push(operand);
            }
        }
        for property in self.properties {
            inputs.properties.push(*property.as_ref().map_err(Diagnostic::clone)?);
        }
        if self.is_made_with_results() {
            for &(_, types) in self.result_types {
                for &ty in types {
                    inputs.result_types.push(ty);
                }
            }
        }
        if let OperandLayout::Segments(_) = self.spec.operand_layout {
            // The sizes have a slot after those of the declared attributes.
            inputs.properties.push(None);
            assemble::set_segment_sizes(cx, self.spec, &mut inputs.properties, |field| {
                self.operands[field.index()].len()
            })?;
        } else if self.spec.traits.contains(Traits::SameVariadicOperandSize) {
            self.check_lists_are_even()?;
        }
        if self.spec.result_segments.is_some() {
            inputs.properties.push(None);
            assemble::set_result_segment_sizes(cx, self.spec, &mut inputs.properties, |field| {
                // A field whose types were not given gets one from a rule.
                let given = self.result_types.iter().find(|(index, _)| *index == field.0);
                given.map_or(1, |(_, types)| types.len())
            })?;
        }
        Ok(())
    }

    /// Their sizes are not stored, so an uneven split would be read back as another.
    fn check_lists_are_even(&self) -> Result<()> {
        let fields = self.spec.operands.iter().zip(self.operands);
        let mut lists = fields.filter(|(field, _)| field.arity != Arity::One);
        let Some((first, first_values)) = lists.next() else { return Ok(()) };
        for (other, values) in lists {
            ensure!(
                values.len() == first_values.len(),
                "`{}` and `{}` must be equally long, but have {} and {} values",
                first.name,
                other.name,
                first_values.len(),
                values.len()
            );
        }
        Ok(())
    }

    #[inline]
    fn insert(
        &self,
        b: &mut Builder<'_>,
        inputs: &Inputs,
        regions: &[DraftRegion<'_>],
    ) -> Result<Inserted> {
        let cx = &mut *b.cx;
        let place = b.point.map(|point| point.resolve(cx)).transpose()?;
        if let Some((block, next)) = place {
            check_position(cx, self.spec, block, next)?;
        }
        let state = OpState::new(OpName::of(cx, self.spec)?, self.location)
            .operands(&inputs.operands)
            .properties(&inputs.properties)
            .result_types(&inputs.result_types);
        let signature = state.signature(cx)?;
        let inserted = if !(regions.is_empty() && self.successors.is_empty()) {
            let regions: Vec<_> = regions.iter().map(|region| region.create(cx)).collect();
            let successors = self.successors.concat();
            Inserted::New(
                state.regions(&regions).successors(&successors).create_with(cx, signature)?,
            )
        } else if let Some(known) = self.known_signature(cx, signature) {
            Inserted::Known(known.create(cx, self.location, &inputs.operands))
        } else {
            Inserted::New(state.create_with(cx, signature)?)
        };
        if let Some((block, next)) = place {
            let (Inserted::Known(op) | Inserted::New(op)) = inserted;
            op.link(cx, block, next);
        }
        Ok(inserted)
    }

    /// Whether all the result types are given, and no closure could see the results too early.
    #[inline]
    fn is_made_with_results(&self) -> bool {
        self.infer.is_none() && self.result_rules.is_empty() && self.spec.regions.is_empty()
    }

    /// Whether the type rules give all the results, from the rest of the signature.
    #[inline]
    fn has_implied_results(&self) -> bool {
        self.infer.is_none() && self.result_types.is_empty() && self.spec.regions.is_empty()
    }

    /// What an earlier op came to that started with `signature`, and passed its checks.
    #[inline]
    fn known_signature(&self, cx: &Context, signature: Signature) -> Option<Signature> {
        if self.is_made_with_results() {
            (signature.verdict(cx) != Verdict::Unknown).then_some(signature)
        } else if self.has_implied_results() {
            signature.completed(cx)
        } else {
            None
        }
    }

    /// The slow path: fills the regions, works out the results, and checks all of the op.
    #[inline(never)]
    fn complete(&self, b: &mut Builder<'_>, op: Op, regions: Vec<DraftRegion<'_>>) -> Result<()> {
        if let Some(attributes) = self.discardable_attrs {
            op.set_discardable_attrs(b, attributes)?;
        }
        check_before_regions(b, op, self.spec)?;
        if self.is_made_with_results() {
            return check_after_regions(b, op, self.spec);
        }
        for (index, region) in regions.into_iter().enumerate() {
            region.fill(b, op, index)?;
        }
        let types = match self.infer {
            Some(infer) => infer(b.cx, op)?.into(),
            None => self.result_types(b, op)?,
        };
        let without_results = op.signature(b);
        op.allocate_results(b, &types);
        check_after_regions(b, op, self.spec)?;
        if self.has_implied_results()
            && let (Some(without_results), Some(completed)) = (without_results, op.signature(b))
        {
            without_results.set_completed(b, completed);
        }
        Ok(())
    }

    #[inline]
    fn result_types(&self, cx: &mut Context, op: Op) -> Result<Types> {
        let mut known = Unfinished { op, results: SmallVec::new() };
        for &(field, types) in self.result_types {
            known.results.extend(types.iter().map(|&ty| (field, ty)));
        }
        for rule in self.result_rules {
            let ValueField::Result(target) = rule.target else { continue };
            for ty in assemble::implied_types(cx, self.spec, rule, &known, 1)? {
                known.results.push((target.0, ty));
            }
        }
        // The rules run in the order in which they depend on one another.
        known.results.sort_by_key(|&(field, _)| field);
        Ok(known.results.iter().map(|&(_, ty)| ty).collect())
    }
}

/// An op that has no results yet, and the types found for them so far, with the index of their field.
struct Unfinished {
    op: Op,
    results: SmallVec<[(u8, Type); 4]>,
}

impl KnownParts for Unfinished {
    fn types(&self, cx: &Context, field: ValueField) -> impl Iterator<Item = Type> {
        let types: Types = match field {
            ValueField::Operand(_) => self.op.types(cx, field).collect(),
            ValueField::Result(field) => {
                let results = self.results.iter().filter(|&&(each, _)| each == field.0);
                results.map(|&(_, ty)| ty).collect()
            }
        };
        types.into_iter()
    }

    fn attribute(&self, cx: &Context, field: AttrField) -> Option<Attr> {
        self.op.property(cx, field)
    }
}

/// All that the closures of the regions and the rules for the results may rely on.
pub(super) fn check_before_regions(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    verifier::check_inputs(cx, op, spec)?;
    check_operands_are_in_scope(cx, op)?;
    if let Some(index) = op.successors(cx).iter().position(|block| block.is_entry(cx)) {
        bail!("successor #{index} is an entry block, which nothing may branch to");
    }
    if !op.regions(cx).is_empty() {
        limits::check_region_depth(op.ancestors(cx).count())?;
    }
    Ok(())
}

pub(super) fn check_after_regions(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    verifier::check_rest(cx, op, spec)?;
    if !op.regions(cx).is_empty() {
        verifier::check_built_regions(cx, op)?;
    }
    Ok(())
}

/// Gives an error the name and the location of an op that could not be made.
#[cold]
pub(super) fn locate(
    cx: &Context,
    error: Diagnostic,
    spec: &OpSpec,
    location: Location,
) -> Diagnostic {
    error.about(spec.name).at(location.position(cx))
}

/// Takes back an op that failed a check, and gives the error its name and location.
#[cold]
pub(super) fn withdraw(cx: &mut Context, op: Op, error: Diagnostic) -> Diagnostic {
    if op.is_erased(cx) {
        return error;
    }
    let error = error.attributed_to(cx, op);
    // Erasing fails only if a region's closure let one of its values out.
    if op.erase(cx).is_err() {
        op.detach(cx);
    }
    error
}
