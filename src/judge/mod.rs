//! Trying other people's programs on the cases.

mod generate;
#[cfg(test)]
mod mistakes;
mod process;
mod program;
mod shrink;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

pub(crate) use self::generate::{counterexample_file, generate};
pub(crate) use self::program::Program;
pub(crate) use self::shrink::{Budget, shrink};
use crate::registry::{AnyJudge, Posed};
use crate::report::{Attempt, CaseResult, Report, Status, Trial, Verdict};
use crate::runner::progress::{OnProgress, Progress};

/// Gives each valid case of the report to the program, and records how it did.
///
/// Fails if the program cannot be started, or is interrupted.
pub(crate) fn judge(
    report: &mut Report,
    kind: &dyn AnyJudge,
    program: &Program<'_>,
    fail_fast: bool,
    progress: OnProgress<'_>,
) -> io::Result<()> {
    progress(Progress::Found(report.cases().count()));
    let failed = AtomicBool::new(false);
    let try_case = |case: &mut CaseResult| {
        if let Ok(answered) = &mut case.outcome
            && answered.mismatch.is_none()
        {
            let trial = match kind.pose(&answered.input, &answered.answer) {
                Err(fault) => Trial::Skipped { reason: fault.message },
                Ok(Posed::Outside(reason)) => Trial::Skipped { reason },
                Ok(_) if fail_fast && failed.load(Ordering::Relaxed) => {
                    Trial::Skipped { reason: "an earlier case failed".to_owned() }
                }
                Ok(Posed::Within(exercise)) => Trial::Ran(program.attempt(exercise)?),
            };
            answered.trial = Some(Box::new(trial));
        }
        failed.fetch_or(case.status() == Status::Failed, Ordering::Relaxed);
        progress(Progress::Finished);
        Ok(())
    };
    // A bridge hands the cases out in order, so `--fail-fast` stops at an early failure.
    report.files.iter_mut().flat_map(|file| &mut file.cases).par_bridge().try_for_each(try_case)
}

/// The first failure. A time-out comes last, as each run of it costs the whole time limit.
pub(crate) fn first_failure(report: &Report) -> Option<&Attempt> {
    let attempts = report.cases().filter_map(|(_, case)| case.attempt());
    let failures = attempts.filter(|attempt| attempt.verdict != Verdict::Accepted);
    failures.min_by_key(|attempt| attempt.verdict == Verdict::TimeLimit)
}
