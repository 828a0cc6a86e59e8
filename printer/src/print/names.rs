//! The names of values and blocks.

use indexmap::IndexMap;
use smalti_ir::__private::ContextInternals;
use smalti_ir::interfaces::ResultName;
use smalti_ir::spec::{ResultField, Traits};
use smalti_ir::{Block, Context, LocationKind, Op, Region, Value, ValueKind};

use super::PrintOptions;
use super::buffer::Buffer;
use super::id_map::IdMap;

pub(super) const UNKNOWN_VALUE: &str = "<<UNKNOWN SSA VALUE>>";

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
    /// Each word, and whether a value in scope has it.
    words: IndexMap<Box<[u8]>, bool, foldhash::fast::RandomState>,
}

impl Names {
    /// Names all that `root` defines and holds.
    pub fn new(cx: &Context, root: Op, options: PrintOptions) -> Self {
        let (values, blocks) = if root.parent_block(cx).is_none() {
            (IdMap::dense(cx.value_id_bound()), IdMap::dense(cx.block_id_bound()))
        } else {
            (IdMap::sparse(), IdMap::sparse())
        };
        let names = Self { values, blocks, words: IndexMap::default() };
        let mut namer = Namer {
            cx,
            options,
            names,
            counters: Counters::default(),
            taken: Vec::new(),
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
            return self.write_name(out, value);
        }
        let head = match value.is_erased(cx) {
            true => None,
            false => value
                .defining_op(cx)
                .and_then(|op| op.results(cx).next())
                .filter(|&head| self.heads_group(head)),
        };
        match head.map(|head| (head, value.kind(cx))) {
            Some((head, ValueKind::Result { index, .. })) => {
                self.write_name(out, head);
                out.push(b"#");
                out.push_number(index as u32);
            }
            _ => out.push(UNKNOWN_VALUE.as_bytes()),
        }
    }

    /// Writes the name that defines `value`, or its group.
    #[inline]
    pub fn write_name(&self, out: &mut Buffer, value: Value) {
        let name = self.values.get(value.id());
        let number = name >> 3;
        out.push(b"%");
        match name & 3 {
            Name::WORD => {
                return out
                    .push(self.words.get_index(number as usize).map_or(&[], |(word, _)| word));
            }
            Name::ARGUMENT => out.push(b"arg"),
            _ => {}
        }
        out.push_number(number);
    }
}

struct Namer<'cx> {
    cx: &'cx Context,
    options: PrintOptions,
    names: Names,
    counters: Counters,
    /// The words that values in scope have.
    taken: Vec<usize>,
    hint: String,
    word: Vec<u8>,
}

fn next(counter: &mut u32) -> u32 {
    *counter += 1;
    *counter - 1
}

impl Namer<'_> {
    fn release_words(&mut self, keep: usize) {
        self.taken.drain(keep..).for_each(|word| self.names.words[word] = false);
    }

    fn name_region(&mut self, region: Region, inner: &mut Vec<Region>) {
        let cx = self.cx;
        for (number, block) in region.blocks(cx).enumerate() {
            self.names.blocks.set(block.id(), number as u32);
            block
                .arguments(cx)
                .iter()
                .for_each(|&argument| self.name_argument(argument, number == 0));
            for op in block.ops(cx) {
                self.name_results(op);
                inner.extend_from_slice(op.regions(cx));
            }
        }
    }

    fn name_argument(&mut self, argument: Value, of_entry: bool) {
        let number = of_entry.then(|| next(&mut self.counters.argument));
        self.hint.clear();
        let name = match number {
            Some(number) if !self.options.names_from_locations => Name::new(Name::ARGUMENT, number),
            _ => {
                self.hint.extend(number.map(|number| format!("arg{number}")));
                self.name_from_hint(argument)
            }
        };
        self.names.values.set(argument.id(), name.0);
    }

    #[inline]
    fn name_results(&mut self, op: Op) {
        let cx = self.cx;
        let results = op.results(cx);
        let Some(first) = results.get(0) else { return };
        self.hint.clear();
        match op.spec(cx).filter(|_| !self.options.generic) {
            Some(spec)
                if spec.traits().contains(Traits::NamedResults)
                    && spec.results.len() == results.len() =>
            {
                for (index, field) in spec.results.iter().enumerate() {
                    field.name.clone_into(&mut self.hint);
                    let result =
                        op.result_group(cx, ResultField(index as u8)).next().unwrap_or(first);
                    let name = self.name_from_hint(result);
                    self.names.values.set(result.id(), name.0);
                }
                return;
            }
            Some(_) => {
                if let Some(name) = op.interface::<ResultName>(cx) {
                    name.append(cx, op, &mut self.hint);
                }
            }
            None => {}
        }
        let name = self.name_from_hint(first);
        let group = if results.len() > 1 { Name::GROUP } else { 0 };
        self.names.values.set(first.id(), name.0 | group);
    }

    /// A name after the value's location if that is wanted, or else after the hint, or else a number.
    #[inline]
    fn name_from_hint(&mut self, value: Value) -> Name {
        let cx = self.cx;
        let named = |kind: &LocationKind| {
            if let LocationKind::Name { name, .. } = *kind { Some(name) } else { None }
        };
        let located = self
            .options
            .names_from_locations
            .then(|| value.location(cx).find_map(cx, named))
            .flatten();
        let hint = located.map_or(self.hint.as_bytes(), |name| name.as_bytes(cx));
        if hint.is_empty() {
            return Name::new(Name::NUMBER, next(&mut self.counters.value));
        }
        sanitize(hint, &mut self.word);
        self.unique_word()
    }

    fn unique_word(&mut self) -> Name {
        let stem = self.word.len();
        // Arguments are not among the words unless locations name them, so their form is kept free.
        let mut reserved = !self.options.names_from_locations
            && self
                .word
                .strip_prefix(b"arg")
                .is_some_and(|rest| !rest.is_empty() && rest.iter().all(u8::is_ascii_digit));
        loop {
            let words = &mut self.names.words;
            let index = words
                .get_index_of(&self.word[..])
                .unwrap_or_else(|| words.insert_full(self.word[..].into(), false).0);
            if !std::mem::take(&mut reserved) && !std::mem::replace(&mut words[index], true) {
                self.taken.push(index);
                return Name::new(Name::WORD, index as u32);
            }
            self.word.truncate(stem);
            self.word.push(b'_');
            self.word.extend_from_slice(
                itoa::Buffer::new().format(next(&mut self.counters.suffix)).as_bytes(),
            );
        }
    }
}

/// Makes `hint` a word that can follow `%`, and that is not a number.
fn sanitize(hint: &[u8], word: &mut Vec<u8>) {
    word.clear();
    word.extend(hint[0].is_ascii_digit().then_some(b'_'));
    for &byte in hint {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'$' | b'.' | b'_' | b'-' => word.push(byte),
            b' ' => word.push(b'_'),
            _ => word.extend(format!("{byte:X}").bytes()),
        }
    }
    if word[0].is_ascii_digit() {
        word.insert(0, b'_');
    }
}
