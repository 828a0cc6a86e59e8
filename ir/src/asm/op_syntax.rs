//! What an op's hand-written syntax reads from and writes to.

use super::{AsmParser, AsmWriter, AsmWriterExt, Position};
use crate::spec::{AttrField, OperandField, RegionField, SuccessorField, ValueField};
use crate::{
    Attr, Block, Context, Dictionary, IntoAttr, Location, Op, Region, Result, Type, Value,
};

/// A value's name as it was read, such as `%x#1`. It is looked up once its type is known.
#[derive(Clone, Copy, Debug)]
pub struct UnresolvedOperand {
    #[doc(hidden)]
    pub start: Position,
    /// The length of the name, with its `%`.
    #[doc(hidden)]
    pub length: u32,
    #[doc(hidden)]
    pub result_number: u32,
}

/// An argument of a region's entry block that the op's own syntax names, as a function's does.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// The type, which the op's syntax must set if it is not written beside the name.
    pub ty: Type,
    #[doc(hidden)]
    pub name: UnresolvedOperand,
    #[doc(hidden)]
    pub location: Location,
    /// A location alias that is defined further down.
    #[doc(hidden)]
    pub pending_alias: Option<u32>,
}

/// Reads an op's custom form, and collects its parts by field.
///
/// The engine does the rest: it derives the types that the declaration implies, looks the operands
/// up, records their segments and adds implicit terminators.
pub trait OpParser: AsmParser {
    /// Reads `%name` or `%name#1`.
    fn parse_operand(&mut self) -> Result<UnresolvedOperand>;

    /// Reads `%name`, as an argument whose type is `none` until it is set.
    fn parse_argument_name(&mut self) -> Result<Argument>;

    /// Reads `loc(…)` if it comes next, as the location of `argument`.
    fn parse_argument_location(&mut self, argument: &mut Argument) -> Result<()>;

    /// Reads `^name` as the next successor of `field`.
    fn parse_successor(&mut self, field: SuccessorField) -> Result<()>;

    /// Reads `{…}` as the next region of `field`. If `arguments` is not empty they are those of the
    /// entry block, which then cannot have a label.
    fn parse_region(&mut self, field: RegionField, arguments: &[Argument]) -> Result<Region>;

    /// Reads `{…}` as a region of an *inner op*: one that the text does not name, and that the syntax
    /// makes with [`OpState`](crate::OpState), as that of `ttg.warp_specialize` does for its partitions.
    /// `arguments` are as for [`OpParser::parse_region`].
    ///
    /// The inner op's operands come from [`OpParser::resolve_operand`], and the region that holds it
    /// goes to [`OpParser::add_region`].
    fn parse_inner_region(&mut self, arguments: &[Argument]) -> Result<Region>;

    /// Looks up an operand of an [inner op](OpParser::parse_inner_region). The op's own operands go to
    /// [`OpParser::add_operand`].
    fn resolve_operand(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value>;

    /// Appends a region that the syntax made itself to `field`. [`OpParser::parse_region`] has already
    /// appended the one that it returns.
    fn add_region(&mut self, field: RegionField, region: Region);

    /// Appends an operand to `field`.
    fn add_operand(&mut self, field: OperandField, operand: UnresolvedOperand);

    /// Appends a type to an operand or result field.
    fn add_type(&mut self, field: ValueField, ty: Type);

    /// Sets a property.
    fn set_property_attr(&mut self, field: AttrField, value: Attr);

    /// Adds attributes. Those that have a property's name go to that property.
    fn add_attributes(&mut self, attributes: Dictionary) -> Result<()>;

    /// The location of the op, for what the syntax makes without it being written.
    fn op_location(&self) -> Location;

    /// The location of the next token, for an [inner op](OpParser::parse_inner_region) that starts there.
    fn current_location(&mut self) -> Location;
}

/// Conveniences for every [`OpParser`].
pub trait OpParserExt: OpParser {
    /// Reads any number of operands with commas between them into `field`, and returns how many.
    fn parse_operands(&mut self, field: OperandField) -> Result<usize> {
        let mut count = 0;
        while if count == 0 { self.at("%") } else { self.eat(",") } {
            let operand = self.parse_operand()?;
            self.add_operand(field, operand);
            count += 1;
        }
        Ok(count)
    }

