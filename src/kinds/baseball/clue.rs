//! Clues and guesses as they are read, before they are checked against the rules.

use super::engine::{Code, MAX_LENGTH, Reply, ScoredGuess};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

/// A guess with its reply. It also parses from what players write, such as `"123 1S 1B"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    pub(super) scored: ScoredGuess,
    /// The number of absent digits, which only a written reply can state.
    pub(super) outs: Option<u8>,
}

impl Clue {
    /// A guess with its strikes and balls.
    ///
    /// # Errors
    ///
    /// When the guess is not 1 to 10 digits.
    pub fn new(guess: &str, strikes: u8, balls: u8) -> Result<Self, InputError> {
        Ok(ScoredGuess { guess: code(guess)?, reply: Reply { strikes, balls } }.into())
    }
}

impl From<ScoredGuess> for Clue {
    fn from(scored: ScoredGuess) -> Self {
        Self { scored, outs: None }
    }
}

/// Reads a guess or a secret.
pub(super) fn code(text: &str) -> Result<Code, InputError> {
    Code::parse(text).ok_or_else(|| {
        InputError::new(format!("expected 1 to {MAX_LENGTH} digits, found {}", quoted(text)))
            .help("write the digits 0 to 9 with nothing between, as in `123`")
    })
}
