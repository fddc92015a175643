//! The typed question, and its answer.

use serde::Serialize;

use super::level::Level;
use super::repair;
use crate::kinds::codes::{self, Code, Game, Rules, ScoredGuess};
use crate::puzzle::{InputError, Solution};
use crate::text::phrase::{count, number};

pub(super) const MAX_CLUES: usize = 30;
const MAX_SECRETS: u64 = 2_000_000;

/// What a riddle is like to solve.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The numbers, from 1, of the clues that could each be left out.
    pub spare: Vec<usize>,
    /// How many clues a solver must hold together.
    pub level: Level,
}

/// Returns the one code that fits the clues.
///
/// # Errors
///
/// When several codes fit, or none: the error's help says how to mend the riddle. Also when the
/// game has more than 2,000,000 secrets or 30 clues.
pub fn solve(game: &Game) -> Result<Solution<Code, Rating>, InputError> {
    let code = code(game)?;
    let Game { rules, clues } = game;
    let spare = (1..=clues.len()).filter(|number| is_spare(rules, clues, number - 1)).collect();
    Ok(Solution::new(code, Rating { spare, level: Level::of(rules, clues) }))
}

pub(super) fn code(game: &Game) -> Result<Code, InputError> {
    within_limits(&game.rules, game.clues.len())?;
    match game.survivors(2).smallest[..] {
        [code] => Ok(code),
        [] => Err(repair::none_fits(game).key("clues")),
        _ => Err(repair::several_fit(game, MAX_CLUES - game.clues.len()).key("clues")),
    }
}

/// Returns whether a clue can be left out of some that leave one code.
pub(super) fn is_spare(rules: &Rules, clues: &[ScoredGuess], index: usize) -> bool {
    codes::count(rules, &[&clues[..index], &clues[index + 1..]].concat()) == 1
}

pub(super) fn within_limits(rules: &Rules, clues: usize) -> Result<(), InputError> {
    let secrets = rules.secret_count();
    let (found, most, key, help) = if secrets > MAX_SECRETS {
        (
            count(secrets, "code"),
            MAX_SECRETS,
            "length",
            "lower `length`, or put fewer `digits` in play",
        )
    } else if clues > MAX_CLUES {
        (count(clues, "clue"), MAX_CLUES as u64, "clues", "remove some")
    } else {
        return Ok(());
    };
    Err(InputError::new(format!("{found} are more than a riddle's limit of {}", number(most)))
        .key(key)
        .help(format!("{help}; `type = \"baseball\"` has higher limits")))
}
