//! All the secrets of one shape, as blocks that share a table.
//!
//! The secrets in a block begin with the same symbols, and what follows runs through the same
//! list of endings, up to a renaming of the symbols. So only the endings need a table, and a clue
//! is put to each block less the strikes and balls that its prefix accounts for.

use std::array;
use std::sync::OnceLock;

use super::alphabet::{Rank, Ranks};
use super::code::{MAX_LENGTH, Reply};
use super::rules::Scoring;
use super::shape::Shape;
use super::table::{Mask, Sum, Sums, Table, times_to_exceed};

/// The most secrets in a block. Its table then stays in the processor's cache.
const MAX_BLOCK: u64 = 10_000;

/// The space of each shape, built on first use and shared between threads.
///
/// There are only 400 shapes and none takes 1 MB, so nothing ever has to be evicted.
static SPACES: [OnceLock<Box<Space>>; MAX_LENGTH * 10 * 4] = [const { OnceLock::new() }; _];

pub(super) struct Space {
    pub(super) table: Table,
    pub(super) blocks: usize,
    /// Most games have no other, so it is not made again for each.
    pub(super) first_block: Block,
    prefixes: Shape,
    endings: Vec<Ranks>,
}

impl Space {
    /// Returns the space of a shape that has at least one code.
    #[inline]
    pub(super) fn of(shape: Shape) -> &'static Self {
        let variant = 2 * usize::from(shape.repeats) + usize::from(shape.bars_lowest_first);
        SPACES[((shape.length - 1) * 10 + shape.base - 1) * 4 + variant]
            .get_or_init(|| Box::new(Self::new(shape)))
    }

    fn new(shape: Shape) -> Self {
        let places =
            (0..shape.length).take_while(|&places| shape.after(places).count() > MAX_BLOCK).count();
        let prefixes = Shape { length: places, ..shape };
        let endings = shape.after(places).codes();
        Self {
            table: Table::new(&endings),
            blocks: prefixes.count() as usize,
            first_block: Block::nth(prefixes, 0),
            prefixes,
            endings,
        }
    }

    pub(super) fn block(&self, index: usize) -> Block {
        Block::nth(self.prefixes, index)
    }

    /// Returns the secret that a bit of a block stands for.
    pub(super) fn secret(&self, block: &Block, bit: usize) -> impl Iterator<Item = Rank> {
        let ending = self.endings[bit].iter().map(|rank| block.free[rank.index()]);
        block.prefix.iter().copied().chain(ending)
    }
}

pub(super) struct Block {
    pub(super) prefix: Ranks,
    /// How often each rank occurs in the prefix.
    pub(super) held: [u8; Rank::NONE.0 as usize + 1],
    /// The ranks that can follow the prefix. An ending counts among these.
    free: Ranks,
    /// For each rank, its index in `free`.
    pub(super) in_ending: [Rank; Rank::NONE.0 as usize + 1],
}

impl Block {
    fn nth(prefixes: Shape, index: usize) -> Self {
        let prefix = prefixes.nth_code(index as u64);
        let mut block =
            Self { prefix, held: [0; _], free: Ranks::new(), in_ending: [Rank::NONE; _] };
        for rank in &block.prefix {
            block.held[rank.index()] += 1;
        }
        for rank in (0..prefixes.base as u8).map(Rank) {
            if prefixes.repeats || block.held[rank.index()] == 0 {
                block.in_ending[rank.index()] = Rank(block.free.len() as u8);
                block.free.push(rank);
            }
        }
        block
    }

    /// Returns what an ending must add up to for the guess to get this reply. `None` if the prefix
    /// alone has too many strikes or balls, or too few strikes.
    #[inline(always)]
    pub(super) fn sums<const N: usize>(
        &self,
        guess: [Rank; N],
        reply: Reply,
        scoring: Scoring,
    ) -> Option<Sums<N>> {
        let prefix = &self.prefix;
        if prefix.is_empty() {
            return Some(Sums::new(guess, reply, scoring));
        }
        let mut struck = 0;
        let in_place = array::from_fn(|place| match prefix.get(place) {
            Some(&rank) => {
                struck += u8::from(rank == guess[place]);
                Mask::EMPTY
            }
            None => Mask::in_place(self.in_ending[guess[place].index()], place - prefix.len()),
        });
        let strikes = Sum { masks: in_place, total: reply.strikes.checked_sub(struck)? };
        if usize::from(strikes.total) > N - prefix.len() {
            return None;
        }
        if scoring == Scoring::StrikesOnly {
            return Some(Sums { strikes, shared: None });
        }

        let mut found = 0;
        let anywhere = array::from_fn(|place| {
            let rank = guess[place];
            match times_to_exceed(guess, place, scoring).checked_sub(self.held[rank.index()]) {
                Some(times) => Mask::more_than(self.in_ending[rank.index()], times),
                None => {
                    found += 1;
                    Mask::EMPTY
                }
            }
        });
        let shared =
            Sum { masks: anywhere, total: (reply.strikes + reply.balls).checked_sub(found)? };
        Some(Sums { strikes, shared: Some(shared) })
    }
}
