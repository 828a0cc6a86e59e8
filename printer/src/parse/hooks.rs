//! The parser as hand-written syntax sees it.

use smalti_ir::asm::{Argument, AsmParser, OpParser, Position, UnresolvedOperand};
use smalti_ir::spec::{AttrField, OperandField, RegionField, SuccessorField, ValueField};
use smalti_ir::{
    Attr, Context, Diagnostic, Dictionary, Identifier, Location, Region, Result, Type, Value,
};

use super::Parser;
use super::generic::check_inherent;
use super::locations::TrailingLocation;

impl smalti_ir::__private::Sealed for Parser<'_> {}

impl AsmParser for Parser<'_> {
    fn context(&self) -> &Context {
        self.cx
    }

    fn context_mut(&mut self) -> &mut Context {
        self.cx
    }

    fn position(&self) -> Position {
        Position(self.lexer.offset as u32)
    }

    fn locate(&self, position: Position, error: Diagnostic) -> Diagnostic {
        self.lexer.locate(position.0 as usize, error)
    }

    fn expected(&self, what: &str) -> Diagnostic {
        self.lexer.expected(what)
    }

    #[inline]
    fn at(&self, token: &str) -> bool {
        self.lexer.at(token)
    }

    #[inline]
    fn eat(&mut self, token: &str) -> bool {
        self.lexer.eat(token)
    }

    fn peek_keyword(&self) -> Option<&str> {
        str::from_utf8(self.lexer.peek_word()).ok().filter(|word| !word.is_empty())
    }

    fn at_integer(&self) -> bool {
        self.lexer.peek().is_ascii_digit() || self.lexer.at("-")
    }

    fn at_type(&self) -> bool {
        self.type_is_next()
    }

    fn at_attr(&self) -> bool {
        self.attr_is_next()
    }

    fn parse_integer(&mut self) -> Result<i64> {
        self.integer()
    }

    fn parse_u64(&mut self) -> Result<u64> {
        self.natural("an unsigned integer of 64 bits")
    }

    fn parse_f64(&mut self) -> Result<f64> {
        self.float()
    }

    fn parse_string(&mut self) -> Result<Vec<u8>> {
        self.lexer.string().map(Vec::from)
    }

    fn parse_symbol_name(&mut self) -> Result<Identifier> {
        self.lexer.symbol_name().map(|name| Identifier::new(self.cx, name))
    }

    fn parse_dimensions(&mut self) -> Result<Vec<i64>> {
        self.dimensions()
    }

    fn parse_shape(&mut self) -> Result<Vec<i64>> {
        self.static_shape()
    }

    fn parse_type(&mut self) -> Result<Type> {
        self.ty()
    }

    fn parse_attr(&mut self) -> Result<Attr> {
        self.attr(None)
    }

    fn parse_attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        self.attr(Some(ty))
    }

    fn parse_attr_with(
        &mut self,
        parse: &dyn Fn(&mut dyn AsmParser) -> Result<Attr>,
    ) -> Result<Attr> {
        self.nested(super::ATTRIBUTE_LEVEL, |parser| parse(parser))
    }

    #[inline]
    fn parse_optional_dictionary(&mut self) -> Result<Dictionary> {
        if self.lexer.at("{") { self.dictionary() } else { Ok(Dictionary::EMPTY) }
    }
}

impl OpParser for Parser<'_> {
    #[inline]
    fn parse_operand(&mut self) -> Result<UnresolvedOperand> {
        self.operand()
    }

    fn parse_argument_name(&mut self) -> Result<Argument> {
        let location = self.current_location();
        Ok(Argument { ty: Type::NONE, name: self.value_name()?, location, pending_alias: None })
    }

    fn parse_argument_location(&mut self, argument: &mut Argument) -> Result<()> {
        match self.trailing_location()? {
            Some(TrailingLocation::Known(location)) => argument.location = location,
            Some(TrailingLocation::Deferred(deferred)) => argument.pending_alias = Some(deferred),
            None => {}
        }
        Ok(())
    }

    fn parse_successor(&mut self, field: SuccessorField) -> Result<()> {
        let block = self.successor()?;
        self.pending.successors.push((field, block));
        Ok(())
    }

    fn parse_region(&mut self, field: RegionField, arguments: &[Argument]) -> Result<Region> {
        let region = self.region(arguments)?;
        self.pending.regions.push((field, region));
        // The regions of a list, such as the cases of a switch, must spell their terminators.
        if let Some(spec) = self.pending.op.spec
            && let Some(terminator) = spec.terminator
            && !spec.regions[field.index()].variadic
        {
            self.ensure_terminator(region, terminator())?;
        }
        Ok(region)
    }

    fn parse_inner_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        // The region that will hold the inner op is a level too.
        self.region_depth += 1;
        let region = self.region(arguments)?;
        self.region_depth -= 1;
        Ok(region)
    }

    fn resolve_operand(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        self.resolve(operand, ty)
    }

    fn add_region(&mut self, field: RegionField, region: Region) {
        self.pending.regions.push((field, region));
    }

    #[inline]
    fn add_operand(&mut self, field: OperandField, operand: UnresolvedOperand) {
        self.pending.operands.push((field, operand));
    }

    #[inline]
    fn add_type(&mut self, field: ValueField, ty: Type) {
        self.pending.add_type(field, ty);
    }

    #[inline]
    fn set_property_attr(&mut self, field: AttrField, value: Attr) {
        self.pending.properties[self.pending.op.properties + field.index()] = Some(value);
    }

    fn add_attributes(&mut self, attributes: Dictionary) -> Result<()> {
        let op = &mut self.pending.op;
        if let Some(spec) = op.spec {
            check_inherent(self.cx, spec, attributes)?;
        }
        if op.attributes.is_empty() {
            op.attributes = attributes;
        } else {
            let entries = [op.attributes.entries(self.cx), attributes.entries(self.cx)].concat();
            op.attributes = Dictionary::new(self.cx, &entries)?;
        }
        Ok(())
    }

    fn current_location(&mut self) -> Location {
        self.op_cache.pass_over();
        self.here()
    }

    fn op_location(&self) -> Location {
        self.op_cache.pass_over();
        self.pending.op.location
    }
}
