//! The one engine behind every typed builder.

use smallvec::SmallVec;

use super::Builder;
use super::placement::{check_operands_are_in_scope, check_position};
use crate::op::Types;
use crate::spec::{Arity, OpSpec, OperandLayout, Traits, TypeOrigin, TypeRule, ValueField};
use crate::{
    Attr, Block, Context, Diagnostic, Dictionary, InsertionPoint, Location, Op, OpName, OpState,
    Region, Result, Type, TypeInterner, Value, bail, verifier,
};

/// Fills a region's entry block from its arguments, and returns the operands of its terminator.
#[doc(hidden)]
pub type RegionBody<'a> = Box<dyn FnOnce(&mut Builder<'_>, &[Value]) -> Result<Vec<Value>> + 'a>;

type Infer = fn(&mut dyn TypeInterner, Op) -> Result<Vec<Type>>;

/// An op's parts, field by field.
#[doc(hidden)]
pub struct Draft<'a> {
    pub spec: &'static OpSpec,
    pub location: Location,
    pub operands: &'a [&'a [Value]],
    pub properties: &'a [Result<Option<Attr>>],
    pub discardable_attrs: Option<Dictionary>,
    pub successors: &'a [&'a [Block]],
    /// The types that were given, with the index of their field.
    pub result_types: &'a [(u8, &'a [Type])],
    /// How the other results' types follow.
    pub result_rules: &'static [TypeRule],
    /// Gives all result types instead.
    pub infer: Option<Infer>,
}

#[doc(hidden)]
pub struct DraftRegion<'a> {
    /// Without one, the region stays empty.
    pub body: Option<RegionBody<'a>>,
    pub arguments: fn(&Context, Op, usize) -> Vec<Type>,
    pub terminator: Option<&'static OpSpec>,
}

/// The operands and properties of a draft, in one list each.
#[derive(Default)]
struct Inputs {
    operands: SmallVec<[Value; 8]>,
    properties: SmallVec<[Option<Attr>; 8]>,
}

