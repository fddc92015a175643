//! From the paths given to a sorted list of puzzle files.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use walkdir::{DirEntry, WalkDir};

use crate::error::Error;
use crate::files::{folder_of, has_extension};

/// A puzzle file, or a folder that could not be searched for them.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    pub(crate) error: Option<io::Error>,
}

/// Finds the files under `paths`, each once, sorted by the bytes of their paths.
pub(crate) fn discover(paths: &[PathBuf], excluded: &Excluded) -> Result<Vec<Found>, Error> {
    let mut found = Vec::new();
    for path in paths {
        if fs::metadata(path).map_err(|error| Error::read(path, error))?.is_dir() {
            fs::read_dir(path).map_err(|error| Error::read(path, error))?;
            Walk::new(path, excluded, &mut found).finish();
        } else {
            found.push(Found { path: path.clone(), error: None });
        }
    }
    found.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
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

/// What a search leaves out: hidden entries, and what `--exclude` matches.
pub(crate) struct Excluded(Gitignore);

impl Excluded {
    pub(crate) fn new(patterns: &[String]) -> Result<Self, Error> {
        let invalid = |error: ignore::Error| Error::Pattern { reason: error.to_string() };
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            builder.add_line(None, pattern).map_err(invalid)?;
        }
        builder.build().map(Self).map_err(invalid)
    }

    /// Whether to leave out the entry at this path below a directory that was given.
    pub(crate) fn entry(&self, below: &Path, is_dir: bool) -> bool {
        below.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
            || self.0.matched(below, is_dir).is_ignore()
    }
}

/// The search of one directory. It enters each real folder once, under its own name if it can,
/// so no arrangement of links makes it loop or multiply.
struct Walk<'a> {
    top: &'a Path,
    excluded: &'a Excluded,
    found: &'a mut Vec<Found>,
    /// Folders reached by a link, in an order that is the same on every machine.
    pending: BTreeSet<PathBuf>,
    entered: HashSet<PathBuf>,
}

impl<'a> Walk<'a> {
    fn new(top: &'a Path, excluded: &'a Excluded, found: &'a mut Vec<Found>) -> Self {
        Self { top, excluded, found, pending: [top.to_owned()].into(), entered: HashSet::new() }
    }

    fn finish(mut self) {
        while let Some(folder) = self.pending.pop_first() {
            let mut entries = WalkDir::new(&folder).into_iter();
            while let Some(entry) = entries.next() {
                match entry {
                    Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {
                        if !self.enters(&entry) {
                            entries.skip_current_dir();
                        }
                    }
                    Ok(entry) if entry.path_is_symlink() => self.link(entry.into_path()),
                    Ok(entry) => self.file(entry.into_path()),
                    Err(error) => {
                        let path = error.path().unwrap_or(&folder).to_owned();
                        self.found.push(Found { path, error: error.into_io_error() });
                    }
                }
            }
        }
    }

    fn enters(&mut self, folder: &DirEntry) -> bool {
        let path = folder.path();
        (path == self.top || !self.leaves_out(path, true))
            && self.entered.insert(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))
    }

    fn link(&mut self, path: PathBuf) {
        match fs::metadata(&path) {
            Ok(target) if target.is_dir() => drop(self.pending.insert(path)),
            // A broken link with no extension probably stood for a folder of puzzles.
            Err(error) if path.extension().is_none() && !self.leaves_out(&path, true) => {
                self.found.push(Found { path, error: Some(error) });
            }
            _ => self.file(path),
        }
    }

    fn file(&mut self, path: PathBuf) {
        if has_extension(&path, "toml") && !self.leaves_out(&path, false) {
            self.found.push(Found { path, error: None });
        }
    }

    fn leaves_out(&self, path: &Path, is_dir: bool) -> bool {
        self.excluded.entry(path.strip_prefix(self.top).unwrap_or(path), is_dir)
    }
}
