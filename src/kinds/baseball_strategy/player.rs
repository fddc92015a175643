//! Our own side of a game: a strategy that is told each reply.

use std::cmp::Ordering;

use super::limits;
use super::options::Options;
use super::plan::Plan;
use super::strategy::{rate, solve};
use crate::kinds::codes::validate::{self, Role};
use crate::kinds::codes::{self, Clue, Code, Game, Rules, ScoredGuess, Scoring};
use crate::puzzle::{Deadline, Guess, InputError, Player, Understanding};
use crate::text::phrase::{count, list};

pub(super) struct Strategist {
    game: Game,
    /// Without `within`, because that shrinks with each move.
    options: Options,
    within: Option<u64>,
    /// One for each position so far, and one for the current position once it is known.
    plans: Vec<Plan>,
    /// The clues as they were typed, because one can show how another is meant.
    typed: Vec<Clue>,
}

impl Strategist {
    pub(super) fn new(
        rules: Rules,
        options: Options,
        within: Option<u64>,
    ) -> Result<Self, InputError> {
        limits::check_options(&rules, &options)?;
        Ok(Self {
            game: Game::new(rules, &[])?,
            options,
            within,
            plans: Vec::new(),
            typed: Vec::new(),
        })
    }

    /// Returns the method's own plan if that keeps to the limit, and else the best one that does.
    fn plan(&self) -> Result<Plan, InputError> {
        let plan_with =
            |options: &Options| Ok::<_, InputError>(solve(&self.game, options)?.detail.plan);
        let own = plan_with(&self.options)?.ok_or_else(|| InputError::new("no secret fits"))?;
        if self.keeps_to_limit(&own) {
            return Ok(own);
        }
        let limited = Options { within: self.guesses_left(), ..Options::default() };
        Ok(plan_with(&limited)?.unwrap_or(own))
    }

    fn guesses_left(&self) -> Option<u64> {
        Some(self.within?.saturating_sub(self.game.clues.len() as u64))
    }

    fn keeps_to_limit(&self, plan: &Plan) -> bool {
        self.guesses_left().is_none_or(|left| plan.rounds().len() as u64 <= left)
    }

    /// Reads the reply to our guess, or else a whole clue.
    fn read(&self, line: &str, ours: Code) -> Result<Clue, InputError> {
        let rules = self.game.rules;
        let checked = |text: &str| {
            let clue = text.parse()?;
            Game::new(rules, &[&self.typed[..], &[clue]].concat()).map(|_| clue)
        };
        let as_reply = |reply: &str| checked(&format!("{ours}: {reply}"));
        let error = match as_reply(line) {
            Ok(clue) => return Ok(clue),
            Err(error) => error,
        };
        let has_guess = |clue: Clue| {
            validate::code(&rules, Role::Guess, &clue.under(&rules).scored().guess).is_ok()
        };
        if line.parse().is_ok_and(has_guess) {
            return checked(line);
        }
        // What stands before a good reply is meant as a guess.
        if let Some((guess, reply)) = line.split_once([' ', ':'])
            && guess.len() > 1
            && as_reply(reply).is_ok()
        {
            let fault = codes::read_code(guess)
                .and_then(|guess| validate::code(&rules, Role::Guess, &guess));
            fault.map_err(|error| {
                error.help(format!("type your guess as in `{ours} {}`", reply.trim()))
            })?;
        }
        // A reply that can be read has help of its own.
        let is_readable = format!("{ours}: {line}").parse::<Clue>().is_ok();
        Err(if is_readable { error } else { error.help("type a reply such as `1 1`, or `help`") })
    }

    /// Repeats a clue, with the pegs of Mastermind if the game is like that.
    fn in_words(&self, ScoredGuess { guess, reply }: ScoredGuess) -> String {
        let rules = &self.game.rules;
        let [strikes, balls] = if rules.is_like_mastermind() {
            [count(reply.strikes, "black peg"), count(reply.balls, "white peg")]
        } else {
            [count(reply.strikes, "strike"), count(reply.balls, "ball")]
        };
        let counts = if rules.scoring == Scoring::StrikesOnly {
            strikes
        } else {
            format!("{strikes} and {balls}")
        };
        format!("{guess} got {counts}: {}.", codes::explain::reply_in_words(rules, reply))
    }

