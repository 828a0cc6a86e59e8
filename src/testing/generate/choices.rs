//! The source of every decision about what is generated.

use super::maker::Maker;

/// Numbers to draw decisions from. Zero always picks the simplest case.
pub(in crate::testing) enum Choices {
    /// Gives zeros once it has run out, so shrinking the tape shrinks what is made from it.
    Tape(std::vec::IntoIter<u32>),
    Seeded(fastrand::Rng),
}

impl Choices {
    pub fn seeded(seed: u64) -> Self {
        Self::Seeded(fastrand::Rng::with_seed(seed))
    }

    pub fn word(&mut self) -> u32 {
        match self {
            Self::Tape(tape) => tape.next().unwrap_or(0),
            Self::Seeded(random) => random.u32(..),
        }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.word()) * bound as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == times - 1
    }

    /// `options` must not be empty.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Any 128 bits, often with long runs of zeros or ones at either end.
    pub fn bits(&mut self) -> i128 {
        let word = i128::from(self.word() as i32);
        let noise = word.wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645);
        match self.below(4) {
            0 => word >> 30,
            1 => noise >> self.below(128),
            2 => noise << self.below(128),
            _ => noise,
        }
    }
}

impl Maker<'_> {
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.choices.below(bound)
    }

    pub(super) fn one_in(&mut self, times: usize) -> bool {
        self.choices.one_in(times)
    }

    pub(super) fn flag(&mut self) -> bool {
        self.one_in(2)
    }

    pub(super) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.choices.pick(options)
    }

    pub(super) fn any_of<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len())).copied()
    }

    /// The last of `options` as often as any other, so that ops form chains.
    pub(super) fn recent<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        if self.flag() { self.any_of(options) } else { options.last().copied() }
    }

    pub(super) fn maybe<T, E>(
        &mut self,
        make: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        self.flag().then(|| make(self)).transpose()
    }

    pub(super) fn up_to<T, E>(
        &mut self,
        most: usize,
        mut make: impl FnMut(&mut Self) -> Result<T, E>,
    ) -> Result<Vec<T>, E> {
        (0..self.below(most + 1)).map(|_| make(self)).collect()
    }

    /// The first success among `times` tries.
    pub(super) fn retry<T>(
        &mut self,
        times: usize,
        mut make: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<T> {
        (0..times).find_map(|_| make(self))
    }

    /// Runs `make` on the choices of `seed`, and then goes on with its own.
    pub(super) fn replay<T>(&mut self, seed: u64, make: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.choices, Choices::seeded(seed));
        let hints = std::mem::take(&mut self.hints);
        let made = make(self);
        (self.choices, self.hints) = (own, hints);
        made
    }
}
