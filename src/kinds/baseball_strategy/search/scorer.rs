//! Scores one code against a tile of others.

use super::table::{TILE, Tile};
use crate::kinds::codes::validate::Role;
use crate::kinds::codes::{Code, Rules, Scoring};

/// Up to a tile of codes, laid out so that the compiler scores them in vector registers.
pub(super) struct Scorer {
    in_place: Vec<[u8; TILE]>,
    /// By symbol, up to the highest that a guess may hold.
    times_held: Vec<[u8; TILE]>,
}

impl Scorer {
    /// Lays out the first tile of some codes. A spare column has no symbols, and so reply 0.
    pub(super) fn new<'c>(rules: &Rules, codes: impl IntoIterator<Item = &'c Code>) -> Self {
        let symbols = rules.of_guesses().digits.symbols().last().map_or(0, |last| last.index() + 1);
        let mut scorer = Self {
            in_place: vec![[u8::MAX; TILE]; rules.length],
            times_held: vec![[0; TILE]; symbols],
        };
        for (column, code) in codes.into_iter().take(TILE).enumerate() {
            for (place, symbol) in code.symbols().iter().enumerate() {
                scorer.in_place[place][column] = symbol.0;
                scorer.times_held[symbol.index()][column] += 1;
            }
        }
        scorer
    }

    /// Returns the replies that a secret gives to these codes.
    #[inline(always)]
    pub(super) fn replies_of_secret(&self, rules: &Rules, secret: &Code) -> Tile {
        self.replies(rules, secret, Role::Secret)
    }

    /// Returns the replies that these codes give to a guess.
    #[inline(always)]
    pub(super) fn replies_to_guess(&self, rules: &Rules, guess: &Code) -> Tile {
        self.replies(rules, guess, Role::Guess)
    }

    #[inline(always)]
    fn replies(&self, rules: &Rules, code: &Code, role: Role) -> Tile {
        let (mut strikes, mut shared) = ([0_u8; TILE], [0_u8; TILE]);
        let symbols = code.symbols();
        for (place, symbol) in symbols.iter().enumerate() {
            let earlier = symbols[..place].iter().filter(|&other| other == symbol).count() as u8;
            // Of the other code's copies of the symbol, some are taken, and this one takes some.
            let (taken, most) = match (rules.scoring, role) {
                (Scoring::Matched, _) => (earlier, 1),
                (_, Role::Guess) => (0, 1),
                (_, Role::Secret) if earlier == 0 => (0, u8::MAX),
                (_, Role::Secret) => (0, 0),
            };
            let (in_place, held) = (&self.in_place[place], &self.times_held[symbol.index()]);
            for column in 0..TILE {
                strikes[column] += u8::from(in_place[column] == symbol.0);
                shared[column] += held[column].saturating_sub(taken).min(most);
            }
        }
        if rules.scoring == Scoring::StrikesOnly {
            return Tile(strikes);
        }
        // Before the replies with `s` strikes come `length + 1` with none, `length` with one, …
        let length = rules.length as u8;
        let mut replies = Tile([0; TILE]);
        for (column, reply) in replies.0.iter_mut().enumerate() {
            let s = strikes[column];
            *reply = s * (2 * length + 3 - s) / 2 + (shared[column] - s);
        }
        replies
    }
}
