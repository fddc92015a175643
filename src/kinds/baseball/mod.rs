//! How many secrets fit some clues (Programmers 42841, Baekjoon 2503, Bulls and Cows, Mastermind).
//!
//! ```
//! use puzzlebox::baseball::{Clue, Game, Rules};
//!
//! # fn main() -> Result<(), puzzlebox::InputError> {
//! let clues = [Clue::new("123", 1, 1)?, "356 1S".parse()?, "327: 2 strikes".parse()?];
//! let solution = Game::new(Rules::default(), &clues)?.solve(20);
//! assert_eq!(solution.answer, 3);
//! assert_eq!(solution.detail.candidates[0].to_string(), "324");
//!
//! let mastermind = Game::new(Rules::new(4, "123456")?.with_repeats(true), &[])?;
//! assert_eq!(mastermind.count(), 1_296);
//! assert_eq!(mastermind.suggest()?.unwrap().next_guess.to_string(), "1122");
//! # Ok(())
//! # }
//! ```

mod answer;
mod explain;
mod input;
mod judged;
mod shrink;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use serde::Serialize;

use self::answer::SecretCount;
use self::input::Input;
use super::codes::{self, validate};
pub use super::codes::{Clue, Code, Game, Proof, Rules, Scoring, Suggestion};
use crate::puzzle::{InputError, Puzzle, Question, Solution};

/// The most secrets that a remark names.
const FEW: usize = 3;

pub(crate) struct Baseball;

#[derive(Debug, Serialize)]
pub(crate) struct Detail {
    #[serde(flatten)]
    proof: Proof,
    #[serde(flatten)]
    suggestion: Option<Suggestion>,
    /// The secrets that fit, if they are few enough for a remark. `show` may be 0.
    #[serde(skip)]
    few: ArrayVec<Code, FEW>,
}

impl Puzzle for Baseball {
    const NAME: &'static str = "baseball";
    const SUMMARY: &'static str = "How many secret numbers fit the strikes and balls of each guess";
    const EXAMPLE: &'static str = include_str!("example.toml");

    type Input = Input;
    type Answer = SecretCount;
    type Detail = Detail;

    fn solve(&self, input: &Input) -> Result<Solution<SecretCount, Detail>, InputError> {
        let game = game(input)?;
        let suggestion = if input.suggest { game.suggest()? } else { None };
        let show = input.show.0 as usize;
        let Solution { answer, detail: mut proof } = game.solve(show.max(FEW + 1));
        // With one more than a few listed, the conversion fails just when there are too many.
        let few = proof.candidates[..].try_into().unwrap_or_default();
        proof.candidates.truncate(show);
        Ok(Solution::new(SecretCount(answer), Detail { proof, suggestion, few }))
    }

    fn answer(&self, input: &Input) -> Result<SecretCount, InputError> {
        let count = game(input)?.count();
        if input.suggest {
            validate::weighing(&input.rules(), count).map_err(|error| error.key("suggest"))?;
        }
        Ok(SecretCount(count))
    }

    fn explain(&self, input: &Input, solution: &Solution<SecretCount, Detail>) -> Vec<String> {
        explain::working(input, solution.answer.0, &solution.detail)
    }

    fn remark(&self, _: &Input, solution: &Solution<SecretCount, Detail>) -> Option<String> {
        explain::remark(&solution.detail)
    }

    fn question(&self, input: &Input) -> Option<Question> {
        let game = game(input).ok()?;
        let mut question = codes::question(&game, "secret", "How many secrets are possible?");
        question.key = Some(explain::key(&game, input.show.0 as usize));
        Some(question)
    }

    fn expect_help(
        &self,
        input: &Input,
        answer: &SecretCount,
        expected: &SecretCount,
    ) -> Option<String> {
        answer::mistaken_for_the_code(input, *answer, *expected)
    }
}

/// Returns the game of a case, once its rules, its clues and any known secret are found valid.
fn game(input: &Input) -> Result<Game, InputError> {
    let game = Game::new(input.rules(), &input.clues)?;
    if let Some(secret) = &input.secret {
        validate::secret(&game.rules, secret, &input.clues)?;
    }
    Ok(game)
}
