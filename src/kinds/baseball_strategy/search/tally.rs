//! The sizes of the groups of every guess at a set. This is a hot path.
//!
//! A byte shuffle turns a reply into a 1 in one half of a byte, so one addition counts two replies
//! for a whole vector of guesses. The halves are emptied into bytes before they overflow.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

use super::table::{LANES, Row, Secret, Table};

const CACHE_BYTES: usize = 1 << 20;
const FITS_HALF_A_BYTE: usize = 15;
/// A shuffle has 16 entries, and the last stands for all other replies.
const REPLIES_PER_PASS: usize = 14;

/// One byte for each guess of a run.
pub(super) type Lanes = [u8; LANES];

pub(super) struct Tally {
    runs: Vec<usize>,
    sizes: Vec<Lanes>,
    replies: usize,
}

impl Tally {
    /// Counts the groups of the first `columns` guesses. A size stops at 255.
    pub(super) fn of(table: &Table, set: &[Secret], columns: usize) -> Self {
        Self::of_runs(&table.rows(set), table.winning_reply(), 0..columns.div_ceil(LANES))
    }

    /// Counts the first so many replies, in some runs of [`LANES`] columns.
    pub(super) fn of_runs(
        rows: &[Row<'_>],
        replies: usize,
        runs: impl IntoIterator<Item = usize>,
    ) -> Self {
        let runs = Vec::from_iter(runs);
        let mut sizes = vec![[0; LANES]; runs.len() * replies];
        // Rows that are not in the cache must be read ahead, which works for only a few at once.
        let bytes = rows.len() * runs.len() * LANES;
        let rows_at_once = if bytes > CACHE_BYTES { FITS_HALF_A_BYTE } else { usize::MAX };
        dispatch!(Level::new(), simd => {
            for rows in rows.chunks(rows_at_once) {
                for (&run, sizes) in runs.iter().zip(sizes.chunks_exact_mut(replies)) {
                    for (pass, sizes) in sizes.chunks_mut(REPLIES_PER_PASS).enumerate() {
                        let first = pass * REPLIES_PER_PASS;
                        match sizes.len() {
                            ..=6 => count::<_, 3, false>(simd, rows, run, first, sizes),
                            _ if replies <= REPLIES_PER_PASS => count::<_, 7, true>(simd, rows, run, first, sizes),
                            _ => count::<_, 7, false>(simd, rows, run, first, sizes),
                        }
                    }
                }
            }
        });
        Self { runs, sizes, replies }
    }

    /// Yields each run of guesses, with their sizes by reply.
    #[inline(always)]
    pub(super) fn runs(&self) -> impl Iterator<Item = (usize, &[Lanes])> {
        self.runs.iter().copied().zip(self.sizes.chunks_exact(self.replies))
    }
}

/// Adds to the sizes of so many pairs of replies, from `first` on.
#[inline(always)]
fn count<S: Simd, const PAIRS: usize, const IS_ONLY: bool>(
    simd: S,
    rows: &[Row<'_>],
    run: usize,
    first: usize,
    sizes: &mut [Lanes],
) {
    let zero = u8x64::splat(simd, 0);
    let mut ones = [zero; PAIRS];
    for (pair, ones) in ones.iter_mut().enumerate() {
        let slots = (0x10_01_u128 << (16 * pair)).to_le_bytes();
        *ones = u8x64::block_splat(u8x16::from_slice(simd, &slots));
    }
    let mut bytes = [[zero; 2]; PAIRS];
    for rows in rows.chunks(FITS_HALF_A_BYTE) {
        let mut halves = [zero; PAIRS];
        for row in rows {
            let mut slots = u8x64::from_slice(simd, &row[run / 2].0[run % 2 * LANES..][..LANES]);
            if !IS_ONLY {
                slots = (slots - first as u8).min(15);
            }
            for pair in 0..PAIRS {
                halves[pair] += ones[pair].swizzle_dyn_within_blocks(slots);
            }
        }
        for ([even, odd], halves) in bytes.iter_mut().zip(halves) {
            *even = even.saturating_add(halves & 0x0f);
            *odd = odd.saturating_add(halves >> 4);
        }
    }
    for (counts, sizes) in bytes.as_flattened().iter().zip(sizes) {
        *sizes = counts.saturating_add(u8x64::from_slice(simd, sizes)).into();
    }
}
