//! Making a failing case as small as it can be.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::process::RunError;
use crate::registry::Exam;
use crate::report::{Counterexample, TestCase, TestRun};
use crate::runner::progress::{OnProgress, Progress};

/// When shrinking starts no more runs.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(super) runs: usize,
    pub(super) time: Duration,
}

impl Default for Budget {
    fn default() -> Self {
        Self { runs: 1_000, time: Duration::from_secs(20) }
    }
}

/// Moves to a smaller input for as long as one fails with the same verdict.
pub(crate) fn shrink(
    exam: Exam<'_>,
    failure: TestRun,
    budget: Budget,
    progress: OnProgress<'_>,
    mut test_run: impl FnMut(TestCase) -> Result<TestRun, RunError>,
) -> Result<Counterexample, RunError> {
    let mut found = Counterexample::of(failure);
    // A game is as small as the case that gave its rules.
    let Exam::Question(kind) = exam else { return Ok(found) };
    progress(Progress::Found(budget.runs));
    let started = Instant::now();
    let mut tried = HashSet::from([found.test_run.test_case.input_text.clone()]);
    'smaller: loop {
        let inputs = kind.smaller_inputs(&found.test_run.test_case.input).unwrap_or_default();
        for test_case in inputs.iter().filter_map(|input| kind.test_case(input).ok()) {
            if tried.len() > budget.runs || started.elapsed() >= budget.time {
                found.is_cut_short = true;
                break;
            }
            if tried.insert(test_case.input_text.clone()) {
                let next = test_run(TestCase {
                    name: found.test_run.test_case.name.clone(),
                    ..test_case
                })?;
                progress(Progress::Finished);
                if next.verdict == found.test_run.verdict {
                    (found.test_run, found.is_shrunk) = (next, true);
                    continue 'smaller;
                }
            }
        }
        return Ok(found);
    }
}
