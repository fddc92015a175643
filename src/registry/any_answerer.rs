//! The right answers that other people's solutions are judged by. They need no proof.

use super::kind::RegisteredKind;
use super::needs::Needs;
use super::typed_case::{TypedCase, with_typed_case};
use crate::diagnostic::Diagnostic;
use crate::document::{Case, Pace};
use crate::puzzle::{InputError, Puzzle};
use crate::report::AnsweredCase;
use crate::value::Json;

impl RegisteredKind {
    /// Finds a case's answer. A heavy one gives `None`, unless cases run one by one.
    pub(crate) fn answer_case(
        &self,
        case: &Case<'_>,
        needs: Needs,
        pace: Pace,
    ) -> Result<Option<AnsweredCase>, Diagnostic> {
        let Some(played) = &self.played else {
            return self.answerer.answer_case(case, needs, pace);
        };
        // The case only gives the rules of a game, and the best strategy could take minutes.
        let rules = self.solver.normal_input(case).map_err(|error| case.diagnose(error))?;
        played.challenge(&rules).map_err(|error| case.diagnose(error))?;
        Ok(Some(AnsweredCase::unsolved(rules)))
    }
}

/// [`Puzzle::answer`] with its types erased.
pub(super) trait AnyAnswerer: Send + Sync {
    fn answer_case(
        &self,
        case: &Case<'_>,
        needs: Needs,
        pace: Pace,
    ) -> Result<Option<AnsweredCase>, Diagnostic>;
}

impl<P: Puzzle> AnyAnswerer for P {
    fn answer_case(
        &self,
        case: &Case<'_>,
        needs: Needs,
        pace: Pace,
    ) -> Result<Option<AnsweredCase>, Diagnostic> {
        with_typed_case(self, case, pace, |case| answer(case, needs))
    }
}

fn answer<P: Puzzle>(case: &TypedCase<'_, P>, needs: Needs) -> Result<AnsweredCase, InputError> {
    if !needs.detail && !needs.working {
        return case.compare_with_expect(&case.answer()?);
    }
    let solution = case.solve()?;
    let mut answered = case.compare_with_expect(&solution.answer)?;
    if needs.detail {
        answered.detail = Json::of(&solution.detail).ok();
    }
    answered.lesson = case.lesson(&solution, needs);
    Ok(answered)
}
