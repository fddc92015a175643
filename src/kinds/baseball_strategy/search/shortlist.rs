//! The guesses with the best spreads on one set, in a small table of their own. This is a hot path.
//!
//! Only they can have a high spread on a group of the set. They are a few in a hundred, and their
//! table stays in the cache while the set's guesses are tried.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::lineup::Member;
use super::position::Position;
use super::scan::Scanner;
use super::scorer::Scorer;
use super::table::{Guess, Secret, TILE, Tile};

const MAX_BYTES: usize = 4 << 20;
const MAX_BYTES_OF_ALL_THREADS: usize = 32 << 20;

pub(super) struct Shortlist<'a> {
    scanner: &'a Scanner<'a>,
    set: &'a [Secret],
    /// From the best spread down.
    guesses: Vec<Guess>,
    /// For each tile of the first guesses, a row for each secret. Many tiles are never needed.
    tiles: Vec<OnceLock<Vec<Tile>>>,
    /// The best spread on the set among the guesses that are left after so many tiles.
    ceilings: Vec<u8>,
}

/// How far a group has been scanned.
#[derive(Default, Clone, Copy)]
pub(super) struct Progress {
    tiles: usize,
    /// The best spread on the group so far.
    pub(super) best: u8,
}

impl<'a> Shortlist<'a> {
    /// Takes the spreads on the set of the guesses that differ by more than a renaming. One that is
    /// too high only costs time.
    pub(super) fn of(
        scanner: &'a Scanner<'a>,
        position: Position<'a>,
        first_spreads: &[u8],
    ) -> Self {
        // A group has fewer symmetries than its set: the guess before it tries some symbols.
        let (set, untried) = (position.set, position.symmetry.untried());
        let still_untried = untried.get(scanner.table.rules.length..).unwrap_or_default();
        let columns = scanner.table.columns(still_untried);

        let stand_ins = &scanner.table.stand_ins(untried)[..columns];
        let spreads = Vec::from_iter(stand_ins.iter().map(|guess| first_spreads[guess.column()]));
        let mut by_spread = vec![Vec::new(); scanner.table.replies.len() + 2];
        for (column, &spread) in spreads.iter().enumerate() {
            by_spread[usize::from(spread)].push(Guess(column as u16));
        }
        by_spread.reverse();
        let guesses = by_spread.concat();

        let bytes = MAX_BYTES.min(MAX_BYTES_OF_ALL_THREADS / rayon::current_num_threads());
        // Past half of the guesses, a scan of the whole table is about as quick.
        let tiles = (columns / 2).min(bytes / set.len()) / TILE;
        let ceiling = |tile: usize| spreads[guesses[tile * TILE].column()];
        let ceilings = (0..=tiles).map(ceiling).collect();
        Self { scanner, set, guesses, tiles: vec![OnceLock::new(); tiles], ceilings }
    }

    /// Yields the spreads that [`Self::scan`] can aim at, from high to low.
    pub(super) fn aims(&self) -> impl Iterator<Item = u8> {
        (self.ceilings[self.tiles.len()]..self.ceilings[0]).rev()
    }

    /// Returns a spread that no guess exceeds on a group.
    pub(super) fn ceiling(&self, progress: Progress) -> u8 {
        progress.best.max(self.ceilings[progress.tiles])
    }

    /// Scans on, until no guess that is left can have a spread on the group above `aim`, or above
    /// the best one so far.
    pub(super) fn scan(&self, group: &[Member], progress: &mut Progress, aim: u8) {
        dispatch!(Level::new(), simd => {
            let mut best = u8x64::splat(simd, progress.best);
            while self.ceilings[progress.tiles] > aim.max(progress.best) {
                let rows = self.tiles[progress.tiles].get_or_init(|| self.rows(progress.tiles));
                let rows = group.iter().map(|member| &rows[member.index()]);
                best = best.max(self.scanner.of_tile(simd, rows));
                progress.tiles += 1;
            }
            progress.best = best.reduce_max();
        });
    }

    fn rows(&self, tile: usize) -> Vec<Tile> {
        let table = self.scanner.table;
        let guesses = self.guesses[tile * TILE..].iter().map(|&guess| table.code(guess));
        let scorer = Scorer::new(&table.rules, guesses);
        let mut rows = Vec::with_capacity(self.set.len());
        dispatch!(Level::new(), _simd => {
            for &secret in self.set {
                rows.push(scorer.replies_of_secret(&table.rules, table.secret_code(secret)));
            }
        });
        rows
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::symmetry::Symmetry;
    use super::super::table::{Order, Table};
    use super::*;
    use crate::kinds::codes::{Clue, Game, Rules, naive};

    fn naive_best_spread(rules: &naive::Rules, group: &[String]) -> u8 {
        let spread = |guess: &String| {
            let replies: HashSet<_> =
                group.iter().map(|secret| rules.score(secret, guess)).collect();
            replies.len() + usize::from(group.contains(guess))
        };
        rules.guesses().iter().map(spread).max().unwrap() as u8
    }

    #[test]
    fn each_step_brackets_the_best_spread_on_a_group() {
        for (digits, repeats, clue, guesses) in [
            ("123456", true, "1123 1 1", ["1445", "2456", "4556"]),
            ("1234567", false, "1234 1 1", ["1256", "5671", "2135"]),
            ("12345", true, "11223 1 2", ["12445", "34451", "45123"]),
        ] {
            let twin = naive::Rules::new(guesses[0].len(), digits, repeats);
            let rules = Rules::new(guesses[0].len(), digits).unwrap().with_repeats(repeats);
            let game = Game::new(rules, &[clue.parse::<Clue>().unwrap()]).unwrap();
            let secrets = game.survivors(usize::MAX).smallest;
            let symmetry = Symmetry::after_clues(&rules, &game.clues);
            let table = Table::new(&rules, &secrets, symmetry.untried(), Order::Ascending);
            let (set, scanner) = (table.all_secrets(), Scanner::new(&table));
            let spreads = scanner.spreads(&set, table.columns(symmetry.untried()));
            let shortlist =
                Shortlist::of(&scanner, Position::start(&set, &symmetry, None), &spreads);

            let mut lowered = 0;
            for (guess, reply) in guesses.into_iter().zip([(1, 1), (0, 2), (2, 0)]) {
                let (mut members, mut group) = (Vec::new(), Vec::new());
                for (index, secret) in secrets.iter().enumerate() {
                    if twin.score(&secret.to_string(), guess) == reply {
                        members.push(Member::new(0, index));
                        group.push(secret.to_string());
                    }
                }
                let (best, mut progress) = (naive_best_spread(&twin, &group), Progress::default());
                for aim in shortlist.aims() {
                    shortlist.scan(&members, &mut progress, aim);
                    let ceiling = shortlist.ceiling(progress);
                    assert!((progress.best..=ceiling).contains(&best), "{clue}, {guess}, {aim}");
                    assert!(ceiling <= aim.max(best), "{clue}, {guess}, {aim}");
                    lowered += usize::from(ceiling == aim);
                }
            }
            assert!(lowered > 0, "{clue}");
        }
    }
}
