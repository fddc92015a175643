//! The spread of every guess on a set, 64 guesses to an instruction. This is the hot path.
//!
//! A byte shuffle turns each reply into one bit of a 16-bit mask, which is held as two bytes.
//! The masks of a set's secrets are ORed, so a guess's spread is the number of bits in its mask.
//! The winning reply sets two. Games with more than 15 replies take a pass for each 15, but
//! the 21 of five places fit into one pass with a third byte.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

use super::table::{LANES, Secret, TILE, Table, Tile};

const REPLIES_PER_PASS: usize = 15;
/// The most replies that one pass takes with a third byte.
const REPLIES_IN_THREE_BYTES: usize = REPLIES_PER_PASS + 7;
const VECTORS: usize = TILE / LANES;

pub(super) struct Scanner<'a> {
    pub(super) table: &'a Table,
    level: Level,
    passes: Vec<Pass>,
}

/// For each reply of a pass, the two bytes of its mask. The last entry, 0, is for other replies.
#[derive(Default)]
struct Pass {
    first_reply: u8,
    low: [u8; 16],
    high: [u8; 16],
    /// For the replies after this pass's, from entry 1 on.
    third: [u8; 16],
}

impl<'a> Scanner<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let mask = |reply: usize, bit: usize| -> u32 {
            if reply == table.winning_reply() { 0b11 << bit } else { 1 << bit }
        };
        let pass = |first: usize| {
            let mut pass = Pass { first_reply: first as u8, ..Pass::default() };
            for slot in 0..REPLIES_PER_PASS {
                [pass.low[slot], pass.high[slot], ..] = mask(first + slot, slot).to_le_bytes();
                pass.third[slot + 1] = mask(first + REPLIES_PER_PASS + slot, slot) as u8;
            }
            pass
        };
        let passes = (0..table.replies.len()).step_by(REPLIES_PER_PASS).map(pass).collect();
        Self { table, level: Level::new(), passes }
    }

    /// Returns the spreads of at least the first `columns` guesses.
    pub(super) fn spreads(&self, set: &[Secret], columns: usize) -> Vec<u8> {
        let mut spreads = vec![0; columns.next_multiple_of(TILE)];
        dispatch!(self.level, simd => self.fill_spreads(simd, set, &mut spreads));
        spreads
    }

    /// Returns the best spread of at least the first `columns` guesses. It stops on reaching
    /// `ceiling`.
    pub(super) fn best_spread(&self, set: &[Secret], columns: usize, ceiling: u8) -> u8 {
        dispatch!(self.level, simd => self.find_best(simd, set, columns, ceiling))
    }

    /// Like [`Self::best_spread`], given a ceiling for each run of guesses.
    pub(super) fn best_spread_of_runs(&self, set: &[Secret], ceilings: &[u8]) -> u8 {
        let ceilings = ceilings.chunks(VECTORS).map(|runs| runs.iter().copied().fold(0, u8::max));
        let mut tiles = Vec::from_iter(ceilings.enumerate());
        tiles.sort_by_key(|&(_, ceiling)| Reverse(ceiling));
        let (rows, mut best) = (self.table.rows(set), 0);
        dispatch!(self.level, simd => {
            for (tile, ceiling) in tiles {
                if ceiling > best {
                    best = self.of_tile(simd, rows.iter().map(|row| &row[tile])).reduce_max().max(best);
                }
            }
        });
        best
    }

    /// Returns the best spread of one tile's guesses on these rows, as a lane of the vector.
    #[inline(always)]
    pub(super) fn of_tile<'t, S: Simd>(
        &self,
        simd: S,
        rows: impl Iterator<Item = &'t Tile> + Clone,
    ) -> u8x64<S> {
        let [first, second] = self.tile(simd, rows);
        first.max(second)
    }

    #[inline(always)]
    fn fill_spreads<S: Simd>(&self, simd: S, set: &[Secret], spreads: &mut [u8]) {
        let rows = self.table.rows(set);
        for (tile, spreads) in spreads.chunks_exact_mut(TILE).enumerate() {
            let vectors = self.tile(simd, rows.iter().map(|row| &row[tile]));
            for (vector, spreads) in vectors.iter().zip(spreads.chunks_exact_mut(LANES)) {
                vector.store_slice(spreads);
            }
        }
    }

    #[inline(always)]
    fn find_best<S: Simd>(&self, simd: S, set: &[Secret], columns: usize, ceiling: u8) -> u8 {
        let (rows, mut best) = (self.table.rows(set), u8x64::splat(simd, 0));
        for tile in 0..columns.div_ceil(TILE) {
            for vector in self.tile(simd, rows.iter().map(|row| &row[tile])) {
                best = best.max(vector);
            }
            if best.simd_ge(ceiling).any_true() {
                break;
            }
        }
        best.reduce_max()
    }

    #[inline(always)]
    fn tile<'t, S: Simd>(
        &self,
        simd: S,
        rows: impl Iterator<Item = &'t Tile> + Clone,
    ) -> [u8x64<S>; VECTORS] {
        let mut spreads = [u8x64::splat(simd, 0); VECTORS];
        let (replies, first) = (self.table.replies.len(), &self.passes[0]);
        if replies <= REPLIES_PER_PASS {
            first.add::<S, REPLIES_PER_PASS>(simd, rows, &mut spreads);
        } else if replies <= REPLIES_IN_THREE_BYTES {
            first.add::<S, REPLIES_IN_THREE_BYTES>(simd, rows, &mut spreads);
        } else {
            for pass in &self.passes {
                pass.add::<S, { usize::MAX }>(simd, rows.clone(), &mut spreads);
            }
        }
        spreads
    }
}

impl Pass {
    /// Adds this pass's part of the spreads, in a game with at most `REPLIES` replies.
    #[inline(always)]
    fn add<'t, S: Simd, const REPLIES: usize>(
        &self,
        simd: S,
        rows: impl Iterator<Item = &'t Tile>,
        spreads: &mut [u8x64<S>; VECTORS],
    ) {
        const OTHERS: u8 = REPLIES_PER_PASS as u8;
        let (low_bits, high_bits) = (shuffle(simd, &self.low), shuffle(simd, &self.high));
        let third_bits = shuffle(simd, &self.third);
        let mut masks = [[u8x64::splat(simd, 0); 3]; VECTORS];
        for Tile(replies) in rows {
            for (vector, [low, high, third]) in masks.iter_mut().enumerate() {
                let replies = u8x64::from_slice(simd, &replies[vector * LANES..][..LANES]);
                let slots = match REPLIES {
                    REPLIES_PER_PASS => replies,
                    REPLIES_IN_THREE_BYTES => replies.min(OTHERS),
                    _ => (replies - self.first_reply).min(OTHERS),
                };
                *low |= low_bits.swizzle_dyn_within_blocks(slots);
                *high |= high_bits.swizzle_dyn_within_blocks(slots);
                if REPLIES == REPLIES_IN_THREE_BYTES {
                    *third |=
                        third_bits.swizzle_dyn_within_blocks(replies.saturating_sub(OTHERS - 1));
                }
            }
        }
        for (spread, [low, high, third]) in spreads.iter_mut().zip(masks) {
            *spread += low.count_ones() + high.count_ones() + third.count_ones();
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, entries: &[u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::from_slice(simd, entries))
}
