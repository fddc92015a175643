use clap::Args;

use super::bar;
use super::console::Console;
use super::exit::{Exit, Fatal};
use super::folders::{Survey, Tree};
use crate::registry::Registry;
use crate::render::{Look, write_accepted};
use crate::report::{Action, Change};
use crate::snapshot;

/// Write the snapshots that are new or changed
#[derive(Args)]
pub(super) struct Accept {
    #[command(flatten)]
    tree: Tree,

    /// Also delete the snapshots whose puzzle file is gone
    #[arg(long)]
    prune: bool,

    /// Show only the problems, the deletions and the summary
    #[arg(short, long)]
    quiet: bool,
}

impl Accept {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        self.tree.batch.on_threads(|| {
            let Survey { layout, report, stale } = self.tree.survey(registry, false)?;
            let mut changes = bar::during("Writing", |progress| {
                snapshot::accept(&layout, &report.files, progress)
            });
            // With the wrong root every snapshot looks stale, and a stray TOML file is no puzzle.
            let prune = self.prune && report.cases().any(|(_, case)| case.kind.is_some());
            changes.extend(stale.into_iter().map(|stale| snapshot::retire(stale, prune)));

            let advice = if self.prune {
                "Nothing was deleted, because no file here is a puzzle.".to_owned()
            } else {
                format!("To delete stale snapshots: {}", self.tree.accept_command(true))
            };
            let look = Look { palette: console.stdout, quiet: self.quiet };
            let printed =
                console.print(|out| write_accepted(&report, &changes, &advice, look, out));
            Ok(console.conclude(&report, changes.iter().filter_map(failure).chain(printed.err())))
        })
    }
}

fn failure(Change { snapshot, action, error }: &Change) -> Option<Fatal> {
    let verb = if *action == Action::Deleted { "delete" } else { "write" };
    error.as_ref().map(|error| Fatal::cannot(verb, snapshot, error))
}
