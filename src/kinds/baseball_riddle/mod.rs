//! The one code that fits a riddle's clues, and how a person finds it.
//!
//! ```
//! use puzzlebox::baseball::{Clue, Game, Rules};
//! use puzzlebox::baseball_riddle::{self, Level};
//!
//! # fn main() -> Result<(), puzzlebox::InputError> {
//! let clues = ["682 1S", "614 1B", "206 2B", "738 nothing is correct", "780 1B"];
//! let clues: Vec<Clue> = clues.iter().map(|clue| clue.parse()).collect::<Result<_, _>>()?;
//! let solution = baseball_riddle::solve(&Game::new(Rules::new(3, "0123456789")?, &clues)?)?;
//! assert_eq!(solution.answer.to_string(), "042");
//! assert_eq!((solution.detail.level, solution.detail.spare), (Level::Easy, vec![4, 5]));
//! # Ok(())
//! # }
//! ```

mod direct;
mod explain;
mod generate;
mod input;
mod level;
mod reasoning;
mod repair;
mod riddle;
#[cfg(test)]
mod tests;
mod words;

use self::input::Input;
pub use self::level::Level;
pub use self::riddle::{Rating, solve};
use super::codes::{self, Code, Game};
use crate::puzzle::{InputError, Puzzle, Question, Solution};

pub(crate) struct BaseballRiddle;

impl Puzzle for BaseballRiddle {
    const NAME: &'static str = "baseball_riddle";
    const SUMMARY: &'static str = "The one code that fits the clues, found by reasoning";
    const EXAMPLE: &'static str = include_str!("example.toml");

    type Input = Input;
    type Answer = Code;
    type Detail = Rating;

    fn solve(&self, input: &Input) -> Result<Solution<Code, Rating>, InputError> {
        let game = input.game()?;
        if input.direct {
            direct::check_rules(&game.rules)?;
        }
        let solution = solve(&game)?;
        if input.direct && !direct::is_direct(&game.rules, &game.clues) {
            return Err(InputError::new(
                "this riddle is not direct: counting alone does not give the code",
            )
            .key("direct")
            .help("add a clue in which nothing is right, or remove `direct`"));
        }
        let level = solution.detail.level;
        match input.level {
            Some(stated) if stated != level => {
                Err(InputError::new(format!("this riddle is {level}, not {stated}"))
                    .key("level")
                    .help(format!(
                        "{}; write `level = \"{level}\"`, or change the clues",
                        level.meaning()
                    )))
            }
            _ => Ok(solution),
        }
    }

    fn answer(&self, input: &Input) -> Result<Code, InputError> {
        if input.level.is_some() || input.direct {
            return Ok(self.solve(input)?.answer);
        }
        riddle::code(&input.game()?)
    }

    fn remark(&self, _: &Input, solution: &Solution<Code, Rating>) -> Option<String> {
        Some(explain::remark(&solution.detail))
    }

    fn expect_help(&self, input: &Input, answer: &Code, expected: &Code) -> Option<String> {
        Some(explain::why_not(&input.game().ok()?, answer, expected))
    }

    fn explain(&self, input: &Input, solution: &Solution<Code, Rating>) -> Vec<String> {
        input.game().map(|game| explain::working(&game, solution)).unwrap_or_default()
    }

    fn question(&self, input: &Input) -> Option<Question> {
        let game: Game = input.game().ok()?;
        let mut question = codes::question(&game, "code", "The code is");
        question.introduction.insert(0, explain::what_to_do(&game.rules));
        Some(question.boxes(game.rules.length))
    }
}
