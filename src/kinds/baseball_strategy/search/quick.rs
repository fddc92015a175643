//! A quick bound for every guess at a set, from one pass over the table.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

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
    /// By column.
    pub(super) spreads: Vec<u8>,
    floor: u32,
    /// By column, how far the bound is above `floor`.
    slack: Vec<u8>,
}

impl QuickBounds {
    /// Bounds the first `columns` guesses on a set of at least two secrets.
    pub(super) fn of(
        scanner: &Scanner<'_>,
        set: &[Secret],
        columns: usize,
        left: GuessesLeft,
    ) -> Self {
        let is_late = left.0 <= 3;
        let is_counted =
            set.len() >= CROWDED_SIZE || (is_late && set.len() > scanner.table.replies.len());
        // The last guess but one must tell all secrets apart.
        let least_spread = if left.0 <= 2 { set.len().min(u8::MAX.into()) as u8 } else { 2 };
        let tally = is_counted.then(|| Tally::of(scanner.table, set, columns));
        dispatch!(Level::new(), simd => {
            let mut spreads = match &tally {
                Some(tally) => spreads(simd, scanner.table, set, tally),
                None => scanner.spreads(set, columns),
            };
            spreads.truncate(columns);
            spreads.resize(columns.next_multiple_of(LANES), 0);
            let best_spread = spreads.iter().fold(0, |best, &spread| spread.max(best));

            let mut slack = Vec::with_capacity(spreads.len());
            let mut runs = tally.iter().flat_map(Tally::runs);
            let useless = u8x64::splat(simd, USELESS);
            let mut least = useless;
            for lanes in spreads.chunks_exact(LANES) {
                let (spread, groups) = (u8x64::from_slice(simd, lanes), runs.next().unwrap_or_default());
                let useful = (u8x64::splat(simd, best_spread) - spread).saturating_add(excess(simd, groups, best_spread - 1));
                let mut is_useless = spread.simd_lt(least_spread);
                // Two more guesses find at most as many secrets as the first of them has replies.
                if is_late {
                    is_useless |= excess(simd, groups, best_spread).simd_gt(0);
                }
                let of_run = is_useless.select(useless, useful.min(USELESS - 1));
                slack.extend_from_slice(of_run.as_slice());
                least = least.min(of_run);
            }
            let floor = bounds::by_spread(set.len(), best_spread);
            let least = match least.reduce_min() {
                USELESS => IMPOSSIBLE,
                least => floor + u32::from(least),
            };
            Self { best_spread, least, spreads, floor, slack }
        })
    }

    /// Returns the ranges of bounds by which guesses are listed and tried. The most promising ones
    /// often settle the set, so that few of the others are even listed.
    pub(super) fn stages(&self) -> [Range<u32>; 2] {
        [self.least..self.least + 1, self.least + 1..IMPOSSIBLE]
    }

    /// Returns the guesses whose bound is in a range, and of those that symmetry makes equal only
    /// the smallest.
    pub(super) fn guesses(
        &self,
        table: &Table,
        position: Position<'_>,
        bounds: Range<u32>,
    ) -> Vec<Guess> {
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

/// Reads the spreads off the sizes, which saves a second pass over the table.
#[inline(always)]
fn spreads<S: Simd>(simd: S, table: &Table, set: &[Secret], tally: &Tally) -> Vec<u8> {
    let mut spreads = Vec::new();
    for groups in tally.runs() {
        let mut spread = u8x64::splat(simd, 0);
        for sizes in groups {
            spread += u8x64::from_slice(simd, sizes).min(1);
        }
        spreads.extend_from_slice(spread.as_slice());
    }
    for &secret in set {
        if let Some(spread) = spreads.get_mut(table.finder(secret).column()) {
            *spread += 2;
        }
    }
    spreads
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
