//! The custom form: making an op from the parts that its syntax read.

use smalti_ir::__private::{
    Format, TypeRule, create_terminator, implied_types, infer_results, set_result_segment_sizes,
    set_segment_sizes,
};
use smalti_ir::spec::{OpSpec, OperandField, RegionField, Traits, ValueField};
use smalti_ir::{
    Block, Diagnostic, InsertionPoint, Op, OpName, OpState, Region, Result, bail, counted,
};

use super::Parser;
use super::pending::{PendingOps, count_operands, position, sort_few};

impl Parser<'_> {
    pub(super) fn custom_op(&mut self) -> Result<Op> {
        let location = self.here();
        let name = self.custom_op_name()?;
        let Some((spec, format)) =
            name.spec(self.cx).and_then(|spec| Some((spec, spec.format.as_ref()?)))
        else {
            bail!("`{0}` has no custom form; write it as `\"{0}\"(…)`", name.display(self.cx));
        };
        let start = self.lexer.offset;
        let outer = self.pending.open(spec, location);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, spec.default_dialect);
        let read = self.elements(spec, format.elements);
        self.default_dialect = outer_dialect;
        if let Err(error) = read {
            return self.reread_custom_op(spec, outer, start, error);
        }
        let op = self.finish_op(name, spec, format)?;
        self.pending.close(outer);
        Ok(op)
    }

    #[inline(never)]
    pub(super) fn finish_op(
        &mut self,
        name: OpName,
        spec: &'static OpSpec,
        format: &Format,
    ) -> Result<Op> {
        for rule in format.implied_types {
            self.imply_types(spec, rule).map_err(|error| in_op(spec, &error))?;
        }
        self.resolve_operands(spec)?;
        let PendingOps { op, operands, types, properties, .. } = &mut self.pending;
        let (operands, properties) = (&operands[op.operands..], &mut properties[op.properties..]);
        set_segment_sizes(self.cx, spec, properties, |field| count_operands(operands, field))?;
        set_result_segment_sizes(self.cx, spec, properties, |field| {
            types[op.types..].iter().filter(|(each, _)| *each == field.into()).count()
        })?;
        let (mut regions, mut successors) = (Vec::new(), Vec::new());
        if !(spec.regions.is_empty() && spec.successors.is_empty()) {
            (regions, successors) = self.regions_and_successors(spec);
        }
        let PendingOps { op, properties, resolved_operands, result_types, .. } = &self.pending;
        let op = OpState::new(name, op.location)
            .operands(resolved_operands)
            .result_types(result_types)
            .properties(&properties[op.properties..])
            .discardable_attrs(op.attributes)
            .regions(&regions)
            .successors(&successors)
            .create(self.cx)?;
        if spec.infer.is_some() && result_types.is_empty() {
            // The function may look at more than the op's own text.
            self.op_cache.pass_over();
            infer_results(self.cx, op, spec)?;
            // A short type may imply very many.
            self.allowance.spend(16 * op.results(self.cx).len())?;
        }
        Ok(op)
    }

    /// Gives the target of `rule` its types, unless it has them or the origin has none.
    #[inline]
    fn imply_types(&mut self, spec: &OpSpec, rule: &TypeRule) -> Result<()> {
        if self.pending.has_types(rule.target) {
            return Ok(());
        }
        let count = match rule.target {
            ValueField::Operand(field) => self.pending.operand_count(field),
            ValueField::Result(_) => 1,
        };
        for &ty in implied_types(self.cx, spec, rule, &self.pending, count)?.as_slice() {
            self.pending.add_type(rule.target, ty);
        }
        Ok(())
    }

    /// Pairs operands with their types, and looks them up. The types that remain are the results'.
    #[inline]
    fn resolve_operands(&mut self, spec: &OpSpec) -> Result<()> {
        let PendingOps { op, operands, types, resolved_operands, result_types, .. } =
            &mut self.pending;
        let (first_operand, first_type) = (op.operands, op.types);
        let (operands, types) = (&mut operands[first_operand..], &mut types[first_type..]);
        sort_few(operands, |(field, _)| field.0);
        sort_few(types, |&(field, _)| position(field));
        let count =
            types.iter().take_while(|(field, _)| matches!(field, ValueField::Operand(_))).count();
        if !operands
            .iter()
            .map(|&(field, _)| ValueField::Operand(field))
            .eq(types[..count].iter().map(|&(field, _)| field))
        {
            return self.refuse_type_counts(spec);
        }
        result_types.clear();
        result_types.extend(types[count..].iter().map(|&(_, ty)| ty));
        resolved_operands.clear();
        for index in 0..count {
            let value = self.resolve(
                self.pending.operands[first_operand + index].1,
                self.pending.types[first_type + index].1,
            )?;
            self.pending.resolved_operands.push(value);
        }
        Ok(())
    }

    #[cold]
    fn refuse_type_counts(&self, spec: &OpSpec) -> Result<()> {
        for field in (0..spec.operands.len()).map(|index| OperandField(index as u8)) {
            let (values, types) =
                (self.pending.operand_count(field), self.pending.types_of(field.into()).count());
            let (what, has) = (spec.describe(field.into()), counted(values, "value"));
            smalti_ir::ensure!(
                values == types,
                "{}: {what} has {has}, but {}",
                spec.name,
                counted(types, "type")
            );
        }
        bail!("{}: its syntax uses the fields of another op", spec.name)
    }

    /// Both in the order of their fields. A region that was not written is empty.
    fn regions_and_successors(&mut self, spec: &OpSpec) -> (Vec<Region>, Vec<Block>) {
        let PendingOps { op, regions, successors, .. } = &mut self.pending;
        for (index, _) in spec.regions.iter().enumerate().filter(|(_, region)| !region.variadic) {
            if regions[op.regions..].iter().all(|(field, _)| field.index() != index) {
                regions.push((RegionField(index as u8), Region::new(self.cx)));
            }
        }
        regions[op.regions..].sort_by_key(|(field, _)| field.0);
        successors[op.successors..].sort_by_key(|(field, _)| field.0);
        (
            regions[op.regions..].iter().map(|each| each.1).collect(),
            successors[op.successors..].iter().map(|each| each.1).collect(),
        )
    }

    /// Ends the region with the implicit `terminator`, unless it has one.
    pub(super) fn ensure_terminator(
        &mut self,
        region: Region,
        terminator: &'static OpSpec,
    ) -> Result<()> {
        let cx = &mut *self.cx;
        let block = region.last_block(cx).unwrap_or_else(|| region.append_block(cx));
        if block.last_op(cx).is_some_and(|last| last.has_traits(cx, Traits::Terminator)) {
            return Ok(());
        }
        let op = create_terminator(cx, terminator, self.pending.op.location, &[])?;
        op.move_to(cx, InsertionPoint::End(block))
    }
}

/// Names the op in an error about its parts, since there is no op yet to carry the name.
#[cold]
pub(super) fn in_op(spec: &OpSpec, error: &Diagnostic) -> Diagnostic {
    Diagnostic::new(format_args!("{}: {}", spec.name, error.message()))
}
