//! The spreads of the guesses at a small set's own secrets. This is a hot path.
//!
//! The replies of such a set's secrets to each other fit into one tile. So a few instructions say
//! whether a guess at one of a group's own secrets tells all the others apart.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::lineup::{Lineup, Subset};
use super::scan::Scanner;
use super::table::{Secret, TILE, Tile};

pub(super) struct Members {
    /// For each secret, its replies to a guess at each.
    tiles: Vec<Tile>,
}

impl Members {
    /// Returns `None` for a set that is too large.
    pub(super) fn of(lineup: &Lineup<'_>, set: &[Secret]) -> Option<Self> {
        if set.len() > TILE {
            return None;
        }
        let mut tiles = Vec::with_capacity(set.len());
        dispatch!(Level::new(), _simd => {
            for &secret in set {
                tiles.push(lineup.replies_of(secret));
            }
        });
        Some(Self { tiles })
    }

    /// Returns the spreads on a group of the guesses at the set's secrets.
    #[inline(always)]
    pub(super) fn spreads<S: Simd>(
        &self,
        simd: S,
        scanner: &Scanner<'_>,
        group: Subset,
    ) -> u8x64<S> {
        scanner.of_tile(simd, group.map(|index| &self.tiles[index]))
    }
}
