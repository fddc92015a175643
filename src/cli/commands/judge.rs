//! The command `judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::batch::{BatchArgs, PathArgs};
use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::cli::judging::{LimitArgs, no_case_within_the_rules};
use crate::cli::reporting::ReportArgs;
use crate::cli::{bar, signals};
use crate::files;
use crate::judge::{self, Budget, Languages, Launch, Machine, RunError, Tester};
use crate::registry::{GradedKind, Purpose, Registry};
use crate::report::{Counterexample, Findings, JudgeReport, Report, Status, TestCase};
use crate::runner::Options;
use crate::text::shell;
use crate::text::{program, shown};
use crate::view;

/// Try one command on every case. This is no sandbox
#[derive(Args)]
pub(in crate::cli) struct JudgeArgs {
    #[command(flatten)]
    paths: PathArgs,

    /// The kind of puzzle that the solution solves
    #[arg(long = "type", value_name = "KIND")]
    kind: String,

    #[command(flatten)]
    limit: LimitArgs,

    /// Start no more cases after a failure
    #[arg(long)]
    fail_fast: bool,

    /// Shrink the first failing case and save it as a new puzzle file
    #[arg(long, value_name = "FILE")]
    save_failure: Option<PathBuf>,

    #[command(flatten)]
    reporting: ReportArgs,

    #[command(flatten)]
    batch: BatchArgs,

    /// The solution and its arguments, started without a shell
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

impl JudgeArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let kind = registry.find_graded(&self.kind)?;
        if let Some(path) =
            self.save_failure.as_deref().filter(|path| path.symlink_metadata().is_ok())
        {
            return Err(Fatal::new(format!("{} exists already", shown(path)))
                .help("`--save-failure` replaces no file: give a new name"));
        }
        self.reporting.outputs.refuse_worksheet()?;
        self.reporting.outputs.check_paths(self.save_failure.as_deref())?;
        let options = Options {
            kind: Some(self.kind.clone()),
            needs: self.reporting.needs(),
            purpose: Purpose::Judging,
            ..self.batch.job()
        };
        self.batch.on_threads(|| self.judge(kind, self.paths.solve(registry, options)?, console))
    }

    fn judge(
        &self,
        kind: GradedKind<'_>,
        report: Report,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let (test_cases, mut judge_report) = judge::to_test_cases(report, kind.exam);
        let work =
            |machine: &Machine<'_>| self.try_solution(kind, test_cases, &mut judge_report, machine);
        let Some(tried) = signals::with_machine(work)? else { return Ok(Exit::Interrupted) };
        let mut failure = match tried {
            Ok(()) => None,
            Err(error) if judge_report.test_runs().next().is_none() => {
                return Err(self.explain(kind, &error));
            }
            Err(error) => Some(self.explain(kind, &error)),
        };
        if let (Some(path), Some(found)) = (&self.save_failure, &mut judge_report.counterexample) {
            failure = self.save(kind, found, path).err();
        }
        if judge_report.entries().all(|entry| entry.status() == Status::Skipped) {
            failure = Some(no_case_within_the_rules(kind.name));
        }

        let exit = self.reporting.deliver(Findings::Judge(&judge_report), console);
        if self.reporting.outputs.is_for_programs() {
            console.warn_of(&view::counterexample(&judge_report, false));
        }
        failure.map_or(Ok(exit), Err)
    }

    fn try_solution(
        &self,
        kind: GradedKind<'_>,
        test_cases: Vec<Option<TestCase>>,
        judge_report: &mut JudgeReport,
        machine: &Machine<'_>,
    ) -> Result<(), RunError> {
        let launch = Launch::here(self.command.clone());
        let tester = Tester::new(launch, kind.exam, self.limit.limits(), machine);
        bar::during("Judging", |progress| {
            judge::judge(test_cases, judge_report, &tester, self.fail_fast, progress)
        })?;
        let (Some(_), Some(failure)) = (&self.save_failure, judge::first_failure(judge_report))
        else {
            return Ok(());
        };
        let tester = tester.keeping_long_errors();
        let mut found = bar::during("Shrinking", |progress| {
            let failure = tester.with_long_errors(failure)?;
            judge::shrink(kind.exam, failure, Budget::default(), progress, |case| tester.test(case))
        })?;
        if self.reporting.needs().working {
            found.working = kind.exam.working(&found.test_run);
        }
        judge_report.counterexample = Some(found);
        Ok(())
    }

    fn save(
        &self,
        kind: GradedKind<'_>,
        found: &mut Counterexample,
        path: &Path,
    ) -> Result<(), Fatal> {
        let command: Vec<String> = self.command.iter().map(|word| shell::word(word)).collect();
        let text = judge::counterexample_file(kind.name, &command.join(" "), &found.test_run);
        files::create(path, &text).map_err(|error| Fatal::cannot("write", path, &error))?;
        found.saved = Some(path.to_owned());
        Ok(())
    }

    fn explain(&self, kind: GradedKind<'_>, error: &RunError) -> Fatal {
        let first_word = Path::new(&self.command[0]);
        let cause = match error {
            RunError::CannotStart(cause) => cause,
            RunError::Kind(fault) => return fault.clone().into(),
            RunError::Unsuited(reason) => return Fatal::new(reason),
            RunError::System(_) | RunError::Interrupted => {
                return Fatal::new(format!("judging stopped: {error}"))
                    .help("raise the system's limit, such as `ulimit -n` for open files");
            }
        };
        Fatal::cannot("start", first_word, cause).help(
            if Languages::default().has_source(first_word) {
                let file = shell::word(first_word.as_ref());
                format!(
                    "this is a source file: `{} grade {} {file}` builds and judges it",
                    program(),
                    kind.name
                )
            } else {
                "after `--` comes a program and its arguments, each a word of its own, \
             as in `-- python3 solution.py` or `-- ./solution`"
                    .to_owned()
            },
        )
    }
}
