//! Running an assembly format to read an op.
//!
//! The elements only collect the op's parts in [`PendingOps`](super::pending::PendingOps), in the order of the text.
//! `custom.rs` makes the op from them.

use smalti_ir::__private::{
    Anchor, Arity, AttrSpelling, Clause, Element, TypeConstraintInternals, check_constraint,
};
use smalti_ir::Result;
use smalti_ir::asm::{AsmParserExt, OpParser, OpParserExt};
use smalti_ir::spec::{AttrField, OpSpec, OperandField, RegionField, Traits, ValueField};
use smalti_ir::{Attr, Type, counted};

use super::custom::in_op;
use super::generic::fill_slots;
use super::{Parser, shown};

impl Parser<'_> {
    /// Only what can hold a region is handled here, to keep the frames of the recursion small.
    pub(super) fn elements(
        &mut self,
        spec: &'static OpSpec,
        mut elements: &[Element],
    ) -> Result<()> {
        while let Some((element, rest)) = elements.split_first() {
            match element {
                Element::Space | Element::Newline => {}
                Element::Literal { token, .. } if self.lexer.eat(token) => {}
                Element::Literal { token, .. } => {
                    elements = self.skip_to_attr_dict(elements, token)?;
                    continue;
                }
                Element::Group { anchor, then, otherwise } => {
                    let present = self.starts(spec, then);
                    if present {
                        self.set_flag(*anchor);
                    }
                    self.elements(spec, if present { then } else { otherwise })?;
                }
                Element::Clauses(clauses) => self.clauses(spec, clauses)?,
                Element::Regions(field) => self.regions(spec, *field)?,
                Element::Custom { parse, .. } => parse(self)?,
                _ => self.flat_element(spec, element)?,
            }
            elements = rest;
        }
        Ok(())
    }

    #[inline(never)]
    fn flat_element(&mut self, spec: &'static OpSpec, element: &Element) -> Result<()> {
        match *element {
            Element::Operands(field) => self.operands(spec, field),
            Element::Attribute(field, spelling) => self.attribute(spec, field, spelling),
            Element::Successors(field) if !spec.successors[field.index()].variadic => {
                self.parse_successor(field)
            }
            Element::Successors(field) if self.lexer.at("^") => {
                self.parse_separated(|parser| parser.parse_successor(field)).map(drop)
            }
            Element::Types(&[field]) => self.types(spec, field),
            Element::Types(fields) => {
                let start = self.lexer.offset;
                let types = if self.type_is_next() { self.parse_types()? } else { Vec::new() };
                self.distribute(spec, fields, &types, start)
            }
            Element::FunctionalType(inputs, results) => {
                let start = self.lexer.offset;
                let signature = self.function_type()?;
                self.distribute(spec, inputs, &signature.inputs, start)?;
                self.distribute(spec, results, &signature.results, start)
            }
            Element::AttrDict { keyword: true, .. } => self.parse_attr_dict_with_keyword(),
            Element::AttrDict { .. } if self.lexer.peek() == b'{' => self.parse_attr_dict(),
            Element::PropDict if self.lexer.eat("<") => self.prop_dict(spec),
            _ => Ok(()),
        }
    }

    /// Older releases kept in `{…}` some attributes that now have syntax of their own. So where that
    /// syntax is missing and `{` stands instead, it is passed over.
    #[cold]
    fn skip_to_attr_dict<'e>(
        &self,
        elements: &'e [Element],
        missing: &str,
    ) -> Result<&'e [Element]> {
        let is_about_attributes = |element: &&Element| {
            matches!(element, Element::Literal { .. } | Element::Space | Element::Attribute(..))
        };
        let (skipped, rest) =
            elements.split_at(elements.iter().take_while(is_about_attributes).count());
        let has_attribute = skipped.iter().any(|element| matches!(element, Element::Attribute(..)));
        let is_keyword = missing.starts_with(|first: char| first.is_ascii_alphabetic());
        match rest {
            [Element::AttrDict { .. }, ..] if is_keyword && has_attribute && self.lexer.at("{") => {
                Ok(rest)
            }
            _ if is_keyword => {
                Err(self.lexer.expected_at(self.lexer.offset, format_args!("`{missing}`")))
            }
            _ => Err(self.lexer.expected(format_args!("`{missing}`"))),
        }
    }

    /// Whether the text goes on as an optional group starts.
    #[inline]
    fn starts(&self, spec: &OpSpec, group: &[Element]) -> bool {
        match group.iter().find(|element| !matches!(element, Element::Space | Element::Newline)) {
            Some(Element::Literal { token, .. }) => self.lexer.at(token),
            Some(Element::Operands(_)) => self.operand_is_next(),
            Some(Element::Attribute(field, _)) => {
                (spec.attributes[field.index()].constraint.is_next)(self)
            }
            Some(Element::Regions(_)) => self.lexer.at("{"),
            Some(Element::Successors(_)) => self.lexer.at("^"),
            Some(Element::Types(_) | Element::FunctionalType(..)) => self.type_is_next(),
            _ => false,
        }
    }

    fn operand_is_next(&self) -> bool {
        self.lexer.peek() == b'%'
    }

    fn set_flag(&mut self, anchor: Anchor) {
        if let Anchor::Flag(field) = anchor {
            self.set_property_attr(field, Attr::UNIT);
        }
    }

    fn clauses(&mut self, spec: &'static OpSpec, clauses: &[Clause]) -> Result<()> {
        let mut seen = 0u64;
        while let Some(index) = clauses.iter().position(|clause| self.starts(spec, clause.elements))
        {
            if seen & (1 << index) != 0 {
                return Err(self.lexer.error(self.lexer.offset, "this clause is given twice"));
            }
            seen |= 1 << index;
            self.set_flag(clauses[index].anchor);
            self.elements(spec, clauses[index].elements)?;
        }
        Ok(())
    }

    #[inline]
    fn operands(&mut self, spec: &OpSpec, field: OperandField) -> Result<()> {
        match spec.operands[field.index()].arity {
            Arity::Variadic => self.parse_operands(field).map(drop),
            Arity::Optional if !self.operand_is_next() => Ok(()),
            _ => self.parse_operand_into(field),
        }
    }

    fn attribute(&mut self, spec: &OpSpec, field: AttrField, spelling: AttrSpelling) -> Result<()> {
        let (start, attribute) = (self.lexer.offset, &spec.attributes[field.index()]);
        let value = match spelling {
            AttrSpelling::Plain => (attribute.constraint.parse)(self),
            AttrSpelling::Qualified => self.attr(None),
            AttrSpelling::Bare => (attribute.constraint.parse_entry)(self),
        };
        let value = value.map_err(|error| self.lexer.locate(start, error))?;
        // A value of the right kind may still break the constraint. As in MLIR, the verifier reports that.
        if !(attribute.constraint.stores)(self.cx, value) {
            attribute
                .check(self.cx, Some(value))
                .map_err(|error| self.lexer.locate(start, error))?;
        }
        self.set_property_attr(field, value);
        Ok(())
    }

    fn regions(&mut self, spec: &OpSpec, field: RegionField) -> Result<()> {
        let variadic = spec.regions[field.index()].variadic;
        let mut more = !variadic || self.lexer.at("{");
        while more {
            let region = self.parse_region(field, &[])?;
            if region.is_empty(self.cx)
                && spec.traits().intersects(Traits::SingleBlock | Traits::NoTerminator)
            {
                region.append_block(self.cx);
            }
            more = variadic && self.lexer.eat(",");
        }
        Ok(())
    }

    #[inline]
    fn types(&mut self, spec: &OpSpec, field: ValueField) -> Result<()> {
        let arity = spec.value(field).arity;
        let mut more = arity == Arity::One || self.type_is_next();
        while more {
            let start = self.lexer.offset;
            let ty = self.ty()?;
            // The wrong kind of container is reported where it is written. The verifier finds the rest.
            if arity == Arity::One && !spec.value(field).constraint.accepts_container(self.cx, ty) {
                check_constraint(self.cx, spec, field, ty)
                    .map_err(|error| self.lexer.locate(start, in_op(spec, &error)))?;
            }
            self.pending.add_type(field, ty);
            more = arity == Arity::Variadic && self.lexer.eat(",");
        }
        Ok(())
    }

    /// Shares one list of types among several fields.
    fn distribute(
        &mut self,
        spec: &OpSpec,
        fields: &[ValueField],
        types: &[Type],
        start: usize,
    ) -> Result<()> {
        let mut taken = 0;
        for (index, &field) in fields.iter().enumerate() {
            let count = match field {
                _ if spec.value(field).arity == Arity::One => 1,
                ValueField::Operand(field) if fields.len() > 1 => self.pending.operand_count(field),
                // A list takes all but one type for each field that follows.
                _ => types.len().saturating_sub(taken + fields.len() - index - 1),
            };
            self.add_types(field, types.iter().copied().skip(taken).take(count));
            taken += count;
        }
        if taken != types.len() {
            let message = format!("expected {}, but found {}", counted(taken, "type"), types.len());
            return Err(self.lexer.error(start, message));
        }
        Ok(())
    }

    /// What follows the `<` of `<name = value, …>` or `<{name = value, …}>`.
    fn prop_dict(&mut self, spec: &OpSpec) -> Result<()> {
        if self.lexer.at("{") {
            let properties = self.dictionary()?.into();
            fill_slots(
                self.cx,
                spec,
                properties,
                &mut self.pending.properties[self.pending.op.properties..],
            )?;
        } else if !self.lexer.at(">") {
            self.parse_separated(|parser| parser.prop_entry(spec))?;
        }
        self.lexer.expect(">")
    }

    fn prop_entry(&mut self, spec: &OpSpec) -> Result<()> {
        let start = self.lexer.offset;
        let name = self.lexer.word().ok_or_else(|| self.lexer.expected("a property's name"))?;
        let placed = spec.format.as_ref().map_or(0, |format| format.placed_attributes);
        let Some(field) =
            spec.find_property(name).filter(|field| placed & (1 << field.index()) == 0)
        else {
            let error = self.lexer.error(
                start,
                format_args!("`{}` has no property `{}` to set here", spec.name, shown(name)),
            );
            return Err(error.with_suggestion(&shown(name), spec.property_names()));
        };
        if self.pending.properties[self.pending.op.properties + field.index()].is_some() {
            return Err(self
                .lexer
                .error(start, format_args!("the property `{}` is given twice", shown(name))));
        }
        if !self.lexer.at("=")
            && (spec.attributes[field.index()].constraint.accepts)(self.cx, Attr::UNIT)
        {
            self.set_property_attr(field, Attr::UNIT);
            return Ok(());
        }
        self.lexer.expect("=")?;
        self.attribute(spec, field, AttrSpelling::Bare)
    }
}
