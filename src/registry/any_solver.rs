//! [`Puzzle`] with its types erased, so that one list can hold every kind.

use super::guard::guarded;
use super::needs::Needs;
use super::typed_case::{TypedCase, with_typed_case};
use crate::diagnostic::Diagnostic;
use crate::document::{Case, Pace};
use crate::puzzle::{InputError, Puzzle};
use crate::report::AnsweredCase;
use crate::value::Json;

/// Implemented for every [`Puzzle`]. Inputs and results leave it as JSON.
pub(crate) trait AnySolver: Send + Sync {
    /// Solves a case, with its proof. A heavy one gives `None`, unless cases run one by one.
    fn solve_case(
        &self,
        case: &Case<'_>,
        needs: Needs,
        pace: Pace,
    ) -> Result<Option<AnsweredCase>, Diagnostic>;

    /// Returns a case's inputs as a snapshot has them, without solving it.
    fn normal_input(&self, case: &Case<'_>) -> Result<Json, InputError>;

    /// Returns a case's `expect` as a report has it, without solving the case.
    fn normal_expect(&self, case: &Case<'_>) -> Result<Option<Json>, InputError>;
}

impl<P: Puzzle> AnySolver for P {
    fn solve_case(
        &self,
        case: &Case<'_>,
        needs: Needs,
        pace: Pace,
    ) -> Result<Option<AnsweredCase>, Diagnostic> {
        with_typed_case(self, case, pace, |case| prove(case, needs))
    }

    fn normal_input(&self, case: &Case<'_>) -> Result<Json, InputError> {
        guarded(|| Json::of(&case.input::<P::Input>()?))
    }

    fn normal_expect(&self, case: &Case<'_>) -> Result<Option<Json>, InputError> {
        guarded(|| case.expect::<P::Answer>()?.as_ref().map(Json::of).transpose())
    }
}

fn prove<P: Puzzle>(case: &TypedCase<'_, P>, needs: Needs) -> Result<AnsweredCase, InputError> {
    let solution = case.solve()?;
    let detail = if needs.detail {
        Some(Json::of(&solution.detail)?)
    } else {
        // No output needs the proof, but a case is valid in all formats or in none.
        Json::check(&solution.detail)?;
        None
    };

    let mut answered = case.compare_with_expect(&solution.answer)?;
    answered.detail = detail;
    answered.lesson = case.lesson(&solution, needs);
    answered.remark = case.remark(&solution);
    if let Some(mismatch) = &mut answered.mismatch {
        mismatch.working_helps = case.working_would_help(&solution);
    }
    Ok(answered)
}
