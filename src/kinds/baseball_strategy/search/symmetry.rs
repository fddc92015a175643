//! The changes of places and symbols that leave every guess so far as it is.

use crate::kinds::codes::{Code, MAX_LENGTH, Rules, ScoredGuess, Symbol};

/// Longer codes have too many orders of their places to list. Leaving those out only costs time.
const MAX_REORDERED_LENGTH: usize = 7;

#[derive(Clone)]
pub(super) struct Symmetry {
    /// Ascending. Any renaming among them is a symmetry.
    untried: Vec<Symbol>,
    /// The symmetries that move some place.
    reorderings: Vec<Reordering>,
}

#[derive(Clone, Copy)]
struct Reordering {
    /// For each place, the one whose symbol moves there.
    sources: [u8; MAX_LENGTH],
    /// What each symbol becomes. `None` for an untried one.
    names: [Option<Symbol>; Symbol::COUNT],
}

impl Symmetry {
    pub(super) fn after_clues(rules: &Rules, clues: &[ScoredGuess]) -> Self {
        let untried = rules.untried_symbols([].iter());
        let unchanged = Reordering::unchanged(&untried);
        let mut reorderings = Vec::new();
        for order in orders(rules.length).into_iter().skip(1) {
            let mut reordering = unchanged;
            reordering.sources[..order.len()].copy_from_slice(&order);
            if reordering.sources[0] == 0 || fixed_places(rules) == 0 {
                reorderings.push(reordering);
            }
        }
        clues
            .iter()
            .fold(Self { untried, reorderings }, |symmetry, clue| symmetry.after(&clue.guess))
    }

    pub(super) fn untried(&self) -> &[Symbol] {
        &self.untried
    }

    /// Returns what [`Self::after`] leaves untried, for a guess that brings symbols in from the
    /// lowest up.
    pub(super) fn untried_after(&self, guess: &Code) -> &[Symbol] {
        &self.untried
            [self.untried.iter().take_while(|symbol| guess.symbols().contains(symbol)).count()..]
    }

    pub(super) fn after(&self, guess: &Code) -> Self {
        Self {
            untried: self
                .untried
                .iter()
                .copied()
                .filter(|symbol| !guess.symbols().contains(symbol))
                .collect(),
            reorderings: self
                .reorderings
                .iter()
                .filter_map(|reordering| reordering.keeping(guess, &self.untried))
                .collect(),
        }
    }

    /// Returns whether no reordering makes the guess smaller.
    pub(super) fn is_smallest(&self, guess: &Code) -> bool {
        self.reorderings
            .iter()
            .all(|reordering| reordering.smallest_image(guess, &self.untried) >= *guess)
    }
}

impl Reordering {
    fn unchanged(untried: &[Symbol]) -> Self {
        let name = |symbol| Some(Symbol(symbol as u8)).filter(|symbol| !untried.contains(symbol));
        Self { sources: std::array::from_fn(|place| place as u8), names: std::array::from_fn(name) }
    }

    /// Names the guess's untried symbols so that the guess stays as it is, if that can be done.
    fn keeping(mut self, guess: &Code, untried: &[Symbol]) -> Option<Self> {
        let symbols = guess.symbols();
        for (&wanted, &source) in symbols.iter().zip(&self.sources) {
            let moved = symbols[usize::from(source)];
            match self.names[moved.index()] {
                Some(name) if name == wanted => {}
                None if untried.contains(&wanted) && !self.names.contains(&Some(wanted)) => {
                    self.names[moved.index()] = Some(wanted)
                }
                _ => return None,
            }
        }
        Some(self)
    }

    /// Reorders a guess, and names its untried symbols from the lowest up, as they appear.
    fn smallest_image(&self, guess: &Code, untried: &[Symbol]) -> Code {
        let (symbols, mut names, mut unused) = (guess.symbols(), self.names, untried.iter());
        Code::of(self.sources[..symbols.len()].iter().map(|&source| {
            let moved = symbols[usize::from(source)];
            *names[moved.index()].get_or_insert_with(|| unused.next().copied().unwrap_or(moved))
        }))
    }
}

/// Returns 1 if the rules treat the first place unlike the others, and else 0.
pub(super) fn fixed_places(rules: &Rules) -> usize {
    usize::from(!rules.leading_zero && rules.of_guesses().digits.contains(Symbol::ZERO))
}

/// Returns every order of some places, the unchanged one first.
fn orders(length: usize) -> Vec<Vec<u8>> {
    if length == 0 || length > MAX_REORDERED_LENGTH {
        return vec![Vec::new()];
    }
    let mut longer = Vec::new();
    for order in orders(length - 1) {
        for place in (0..length).rev() {
            longer.push([&order[..place], &[length as u8 - 1], &order[place..]].concat());
        }
    }
    longer
}

/// Returns how many of the lowest `untried` symbols must have been tried for the guess to bring the
/// others in from the lowest up.
pub(super) fn tried_before(guess: &Code, untried: &[Symbol]) -> usize {
    let symbols = guess.symbols();
    let is_out_of_order =
        |index: &usize| match symbols.iter().position(|&symbol| symbol == untried[*index]) {
            Some(place) => !symbols[..place].contains(&untried[index - 1]),
            None => false,
        };
    (1..untried.len()).rev().find(is_out_of_order).unwrap_or(0)
}

/// Names a guess's `untried` symbols from the lowest up, as they appear.
pub(super) fn lowest_renaming(guess: &Code, untried: &[Symbol]) -> Code {
    Reordering::unchanged(untried).smallest_image(guess, untried)
}

/// A bit for each symbol.
#[derive(Clone, Copy, Default)]
pub(super) struct SymbolSet(u64);

impl SymbolSet {
    pub(super) fn of(symbols: &[Symbol]) -> Self {
        Self(symbols.iter().fold(0, |bits, symbol| bits | 1 << symbol.0))
    }
}

/// The symbols that no secret of a set holds. A guess gets the same replies with any of them.
pub(super) struct AbsentSymbols {
    symbols: u64,
    repeats: bool,
}

impl AbsentSymbols {
    pub(super) fn from(rules: &Rules, secrets: impl Iterator<Item = SymbolSet>) -> Self {
        // A 0 that may not come first cannot stand in for the others.
        let special = u64::from(!rules.leading_zero);
        let guesses = rules.of_guesses();
        let SymbolSet(in_play) = SymbolSet::of(guesses.digits.symbols());
        let held = secrets.fold(special, |held, symbols| held | symbols.0);
        Self { symbols: in_play & !held, repeats: guesses.repeats }
    }

    /// Returns whether a guess holds as low ones as it can.
    #[inline]
    pub(super) fn are_lowest_in(&self, guess: SymbolSet) -> bool {
        let (used, unused) = (guess.0 & self.symbols, !guess.0 & self.symbols);
        if self.repeats {
            used == 0 || used == self.symbols & self.symbols.wrapping_neg()
        } else {
            unused == 0 || used >> unused.trailing_zeros() == 0
        }
    }
}
