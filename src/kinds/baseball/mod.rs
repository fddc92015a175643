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

mod clue;
mod engine;
mod explain;
mod forms;
mod game;
mod input;
mod judged;
#[cfg(test)]
mod naive;
mod rules;
#[cfg(test)]
mod tests;
mod validate;
mod written;

use serde::Serialize;

pub use self::clue::Clue;
pub use self::engine::{Code, Rules, Suggestion};
pub use self::game::{Game, Proof};
use self::input::Input;
use crate::puzzle::{InputError, Puzzle, Solution};

pub(crate) struct Baseball;

#[derive(Debug, Serialize)]
pub(crate) struct Detail {
    #[serde(flatten)]
    proof: Proof,
    #[serde(flatten)]
    suggestion: Option<Suggestion>,
}

impl Puzzle for Baseball {
    const NAME: &'static str = "baseball";
    const SUMMARY: &'static str = "How many secret numbers fit the strikes and balls of each guess";
    const EXAMPLE: &'static str = include_str!("example.toml");

    type Input = Input;
    type Answer = u64;
    type Detail = Detail;

    fn solve(&self, input: &Input) -> Result<Solution<u64, Detail>, InputError> {
        let game = Game::new(input.rules(), &input.clues)?;
        if let Some(secret) = &input.secret {
            validate::secret(&input.rules(), secret, &input.clues)?;
        }
        let suggestion = if input.suggest { game.suggest()? } else { None };
        let Solution { answer, detail: proof } = game.solve(input.show.0 as usize);
        Ok(Solution::new(answer, Detail { proof, suggestion }))
    }

    fn explain(&self, input: &Input, solution: &Solution<u64, Detail>) -> Vec<String> {
        explain::working(input, solution.answer, &solution.detail)
    }
}
