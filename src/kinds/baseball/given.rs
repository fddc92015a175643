//! Clues and guesses as they are read, before they are checked against the rules.

use super::engine::{Clue, Code, MAX_LENGTH};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct GivenClue {
    pub(super) clue: Clue,
    /// The number of absent digits, which only a written reply can state.
    pub(super) outs: Option<u8>,
}

impl From<Clue> for GivenClue {
    fn from(clue: Clue) -> Self {
        Self { clue, outs: None }
    }
}

/// Reads a guess or a secret.
pub(super) fn code(text: &str) -> Result<Code, InputError> {
    Code::parse(text).ok_or_else(|| {
        InputError::new(format!("expected 1 to {MAX_LENGTH} digits, found {}", quoted(text)))
            .help("write the digits 0 to 9 with nothing between, as in `123`")
    })
}
