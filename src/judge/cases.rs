//! From a report's cases to a solution's verdicts on them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::process::RunError;
use super::program::Program;
use crate::diagnostic::Diagnostic;
use crate::registry::{AnyJudge, Posed};
use crate::report::{Attempt, CaseResult, Exercise, Report, Status, Trial, Verdict};
use crate::runner::progress::{OnProgress, Progress};

/// A case in the judge's format. `None` for one that is a problem, or is outside the judge's
/// rules; the case then says which.
pub(crate) fn pose(case: &mut CaseResult, kind: &dyn AnyJudge) -> Option<Exercise> {
    let answered = case.answered().filter(|answered| answered.mismatch.is_none())?;
    match kind.pose(&answered.input, &answered.answer) {
        Ok(Posed::Within(exercise)) => return Some(exercise),
        Ok(Posed::Outside(reason)) => record(case, Trial::Skipped { reason }),
        Err(fault) => case.outcome = Err(Diagnostic::unplaced(fault)),
    }
    None
}

fn record(case: &mut CaseResult, trial: Trial) {
    if let Ok(answered) = &mut case.outcome {
        answered.trial = Some(Box::new(trial));
    }
}

/// Gives each valid case of the report to the program, and records how it did.
///
/// After an error no more cases start. What was judged until then stays in the report.
pub(crate) fn judge(
    report: &mut Report,
    kind: &dyn AnyJudge,
    program: &Program<'_>,
    fail_fast: bool,
    progress: OnProgress<'_>,
) -> Result<(), RunError> {
    progress(Progress::Found(report.cases().count()));
    let (has_failed, first_error) = (AtomicBool::new(false), OnceLock::new());
    let skipped = |reason: &str| Trial::Skipped { reason: reason.to_owned() };
    let trial = |exercise| {
        if fail_fast && has_failed.load(Ordering::Relaxed) {
            return skipped("an earlier case failed");
        }
        if first_error.get().is_none() {
            match program.attempt(exercise) {
                Ok(attempt) => return Trial::Ran(attempt),
                Err(error) => first_error.get_or_init(|| error),
            };
        }
        skipped("the solution could not be run")
    };
    // A bridge hands the cases out in order, so `--fail-fast` stops at an early failure.
    report.files.iter_mut().flat_map(|file| &mut file.cases).par_bridge().for_each(|case| {
        if let Some(exercise) = pose(case, kind) {
            record(case, trial(exercise));
        }
        has_failed.fetch_or(case.status() == Status::Failed, Ordering::Relaxed);
        progress(Progress::Finished);
    });
    first_error.into_inner().map_or(Ok(()), Err)
}

/// The first failure. A time-out comes last, as each run of it costs the whole time limit.
pub(crate) fn first_failure(report: &Report) -> Option<&Attempt> {
    report
        .attempts()
        .filter(|attempt| attempt.has_failed())
        .min_by_key(|attempt| attempt.verdict == Verdict::TimeLimit)
}
