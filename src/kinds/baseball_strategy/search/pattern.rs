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
        // The digit 0 is for a symbol that keeps its name.
        let (mut digits, base) = ([0; Symbol::COUNT], symbols.len() as u32 + 1);
        for (digit, symbol) in (1..).zip(&symbols) {
            digits[symbol.index()] = digit;
        }

        // Rules with at most 32,768 guesses keep these numbers to a few million.
        let number = |&secret| {
            let code = table.secret_code(secret).symbols();
            places.iter().fold(0, |number, &place| number * base + digits[code[place].index()])
        };
        let mut numbers: Box<[u32]> = set.iter().map(number).collect();
        numbers.sort_unstable();
        Self(numbers)
    }

    pub(super) fn secrets(&self) -> usize {
        self.0.len()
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

/// Returns the symbols that may be renamed.
fn symbols_in_order(rules: &Rules, counts: &Counts, places: &[usize]) -> Vec<Symbol> {
    let mut symbols = rules.untried_symbols([].iter());
    let counts_of =
        |&symbol: &Symbol| places.iter().map(move |&place| counts[place][symbol.index()]);
    symbols.sort_by(|one, other| counts_of(one).cmp(counts_of(other)));
    symbols
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};

    use super::super::groups::groups;
    use super::super::table::{Guess, Order};
    use super::*;
    use crate::kinds::baseball_strategy::input::Input;
    use crate::kinds::codes::naive;

    /// A change of places and symbols, as what each guess becomes.
    type Change = HashMap<String, String>;

    /// Tries every order of three places with every renaming, and keeps those that the rules allow.
    fn naive_changes(rules: &naive::Rules) -> Vec<Change> {
        let (digits, guesses) = (&rules.digits, rules.guesses());
        let mut changes = Vec::new();
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            for names in naive::Rules::new(digits.len(), digits, false).secrets() {
                let names: HashMap<u8, char> = digits.bytes().zip(names.chars()).collect();
                let rename = |symbol| names.get(&symbol).copied().unwrap_or(char::from(symbol));
                let image = |code: &str| {
                    String::from_iter(order.map(|place| rename(code.as_bytes()[place])))
                };
                let change: Change =
                    guesses.iter().map(|code| (code.clone(), image(code))).collect();
                if change.values().all(|image| change.contains_key(image)) {
                    changes.push(change);
                }
            }
        }
        changes
    }

    fn sets_after_two_guesses(table: &Table) -> Vec<Vec<Secret>> {
        let split = |set: &[Secret]| {
            let guesses = (0..table.ranks().len() as u16).step_by(table.ranks().len() / 12);
            let groups = guesses.flat_map(|column| groups(table, set, Guess(column)));
            Vec::from_iter(groups.map(|group| group.secrets).filter(|group| group.len() > 2))
        };
        split(&table.all_secrets()).iter().flat_map(|set| split(set)).collect()
    }

    #[test]
    fn only_images_of_each_other_share_a_pattern() {
        for twin in [
            naive::Rules::new(3, "ABCD", true),
            naive::Rules { leading_zero: false, ..naive::Rules::new(3, "01234", false) },
            naive::Rules {
                leading_zero: false,
                any_guess: true,
                ..naive::Rules::new(3, "1234", true)
            },
        ] {
            let game = serde_json::from_value::<Input>(twin.input(&[])).unwrap().game().unwrap();
            let table = Table::new(
                &game.rules,
                &game.survivors(usize::MAX).smallest,
                &[],
                Order::Ascending,
            );
            let changes = naive_changes(&twin);

            let mut smallest_images = HashMap::new();
            for set in sets_after_two_guesses(&table) {
                let codes =
                    Vec::from_iter(set.iter().map(|&secret| table.secret_code(secret).to_string()));
                let images = changes
                    .iter()
                    .map(|change| BTreeSet::from_iter(codes.iter().map(|code| &change[code])));
                let smallest = images.min().unwrap();
                let first = smallest_images
                    .entry(Pattern::shared(&table, &set))
                    .or_insert(smallest.clone());
                assert_eq!(*first, smallest, "{twin:?} {codes:?}");
            }
            let classes = BTreeSet::from_iter(smallest_images.values()).len();
            assert!(smallest_images.len() < 2 * classes, "{twin:?}: too few sets share a pattern");
        }
    }
}
