//! Which clues are enough to show that no secret fits.
//!
//! Go from the last clue to the first, and drop each one that the contradiction does not need.
//! When a clue's turn comes, every earlier clue is still there. So it must stay exactly if some
//! secret fits all earlier clues and the later ones that stayed.
//!
//! Call the first clue that leaves no such secret in a block that block's *reach*. The next clue
//! to stay is the greatest reach. Keeping a clue only lowers reaches, so an old one is an upper
//! bound, and only blocks whose old reach is the greatest are looked at again.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::code::ScoredGuess;
use super::count::BLOCKS_PER_TASK;
use super::rules::Rules;
use super::sieve::Sieve;
use super::space::Space;

/// Returns the numbers of the clues that stay, from 1 and ascending. Together the clues must leave
/// no secret.
pub(crate) fn conflict(rules: &Rules, clues: &[ScoredGuess]) -> Vec<usize> {
    let space = Space::of(rules.shape());
    // A clue's number, or 0 when the clues that stayed leave nothing of the block.
    let reaches: Vec<AtomicUsize> =
        (0..space.blocks).map(|_| AtomicUsize::new(clues.len())).collect();
    let (mut numbers, mut kept) = (Vec::new(), Vec::new());

    for number in (1..=clues.len()).rev() {
        let still_reaches = |(index, reach): (usize, &AtomicUsize)| {
            if reach.load(Relaxed) < number {
                return false;
            }
            let block = space.block(index);
            let mut sieve = Sieve::new(rules, space, &block);
            let fits_kept = sieve.retain(&kept, &mut []) == kept.len();
            reach.store(
                if fits_kept { sieve.retain(&clues[..number - 1], &mut []) + 1 } else { 0 },
                Relaxed,
            );
            reach.load(Relaxed) == number
        };
        if reaches.par_iter().enumerate().with_min_len(BLOCKS_PER_TASK).any(still_reaches) {
            numbers.push(number);
            kept.push(clues[number - 1]);
        }
    }
    numbers.reverse();
    numbers
}
