//! The typed answer, and how a method is put to a game.

use serde::Serialize;

use super::options::{Method, Options};
use super::plan::{Plan, Task, UnfinishedSearch};
use super::search;
use super::width::Width;
use super::{limits, lookahead, minimax};
use crate::kinds::codes::{Code, Game};
use crate::puzzle::{Deadline, InputError, Solution};
use crate::text::phrase::number;

/// How to play. If there is no way, only `secrets` is filled in.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Strategy {
    /// How many secrets fit the clues.
    pub secrets: u64,
    /// What to guess now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_guess: Option<Code>,
    /// How many secrets the first guess finds, the second, and so on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<u64>,
    /// The guesses that the strategy makes against each of the smallest secrets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Vec<Code>>,
    /// A move for each clue, with [`Options::review`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
    #[serde(skip)]
    pub(super) plan: Option<Plan>,
    /// Clues that conflict, if no secret fits. They are numbered from 1.
    #[serde(skip)]
    pub(super) conflict: Vec<usize>,
}

/// A guess that was played, beside the one that the method would have chosen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The guess of the clue.
    pub guess: Code,
    /// How many secrets fitted before it.
    pub secrets: u64,
    /// The answer at that point, with this as the first guess.
    pub total: i64,
    /// The method's own guess, if it has a strategy there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_guess: Option<Code>,
    /// The answer at that point, with the method's own guess.
    pub best_total: i64,
}

impl Move {
    /// Returns how many more guesses a game takes after this guess than after the method's own.
    pub(super) fn cost_per_game(&self) -> f64 {
        (self.total - self.best_total) as f64 / self.secrets as f64
    }
}

/// Returns how many guesses the game still needs, the winning one included, summed over every
/// secret that fits. It is 0 if none fits, and -1 if no strategy keeps to [`Options::within`].
///
/// Of equally good guesses the strategy takes one that may be the secret, then the smallest. The
/// search uses as many threads as the current [rayon] pool has.
///
/// # Errors
///
/// When the search reaches its time limit, an option does not suit the method or the rules, or
/// the game is too large. The optimal method and lookahead take up to 32,768 legal guesses. For
/// the optimal one, those times the secrets that fit may be at most 327,680,000. Minimax takes what
/// [`Game::suggest`] does.
pub fn solve(game: &Game, options: &Options) -> Result<Solution<i64, Strategy>, InputError> {
    solve_until(game, options, Deadline::after(options.time_limit))
}

pub(super) fn is_heavy(game: &Game, options: &Options) -> bool {
    if limits::check_rules(game, options.method).is_err() {
        return false;
    }
    let secrets = if options.review { game.rules.secret_count() } else { game.count() };
    match options.method {
        Method::Optimal | Method::Lookahead => search::is_heavy(secrets),
        Method::Minimax => minimax::is_heavy(&game.rules, secrets),
    }
}

pub(super) fn solve_until(
    game: &Game,
    options: &Options,
    deadline: Deadline,
) -> Result<Solution<i64, Strategy>, InputError> {
    limits::check_options(&game.rules, options)?;
    if options.review && !game.clues.is_empty() {
        // Before any search. The first position is the largest.
        limits::secrets(game, options.method)?;
        limits::secrets(&before(game, 0), options.method)
            .map_err(|error| unreviewed(0, &error, options))?;
    }
    let mut solution = play(game, options, deadline)?;
    if options.review {
        let rate = |played| {
            rate(game, played, options, deadline)
                .map_err(|error| unreviewed(played, &error, options))
        };
        solution.detail.moves = Some((0..game.clues.len()).map(rate).collect::<Result<_, _>>()?);
    }
    Ok(solution)
}

fn before(game: &Game, played: usize) -> Game {
    Game { rules: game.rules, clues: game.clues[..played].to_vec() }
}

/// Rates the guess that came after so many had been `played`.
pub(super) fn rate(
    game: &Game,
    played: usize,
    options: &Options,
    deadline: Deadline,
) -> Result<Move, InputError> {
    let before = before(game, played);
    let with =
        |first_guess| play(&before, &Options { first_guess, show: 0, ..options.clone() }, deadline);
    let (guess, best) = (game.clues[played].guess, with(None)?);
    let Strategy { secrets, next_guess: best_guess, .. } = best.detail;
    let is_settled = best_guess.is_none_or(|best_guess| best_guess == guess);
    let total = if is_settled { best.answer } else { with(Some(guess))?.answer };
    Ok(Move { guess, secrets, total, best_guess, best_total: best.answer })
}

fn play(
    game: &Game,
    options: &Options,
    deadline: Deadline,
) -> Result<Solution<i64, Strategy>, InputError> {
    let secrets = &limits::secrets(game, options.method)?;
    let mut strategy = Strategy { secrets: secrets.len() as u64, ..Strategy::default() };
    if secrets.is_empty() {
        strategy.conflict = game.solve(0).detail.conflict.unwrap_or_default();
        return Ok(Solution::new(0, strategy));
    }
    let task = Task { rules: &game.rules, clues: &game.clues, secrets, deadline };
    let found = match (options.first_guess, options.within) {
        (None, within) => plan(task, options, within),
        (Some(_), Some(0)) => Ok(None),
        (Some(guess), within) => {
            task.open_with(guess, |group| plan(group, options, within.map(|most| most - 1)))
        }
    };
    let Some(plan) = found.map_err(|unfinished| out_of_time(&unfinished, options))? else {
        return Ok(Solution::new(-1, strategy));
    };

    let game_against = |secret| plan.game(|guess| game.rules.score(secret, guess));
    strategy.games = secrets.iter().take(options.show).map(game_against).collect();
    (strategy.next_guess, strategy.rounds) = (Some(plan.guess), plan.rounds());
    let total = plan.total() as i64;
    strategy.plan = Some(plan);
    Ok(Solution::new(total, strategy))
}

fn plan(
    task: Task<'_>,
    options: &Options,
    within: Option<u64>,
) -> Result<Option<Plan>, UnfinishedSearch> {
    match options.method {
        Method::Optimal => search::plan(task, within, None),
        Method::Minimax => minimax::plan(task).map(Some),
        Method::Lookahead => lookahead::plan(task, Width::new(task.rules, options.width)),
    }
}

fn out_of_time(
    UnfinishedSearch { at_least, at_most }: &UnfinishedSearch,
    options: &Options,
) -> InputError {
    let rest = match (at_most, options.within) {
        (Some(most), _) => format!(", and at most {}", number(most)),
        (None, Some(_)) => ", or -1".to_owned(),
        (None, None) => String::new(),
    };
    let help = match (options.method, options.within) {
        (Method::Optimal, None) => {
            "raise `time_limit`, set `method = \"lookahead\"`, or add a clue"
        }
        (Method::Lookahead, _) => "raise `time_limit`, lower `width`, or add a clue",
        _ => "raise `time_limit`, or add a clue",
    };
    let (limit, least) = (options.time_limit, number(at_least));
    InputError::new(format!(
        "the search reached its time limit of {limit:?}: the answer is at least {least}{rest}"
    ))
    .key("time_limit")
    .help(help)
}

fn unreviewed(played: usize, error: &InputError, options: &Options) -> InputError {
    let help = match (options.method, options.within) {
        (Method::Optimal, None) => "remove `review`, or set `method = \"lookahead\"`",
        _ => "remove `review`, which searches every earlier position too",
    };
    InputError::new(format!("clue {} cannot be reviewed: {}", played + 1, error.message))
        .key("review")
        .help(help)
}
