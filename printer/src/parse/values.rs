//! The names of values: their scopes, and uses that come before definitions.
//!
//! A use of a name that is not bound yet gets a placeholder, which the definition replaces.
//! Invariant: a parse that succeeds leaves no placeholder in use.

use std::collections::BTreeMap;

use foldhash::HashMap;
use smalti_ir::asm::{Position, UnresolvedOperand};
use smalti_ir::{Diagnostic, Result, Type, Value, ValueKind, counted};

use super::lexer::leading_ordinal;
use super::word::Word;
use super::{Parser, shown};

/// A name's values: `first`, and the results of its op that follow.
#[derive(Clone, Copy)]
struct Binding {
    first: Value,
    count: u32,
    start: u32,
}

/// Where a name's binding is kept.
#[derive(Clone, Copy)]
enum Slot {
    Numbered(u32),
    Named(u32),
}

struct ForwardUse {
    placeholder: Value,
    start: usize,
}

/// Nearly all names are numbers, and those index a table directly.
pub(super) struct ValueNames<'a> {
    numbered: Vec<Option<Binding>>,
    /// Numbers from here on are treated as words, so that a huge one costs nothing.
    number_limit: u64,
    named: Vec<Option<Binding>>,
    words: HashMap<Word<'a>, u32>,
    /// The same for the short ones, as numbers, which are quicker to compare.
    short_words: HashMap<u128, u32>,
    /// What the open regions have bound, in order.
    bound: Vec<Slot>,
    /// By name, and then by result number.
    forward: HashMap<&'a [u8], BTreeMap<u32, ForwardUse>>,
}

impl<'a> ValueNames<'a> {
    pub fn new(text_length: usize) -> Self {
        Self {
            numbered: Vec::new(),
            number_limit: text_length as u64 / 8,
            named: Vec::new(),
            words: HashMap::default(),
            short_words: HashMap::default(),
            bound: Vec::new(),
            forward: HashMap::default(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slot(&mut self, text: &'a [u8], name: UnresolvedOperand) -> Slot {
        let (onward, length) = (&text[name.start.0 as usize..], name.length as usize);
        if let Some((number, _)) = leading_ordinal(&onward[1..])
            && u64::from(number) < self.number_limit
        {
            return Slot::Numbered(number);
        }
        let Some(&chunk) = onward.first_chunk().filter(|_| length < 16) else {
            return Slot::Named(self.index_of(&onward[..length]));
        };
        let short = u128::from_le_bytes(chunk) & ((1 << (8 * length)) - 1);
        if let Some(&index) = self.short_words.get(&short) {
            return Slot::Named(index);
        }
        let index = self.index_of(&onward[..length]);
        self.short_words.insert(short, index);
        Slot::Named(index)
    }

    #[inline(never)]
    fn index_of(&mut self, name: &'a [u8]) -> u32 {
        let next = self.words.len() as u32;
        *self.words.entry(Word(name)).or_insert(next)
    }

    #[inline]
    fn binding(&mut self, slot: Slot) -> &mut Option<Binding> {
        let (table, index) = match slot {
            Slot::Numbered(index) => (&mut self.numbered, index as usize),
            Slot::Named(index) => (&mut self.named, index as usize),
        };
        if index >= table.len() {
            table.resize(index + 16, None);
        }
        &mut table[index]
    }

    pub fn reserve(&mut self, words: usize) {
        self.words.reserve(words);
        self.short_words.reserve(words);
        self.named.reserve(words);
    }

    /// A mark to close the scope at.
    pub fn open_scope(&self) -> usize {
        self.bound.len()
    }

    pub fn close_scope(&mut self, mark: usize) {
        for index in mark..self.bound.len() {
            *self.binding(self.bound[index]) = None;
        }
        self.bound.truncate(mark);
    }
}

impl<'a> Parser<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn value_name(&mut self) -> Result<UnresolvedOperand> {
        let start = Position(self.lexer.offset as u32);
        let length = self.lexer.sigil_name(b'%', "a value, such as `%x`")?.len() as u32;
        Ok(UnresolvedOperand { start, length, result_number: 0 })
    }

    #[inline]
    pub(super) fn operand(&mut self) -> Result<UnresolvedOperand> {
        let mut operand = self.value_name()?;
        // An alias definition may follow on the next line, and is no result number.
        if self.lexer.peek() == b'#' && self.lexer.byte(1).is_ascii_digit() {
            self.lexer.advance(1);
            operand.result_number = self.natural("a result's number")?;
        }
        Ok(operand)
    }

    #[inline]
    fn name_of(&self, operand: UnresolvedOperand) -> &'a [u8] {
        &self.lexer.source.text[operand.start.0 as usize..][..operand.length as usize]
    }