impl Draft<'_> {
    /// Makes, inserts and checks the op, or else leaves no trace of it.
    pub fn build(&self, b: &mut Builder<'_>, regions: Vec<DraftRegion<'_>>) -> Result<Op> {
        let (changes, mut inputs) = (b.journal.len(), Inputs::default());
        let inserted = self.gather(b, &mut inputs).and_then(|()| self.insert(b, &inputs, &regions));
        let op = inserted.map_err(|error| self.place(b, error))?;
        // An op has its result by now only if its signature was cached.
        let is_cached = !op.results(b).is_empty();
        let checked = if is_cached {
            check_operands_are_in_scope(b, op)
                .and_then(|()| verifier::check_in_context(b, op, self.spec))
        } else {
            self.complete(b, op, regions).map(|()| self.cache_signature(b, op, &inputs))
        };
        checked.map(|()| op).map_err(|error| {
            let error = withdraw(b, op, error);
            b.journal.truncate(changes);
            error
        })
    }

    #[cold]
    fn place(&self, cx: &Context, error: Diagnostic) -> Diagnostic {
        error.about(self.spec.name).at(self.location.position(cx))
    }

    #[inline]
    fn gather(&self, cx: &mut Context, inputs: &mut Inputs) -> Result<()> {
        for field in self.operands {
            field.iter().for_each(|&operand| inputs.operands.push(operand));
        }
        for property in self.properties {
            inputs.properties.push(*property.as_ref().map_err(Diagnostic::clone)?);
        }
        if let OperandLayout::Segments(_) = self.spec.operand_layout {
            let sizes: SmallVec<[_; 8]> =
                self.operands.iter().map(|field| field.len() as i32).collect();
            inputs.properties.push(Some(cx.segment_sizes(&sizes)?));
        } else if self.spec.traits.contains(Traits::SameVariadicOperandSize) {
            self.check_lists_are_even()?;
        }
        Ok(())
    }

    #[inline]
    fn insert(
        &self,
        b: &mut Builder<'_>,
        inputs: &Inputs,
        regions: &[DraftRegion<'_>],
    ) -> Result<Op> {
        let cx = &mut *b.cx;
        let place = b.point.map(|point| point.resolve(cx)).transpose()?;
        if let Some((block, next)) = place {
            check_position(cx, self.spec, block, next)?;
        }
        let (name, operands, properties) =
            (OpName::of(cx, self.spec)?, &*inputs.operands, &*inputs.properties);
        let result = cx.cached_result_type(name, properties, operands);
        let state = OpState::new(name, self.location)
            .operands(operands)
            .properties(properties)
            .result_types(result.as_slice());
        let op = if regions.is_empty() && self.successors.is_empty() {
            state.create(cx)?
        } else {
            let regions: Vec<_> = regions.iter().map(|region| region.create(cx)).collect();
            state.regions(&regions).successors(&self.successors.concat()).create(cx)?
        };
        if let Some((block, next)) = place {
            op.link(cx, block, next);
        }
        Ok(op)
    }

    /// Only for kinds of op whose inputs decide all that [`Draft::complete`] does.
    fn cache_signature(&self, cx: &mut Context, op: Op, inputs: &Inputs) {
        let is_plain = self.result_types.is_empty()
            && self.infer.is_none()
            && self.spec.regions.is_empty()
            && self.spec.successors.is_empty();
        let results = op.results(cx);
        if is_plain
            && results.len() == 1
            && let Some(result) = results.get(0)
        {
            cx.cache_signature(op.name(cx), &inputs.properties, &inputs.operands, result.ty(cx));
        }
    }

    /// Their sizes are not stored, so an uneven split would be read back as another.
    fn check_lists_are_even(&self) -> Result<()> {
        let fields = self.spec.operands.iter().zip(self.operands);
        let mut lists = fields.filter(|(field, _)| field.arity != Arity::One);
        let Some((first, model)) = lists.next() else { return Ok(()) };
        match lists.find(|(_, values)| values.len() != model.len()) {
            Some((other, values)) => bail!(
                "`{}` and `{}` must be equally long, but have {} and {} values",
                first.name,
                other.name,
                model.len(),
                values.len()
            ),
            None => Ok(()),
        }
    }

    #[inline(never)]
    fn complete(&self, b: &mut Builder<'_>, op: Op, regions: Vec<DraftRegion<'_>>) -> Result<()> {
        if let Some(attributes) = self.discardable_attrs {
            op.set_discardable_attrs(b, attributes)?;
        }
        verifier::check_inputs(b, op, self.spec)?;
        check_operands_are_in_scope(b, op)?;
        if let Some(index) = op.successors(b).iter().position(|block| block.is_entry(b)) {
            bail!("successor #{index} is an entry block, which nothing may branch to");
        }
        let has_regions = !regions.is_empty();
        if has_regions {
            crate::limits::check_region_depth(op.ancestors(b).count())?;
            for (index, region) in regions.into_iter().enumerate() {
                region.fill(b, op, index)?;
            }
        }
        match self.infer {
            Some(infer) => {
                let types = infer(b.cx, op)?;
                op.allocate_results(b, &types);
            }
            None => {
                let types = self.result_types(b, op)?;
                op.allocate_results(b, &types);
            }
        }
        verifier::check_rest(b, op, self.spec)?;
        if has_regions { verifier::check_built_regions(b, op) } else { Ok(()) }
    }

    #[inline]
    fn result_types(&self, cx: &mut Context, op: Op) -> Result<Types> {
        let mut known = SmallVec::<[(u8, Type); 4]>::new();
        for &(field, types) in self.result_types {
            known.extend(types.iter().map(|&ty| (field, ty)));
        }
        for rule in self.result_rules {
            let ValueField::Result(target) = rule.target else { continue };
            let first = known.len();
            match rule.origin {
                TypeOrigin::Value(ValueField::Operand(field)) => known.extend(
                    self.operands[field.index()].iter().map(|each| (target.0, each.ty(cx))),
                ),
                TypeOrigin::Value(ValueField::Result(field)) => {
                    let origins = known.iter().filter(|each| each.0 == field.0);
                    let types: Types = origins.map(|each| each.1).collect();
                    known.extend(types.into_iter().map(|ty| (target.0, ty)));
                }
                TypeOrigin::Attribute(field) => {
                    let Some(ty) = op.property(cx, field).and_then(|attr| attr.ty(cx)) else {
                        let name = self.spec.attributes[field.index()].name;
                        bail!("the attribute `{name}` must have a type");
                    };
                    known.push((target.0, ty));
                }
                TypeOrigin::Constraint => {
                    let ty = self.spec.value(rule.target).constraint.exact_type();
                    known.extend(ty.map(|ty| (target.0, ty)));
                }
            }
            if let Some(derive) = rule.derive {
                for (_, ty) in &mut known[first..] {
                    *ty = derive(cx, *ty)?;
                }
            }
        }
        if known.len() > 1 {
            known.sort_by_key(|each| each.0);
        }
        Ok(known.iter().map(|each| each.1).collect())
    }
}

