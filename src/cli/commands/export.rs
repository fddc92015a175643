//! The command `export`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::batch::{BatchArgs, PathArgs};
use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::cli::judging::no_case_within_the_rules;
use crate::files;
use crate::judge;
use crate::registry::{Exam, Needs, Purpose, Registry};
use crate::runner::Options;
use crate::text::phrase::count;
use crate::text::printable::printable_path;
use crate::text::shown;
use crate::view;

/// Write each case as NAME.in and NAME.out, in a judge's format
#[derive(Args)]
pub(in crate::cli) struct ExportArgs {
    #[command(flatten)]
    paths: PathArgs,

    /// The kind of puzzle to export
    #[arg(long = "type", value_name = "KIND")]
    kind: String,

    /// The directory to write to. No file in it is replaced
    #[arg(long, value_name = "DIR")]
    to: PathBuf,

    #[command(flatten)]
    batch: BatchArgs,
}

impl ExportArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let kind = registry.find_judged(&self.kind)?;
        let options = Options {
            kind: Some(self.kind.clone()),
            needs: Needs::default(),
            purpose: Purpose::Judging,
            ..self.batch.job()
        };
        self.batch.on_threads(|| {
            let (test_cases, judge_report) = judge::to_test_cases(
                self.paths.solve(registry, options)?,
                Exam::Question(kind.judge),
            );
            let samples = judge::sample_files(&judge_report.report, test_cases);
            console.warn_of(&view::left_out(&judge_report));
            if samples.is_empty() {
                return Err(no_case_within_the_rules(kind.name));
            }

            let paths: Vec<PathBuf> =
                samples.iter().map(|sample| self.to.join(&sample.name)).collect();
            if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
                return Err(Fatal::new(format!(
                    "{} exists already, so nothing was written",
                    shown(taken)
                ))
                .help("`export` replaces no file: give another directory"));
            }
            for (path, sample) in paths.iter().zip(&samples) {
                files::create(path, &sample.text)
                    .map_err(|error| Fatal::cannot("write", path, &error))?;
            }
            console.finish(format!(
                "Wrote {} to {}\n",
                count(samples.len() / 2, "case"),
                printable_path(&shown(&self.to))
            ))?;
            Ok(console.conclude(judge_report.report.is_success(), &[]))
        })
    }
}
