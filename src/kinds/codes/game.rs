//! A position that obeys its rules, and the questions that can be asked of it.

use serde::Serialize;

use super::clue::{Clue, Notation};
use super::engine::{self, Code, Rules, ScoredGuess, Suggestion, Survivors};
use super::validate;
use crate::puzzle::{InputError, Solution};

/// Some clues under some rules.
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) clues: Vec<ScoredGuess>,
}

/// What lets a reader check a count.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Proof {
    /// The smallest secrets that fit, ascending.
    pub candidates: Vec<Code>,
    /// How many secrets fit after each clue.
    pub remaining: Vec<u64>,
    /// When no secret fits, the numbers, from 1, of clues that are enough to show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Vec<usize>>,
}

impl Game {
    /// Checks the clues against the rules. Clues that contradict each other are fine.
    ///
    /// # Errors
    ///
    /// When a clue breaks the rules, or the game is over a limit.
    pub fn new(rules: Rules, clues: &[Clue]) -> Result<Self, InputError> {
        validate::size(&rules, clues.len())?;
        let mut scored = Vec::with_capacity(clues.len());
        let uses_s =
            clues.iter().any(|clue| clue.under(&rules).reading.notation == Notation::WithS);
        for (index, clue) in clues.iter().enumerate() {
            let clue = clue.under(&rules);
            validate::clue(&rules, &clue, uses_s)
                .map_err(|error| error.key("clues").index(index))?;
            scored.push(clue.scored());
        }
        Ok(Self { rules, clues: scored })
    }

    /// Returns how many secrets fit every clue. It takes O(clues × length × secrets / 64) time.
    pub fn count(&self) -> u64 {
        engine::count(&self.rules, &self.clues)
    }

    /// Returns the count with its proof, which lists up to `show` of the secrets.
    pub fn solve(&self, show: usize) -> Solution<u64, Proof> {
        let found = self.survivors(show);
        let conflict = (found.count == 0).then(|| engine::conflict(&self.rules, &self.clues));
        Solution::new(
            found.count,
            Proof { candidates: found.smallest, remaining: found.remaining, conflict },
        )
    }

    /// Returns the guess whose worst reply leaves the fewest secrets, or `None` if no secret fits.
    ///
    /// # Errors
    ///
    /// When there are over 1,000,000 legal guesses, or guesses times candidates is over 2^30.
    pub fn suggest(&self) -> Result<Option<Suggestion>, InputError> {
        let candidates = self.candidates_to_weigh().map_err(|error| error.key("suggest"))?;
        Ok(engine::suggest(&self.rules, &self.clues, &candidates))
    }

    pub(crate) fn survivors(&self, show: usize) -> Survivors {
        engine::survivors(&self.rules, &self.clues, show)
    }

    /// Returns every secret that fits, ascending, if each legal guess can be weighed against them.
    pub(crate) fn candidates_to_weigh(&self) -> Result<Vec<Code>, InputError> {
        let found = self.survivors(validate::MAX_CANDIDATES_TO_WEIGH);
        validate::weighing(&self.rules, found.count)?;
        Ok(found.smallest)
    }
}