impl DraftRegion<'_> {
    fn create(&self, cx: &mut Context) -> Region {
        let region = Region::new(cx);
        if self.body.is_some() {
            region.append_block(cx);
        }
        region
    }

    fn fill(self, outer: &mut Builder<'_>, op: Op, index: usize) -> Result<()> {
        let cx = &mut *outer.cx;
        let (Some(body), Some(entry)) = (self.body, op.regions(cx)[index].entry_block(cx)) else {
            return Ok(());
        };
        let location = op.location(cx);
        let types = (self.arguments)(cx, op, index);
        let arguments: Vec<_> =
            types.into_iter().map(|ty| entry.add_argument(cx, ty, location)).collect();
        let b = &mut Builder { cx, point: Some(InsertionPoint::End(entry)), ..*outer };
        let values = body(b, &arguments)?;
        op.check_live(b)?;

        let last_block = b.point.map(|point| point.resolve(b)).transpose()?;
        let has_ended = last_block.is_none_or(|(block, _)| block.terminator(b).is_some());
        if self.terminator.is_none() && entry.first_op(b).is_none() {
            check_may_stay_empty(b, op, index)?;
        }
        let Some(spec) = self.terminator.filter(|_| !(has_ended && values.is_empty())) else {
            return Ok(());
        };
        let nested = spec.regions.iter().filter(|region| !region.variadic).map(|_| DraftRegion {
            body: Some(Box::new(|_, _| Ok(Vec::new()))),
            arguments: |_, _, _| Vec::new(),
            terminator: None,
        });
        let terminator = Draft {
            spec,
            location,
            operands: &[&values],
            properties: &[],
            discardable_attrs: None,
            successors: &[],
            result_types: &[],
            result_rules: &[],
            infer: None,
        };
        terminator.build(b, nested.collect()).map(drop)
    }
}

/// For a region whose terminator only its closure can build.
fn check_may_stay_empty(cx: &Context, op: Op, index: usize) -> Result<()> {
    match op.spec(cx).and_then(|spec| spec.regions.get(index)) {
        Some(region) if !op.has_traits(cx, Traits::NoTerminator) => {
            bail!("the closure for `{}` must build a terminator, but built nothing", region.name)
        }
        _ => Ok(()),
    }
}

#[cold]
fn withdraw(cx: &mut Context, op: Op, error: Diagnostic) -> Diagnostic {
    if op.is_erased(cx) {
        return error;
    }
    let error = error.blaming(cx, op);
    // Erasing fails only if a region's closure let one of its values out.
    if op.erase(cx).is_err() {
        op.detach(cx);
    }
    error
}
