//! Solutions that play the game (Programmers 451808, Codeforces 753C).

use std::time::Duration;

use super::BaseballStrategy;
use super::input::{Input, PlayerKeys};
use super::options::{Method, Options};
use super::player::Strategist;
use super::referee::{Hunter, MAX_SECRETS};
use super::strategy::rate;
use crate::kinds::bounded::Bounded;
use crate::kinds::codes::{Rules, Scoring, explain};
use crate::puzzle::{Challenge, Deadline, EdgeCase, Form, InputError, Played, Player, Referee};
use crate::text::phrase::number;

/// A puzzle file with the rules of that problem.
pub(crate) const CODEFORCES_753C: &str = include_str!("753c.toml");

const PROGRAMMERS: Rules = Rules {
    length: 4,
    any_guess: true,
    leading_zero: false,
    scoring: Scoring::EachDigit,
    ..Rules::JUDGE
};
/// Programmers has a group of tests for each of these numbers of calls.
const CALLS: [u64; 5] = [3_024, 33, 14, 9, 6];

/// A report may take this much longer for each lost game.
const TIME_TO_RATE: Duration = Duration::from_millis(2_500);

impl Played for BaseballStrategy {
    type PlayerKeys = PlayerKeys;

    fn standard_cases(&self) -> Vec<EdgeCase<Input>> {
        let group = |calls: u64| {
            let mut input = Input::from(PROGRAMMERS);
            // A call for each secret is the default.
            input.within = (calls < PROGRAMMERS.secret_count()).then_some(Bounded(calls + 1));
            EdgeCase::new(format!("n = {calls}"), input)
        };
        CALLS.map(group).into()
    }

    fn challenge(&self, input: &Input) -> Result<Challenge, InputError> {
        let rules = input.game()?.rules;
        let outside = |reason: &str| Ok(Challenge::Outside(reason.to_owned()));
        if !input.clues.is_empty() || input.first_guess.is_some() {
            return outside(
                "a solution plays the whole game, so a case has no `clues` or `first_guess`",
            );
        }
        if limit(input) == 0 {
            return outside("no game is won with `within = 0`");
        }
        if rules.secret_count() > MAX_SECRETS {
            return outside(&format!(
                "the judge plays with at most {} secrets",
                number(MAX_SECRETS)
            ));
        }
        let mut lines = explain::rules_in_words(&rules, "secret");
        lines.push(format!("Guess {} must be right at the latest.", number(limit(input))));
        Ok(Challenge::Play(lines.join("\n")))
    }

    fn referee(&self, input: &Input, form: Form) -> Box<dyn Referee> {
        Box::new(Hunter::new(input.rules(), limit(input), form))
    }

    fn rate(&self, review: &Input) -> Result<Vec<String>, InputError> {
        let (game, options) = (review.game()?, review.options());
        let deadline = Deadline::after(TIME_TO_RATE);
        let rated = (0..game.clues.len()).map(|played| rate(&game, played, &options, deadline));
        match rated.collect::<Result<Vec<_>, _>>() {
            Ok(moves) => Ok(super::explain::review(options.method, &moves)),
            Err(_) if deadline.has_passed() => Err(InputError::new(
                "rating these guesses takes long. Save the game, and `run --explain` it",
            )),
            Err(error) => Err(error),
        }
    }

    fn player(&self, keys: PlayerKeys) -> Result<Box<dyn Player>, InputError> {
        let method = keys.method.unwrap_or(Method::Lookahead);
        let options =
            Options { method, width: keys.width.map(|width| width.0), ..Options::default() };
        Ok(Box::new(Strategist::new(keys.rules(), options, keys.within.map(|within| within.0))?))
    }
}

/// Returns the most guesses in a game.
fn limit(input: &Input) -> usize {
    input.within.map_or(input.rules().secret_count() + 1, |within| within.0) as usize
}
