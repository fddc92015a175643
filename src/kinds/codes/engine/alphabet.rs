use std::fmt;

use arrayvec::ArrayVec;

use super::code::{Code, MAX_LENGTH, Symbol};

/// Up to ten symbols, each with its rank among them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Alphabet {
    ascending: [Symbol; 10],
    ranks: [Rank; Symbol::COUNT],
    len: u8,
}

/// The index of a symbol among those in play, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Rank(pub(super) u8);

/// A code, or a part of one, in ranks.
pub(super) type Ranks = ArrayVec<Rank, MAX_LENGTH>;

impl Rank {
    /// The rank of a symbol that is not in play. No secret holds it.
    pub(super) const NONE: Self = Self(10);

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Alphabet {
    pub(crate) const ALL_DIGITS: Self = Self::digits_from(Symbol::ZERO);

    pub(crate) const fn digits_from(lowest: Symbol) -> Self {
        Self::from_bits((1 << 10) - (1 << lowest.0))
    }

    /// Collects at most ten different symbols.
    pub(crate) fn of(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        Self::from_bits(symbols.into_iter().fold(0, |bits, symbol| bits | 1 << symbol.0))
    }

    const fn from_bits(mut bits: u64) -> Self {
        let mut alphabet = Self { ascending: [Symbol::ZERO; 10], ranks: [Rank::NONE; _], len: 0 };
        while bits != 0 {
            let symbol = bits.trailing_zeros() as u8;
            alphabet.ascending[alphabet.len as usize] = Symbol(symbol);
            alphabet.ranks[symbol as usize] = Rank(alphabet.len);
            alphabet.len += 1;
            bits &= bits - 1;
        }
        alphabet
    }

    pub(crate) fn symbols(&self) -> &[Symbol] {
        &self.ascending[..usize::from(self.len)]
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.ascending[0].is_letter()
    }

    pub(crate) fn contains(&self, symbol: Symbol) -> bool {
        self.rank(symbol) != Rank::NONE
    }

    #[inline(always)]
    pub(super) fn rank(&self, symbol: Symbol) -> Rank {
        self.ranks[symbol.index()]
    }

    /// Returns a code's ranks, filled up to `N` with one that scores nothing.
    #[inline(always)]
    pub(super) fn ranks<const N: usize>(&self, code: &Code) -> [Rank; N] {
        std::array::from_fn(|place| {
            code.symbols().get(place).map_or(Rank::NONE, |&at| self.rank(at))
        })
    }

    pub(super) fn symbol(&self, rank: Rank) -> Symbol {
        self.ascending[rank.index()]
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().iter().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
