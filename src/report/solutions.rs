//! What `judge` found of one solution, and `grade` of many.

use std::path::PathBuf;
use std::time::Duration;

use super::{Counterexample, Entry, Report, TestResult, TestRun, Verdict};
use crate::puzzle::Form;

/// A report's cases, put to a solution.
#[derive(Debug)]
pub(crate) struct JudgeReport {
    pub(crate) report: Report,
    /// One for each case: `None` if the case itself failed or is invalid.
    pub(crate) test_results: Vec<Option<TestResult>>,
    pub(crate) counterexample: Option<Counterexample>,
}

impl JudgeReport {
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let entries = self.report.entries().zip(&self.test_results);
        entries.map(|(entry, test_result)| Entry { test_result: test_result.as_ref(), ..entry })
    }

    /// Returns the cases that no solution can be given. It is meant for a report on which none has
    /// run.
    pub(crate) fn unusable(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries().filter(|entry| entry.status().is_problem() || entry.skip_reason().is_some())
    }

    pub(crate) fn test_runs(&self) -> impl Iterator<Item = &TestRun> {
        self.entries().filter_map(Entry::test_run)
    }
}

/// How each of many solutions did on the same cases.
#[derive(Debug)]
pub(crate) struct GradeReport {
    pub(crate) kind: &'static str,
    /// How many cases are within the judge's rules.
    pub(crate) cases: usize,
    /// The cases as they were read, with those that could not be used.
    pub(crate) source: JudgeReport,
    /// Such as `solution(x, y)`. A kind that takes no functions has none.
    pub(crate) signature: Option<String>,
    /// The name of each case, if the solutions play games.
    pub(crate) game_cases: Option<Vec<String>>,
    /// Whether whole folders were graded, which may hold solutions of other problems.
    pub(crate) is_from_folders: bool,
    /// Sorted by path.
    pub(crate) solutions: Vec<SolutionResult>,
}

#[derive(Debug)]
pub(crate) struct SolutionResult {
    pub(crate) path: PathBuf,
    pub(crate) verdict: SolutionVerdict,
    /// `None` for a solution that never ran.
    pub(crate) form: Option<Form>,
    /// The longest time that a case took, up to the first failure.
    pub(crate) slowest: Option<Duration>,
    /// Counted only after a wrong answer or a runtime error.
    pub(crate) failures: Option<Failures>,
    /// The games of a solution that played, up to its first failure.
    pub(crate) record: Option<Record>,
    /// The likely cause of a failure.
    pub(crate) help: Option<String>,
}

/// How far a solution got in a kind's games.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Record {
    pub(crate) cases_won: usize,
    /// How many cases it won every possible game of.
    pub(crate) cases_proved: usize,
    pub(crate) games: usize,
    /// How many games a proof takes, on the cases that were begun.
    pub(crate) possible_games: usize,
    /// The most guesses in a game that it won.
    pub(crate) longest: Option<usize>,
}

/// How many cases a solution fails.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Failures {
    pub(crate) failed: usize,
    /// Cases that were not run, because too many before them ran out of time.
    pub(crate) untried: usize,
}

/// What `grade` says of a solution as a whole.
#[derive(Debug)]
pub(crate) enum SolutionVerdict {
    Accepted,
    Failed(Box<Counterexample>),
    /// The solution does not build, and the compiler said this.
    CompileError(String),
    /// The solution was not judged, for this reason.
    NotRun(String),
}

impl GradeReport {
    pub(crate) fn is_success(&self) -> bool {
        self.solutions.iter().all(|solution| matches!(solution.verdict, SolutionVerdict::Accepted))
    }
}

impl SolutionResult {
    pub(crate) fn without_runs(path: PathBuf, verdict: SolutionVerdict) -> Self {
        Self { path, verdict, form: None, slowest: None, failures: None, record: None, help: None }
    }

    /// Returns whether the solution ran, and got none of so many cases right.
    pub(crate) fn fails_all(&self, cases: usize) -> bool {
        self.failures.is_some_and(|failures| failures.failed == cases)
            || self.record.is_some_and(|record| record.longest.is_none())
    }

    /// Returns the verdict for people, such as `wrong answer`.
    pub(crate) fn words(&self) -> &'static str {
        match &self.verdict {
            SolutionVerdict::Accepted => Verdict::Accepted.words(),
            SolutionVerdict::Failed(found) => found.test_run.verdict.words(),
            SolutionVerdict::CompileError(_) => "compile error",
            SolutionVerdict::NotRun(_) => "not run",
        }
    }

    pub(crate) fn counterexample(&self) -> Option<&Counterexample> {
        if let SolutionVerdict::Failed(found) = &self.verdict { Some(found) } else { None }
    }

    pub(crate) fn message(&self) -> Option<&str> {
        match &self.verdict {
            SolutionVerdict::CompileError(message) | SolutionVerdict::NotRun(message) => {
                Some(message)
            }
            SolutionVerdict::Accepted | SolutionVerdict::Failed(_) => None,
        }
    }
}
