//! A quick bound for every guess at a set, from at most one pass over the table.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::anagrams::Anagrams;
use super::bounds::{self, GuessesLeft, IMPOSSIBLE};
use super::position::Position;
use super::scan::Scanner;
use super::symmetry::AbsentSymbols;
use super::table::{Guess, LANES, Secret, Table};
use super::tally::{Lanes, Tally};

/// From this size on, groups are often too large for the bound by spread to be close.
pub(super) const CROWDED_SIZE: usize = 44;

/// The slack of a guess that tells nothing, or that leaves too much for the guesses after it.
const USELESS: u8 = u8::MAX;

pub(super) struct QuickBounds {
    pub(super) best_spread: u8,
    /// The least of the bounds.
    pub(super) least: u32,
    /// By column. For a guess that is waiting, this is only a ceiling.
    pub(super) spreads: Vec<u8>,
    floor: u32,
    /// By column, how far the bound is above `floor`.
    slack: Vec<u8>,
    columns: usize,
    left: GuessesLeft,
    waiting: Vec<Waiting>,
}

/// A run of [`LANES`] guesses that has not been tallied yet.
struct Waiting {
    run: usize,
    /// None of them has a lower one.
    bound: u32,
}

impl QuickBounds {
    /// Bounds the first `columns` guesses on a set of at least two secrets.
    pub(super) fn of_all(
        scanner: &Scanner<'_>,
        set: &[Secret],
        columns: usize,
        left: GuessesLeft,
    ) -> Self {
        let table = scanner.table;
        let is_counted =
            set.len() >= CROWDED_SIZE || (left.0 <= 3 && set.len() > table.replies.len());
        let tally = is_counted.then(|| Tally::of(table, set, columns));
        let mut spreads = match &tally {
            Some(tally) => {
                let mut spreads = vec![0; columns.next_multiple_of(LANES)];
                read_spreads(table, set, tally, &mut spreads);
                spreads
            }
            None => scanner.spreads(set, columns),
        };
        spreads.truncate(columns.next_multiple_of(LANES));
        let best_spread = spreads.iter().fold(0, |best, &spread| spread.max(best));
        let mut quick = Self::new(set, spreads, best_spread, columns, left);
        match &tally {
            Some(tally) => quick.bound(set, tally.runs()),
            None => quick.bound(set, (0..columns.div_ceil(LANES)).map(|run| (run, &[][..]))),
        }
        quick
    }

    /// Like [`Self::of_all`], but tallies only the guesses whose anagrams may have the least bound.
    pub(super) fn by_anagrams(
        scanner: &Scanner<'_>,
        anagrams: &Anagrams,
        set: &[Secret],
        columns: usize,
        left: GuessesLeft,
    ) -> Self {
        let (sums, runs) = (anagrams.sums(set), columns.div_ceil(LANES));
        let ceilings = Vec::from_iter(sums.most_spreads().take(runs));
        let best_spread = scanner.best_spread_of_runs(set, &ceilings);
        let spreads = Vec::from_iter(ceilings.iter().map(|&most| [most.min(best_spread); LANES]));
        let mut quick = Self::new(set, spreads.into_flattened(), best_spread, columns, left);
        for (run, slack) in sums.least_slacks(best_spread).take(runs).enumerate() {
            let bound = quick.floor + u32::from(slack.min(USELESS - 1));
            quick.waiting.push(Waiting { run, bound });
        }
        // The most promising runs give a least bound, which few of the others can be below.
        let lowest = quick.waiting.iter().fold(IMPOSSIBLE, |lowest, run| lowest.min(run.bound));
        quick.tally_below(scanner.table, set, lowest + 1);
        quick.tally_below(scanner.table, set, quick.least);
        quick
    }

    fn new(
        set: &[Secret],
        spreads: Vec<u8>,
        best_spread: u8,
        columns: usize,
        left: GuessesLeft,
    ) -> Self {
        Self {
            best_spread,
            least: IMPOSSIBLE,
            floor: bounds::by_spread(set.len(), best_spread),
            slack: vec![USELESS; spreads.len()],
            spreads,
            columns,
            left,
            waiting: Vec::new(),
        }
    }

    /// Bounds the waiting guesses that may be below `end`.
    fn tally_below(&mut self, table: &Table, set: &[Secret], end: u32) {
        let due = self.waiting.extract_if(.., |waiting| waiting.bound < end);
        let runs = Vec::from_iter(due.map(|waiting| waiting.run));
        if !runs.is_empty() {
            let tally = Tally::of_runs(&table.rows(set), table.winning_reply(), runs);
            read_spreads(table, set, &tally, &mut self.spreads);
            self.bound(set, tally.runs());
        }
    }

