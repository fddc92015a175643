//! The keys of a baseball case, and their normal form.

use crate::kinds::bounded::Bounded;
use crate::kinds::codes::keys::{input_with_rules, is_default};
use crate::kinds::codes::validate::MAX_CLUES;
use crate::kinds::codes::{Clue, Clues, Code, Rules, ScoredGuess};

// All baseball kinds share the keys for the rules, which this macro adds to a plain struct:
// `length`, `digits` and `repeats` at `..secrets`, and `leading_zero`, `any_guess` and `scoring` at
// `..guesses`. `#[serde(flatten)]` would let a misspelt key pass.
input_with_rules! {
    struct Input with clues {
        /// Each guess with its strikes and balls, such as `[123, 1, 1]` or `"123 1S 1B"`.
        clues: Clues<MAX_CLUES>,
        /// How many of the secrets that fit to list.
        #[serde(default, skip_serializing_if = "is_default")]
        show: Bounded<0, 1_000, 20>,
        ..secrets(digits from 1),
        /// The known secret of a finished game. The first clue that it contradicts is invalid.
        #[serde(default, skip_serializing_if = "is_default")]
        secret: Option<Code>,
        /// Whether to work out the best next guess.
        #[serde(default, skip_serializing_if = "is_default")]
        suggest: bool,
        ..guesses,
    }
}

impl Input {
    /// Returns a game under the judges' rules.
    pub(super) fn new(clues: impl IntoIterator<Item = ScoredGuess>) -> Self {
        let clue = |scored| Clue::of(&Rules::JUDGE, scored);
        Self { clues: clues.into_iter().map(clue).collect(), ..Self::default() }
    }
}
