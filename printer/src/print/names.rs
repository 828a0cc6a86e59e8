//! The names of values and blocks.
//!
//! A value is named by a number (`%7`), as an argument (`%arg7`), or by a word (`%cst`). A word is free
//! again once its region is done.
//!
//! Hazard: the order in which regions are visited decides the numbers, and must stay MLIR's.

use smalti_ir::__private::{ContextInternals, OpInternals, ResultNameInternals, Signature};
use smalti_ir::interfaces::ResultName;
use smalti_ir::spec::{OpSpec, ResultField, Traits};
use smalti_ir::{Block, Context, LocationKind, Op, Region, Value, ValueKind};

use super::PrintOptions;
use super::buffer::Buffer;
use super::id_map::IdMap;
use super::words::{Word, Words};

pub(super) const UNKNOWN_VALUE: &str = "<<UNKNOWN SSA VALUE>>";

/// Whether no two results share a field, and none is without one. Optional fields may be empty.
fn has_a_field_for_each_result(cx: &Context, op: Op, spec: &OpSpec) -> bool {
    let fields = (0..spec.results.len()).map(|index| ResultField(index as u8));
    let firsts = fields.filter_map(|field| op.result_group(cx, field).next());
    firsts.eq(op.results(cx))
}

/// The op from which values are numbered when `op` is printed.
pub(super) fn naming_scope(cx: &Context, op: Op, options: PrintOptions) -> Op {
    let is_scope = |op: &Op| {
        op.parent_op(cx).is_none()
            || options.local_scope && op.has_traits(cx, Traits::IsolatedFromAbove)
    };
    op.ancestors(cx).find(is_scope).unwrap_or(op)
}

/// A value's name in four bytes: a number, above two bits that say what it counts and one that says
/// whether the name stands for all the results of an op.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Name(u32);

impl Name {
    const NONE: Self = Self(0);
    /// `%7`
    const NUMBER: u32 = 1;
    /// `%arg7`
    const ARGUMENT: u32 = 2;
    /// The word at this index.
    const WORD: u32 = 3;
    const GROUP: u32 = 4;

    fn new(kind: u32, number: u32) -> Self {
        Self(number << 3 | kind)
    }

    #[inline]
    fn kind(self) -> u32 {
        self.0 & 3
    }

    #[inline]
    fn number(self) -> u32 {
        self.0 >> 3
    }
}

/// What a value's name is made from.
#[derive(Clone, Copy)]
enum Stem {
    Number,
    Word(Word),
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    /// One counter makes the suffixes of all words.
    suffix: u32,
}

pub(super) struct Names {
    values: IdMap<u32>,
    blocks: IdMap<u32>,
    words: Words,
}

impl Names {
    /// Names all that `root` defines and holds.
    pub fn new(cx: &Context, root: Op, options: PrintOptions) -> Self {
        let (values, blocks, stems) = if root.parent_block(cx).is_none() {
            (IdMap::dense(cx.value_id_bound()), IdMap::dense(cx.block_id_bound()), IdMap::dense(0))
        } else {
            (IdMap::sparse(), IdMap::sparse(), IdMap::sparse())
        };
        let mut names = Self { values, blocks, words: Words::default() };
        if root.parent_block(cx).is_none() {
            names.words.reserve((cx.value_id_bound() / 2).min(256));
        }
        let mut namer = Namer {
            cx,
            options,
            names,
            stems,
            counters: Counters::default(),
            taken: Vec::new(),
            is_taken: Vec::new(),
            hint: String::new(),
            word: Vec::new(),
        };
        // A whole region is numbered before those inside it, and the last of those first. Siblings
        // start from the same numbers, except in generic form.
        let mut pending: Vec<_> =
            root.regions(cx).iter().map(|&region| (region, Counters::default(), 0)).collect();
        namer.name_results(root);
        let mut inner = Vec::new();
        while let Some((region, counters, taken)) = pending.pop() {
            namer.release_words(taken);
            if !options.generic {
                namer.counters = counters;
            }
            namer.name_region(region, &mut inner);
            pending
                .extend(inner.drain(..).map(|region| (region, namer.counters, namer.taken.len())));
        }
        namer.names
    }

