//! How many guesses `lookahead` tries. Snapshots lock its results, so these numbers must stay.

use crate::kinds::codes::{Rules, Scoring};

pub(super) const MAX_WIDTH: u64 = 1_000;

#[derive(Debug, Clone, Copy)]
pub(super) struct Width {
    guesses: usize,
    /// Up to so many secrets, every guess is tried.
    exact_size: usize,
}

impl Width {
    /// Without balls that tell something, games are long and each step multiplies the work. So both the
    /// usual width and the exact size are smaller there.
    pub(super) fn new(rules: &Rules, chosen: Option<u64>) -> Self {
        let symbols = rules.digits.symbols().len();
        let balls_tell =
            rules.scoring != Scoring::StrikesOnly && (rules.repeats || symbols > rules.length);
        let (usual, exact_size) = if balls_tell { (8, 60) } else { (2, 12) };
        Self { guesses: chosen.unwrap_or(usual) as usize, exact_size }
    }

    /// Returns how many guesses are tried at a set of this size, if not all.
    pub(super) fn guesses(self, secrets: usize) -> Option<usize> {
        match secrets {
            _ if secrets <= self.exact_size => None,
            ..=400 => Some(2 * self.guesses),
            401..=2_000 => Some(self.guesses),
            2_001..=10_000 => Some(self.guesses.div_ceil(16)),
            _ => Some(self.guesses.div_ceil(8).min(3)),
        }
    }
}
