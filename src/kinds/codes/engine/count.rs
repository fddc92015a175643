//! Counts block by block, on all threads if there are many.

use rayon::prelude::*;

use super::code::{Code, ScoredGuess};
use super::rules::Rules;
use super::sieve::Sieve;
use super::space::{Block, Space};

/// The fewest blocks that are worth handing to another thread.
pub(super) const BLOCKS_PER_TASK: usize = 64;

/// What is left of the secrets after some clues.
pub(crate) struct Survivors {
    pub(crate) count: u64,
    /// How many fit after each clue.
    pub(crate) remaining: Vec<u64>,
    /// Ascending.
    pub(crate) smallest: Vec<Code>,
}

/// Counts the secrets that fit. The rules must have a secret, and the clues must obey them.
pub(crate) fn count(rules: &Rules, clues: &[ScoredGuess]) -> u64 {
    let space = Space::of(rules.shape());
    if space.blocks > 1 {
        return survivors(rules, clues, 0).count;
    }
    let mut sieve = Sieve::new(rules, space, &space.first_block);
    sieve.retain(clues, &mut []);
    sieve.count().into()
}

/// Like [`count`], with the count after each clue and up to `show` of the secrets.
pub(crate) fn survivors(rules: &Rules, clues: &[ScoredGuess], show: usize) -> Survivors {
    let space = Space::of(rules.shape());
    let none = || Survivors { count: 0, remaining: vec![0; clues.len()], smallest: Vec::new() };
    let add_block = |mut found: Survivors, block: &Block| {
        let mut sieve = Sieve::new(rules, space, block);
        sieve.retain(clues, &mut found.remaining);
        found.count += u64::from(sieve.count());
        if sieve.count() > 0 && found.smallest.len() < show {
            sieve.list(&mut found.smallest, show);
        }
        found
    };
    if space.blocks == 1 {
        return add_block(none(), &space.first_block);
    }
    let join = |mut earlier: Survivors, later: Survivors| {
        earlier.count += later.count;
        for (total, more) in earlier.remaining.iter_mut().zip(later.remaining) {
            *total += more;
        }
        let room = show - earlier.smallest.len();
        earlier.smallest.extend(later.smallest.into_iter().take(room));
        earlier
    };
    let blocks = (0..space.blocks).into_par_iter().with_min_len(BLOCKS_PER_TASK);
    blocks.fold(none, |found, index| add_block(found, &space.block(index))).reduce(none, join)
}
