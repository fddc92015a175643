use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::process::RunError;
use crate::registry::AnyJudge;
use crate::report::{Attempt, Exercise};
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
    kind: &dyn AnyJudge,
    mut smallest: Attempt,
    budget: Budget,
    progress: OnProgress<'_>,
    mut attempt: impl FnMut(Exercise) -> Result<Attempt, RunError>,
) -> Result<Attempt, RunError> {
    progress(Progress::Found(budget.runs));
    let started = Instant::now();
    let mut tried = HashSet::from([smallest.exercise.question.clone()]);
    'smaller: loop {
        let inputs = kind.smaller_inputs(&smallest.exercise.input).unwrap_or_default();
        for exercise in inputs.iter().filter_map(|input| kind.exercise(input).ok()) {
            if tried.len() > budget.runs || started.elapsed() >= budget.time {
                break;
            }
            if tried.insert(exercise.question.clone()) {
                let next = attempt(exercise)?;
                progress(Progress::Finished);
                if next.verdict == smallest.verdict {
                    smallest = next;
                    continue 'smaller;
                }
            }
        }
        return Ok(smallest);
    }
}
