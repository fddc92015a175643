use std::{array, iter};

use super::code::{Clue, Code};
use super::rules::Rules;
use super::space::{Space, Spaces};
use super::table::{LANES, Lanes, with_length};

/// A set of secrets, one bit each, in ascending order.
#[derive(Clone)]
pub(crate) struct Secrets<'a> {
    pub(super) rules: &'a Rules,
    space: &'a Space,
    alive: Vec<Lanes>,
}

impl<'a> Secrets<'a> {
    /// Every secret of rules that have at least one.
    pub(crate) fn all(spaces: &'a Spaces, rules: &'a Rules) -> Self {
        let space = spaces.get(rules.shape());
        Self { rules, space, alive: space.table.all.repeat(space.blocks.len()) }
    }

    /// Keeps the secrets that fit a clue, which must obey the rules, and counts them.
    pub(crate) fn retain(&mut self, clue: &Clue) -> u32 {
        with_length!(self.rules.length, self.retain_unrolled(clue))
    }

    fn retain_unrolled<const N: usize>(&mut self, clue: &Clue) -> u32 {
        let Space { blocks, table, .. } = self.space;
        let digits = &clue.guess.digits()[..N];
        let guess: [u8; N] = array::from_fn(|place| self.rules.digits.rank(digits[place]));
        let mut count = 0;
        let mut rest = &mut self.alive[..];
        for block in blocks {
            let alive;
            (alive, rest) = rest.split_at_mut(table.all.len());
            match block.sums(guess, clue.reply) {
                Some(sums) => count += table.retain(alive, &sums),
                None => alive.fill(Lanes::default()),
            }
        }
        count
    }

    /// The secrets, ascending.
    pub(crate) fn codes(&self) -> impl Iterator<Item = Code> {
        let digit = |rank| self.rules.digits.digit(rank);
        self.bits().map(move |bit| self.space.ranks(bit).map(digit).collect())
    }

    /// The secrets in terms of their digits' ranks, ascending.
    pub(super) fn ranked(&self) -> impl Iterator<Item = Code> {
        self.bits().map(|bit| self.space.ranks(bit).collect())
    }

    /// The positions of the secrets, each below [`Self::capacity`].
    pub(super) fn bits(&self) -> impl Iterator<Item = usize> {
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
