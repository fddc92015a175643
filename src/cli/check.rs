use clap::Args;

use super::bar;
use super::console::Console;
use super::exit::{Exit, Fatal};
use super::folders::{Survey, Tree};
use super::reporting::Reporting;
use crate::files::by_bytes;
use crate::registry::Registry;
use crate::report::{Review, SnapshotStatus};
use crate::snapshot;

/// Solve puzzle files and compare the results with their snapshots
#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    tree: Tree,

    #[command(flatten)]
    reporting: Reporting,
}

impl Check {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        self.tree.batch.on_threads(|| {
            let Survey { layout, mut report, stale } =
                self.tree.survey(registry, self.reporting.explain)?;
            let prune = !stale.is_empty();
            let mut snapshots = bar::during("Comparing", |progress| {
                snapshot::compare(&layout, &report.files, progress)
            });
            snapshots.extend(stale);
            snapshots.sort_by(|a, b| by_bytes(&a.puzzle, &b.puzzle));

            let differs = snapshots.iter().any(|result| result.status != SnapshotStatus::Matched);
            let mend = differs.then(|| self.tree.accept_command(prune));
            report.review = Some(Review { snapshots, mend });
            Ok(self.reporting.deliver(report, console))
        })
    }
}
