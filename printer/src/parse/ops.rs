//! What the custom and the generic form of an op share: result names, the name and the location.

use std::borrow::Cow;

use foldhash::HashMap;
use smallvec::SmallVec;
use smalti_ir::__private::{ContextInternals, OpInternals};
use smalti_ir::asm::UnresolvedOperand;
use smalti_ir::{Block, Diagnostic, Op, OpName, Result, counted};

use super::aliases::Located;
use super::locations::TrailingLocation;
use super::word::Word;
use super::{Parser, shown};

/// The names met so far, as they are written.
#[derive(Default)]
pub(super) struct OpNames<'a> {
    whole: HashMap<Word<'a>, OpName>,
    /// By the default dialect that completes them.
    short: HashMap<(&'static str, &'a [u8]), OpName>,
}

impl OpNames<'_> {
    pub fn reserve(&mut self, count: usize) {
        self.whole.reserve(count);
    }
}

/// `%name` or `%name:count`
type ResultNames = SmallVec<[(UnresolvedOperand, u32); 2]>;

impl<'a> Parser<'a> {
    /// Reads an op into the end of `block`.
    pub(super) fn operation(&mut self, block: Block) -> Result<()> {
        let start = self.lexer.offset;
        let mut names = ResultNames::new();
        if self.lexer.peek() == b'%' {
            self.result_names(&mut names)?;
        }
        let name_start = self.lexer.offset;
        let op = match self.cached_op()? {
            Some(op) => op,
            None => {
                let is_generic = self.lexer.peek() == b'"';
                let op = if is_generic { self.generic_op() } else { self.custom_op() };
                let op = op.map_err(|error| self.lexer.locate(name_start, error))?;
                self.cache_op(op, name_start);
                op
            }
        };
        op.append_to(self.cx, block);
        self.trailing_op_location(op, name_start)?;
        self.bind_results(op, &names, start)
    }

    #[inline]
    fn result_names(&mut self, names: &mut ResultNames) -> Result<()> {
        loop {
            let name = self.value_name()?;
            let count = if self.lexer.eat(":") { self.natural("a number of results")? } else { 1 };
            if count == 0 {
                return Err(self
                    .lexer
                    .error(name.start.0 as usize, "a name must stand for at least one result"));
            }
            names.push((name, count));
            if !self.lexer.eat(",") {
                return self.lexer.expect("=");
            }
        }
    }

    #[inline]
    fn trailing_op_location(&mut self, op: Op, start: usize) -> Result<()> {
        match self.trailing_location()? {
            None => return Ok(()),
            Some(TrailingLocation::Known(location)) => op.set_location(self.cx, location),
            Some(TrailingLocation::Deferred(deferred)) => {
                self.aliases.set_deferred_user(deferred, Located::Op(op))
            }
        }
        self.written_at.push((op, start as u32));
        Ok(())
    }

    #[inline]
    fn bind_results(&mut self, op: Op, names: &ResultNames, start: usize) -> Result<()> {
        let results = op.results(self.cx);
        // The fast path: one name for one result.
        if let [(name, 1)] = names[..]
            && results.len() == 1
            && let Some(only) = results.get(0)
        {
            return self.define(name, only, 1);
        }
        let named: usize = names.iter().map(|&(_, count)| count as usize).sum();
        if named != 0 && named != results.len() {
            let (name, has) = (op.name(self.cx).display(self.cx), counted(results.len(), "result"));
            return Err(self
                .lexer
                .error(start, format_args!("`{name}` has {has}, but is given names for {named}")));
        }
        let mut index = 0;
        for &(name, count) in names {
            if let Some(first) = results.get(index) {
                self.define(name, first, count)?;
            }
            index += count as usize;
        }
        Ok(())
    }

    pub(super) fn generic_op_name(&mut self) -> Result<OpName> {
        let text = match self.lexer.string()? {
            Cow::Borrowed(text) => text,
            Cow::Owned(unescaped) => return OpName::new(self.cx, unescaped),
        };
        if let Some(&name) = self.op_names.whole.get(&Word(text)) {
            return Ok(name);
        }
        let name = OpName::new(self.cx, text).or_else(|error| self.other_op_name(text, error))?;
        // A name with no dot is not cached. Without quotes, it is short for an op of the default dialect.
        if text.contains(&b'.') {
            self.op_names.whole.insert(Word(text), name);
        }
        Ok(name)
    }

    /// The bare name of an op, which may lack the default dialect's prefix.
    #[inline]
    pub(super) fn custom_op_name(&mut self) -> Result<OpName> {
        let Some(text) = self.lexer.word() else { return Err(self.lexer.expected("an op")) };
        if let Some(&name) = self.op_names.whole.get(&Word(text)) {
            return Ok(name);
        }
        if !text.contains(&b'.') {
            // The same text names another op where another dialect is the default.
            self.op_cache.pass_over();
        }
        match self.op_names.short.get(&(self.default_dialect, text)) {
            Some(&name) => Ok(name),
            None => self.new_custom_op_name(text),
        }
    }

    #[cold]
    fn new_custom_op_name(&mut self, text: &'a [u8]) -> Result<OpName> {
        if text.contains(&b'.') {
            let name = match self.cx.find_op(text) {
                Some(spec) => OpName::of(self.cx, spec)?,
                None => self.other_op_name(text, self.cx.unknown_op(text))?,
            };
            self.op_names.whole.insert(Word(text), name);
            return Ok(name);
        }
        let Some(spec) = self.cx.find_op([self.default_dialect.as_bytes(), b".", text].concat())
        else {
            return Err(self.unknown_short_name(&shown(text)));
        };
        let name = OpName::of(self.cx, spec)?;
        self.op_names.short.insert((self.default_dialect, text), name);
        Ok(name)
    }

    fn unknown_short_name(&self, text: &str) -> Diagnostic {
        let error = Diagnostic::new(format_args!("`{text}` is not an op here"));
        let (mut in_other_dialects, mut in_default_dialect) = (Vec::new(), Vec::new());
        for spec in self.cx.registered_ops() {
            let (dialect, short_name) = spec.name().split_once('.').unwrap_or_default();
            if short_name == text {
                in_other_dialects.push(format!("`{}`", spec.name()));
            }
            if dialect == self.default_dialect {
                in_default_dialect.push(short_name);
            }
        }
        if in_other_dialects.is_empty() {
            return error.with_suggestion(text, in_default_dialect);
        }
        error.with_note(format_args!("did you mean {}?", in_other_dialects.join(" or ")))
    }
}
