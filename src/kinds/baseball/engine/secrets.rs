use std::iter;

use smallvec::SmallVec;

use super::code::{Code, ScoredGuess};
use super::rules::Rules;
use super::space::Space;
use super::table::{LANES, Lanes, with_length};

/// A set of secrets, one bit each, in ascending order.
#[derive(Clone)]
pub(crate) struct Secrets<'a> {
    pub(super) rules: &'a Rules,
    space: &'a Space,
    /// The judges' rules need no allocation.
    alive: SmallVec<[Lanes; 1]>,
}

impl<'a> Secrets<'a> {
    /// Every secret of rules that have at least one.
    pub(crate) fn all(rules: &'a Rules) -> Self {
        let space = Space::of(rules.shape());
        let alive = match space.table.all[..] {
            [only] => SmallVec::from_buf([only]),
            ref all => all.repeat(space.blocks.len()).into(),
        };
        Self { rules, space, alive }
    }

    /// Keeps the secrets that fit the clues, which must obey the rules. Adds how many fit after
    /// each clue to its place in `remaining`.
    pub(crate) fn retain(&mut self, clues: &[ScoredGuess], remaining: &mut [u32]) {
        with_length!(self.rules.length, self.retain_unrolled(clues, remaining));
    }

    fn retain_unrolled<const N: usize>(&mut self, clues: &[ScoredGuess], remaining: &mut [u32]) {
        let Space { blocks, table, .. } = self.space;
        let mut later = &mut self.alive[..];
        for block in blocks {
            let alive;
            (alive, later) = later.split_at_mut(table.all.len());
            for (ScoredGuess { guess, reply }, total) in clues.iter().zip(&mut *remaining) {
                let ranks: [u8; N] = guess.first().map(|digit| self.rules.digits.rank(digit));
                let count = block.sums(ranks, *reply).map_or(0, |sums| table.retain(alive, &sums));
                if count == 0 {
                    alive.fill(Lanes::default());
                    break;
                }
                *total += count;
            }
        }
    }

    /// The secrets, ascending.
    pub(crate) fn codes(&self) -> impl Iterator<Item = Code> {
        let digit = |rank| self.rules.digits.digit(rank);
        self.bits().map(move |bit| Code::of(self.space.ranks(bit).map(digit)))
    }

    /// The secrets in terms of their digits' ranks, ascending.
    pub(super) fn ranked(&self) -> impl Iterator<Item = Code> {
        self.bits().map(|bit| Code::of(self.space.ranks(bit)))
    }

    /// The positions of the secrets, each below [`Self::capacity`].
    pub(crate) fn bits(&self) -> impl Iterator<Item = usize> {
        set_bits(self.alive.as_flattened().iter().copied())
    }

    pub(super) fn capacity(&self) -> usize {
        self.alive.len() * LANES
    }

    /// The secrets that are not in `other`.
    pub(super) fn without(mut self, other: &Self) -> Self {
        let words = self.alive.as_flattened_mut().iter_mut().zip(other.alive.as_flattened());
        words.for_each(|(word, other)| *word &= !other);
        self
    }
}

fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, mut word)| {
        iter::from_fn(move || {
            let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(index * 64 + lowest)
        })
    })
}
