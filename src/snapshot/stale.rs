//! Snapshots whose puzzle file is gone. These get deleted, so any doubt means "not stale".

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Layout;
use crate::discover::Excluded;
use crate::error::Error;
use crate::files::has_extension;
use crate::outcome::{FileResult, SnapshotResult, SnapshotStatus};

/// The stale snapshots under the paths given. `files` are the puzzles that were found there.
pub(crate) fn stale(
    layout: &Layout,
    excluded: &Excluded,
    files: &[FileResult],
) -> Result<Vec<SnapshotResult>, Error> {
    let present: HashSet<_> = files.iter().map(|file| file.path.as_os_str()).collect();
    let mut stale = Vec::new();
    for (given, scope) in &layout.scopes {
        let Some(top) = folder_without_links(&layout.snapshots, scope) else { continue };
        let mut entries = WalkDir::new(&top).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(&top).to_owned();
                Error::read(&path, error.into_io_error().unwrap_or(ErrorKind::Other.into()))
            })?;
            let below = entry.path().strip_prefix(&top).unwrap_or(entry.path());
            if entry.file_type().is_dir() {
                if excluded.entry(below, true) {
                    entries.skip_current_dir();
                }
            } else if let Some(below) = puzzle_of(below)
                && let puzzle = given.join(&below)
                && !present.contains(puzzle.as_os_str())
                && !excluded.entry(&below, false)
                && is_gone(&puzzle)
            {
                stale.push(SnapshotResult {
                    puzzle,
                    snapshot: entry.into_path(),
                    status: SnapshotStatus::Stale,
                    unreadable: None,
                    line: None,
                    hunks: Vec::new(),
                });
            }
        }
    }
    // Paths that overlap find a snapshot twice.
    stale.sort_by(|a, b| (&a.snapshot, &a.puzzle).cmp(&(&b.snapshot, &b.puzzle)));
    stale.dedup_by(|a, b| a.snapshot == b.snapshot);
    Ok(stale)
}

/// The folder at `below`, if there is one and no link leads from `top` to it.
fn folder_without_links(top: &Path, below: &Path) -> Option<PathBuf> {
    let mut folder = top.to_owned();
    for part in below {
        folder.push(part);
        if folder.is_symlink() {
            return None;
        }
    }
    folder.is_dir().then_some(folder)
}

fn puzzle_of(snapshot: &Path) -> Option<PathBuf> {
    let puzzle = snapshot.with_extension("");
    (has_extension(snapshot, "snap") && has_extension(&puzzle, "toml")).then_some(puzzle)
}

fn is_gone(puzzle: &Path) -> bool {
    match fs::metadata(puzzle) {
        Ok(metadata) => metadata.is_dir(),
        Err(error) => {
            // Behind a broken link, the puzzle may only be out of reach.
            matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
                && !puzzle.ancestors().any(|path| path.is_symlink() && !path.exists())
        }
    }
}
