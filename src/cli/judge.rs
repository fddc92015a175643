use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Args;

use super::bar;
use super::batch::{self, Batch, Paths};
use super::console::Console;
use super::exit::{Exit, Fatal};
use super::reporting::Reporting;
use crate::files;
use crate::judge::{self, Budget, Program};
use crate::registry::{JudgedKind, Needs, Registry};
use crate::render::Findings;
use crate::report::{Counterexample, Report};
use crate::runner::Options;
use crate::text::program;

/// Solutions have their own process groups, which the terminal's Ctrl-C does not reach.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// While no solution runs there is nothing to clean up, and Ctrl-C ends the process at once.
static RUNNING: AtomicBool = AtomicBool::new(false);

/// Try a solution on the cases, as an online judge would. This is no sandbox
#[derive(Args)]
pub(super) struct Judge {
    #[command(flatten)]
    paths: Paths,

    /// The kind of puzzle that the solution solves
    #[arg(long = "type", value_name = "KIND")]
    kind: String,

    /// How long the solution may take on one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    /// Start no more cases after a failure
    #[arg(long)]
    fail_fast: bool,

    /// Shrink the first failing case and save it as a new puzzle file
    #[arg(long, value_name = "FILE")]
    save_failure: Option<PathBuf>,

    #[command(flatten)]
    reporting: Reporting,

    #[command(flatten)]
    batch: Batch,

    /// The solution and its arguments, started without a shell
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

impl Judge {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        let kind = registry.find_judged(&self.kind)?;
        if let Some(path) =
            self.save_failure.as_deref().filter(|path| path.symlink_metadata().is_ok())
        {
            return Err(Fatal::new(format!("{} exists already", files::shown(path)))
                .help("`--save-failure` replaces no file: give a new name"));
        }
        self.reporting.check_paths(self.save_failure.as_deref())?;
        let options = Options {
            kind: Some(self.kind.clone()),
            explain: self.reporting.explain,
            needs: Needs {
                detail: self.reporting.needs().detail,
                every_case: self.reporting.explain,
                ..Needs::JUDGING
            },
            ..self.batch.options(&self.paths.paths)
        };
        self.batch.on_threads(|| {
            let mut report = batch::solve(registry, &options)?;
            let tried = interruptible(|| self.try_solution(kind, &mut report))?;
            if INTERRUPTED.load(Ordering::SeqCst) {
                return Ok(Exit::Interrupted);
            }
            let mut counterexample = tried.map_err(|error| {
                Fatal::cannot("start", Path::new(&self.command[0]), &error).help(
                    "after `--` comes a program and its arguments, each a word of its own, \
                     as in `-- python3 solution.py` or `-- ./solution`",
                )
            })?;
            let saved = self.save(kind, counterexample.as_mut());
            let summary = report.summary();
            let findings =
                Findings { counterexample: counterexample.as_ref(), ..Findings::of_run(&report) };
            let exit = self.reporting.deliver(findings, console);
            saved?;
            if summary.skipped == summary.cases {
                return Err(Fatal::new("no case is within the judge's rules and limits")
                    .help(format!("`{} generate {}` prints some that are", program(), kind.name)));
            }
            Ok(exit)
        })
    }

    fn try_solution(
        &self,
        kind: JudgedKind<'_>,
        report: &mut Report,
    ) -> io::Result<Option<Counterexample>> {
        let program = Program {
            executable: &self.command[0],
            arguments: &self.command[1..],
            time_limit: self.time_limit,
            interrupted: &INTERRUPTED,
        };
        bar::during("Judging", |progress| {
            judge::judge(report, kind.judge, &program, self.fail_fast, progress)
        })?;
        if let Some(failure) = judge::first_failure(report).filter(|_| self.save_failure.is_some())
        {
            let attempt = bar::during("Shrinking", |progress| {
                let attempt = |case| program.attempt(case);
                judge::shrink(kind.judge, failure.clone(), Budget::default(), progress, attempt)
            })?;
            return Ok(Some(Counterexample { attempt, saved: None }));
        }
        Ok(None)
    }

    fn save(&self, kind: JudgedKind<'_>, found: Option<&mut Counterexample>) -> Result<(), Fatal> {
        if let (Some(path), Some(found)) = (&self.save_failure, found) {
            let text = judge::counterexample_file(kind.name, &found.attempt.exercise);
            files::create(path, &text).map_err(|error| Fatal::cannot("write", path, &error))?;
            found.saved = Some(path.clone());
        }
        Ok(())
    }
}

/// Does work that watches [`INTERRUPTED`].
fn interruptible<T>(work: impl FnOnce() -> T) -> Result<T, Fatal> {
    RUNNING.store(true, Ordering::SeqCst);
    ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::SeqCst);
        if !RUNNING.load(Ordering::SeqCst) {
            std::process::exit(Exit::Interrupted as i32);
        }
    })
    .map_err(|error| Fatal::new(format!("cannot watch for Ctrl-C: {error}")))?;
    let result = work();
    RUNNING.store(false, Ordering::SeqCst);
    Ok(result)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .ok_or("give a number of seconds above 0, such as 2 or 0.5")
}
