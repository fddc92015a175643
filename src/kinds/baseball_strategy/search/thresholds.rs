//! When an aid that takes work to set up begins to pay. These numbers change no result.

use super::quick::CROWDED_SIZE;
use crate::kinds::codes::Rules;

/// With fewer secrets times guesses, a plain search is as quick as one with aids.
const MANY_CELLS: u64 = 5_000_000;
/// With fewer secrets, many searches end before they make up for sorting the guesses into anagrams.
const MANY_SECRETS: usize = 1_500;

#[derive(Clone, Copy)]
pub(super) struct Thresholds {
    /// The fewest secrets of a set whose guesses are first bounded with their anagrams.
    pub(super) anagrams_size: usize,
    /// The fewest secrets of a set that gets a shortlist.
    pub(super) shortlist_size: usize,
    /// The fewest guesses that such a set has to try. A shortlist costs about as much as they do.
    pub(super) shortlist_choices: usize,
    /// The fewest secrets of a group whose cost is estimated before it is searched.
    pub(super) estimate_size: usize,
    /// The fewest secrets of a set that shares its cost with its renamed and reordered copies.
    pub(super) pattern_size: usize,
    /// The fewest secrets of a set at which ties are so rare that the search can list them all.
    pub(super) ties_size: usize,
}

impl Thresholds {
    pub(super) fn of(rules: &Rules, secrets: usize) -> Self {
        if secrets as u64 * rules.guess_count() < MANY_CELLS {
            return Self::all(usize::MAX);
        }
        Self {
            anagrams_size: if secrets < MANY_SECRETS { usize::MAX } else { CROWDED_SIZE },
            shortlist_size: CROWDED_SIZE,
            shortlist_choices: 32,
            estimate_size: 300,
            pattern_size: CROWDED_SIZE,
            ties_size: 1_000,
        }
    }

    pub(super) fn all(least: usize) -> Self {
        Self {
            anagrams_size: least,
            shortlist_size: least,
            shortlist_choices: least,
            estimate_size: least,
            pattern_size: least,
            ties_size: least,
        }
    }
}
