//! A position that obeys its rules, and the questions that can be asked of it.

use serde::Serialize;

use super::clue::Clue;
use super::engine::{self, Code, Rules, ScoredGuess, Secrets, Suggestion};
use super::validate;
use crate::puzzle::{InputError, Solution};

/// Some clues under some rules.
#[derive(Debug, Clone)]
pub struct Game {
    rules: Rules,
    clues: Vec<ScoredGuess>,
}

/// What lets a reader check a count.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Proof {
    /// The smallest secrets that fit, ascending.
    pub candidates: Vec<Code>,
    /// How many fit after each clue.
    pub remaining: Vec<u64>,
    /// When none fits: the numbers, from 1, of clues that are enough to show it.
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
        validate::game(&rules, clues)?;
        Ok(Self { rules, clues: clues.iter().map(|clue| clue.scored).collect() })
    }

    /// How many secrets fit every clue. It takes O(clues × length × secrets / 64) time.
    pub fn count(&self) -> u64 {
        self.fitting(&mut vec![0; self.clues.len()]).bits().count() as u64
    }

    /// The count with its proof, which lists up to `show` of the secrets.
    pub fn solve(&self, show: usize) -> Solution<u64, Proof> {
        let mut remaining = vec![0; self.clues.len()];
        let fitting = self.fitting(&mut remaining);
        let answer = remaining.last().map_or(self.rules.secret_count(), |&count| count.into());
        let conflict = (answer == 0).then(|| {
            let indices = engine::conflict(&Secrets::all(&self.rules), &self.clues, &remaining);
            indices.into_iter().map(|index| index + 1).collect()
        });
        let candidates = fitting.codes().take(show).collect();
        let remaining = remaining.into_iter().map(u64::from).collect();
        Solution::new(answer, Proof { candidates, remaining, conflict })
    }

    /// The guess whose worst reply leaves the fewest secrets, or `None` if no secret fits.
    ///
    /// # Errors
    ///
    /// When weighing every guess would be over the limit.
    pub fn suggest(&self) -> Result<Option<Suggestion>, InputError> {
        validate::suggestion(&self.rules)?;
        Ok(engine::suggest(&self.fitting(&mut vec![0; self.clues.len()]), &self.clues))
    }

    fn fitting(&self, remaining: &mut [u32]) -> Secrets<'_> {
        let mut fitting = Secrets::all(&self.rules);
        fitting.retain(&self.clues, remaining);
        fitting
    }
}