    /// The block's place in its region.
    pub fn block_number(&self, block: Block) -> u32 {
        self.blocks.get(block.id())
    }

    /// Whether `result` has the name of all its op's results.
    #[inline]
    pub fn heads_group(&self, result: Value) -> bool {
        self.values.get(result.id()) & Name::GROUP != 0
    }

    /// Writes a use of `value`.
    #[inline]
    pub fn write_use(&self, cx: &Context, out: &mut Buffer, value: Value) {
        let name = Name(self.values.get(value.id()));
        if name != Name::NONE && name.0 & Name::GROUP == 0 {
            self.write_name(out, value);
        } else {
            self.write_use_in_group(cx, out, value);
        }
    }

    #[inline(never)]
    fn write_use_in_group(&self, cx: &Context, out: &mut Buffer, value: Value) {
        if !value.is_erased(cx)
            && let Some(head) = value.defining_op(cx).and_then(|op| op.results(cx).next())
            && self.heads_group(head)
            && let ValueKind::Result { index, .. } = value.kind(cx)
        {
            self.write_name(out, head);
            out.push(b"#");
            out.push_number(index as u32);
        } else {
            out.push(UNKNOWN_VALUE.as_bytes());
        }
    }

    /// Writes the name that defines `value`, or its group.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write_name(&self, out: &mut Buffer, value: Value) {
        let name = Name(self.values.get(value.id()));
        out.0.push(b'%');
        if name.kind() == Name::WORD {
            return self.words.write(out, Word(name.number()));
        }
        if name.kind() == Name::ARGUMENT {
            out.0.extend_from_slice(b"arg");
        }
        out.push_number(name.number());
    }
}

struct Namer<'cx> {
    cx: &'cx Context,
    options: PrintOptions,
    names: Names,
    /// By the id of a signature, if all its ops have the same.
    stems: IdMap<Option<Stem>>,
    counters: Counters,
    /// The words that values in scope have.
    taken: Vec<Word>,
    /// The same, by the position of each word.
    is_taken: Vec<bool>,
    hint: String,
    word: Vec<u8>,
}

/// Returns the count before it is raised.
fn next(counter: &mut u32) -> u32 {
    *counter += 1;
    *counter - 1
}

