//! Snapshots whose puzzle file is gone. These get deleted, so any doubt means "not stale".

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::layout::Layout;
use crate::error::Error;
use crate::files::has_extension;
use crate::files::walk::{Excluded, Found, Links, Walk};
use crate::report::{Report, SnapshotResult, SnapshotStatus};

/// The stale snapshots under the paths given. `files` are the puzzles that were found there.
pub(crate) fn stale(
    layout: &Layout,
    excluded: &Excluded,
    report: &Report,
) -> Result<Vec<SnapshotResult>, Error> {
    let mut stale = Vec::new();
    for (given, scope) in &layout.scopes {
        let Some(top) = folder_without_links(&layout.snapshots, scope) else { continue };
        let stale_result = |Found { path: snapshot, error }| {
            if let Some(error) = error {
                return Some(Err(Error::read(&snapshot, error)));
            }
            let puzzle = given.join(snapshot.strip_prefix(&top).ok()?.with_extension(""));
            let is_stale = report.file(&puzzle).is_none()
                && !excluded.matches(given, &puzzle, false)
                && is_gone(&puzzle);
            is_stale.then(|| Ok(SnapshotResult::new(puzzle, snapshot, SnapshotStatus::Stale)))
        };
        let snapshots =
            Walk { top: &top, excluded, links: Links::Keep, wanted: is_snapshot }.search();
        let found: Vec<_> =
            snapshots.into_par_iter().filter_map(stale_result).collect::<Result<_, _>>()?;
        stale.extend(found);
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

fn is_snapshot(file: &Path) -> bool {
    has_extension(file, "snap")
        && file.file_stem().is_some_and(|stem| has_extension(stem.as_ref(), "toml"))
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
