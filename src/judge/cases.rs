//! From a report's cases to a solution's verdicts on them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::in_turn::in_turn;
use super::process::RunError;
use super::tester::Tester;
use crate::diagnostic::Diagnostic;
use crate::puzzle::Challenge;
use crate::registry::{Exam, Fit};
use crate::report::{
    AnsweredCase, CaseResult, Entry, JudgeReport, Report, Status, TestCase, TestResult, TestRun,
    Verdict,
};
use crate::runner::progress::{OnProgress, Progress};

/// Puts a case into the judge's format, or says why it is skipped. A failed or invalid case gives
/// `None`.
fn pose(case: &mut CaseResult, exam: Exam<'_>) -> Option<Fit> {
    let AnsweredCase { input, answer, mismatch: None, .. } = case.answered()? else { return None };
    let fit = match exam {
        Exam::Question(kind) => kind.pose(input, answer),
        Exam::Game(kind) => kind.challenge(input).map(|challenge| match challenge {
            Challenge::Play(rules) => Fit::Within(TestCase {
                name: None,
                input: input.clone(),
                answer: answer.clone(),
                input_text: rules,
                expected: String::new(),
            }),
            Challenge::Outside(reason) => Fit::Outside(reason),
        }),
    };
    match fit {
        Ok(Fit::Within(test_case)) => {
            Some(Fit::Within(TestCase { name: case.name().map(str::to_owned), ..test_case }))
        }
        Ok(outside) => Some(outside),
        Err(fault) => {
            case.outcome = Err(Diagnostic::unlocated(fault));
            None
        }
    }
}

/// Returns each case in the judge's format, if it can be, and the report with the others marked.
pub(crate) fn to_test_cases(
    mut report: Report,
    exam: Exam<'_>,
) -> (Vec<Option<TestCase>>, JudgeReport) {
    let cases: Vec<_> = report.files.iter_mut().flat_map(|file| &mut file.cases).collect();
    let sort = |case| match pose(case, exam) {
        Some(Fit::Within(test_case)) => (Some(test_case), None),
        Some(Fit::Outside(reason)) => (None, Some(TestResult::Skipped { reason })),
        None => (None, None),
    };
    let (test_cases, test_results) = cases.into_iter().map(sort).unzip();
    (test_cases, JudgeReport { report, test_results, counterexample: None })
}

/// Gives each test case to the solution, and records how it did.
///
/// After an error no more cases start. What was judged until then is kept.
pub(crate) fn judge(
    test_cases: Vec<Option<TestCase>>,
    judge_report: &mut JudgeReport,
    tester: &Tester<'_>,
    fail_fast: bool,
    progress: OnProgress<'_>,
) -> Result<(), RunError> {
    progress(Progress::Found(test_cases.len()));
    let (has_failed, first_error) = (AtomicBool::new(false), OnceLock::new());
    let skipped = |reason: &str| TestResult::Skipped { reason: reason.to_owned() };
    let try_on = |test_case| {
        if fail_fast && has_failed.load(Ordering::Relaxed) {
            return skipped("an earlier case failed");
        }
        if first_error.get().is_none() {
            match tester.test(test_case) {
                Ok(test_run) => return TestResult::Ran(Box::new(test_run)),
                Err(error) => first_error.get_or_init(|| error),
            };
        }
        skipped("the solution could not be run")
    };
    let entries = Vec::from_iter(judge_report.report.entries());
    let tried = in_turn(entries.len(), |index| {
        let test_result = test_cases[index].clone().map(try_on);
        let status = Entry {
            test_result: test_result.as_ref().or(judge_report.test_results[index].as_ref()),
            ..entries[index]
        }
        .status();
        has_failed.fetch_or(status == Status::Failed, Ordering::Relaxed);
        progress(Progress::Finished);
        test_result
    });
    for (test_result, tried) in judge_report.test_results.iter_mut().zip(tried) {
        *test_result = tried.or(test_result.take());
    }
    first_error.into_inner().map_or(Ok(()), Err)
}

/// Returns the first failure. A time-out comes last, as each run of it costs the whole time limit.
pub(crate) fn first_failure(judge_report: &JudgeReport) -> Option<&TestRun> {
    judge_report
        .test_runs()
        .filter(|test_run| test_run.has_failed())
        .min_by_key(|test_run| test_run.verdict == Verdict::TimeLimit)
}
