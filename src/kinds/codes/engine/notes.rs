//! What a person writes down while solving a riddle, and what follows from it.

use super::alphabet::Rank;
use super::code::{Code, MAX_LENGTH, ScoredGuess, Symbol};
use super::rules::Rules;
use super::sieve::Sieve;
use super::space::{Block, Space};
use super::table::{Cover, Mask};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Note {
    /// Places count from 0.
    NotAt(Symbol, usize),
    NotExactly(Symbol, usize),
}

/// A set of notes about the symbols in play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    not_at: u128,
    not_exactly: u128,
}

impl Notes {
    const ALL: Self = Self { not_at: !0, not_exactly: !0 };

    /// Adds a note on a symbol that is in play.
    pub(crate) fn add(&mut self, rules: &Rules, note: Note) {
        let added = Self::of(rules, note);
        self.not_at |= added.not_at;
        self.not_exactly |= added.not_exactly;
    }

    /// Looks up a note on a symbol that is in play.
    pub(crate) fn has(self, rules: &Rules, note: Note) -> bool {
        self.meets(Self::of(rules, note))
    }

    /// Returns every note that is true of all the codes that fit the clues and these notes.
    pub(crate) fn after(self, rules: &Rules, clues: &[ScoredGuess]) -> Self {
        let mut after = Self::ALL;
        self.for_each_block(rules, clues, |sieve, block| {
            for_each_note(rules, block, |note, denied| {
                if after.meets(note) && !self.meets(note) && sieve.has_any(denied) {
                    after.not_at &= !note.not_at;
                    after.not_exactly &= !note.not_exactly;
                }
            });
        });
        after
    }

    /// Returns whether the notes that [`after`](Self::after) gave leave one symbol for each place.
    pub(crate) fn leave_one_code(self, rules: &Rules) -> bool {
        self.not_at.count_zeros() as usize == rules.length
    }

    /// Returns up to `most` of the codes that fit the clues and these notes, ascending.
    pub(crate) fn codes(self, rules: &Rules, clues: &[ScoredGuess], most: usize) -> Vec<Code> {
        let mut codes = Vec::new();
        self.for_each_block(rules, clues, |sieve, _| sieve.list(&mut codes, most));
        codes
    }

    /// Visits the blocks in which a code fits the clues, with only the codes that fit the notes.
    fn for_each_block(
        self,
        rules: &Rules,
        clues: &[ScoredGuess],
        mut visit: impl FnMut(&Sieve<'_>, &Block),
    ) {
        let space = Space::of(rules.shape());
        for index in 0..space.blocks {
            let block = space.block(index);
            let mut prefix = block.prefix.iter().enumerate();
            if prefix.any(|(place, &rank)| self.meets(Self::not_at(rank, place))) {
                continue;
            }
            let mut sieve = Sieve::new(rules, space, &block);
            if sieve.retain(clues, &mut []) == clues.len() {
                for_each_note(rules, &block, |note, denied| {
                    if self.meets(note) {
                        sieve.remove(denied);
                    }
                });
                visit(&sieve, &block);
            }
        }
    }

    fn of(rules: &Rules, note: Note) -> Self {
        match note {
            Note::NotAt(symbol, place) => Self::not_at(rules.digits.rank(symbol), place),
            Note::NotExactly(symbol, times) => Self::not_exactly(rules.digits.rank(symbol), times),
        }
    }

    fn not_at(rank: Rank, place: usize) -> Self {
        Self { not_at: 1 << (rank.index() * MAX_LENGTH + place), not_exactly: 0 }
    }

    fn not_exactly(rank: Rank, times: usize) -> Self {
        Self { not_at: 0, not_exactly: 1 << (rank.index() * (MAX_LENGTH + 1) + times) }
    }

    fn meets(self, other: Self) -> bool {
        self.not_at & other.not_at != 0 || self.not_exactly & other.not_exactly != 0
    }
}

/// Visits each note that is false of some codes of a block, with those codes.
fn for_each_note(rules: &Rules, block: &Block, mut visit: impl FnMut(Notes, Cover)) {
    let start = block.prefix.len();
    for (place, &rank) in block.prefix.iter().enumerate() {
        visit(Notes::not_at(rank, place), Cover { within: None, outside: Mask::EMPTY });
    }
    let most = if rules.repeats { rules.length - start } else { 1 };
    for rank in (0..rules.digits.symbols().len() as u8).map(Rank) {
        let (held, in_ending) = (block.held[rank.index()], block.in_ending[rank.index()]);
        for place in start..rules.length {
            let within = Some(Mask::in_place(in_ending, place - start));
            visit(Notes::not_at(rank, place), Cover { within, outside: Mask::EMPTY });
        }
        for times in 0..=most as u8 {
            let within = times.checked_sub(1).map(|fewer| Mask::more_than(in_ending, fewer));
            let cover = Cover { within, outside: Mask::more_than(in_ending, times) };
            visit(Notes::not_exactly(rank, usize::from(held + times)), cover);
        }
    }
}
