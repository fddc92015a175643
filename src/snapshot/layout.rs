//! Which snapshot belongs to which puzzle file.

use std::collections::HashMap;
use std::fs;

use std::path::{Component, Path, PathBuf};

use super::Options;
use crate::error::Error;
use crate::files::exclude::Exclusions;
use crate::files::{by_bytes, has_extension, resolved, shortest};

/// A tree of puzzles, the tree of snapshots that mirrors it, and the part of both to work on.
pub(super) struct Layout {
    pub(super) snapshots: PathBuf,
    pub(super) excluded: Exclusions,
    pub(super) real_root: PathBuf,
    pub(super) real_snapshots: PathBuf,

    /// Maps each path that was given to where it lies below the root.
    pub(super) scopes: HashMap<PathBuf, PathBuf>,
    /// The current folder, if puzzles' paths are spelt from it.
    pub(super) current: Option<PathBuf>,
    /// The entries of `scopes`, and the ways in which a path from the current folder can begin.
    starts: HashMap<PathBuf, PathBuf>,
    /// The reverse of `scopes`.
    given_for: HashMap<PathBuf, PathBuf>,
    /// The bytes in the longest path that was given.
    longest_given: usize,
}

impl Layout {
    pub(super) fn new(options: &Options) -> Result<Self, Error> {
        let Options { root, snapshots, .. } = options;
        let real_root = real(root)?;
        refuse_file(root)?;
        refuse_file(snapshots)?;

        let mut scopes = HashMap::new();
        let mut given_for: HashMap<PathBuf, PathBuf> = HashMap::new();
        for given in options.paths_or_root() {
            let below = scope_of(given, &real_root, options)?;
            let first = given_for.entry(below.clone()).or_insert_with(|| given.clone());
            if by_bytes(given, first).is_lt() {
                first.clone_from(given);
            }
            scopes.insert(given.clone(), below);
        }

        // From inside the root, a path begins with nothing, with `..`, with `../..` and so on.
        let (current, mut starts) = (options.context.current.clone(), scopes.clone());
        if let Some(Ok(current)) = current.as_ref().map(|folder| folder.strip_prefix(&real_root)) {
            let mut start = PathBuf::new();
            for below in current.ancestors() {
                starts.insert(start.clone(), below.to_owned());
                start.push(Component::ParentDir);
            }
        }

        let real_snapshots = resolved(snapshots);
        Ok(Self {
            snapshots: snapshots.clone(),
            excluded: Exclusions::new(&options.exclude)?
                .and_from_root(root, &options.context.exclude)?,
            real_root,
            real_snapshots,
            longest_given: starts.keys().map(|path| path.as_os_str().len()).max().unwrap_or(0),
            scopes,
            current,
            starts,
            given_for,
        })
    }

    /// Returns where a file that was found under the given paths lies below the root.
    pub(super) fn below_root(&self, puzzle: &Path) -> PathBuf {
        // One path is the usual case, and then needs no search.
        if self.starts.len() == 1
            && let Some((given, scope)) = self.starts.iter().next()
            && let Ok(rest) = puzzle.strip_prefix(given)
        {
            return joined(scope, rest);
        }
        // Hashing every ancestor would be quadratic in the depth.
        for given in puzzle.ancestors().filter(|path| path.as_os_str().len() <= self.longest_given)
        {
            if let (Some(scope), Ok(rest)) = (self.starts.get(given), puzzle.strip_prefix(given)) {
                return joined(scope, rest);
            }
        }
        puzzle.file_name().unwrap_or_default().into()
    }

    /// Undoes [`Self::below_root`], if the given paths take that file in.
    pub(super) fn puzzle_at(&self, below_root: &Path) -> Option<PathBuf> {
        let mut spellings = Vec::new();
        for scope in below_root.ancestors() {
            if let (Some(given), Ok(rest)) =
                (self.given_for.get(scope), below_root.strip_prefix(scope))
            {
                spellings.push(self.spelt(joined(given, rest)));
            }
        }
        // Of overlapping paths, the report keeps the first too.
        spellings.into_iter().min_by(|a, b| by_bytes(a, b))
    }

    /// Returns a path below one that was given, as the report spells it.
    pub(super) fn spelt(&self, puzzle: PathBuf) -> PathBuf {
        match &self.current {
            Some(current) => shortest(&puzzle, current),
            None => puzzle,
        }
    }

    pub(super) fn snapshot_of(&self, puzzle: &Path) -> PathBuf {
        self.snapshot_at(&self.below_root(puzzle))
    }

    /// Returns the snapshot of the puzzle at this path below the root.
    pub(super) fn snapshot_at(&self, subpath: &Path) -> PathBuf {
        self.snapshots.join(subpath).with_added_extension("snap")
    }
}

/// Joins two paths. `join` would end the result in a slash if `rest` is empty.
pub(super) fn joined(path: &Path, rest: &Path) -> PathBuf {
    if rest.as_os_str().is_empty() { path.to_owned() } else { path.join(rest) }
}

fn refuse_file(folder: &Path) -> Result<(), Error> {
    let is_file = match fs::metadata(folder) {
        Ok(metadata) => !metadata.is_dir(),
        // Windows only says that a path below a file is missing.
        Err(_) => folder.ancestors().find(|above| above.exists()).is_some_and(Path::is_file),
    };
    if is_file { Err(Error::NotDirectory { path: folder.to_owned() }) } else { Ok(()) }
}

/// Returns where a path that was given lies below the root.
fn scope_of(given: &Path, real_root: &Path, options: &Options) -> Result<PathBuf, Error> {
    let below = subpath_below(real_root, given);
    let is_locked = below.as_ref().is_some_and(|below| {
        let mirrored = options.snapshots.join(below);
        mirrored.is_dir() || mirrored.with_added_extension("snap").exists()
    });
    // What is gone may be named to prune its snapshots.
    if !(options.prune && is_locked) {
        real(given)?;
    }
    let Some(below) = below else {
        return Err(Error::OutsideRoot { path: given.to_owned(), root: options.root.clone() });
    };
    if given.is_file() && !has_extension(given, "toml") {
        return Err(Error::NotToml { path: given.to_owned() });
    }
    Ok(below)
}

fn real(path: &Path) -> Result<PathBuf, Error> {
    fs::canonicalize(path).map_err(|error| Error::read(path, error))
}

/// Links below the root are kept as names, as they are when the whole root is searched.
fn subpath_below(real_root: &Path, path: &Path) -> Option<PathBuf> {
    let (resolved, absolute) = (resolved(path), std::path::absolute(path).ok()?);
    let as_typed = absolute
        .ancestors()
        .filter(|folder| real(folder).is_ok_and(|folder| folder == real_root))
        .filter_map(|folder| absolute.strip_prefix(folder).ok())
        .find(|rest| rest.components().all(|part| matches!(part, Component::Normal(_))));
    as_typed.or(resolved.strip_prefix(real_root).ok()).map(|rest| rest.components().collect())
}
