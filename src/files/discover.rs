//! From the paths given to a sorted list of puzzle files.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;

use crate::error::Error;
use crate::files::walk::{Excluded, Found, Links, Walk};
use crate::files::{by_bytes, folder_of, has_extension};

/// Finds the files under `paths`, each once, sorted by the bytes of their paths.
pub(crate) fn discover(paths: &[PathBuf], excluded: &Excluded) -> Result<Vec<Found>, Error> {
    let mut found = Vec::new();
    for path in paths {
        if fs::metadata(path).map_err(|error| Error::read(path, error))?.is_dir() {
            fs::read_dir(path).map_err(|error| Error::read(path, error))?;
            let wanted = |file: &_| has_extension(file, "toml");
            found.extend(Walk { top: path, excluded, links: Links::Follow, wanted }.search());
        } else {
            found.push(Found { path: path.clone(), error: None });
        }
    }
    found.par_sort_unstable_by(|a, b| by_bytes(&a.path, &b.path));
    if paths.len() > 1 {
        drop_repeats(&mut found);
    }
    Ok(found)
}

/// Keeps one of the paths that lead to the same name in the same folder.
fn drop_repeats(found: &mut Vec<Found>) {
    let mut seen = HashSet::new();
    // Neighbours mostly share a folder, and resolving one costs a system call for each part.
    let (mut folder, mut real) = (PathBuf::new(), PathBuf::new());
    found.retain(|Found { path, .. }| {
        if folder != folder_of(path) {
            folder = folder_of(path).to_owned();
            real = fs::canonicalize(&folder).unwrap_or_else(|_| folder.clone());
        }
        seen.insert(real.join(path.file_name().unwrap_or_default()))
    });
}
