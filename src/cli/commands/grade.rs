//! The command `grade`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::batch::{PathArgs, ThreadArgs};
use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::cli::judging::{LimitArgs, no_case_within_the_rules};
use crate::cli::reporting::ReportArgs;
use crate::cli::{bar, project, signals, wildcards};
use crate::judge::{self, DEFAULT_COUNT, DEFAULT_SEED, Grader, Languages, Patterns};
use crate::registry::{GradedKind, Needs, Purpose, Registry};
use crate::report::{Findings, Report};
use crate::runner::{self, Options};
use crate::view;

/// Build and judge many source files. This is no sandbox
#[derive(Args)]
pub(in crate::cli) struct GradeArgs {
    /// The kind of puzzle that they solve, or a problem's number, such as 2503
    kind: String,

    /// Source files (programs or functions), executables, and directories of sources
    #[arg(value_name = "SOLUTION", required = true)]
    solutions: Vec<PathBuf>,

    /// In the directories, take only files and folders that match; repeatable
    #[arg(long, value_name = "GLOB")]
    include: Vec<String>,

    /// In the directories, leave out files and folders that match; repeatable
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,

    /// Puzzle files to use; repeatable [default: the cases that generate prints]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,

    /// Save each counter-example in this directory, as a new puzzle file
    #[arg(long, value_name = "DIR")]
    save_failures: Option<PathBuf>,

    /// Build C and C++ so that a bad memory access or undefined behaviour is a runtime error
    #[arg(long)]
    sanitize: bool,

    #[command(flatten)]
    limit: LimitArgs,

    #[command(flatten)]
    reporting: ReportArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl GradeArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let problem = registry.problem_numbered(&self.kind);
        let kind = registry.find_graded(problem.map_or(&self.kind, |(_, kind)| kind))?;
        let own_cases = problem.and_then(|(problem, _)| problem.cases);
        self.reporting.outputs.refuse_worksheet()?;
        self.reporting.outputs.check_paths(None)?;
        let paths = wildcards::expand(&self.solutions);
        let languages =
            &Languages::new(project::shares(&paths)?.remove(0).project.settings.languages);
        self.threads.install(|| {
            let patterns = Patterns { include: &self.include, exclude: &self.exclude };
            let solutions = judge::find_solutions(&paths, patterns, languages)?;
            if solutions.is_empty() {
                let mut help = format!("source files end in {}", languages.extensions());
                if !(self.include.is_empty() && self.exclude.is_empty()) {
                    help += "; check `--include` and `--exclude`";
                }
                return Err(Fatal::new("no solution found").help(help));
            }
            let (test_cases, source) =
                judge::to_test_cases(self.cases(registry, kind, own_cases)?, kind.exam);
            let test_cases = &Vec::from_iter(test_cases.into_iter().flatten());
            if test_cases.is_empty() || self.reporting.outputs.is_for_programs() {
                console.warn_of(&view::left_out(&source));
            }
            if test_cases.is_empty() {
                return Err(no_case_within_the_rules(kind.name));
            }
            let grade_report = signals::with_machine(|machine| {
                let grader = Grader {
                    kind,
                    game_kind: registry.game_kind(),
                    test_cases,
                    languages,
                    limits: self.limit.limits(),
                    sanitize: self.sanitize,
                    needs_working: self.reporting.needs().working,
                    machine,
                };
                bar::during("Grading", |progress| grader.grade(solutions, source, progress))
            })?;
            let Some(mut grade_report) = grade_report else { return Ok(Exit::Interrupted) };
            grade_report.is_from_folders =
                self.include.is_empty() && paths.iter().any(|path| path.is_dir());

            let unsaved = self
                .save_failures
                .as_ref()
                .map(|folder| judge::save_failures(&mut grade_report, folder));
            let mut exit = self.reporting.deliver(Findings::Grade(&grade_report), console);
            for file in unsaved.iter().flatten() {
                exit = console.fail(&Fatal::cannot("write", &file.path, &file.error));
            }
            Ok(exit)
        })
    }

    /// Returns the cases to grade on. `of_problem` is a puzzle file that replaces the kind's usual
    /// ones.
    fn cases(
        &self,
        registry: &Registry,
        kind: GradedKind<'_>,
        of_problem: Option<&str>,
    ) -> Result<Report, Fatal> {
        let for_judging = |source| Options {
            kind: Some(kind.name.to_owned()),
            needs: Needs::default(),
            purpose: Purpose::Judging,
            ..source
        };
        if self.cases.is_empty() {
            // These cases are ours, so the project's settings have no say in them.
            let text = match of_problem {
                Some(text) => text.to_owned(),
                None => judge::generate_tests(kind, DEFAULT_COUNT, DEFAULT_SEED)?,
            };
            return Ok(runner::run(registry, &for_judging(Options::from_text("generated", text)))?);
        }
        let paths = PathArgs { paths: self.cases.clone(), names: Vec::new() };
        paths.solve(registry, for_judging(Options::without_paths()))
    }
}
