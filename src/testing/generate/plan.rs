//! Choosing the types and the properties of an op, from its declaration.
//!
//! A plan meets the constraints and the type rules. Whether it meets the op's own rules is found out by
//! building it.

use smalti_ir::__private::{
    Arity, AttributeSpec, KnownParts, OperandLayout, TypeOrigin, implied_types,
};

use super::improviser::Improviser;
use super::maker::Maker;
use crate::dialects::arith::FastMathFlags;
use crate::spec::{AttrField, OpSpec, OperandField, ResultField, TypeConstraint, ValueField};
use crate::{Attr, AttrKind, Context, IntoAttr, Type};

/// The most lanes that a value of a program has, which keeps a run short.
pub(in crate::testing) const MOST_LANES: usize = 256;

#[derive(Clone)]
pub(super) struct Plan {
    pub spec: &'static OpSpec,
    /// The types of each field. `None` is not chosen yet, or for a result to be inferred.
    operands: Vec<Option<Vec<Type>>>,
    results: Vec<Option<Vec<Type>>>,
    pub properties: Vec<Option<Attr>>,
    /// Decides what the regions and the successors are like.
    pub seed: u64,
}

impl Plan {
    pub fn new(spec: &'static OpSpec) -> Self {
        Self {
            spec,
            operands: vec![None; spec.operands.len()],
            results: vec![None; spec.results.len()],
            properties: vec![None; spec.attributes.len()],
            seed: 0,
        }
    }

    /// Fixes the types of a field beforehand.
    pub fn with(mut self, field: impl Into<ValueField>, types: &[Type]) -> Self {
        *self.slot(field.into()) = Some(types.to_vec());
        self
    }

    pub fn of(&self, field: impl Into<ValueField>) -> Option<&[Type]> {
        match field.into() {
            ValueField::Operand(field) => self.operands[field.index()].as_deref(),
            ValueField::Result(field) => self.results[field.index()].as_deref(),
        }
    }

    pub fn operand_types(&self) -> Vec<Type> {
        self.operands.iter().flatten().flatten().copied().collect()
    }

    pub fn result_types(&self) -> Vec<Type> {
        self.results.iter().flatten().flatten().copied().collect()
    }

    fn slot(&mut self, field: ValueField) -> &mut Option<Vec<Type>> {
        match field {
            ValueField::Operand(field) => &mut self.operands[field.index()],
            ValueField::Result(field) => &mut self.results[field.index()],
        }
    }

    /// The fields whose types are still to be chosen, operands first.
    fn open_fields(&self) -> Vec<ValueField> {
        let operands = (0..self.operands.len()).map(|index| OperandField(index as u8).into());
        let results = (0..self.results.len()).map(|index| ResultField(index as u8).into());
        let results = results.filter(|_| self.spec.infer.is_none());
        operands.chain(results).filter(|&field| self.of(field).is_none()).collect()
    }
}

impl KnownParts for Plan {
    fn types(&self, _: &Context, field: ValueField) -> impl Iterator<Item = Type> {
        self.of(field).unwrap_or_default().iter().copied()
    }

    fn attribute(&self, _: &Context, field: AttrField) -> Option<Attr> {
        self.properties[field.index()]
    }
}

