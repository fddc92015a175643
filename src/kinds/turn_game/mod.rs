//! `turn_game`: the fewest turns won, given the final scores (Baekjoon 12934).

mod explain;
mod game;
mod judged;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::game::Ending;
use super::bounded::Bounded;
use crate::puzzle::{InputError, Puzzle, Solution};

const MAX_SCORE: u64 = i64::MAX as u64;

pub(crate) struct TurnGame;

#[derive(Debug, Clone, Copy, Deserialize, Serialize, JsonSchema)]
pub(crate) struct Scores {
    /// The first player's final score.
    x: Bounded<0, MAX_SCORE>,
    /// The second player's final score.
    y: Bounded<0, MAX_SCORE>,
}

impl Scores {
    fn new(x: u64, y: u64) -> Self {
        Self { x: Bounded(x), y: Bounded(y) }
    }
}

impl Puzzle for TurnGame {
    const NAME: &'static str = "turn_game";
    const SUMMARY: &'static str = "The fewest turns the first player won, given the final scores";
    const EXAMPLE: &'static str = include_str!("example.toml");

    type Input = Scores;
    type Answer = i64;
    type Detail = Ending;

    fn solve(&self, scores: &Scores) -> Result<Solution<i64, Ending>, InputError> {
        let ending = Ending::of(scores.x.0, scores.y.0);
        Ok(Solution::new(ending.fewest_wins(), ending))
    }

    fn explain(&self, scores: &Scores, solution: &Solution<i64, Ending>) -> Vec<String> {
        explain::working(scores.x.0, scores.y.0, &solution.detail)
    }
}
