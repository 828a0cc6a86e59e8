//! Near misses of valid text. Changing whole words and lines gets past the lexer, where most changes
//! of single bytes end.

use std::sync::LazyLock;

/// Words that stand where others of their list do, and that rules tend to forget.
const NUMBERS: &str = "0 1 2 3 7 8 32 127 128 255 1024 65536 2147483647 2147483648 4294967295 4294967296 \
    4611686018427387904 9223372036854775807 -1 -2 -2147483648 -9223372036854775808 0.0 -0.0 0x7FC00000 ?";
const TYPES: &str = "i0 i1 i2 i4 i8 i16 i32 i64 i65 i128 ui32 si8 index f16 bf16 f32 f64 f80 tf32 f8E5M2 \
    f8E8M0FNU f4E2M1FN none token complex<f32> vector<4xi1> tensor<2xf32> !tt.ptr<f32> !tpu.semaphore";
const CONTAINERS: &str = "tensor vector memref";

static OP_NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let ops = smalti::dialects::DIALECTS.iter().flat_map(|dialect| dialect.ops());
    ops.map(|spec| spec.name()).collect()
});

/// SplitMix64.
struct Choices(u64);

impl Choices {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn among<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        let mut items: Vec<_> = items.into_iter().collect();
        items.swap_remove(self.below(items.len()))
    }
}

/// `text` with the one change that `seed` picks.
pub fn mutate(text: &[u8], seed: u64) -> Vec<u8> {
    let choices = &mut Choices(seed);
    match choices.below(4) {
        _ if !text.iter().any(u8::is_ascii_alphanumeric) => text.to_vec(),
        0 => change_lines(text, choices),
        _ => change_words(text, choices),
    }
}

fn change_lines(text: &[u8], choices: &mut Choices) -> Vec<u8> {
    let mut lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let [first, second] = [(); 2].map(|()| choices.below(lines.len()));
    match choices.below(3) {
        0 => _ = lines.remove(first),
        1 => lines.insert(first, lines[second]),
        _ => lines.swap(first, second),
    }
    lines.concat()
}

/// Changes one word, or all that are like it, which keeps the types in step.
fn change_words(text: &[u8], choices: &mut Choices) -> Vec<u8> {
    let mut words = words(text);
    let is_word = |&place: &usize| words[place].iter().any(u8::is_ascii_alphanumeric);
    let place = choices.among((0..words.len()).filter(is_word));
    let old = words[place];
    let holds_old = |list: &Vec<&str>| list.iter().any(|word| word.as_bytes() == old);
    let lists = [TYPES, CONTAINERS].map(|list| list.split(' ').collect());
    let list = match old[0].is_ascii_digit() {
        true => Some(NUMBERS.split(' ').collect()),
        false => lists.into_iter().chain([OP_NAMES.clone()]).find(holds_old),
    };
    let class =
        |word: &[u8]| (word[0].is_ascii_digit(), word[0].is_ascii_alphabetic(), word[0] == b'%');
    let new = match list.filter(|_| choices.below(4) > 0) {
        Some(list) => choices.among(list).as_bytes(),
        None => choices.among(words.iter().copied().filter(|word| class(word) == class(old))),
    };
    words[place] = new;
    if old[0] != b'%' && choices.below(2) == 0 {
        words.iter_mut().filter(|word| **word == old).for_each(|word| *word = new);
    }
    words.concat()
}

/// Names, numbers and single marks. `4x8xf32` is five of them.
fn words(mut text: &[u8]) -> Vec<&[u8]> {
    let mut words: Vec<&[u8]> = Vec::new();
    while let [first, rest @ ..] = text {
        let follows_size = words.last().is_some_and(|word| matches!(word[0], b'0'..=b'9' | b'?'));
        let goes_on = |byte: &&u8| match first {
            b'x' if follows_size => false,
            b'0'..=b'9' => byte.is_ascii_digit(),
            b'%' | b'a'..=b'z' | b'A'..=b'Z' => {
                byte.is_ascii_alphanumeric() || b"_.".contains(byte)
            }
            _ => false,
        };
        let word;
        (word, text) = text.split_at(1 + rest.iter().take_while(goes_on).count());
        words.push(word);
    }
    words
}
