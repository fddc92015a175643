//! Locking results in files: rendering, comparing and storing them.

mod body;
mod layout;
mod pairing;
mod stale;
mod stored;

use std::fs;

pub(crate) use self::layout::{Layout, LayoutError};
pub(crate) use self::stale::stale;
use self::stored::Stored;
use crate::report::{Action, Change, FileResult, SnapshotResult, SnapshotStatus};
use crate::runner::progress::{OnProgress, map_with_progress};

/// Compares each file that has no invalid case with its snapshot.
pub(crate) fn compare(
    layout: &Layout,
    files: &[FileResult],
    progress: OnProgress<'_>,
) -> Vec<SnapshotResult> {
    let compare = |file: &FileResult| {
        let body = file.snapshot_body()?;
        let snapshot = layout.snapshot_of(&file.path);
        let stored = Stored::read(&snapshot);
        let status = stored.status(&body);
        let (hunks, unreadable) = match stored {
            _ if status == SnapshotStatus::Matched => (Vec::new(), None),
            Stored::Read { header_lines, body: old } => {
                (pairing::hunks(&old, &body, header_lines), None)
            }
            Stored::Missing => (pairing::hunks("", &body, 0), None),
            Stored::Unreadable(reason) => (pairing::hunks("", &body, 0), Some(reason)),
        };
        let first_present = hunks.iter().find(|hunk| !hunk.new.is_empty());
        let line =
            file.cases.get(first_present.map_or(0, |hunk| hunk.index)).and_then(|case| case.line);
        Some(SnapshotResult {
            puzzle: file.path.clone(),
            snapshot,
            status,
            unreadable,
            line,
            hunks,
        })
    };
    map_with_progress(files, progress, compare)
}

/// Writes the new and changed snapshots of the files in which no case failed or is invalid.
pub(crate) fn accept(
    layout: &Layout,
    files: &[FileResult],
    progress: OnProgress<'_>,
) -> Vec<Change> {
    let accept = |file: &FileResult| {
        let body = file.snapshot_body().filter(|_| file.is_success())?;
        let snapshot = layout.snapshot_of(&file.path);
        let write = || stored::write(&snapshot, &layout.below_root(&file.path), &body).err();
        let (action, error) = match Stored::read(&snapshot).status(&body) {
            SnapshotStatus::Matched => (Action::Unchanged, None),
            SnapshotStatus::New => (Action::Created, write()),
            _ => (Action::Updated, write()),
        };
        Some(Change { snapshot, action, error })
    };
    map_with_progress(files, progress, accept)
}

/// Deletes a stale snapshot if `prune` says so.
pub(crate) fn retire(SnapshotResult { snapshot, .. }: SnapshotResult, prune: bool) -> Change {
    if prune {
        Change { error: fs::remove_file(&snapshot).err(), action: Action::Deleted, snapshot }
    } else {
        Change { error: None, action: Action::Kept, snapshot }
    }
}
