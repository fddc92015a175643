//! The masks of a list of codes, and the bitwise adders that sum them.

use std::array;

use super::code::Code;
use super::rules::UNRANKED;

/// One bit for each of 512 codes: a few vector registers, and all of the judges' 504 secrets.
pub(super) type Lanes = [u64; 8];
pub(super) const LANES: usize = 512;

/// One for each rank, and an empty one for [`UNRANKED`].
const COLUMNS: usize = UNRANKED as usize + 1;

/// Calls a function whose const parameter is the length of the codes, so that its loops unroll.
macro_rules! with_length {
    ($length:expr, $receiver:ident.$method:ident($($argument:expr),*)) => {
        with_length!(@ $length, $receiver, $method, ($($argument),*), 1 2 3 4 5 6 7 8 9)
    };
    (@ $length:expr, $receiver:ident, $method:ident, $arguments:tt, $($n:literal)*) => {
        match $length {
            $($n => $receiver.$method::<$n> $arguments,)*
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
    pub(super) const EMPTY: Self = Self(UNRANKED as usize);

    /// The codes that have the digit in this place.
    pub(super) fn in_place(rank: u8, place: usize) -> Self {
        Self(2 * place * COLUMNS + usize::from(rank))
    }

    /// The codes that hold the digit more than `times` times.
    pub(super) fn more_than(rank: u8, times: u8) -> Self {
        Self((2 * usize::from(times) + 1) * COLUMNS + usize::from(rank))
    }
}

/// The codes that lie in exactly `total` of the masks.
pub(super) struct Sum<const N: usize> {
    pub(super) masks: [Mask; N],
    pub(super) total: u8,
}

pub(super) struct Table {
    /// Every code's bit.
    pub(super) all: Vec<Lanes>,
    /// The masks, one after another, each as long as `all`.
    masks: Vec<Lanes>,
}

impl Table {
    /// A table for guesses of `length` digits. The codes themselves may be shorter.
    pub(super) fn new(codes: &[Code], length: usize) -> Self {
        let width = codes.len().div_ceil(LANES);
        let mut all = vec![Lanes::default(); width];
        let mut masks = vec![Lanes::default(); 2 * length * COLUMNS * width];
        for (index, code) in codes.iter().enumerate() {
            let set =
                |lanes: &mut [Lanes]| lanes.as_flattened_mut()[index / 64] |= 1 << (index % 64);
            set(&mut all);
            let mut seen = [0; 10];
            for (place, &rank) in code.digits().iter().enumerate() {
                let times = &mut seen[usize::from(rank)];
                set(&mut masks[Mask::in_place(rank, place).0 * width..]);
                set(&mut masks[Mask::more_than(rank, *times).0 * width..]);
                *times += 1;
            }
        }
        Self { all, masks }
    }

    /// Keeps the codes in `alive` that meet both sums, and counts them.
    #[inline(always)]
    pub(super) fn retain<const N: usize>(&self, alive: &mut [Lanes], sums: &[Sum<N>; 2]) -> u32 {
        let width = self.all.len();
        let mut count = 0;
        for (chunk, lanes) in alive.iter_mut().enumerate() {
            if lanes.iter().fold(0, |any, word| any | word) == 0 {
                continue;
            }
            for sum in sums {
                let masks = array::from_fn(|n| &self.masks[sum.masks[n].0 * width + chunk]);
                keep_exactly::<N>(lanes, masks, sum.total);
            }
            count += lanes.iter().map(|word| word.count_ones()).sum::<u32>();
        }
        count
    }
}

/// Clears the lanes that are not set in exactly `total` of the masks. `total` is at most `N`.
#[inline(always)]
fn keep_exactly<const N: usize>(lanes: &mut Lanes, masks: [&Lanes; N], total: u8) {
    let planes = N.ilog2() as usize + 1;
    let unwanted: [u64; 4] = array::from_fn(|bit| u64::from(total >> bit & 1).wrapping_sub(1));
    for (word, alive) in lanes.iter_mut().enumerate() {
        // `sum[b]` holds bit `b` of 64 sums.
        let mut sum = [0; 4];
        for mask in masks {
            let mut carry = mask[word];
            for plane in &mut sum[..planes] {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
            }
        }
        for bit in 0..planes {
            *alive &= sum[bit] ^ unwanted[bit];
        }
    }
}
