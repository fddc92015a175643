//! `baseball`: how many secrets fit the clues (Programmers 42841, Baekjoon 2503).

mod engine;
mod explain;
mod forms;
mod given;
mod input;
mod judged;
#[cfg(test)]
mod naive;
#[cfg(test)]
mod tests;
mod validate;
mod written;

use serde::Serialize;

use self::engine::{Clue, Code, Secrets, Spaces, Suggestion};
use self::input::Game;
use crate::puzzle::{InputError, Puzzle, Solution};

#[derive(Default)]
pub(crate) struct Baseball {
    spaces: Spaces,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Proof {
    /// The smallest secrets that fit.
    candidates: Vec<Code>,
    /// How many fit after each clue.
    remaining: Vec<u32>,
    /// When none fits, the numbers of clues that are enough to show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<usize>>,
    #[serde(flatten)]
    suggestion: Option<Suggestion>,
}

impl Puzzle for Baseball {
    const NAME: &'static str = "baseball";
    const SUMMARY: &'static str = "How many secret numbers fit the strikes and balls of each guess";
    const EXAMPLE: &'static str = include_str!("example.toml");

    type Input = Game;
    type Answer = u64;
    type Detail = Proof;

    fn solve(&self, game: &Game) -> Result<Solution<u64, Proof>, InputError> {
        validate::game(game)?;
        let rules = game.rules();
        let clues: Vec<Clue> = game.clues.iter().map(|given| given.clue).collect();
        let all = || Secrets::all(&self.spaces, &rules);

        let mut fitting = all();
        let mut remaining = vec![0; clues.len()];
        fitting.retain(&clues, &mut remaining);
        let answer = remaining.last().map_or(rules.secret_count(), |&count| count.into());

        let conflict = (answer == 0).then(|| engine::conflict(&all(), &clues, &remaining));
        let proof = Proof {
            candidates: fitting.codes().take(game.show.0 as usize).collect(),
            conflict: conflict.map(|indices| indices.into_iter().map(|index| index + 1).collect()),
            suggestion: game.suggest.then(|| engine::suggest(&fitting, &clues)).flatten(),
            remaining,
        };
        Ok(Solution::new(answer, proof))
    }

    fn explain(&self, game: &Game, solution: &Solution<u64, Proof>) -> Vec<String> {
        explain::working(game, solution.answer, &solution.detail)
    }
}
