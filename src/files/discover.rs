//! From the paths given to a sorted list of puzzle files.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::paths::FolderId;
use crate::error::Error;
use crate::files::exclude::{Exclusions, Filter};
use crate::files::walk::{FoundFile, Hidden, Walk};
use crate::files::{by_bytes, folder_of, has_extension, shortest};

/// Finds the puzzle files under `paths`.
pub(crate) fn discover(paths: &[PathBuf], excluded: &Exclusions) -> Result<Vec<FoundFile>, Error> {
    discover_where(paths, excluded, is_puzzle)
}

/// Finds the files that are named, and the `wanted` ones in the directories. Each comes once,
/// sorted by the bytes of its path.
pub(crate) fn discover_where(
    paths: &[PathBuf],
    excluded: &Exclusions,
    wanted: fn(&Path) -> bool,
) -> Result<Vec<FoundFile>, Error> {
    let mut found = Vec::new();
    for path in paths {
        if fs::metadata(path).map_err(|error| Error::read(path, error))?.is_dir() {
            fs::read_dir(path).map_err(|error| Error::read(path, error))?;
            found.extend(Walk { wanted, ..puzzle_walk(excluded.below(path)) }.search(path));
        } else {
            found.push(FoundFile { path: path.clone(), error: None });
        }
    }
    sort_by_path(&mut found);
    if paths.len() > 1 {
        drop_repeats(&mut found);
    }
    Ok(found)
}

/// Returns the search for puzzle files below a directory.
pub(crate) fn puzzle_walk(excluded: Filter<'_>) -> Walk<'_> {
    Walk { excluded, hidden: Hidden::Skip, wanted: is_puzzle }
}

/// Spells the paths as they lead from the current folder, and sorts them anew.
pub(crate) fn shorten(found: &mut [FoundFile], current: &Path) {
    for FoundFile { path, .. } in found.iter_mut() {
        *path = shortest(path, current);
    }
    sort_by_path(found);
}

pub(crate) fn sort_by_path(found: &mut [FoundFile]) {
    found.par_sort_unstable_by(|a, b| by_bytes(&a.path, &b.path));
}

fn is_puzzle(file: &Path) -> bool {
    has_extension(file, "toml")
}

/// Keeps one of the paths that lead to the same name in the same folder.
fn drop_repeats(found: &mut Vec<FoundFile>) {
    let mut seen = HashSet::new();
    // Neighbours mostly share a folder, which then takes no system call.
    let mut folder = PathBuf::from(".");
    let mut folder_id = FolderId::of(&folder);
    found.retain(|FoundFile { path, .. }| {
        if folder != folder_of(path) {
            folder = folder_of(path).to_owned();
            folder_id = FolderId::of(&folder);
        }
        seen.insert((folder_id.clone(), path.file_name().map(ToOwned::to_owned)))
    });
}
