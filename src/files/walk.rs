//! Searching a tree of folders, in parallel and with the same result on every machine.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::exclude::Filter;
use super::paths::{FolderId, is_hidden};

/// A file that a search found, or a folder that it could not read.
pub(crate) struct FoundFile {
    pub(crate) path: PathBuf,
    pub(crate) error: Option<io::Error>,
}

/// What a search does with entries whose names begin with a dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hidden {
    Skip,
    /// Takes every hidden entry but `.git`.
    Include,
}

/// A search for the `wanted` files that are not excluded. It follows links.
pub(crate) struct Walk<'a> {
    pub(crate) excluded: Filter<'a>,
    pub(crate) hidden: Hidden,
    pub(crate) wanted: fn(&Path) -> bool,
}

#[derive(Default)]
struct FolderContents {
    found: Vec<FoundFile>,
    folders: Vec<PathBuf>,
    linked_folders: Vec<PathBuf>,
}

impl Walk<'_> {
    /// Enters each real folder once, under its own name if it can. A walker that only looks out
    /// for loops would multiply the files where links cross.
    pub(crate) fn search(&self, start: &Path) -> Vec<FoundFile> {
        let mut found = Vec::new();
        let mut entered = HashSet::new();
        let mut starts = BinaryHeap::from([Reverse(start.to_owned())]);
        while let Some(Reverse(start)) = starts.pop() {
            let mut level = vec![start];
            while !level.is_empty() {
                level.retain(|folder| entered.insert(FolderId::of(folder)));
                let folders_contents: Vec<FolderContents> =
                    level.par_drain(..).map(|folder| self.list(&folder)).collect();
                for contents in folders_contents {
                    found.extend(contents.found);
                    level.extend(contents.folders);
                    starts.extend(contents.linked_folders.into_iter().map(Reverse));
                }
            }
        }
        found
    }

    fn list(&self, folder: &Path) -> FolderContents {
        let mut contents = FolderContents::default();
        if let Err(error) = self.add_entries(folder, &mut contents) {
            contents.found.push(FoundFile { path: folder.to_owned(), error: Some(error) });
        }
        contents
    }

    fn add_entries(&self, folder: &Path, contents: &mut FolderContents) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            self.add_entry(&entry?, contents);
        }
        Ok(())
    }

    fn add_entry(&self, entry: &DirEntry, contents: &mut FolderContents) {
        let name = entry.file_name();
        if is_hidden(&name) && (self.hidden == Hidden::Skip || name == ".git") {
            return;
        }
        let path = entry.path();
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        let kind = if is_link {
            fs::metadata(&path).map(|target| target.file_type())
        } else {
            entry.file_type()
        };
        // A broken link with no extension probably stood for a folder.
        let is_dir = kind.map_or_else(|_| path.extension().is_none(), |kind| kind.is_dir());
        if !(is_dir || (self.wanted)(name.as_ref())) || self.excluded.matches(&path, is_dir) {
            return;
        }
        match (is_dir, is_link) {
            (true, true) => contents.linked_folders.push(path),
            (true, false) => contents.folders.push(path),
            (false, _) => contents.found.push(FoundFile { path, error: None }),
        }
    }
}
