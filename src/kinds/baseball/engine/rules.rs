use std::fmt;

use super::code::Code;

/// Some of the digits 0 to 9, each with its rank among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DigitSet {
    ascending: [u8; 10],
    ranks: [u8; 10],
    len: u8,
}

/// The rank of a digit that is not in the set.
pub(super) const UNRANKED: u8 = 10;

impl DigitSet {
    pub(crate) const ONE_TO_NINE: Self = Self::from_bits(0b11_1111_1110);

    /// Digit `d` is in the set if bit `d` is set.
    pub(crate) const fn from_bits(bits: u16) -> Self {
        let mut set = Self { ascending: [0; 10], ranks: [UNRANKED; 10], len: 0 };
        let mut digit = 0;
        while digit < 10 {
            if bits >> digit & 1 == 1 {
                set.ascending[set.len as usize] = digit;
                set.ranks[digit as usize] = set.len;
                set.len += 1;
            }
            digit += 1;
        }
        set
    }

    pub(crate) fn digits(&self) -> &[u8] {
        &self.ascending[..usize::from(self.len)]
    }

    pub(crate) fn contains(&self, digit: u8) -> bool {
        self.rank(digit) != UNRANKED
    }

    pub(super) fn rank(&self, digit: u8) -> u8 {
        self.ranks[usize::from(digit)]
    }

    pub(super) fn digit(&self, rank: u8) -> u8 {
        self.ascending[usize::from(rank)]
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        Self::from_bits(digits.into_iter().fold(0, |bits, digit| bits | 1 << digit))
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

/// What can be a secret, and so what can be a guess.
///
/// The default is the online judges' game: three different digits from 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub(crate) length: usize,
    pub(crate) digits: DigitSet,
    pub(crate) repeats: bool,
}

impl Rules {
    /// The online judges' rules: three different digits from 1 to 9.
    pub(crate) const JUDGE: Self =
        Self { length: 3, digits: DigitSet::ONE_TO_NINE, repeats: false };

    pub(crate) fn secret_count(&self) -> u64 {
        self.shape().count()
    }

    pub(super) fn shape(&self) -> Shape {
        Shape { length: self.length, base: self.digits.digits().len(), repeats: self.repeats }
    }
}

/// Rules with each digit replaced by its rank. Rules of one shape share their tables.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shape {
    pub(super) length: usize,
    pub(super) base: usize,
    pub(super) repeats: bool,
}

impl Shape {
    pub(super) fn count(self) -> u64 {
        (0..self.length).map(|place| self.after(place).base as u64).product()
    }

    /// The shape of what follows the first `places` digits.
    pub(super) fn after(self, places: usize) -> Self {
        let base = if self.repeats { self.base } else { self.base.saturating_sub(places) };
        Self { length: self.length - places, base, ..self }
    }

    /// Every code, ascending.
    pub(super) fn codes(self) -> Vec<Code> {
        self.codes_where(|_, _| true)
    }

    /// The codes in which each digit `may_follow` the ones before it, ascending.
    pub(super) fn codes_where(self, may_follow: impl Fn(&[u8], u8) -> bool + Copy) -> Vec<Code> {
        let extensions = |code: Code| {
            (0..self.base as u8)
                .filter(move |rank| self.repeats || !code.digits().contains(rank))
                .filter(move |&rank| may_follow(code.digits(), rank))
                .map(move |rank| code.followed_by(rank))
        };
        let lengthen = |codes: Vec<Code>, _| codes.into_iter().flat_map(extensions).collect();
        (0..self.length).fold(vec![Code::default()], lengthen)
    }
}
