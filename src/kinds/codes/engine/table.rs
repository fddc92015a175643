//! The masks of a list of codes, and the bitwise adders that sum them.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::alphabet::{Rank, Ranks};
use super::code::Reply;
use super::rules::Scoring;

/// One bit for each of 512 codes: a few vector registers, and all of the judges' 504 secrets.
pub(super) type Lanes = [u64; 8];
const LANES: usize = 512;

/// One for each rank, and an empty one for [`Rank::NONE`].
const COLUMNS: usize = Rank::NONE.0 as usize + 1;

/// Calls a method whose const parameter is at least the length of the codes, so that its loops
/// unroll. Each size is compiled for every set of vector instructions, so there are few.
macro_rules! with_length {
    ($length:expr, $receiver:ident.$method:ident $arguments:tt) => {
        match $length {
            ..=3 => $receiver.$method::<3> $arguments,
            4 => $receiver.$method::<4> $arguments,
            5 | 6 => $receiver.$method::<6> $arguments,
            _ => $receiver.$method::<10> $arguments,
        }
    };
}
pub(super) use with_length;

/// Which of a table's masks is meant.
#[derive(Clone, Copy)]
pub(super) struct Mask(usize);

impl Mask {
    /// No code.
    pub(super) const EMPTY: Self = Self(Rank::NONE.0 as usize);

    /// The codes that have the symbol in this place.
    pub(super) fn in_place(rank: Rank, place: usize) -> Self {
        Self(2 * place * COLUMNS + rank.index())
    }

    /// The codes that hold the symbol more than `times` times.
    pub(super) fn more_than(rank: Rank, times: u8) -> Self {
        Self((2 * usize::from(times) + 1) * COLUMNS + rank.index())
    }
}

/// The codes that lie in one mask, if there is one, and not in another.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub(super) within: Option<Mask>,
    pub(super) outside: Mask,
}

/// The codes that lie in exactly `total` of the masks.
pub(super) struct Sum<const N: usize> {
    pub(super) masks: [Mask; N],
    pub(super) total: u8,
}

/// What a code must add up to for a guess to get a reply.
pub(super) struct Sums<const N: usize> {
    pub(super) strikes: Sum<N>,
    /// Strikes plus balls, unless only strikes count.
    pub(super) shared: Option<Sum<N>>,
}

impl<const N: usize> Sums<N> {
    #[inline(always)]
    pub(super) fn new(guess: [Rank; N], reply: Reply, scoring: Scoring) -> Self {
        let in_place = array::from_fn(|place| Mask::in_place(guess[place], place));
        let anywhere = array::from_fn(|place| {
            Mask::more_than(guess[place], times_to_exceed(guess, place, scoring))
        });
        let shared = Sum { masks: anywhere, total: reply.strikes + reply.balls };
        Self {
            strikes: Sum { masks: in_place, total: reply.strikes },
            shared: (scoring != Scoring::StrikesOnly).then_some(shared),
        }
    }
}

/// The symbol in a place scores if the secret holds it more often than this. When symbols are
/// matched once, the same symbol in an earlier place has taken one each time.
#[inline(always)]
pub(super) fn times_to_exceed<const N: usize>(
    guess: [Rank; N],
    place: usize,
    scoring: Scoring,
) -> u8 {
    let earlier = (0..N).map(|other| u8::from(other < place && guess[other] == guess[place])).sum();
    if scoring == Scoring::Matched { earlier } else { 0 }
}

/// Every mask of 512 codes. Indexed modulo 256 it has no bounds to check, and the odd
/// length keeps one mask of successive rows out of the same cache set.
type Row = [Lanes; 257];

pub(super) struct Table {
    /// Every code's bit.
    pub(super) all: Vec<Lanes>,
    pub(super) codes: u32,
    rows: Vec<Row>,
}

impl Table {
    pub(super) fn new(codes: &[Ranks]) -> Self {
        let mut all = vec![Lanes::default(); codes.len().div_ceil(LANES)];
        let mut rows = vec![[Lanes::default(); _]; all.len()];
        for (index, code) in codes.iter().enumerate() {
            let set = |lanes: &mut Lanes| lanes[index % LANES / 64] |= 1 << (index % 64);
            let row: &mut Row = &mut rows[index / LANES];
            set(&mut all[index / LANES]);
            let mut seen = [0; 10];
            for (place, &rank) in code.iter().enumerate() {
                let times = &mut seen[rank.index()];
                set(&mut row[Mask::in_place(rank, place).0]);
                set(&mut row[Mask::more_than(rank, *times).0]);
                *times += 1;
            }
        }
        Self { all, codes: codes.len() as u32, rows }
    }

    /// Yields the covered codes, in the order of [`Self::all`].
    #[inline]
    pub(super) fn covered(&self, cover: Cover) -> impl Iterator<Item = Lanes> {
        self.rows.iter().zip(&self.all).map(move |(row, all)| {
            let within = cover.within.map_or(all, |mask| &row[mask.0]);
            array::from_fn(|word| within[word] & !row[cover.outside.0][word])
        })
    }

    /// Keeps the codes in `alive` that meet both sums, and counts them.
    #[inline(always)]
    pub(super) fn retain<S: Simd, const N: usize>(
        &self,
        simd: S,
        alive: &mut [Lanes],
        sums: &Sums<N>,
    ) -> u32 {
        let mut count = 0;
        for (lanes, row) in alive.iter_mut().zip(&self.rows) {
            if lanes.iter().fold(0, |any, word| any | word) != 0 {
                let mut fitting = u64x8::load_array_ref(simd, lanes) & sums.strikes.met(simd, row);
                if let Some(shared) = &sums.shared {
                    fitting &= shared.met(simd, row);
                }
                fitting.store_array(lanes);
                count += fitting.count_ones().reduce_sum();
            }
        }
        count as u32
    }
}

impl<const N: usize> Sum<N> {
    /// Returns the bits that are set in exactly `total` of the masks. `total` is at most `N`.
    #[inline(always)]
    fn met<S: Simd>(&self, simd: S, row: &Row) -> u64x8<S> {
        let planes = N.ilog2() as usize + 1;
        // `sum[b]` holds bit `b` of 512 sums.
        let mut sum = [u64x8::splat(simd, 0); 4];
        for mask in &self.masks {
            let mut carry = u64x8::load_array_ref(simd, &row[mask.0 % 256]);
            for plane in &mut sum[..planes] {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
            }
        }
        let mut met = u64x8::splat(simd, !0);
        for (bit, &plane) in sum[..planes].iter().enumerate() {
            // All ones where `total` has a 0, which turns the plane over.
            met &= plane ^ u64::from(self.total >> bit & 1).wrapping_sub(1);
        }
        met
    }
}
