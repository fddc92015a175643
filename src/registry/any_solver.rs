//! [`Puzzle`] with its types erased.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::diagnostic::Diagnostic;
use crate::document::Case;
use crate::document::keys::EXPECT;
use crate::puzzle::{InputError, Puzzle};
use crate::report::Answered;
use crate::text::printable::clipped;
use crate::text::program;
use crate::value::Json;
use crate::value::to_toml;

/// What to keep of a solution besides its answer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Needs {
    pub(crate) shown: Shown,
    pub(crate) explain: bool,
}

/// The most that any output shows. Each includes the ones before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shown {
    Problems,
    EveryCase,
    Details,
    Inputs,
}

pub(crate) trait AnySolver: Send + Sync {
    fn answer(&self, case: &Case<'_>, needs: Needs) -> Result<Answered, Diagnostic>;
}

impl<P: Puzzle> AnySolver for P {
    fn answer(&self, case: &Case<'_>, needs: Needs) -> Result<Answered, Diagnostic> {
        guarded(|| answer(self, case, needs)).map_err(|mut error| {
            let example = || format!("`{} kinds {}` prints an example", program(), P::NAME);
            error.help.get_or_insert_with(example);
            case.diagnose(error)
        })
    }
}

fn answer<P: Puzzle>(puzzle: &P, case: &Case<'_>, needs: Needs) -> Result<Answered, InputError> {
    let input: P::Input = case.input()?;
    let expected: Option<P::Answer> = case.expect()?;
    let solution = puzzle.solve(&input)?;

    let answer = Json::of(&solution.answer)?;
    let expect = expected.as_ref().map(Json::of).transpose()?;
    let wrong = expect.as_ref().filter(|_| expected.as_ref() != Some(&solution.answer));
    let explain = needs.explain && (needs.shown >= Shown::EveryCase || wrong.is_some());
    Ok(Answered {
        input: if needs.shown >= Shown::Inputs { Json::of(&input)? } else { Json::unused(&input)? },
        detail: if needs.shown >= Shown::Details {
            Json::of(&solution.detail)?
        } else {
            Json::unused(&solution.detail)?
        },
        mismatch: wrong.map(|expect| Box::new(case.diagnose(mismatch(expect, &answer)))),
        working: if explain { puzzle.explain(&input, &solution).into() } else { Box::default() },
        trial: None,
        answer,
        expect,
    })
}

fn mismatch(expect: &Json, answer: &Json) -> InputError {
    let [expect, answer] =
        [expect, answer].map(|value| clipped(&to_toml::inline(value), 200).into_owned());
    InputError::new(format!("expected {expect}, but the answer is {answer}")).key(EXPECT).help(
        format!("check the inputs, or write `expect = {answer}`; `--explain` shows the working"),
    )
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
