//! How many guesses a game of [baseball](crate::baseball) still needs, and how to play it.
//!
//! ```
//! use puzzlebox::baseball::{Game, Rules};
//! use puzzlebox::baseball_strategy::{self, Options};
//!
//! # fn main() -> Result<(), puzzlebox::InputError> {
//! let game = Game::new(Rules::default(), &["123 1S 1B".parse()?, "356 1S".parse()?])?;
//! let solution = baseball_strategy::solve(&game, &Options::default())?;
//! assert_eq!((solution.answer, solution.detail.secrets), (11, 5));
//! assert_eq!(solution.detail.next_guess.unwrap().to_string(), "347");
//!
//! let mut options = Options::default();
//! (options.first_guess, options.review) = (Some("327".parse()?), true);
//! let solution = baseball_strategy::solve(&game, &options)?;
//! assert_eq!(solution.answer, 12);
//! let second = &solution.detail.moves.unwrap()[1];
//! assert_eq!((second.total, second.best_total), (118, 117));
//! # Ok(())
//! # }
//! ```

mod explain;
mod input;
mod limits;
mod lookahead;
mod lost_game;
mod minimax;
mod options;
mod plan;
mod played;
mod player;
mod referee;
mod search;
mod solver;
mod strategy;
#[cfg(test)]
mod tests;
mod width;

pub use self::options::{Method, Options};
pub(crate) use self::played::CODEFORCES_753C;
pub(crate) use self::solver::BaseballStrategy;
pub use self::strategy::{Move, Strategy, solve};