    /// Explains why no secret fits `game`, whose last clue is the new one.
    fn impossible(game: &Game) -> InputError {
        let conflict = game.solve(0).detail.conflict.unwrap_or_default();
        let spell = |&number: &usize| game.rules.spell_clue(game.clues[number - 1]);
        let earlier = conflict.iter().filter(|&&number| number < game.clues.len());
        let earlier =
            list(earlier.map(|number| format!("guess {number} ({})", spell(number))), "and");
        let new = spell(&game.clues.len());
        if earlier.is_empty() {
            return InputError::new(format!("no secret gives {new}")).help("check the reply");
        }
        InputError::new(format!("no secret fits: {new} conflicts with {earlier}"))
            .help("check the reply, or type `undo` to take an earlier one back")
    }
}

impl Player for Strategist {
    fn next_guess(&mut self) -> Result<Guess, InputError> {
        let mut warning = None;
        if self.plans.len() == self.game.clues.len() {
            let plan = self.plan()?;
            if !self.keeps_to_limit(&plan) {
                warning = Some("no strategy is sure to keep to `within` from here".to_owned());
            }
            self.plans.push(plan);
        }
        let plan = &self.plans[self.game.clues.len()];
        Ok(Guess {
            text: plan.guess.to_string(),
            standing: format!("{} left", count(plan.secrets, "secret")),
            warning,
        })
    }

    fn hear(&mut self, line: &str) -> Result<Understanding, InputError> {
        if line.eq_ignore_ascii_case("undo") {
            let undone =
                self.game.clues.pop().ok_or_else(|| InputError::new("there is no move to undo"))?;
            self.typed.pop();
            self.plans.truncate(self.game.clues.len() + 1);
            return Ok(Understanding {
                words: format!("{} is taken back.", undone.guess),
                is_won: false,
            });
        }
        let ours = &self.plans[self.game.clues.len()];
        // A help offers a clue in quotes, as a file needs it.
        let typed = self.read(line.trim_matches('"'), ours.guess)?;
        let clue = typed.under(&self.game.rules).scored();
        let mut game = self.game.clone();
        game.clues.push(clue);
        if codes::count(&game.rules, &game.clues) == 0 {
            return Err(Self::impossible(&game));
        }
        let branch = ours
            .branches
            .iter()
            .find(|branch| clue.guess == ours.guess && branch.reply == clue.reply);
        let next = branch.map(|branch| branch.plan.clone());
        self.plans.extend(next);
        self.game = game;
        self.typed.push(typed);
        let is_won = usize::from(clue.reply.strikes) == self.game.rules.length;
        Ok(Understanding { words: self.in_words(clue), is_won })
    }

    fn rate_other_guesses(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (played, (clue, ours)) in self.game.clues.iter().zip(&self.plans).enumerate() {
            if clue.guess == ours.guess {
                continue;
            }
            let verdict = match rate(
                &self.game,
                played,
                &self.options,
                Deadline::after(self.options.time_limit),
            ) {
                Ok(rated) => {
                    let (extra, best) =
                        (rated.cost_per_game(), rated.best_guess.unwrap_or(ours.guess));
                    match rated.total.cmp(&rated.best_total) {
                        Ordering::Equal => format!("was as good as {best}"),
                        Ordering::Greater => {
                            format!("takes {extra:.3} guesses more than {best} on average")
                        }
                        Ordering::Less => {
                            format!("takes {:.3} guesses fewer than {best} on average", -extra)
                        }
                    }
                }
                Err(error) => format!("cannot be rated: {}", error.message),
            };
            lines.push(format!("Guess {} ({}) {verdict}.", played + 1, clue.guess));
        }
        lines
    }
}
