use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::code::{Code, Reply, ScoredGuess, Symbol};
use super::shape::Shape;
use crate::text::phrase::count;

/// What can be a secret, what can be a guess, and how a guess is scored.
///
/// The default is the online judges' game: three different digits from 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub(crate) length: usize,
    pub(crate) digits: Alphabet,
    pub(crate) repeats: bool,
    pub(crate) leading_zero: bool,
    pub(crate) any_guess: bool,
    pub(crate) scoring: Scoring,
}

/// What counts as a ball.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scoring {
    /// Each symbol of the secret is matched once: 1123 against 1456 has no ball.
    #[default]
    Matched,
    /// Each guessed symbol is looked up by itself: 1123 against 1456 has one ball.
    EachDigit,
    /// A reply gives no balls.
    StrikesOnly,
}

impl Rules {
    pub(crate) const JUDGE: Self = Self {
        length: 3,
        digits: Alphabet::digits_from(Symbol(1)),
        repeats: false,
        leading_zero: true,
        any_guess: false,
        scoring: Scoring::Matched,
    };

    pub(crate) fn secret_count(&self) -> u64 {
        self.shape().count()
    }

    pub(crate) fn guess_count(&self) -> u64 {
        self.of_guesses().secret_count()
    }

    /// Returns one of the secrets, counted from the smallest.
    pub(crate) fn nth_secret(&self, index: u64) -> Code {
        Code::of(self.shape().nth_code(index).into_iter().map(|rank| self.digits.symbol(rank)))
    }

    /// Returns the rules whose secrets are our legal guesses.
    pub(crate) fn of_guesses(&self) -> Self {
        if !self.any_guess {
            return *self;
        }
        let digits = if self.digits.has_letters() { self.digits } else { Alphabet::ALL_DIGITS };
        Self { digits, repeats: true, ..*self }
    }

    /// Returns the secrets in which each symbol `may_follow` the ones before it, ascending.
    pub(crate) fn secrets_where(
        &self,
        may_follow: impl Fn(&[Symbol], Symbol) -> bool,
    ) -> Vec<Code> {
        let mut secrets = Vec::new();
        self.shape().extend(
            &mut Default::default(),
            self.digits.symbols(),
            &may_follow,
            &mut |code| {
                secrets.push(Code::of(code.iter().copied()));
            },
        );
        secrets
    }

    /// Returns the symbols in play that neither the rules nor these guesses tell apart, ascending.
    pub(crate) fn untried_symbols<'a>(
        &self,
        guesses: impl Iterator<Item = &'a Code> + Clone,
    ) -> Vec<Symbol> {
        let is_tried =
            |symbol: &Symbol| guesses.clone().any(|guess| guess.symbols().contains(symbol));
        let is_special = |symbol: &Symbol| *symbol == Symbol::ZERO && !self.leading_zero;
        self.digits
            .symbols()
            .iter()
            .copied()
            .filter(|symbol| !is_tried(symbol) && !is_special(symbol))
            .collect()
    }

    /// Returns the reply that a guess gets.
    pub(crate) fn score(&self, secret: &Code, guess: &Code) -> Reply {
        let mut held = [0_u8; Symbol::COUNT];
        for symbol in secret.symbols() {
            held[symbol.index()] += 1;
        }
        let (mut strikes, mut shared) = (0, 0);
        for (guessed, hidden) in guess.symbols().iter().zip(secret.symbols()) {
            strikes += u8::from(guessed == hidden);
            if held[guessed.index()] > 0 {
                shared += 1;
                held[guessed.index()] -= u8::from(self.scoring == Scoring::Matched);
            }
        }
        Reply {
            strikes,
            balls: if self.scoring == Scoring::StrikesOnly { 0 } else { shared - strikes },
        }
    }

    /// Returns every reply whose counts fit the length, ascending. The last one wins.
    pub(crate) fn replies(&self) -> Vec<Reply> {
        let length = self.length as u8;
        let mut replies = Vec::new();
        for strikes in 0..=length {
            let most_balls =
                if self.scoring == Scoring::StrikesOnly { 0 } else { length - strikes };
            replies.extend((0..=most_balls).map(|balls| Reply { strikes, balls }));
        }
        replies
    }

    /// Writes a reply as `1S 2B`, but in words where S or B could be a colour.
    pub(crate) fn spell(&self, reply: Reply) -> String {
        if !self.digits.has_letters() {
            return self.spell_in_short(reply);
        }
        self.joined(count(reply.strikes, "strike"), count(reply.balls, "ball"))
    }

    /// Spells a reply as `1S 2B`, even in a game whose own letters could be taken for those.
    pub(crate) fn spell_in_short(&self, Reply { strikes, balls }: Reply) -> String {
        self.joined(format!("{strikes}S"), format!("{balls}B"))
    }

    fn joined(&self, strikes: String, balls: String) -> String {
        if self.scoring == Scoring::StrikesOnly { strikes } else { format!("{strikes} {balls}") }
    }

    /// Writes a clue as `123 1S 2B`.
    pub(crate) fn spell_clue(&self, ScoredGuess { guess, reply }: ScoredGuess) -> String {
        format!("{guess} {}", self.spell(reply))
    }

    /// Returns whether the game's players may speak of black and white pegs.
    pub(crate) fn is_like_mastermind(&self) -> bool {
        self.digits.has_letters() || self.repeats
    }

    /// Returns what messages call a symbol.
    pub(crate) fn noun(&self) -> &'static str {
        if self.digits.has_letters() { "letter" } else { "digit" }
    }

    #[inline]
    pub(super) fn shape(&self) -> Shape {
        Shape {
            length: self.length,
            base: self.digits.symbols().len(),
            repeats: self.repeats,
            // A 0 in play has the lowest rank.
            bars_lowest_first: !self.leading_zero && self.digits.contains(Symbol::ZERO),
        }
    }
}