    /// The value that `operand` names, which is used as a `ty`.
    #[inline]
    pub(super) fn resolve(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        self.op_cache.note_resolved(operand);
        self.look_up(operand, ty)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn look_up(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let slot = self.values.slot(self.lexer.source.text, operand);
        let Some(binding) = *self.values.binding(slot) else {
            return self.forward_use(operand, ty);
        };
        match self.nth_value(binding, operand.result_number) {
            Some(value) if value.ty(self.cx) == ty => Ok(value),
            found => Err(self.misuse(operand, ty, binding, found)),
        }
    }

    #[inline]
    fn nth_value(&self, binding: Binding, number: u32) -> Option<Value> {
        if number == 0 { Some(binding.first) } else { self.later_value(binding, number) }
    }

    #[inline(never)]
    fn later_value(&self, binding: Binding, number: u32) -> Option<Value> {
        match binding.first.kind(self.cx) {
            ValueKind::Result { op, index } if number < binding.count => {
                op.results(self.cx).get(index + number as usize)
            }
            _ => None,
        }
    }

    #[cold]
    fn misuse(
        &self,
        operand: UnresolvedOperand,
        ty: Type,
        binding: Binding,
        found: Option<Value>,
    ) -> Diagnostic {
        let (cx, name) = (&*self.cx, shown(self.name_of(operand)));
        let message = match found {
            Some(value) => format!(
                "`{name}` is used as `{}`, but has the type `{}`",
                ty.display(cx),
                value.ty(cx).display(cx)
            ),
            None => format!(
                "`{name}` is {}, and so has no #{}",
                counted(binding.count as usize, "value"),
                operand.result_number
            ),
        };
        let error = self.lexer.error(operand.start.0 as usize, message);
        error.with_note_at(self.lexer.source.position(binding.start as usize), "it is defined here")
    }

    #[inline(never)]
    fn forward_use(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let (name, start) = (self.name_of(operand), operand.start.0 as usize);
        let uses = self.values.forward.entry(name).or_default();
        let first = uses
            .entry(operand.result_number)
            .or_insert_with(|| ForwardUse { placeholder: Value::placeholder(self.cx, ty), start });
        let (cx, earlier) = (&*self.cx, first.placeholder.ty(self.cx));
        if earlier == ty {
            return Ok(first.placeholder);
        }
        let error = self
            .lexer
            .error(start, format_args!("`{}` is used as `{}` here", shown(name), ty.display(cx)));
        Err(error.with_note_at(
            self.lexer.source.position(first.start),
            format_args!("but as `{}` here", earlier.display(cx)),
        ))
    }

    /// Binds `name` to `first` and the `count - 1` results after it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn define(
        &mut self,
        name: UnresolvedOperand,
        first: Value,
        count: u32,
    ) -> Result<()> {
        let binding = Binding { first, count, start: name.start.0 };
        let slot = self.values.slot(self.lexer.source.text, name);
        if let Some(earlier) = self.values.binding(slot).replace(binding) {
            return Err(self.defined_twice(name, earlier));
        }
        self.values.bound.push(slot);
        if self.values.forward.is_empty() {
            Ok(())
        } else {
            self.resolve_forward_uses(self.name_of(name), binding)
        }
    }

    #[cold]
    fn defined_twice(&self, name: UnresolvedOperand, earlier: Binding) -> Diagnostic {
        let message = format!("`{}` is defined twice", shown(self.name_of(name)));
        let first = self.lexer.source.position(earlier.start as usize);
        self.lexer
            .error(name.start.0 as usize, message)
            .with_note_at(first, "it is first defined here")
    }

    #[inline(never)]
    fn resolve_forward_uses(&mut self, name: &'a [u8], binding: Binding) -> Result<()> {
        let Some(mut uses) = self.values.forward.remove(name) else { return Ok(()) };
        // Uses of results that the name does not have stay undefined, and are reported at the end.
        let beyond = uses.split_off(&binding.count);
        if !beyond.is_empty() {
            self.values.forward.insert(name, beyond);
        }
        for (number, ForwardUse { placeholder, start }) in uses {
            let (cx, value) = (&*self.cx, self.nth_value(binding, number).unwrap_or(binding.first));
            if value.ty(cx) != placeholder.ty(cx) {
                let message =
                    format!("`{}` is defined as `{}`", shown(name), value.ty(cx).display(cx));
                let note = format!("but is used as `{}` here", placeholder.ty(cx).display(cx));
                return Err(self
                    .lexer
                    .error(binding.start as usize, message)
                    .with_note_at(self.lexer.source.position(start), note));
            }
            placeholder.replace_all_uses_with(self.cx, value)?;
        }
        Ok(())
    }

    /// Refuses an argument that an op names for its region, if that name was used before.
    pub(super) fn check_unused_name(&self, name: UnresolvedOperand) -> Result<()> {
        let text = self.name_of(name);
        let Some(earlier) = self.values.forward.get(text).and_then(|uses| uses.values().next())
        else {
            return Ok(());
        };
        let error = self.lexer.error(
            name.start.0 as usize,
            format_args!("`{}` is used outside the region that it belongs to", shown(text)),
        );
        Err(error.with_note_at(self.lexer.source.position(earlier.start), "it is used here"))
    }

    pub(super) fn check_all_values_defined(&self) -> Result<()> {
        let uses = self
            .values
            .forward
            .iter()
            .flat_map(|(name, uses)| uses.values().map(move |each| (each.start, *name)));
        let Some((start, name)) = uses.min() else { return Ok(()) };
        let mut known: Vec<_> = self
            .values
            .words
            .keys()
            .filter(|word| !self.values.forward.contains_key(word.0))
            .map(|word| shown(word.0))
            .collect();
        known.sort();
        let error = self.lexer.error(
            start,
            format_args!("`{}` is not defined, or not where this use can see it", shown(name)),
        );
        // Nearly any short name is one edit from another, so a suggestion would be noise.
        Err(if name.len() > 3 { error.with_suggestion(&shown(name), known) } else { error })
    }
}
