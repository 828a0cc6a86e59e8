//! What the custom and the generic form of an op share: result names, the name and the location.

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
        let op = if self.lexer.peek() == b'"' { self.generic_op() } else { self.custom_op() };
        let op = op.map_err(|error| self.lexer.locate(name_start, error))?;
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
        if let (&[(name, 1)], 1, Some(only)) = (&names[..], results.len(), results.get(0)) {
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
            results.get(index).map_or(Ok(()), |first| self.define(name, first, count))?;
            index += count as usize;
        }
        Ok(())
    }

    pub(super) fn generic_op_name(&mut self) -> Result<OpName> {
        match self.lexer.string()? {
            std::borrow::Cow::Borrowed(text) => match self.op_names.whole.get(&Word(text)) {
                Some(&name) => Ok(name),
                // Without quotes, the same text is short for an op of the default dialect.
                None if !text.contains(&b'.') => OpName::new(self.cx, text),
                None => OpName::new(self.cx, text)
                    .inspect(|&name| _ = self.op_names.whole.insert(Word(text), name)),
            },
            escaped => OpName::new(self.cx, escaped),
        }
    }

    /// The bare name of an op, which may lack the default dialect's prefix.
    #[inline]
    pub(super) fn custom_op_name(&mut self) -> Result<OpName> {
        let Some(text) = self.lexer.word() else { return Err(self.lexer.expected("an op")) };
        match self
            .op_names
            .whole
            .get(&Word(text))
            .or_else(|| self.op_names.short.get(&(self.default_dialect, text)))
        {
            Some(&name) => Ok(name),
            None => self.new_custom_op_name(text),
        }
    }

    #[cold]
    fn new_custom_op_name(&mut self, text: &'a [u8]) -> Result<OpName> {
        if text.contains(&b'.') {
            let spec = self.cx.find_op(text).ok_or_else(|| self.cx.unknown_op(text))?;
            return OpName::of(self.cx, spec)
                .inspect(|&name| _ = self.op_names.whole.insert(Word(text), name));
        }
        let Some(spec) = self.cx.find_op([self.default_dialect.as_bytes(), b".", text].concat())
        else {
            return Err(self.unknown_short_name(&shown(text)));
        };
        OpName::of(self.cx, spec)
            .inspect(|&name| _ = self.op_names.short.insert((self.default_dialect, text), name))
    }

    fn unknown_short_name(&self, text: &str) -> Diagnostic {
        let error = Diagnostic::new(format_args!("`{text}` is not an op here"));
        let names = || self.cx.registered_ops().map(|spec| spec.name());
        let short = |name: &'static str| name.split_once('.').unwrap_or_default();
        let whole: Vec<_> =
            names().filter(|name| short(name).1 == text).map(|name| format!("`{name}`")).collect();
        match whole[..] {
            [] => error.with_suggestion(
                text,
                names()
                    .map(short)
                    .filter(|(dialect, _)| *dialect == self.default_dialect)
                    .map(|(_, name)| name),
            ),
            _ => error.with_note(format_args!("did you mean {}?", whole.join(" or "))),
        }
    }
}
