//! Which snapshot belongs to which puzzle file.

use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::error::Error;
use crate::files::has_extension;

/// A tree of puzzles, the tree of snapshots that mirrors it, and the part of both to work on.
pub(crate) struct Layout {
    pub(super) snapshots: PathBuf,
    /// For each path that was given, where it lies below the root.
    pub(super) scopes: HashMap<PathBuf, PathBuf>,
}

impl Layout {
    pub(crate) fn new(root: &Path, snapshots: &Path, paths: &[PathBuf]) -> Result<Self, Error> {
        let real_root = real(root)?;
        if !real_root.is_dir() {
            return Err(Error::NotDirectory { path: root.to_owned() });
        }
        let scope = |path: &PathBuf| match place_below(&real_root, path)? {
            None => Err(Error::OutsideRoot { path: path.clone(), root: root.to_owned() }),
            Some(_) if !path.is_dir() && !has_extension(path, "toml") => {
                Err(Error::NotToml { path: path.clone() })
            }
            Some(below) => Ok((path.clone(), below)),
        };
        let scopes = paths.iter().map(scope).collect::<Result<_, _>>()?;
        Ok(Self { snapshots: snapshots.to_owned(), scopes })
    }

    /// Where a file that was found under the given paths lies below the root.
    pub(super) fn below_root(&self, puzzle: &Path) -> PathBuf {
        let below = puzzle.ancestors().find_map(|given| {
            let (scope, rest) = (self.scopes.get(given)?, puzzle.strip_prefix(given).ok()?);
            Some(if rest.as_os_str().is_empty() { scope.clone() } else { scope.join(rest) })
        });
        below.unwrap_or_else(|| puzzle.file_name().unwrap_or_default().into())
    }

    pub(super) fn snapshot_of(&self, puzzle: &Path) -> PathBuf {
        self.snapshots.join(self.below_root(puzzle)).with_added_extension("snap")
    }
}

fn real(path: &Path) -> Result<PathBuf, Error> {
    fs::canonicalize(path).map_err(|error| Error::read(path, error))
}

/// Links below the root are kept as names, as they are when the whole root is searched.
fn place_below(real_root: &Path, path: &Path) -> Result<Option<PathBuf>, Error> {
    let resolved = real(path)?;
    let absolute = std::path::absolute(path).map_err(|error| Error::read(path, error))?;
    let as_typed = absolute
        .ancestors()
        .filter(|folder| real(folder).is_ok_and(|folder| folder == real_root))
        .filter_map(|folder| absolute.strip_prefix(folder).ok())
        .find(|rest| rest.components().all(|part| matches!(part, Component::Normal(_))));
    Ok(as_typed.or(resolved.strip_prefix(real_root).ok()).map(|rest| rest.components().collect()))
}
