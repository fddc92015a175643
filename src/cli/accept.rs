use clap::Args;

use super::bar;
use super::console::Console;
use super::exit::{Exit, Fatal};
use super::folders::Folders;
use crate::registry::Registry;
use crate::render::{Appearance, write_accepted};
use crate::report::{Action, Update};
use crate::snapshot::{self, Options};

/// Write the snapshots that are new or changed
#[derive(Args)]
pub(super) struct Accept {
    #[command(flatten)]
    folders: Folders,

    /// Also delete the snapshots whose puzzle file is gone
    #[arg(long)]
    prune: bool,

    /// Show only the problems, the deletions and the summary
    #[arg(short, long)]
    quiet: bool,
}

impl Accept {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        let options = Options { prune: self.prune, ..self.folders.options() };
        self.folders.batch.on_threads(|| {
            let acceptance = bar::during("Accepting", |progress| {
                snapshot::accept_with_progress(registry, &options, progress)
            })?;
            let prune_command = self.folders.accept_command(true);
            let appearance = Appearance { palette: console.stdout, quiet: self.quiet };
            let printed =
                console.print(|out| write_accepted(&acceptance, &prune_command, appearance, out));

            let mut failures: Vec<Fatal> = acceptance.updates.iter().filter_map(failure).collect();
            if let Err(fatal) = printed {
                failures.push(fatal);
            }
            Ok(console.conclude(acceptance.report.is_success(), &failures))
        })
    }
}

fn failure(update: &Update) -> Option<Fatal> {
    let verb = if update.action == Action::Deleted { "delete" } else { "write" };
    Some(Fatal::cannot(verb, &update.snapshot, update.error()?))
}
