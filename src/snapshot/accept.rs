use std::fs;

use super::Options;
use super::body::Body;
use super::layout::Layout;
use super::solved::{SolvedTree, solve_tree};
use super::stored::{self, Stored};
use crate::error::Error;
use crate::registry::Registry;
use crate::report::{Acceptance, Action, FileResult, SnapshotStatus, Update};
use crate::runner::progress::{OnProgress, map_with_progress};

/// Solves the puzzles, and writes the new and changed snapshots of the files in which no case
/// failed or is invalid.
///
/// # Errors
///
/// When the job cannot be done at all. A snapshot that cannot be written is a result.
pub fn accept(registry: &Registry, options: &Options) -> Result<Acceptance, Error> {
    accept_with_progress(registry, options, &|_| {})
}

pub(crate) fn accept_with_progress(
    registry: &Registry,
    options: &Options,
    progress: OnProgress<'_>,
) -> Result<Acceptance, Error> {
    let SolvedTree { layout, report, stale } = solve_tree(registry, options, progress)?;
    let mut updates = map_with_progress(&report.files, progress, |file| lock(&layout, file));

    // With the wrong root every snapshot looks stale, and a stray TOML file is no puzzle.
    let has_puzzles = report.cases().any(|(_, case)| case.kind.is_some());
    for result in stale {
        let mut update = Update::new(result.snapshot, Action::Kept);
        if options.prune && has_puzzles {
            update.action = Action::Deleted;
            update.error = fs::remove_file(&update.snapshot).err();
        }
        updates.push(update);
    }
    Ok(Acceptance { report, updates })
}

/// `None` for a file with a failed or invalid case.
fn lock(layout: &Layout, file: &FileResult) -> Option<Update> {
    if !file.is_success() {
        return None;
    }
    let body = Body::of(file)?;
    let snapshot = layout.snapshot_of(&file.path);
    let action = match Stored::read(&snapshot).status(&body) {
        SnapshotStatus::Matched => return Some(Update::new(snapshot, Action::Unchanged)),
        SnapshotStatus::New => Action::Created,
        _ => Action::Updated,
    };
    let error = stored::write(&snapshot, &layout.below_root(&file.path), &body).err();
    Some(Update { error, ..Update::new(snapshot, action) })
}
