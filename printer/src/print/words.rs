//! The words that values are named by, such as `cst` and `c0_i32_7`.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::buffer::{Buffer, Part};

/// A word, by its position in [`Words`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Word(pub u32);

/// Each word once, since the functions of a module use the same ones again and again.
#[derive(Default)]
pub(super) struct Words {
    text: Vec<u8>,
    parts: Vec<Part>,
    by_text: HashMap<SmallVec<[u8; 24]>, Word>,
    /// Spares spelling a word with a suffix to look it up.
    by_suffix: HashMap<(Word, u32), Word>,
    scratch: Buffer,
}

impl Words {
    pub fn reserve(&mut self, count: usize) {
        self.text.reserve(16 * count);
        self.parts.reserve(count);
        self.by_text.reserve(count);
        self.by_suffix.reserve(count);
    }

    pub fn len(&self) -> usize {
        self.parts.len()
    }

    pub fn intern(&mut self, text: &[u8]) -> Word {
        if let Some(&word) = self.by_text.get(text) {
            return word;
        }
        let word = Word(self.parts.len() as u32);
        self.parts.push(Part::append(&mut self.text, text));
        self.by_text.insert(SmallVec::from_slice(text), word);
        word
    }

    /// `stem_7`
    #[inline]
    pub fn with_suffix(&mut self, stem: Word, suffix: u32) -> Word {
        if let Some(&word) = self.by_suffix.get(&(stem, suffix)) {
            return word;
        }
        let mut text = std::mem::take(&mut self.scratch);
        text.0.clear();
        self.write(&mut text, stem);
        text.push(b"_");
        text.push_number(suffix);
        let word = self.intern(&text.0);
        self.by_suffix.insert((stem, suffix), word);
        self.scratch = text;
        word
    }

    #[inline]
    pub fn write(&self, out: &mut Buffer, word: Word) {
        out.push_part(&self.text, self.parts[word.0 as usize]);
    }
}
