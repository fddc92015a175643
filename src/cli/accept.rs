use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::console::Console;
use super::exit::{Exit, Fatal};
use super::progress;
use super::tree::{Survey, Tree};
use crate::outcome::{Report, SnapshotStatus};
use crate::phrase::count;
use crate::registry::Registry;
use crate::report::style::{CAUTION, GOOD, NEUTRAL, Palette};
use crate::report::wording::{self, Label};
use crate::report::write_problems;
use crate::snapshot::{self, Accepted};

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

/// What was done about a snapshot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Unchanged,
    Created,
    Updated,
    Deleted,
    /// Stale, and still there.
    Kept,
}

struct Done {
    action: Action,
    snapshot: PathBuf,
}

impl Accept {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        self.tree.batch.on_threads(|| {
            let Survey { layout, report, stale } = self.tree.survey(registry, false)?;
            let accepted = progress::with_bar("Writing", |progress| {
                snapshot::accept(&layout, &report.files, progress)
            });

            let (mut done, mut failures) = (Vec::new(), Vec::new());
            for Accepted { snapshot, status, written } in accepted {
                let action = match status {
                    SnapshotStatus::Matched => Action::Unchanged,
                    SnapshotStatus::New => Action::Created,
                    _ => Action::Updated,
                };
                match written {
                    Ok(()) => done.push(Done { action, snapshot }),
                    Err(error) => failures.push(Fatal::cannot("write", &snapshot, &error)),
                }
            }
            // With the wrong root every snapshot looks stale, and a stray TOML file is no puzzle.
            let prune = self.prune && report.cases().any(|(_, case)| case.kind.is_some());
            for snapshot in stale.into_iter().map(|result| result.snapshot) {
                match prune.then(|| fs::remove_file(&snapshot)) {
                    None => done.push(Done { action: Action::Kept, snapshot }),
                    Some(Ok(())) => done.push(Done { action: Action::Deleted, snapshot }),
                    Some(Err(error)) => failures.push(Fatal::cannot("delete", &snapshot, &error)),
                }
            }

            failures
                .extend(console.print(|out| self.write(&report, &done, console.stdout, out)).err());
            Ok(failures.iter().map(|fatal| console.fail(fatal)).fold(Exit::of(&report), Exit::max))
        })
    }

    fn write(
        &self,
        report: &Report,
        done: &[Done],
        palette: Palette,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        write_problems(report, palette, out)?;
        for Done { action, snapshot } in done {
            let is_shown = match action {
                Action::Unchanged => false,
                Action::Created | Action::Updated => !self.quiet,
                Action::Deleted | Action::Kept => true,
            };
            if is_shown {
                let Label { word, style } = (*action).into();
                writeln!(
                    out,
                    "{}  {}",
                    palette.paint(style, format_args!("{word:7}")),
                    wording::path(snapshot)
                )?;
            }
        }

        let times = |action| done.iter().filter(|done| done.action == action).count();
        let refused = report.files.iter().filter(|file| !file.is_success()).count();
        if refused > 0 {
            writeln!(
                out,
                "Not accepted: {} with a failed or invalid case.",
                count(refused, "file")
            )?;
        }
        match (times(Action::Kept), self.prune) {
            (0, _) => {}
            (_, true) => writeln!(out, "Nothing was deleted, because no file here is a puzzle.")?,
            (_, false) => {
                writeln!(out, "To delete stale snapshots: {}", self.tree.accept_command(true))?
            }
        }
        let actions =
            [Action::Created, Action::Updated, Action::Deleted, Action::Kept, Action::Unchanged];
        let parts = actions.map(|action| (times(action), action));
        writeln!(out, "{}", wording::tally(count(done.len(), "snapshot"), parts, palette))
    }
}

impl From<Action> for Label {
    fn from(action: Action) -> Self {
        let (word, style) = match action {
            Action::Unchanged => ("unchanged", NEUTRAL),
            Action::Created => ("created", GOOD),
            Action::Updated => ("updated", GOOD),
            Action::Deleted => ("deleted", CAUTION),
            Action::Kept => ("stale", CAUTION),
        };
        Self { word, style }
    }
}
