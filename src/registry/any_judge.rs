//! [`Judged`] with its types erased. Inputs travel in their normal form.

use serde::Serialize;

use super::guard::{guarded, guarded_working};
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::{Argument, EdgeCase, InputError, Judged, Rng, Size, Words};
use crate::report::TestCase;
use crate::value::Json;

/// A registered kind that has a judge's format.
#[derive(Clone, Copy)]
pub(crate) struct JudgedKind<'a> {
    pub(crate) name: &'static str,
    pub(crate) judge: &'a dyn AnyJudge,
}

/// An input in its normal form. Only an edge case has a name.
pub(crate) struct NamedInput {
    pub(crate) name: Option<String>,
    pub(crate) input: Json,
}

impl NamedInput {
    pub(super) fn of(case: EdgeCase<impl Serialize>) -> Result<Self, InputError> {
        Ok(Self { input: Json::of(&case.input)?, name: Some(case.name) })
    }
}

/// Whether a case can be put to a solution.
pub(crate) enum Fit {
    Within(TestCase),
    /// The case is outside the judge's rules or limits, for this reason.
    Outside(String),
}

/// [`Judged`] with its types erased.
pub(crate) trait AnyJudge: Send + Sync {
    /// Reads a judge's input and solves it, whether or not it is within the judge's limits.
    fn read_test_case(&self, input_text: &str) -> Result<TestCase, Diagnostic>;

    /// Puts a case whose answer is known into the judge's format.
    fn pose(&self, input: &Json, answer: &Json) -> Result<Fit, InputError>;

    /// Solves an input and puts it into the judge's format. It fails for one outside the judge's
    /// rules or limits.
    fn test_case(&self, input: &Json) -> Result<TestCase, InputError>;

    /// Returns whether a program's output is right. It fails if the kind's own check panics.
    fn accepts(&self, test_case: &TestCase, output: &str) -> Result<bool, InputError>;

    fn arguments(&self, test_case: &TestCase) -> Result<Vec<Argument>, InputError>;

    /// Returns whether the value that a function returned, given as JSON, is right.
    fn accepts_returned(&self, test_case: &TestCase, value: &str) -> Result<bool, InputError>;

    fn edge_inputs(&self) -> Result<Vec<NamedInput>, InputError>;

    fn random_input(&self, rng: &mut Rng, size: Size) -> Result<NamedInput, InputError>;

    fn smaller_inputs(&self, input: &Json) -> Result<Vec<Json>, InputError>;

    fn working(&self, input: &Json) -> Vec<String>;
}

impl<P: Judged> AnyJudge for P {
    fn read_test_case(&self, input_text: &str) -> Result<TestCase, Diagnostic> {
        let mut words = Words::new(input_text);
        let input = guarded(|| {
            let input = self.read_input(&mut words)?;
            words.finish()?;
            Ok(input)
        });
        let input = input.map_err(|error| Source::new(input_text).diagnose(words.span(), error))?;
        guarded(|| solved(self, &input, input_text.to_owned())).map_err(Diagnostic::unlocated)
    }

    fn pose(&self, input: &Json, answer: &Json) -> Result<Fit, InputError> {
        guarded(|| {
            let input_text = match self.write_input(&input.read()?) {
                Ok(input_text) => input_text,
                Err(outside) => return Ok(Fit::Outside(outside.message)),
            };
            let expected = self.write_answer(&answer.read()?);
            Ok(Fit::Within(TestCase {
                name: None,
                input: input.clone(),
                answer: answer.clone(),
                input_text,
                expected,
            }))
        })
    }

    fn test_case(&self, input: &Json) -> Result<TestCase, InputError> {
        guarded(|| {
            let typed = input.read()?;
            solved(self, &typed, self.write_input(&typed)?)
        })
    }

    fn accepts(
        &self,
        TestCase { input, answer, .. }: &TestCase,
        output: &str,
    ) -> Result<bool, InputError> {
        guarded(|| Ok(Judged::accepts(self, &input.read()?, &answer.read()?, output)))
    }

    fn arguments(&self, test_case: &TestCase) -> Result<Vec<Argument>, InputError> {
        guarded(|| Ok(Judged::arguments(self, &test_case.input.read()?)))
    }

    fn accepts_returned(&self, test_case: &TestCase, value: &str) -> Result<bool, InputError> {
        guarded(|| match serde_json::from_str(value) {
            Ok(returned) => AnyJudge::accepts(self, test_case, &self.write_answer(&returned)),
            Err(_) => Ok(false),
        })
    }

    fn edge_inputs(&self) -> Result<Vec<NamedInput>, InputError> {
        guarded(|| self.edge_cases().into_iter().map(NamedInput::of).collect())
    }

    fn random_input(&self, rng: &mut Rng, size: Size) -> Result<NamedInput, InputError> {
        guarded(|| Ok(NamedInput { name: None, input: Json::of(&self.random_case(rng, size))? }))
    }

    fn smaller_inputs(&self, input: &Json) -> Result<Vec<Json>, InputError> {
        guarded(|| self.shrink(&input.read()?).iter().map(Json::of).collect())
    }

    fn working(&self, input: &Json) -> Vec<String> {
        guarded_working(|| {
            let input = input.read()?;
            Ok(self.explain(&input, &self.solve(&input)?))
        })
    }
}

fn solved<P: Judged>(
    puzzle: &P,
    input: &P::Input,
    input_text: String,
) -> Result<TestCase, InputError> {
    let answer = puzzle.answer(input)?;
    let expected = puzzle.write_answer(&answer);
    Ok(TestCase {
        name: None,
        input: Json::of(input)?,
        answer: Json::of(&answer)?,
        input_text,
        expected,
    })
}
