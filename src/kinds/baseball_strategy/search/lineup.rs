//! The replies of a set's secrets to one guess, as a bit mask for each reply. This is a hot path.
//!
//! They are scored anew, because reading a column of the table misses the cache for each secret.
//! Only the few rows of a small set are still in the cache from its scan.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use smallvec::SmallVec;

use super::scorer::Scorer;
use super::table::{Guess, LANES, Secret, TILE, Table, Tile};

/// The most secrets whose replies are read from the table.
const FEW: usize = 24;

/// A set's secrets, a tile at a time.
pub(super) struct Lineup<'a> {
    table: &'a Table,
    set: &'a [Secret],
    /// Empty for a small set.
    scorers: Vec<Scorer>,
}

/// A secret, by its index in a set.
#[derive(Clone, Copy)]
pub(super) struct Member(u16);

/// The replies of one tile's secrets to one guess.
pub(super) struct Replies<S: Simd> {
    halves: [u8x64<S>; 2],
    /// The lanes that hold a secret.
    in_use: u128,
}

/// Some of one tile's secrets. It yields their indices in the tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Subset(pub(super) u128);

impl<'a> Lineup<'a> {
    pub(super) fn of(table: &'a Table, set: &'a [Secret]) -> Self {
        let scorer = |part: &[Secret]| {
            Scorer::new(&table.rules, part.iter().map(|&secret| table.secret_code(secret)))
        };
        let scorers =
            if set.len() > FEW { set.chunks(TILE).map(scorer).collect() } else { Vec::new() };
        Self { table, set, scorers }
    }

    /// Returns the replies of each tile.
    #[inline(always)]
    pub(super) fn all_replies<S: Simd>(&self, simd: S, guess: Guess) -> SmallVec<[Replies<S>; 4]> {
        let mut replies = SmallVec::new();
        for tile in 0..self.set.len().div_ceil(TILE) {
            replies.push(self.replies(simd, guess, tile));
        }
        replies
    }

    #[inline(always)]
    pub(super) fn replies<S: Simd>(&self, simd: S, guess: Guess, tile: usize) -> Replies<S> {
        let Tile(replies) = match self.scorers.get(tile) {
            Some(scorer) => scorer.replies_to_guess(&self.table.rules, self.table.code(guess)),
            None => self.for_each_secret(|secret| self.table.reply(secret, guess)),
        };
        let (low, high) = replies.split_at(LANES);
        let spare = ((tile + 1) * TILE).saturating_sub(self.set.len());
        Replies {
            halves: [u8x64::from_slice(simd, low), u8x64::from_slice(simd, high)],
            in_use: u128::MAX >> spare,
        }
    }

    /// Returns the replies that a secret gives to a guess at each secret of the first tile.
    #[inline(always)]
    pub(super) fn replies_of(&self, secret: Secret) -> Tile {
        match self.scorers.first() {
            Some(scorer) => {
                scorer.replies_of_secret(&self.table.rules, self.table.secret_code(secret))
            }
            None => {
                self.for_each_secret(|other| self.table.reply(secret, self.table.finder(other)))
            }
        }
    }

    #[inline(always)]
    fn for_each_secret(&self, reply: impl Fn(Secret) -> usize) -> Tile {
        let mut tile = Tile([0; TILE]);
        for (lane, &secret) in tile.0.iter_mut().zip(self.set) {
            *lane = reply(secret) as u8;
        }
        tile
    }
}

impl Member {
    #[inline(always)]
    pub(super) fn new(tile: usize, index: usize) -> Self {
        Self((tile * TILE + index) as u16)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl<S: Simd> Replies<S> {
    #[inline(always)]
    pub(super) fn group(&self, reply: usize) -> Subset {
        let low = self.halves[0].simd_eq(reply as u8).to_bitmask();
        let high = self.halves[1].simd_eq(reply as u8).to_bitmask();
        Subset((u128::from(low) | u128::from(high) << LANES) & self.in_use)
    }
}

/// Returns how many secrets of all tiles give a reply.
#[inline(always)]
pub(super) fn group_size<S: Simd>(tiles: &[Replies<S>], reply: usize) -> usize {
    let mut size = 0;
    for replies in tiles {
        size += replies.group(reply).size();
    }
    size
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
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(index)
    }
}
