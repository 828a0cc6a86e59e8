//! A parser that makes its text up as it is read.
//!
//! A declared type or attribute already says how it is read, whether by a format or by hand. Answering
//! each of its parser's questions at random therefore generates it, and the dialect need say no more.

use std::cell::RefCell;

use smalti_ir::__private::Sealed;
use smalti_ir::asm::{AsmParser, Position};

use super::choices::Choices;
use super::maker::Maker;
use crate::{Attr, Context, Diagnostic, Dictionary, Identifier, Result, Type, bail, ensure};

/// Ends a list whose parser is never told to stop.
const MOST_QUESTIONS: u32 = 500;

pub(super) struct Improviser<'a, 'g> {
    maker: &'a mut Maker<'g>,
    depth: usize,
    /// A parser looks ahead through `&self`.
    ahead: RefCell<Lookahead>,
}

/// What has been said about the next token. Asking twice must give the same answer.
struct Lookahead {
    choices: Choices,
    token: Option<String>,
    denied: Vec<String>,
    steps: u32,
}

impl<'a, 'g> Improviser<'a, 'g> {
    /// What it reads may hold types and attributes that nest `depth` deep.
    pub fn new(maker: &'a mut Maker<'g>, depth: usize) -> Self {
        let choices = match maker.choices.word() {
            0 => Choices::Tape(Vec::new().into_iter()),
            seed => Choices::seeded(seed.into()),
        };
        let ahead = Lookahead { choices, token: None, denied: Vec::new(), steps: 0 };
        Self { maker, depth, ahead: RefCell::new(ahead) }
    }

    /// Goes on to the next token, and lends the maker for the one that was stepped over.
    fn step(&mut self) -> Result<&mut Maker<'g>> {
        let ahead = self.ahead.get_mut();
        ahead.token = None;
        ahead.denied.clear();
        ahead.steps += 1;
        ensure!(ahead.steps < MOST_QUESTIONS, "the text has ended");
        Ok(self.maker)
    }
}

impl Sealed for Improviser<'_, '_> {}

impl AsmParser for Improviser<'_, '_> {
    fn context(&self) -> &Context {
        &self.maker.cx
    }

    fn context_mut(&mut self) -> &mut Context {
        &mut self.maker.cx
    }

    fn position(&self) -> Position {
        Position(self.ahead.borrow().steps)
    }

    fn locate(&self, _: Position, error: Diagnostic) -> Diagnostic {
        error
    }

    fn expected(&self, what: &str) -> Diagnostic {
        Diagnostic::new(what)
    }

    fn at(&self, token: &str) -> bool {
        let ahead = &mut *self.ahead.borrow_mut();
        if let Some(next) = &ahead.token {
            return next == token;
        }
        if ahead.denied.iter().any(|denied| denied == token) {
            return false;
        }
        let is_next = match token {
            // These ask whether something is spelled in its long way, and the short one will do.
            "#" | "!" | "\"" => ahead.choices.one_in(16),
            // Few lists are empty.
            ")" | "]" | ">" | "}" => ahead.choices.one_in(4),
            _ => ahead.choices.one_in(2),
        };
        if is_next {
            ahead.token = Some(token.to_owned());
        } else {
            ahead.denied.push(token.to_owned());
        }
        is_next
    }

    fn eat(&mut self, token: &str) -> bool {
        self.at(token) && self.step().is_ok()
    }

    fn eat_required(&mut self, _: &str) -> bool {
        self.step().is_ok()
    }

    fn peek_one_of(&self, names: &[&str]) -> Option<usize> {
        let ahead = &mut *self.ahead.borrow_mut();
        let promised = names.iter().position(|&name| Some(name) == ahead.token.as_deref());
        let index = promised.unwrap_or_else(|| ahead.choices.below(names.len()));
        ahead.token = Some((*names.get(index)?).to_owned());
        Some(index)
    }

    /// There is no telling which words the caller knows.
    fn peek_keyword(&self) -> Option<&str> {
        None
    }

    fn at_integer(&self) -> bool {
        self.at("an integer")
    }

    fn at_type(&self) -> bool {
        self.at("a type")
    }

    fn at_attr(&self) -> bool {
        self.at("an attribute")
    }

    fn parse_integer(&mut self) -> Result<i64> {
        Ok(self.step()?.integer())
    }

    fn parse_u64(&mut self) -> Result<u64> {
        Ok(self.step()?.integer() as u64)
    }

    fn parse_f64(&mut self) -> Result<f64> {
        Ok(self.step()?.float())
    }

    fn parse_string(&mut self) -> Result<Vec<u8>> {
        Ok(self.step()?.bytes())
    }

    fn parse_symbol_name(&mut self) -> Result<Identifier> {
        Ok(self.step()?.identifier())
    }

    fn parse_dimensions(&mut self) -> Result<Vec<i64>> {
        let maker = self.step()?;
        let is_odd = !maker.is_for_running() && maker.one_in(4);
        Ok(if is_odd { maker.any_shape().into() } else { maker.usual_shape() })
    }

    fn parse_shape(&mut self) -> Result<Vec<i64>> {
        let shape = self.step()?.usual_shape();
        Ok(if shape.is_empty() { vec![1] } else { shape })
    }

    fn parse_type(&mut self) -> Result<Type> {
        let depth = self.depth;
        let maker = self.step()?;
        if depth == 0 || !maker.one_in(3) {
            return Ok(maker.usual_scalar_type());
        }
        maker.usual_type(depth - 1)
    }

    fn parse_attr(&mut self) -> Result<Attr> {
        let depth = self.depth;
        self.step()?.usual_attr(depth)
    }

    fn parse_attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        let maker = self.step()?;
        if ty == Type::NONE {
            let text = maker.bytes();
            return Attr::string(&mut maker.cx, text);
        }
        if ty.is_integer(&maker.cx) {
            let value = maker.integer();
            return maker.scalar(ty, value.into())?.into_typed_attr(&mut maker.cx, ty);
        }
        maker.constant_attr(ty)
    }

    fn parse_attr_with(
        &mut self,
        parse: &dyn Fn(&mut dyn AsmParser) -> Result<Attr>,
    ) -> Result<Attr> {
        // An attribute may hold its own kind.
        if self.step().is_err() {
            bail!("this nests too deep");
        }
        parse(self)
    }

    fn parse_optional_dictionary(&mut self) -> Result<Dictionary> {
        self.step()?.dictionary("", 0)
    }
}
