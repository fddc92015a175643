//! Splitting a small set, whose groups are then bit masks. This is a hot path.
//!
//! The replies of such a set's secrets to each other fit into one tile. So a few instructions say
//! whether a guess at one of a group's own secrets tells all the others apart.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::scan::Scanner;
use super::table::{Guess, LANES, Row, Secret, TILE, Table, Tile};

pub(super) struct Members<'a> {
    rows: Vec<Row<'a>>,
    /// For each secret, its replies to a guess at each.
    tiles: Vec<Tile>,
}

/// The replies of a set's secrets to one guess.
pub(super) struct Replies<S: Simd>([u8x64<S>; 2]);

/// Some of a set's secrets. It yields their indices in the set.
#[derive(Clone, Copy, Default)]
pub(super) struct Subset(pub(super) u128);

impl<'a> Members<'a> {
    /// Returns `None` for a set that is too large.
    pub(super) fn of(table: &'a Table, set: &[Secret]) -> Option<Self> {
        if set.len() > TILE {
            return None;
        }
        let rows = table.rows(set).into_vec();
        let finders = Vec::from_iter(set.iter().map(|&secret| table.finder(secret)));
        let mut tiles = vec![Tile([0; TILE]); set.len()];
        for (Tile(replies), row) in tiles.iter_mut().zip(&rows) {
            for (reply, &finder) in replies.iter_mut().zip(&finders) {
                *reply = finder.reply_in(row);
            }
        }
        Some(Self { rows, tiles })
    }

    #[inline(always)]
    pub(super) fn replies<S: Simd>(&self, simd: S, guess: Guess) -> Replies<S> {
        let mut replies = [u8::MAX; TILE];
        for (reply, row) in replies.iter_mut().zip(&self.rows) {
            *reply = guess.reply_in(row);
        }
        let (low, high) = replies.split_at(LANES);
        Replies([u8x64::from_slice(simd, low), u8x64::from_slice(simd, high)])
    }

    /// Returns the spreads on a group of the guesses at the set's secrets.
    #[inline(always)]
    pub(super) fn spreads<S: Simd>(
        &self,
        simd: S,
        scanner: &Scanner<'_>,
        group: Subset,
    ) -> u8x64<S> {
        scanner.of_tile(simd, group.map(|place| &self.tiles[place]))
    }
}

impl<S: Simd> Replies<S> {
    #[inline(always)]
    pub(super) fn group(&self, reply: usize) -> Subset {
        let low = self.0[0].simd_eq(reply as u8).to_bitmask();
        let high = self.0[1].simd_eq(reply as u8).to_bitmask();
        Subset(u128::from(low) | u128::from(high) << LANES)
    }
}

impl Subset {
    #[inline(always)]
    pub(super) fn size(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for Subset {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}