impl Namer<'_> {
    fn release_words(&mut self, keep: usize) {
        for word in self.taken.drain(keep..) {
            self.is_taken[word.0 as usize] = false;
        }
    }

    fn name_region(&mut self, region: Region, inner: &mut Vec<Region>) {
        let cx = self.cx;
        for (number, block) in region.blocks(cx).enumerate() {
            self.names.blocks.set(block.id(), number as u32);
            for &argument in block.arguments(cx) {
                self.name_argument(argument, number == 0);
            }
            for op in block.ops(cx) {
                self.name_results(op);
                for &region in op.regions(cx) {
                    inner.push(region);
                }
            }
        }
    }

    fn name_argument(&mut self, argument: Value, of_entry: bool) {
        self.hint.clear();
        let name = if !of_entry {
            self.name_from_hint(argument)
        } else if self.options.names_from_locations {
            self.hint.push_str("arg");
            self.hint.push_str(itoa::Buffer::new().format(next(&mut self.counters.argument)));
            self.name_from_hint(argument)
        } else {
            Name::new(Name::ARGUMENT, next(&mut self.counters.argument))
        };
        self.names.values.set(argument.id(), name.0);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn name_results(&mut self, op: Op) {
        let results = op.results(self.cx);
        let Some(first) = results.get(0) else { return };
        let signature = op.signature(self.cx);
        let stem = match signature.and_then(|signature| self.stems.get(signature.id())) {
            Some(stem) => Some(stem),
            None => self.find_stem(op, first, signature),
        };
        let Some(stem) = stem else { return self.name_results_by_field(op) };
        let name = self.name_from_stem(stem);
        let group = if results.len() > 1 { Name::GROUP } else { 0 };
        self.names.values.set(first.id(), name.0 | group);
    }

    /// The stem of all the op's results, unless each is named after its field.
    #[inline(never)]
    fn find_stem(&mut self, op: Op, first: Value, signature: Option<Signature>) -> Option<Stem> {
        let cx = self.cx;
        let mut is_from_signature = !self.options.names_from_locations;
        self.hint.clear();
        if let Some(spec) = op.spec(cx).filter(|_| !self.options.generic) {
            if spec.traits().contains(Traits::NamedResults)
                && has_a_field_for_each_result(cx, op, spec)
            {
                return None;
            }
            if let Some(name) = op.interface::<ResultName>(cx) {
                name.append(cx, op, &mut self.hint);
                is_from_signature &= name.is_from_signature();
            }
        }
        let stem = self.stem_from_hint(first);
        if is_from_signature && let Some(signature) = signature {
            self.stems.set(signature.id(), Some(stem));
        }
        Some(stem)
    }

    #[inline(never)]
    fn name_results_by_field(&mut self, op: Op) {
        let cx = self.cx;
        for (index, field) in op.spec(cx).iter().flat_map(|spec| spec.results).enumerate() {
            if let Some(result) = op.result_group(cx, ResultField(index as u8)).next() {
                field.name.clone_into(&mut self.hint);
                let name = self.name_from_hint(result);
                self.names.values.set(result.id(), name.0);
            }
        }
    }

    fn name_from_hint(&mut self, value: Value) -> Name {
        let stem = self.stem_from_hint(value);
        self.name_from_stem(stem)
    }

    /// A word after the value's location if that is wanted, or else after the hint, or else a number.
    fn stem_from_hint(&mut self, value: Value) -> Stem {
        let cx = self.cx;
        let named = |kind: &LocationKind| {
            if let LocationKind::Name { name, .. } = *kind { Some(name) } else { None }
        };
        let mut hint = self.hint.as_bytes();
        if self.options.names_from_locations
            && let Some(name) = value.location(cx).find_map(cx, named)
        {
            hint = name.as_bytes(cx);
        }
        if hint.is_empty() {
            return Stem::Number;
        }
        sanitize(hint, b"$._-", &mut self.word);
        let word = self.names.words.intern(&self.word);
        // Arguments are not among the words unless locations name them, so their form is kept free.
        let is_like_argument = (self.word.strip_prefix(b"arg"))
            .is_some_and(|rest| !rest.is_empty() && rest.iter().all(u8::is_ascii_digit));
        if is_like_argument && !self.options.names_from_locations {
            self.take(word);
        }
        Stem::Word(word)
    }

    #[inline]
    fn name_from_stem(&mut self, stem: Stem) -> Name {
        match stem {
            Stem::Number => Name::new(Name::NUMBER, next(&mut self.counters.value)),
            Stem::Word(stem) => self.free_word(stem),
        }
    }

    /// The stem itself if no value in scope has it, and else the stem with a suffix.
    fn free_word(&mut self, stem: Word) -> Name {
        let mut word = stem;
        while !self.take(word) {
            word = self.names.words.with_suffix(stem, next(&mut self.counters.suffix));
        }
        self.taken.push(word);
        Name::new(Name::WORD, word.0)
    }

    /// Returns whether the word was free.
    #[inline]
    fn take(&mut self, word: Word) -> bool {
        if self.is_taken.len() <= word.0 as usize {
            self.is_taken.resize(self.names.words.len(), false);
        }
        !std::mem::replace(&mut self.is_taken[word.0 as usize], true)
    }
}

/// Makes `hint` a word that can follow a sigil, and that is not a number. A space becomes `_`, and any
/// other byte but letters, digits and `punctuation` becomes its code in hex.
#[inline]
pub(super) fn sanitize(hint: &[u8], punctuation: &[u8], word: &mut Vec<u8>) {
    word.clear();
    for &byte in hint {
        if byte.is_ascii_alphanumeric() || punctuation.contains(&byte) {
            word.push(byte);
        } else if byte == b' ' {
            word.push(b'_');
        } else {
            word.extend(format!("{byte:X}").bytes());
        }
    }
    // The lexer ends a name that starts with a digit at its first letter.
    if word.first().is_some_and(u8::is_ascii_digit) {
        word.insert(0, b'_');
    }
}
