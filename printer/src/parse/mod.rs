//! The parser: recursive descent, straight from the text to the IR, with no token stream and no tree.
//!
//! An error that has no position yet gets that of the innermost construct around it, so most functions
//! need not place their own. The first error ends the parse, and the parser's state is not restored.
//!
//! Hazard: regions, types, attributes and locations recurse, up to the limits on nesting. Whatever is on
//! that path must keep its frame small, which is why many functions here read their header in another.

mod affine;
mod aliases;
mod attributes;
mod custom;
mod dialect_symbols;
mod elements;
mod file;
mod format;
mod generic;
mod hooks;
mod lexer;
mod locations;
mod numbers;
mod op_cache;
mod op_key;
mod opaque_text;
mod ops;
mod other_forms;
mod pending;
mod regions;
mod strings;
mod text_cache;
mod types;
mod values;
mod word;

use foldhash::HashMap;
use smalti_ir::__private::Allowance;
use smalti_ir::builtin::ModuleOp;
use smalti_ir::{
    Attr, Context, Diagnostic, DiagnosticKind, Dictionary, Identifier, Op, Resource, Result, Type,
    limits,
};

use self::lexer::Lexer;
use self::op_cache::OpCache;
pub(crate) use self::opaque_text::kept_alias_names;
use self::text_cache::TextCache;
use crate::Source;

/// Parses and verifies a file. Unless its only op is a module, its ops are put in a new one.
///
/// What it leaves out, such as `external_resources`, it [emits](Context::emit) as a warning.
///
/// ```
/// # use smalti::prelude::*;
/// # let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, smalti::Source::new("k.mlir", "func.func private @f()"))?;
/// assert_eq!(module.display(cx).to_string(), "module {\n  func.func private @f()\n}");
/// # Ok::<(), Diagnostic>(())
/// ```
pub fn parse_module<'a>(cx: &mut Context, source: impl Into<Source<'a>>) -> Result<ModuleOp> {
    Parser::new(cx, source.into())?.parse_as_module().map_err(syntax_error)
}

/// What a text says that its IR does not keep.
#[derive(Default)]
pub struct Spelling {
    /// The byte at which each op starts whose location is another place than its text.
    pub op_offsets: Vec<(Op, u32)>,
    /// The aliases of attributes, with their `#`, in the order of the text.
    pub attr_aliases: Vec<(String, Attr)>,
}

/// [`parse_module`], for a tool that speaks of the file as it is written.
pub fn parse_with_spelling(cx: &mut Context, source: Source) -> Result<(ModuleOp, Spelling)> {
    let mut parser = Parser::new(cx, source)?;
    let module = parser.parse_as_module().map_err(syntax_error)?;
    Ok((module, Spelling { attr_aliases: parser.aliases.attrs(), op_offsets: parser.written_at }))
}

/// Parses and verifies text that holds one op, which is returned in no block.
pub fn parse_op<'a>(cx: &mut Context, source: impl Into<Source<'a>>) -> Result<Op> {
    Parser::new(cx, source.into())?.parse_as_op().map_err(syntax_error)
}

/// Parses a type.
pub fn parse_type<'a>(cx: &mut Context, source: impl Into<Source<'a>>) -> Result<Type> {
    Parser::new(cx, source.into())?.whole(Parser::ty).map_err(syntax_error)
}

/// Parses an attribute.
pub fn parse_attr<'a>(cx: &mut Context, source: impl Into<Source<'a>>) -> Result<Attr> {
    Parser::new(cx, source.into())?.whole(|parser| parser.attr(None)).map_err(syntax_error)
}

/// An error of reading is about the syntax, unless it has a narrower kind.
fn syntax_error(error: Diagnostic) -> Diagnostic {
    error.with_kind(DiagnosticKind::Syntax)
}

struct Parser<'a> {
    cx: &'a mut Context,
    lexer: Lexer<'a>,
    file: Identifier,
    /// How deep types, attributes and locations are nested here, in location levels.
    nesting: usize,
    region_depth: usize,
    allowance: Allowance,

    aliases: aliases::Aliases<'a>,
    distinct_attrs: HashMap<u64, Attr>,
    resources: HashMap<Identifier, Resource>,
    op_cache: OpCache,
    type_cache: TextCache<'a, Type>,
    dictionary_cache: TextCache<'a, Dictionary>,

    op_names: ops::OpNames<'a>,
    /// The dialect of ops that are written without one.
    default_dialect: &'static str,
    values: values::ValueNames<'a>,
    labels: regions::Labels<'a>,
    pending: pending::PendingOps,
    /// Where the ops that name their own location are written.
    written_at: Vec<(Op, u32)>,
    /// The keys in an op's `<{…}>` that name no property.
    unknown_properties: Vec<(Op, Identifier)>,
    /// Whether an op was read in a form that today's declarations refuse, and so must be upgraded.
    has_other_forms: bool,
}

/// What a level of types or attributes counts for, against one of locations.
const ATTRIBUTE_LEVEL: usize = limits::LOCATION_DEPTH / limits::ATTRIBUTE_DEPTH;

impl<'a> Parser<'a> {
    fn new(cx: &'a mut Context, source: Source<'a>) -> Result<Self> {
        crate::source::check_readable(source)
            .map_err(|error| syntax_error(error).at(source.position(0)))?;
        Ok(Self {
            file: Identifier::new(cx, source.name),
            cx,
            lexer: Lexer::new(source),
            nesting: 0,
            region_depth: 0,
            allowance: Allowance::for_file(source.text.len()),
            aliases: aliases::Aliases::new(source.text.len()),
            distinct_attrs: HashMap::default(),
            resources: HashMap::default(),
            op_cache: OpCache::default(),
            type_cache: TextCache::new(b'>'),
            dictionary_cache: TextCache::new(b'}'),
            op_names: ops::OpNames::default(),
            default_dialect: "builtin",
            values: values::ValueNames::new(source.text.len()),
            labels: regions::Labels::default(),
            pending: pending::PendingOps::default(),
            written_at: Vec::new(),
            unknown_properties: Vec::new(),
            has_other_forms: false,
        })
    }

    fn whole<T>(mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let parsed = parse(&mut self)?;
        if self.lexer.at_end() {
            Ok(parsed)
        } else {
            Err(self.lexer.expected("the end of the text"))
        }
    }

    /// Runs `parse` some `levels` deeper, and places an error that it leaves unplaced at its start.
    #[inline]
    fn nested<T>(
        &mut self,
        levels: usize,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let start = self.lexer.offset;
        if self.nesting > limits::LOCATION_DEPTH {
            return Err(self.lexer.locate(start, smalti_ir::__private::attributes_too_deep()));
        }
        self.nesting += levels;
        let parsed = parse(self);
        self.nesting -= levels;
        parsed.map_err(|error| self.lexer.locate(start, error))
    }
}

/// Source text for a message.
fn shown(text: &[u8]) -> String {
    const MAX_LENGTH: usize = 80;
    let ellipsis = if text.len() > MAX_LENGTH { "…" } else { "" };
    format!("{}{ellipsis}", String::from_utf8_lossy(&text[..text.len().min(MAX_LENGTH)]))
}
