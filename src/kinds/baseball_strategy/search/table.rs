//! The reply of every candidate to every legal guess.

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch};
use foldhash::HashMap;
use rayon::prelude::*;
use smallvec::SmallVec;

use super::scorer::Scorer;
use super::symmetry::{SymbolSet, lowest_renaming, tried_before};
use crate::kinds::codes::{Code, Reply, Rules, Symbol};

/// A row is a whole number of these, so that a scan has no remainder.
pub(super) const TILE: usize = 2 * LANES;
/// How many guesses one vector holds.
pub(super) const LANES: usize = 64;

/// A candidate, by its row. Rows are in ascending order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Secret(pub(super) u16);

/// A legal guess, by its column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Guess(pub(super) u16);

impl Guess {
    pub(super) fn column(self) -> usize {
        usize::from(self.0)
    }
}

/// Aligned, so that no load of a scan takes two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Tile(pub(super) [u8; TILE]);

pub(super) type Row<'a> = &'a [Tile];

/// The order of the columns, within what symmetry asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Ascending,
    /// Guesses with the same symbols stand together. This takes longer to set up.
    ByAnagrams,
}

pub(super) struct Table {
    pub(super) rules: Rules,
    /// What a cell's number stands for. The last one wins.
    pub(super) replies: Vec<Reply>,
    tiles: Vec<Tile>,
    tiles_in_row: usize,
    /// Those that bring untried symbols in out of order come last. So whatever has been tried,
    /// the guesses that differ by more than a renaming are the first few columns.
    guesses: Vec<Code>,
    /// For each guess, its index in ascending order.
    ranks: Vec<u16>,
    symbol_sets: Vec<SymbolSet>,
    /// How many columns those are, by the number of symbols that are still untried.
    columns_for_untried: Vec<usize>,
    /// What [`Self::stand_ins`] returns, by the same number.
    stand_ins: Vec<OnceLock<Vec<Guess>>>,
    /// For each secret, the guess that finds it.
    finders: Vec<Guess>,
}

impl Table {
    pub(super) fn new(
        rules: &Rules,
        candidates: &[Code],
        untried: &[Symbol],
        order: Order,
    ) -> Self {
        let ascending = rules.of_guesses().secrets_where(|_, _| true);
        let mut ranks = Vec::from_iter((0..ascending.len()).map(|rank| rank as u16));
        if order == Order::ByAnagrams {
            ranks.sort_by_cached_key(|&rank| ascending[usize::from(rank)].sorted());
        }
        ranks.sort_by_cached_key(|&rank| tried_before(&ascending[usize::from(rank)], untried));
        let guesses = Vec::from_iter(ranks.iter().map(|&rank| ascending[usize::from(rank)]));
        let columns_for = |left| {
            guesses.partition_point(|guess| tried_before(guess, untried) + left <= untried.len())
        };

        let mut finders = vec![Guess(0); candidates.len()];
        for (column, guess) in guesses.iter().enumerate() {
            if let Ok(row) = candidates.binary_search(guess) {
                finders[row] = Guess(column as u16);
            }
        }

        let scorers: Vec<Scorer> =
            guesses.chunks(TILE).map(|tile| Scorer::new(rules, tile)).collect();
        // With an even number, the same tile of many rows would compete for one place in the cache.
        let tiles_in_row = scorers.len() | 1;
        let tile = |index: usize| {
            let (secret, scorer) =
                (&candidates[index / tiles_in_row], scorers.get(index % tiles_in_row));
            let scorer = scorer.unwrap_or(&scorers[0]);
            dispatch!(Level::new(), _simd => scorer.replies_of_secret(rules, secret))
        };
        let tiles = (0..candidates.len() * tiles_in_row)
            .into_par_iter()
            .with_min_len(4_096)
            .map(tile)
            .collect();
        Self {
            rules: *rules,
            replies: rules.replies(),
            tiles,
            tiles_in_row,
            ranks,
            symbol_sets: guesses.iter().map(|guess| SymbolSet::of(guess.symbols())).collect(),
            columns_for_untried: (0..=untried.len()).map(columns_for).collect(),
            stand_ins: vec![OnceLock::new(); untried.len() + 1],
            guesses,
            finders,
        }
    }

    #[inline(always)]
    pub(super) fn rows(&self, set: &[Secret]) -> SmallVec<[Row<'_>; 32]> {
        let row = |secret: &Secret| {
            &self.tiles[usize::from(secret.0) * self.tiles_in_row..][..self.tiles_in_row]
        };
        set.iter().map(row).collect()
    }

    /// Returns the reply's number.
    #[inline(always)]
    pub(super) fn reply(&self, secret: Secret, guess: Guess) -> usize {
        let column = usize::from(guess.0);
        usize::from(
            self.tiles[usize::from(secret.0) * self.tiles_in_row + column / TILE].0[column % TILE],
        )
    }

    pub(super) fn all_secrets(&self) -> Vec<Secret> {
        (0..self.secrets() as u16).map(Secret).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.tiles[..])
    }

    pub(super) fn secrets(&self) -> usize {
        self.finders.len()
    }

    pub(super) fn ranks(&self) -> &[u16] {
        &self.ranks
    }

    pub(super) fn winning_reply(&self) -> usize {
        self.replies.len() - 1
    }

    pub(super) fn code(&self, guess: Guess) -> &Code {
        &self.guesses[usize::from(guess.0)]
    }

    pub(super) fn secret_code(&self, secret: Secret) -> &Code {
        self.code(self.finder(secret))
    }

    pub(super) fn symbols(&self, guess: Guess) -> SymbolSet {
        self.symbol_sets[usize::from(guess.0)]
    }

    pub(super) fn finder(&self, secret: Secret) -> Guess {
        self.finders[usize::from(secret.0)]
    }

    /// Returns how many of the first columns hold every guess, up to a renaming of `untried`
    /// symbols.
    pub(super) fn columns(&self, untried: &[Symbol]) -> usize {
        self.columns_for_untried[untried.len()]
    }

    /// Returns, for each guess, the one in those first columns that differs only by such a renaming.
    pub(super) fn stand_ins(&self, untried: &[Symbol]) -> &[Guess] {
        self.stand_ins[untried.len()].get_or_init(|| {
            let (first, others) = self.guesses.split_at(self.columns(untried));
            let mut stand_ins = Vec::from_iter((0..first.len() as u16).map(Guess));
            let by_code = HashMap::from_iter(first.iter().zip(stand_ins.iter().copied()));
            stand_ins.extend(others.iter().map(|guess| by_code[&lowest_renaming(guess, untried)]));
            stand_ins
        })
    }
}
