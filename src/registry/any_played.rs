//! [`Played`] with its types erased. Inputs travel in their normal form.

use super::any_judge::NamedInput;
use super::guard::guarded_working;
use crate::document::{self, Assignment};
use crate::puzzle::{Challenge, Form, InputError, LostGame, Played, Player, Referee};
use crate::value::Json;

const WORST_AND_AVERAGE: &str = "The note is about the worst case, and these costs are about the average. \
    So the guess that cost the game may be cheap here.";

/// [`Played`] with its types erased.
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
        let mut lines = guarded_working(|| Played::rate(self, &Json::from(&*game.review).read()?));
        if game.mistake.is_some() {
            lines.push(WORST_AND_AVERAGE.to_owned());
        }
        lines
    }
}
