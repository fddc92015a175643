//! What a guess's symbols say about its groups, in whatever order they stand. This is a hot path.
//!
//! A secret gives all anagrams of a guess the same sum of strikes and balls. So one small tally of
//! those sums bounds them all, and most of the large table need not be read.

use foldhash::HashMap;

use super::table::{Guess, LANES, Secret, TILE, Table, Tile};
use super::tally::Tally;
use crate::kinds::codes::{Rules, Scoring};

/// The guesses of a table, in families of anagrams.
pub(super) struct Anagrams {
    /// By the family of a secret, its sum for each family of guesses.
    rows: Vec<Vec<Tile>>,
    family_of_secret: Vec<usize>,
    families_in_run: Vec<Vec<usize>>,
    /// How many different replies have each sum.
    replies: Vec<u8>,
}

/// For each family, how many secrets of a set give each sum.
pub(super) struct Sums<'a> {
    anagrams: &'a Anagrams,
    tally: Tally,
    /// By family, a spread that none of its guesses exceeds.
    spreads: Vec<u8>,
}

impl Anagrams {
    /// Returns `None` if the replies have no balls.
    pub(super) fn of(table: &Table) -> Option<Self> {
        if table.rules.scoring == Scoring::StrikesOnly {
            return None;
        }
        let (mut families, mut examples) = (HashMap::default(), Vec::new());
        let mut family_of_guess = Vec::new();
        for guess in (0..table.ranks().len() as u16).map(Guess) {
            let family = *families.entry(table.code(guess).sorted()).or_insert(examples.len());
            if family == examples.len() {
                examples.push(guess);
            }
            family_of_guess.push(family);
        }
        let mut families_in_run = Vec::from_iter(family_of_guess.chunks(LANES).map(Vec::from));
        families_in_run.iter_mut().for_each(Vec::dedup);

        let (mut rows, mut family_of_secret) = (vec![Vec::new(); examples.len()], Vec::new());
        for secret in table.all_secrets() {
            let family = family_of_guess[table.finder(secret).column()];
            if rows[family].is_empty() {
                rows[family] = row_of_sums(table, secret, &examples);
            }
            family_of_secret.push(family);
        }
        Some(Self {
            rows,
            family_of_secret,
            families_in_run,
            replies: replies_by_sum(&table.rules),
        })
    }

    pub(super) fn sums(&self, set: &[Secret]) -> Sums<'_> {
        let row = |secret: &Secret| &self.rows[self.family_of_secret[usize::from(secret.0)]][..];
        let rows = Vec::from_iter(set.iter().map(row));
        let tally = Tally::of_runs(&rows, self.replies.len(), 0..self.rows.len().div_ceil(LANES));
        let mut spreads = Vec::new();
        for (_, sizes) in tally.runs() {
            // The winning reply has the highest sum, and counts twice.
            let mut most = sizes[sizes.len() - 1].map(|size| size.min(1));
            for (sizes, &replies) in sizes.iter().zip(&self.replies) {
                for (most, &size) in most.iter_mut().zip(sizes) {
                    *most += size.min(replies);
                }
            }
            spreads.extend(most);
        }
        Sums { anagrams: self, tally, spreads }
    }
}

impl Sums<'_> {
    /// Yields, for each run of guesses, a spread that none of its guesses exceeds.
    pub(super) fn most_spreads(&self) -> impl Iterator<Item = u8> {
        self.anagrams
            .families_in_run
            .iter()
            .map(|families| families.iter().fold(0, |most, &family| self.spreads[family].max(most)))
    }

    /// Yields, for each run of guesses, how far their bounds are at least above the set's bound by
    /// spread.
    pub(super) fn least_slacks(&self, best_spread: u8) -> impl Iterator<Item = u8> {
        let mut slacks =
            Vec::from_iter(self.spreads.iter().map(|&most| best_spread.saturating_sub(most)));
        for (slacks, (_, sizes)) in slacks.chunks_exact_mut(LANES).zip(self.tally.runs()) {
            for (sizes, &replies) in sizes.iter().zip(&self.anagrams.replies) {
                let room = replies.saturating_mul(best_spread - 1);
                for (slack, &size) in slacks.iter_mut().zip(sizes) {
                    *slack = slack.saturating_add(size.saturating_sub(room));
                }
            }
        }
        self.anagrams.families_in_run.iter().map(move |families| {
            families.iter().fold(u8::MAX, |least, &family| slacks[family].min(least))
        })
    }
}

fn row_of_sums(table: &Table, secret: Secret, guesses: &[Guess]) -> Vec<Tile> {
    let mut row = vec![Tile([0; TILE]); guesses.len().div_ceil(TILE)];
    for (sum, &guess) in row.iter_mut().flat_map(|tile| &mut tile.0).zip(guesses) {
        let reply = table.replies[table.reply(secret, guess)];
        *sum = reply.strikes + reply.balls;
    }
    row
}

fn replies_by_sum(rules: &Rules) -> Vec<u8> {
    let mut replies = Vec::from_iter(1..=rules.length as u8 + 1);
    // The only symbol that is not a strike has no other place to be matched in.
    if rules.scoring == Scoring::Matched {
        replies[rules.length] -= 1;
    }
    replies
}