impl Maker<'_> {
    /// Chooses all that `plan` leaves open.
    pub(super) fn complete(&mut self, mut plan: Plan) -> Option<Plan> {
        // The lists of one op often have to be equally long, and a list of indices as long as a rank.
        let length = self.pick(&[1, 1, 0, 2, 2, 3]);
        loop {
            let open = plan.open_fields();
            let Some(&first) = open.first() else { break };
            if self.apply_a_rule(&mut plan, &open, length)? {
                continue;
            }
            let rules = plan.spec.type_rules;
            let is_derived = |field: ValueField| {
                let mut own = rules.iter().filter(|rule| rule.target == field);
                own.any(|rule| matches!(rule.origin, TypeOrigin::Value(_)))
            };
            let field = open.iter().copied().find(|&field| !is_derived(field)).unwrap_or(first);
            let mut types = Vec::new();
            for _ in 0..self.count_for(&plan, field, length) {
                types.push(self.type_for(&plan, field)?);
            }
            *plan.slot(field) = Some(types);
        }
        self.choose_properties(&mut plan)?;
        plan.seed = self.choices.word().into();
        Some(plan)
    }

    /// Tells whether there was a rule for an open field.
    fn apply_a_rule(
        &mut self,
        plan: &mut Plan,
        open: &[ValueField],
        length: usize,
    ) -> Option<bool> {
        for rule in plan.spec.type_rules {
            let is_ready = match rule.origin {
                TypeOrigin::Value(origin) => plan.of(origin).is_some(),
                // It is easier to make an attribute for a type.
                TypeOrigin::Attribute(_) => false,
                TypeOrigin::Constraint | TypeOrigin::Nothing => true,
            };
            if is_ready && open.contains(&rule.target) {
                let count = self.count_for(plan, rule.target, length);
                let types = implied_types(&mut self.cx, plan.spec, rule, plan, count).ok()?;
                *plan.slot(rule.target) = Some(types.to_vec());
                return Some(true);
            }
        }
        Some(false)
    }

    fn count_for(&mut self, plan: &Plan, field: ValueField, length: usize) -> usize {
        match plan.spec.value(field).arity {
            Arity::One => 1,
            Arity::Optional => self.below(2),
            Arity::Variadic => {
                let rank = plan
                    .operand_types()
                    .iter()
                    .rev()
                    .find_map(|ty| ty.shape(&self.cx))
                    .map(<[_]>::len);
                self.pick(&[length, length, rank.unwrap_or(length), 0])
            }
        }
    }

    fn type_for(&mut self, plan: &Plan, field: ValueField) -> Option<Type> {
        let constraint = plan.spec.value(field).constraint;
        if let Some(only) = constraint.exact_type() {
            return Some(only);
        }
        let own = [plan.operand_types(), plan.result_types()].concat();
        let mut hints = self.hints.clone();
        hints.retain(|&ty| self.suits(constraint, ty));
        let found = self.retry(16, |this| {
            let ty = match (this.below(8), this.any_of(&own)) {
                (0..3, Some(same)) => same,
                (3..7, Some(other)) => this.related_type(other)?,
                (0..6, None) if !hints.is_empty() => this.recent(&hints)?,
                (0..3 | 6, None) if !this.hints.is_empty() => {
                    let other = this.recent(&this.hints.clone())?;
                    this.related_type(other)?
                }
                _ => this.usual_type(2).ok()?,
            };
            this.suits(constraint, ty).then_some(ty)
        });
        found.or_else(|| self.rare_type(plan.spec, field))
    }

    pub(super) fn suits(&self, constraint: TypeConstraint, ty: Type) -> bool {
        if !constraint.accepts(&self.cx, ty) {
            return false;
        }
        if !self.is_for_running() {
            return true;
        }
        match self.generator.meanings.shaped(&self.cx, ty) {
            Ok(lanes) => (1..=MOST_LANES).contains(&lanes.count()),
            // A memref or a dialect's type may have a meaning without having lanes.
            Err(_) => !ty.is_vector(&self.cx) && !ty.is_tensor(&self.cx) && !ty.is_scalar(&self.cx),
        }
    }

    fn choose_properties(&mut self, plan: &mut Plan) -> Option<()> {
        let spec = plan.spec;
        for rule in spec.type_rules {
            if let TypeOrigin::Attribute(field) = rule.origin
                && let Some(&[ty, ..]) = plan.of(rule.target)
            {
                plan.properties[field.index()] = self.constant_attr(ty).ok();
            }
        }
        // Where an op has many optional attributes, few combinations of them are valid.
        let rarity = self.pick(&[2, 2, 6]);
        for (index, declared) in spec.attributes.iter().enumerate() {
            let field = AttrField(index as u8);
            let is_size = spec.operand_layout == OperandLayout::Segments(field)
                || spec.result_segments == Some(field);
            let may_be_left = declared.optional || declared.default.is_some();
            if is_size || plan.properties[index].is_some() || may_be_left && !self.one_in(rarity) {
                continue;
            }
            plan.properties[index] = self
                .retry(6, |this| this.property(plan, declared))
                .or_else(|| self.rare_property(spec, field));
            if plan.properties[index].is_none() && !may_be_left {
                return None;
            }
        }
        Some(())
    }

    pub(super) fn property(&mut self, plan: &Plan, declared: &AttributeSpec) -> Option<Attr> {
        let mut attr = (declared.constraint.parse)(&mut Improviser::new(self, 2)).ok()?;
        let types = [plan.operand_types(), plan.result_types()].concat();
        if let Some(ty) = self.any_of(&types).filter(|_| !self.one_in(4)) {
            attr = self.fitted_to(attr, ty).unwrap_or(attr);
        }
        if self.is_for_running() && is_fast_math(&self.cx, attr) {
            return declared.default.as_ref().and_then(|default| (default.make)(&mut self.cx).ok());
        }
        (declared.constraint.accepts)(&self.cx, attr).then_some(attr)
    }

    /// An attribute of the kind of `attr` that says something about `ty`, such as one of its axes.
    fn fitted_to(&mut self, attr: Attr, ty: Type) -> Option<Attr> {
        let shape = ty.shape(&self.cx).map(<[i64]>::to_vec);
        let fitted = match (attr.kind(&self.cx).clone(), shape) {
            (AttrKind::Integer { ty, .. }, Some(shape)) if ty != Type::I1 && self.flag() => {
                let axis = self.below(shape.len());
                let value = self.pick(&[axis as i64, 0, *shape.get(axis)?]);
                Attr::integer(&mut self.cx, ty, value)
            }
            (AttrKind::Integer { ty: own, .. }, None) if own != Type::I1 && self.flag() => {
                let bound = self.integer_field(ty)?;
                let below = (self.choices.bits() as i64).checked_rem_euclid(bound)?;
                let value = self.pick(&[bound.saturating_sub(1), bound / 2, below, below]);
                Attr::integer(&mut self.cx, own, value)
            }
            (AttrKind::DenseArray(_), Some(shape)) => {
                let list = self.axis_list(&shape);
                if attr.cast::<&[i64]>(&self.cx).is_some() {
                    list.as_slice().into_attr(&mut self.cx)
                } else if attr.cast::<&[i32]>(&self.cx).is_some() {
                    let list: Vec<_> = list.iter().map(|&item| item as i32).collect();
                    list.as_slice().into_attr(&mut self.cx)
                } else {
                    let list: Vec<_> = shape.iter().map(|_| self.flag()).collect();
                    list.as_slice().into_attr(&mut self.cx)
                }
            }
            (AttrKind::Array(elements), Some(shape))
                if elements.iter().all(|each| each.as_integer(&self.cx).is_some()) =>
            {
                let list =
                    self.axis_list(&shape).into_iter().map(|item| item.into_attr(&mut self.cx));
                let elements = list.collect::<Result<Vec<_>, _>>().ok()?;
                Attr::array(&mut self.cx, &elements)
            }
            (AttrKind::Type(_), _) if self.flag() => ty.into_attr(&mut self.cx),
            _ => return None,
        };
        fitted.ok()
    }
}

/// These flags let a pass change a result, so a program with them has no one right answer.
pub(super) fn is_fast_math(cx: &Context, attr: Attr) -> bool {
    attr.cast::<FastMathFlags>(cx).is_some_and(|flags| flags != FastMathFlags::NONE)
}