    /// Bounds some runs of guesses by their spreads, and by the sizes of their groups if given.
    fn bound<'t>(&mut self, set: &[Secret], runs: impl Iterator<Item = (usize, &'t [Lanes])>) {
        let (best_spread, left) = (self.best_spread, self.left);
        // The last guess but one must tell all secrets apart.
        let least_spread = if left.0 <= 2 { set.len().min(u8::MAX.into()) as u8 } else { 2 };
        self.spreads[self.columns..].fill(0);
        let least = dispatch!(Level::new(), simd => {
            let useless = u8x64::splat(simd, USELESS);
            let mut least = useless;
            for (run, groups) in runs {
                let spread = u8x64::from_slice(simd, &self.spreads[run * LANES..][..LANES]);
                let useful = (u8x64::splat(simd, best_spread) - spread).saturating_add(excess(simd, groups, best_spread - 1));
                let mut is_useless = spread.simd_lt(least_spread);
                // Two more guesses find at most as many secrets as the first of them has replies.
                if left.0 <= 3 {
                    is_useless |= excess(simd, groups, best_spread).simd_gt(0);
                }
                let slack = is_useless.select(useless, useful.min(USELESS - 1));
                slack.store_slice(&mut self.slack[run * LANES..][..LANES]);
                least = least.min(slack);
            }
            least.reduce_min()
        });
        if least != USELESS {
            self.least = self.least.min(self.floor + u32::from(least));
        }
    }

    /// Returns the ranges of bounds by which guesses are listed and tried. The most promising ones
    /// often settle the set, so that few of the others are even listed.
    pub(super) fn stages(&self) -> [Range<u32>; 2] {
        [self.least..self.least + 1, self.least + 1..IMPOSSIBLE]
    }

    /// Returns the guesses whose bound is in a range, and of those that symmetry makes equal only
    /// the smallest.
    pub(super) fn guesses(
        &mut self,
        table: &Table,
        position: Position<'_>,
        bounds: Range<u32>,
    ) -> Vec<Guess> {
        self.tally_below(table, position.set, bounds.end);
        let [lowest, end] = [bounds.start, bounds.end]
            .map(|bound| bound.saturating_sub(self.floor).min(USELESS.into()) as u8);
        let held = position.set.iter().map(|&secret| table.symbols(table.finder(secret)));
        let absent = AbsentSymbols::from(&table.rules, held);
        let mut guesses = Vec::new();
        dispatch!(Level::new(), simd => {
            for (run, slacks) in self.slack.chunks_exact(LANES).enumerate() {
                let above = u8x64::from_slice(simd, slacks) - lowest;
                let mut wanted = above.simd_lt(end.saturating_sub(lowest)).to_bitmask();
                while wanted != 0 {
                    let guess = Guess((run * LANES) as u16 + wanted.trailing_zeros() as u16);
                    wanted &= wanted - 1;
                    if absent.are_lowest_in(table.symbols(guess)) && position.symmetry.is_smallest(table.code(guess)) {
                        guesses.push(guess);
                    }
                }
            }
        });
        guesses
    }
}

/// Reads the spreads of a tally's guesses off the sizes, which saves a second pass over the table.
fn read_spreads(table: &Table, set: &[Secret], tally: &Tally, spreads: &mut [u8]) {
    let mut is_tallied = vec![false; spreads.len() / LANES];
    dispatch!(Level::new(), simd => {
        for (run, groups) in tally.runs() {
            let mut spread = u8x64::splat(simd, 0);
            for sizes in groups {
                spread += u8x64::from_slice(simd, sizes).min(1);
            }
            spread.store_slice(&mut spreads[run * LANES..][..LANES]);
            is_tallied[run] = true;
        }
    });
    for column in set.iter().map(|&secret| table.finder(secret).column()) {
        if is_tallied.get(column / LANES) == Some(&true) {
            spreads[column] += 2;
        }
    }
}

/// Returns by how many secrets in all the groups are larger than `size`.
#[inline(always)]
fn excess<S: Simd>(simd: S, groups: &[Lanes], size: u8) -> u8x64<S> {
    let mut excess = u8x64::splat(simd, 0);
    for sizes in groups {
        excess = excess.saturating_add(u8x64::from_slice(simd, sizes).saturating_sub(size));
    }
    excess
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::symmetry::Symmetry;
    use super::super::table::Order;
    use super::*;
    use crate::kinds::baseball_strategy::input::Input;

    #[test]
    fn anagrams_change_no_bound() {
        for input in [
            json!({ "length": 4, "digits": "12345678", "repeats": true, "clues": ["1123 0 1", "2456 0 2"] }),
            json!({ "length": 5, "digits": "0123456", "leading_zero": false, "clues": ["12345 1 3", "21356 1 3"] }),
            json!({ "length": 4, "digits": "12345", "repeats": true, "scoring": "each_digit", "clues": ["1123 1 2"] }),
            json!({ "length": 4, "digits": "123456", "repeats": true, "clues": ["1111 0 0"] }),
        ] {
            let game = serde_json::from_value::<Input>(input.clone()).unwrap().game().unwrap();
            let secrets = game.survivors(usize::MAX).smallest;
            let symmetry = Symmetry::after_clues(&game.rules, &game.clues);
            let table = Table::new(&game.rules, &secrets, symmetry.untried(), Order::ByAnagrams);
            let (scanner, anagrams) = (Scanner::new(&table), Anagrams::of(&table).unwrap());
            let (set, columns) = (table.all_secrets(), table.columns(symmetry.untried()));
            assert!(set.len() >= CROWDED_SIZE, "{input}");

            for within in [None, Some(3)] {
                let position = Position::start(&set, &symmetry, within);
                let mut all = QuickBounds::of_all(&scanner, &set, columns, position.left);
                let mut few =
                    QuickBounds::by_anagrams(&scanner, &anagrams, &set, columns, position.left);
                assert_eq!((few.best_spread, few.least), (all.best_spread, all.least), "{input}");
                assert!(few.spreads.iter().zip(&all.spreads).all(|(most, spread)| most >= spread));
                for bound in all.floor..all.floor + u32::from(USELESS) {
                    let [few, all] = [&mut few, &mut all]
                        .map(|quick| quick.guesses(&table, position, bound..bound + 1));
                    assert_eq!(few, all, "{input} {within:?} {bound}");
                }
            }
        }
    }
}
