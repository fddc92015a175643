//! Judges many solutions as an online judge would: by their first failing case.

mod blame;
mod build;
mod call;
mod count;
mod entry_points;
mod find;
mod help;
mod languages;
mod save;
mod steps;
mod tokens;
mod tool;
mod toolbox;
mod trials;
mod variables;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use self::blame::Blame;
use self::build::{Builder, BuiltSolution};
use self::call::Call;
use self::count::count_failures;
pub(crate) use self::find::{Patterns, find_solutions};
pub(crate) use self::languages::Languages;
pub(crate) use self::save::save_failures;
use self::toolbox::Toolbox;
use super::machine::Machine;
use super::process::RunError;
use super::shrink::{Budget, shrink};
use super::tester::{TestLimits, Tester};
use crate::files::walk::FoundFile;
use crate::judge::in_turn::in_turn;
use crate::puzzle::Form;
use crate::registry::{Exam, GradedKind};
use crate::report::{
    Counterexample, Games, GradeReport, JudgeReport, Record, SolutionResult, SolutionVerdict,
    TestCase, TestRun, Verdict,
};
use crate::runner::progress::{OnProgress, Progress, map_with_progress};
use crate::text::shown;

/// Builds many solutions, and judges each on the same test cases.
pub(crate) struct Grader<'a> {
    pub(crate) kind: GradedKind<'a>,
    /// The kind that a solution which plays is referred to.
    pub(crate) game_kind: Option<&'static str>,
    /// Never empty.
    pub(crate) test_cases: &'a [TestCase],
    pub(crate) languages: &'a Languages,
    pub(crate) limits: TestLimits,
    /// Whether C and C++ are built with sanitizers.
    pub(crate) sanitize: bool,
    pub(crate) needs_working: bool,
    pub(crate) machine: &'a Machine<'a>,
}

/// A solution that can be started, and how it has done so far.
struct Submission<'a> {
    tester: Tester<'a>,
    advice: String,
    /// The index of the earliest case that is known to fail.
    first_failure: AtomicUsize,
}

/// How a solution did on one test case. Of a run that passed, little is kept.
enum RunOutcome {
    Passed { time: Duration, games: Option<Box<Games>> },
    Failed(Box<TestRun>),
    Broke(RunError),
    NotNeeded,
}

