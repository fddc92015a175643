//! [`Puzzle`] with its types erased.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::needs::{Needs, Purpose};
use crate::diagnostic::Diagnostic;
use crate::document::keys::EXPECT;
use crate::document::{Case, Pace};
use crate::puzzle::{Deadline, InputError, Puzzle, Solution};
use crate::report::{Answered, Lesson, Mismatch};
use crate::text::printable::clipped;
use crate::text::program;
use crate::value::Json;
use crate::value::to_toml;

/// This says how the working begins if the kind could not give it.
pub(crate) const NO_WORKING: &str = "There is no working: ";

/// This is a [`Puzzle`] whose types are erased.
pub(crate) trait AnySolver: Send + Sync {
    /// Solves a case. A heavy one gives `None`, unless cases run one by one.
    fn solve_case(
        &self,
        case: &Case<'_>,
        needs: Needs,
        purpose: Purpose,
        pace: Pace,
    ) -> Result<Option<Answered>, Diagnostic>;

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
        purpose: Purpose,
        pace: Pace,
    ) -> Result<Option<Answered>, Diagnostic> {
        let solve = || {
            let input: P::Input = case.input()?;
            if pace == Pace::Parallel && self.is_heavy(&input) {
                return Ok(None);
            }
            answered(self, case, &input, needs, purpose).map(Some)
        };
        guarded(solve).map_err(|mut error| {
            let example = || format!("`{} kinds {}` prints an example", program(), P::NAME);
            error.help.get_or_insert_with(example);
            case.diagnose(error)
        })
    }

    fn normal_input(&self, case: &Case<'_>) -> Result<Json, InputError> {
        guarded(|| Json::of(&case.input::<P::Input>()?))
    }

    fn normal_expect(&self, case: &Case<'_>) -> Result<Option<Json>, InputError> {
        guarded(|| case.expect::<P::Answer>()?.as_ref().map(Json::of).transpose())
    }
}

fn answered<P: Puzzle>(
    puzzle: &P,
    case: &Case<'_>,
    input: &P::Input,
    needs: Needs,
    purpose: Purpose,
) -> Result<Answered, InputError> {
    let expected: Option<P::Answer> = case.expect()?;
    let normal_input = Json::of(input)?;
    let without_proof = |answer: &P::Answer| -> Result<Answered, InputError> {
        let mut mismatch = None;
        if let Some(expected) =
            expected.as_ref().filter(|expected| !puzzle.agrees(input, answer, expected))
        {
            let diagnostic = case.diagnose(wrong_expect(puzzle, input, answer, expected)?);
            mismatch = Some(Box::new(Mismatch {
                diagnostic,
                working_helps: false,
                span: case.expect_span(),
                cause: None,
            }));
        }
        Ok(Answered {
            input: normal_input,
            answer: Json::of(answer)?,
            expect: expected.as_ref().map(Json::of).transpose()?,
            mismatch,
            detail: None,
            remark: None,
            lesson: None,
        })
    };
    if purpose == Purpose::Judging && !needs.detail && !needs.working {
        return without_proof(&puzzle.answer(input)?);
    }

    let solution = match puzzle.time_limit(input) {
        Some(limit) => {
            let deadline = Deadline::after(limit);
            let solution = puzzle.solve_until(input, deadline);
            solution.map_err(|error| InputError { is_timeout: deadline.has_passed(), ..error })?
        }
        None => puzzle.solve(input)?,
    };
    let detail = match (purpose, needs.detail) {
        (Purpose::Proving, true) => Some(Json::of(&solution.detail)?),
        (Purpose::Proving, false) => {
            // No output needs the proof, but a case is valid in all formats or in none.
            Json::check(&solution.detail)?;
            None
        }
        (Purpose::Judging, true) => Json::of(&solution.detail).ok(),
        (Purpose::Judging, false) => None,
    };
    let mut answered = without_proof(&solution.answer)?;
    answered.detail = detail;
    if needs.working {
        let mut question = None;
        if needs.question {
            question = guarded(|| Ok(puzzle.question(input))).unwrap_or_default();
        }
        answered.lesson =
            Some(Box::new(Lesson { question, working: working(puzzle, input, &solution) }));
    }
    if purpose == Purpose::Proving {
        answered.remark = guarded(|| Ok(puzzle.remark(input, &solution))).unwrap_or_default();
        if let (Some(mismatch), Some(expected)) = (&mut answered.mismatch, &expected) {
            // A kind with help of its own may have a working that is too costly to try.
            mismatch.working_helps =
                puzzle.expect_help(input, &solution.answer, expected).is_none()
                    && !working(puzzle, input, &solution).is_empty();
        }
    }
    Ok(answered)
}

/// Solves an input in its normal form, only for its working.
pub(super) fn working_of<P: Puzzle>(puzzle: &P, input: &Json) -> Vec<String> {
    let solve = || {
        let input = input.read()?;
        Ok(working(puzzle, &input, &puzzle.solve(&input)?))
    };
    guarded(solve).unwrap_or_else(|error| vec![format!("{NO_WORKING}{}", error.message)])
}

fn working<P: Puzzle>(
    puzzle: &P,
    input: &P::Input,
    solution: &Solution<P::Answer, P::Detail>,
) -> Vec<String> {
    guarded(|| Ok(puzzle.explain(input, solution)))
        .unwrap_or_else(|error| vec![format!("{NO_WORKING}{}", error.message)])
}

/// Returns what to say of an `expect` that is not the answer.
fn wrong_expect<P: Puzzle>(
    puzzle: &P,
    input: &P::Input,
    answer: &P::Answer,
    expected: &P::Answer,
) -> Result<InputError, InputError> {
    let help = puzzle.expect_help(input, answer, expected);
    let shown =
        |value| Json::of(value).map(|json| clipped(&to_toml::inline(&json), 200).into_owned());
    let (expected, answer) = (shown(expected)?, shown(answer)?);
    let help = help.unwrap_or_else(|| format!("check the inputs, or write `expect = {answer}`"));
    Ok(InputError::new(format!("expected {expected}, but the answer is {answer}"))
        .key(EXPECT)
        .help(help))
}

/// Runs a kind's code, so that a panic in it costs one case.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, InputError>) -> Result<T, InputError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(InputError::new(format!("the solver panicked: {text}"))
            .help("this is a bug in the kind, not in the file: report it with this case"))
    })
}