    /// Reads one operand into `field`.
    fn parse_operand_into(&mut self, field: OperandField) -> Result<()> {
        let operand = self.parse_operand()?;
        self.add_operand(field, operand);
        Ok(())
    }

    /// Appends types to an operand or result field.
    fn add_types(&mut self, field: impl Into<ValueField>, types: impl IntoIterator<Item = Type>) {
        let field = field.into();
        for ty in types {
            self.add_type(field, ty);
        }
    }

    /// Sets a property from a Rust value.
    fn set_property(&mut self, field: AttrField, value: impl IntoAttr) -> Result<()> {
        let value = value.into_attr(self.context_mut())?;
        self.set_property_attr(field, value);
        Ok(())
    }

    /// Reads the op's `{…}` if it comes next.
    #[inline]
    fn parse_attr_dict(&mut self) -> Result<()> {
        let start = self.position();
        let attributes = self.parse_optional_dictionary()?;
        if attributes.is_empty() {
            return Ok(());
        }
        self.add_attributes(attributes).map_err(|error| self.locate(start, error))
    }

    /// Reads the op's `attributes {…}` if it comes next.
    fn parse_attr_dict_with_keyword(&mut self) -> Result<()> {
        if !self.eat("attributes") {
            return Ok(());
        }
        if !self.at("{") {
            return Err(self.expected("`{`"));
        }
        self.parse_attr_dict()
    }
}

impl<P: OpParser + ?Sized> OpParserExt for P {}

/// What a printed region leaves to the op's own syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionStyle {
    #[doc(hidden)]
    pub entry_arguments: bool,
    #[doc(hidden)]
    pub terminator: bool,
    /// Whether an empty entry block gets a label, to tell it from no block.
    #[doc(hidden)]
    pub empty_block: bool,
}

impl RegionStyle {
    /// Everything is printed.
    pub const FULL: Self = Self { entry_arguments: true, terminator: true, empty_block: false };

    /// The op's syntax has named the entry block's arguments already.
    #[must_use]
    pub const fn without_entry_arguments(self) -> Self {
        Self { entry_arguments: false, ..self }
    }

    /// Whether the entry block's terminator is printed, or left for the parser to add.
    #[must_use]
    pub const fn with_terminator(self, terminator: bool) -> Self {
        Self { terminator, ..self }
    }
}

/// Writes an op's custom form, after its name.
pub trait OpPrinter: AsmWriter {
    /// Writes a value's name.
    fn write_operand(&mut self, value: Value);

    /// Writes a block's label.
    fn write_successor(&mut self, block: Block);

    /// Writes `%name: type {attributes} loc(…)`, the last only if locations are printed.
    fn write_argument(&mut self, argument: Value, attributes: Dictionary);

    /// Writes `{…}`.
    fn write_region(&mut self, region: Region, style: RegionStyle);

    #[doc(hidden)]
    fn write_attr_dict_as(&mut self, op: Op, placed: &[AttrField], keyword: bool);

    /// Starts a line at the op's indentation.
    fn write_newline(&mut self);
}

/// Conveniences for every [`OpPrinter`].
pub trait OpPrinterExt: OpPrinter {
    /// Writes ` {…}`, unless it would be empty. It holds the discardable attributes, and the
    /// properties that are neither in `placed` nor at their default.
    fn write_attr_dict(&mut self, op: Op, placed: &[AttrField]) {
        self.write_attr_dict_as(op, placed, false);
    }

    /// The same as ` attributes {…}`.
    fn write_attr_dict_with_keyword(&mut self, op: Op, placed: &[AttrField]) {
        self.write_attr_dict_as(op, placed, true);
    }

    /// Writes the names of values with `, ` between them.
    fn write_operands(&mut self, values: &[Value]) {
        self.write_list(values, |out, &value| out.write_operand(value));
    }

    /// Writes the types of values with `, ` between them.
    fn write_types_of(&mut self, cx: &Context, values: &[Value]) {
        self.write_types(values.iter().map(|value| value.ty(cx)));
    }
}

impl<P: OpPrinter + ?Sized> OpPrinterExt for P {}
