use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use crate::outcome::{Attempt, Counterexample, Exercise};
use crate::progress::{OnProgress, Progress};
use crate::registry::AnyJudge;

const MAX_RUNS: usize = 1_000;
/// No run starts after this long.
const MAX_TIME: Duration = Duration::from_secs(20);

/// Moves to a smaller input for as long as one fails with the same verdict.
pub(crate) fn shrink(
    kind: &dyn AnyJudge,
    failure: Attempt,
    progress: OnProgress<'_>,
    attempt: impl Fn(Exercise) -> io::Result<Attempt>,
) -> io::Result<Counterexample> {
    progress(Progress::Found(MAX_RUNS));
    let started = Instant::now();
    let mut smallest = Counterexample { attempt: failure, runs: 0, saved: None };
    let mut tried = HashSet::from([smallest.attempt.exercise.question.clone()]);
    'smaller: loop {
        let inputs = kind.smaller_inputs(&smallest.attempt.exercise.input).unwrap_or_default();
        for exercise in inputs.iter().filter_map(|input| kind.exercise(input).ok()) {
            if smallest.runs == MAX_RUNS || started.elapsed() >= MAX_TIME {
                break;
            }
            if tried.insert(exercise.question.clone()) {
                smallest.runs += 1;
                let next = attempt(exercise)?;
                progress(Progress::Finished);
                if next.verdict == smallest.attempt.verdict {
                    smallest.attempt = next;
                    continue 'smaller;
                }
            }
        }
        return Ok(smallest);
    }
}
