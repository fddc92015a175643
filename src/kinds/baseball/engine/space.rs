//! All the secrets of one shape, as blocks that share a table.
//!
//! The secrets in a block begin with the same digits, and what follows runs through the same
//! list of endings, up to a renaming of the digits. So only the endings need a table, and a clue
//! is put to each block less the strikes and balls that its prefix accounts for.

use std::array;
use std::sync::OnceLock;

use super::code::{Code, MAX_LENGTH, Reply};
use super::rules::{DigitSet, Shape};
use super::table::{LANES, Mask, Sum, Sums, Table, earlier};

/// The most secrets in a block. Its table then stays in the processor's cache.
const MAX_BLOCK: u64 = 10_000;

/// The space of each shape, built on first use and shared between threads.
///
/// There are only 200 shapes and none takes 1 MB, so nothing ever has to be evicted.
static SPACES: [OnceLock<Space>; MAX_LENGTH * 10 * 2] = [const { OnceLock::new() }; _];

pub(super) struct Space {
    pub(super) blocks: Vec<Block>,
    pub(super) table: Table,
    endings: Vec<Code>,
}

impl Space {
    pub(super) fn of(shape: Shape) -> &'static Self {
        let slot = ((shape.length - 1) * 10 + shape.base - 1) * 2 + usize::from(shape.repeats);
        SPACES[slot].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let too_many = |&places: &usize| shape.after(places).count() > MAX_BLOCK;
        let places = (0..shape.length).take_while(too_many).count();
        let prefixes = Shape { length: places, ..shape }.codes();
        let endings = shape.after(places).codes();
        Self {
            blocks: prefixes.into_iter().map(|prefix| Block::new(prefix, shape)).collect(),
            table: Table::new(&endings),
            endings,
        }
    }

    /// The ranks of the secret that a bit stands for.
    pub(super) fn ranks(&self, bit: usize) -> impl Iterator<Item = u8> {
        let block_bits = self.table.all.len() * LANES;
        let block = &self.blocks[bit / block_bits];
        let ending = self.endings[bit % block_bits].digits().iter();
        block.prefix.digits().iter().copied().chain(ending.map(|&rank| block.free.digit(rank)))
    }
}

pub(super) struct Block {
    prefix: Code,
    /// How often each digit occurs in the prefix.
    held: [u8; 10],
    /// The digits that can follow the prefix.
    free: DigitSet,
}

impl Block {
    fn new(prefix: Code, shape: Shape) -> Self {
        let is_free = |rank: &u8| shape.repeats || !prefix.digits().contains(rank);
        Self { prefix, held: prefix.tally(), free: (0..shape.base as u8).filter(is_free).collect() }
    }

    /// What an ending must add up to for the guess to get this reply.
    /// `None` if the prefix alone has too many strikes or balls.
    #[inline(always)]
    pub(super) fn sums<const N: usize>(&self, guess: [u8; N], reply: Reply) -> Option<Sums<N>> {
        let prefix = self.prefix.digits();
        if prefix.is_empty() {
            return Some(Sums::new(guess, reply));
        }
        let (mut struck, mut shared) = (0, 0);
        let in_place = array::from_fn(|place| match prefix.get(place) {
            Some(&rank) => {
                struck += u8::from(rank == guess[place]);
                Mask::EMPTY
            }
            None => Mask::in_place(self.free.rank(guess[place]), place - prefix.len()),
        });
        let anywhere = array::from_fn(|place| {
            let rank = guess[place];
            match earlier(guess, place).checked_sub(self.held[usize::from(rank)]) {
                Some(times) => Mask::more_than(self.free.rank(rank), times),
                None => {
                    shared += 1;
                    Mask::EMPTY
                }
            }
        });
        Some(Sums {
            strikes: Sum { masks: in_place, total: reply.strikes.checked_sub(struck)? },
            shared: Sum {
                masks: anywhere,
                total: (reply.strikes + reply.balls).checked_sub(shared)?,
            },
        })
    }
}