impl Grader<'_> {
    /// Grades the solutions. `source` is where the test cases came from.
    pub(crate) fn grade(
        &self,
        solutions: Vec<FoundFile>,
        source: JudgeReport,
        progress: OnProgress<'_>,
    ) -> GradeReport {
        progress(Progress::Found(solutions.len() * self.test_cases.len()));
        let call = &Call::of(self.kind.exam, &self.test_cases[0]);
        let builder = Builder {
            languages: self.languages,
            toolbox: Toolbox::new(self.machine, self.sanitize),
            time_limit: build::TIME_LIMIT,
            call,
            input: &self.test_cases[0].input_text,
        };
        let builds = map_with_progress(&solutions, progress, |FoundFile { path, error }| {
            Some(match error {
                Some(error) => {
                    Err(SolutionVerdict::NotRun(format!("cannot read this folder: {error}")))
                }
                None => builder.build(path),
            })
        });
        let mut graded = Vec::new();
        let mut submissions = Vec::new();
        for (FoundFile { path, .. }, built) in solutions.into_iter().zip(builds) {
            let (verdict, submission) = match built {
                Ok(built) => (SolutionVerdict::Accepted, Some(self.submission(built))),
                Err(verdict) => (verdict, None),
            };
            graded.push(SolutionResult::without_runs(path, verdict));
            submissions.push(submission);
        }

        let mut runs = self.run_all(&submissions, progress).into_iter();
        let mut running = Vec::new();
        let mut blame = Blame::new(&builder, self.game_kind);
        for (solution, submission) in graded.iter_mut().zip(&submissions) {
            let own_runs: Vec<RunOutcome> = runs.by_ref().take(self.test_cases.len()).collect();
            if let Some(submission) = submission {
                conclude(solution, submission, own_runs);
            }
            blame.excuse(solution);
            if let Some(submission) = submission {
                running.push((solution, submission));
            }
        }
        // A time-out is shrunk with the machine to itself, or the others' runs could fake one.
        let (slow, others): (Vec<_>, Vec<_>) = running.into_iter().partition(|(solution, _)| {
            solution
                .counterexample()
                .is_some_and(|found| found.test_run.verdict == Verdict::TimeLimit)
        });
        others
            .into_par_iter()
            .for_each(|(solution, submission)| self.count_and_shrink(solution, submission));
        for (solution, submission) in slow {
            self.count_and_shrink(solution, submission);
        }

        for solution in &mut graded {
            solution.help = self.help(solution);
        }
        // A search for a strategy uses all threads, so these run in turn.
        for solution in &mut graded {
            if let SolutionVerdict::Failed(found) = &mut solution.verdict
                && self.needs_working
            {
                found.working = self.kind.exam.working(&found.test_run);
            }
        }

        GradeReport {
            kind: self.kind.name,
            cases: self.test_cases.len(),
            source,
            signature: call.signature(),
            game_cases: matches!(self.kind.exam, Exam::Game(_)).then(|| self.case_names()),
            is_from_folders: false,
            solutions: graded,
        }
    }

    fn help(&self, solution: &SolutionResult) -> Option<String> {
        let test_run = &solution.counterexample()?.test_run;
        // A solution that gets some case right does read its input, whatever else its source has.
        let may_use_a_file = solution.form == Some(Form::Program)
            && (test_run.output.is_empty() || solution.fails_all(self.test_cases.len()));
        let from_source = || help::from_source(&solution.path, self.languages);
        help::from_error(&test_run.errors).or_else(|| may_use_a_file.then(from_source)?)
    }

    fn case_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (test_case, number) in self.test_cases.iter().zip(1..) {
            names.push(test_case.name.clone().unwrap_or_else(|| format!("case {number}")));
        }
        names
    }

    fn submission(&self, BuiltSolution { launch, advice }: BuiltSolution) -> Submission<'_> {
        Submission {
            tester: Tester::new(launch, self.kind.exam, self.limits, self.machine)
                .keeping_long_errors(),
            advice,
            first_failure: AtomicUsize::new(usize::MAX),
        }
    }

    /// Returns a run for each submission and case, in that order.
    fn run_all(
        &self,
        submissions: &[Option<Submission<'_>>],
        progress: OnProgress<'_>,
    ) -> Vec<RunOutcome> {
        let cases = self.test_cases.len();
        // They start in order, so a solution stops soon after it fails.
        in_turn(submissions.len() * cases, |index| {
            let mut run = RunOutcome::NotNeeded;
            let case = index % cases;
            if let Some(Submission { tester, first_failure, .. }) = &submissions[index / cases]
                && case < first_failure.load(Ordering::Relaxed)
            {
                run = match tester.test(self.test_cases[case].clone()) {
                    Ok(test_run) if test_run.has_failed() => RunOutcome::Failed(Box::new(test_run)),
                    Ok(TestRun { time, games, .. }) => {
                        RunOutcome::Passed { time, games: games.map(Box::new) }
                    }
                    Err(error) => RunOutcome::Broke(error),
                };
                if !matches!(run, RunOutcome::Passed { .. }) {
                    first_failure.fetch_min(case, Ordering::Relaxed);
                }
            }
            progress(Progress::Finished);
            run
        })
    }

    /// Counts the failures of a solution that has one, and shrinks the first.
    fn count_and_shrink(
        &self,
        solution: &mut SolutionResult,
        Submission { tester, first_failure, .. }: &Submission<'_>,
    ) {
        let SolutionVerdict::Failed(found) = &mut solution.verdict else { return };
        // The cases of a game get harder in turn, so how far it got says more than a count.
        if found.test_run.verdict != Verdict::TimeLimit && solution.record.is_none() {
            let later = &self.test_cases[first_failure.load(Ordering::Relaxed) + 1..];
            solution.failures = Some(count_failures(tester, later, self.limits.time));
        }
        let test_run = |test_case| tester.test(test_case);
        // If shrinking breaks off, the failing case as it was found still stands.
        if let Ok(smaller) =
            shrink(self.kind.exam, found.test_run.clone(), Budget::default(), &|_| {}, test_run)
        {
            **found = smaller;
        }
    }
}

/// Reads a solution's runs up to the first that did not pass.
fn conclude(
    solution: &mut SolutionResult,
    Submission { tester, advice, .. }: &Submission<'_>,
    runs: Vec<RunOutcome>,
) {
    for run in runs {
        let time = match run {
            RunOutcome::Passed { time, games } => {
                add_games(&mut solution.record, games.as_deref());
                time
            }
            RunOutcome::Failed(test_run) => {
                add_games(&mut solution.record, test_run.games.as_ref());
                let time = test_run.time;
                solution.verdict = SolutionVerdict::Failed(Box::new(Counterexample::of(*test_run)));
                time
            }
            RunOutcome::Broke(RunError::CannotStart(error)) => {
                let name = Path::new(&tester.launch.words[0]).file_name().unwrap_or_default();
                solution.verdict = SolutionVerdict::NotRun(format!(
                    "cannot start {}: {error}. {advice}",
                    shown(name.as_ref())
                ));
                return;
            }
            RunOutcome::Broke(error) => {
                solution.verdict = SolutionVerdict::NotRun(error.to_string());
                return;
            }
            RunOutcome::NotNeeded => return,
        };
        solution.slowest = solution.slowest.max(Some(time));
        solution.form = Some(tester.launch.form);
        if solution.counterexample().is_some() {
            return;
        }
    }
}

fn add_games(record: &mut Option<Record>, games: Option<&Games>) {
    let Some(games) = games else { return };
    let record = record.get_or_insert_default();
    record.cases_won += usize::from(games.loss.is_none());
    record.games += games.played;
    record.possible_games += games.possible;
    record.longest = record.longest.max(games.longest);
    record.cases_proved += usize::from(games.is_proved);
}
