//! Clues and guesses as they are read, before they are checked against the rules.

use super::engine::{Code, MAX_LENGTH, Reply, Rules, ScoredGuess, Scoring};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

/// A guess with its reply. It also parses from what players write, such as `"123 1S 1B"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    pub(super) reading: Reading,
    /// `1 2 3 4` is the guess 12 with a pair, or 123 with its strikes. The rules' length decides.
    pub(super) other_reading: Option<Reading>,
}

#[derive(Debug, Clone, Copy, Eq)]
pub(super) struct Reading {
    pub(super) guess: Code,
    pub(super) strikes: u8,
    pub(super) balls: Balls,
    /// The number of absent symbols, which only a written reply can state.
    pub(super) outs: Option<u8>,
    /// What else a sentence may mean. If that has as many right symbols, so may each reply between.
    pub(super) or_else: Option<Reply>,
    pub(super) notation: Notation,
}

/// What the way a reply is written shows of the letter `B`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// `B` is its only count, which a player of Mastermind means as black.
    LoneB,
    /// It counts strikes with `S`, so its writer means balls by `B`.
    WithS,
    Other,
}

/// Readings are equal however they were written.
impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        let meaning = |one: &Self| (one.guess, one.strikes, one.balls, one.outs, one.or_else);
        meaning(self) == meaning(other)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Balls {
    Given(u8),
    /// As in `2S`: none, in a game that counts them.
    LeftOut,
    /// As in `["123", 2]`: the game does not count them.
    NotCounted,
}

impl Reading {
    pub(super) fn new(guess: Code, strikes: u8, balls: Balls) -> Self {
        Self { guess, strikes, balls, outs: None, or_else: None, notation: Notation::Other }
    }

    fn reply(&self) -> Reply {
        let balls = if let Balls::Given(balls) = self.balls { balls } else { 0 };
        Reply { strikes: self.strikes, balls }
    }

    /// Returns the replies that the words allow.
    pub(super) fn meanings(&self) -> Vec<Reply> {
        let right = |reply: Reply| reply.strikes.saturating_add(reply.balls);
        match (self.reply(), self.or_else) {
            (first, None) => vec![first],
            (first, Some(other)) if right(first) != right(other) => vec![first, other],
            (first, Some(_)) => (0..=right(first))
                .map(|balls| Reply { strikes: right(first) - balls, balls })
                .collect(),
        }
    }

    /// Settles a sentence that has only one meaning besides "all in place but one, which is right".
    fn without_impossible_meaning(self, rules: &Rules) -> Self {
        // A repeated symbol that scores by itself can make that reply true.
        if self.or_else.is_none()
            || (rules.scoring == Scoring::EachDigit && self.guess.repeated_symbol().is_some())
        {
            return self;
        }
        let mut meanings = self.meanings();
        meanings.retain(|reply| (usize::from(reply.strikes) + 1, reply.balls) != (rules.length, 1));
        match meanings[..] {
            [Reply { strikes, balls }] => {
                Self { strikes, balls: Balls::Given(balls), or_else: None, ..self }
            }
            _ => self,
        }
    }
}

impl Clue {
    /// Returns a guess with its strikes and balls.
    ///
    /// # Errors
    ///
    /// When the guess is not 1 to 10 digits, or letters.
    pub fn new(guess: &str, strikes: u8, balls: u8) -> Result<Self, InputError> {
        Ok(Self::plain(code(guess)?, strikes, Some(balls)))
    }

    /// Returns a guess with its strikes, for [`Scoring::StrikesOnly`].
    ///
    /// # Errors
    ///
    /// When the guess is not 1 to 10 digits, or letters.
    pub fn strikes_only(guess: &str, strikes: u8) -> Result<Self, InputError> {
        Ok(Self::plain(code(guess)?, strikes, None))
    }

    pub(crate) fn plain(guess: Code, strikes: u8, balls: Option<u8>) -> Self {
        let balls = balls.map_or(Balls::NotCounted, Balls::Given);
        Self { reading: Reading::new(guess, strikes, balls), other_reading: None }
    }

    pub(crate) fn of(rules: &Rules, ScoredGuess { guess, reply }: ScoredGuess) -> Self {
        let balls = (rules.scoring != Scoring::StrikesOnly).then_some(reply.balls);
        Self::plain(guess, reply.strikes, balls)
    }

    /// Returns the clue with what was left open decided by the rules.
    pub(crate) fn under(self, rules: &Rules) -> Self {
        let fitting =
            self.other_reading.filter(|other| other.guess.symbols().len() == rules.length);
        let mut reading = fitting.unwrap_or(self.reading);
        if reading.balls == Balls::LeftOut {
            reading.balls = Balls::Given(0);
            if rules.scoring == Scoring::StrikesOnly {
                // In such a game, "two are correct" can only mean their places too.
                (reading.balls, reading.or_else) = (Balls::NotCounted, None);
            }
        }
        Self { reading: reading.without_impossible_meaning(rules), other_reading: None }
    }

    pub(crate) fn scored(&self) -> ScoredGuess {
        ScoredGuess { guess: self.reading.guess, reply: self.reading.reply() }
    }
}

/// Reads a guess or a secret.
pub(crate) fn code(text: &str) -> Result<Code, InputError> {
    Code::parse(text).ok_or_else(|| {
        InputError::new(format!(
            "expected 1 to {MAX_LENGTH} digits, or letters, found {}",
            quoted(text)
        ))
        .help("write only digits or only letters, with nothing between, as in `123` or `\"RGBY\"`")
    })
}
