//! One form for the sets that differ only in the names of their symbols and the order of their places.
//!
//! Places and symbols are put in order by how often each symbol stands in each place. A tie may give
//! two such sets different forms, which costs time but never a result.

use super::symmetry::fixed_places;
use super::table::{Secret, Table};
use crate::kinds::codes::{MAX_LENGTH, Rules, Symbol};

/// A number for each secret of a set. Two sets with equal patterns of the same kind have equal costs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pattern(Box<[u32]>);

/// By place, how many secrets hold each symbol there.
type Counts = [[u16; Symbol::COUNT]; MAX_LENGTH];

impl Pattern {
    /// Returns a pattern that no other set has.
    pub(super) fn unique(set: &[Secret]) -> Self {
        Self(set.iter().map(|secret| u32::from(secret.0)).collect())
    }

    /// Returns the pattern of the set with its places reordered and its symbols renamed.
    pub(super) fn shared(table: &Table, set: &[Secret]) -> Self {
        let mut counts: Counts = [[0; _]; _];
        for &secret in set {
            for (counts, symbol) in counts.iter_mut().zip(table.secret_code(secret).symbols()) {
                counts[symbol.index()] += 1;
            }
        }
        let places = places_in_order(&table.rules, &counts);
        let symbols = symbols_in_order(&table.rules, &counts, &places);
        let mut digits = [0; Symbol::COUNT];
        for (digit, symbol) in (0..).zip(&symbols) {
            digits[symbol.index()] = digit;
        }

        // Rules with at most 32,768 guesses keep these numbers below a million.
        let number = |&secret| {
            let code = table.secret_code(secret).symbols();
            places.iter().fold(0, |number, &place| {
                number * symbols.len() as u32 + digits[code[place].index()]
            })
        };
        let mut numbers: Box<[u32]> = set.iter().map(number).collect();
        numbers.sort_unstable();
        Self(numbers)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

fn places_in_order(rules: &Rules, counts: &Counts) -> Vec<usize> {
    let mut places = Vec::from_iter(0..rules.length);
    places[fixed_places(rules)..].sort_by_cached_key(|&place| {
        // Sorted, the counts do not depend on the symbols' names.
        let mut counts = counts[place];
        counts.sort_unstable();
        counts
    });
    places
}

fn symbols_in_order(rules: &Rules, counts: &Counts, places: &[usize]) -> Vec<Symbol> {
    let mut symbols = rules.digits.symbols().to_vec();
    // A 0 that may not come first keeps its name.
    let fixed = usize::from(!rules.leading_zero && symbols[0] == Symbol::ZERO);
    let counts_of =
        |&symbol: &Symbol| places.iter().map(move |&place| counts[place][symbol.index()]);
    symbols[fixed..].sort_by(|one, other| counts_of(one).cmp(counts_of(other)));
    symbols
}
