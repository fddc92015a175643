//! The command `check`.

use clap::Args;

use crate::cli::bar;
use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::cli::folders::FolderArgs;
use crate::cli::reporting::ReportArgs;
use crate::registry::Registry;
use crate::report::Findings;
use crate::snapshot::{self, Options, SnapshotResult};

/// Compare the results with their snapshots
#[derive(Args)]
pub(in crate::cli) struct CheckArgs {
    #[command(flatten)]
    folders: FolderArgs,

    /// Also show what changed since this git revision, such as origin/main
    #[arg(long, value_name = "REV", allow_hyphen_values = true)]
    base: Option<String>,

    #[command(flatten)]
    reporting: ReportArgs,
}

impl CheckArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        self.reporting.outputs.refuse_worksheet()?;
        self.reporting.outputs.check_paths(None)?;
        let options = Options {
            needs: self.reporting.needs(),
            ..self.folders.options(self.base.as_deref())?
        };
        self.folders.batch.on_threads(|| {
            let review = bar::during("Checking", |progress| {
                snapshot::check_with_progress(registry, &options, progress)
            })?;

            let is_prunable = review.snapshots.iter().any(SnapshotResult::is_prunable);
            let mut next_commands = self.folders.next_commands(is_prunable);
            let counts = review.counts();
            if !is_prunable && counts.changed + counts.new == 0 {
                next_commands.accept = None;
            }
            let exit = self.reporting.deliver(Findings::Check(&review, &next_commands), console);
            // The process is about to end, which frees a large report faster than dropping it.
            std::mem::forget(review);
            Ok(exit)
        })
    }
}
