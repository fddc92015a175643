//! The spread of every guess on a set, 64 guesses to an instruction. This is the hot path.
//!
//! A byte shuffle turns each reply into one bit of a 16-bit mask, which is held as two bytes.
//! The masks of a set's secrets are ORed, so a guess's spread is the number of bits in its mask.
//! The winning reply sets two. Games with more than 15 replies take a pass for each 15, but
//! the 21 of five places fit into one pass with a third byte.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

use super::table::{LANES, Secret, TILE, Table, Tile};

const REPLIES_PER_PASS: usize = 15;
const VECTORS: usize = TILE / LANES;

pub(super) struct Scanner<'a> {
    pub(super) table: &'a Table,
    level: Level,
    passes: Vec<Pass>,
    /// Replaces a second pass that would fill only one byte. Its entry 0 is for the first pass's replies.
    third_byte: Option<[u8; 16]>,
}

/// For each reply of a pass, the two bytes of its mask. The last entry, 0, is for other replies.
struct Pass {
    first_reply: u8,
    low: [u8; 16],
    high: [u8; 16],
}

impl<'a> Scanner<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let pass = |first: usize| {
            let mask = |slot: usize| match first + slot {
                _ if slot == REPLIES_PER_PASS => 0_u16,
                reply if reply == table.winning_reply() => 0b11 << slot,
                _ => 1 << slot,
            };
            let byte = |which: usize| std::array::from_fn(|slot| mask(slot).to_le_bytes()[which]);
            Pass { first_reply: first as u8, low: byte(0), high: byte(1) }
        };
        let replies = table.replies.len();
        let passes = Vec::from_iter((0..replies).step_by(REPLIES_PER_PASS).map(pass));
        let third_byte = match &passes[..] {
            [_, second] if replies < REPLIES_PER_PASS + 8 => {
                let mut masks = second.low;
                masks.rotate_right(1);
                Some(masks)
            }
            _ => None,
        };
        Self { table, level: Level::new(), passes, third_byte }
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
        if let [only] = &self.passes[..] {
            only.add::<S, true>(simd, rows, &mut spreads);
        } else if let Some(third_byte) = &self.third_byte {
            spreads = self.passes[0].with_third_byte(simd, third_byte, rows);
        } else {
            for pass in &self.passes {
                pass.add::<S, false>(simd, rows.clone(), &mut spreads);
            }
        }
        spreads
    }
}

impl Pass {
    #[inline(always)]
    fn add<'t, S: Simd, const IS_ONLY: bool>(
        &self,
        simd: S,
        rows: impl Iterator<Item = &'t Tile>,
        spreads: &mut [u8x64<S>; VECTORS],
    ) {
        let (low_bits, high_bits) = (shuffle(simd, &self.low), shuffle(simd, &self.high));
        let mut low = [u8x64::splat(simd, 0); VECTORS];
        let mut high = low;
        for Tile(replies) in rows {
            for vector in 0..VECTORS {
                let mut slots = u8x64::from_slice(simd, &replies[vector * LANES..][..LANES]);
                if !IS_ONLY {
                    slots = (slots - self.first_reply).min(REPLIES_PER_PASS as u8);
                }
                low[vector] |= low_bits.swizzle_dyn_within_blocks(slots);
                high[vector] |= high_bits.swizzle_dyn_within_blocks(slots);
            }
        }
        for vector in 0..VECTORS {
            spreads[vector] += low[vector].count_ones() + high[vector].count_ones();
        }
    }

    #[inline(always)]
    fn with_third_byte<'t, S: Simd>(
        &self,
        simd: S,
        third_byte: &[u8; 16],
        rows: impl Iterator<Item = &'t Tile>,
    ) -> [u8x64<S>; VECTORS] {
        let (low_bits, high_bits) = (shuffle(simd, &self.low), shuffle(simd, &self.high));
        let third_bits = shuffle(simd, third_byte);
        let mut masks = [[u8x64::splat(simd, 0); 3]; VECTORS];
        for Tile(replies) in rows {
            for (vector, [low, high, third]) in masks.iter_mut().enumerate() {
                let replies = u8x64::from_slice(simd, &replies[vector * LANES..][..LANES]);
                let slots = replies.min(REPLIES_PER_PASS as u8);
                *low |= low_bits.swizzle_dyn_within_blocks(slots);
                *high |= high_bits.swizzle_dyn_within_blocks(slots);
                *third |= third_bits
                    .swizzle_dyn_within_blocks(replies.saturating_sub(REPLIES_PER_PASS as u8 - 1));
            }
        }
        let mut spreads = [u8x64::splat(simd, 0); VECTORS];
        for (spread, [low, high, third]) in spreads.iter_mut().zip(masks) {
            *spread = low.count_ones() + high.count_ones() + third.count_ones();
        }
        spreads
    }
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, entries: &[u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::from_slice(simd, entries))
}
