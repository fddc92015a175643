//! A case in its kind's own types, and the steps from there to a result.

use super::guard::{guarded, guarded_working};
use super::needs::Needs;
use crate::diagnostic::Diagnostic;
use crate::document::keys::EXPECT;
use crate::document::{Case, Pace};
use crate::puzzle::{Deadline, InputError, Puzzle, Solution};
use crate::report::{AnsweredCase, Lesson, Mismatch};
use crate::text::printable::clipped;
use crate::text::program;
use crate::value::{Json, to_toml};

type SolutionOf<P> = Solution<<P as Puzzle>::Answer, <P as Puzzle>::Detail>;

pub(super) struct TypedCase<'a, P: Puzzle> {
    puzzle: &'a P,
    written: &'a Case<'a>,
    input: P::Input,
    expect: Option<P::Answer>,
}

/// Reads a case and hands it to `work`. An error or a panic gets its location in the file.
///
/// A heavy case gives `None`, unless cases run one by one.
pub(super) fn with_typed_case<P: Puzzle>(
    puzzle: &P,
    written: &Case<'_>,
    pace: Pace,
    work: impl FnOnce(&TypedCase<'_, P>) -> Result<AnsweredCase, InputError>,
) -> Result<Option<AnsweredCase>, Diagnostic> {
    let read_and_work = || {
        let input = written.input()?;
        if pace == Pace::Parallel && puzzle.is_heavy(&input) {
            return Ok(None);
        }
        let expect = written.expect()?;
        work(&TypedCase { puzzle, written, input, expect }).map(Some)
    };
    guarded(read_and_work).map_err(|mut error| {
        let example = || format!("`{} kinds {}` prints an example", program(), P::NAME);
        error.help.get_or_insert_with(example);
        written.diagnose(error)
    })
}

impl<P: Puzzle> TypedCase<'_, P> {
    /// Solves the case, within its time limit if it has one.
    pub(super) fn solve(&self) -> Result<SolutionOf<P>, InputError> {
        let Some(limit) = self.puzzle.time_limit(&self.input) else {
            return self.puzzle.solve(&self.input);
        };
        let deadline = Deadline::after(limit);
        let solution = self.puzzle.solve_until(&self.input, deadline);
        solution.map_err(|error| InputError { is_timeout: deadline.has_passed(), ..error })
    }

    pub(super) fn answer(&self) -> Result<P::Answer, InputError> {
        self.puzzle.answer(&self.input)
    }

    /// Returns a result with the inputs, the answer and any mismatch, and nothing else yet.
    pub(super) fn compare_with_expect(
        &self,
        answer: &P::Answer,
    ) -> Result<AnsweredCase, InputError> {
        let input = Json::of(&self.input)?;
        let mismatch = match &self.expect {
            Some(expect) if !self.puzzle.agrees(&self.input, answer, expect) => {
                Some(Box::new(self.mismatch(answer, expect)?))
            }
            _ => None,
        };
        Ok(AnsweredCase {
            input,
            answer: Json::of(answer)?,
            expect: self.expect.as_ref().map(Json::of).transpose()?,
            mismatch,
            detail: None,
            remark: None,
            lesson: None,
        })
    }

    fn mismatch(&self, answer: &P::Answer, expect: &P::Answer) -> Result<Mismatch, InputError> {
        let help = self.puzzle.expect_help(&self.input, answer, expect);
        let shown =
            |value| Json::of(value).map(|json| clipped(&to_toml::inline(&json), 200).into_owned());
        let (expect, answer) = (shown(expect)?, shown(answer)?);
        let error = InputError::new(format!("expected {expect}, but the answer is {answer}"))
            .key(EXPECT)
            .help(
                help.unwrap_or_else(|| format!("check the inputs, or write `expect = {answer}`")),
            );
        Ok(Mismatch {
            diagnostic: self.written.diagnose(error),
            working_helps: false,
            span: self.written.expect_span(),
            cause: None,
        })
    }

    pub(super) fn remark(&self, solution: &SolutionOf<P>) -> Option<String> {
        guarded(|| Ok(self.puzzle.remark(&self.input, solution))).unwrap_or_default()
    }

    /// Returns the working and the question, as far as an output needs them.
    pub(super) fn lesson(&self, solution: &SolutionOf<P>, needs: Needs) -> Option<Box<Lesson>> {
        if !needs.working {
            return None;
        }
        let mut question = None;
        if needs.question {
            question = guarded(|| Ok(self.puzzle.question(&self.input))).unwrap_or_default();
        }
        Some(Box::new(Lesson { question, working: self.working(solution) }))
    }

    /// Returns whether `--explain` would help to settle an `expect` that is not the answer.
    pub(super) fn working_would_help(&self, solution: &SolutionOf<P>) -> bool {
        let Some(expect) = &self.expect else { return false };
        // A kind with help of its own may have a working that is too costly to try.
        self.puzzle.expect_help(&self.input, &solution.answer, expect).is_none()
            && !self.working(solution).is_empty()
    }

    fn working(&self, solution: &SolutionOf<P>) -> Vec<String> {
        guarded_working(|| Ok(self.puzzle.explain(&self.input, solution)))
    }
}
