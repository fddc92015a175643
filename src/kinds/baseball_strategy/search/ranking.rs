//! Which guesses `lookahead` tries at a set that is too large to search exactly.
//!
//! A guess's *mark* estimates what its groups will cost. That grows about as `m log m` with a
//! group's size. Snapshots lock the result, so the marks are whole numbers, and must not change.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use fearless_simd::{Level, dispatch};

use super::table::{Guess, LANES, Secret, Table};
use super::tally::Tally;

/// A group's first secret adds this to a mark, and each other one at least twice as much.
const PRICE: u32 = 11;
/// Past this size each secret adds one more, and again past each size a fifth larger.
const FIRST_STEP: u16 = 5;
/// The key of a guess that has had its turn.
const TAKEN: u64 = u64::MAX;

/// The sizes of the groups of every guess.
pub(super) struct Ranking {
    /// For each run of guesses, by losing reply.
    sizes: Vec<[u16; LANES]>,
    columns: usize,
    secrets: usize,
}

/// Each secret by which a group is larger than `size` adds `price`.
struct Step {
    size: u16,
    price: u32,
}

impl Ranking {
    /// Starts a ranking of the first `columns` guesses, with no secrets yet.
    pub(super) fn new(columns: usize) -> Self {
        Self { sizes: Vec::new(), columns, secrets: 0 }
    }

    pub(super) fn add(&mut self, table: &Table, set: &[Secret]) {
        self.secrets += set.len();
        self.sizes.resize(self.columns.div_ceil(LANES) * table.winning_reply(), [0; LANES]);
        for part in set.chunks(u8::MAX.into()) {
            let tally = Tally::of(table, part, self.columns);
            dispatch!(Level::new(), _simd => {
                for (sums, sizes) in self.sizes.iter_mut().zip(tally.runs().flat_map(|(_, sizes)| sizes)) {
                    for (sum, &size) in sums.iter_mut().zip(sizes) {
                        *sum += u16::from(size);
                    }
                }
            });
        }
    }

    /// Returns at least the best spread: it takes every guess for one that may win.
    pub(super) fn best_spread(&self) -> u8 {
        let mut best = 0;
        dispatch!(Level::new(), _simd => {
            for groups in self.runs() {
                let mut spreads = [2_u16; LANES];
                for sizes in groups {
                    for (spread, &size) in spreads.iter_mut().zip(sizes) {
                        *spread += size.min(1);
                    }
                }
                best = spreads.into_iter().fold(best, u16::max);
            }
        });
        best as u8
    }

    /// Returns the guesses with the lowest marks, and of equal ones the smallest. A guess is passed
    /// over if it tells nothing, or if its groups have the same sizes as those of one before it.
    pub(super) fn best(&self, table: &Table, wanted: usize) -> Vec<Guess> {
        let mut keys = self.marks();
        keys.truncate(self.columns);
        // One number sorts by mark and then by guess, and still tells the column.
        for (column, (key, &rank)) in keys.iter_mut().zip(table.ranks()).enumerate() {
            *key = *key << 32 | u64::from(rank) << 16 | column as u64;
        }
        // Few are needed, so only each run's lowest key is in the heap.
        let lowest =
            |keys: &[u64]| Reverse(keys.iter().fold(TAKEN, |lowest, &key| lowest.min(key)));
        let mut heap = BinaryHeap::from_iter(keys.chunks(LANES).map(lowest));
        let (mut best, mut seen) = (Vec::new(), HashSet::new());
        while best.len() < wanted
            && let Some(Reverse(key)) = heap.pop()
            && key != TAKEN
        {
            let guess = Guess(key as u16);
            let (run, lane) = (guess.column() / LANES, guess.column() % LANES);
            keys[guess.column()] = TAKEN;
            heap.extend(keys.chunks(LANES).nth(run).map(lowest));
            let groups = self.runs().nth(run).unwrap_or_default();
            let sizes = Vec::from_iter(groups.iter().map(|sizes| usize::from(sizes[lane])));
            if !sizes.contains(&self.secrets) && seen.insert(sizes) {
                best.push(guess);
            }
        }
        best
    }

    fn marks(&self) -> Vec<u64> {
        let mut steps = vec![Step { size: 0, price: PRICE }, Step { size: 1, price: PRICE }];
        let mut size = FIRST_STEP;
        while usize::from(size) < self.secrets {
            steps.push(Step { size, price: 1 });
            size += size.div_ceil(5);
        }
        let mut all = Vec::with_capacity(self.columns + LANES);
        dispatch!(Level::new(), _simd => {
            for groups in self.runs() {
                let mut marks = [0_u32; LANES];
                for step in &steps {
                    let mut beyond = [0_u16; LANES];
                    for sizes in groups {
                        for (beyond, size) in beyond.iter_mut().zip(sizes) {
                            *beyond += size.saturating_sub(step.size);
                        }
                    }
                    for (mark, beyond) in marks.iter_mut().zip(beyond) {
                        *mark += step.price * u32::from(beyond);
                    }
                }
                all.extend_from_slice(&marks.map(u64::from));
            }
        });
        all
    }

    #[inline(always)]
    fn runs(&self) -> std::slice::ChunksExact<'_, [u16; LANES]> {
        self.sizes.chunks_exact(self.sizes.len() / self.columns.div_ceil(LANES))
    }
}
