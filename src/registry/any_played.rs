//! [`Played`] with its types erased. Inputs travel in their normal form.

use super::any_judge::{AnyJudge, NamedInput};
use super::any_solver::NO_WORKING;
use crate::document::{self, Assignment};
use crate::puzzle::{Challenge, Form, InputError, LostGame, Played, Player, Referee};
use crate::report::TestRun;
use crate::value::Json;

const WORST_AND_AVERAGE: &str = "The note is about the worst case, and these costs are about the average. \
    So the guess that cost the game may be cheap here.";

/// A `GradedKind` is a registered kind on which solutions can be judged.
#[derive(Clone, Copy)]
pub(crate) struct GradedKind<'a> {
    pub(crate) name: &'static str,
    pub(crate) exam: Exam<'a>,
}

/// An `Exam` is the way in which a kind tests a solution.
#[derive(Clone, Copy)]
pub(crate) enum Exam<'a> {
    /// The solution gets an input, and gives an answer.
    Question(&'a dyn AnyJudge),
    /// The solution guesses, and gets a reply to each guess.
    Game(&'a dyn AnyPlayed),
}

impl Exam<'_> {
    /// Returns how the right answer comes about, or for a lost game what each guess cost.
    pub(crate) fn working(self, failure: &TestRun) -> Vec<String> {
        match (self, failure.loss()) {
            (Self::Question(kind), _) => kind.working(&failure.test_case.input),
            (Self::Game(kind), Some(loss)) if loss.game.is_out_of_guesses => kind.rate(&loss.game),
            (Self::Game(_), _) => Vec::new(),
        }
    }
}

/// This is a [`Played`] kind whose types are erased.
pub(crate) trait AnyPlayed: Send + Sync {
    fn standard_inputs(&self) -> Result<Vec<NamedInput>, InputError>;

    fn challenge(&self, input: &Json) -> Result<Challenge, InputError>;

    fn referee(&self, input: &Json, form: Form) -> Result<Box<dyn Referee>, InputError>;

    fn player(&self, assignments: &[Assignment]) -> Result<Box<dyn Player>, InputError>;

    fn rate(&self, game: &LostGame) -> Vec<String>;
}

impl<P: Played> AnyPlayed for P {
    fn standard_inputs(&self) -> Result<Vec<NamedInput>, InputError> {
        self.standard_cases().into_iter().map(NamedInput::of).collect()
    }

    fn challenge(&self, input: &Json) -> Result<Challenge, InputError> {
        Played::challenge(self, &input.read()?)
    }

    fn referee(&self, input: &Json, form: Form) -> Result<Box<dyn Referee>, InputError> {
        Ok(Played::referee(self, &input.read()?, form))
    }

    fn player(&self, assignments: &[Assignment]) -> Result<Box<dyn Player>, InputError> {
        Played::player(self, document::read_typed(assignments)?)
    }

    fn rate(&self, game: &LostGame) -> Vec<String> {
        let rating =
            Json::from(&*game.review).read().and_then(|review| Played::rate(self, &review));
        let mut lines =
            rating.unwrap_or_else(|error| vec![format!("{NO_WORKING}{}", error.message)]);
        if game.mistake.is_some() {
            lines.push(WORST_AND_AVERAGE.to_owned());
        }
        lines
    }
}
