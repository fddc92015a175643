//! Whose a snapshot file is.
//!
//! A folder of snapshots can also hold another tool's files and another root's, and the root that
//! a command was given can be the wrong one. But `input_file` goes out of date whenever something
//! is moved. So a snapshot is this root's unless the files on the disk show that it is not.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::body::Body;
use super::git::Git;
use super::header::{self, InputFile};
use super::layout::Layout;
use crate::files::{self, resolved};

pub(super) enum Owner {
    ThisRoot,
    /// It locks this puzzle of another root.
    OtherRoot(PathBuf),
    /// Its header does not name a root, and another root has this puzzle in its place.
    Unsure(PathBuf),
    OtherTool,
}

pub(super) struct Owners<'a> {
    pub(super) layout: &'a Layout,
    /// These are worked out when a snapshot first needs them.
    likely_roots: OnceLock<Vec<PathBuf>>,
    not_checked_out: OnceLock<HashSet<PathBuf>>,
}

impl<'a> Owners<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self { layout, likely_roots: OnceLock::new(), not_checked_out: OnceLock::new() }
    }

    /// The owner of the snapshot with this text, which lies in the place of `puzzle`.
    pub(super) fn of(&self, text: &str, puzzle: &Path) -> Owner {
        // An empty file has nothing to lose.
        if !text.is_empty() && !Body::is_in(text) {
            return Owner::OtherTool;
        }
        let place = self.layout.below_root(puzzle);
        let input_file = header::input_file(text)
            .unwrap_or_else(|| InputFile { path: place.clone(), may_be_from_root: true });
        if input_file.names(&self.layout.real_root, &place) {
            return Owner::ThisRoot;
        }
        let InputFile { path: named, may_be_from_root } = input_file;
        // insta's `glob!` calls a snapshot `test@file`.
        let name = place.file_name().unwrap_or_default();
        if named.file_name() != Some(name) && name.as_encoded_bytes().contains(&b'@') {
            return Owner::OtherTool;
        }
        let other = if may_be_from_root && place.ends_with(&named) {
            // Version 0.1.0 did not name the root, so the snapshot's place must stand in for it.
            if let Some(root) = self.likely_roots().iter().find(|root| root.join(&place).is_file())
            {
                return Owner::Unsure(root.join(&place));
            }
            if place == named && files::folder_of(puzzle).is_dir() {
                return Owner::ThisRoot;
            }
            &place
        } else {
            &named
        };
        self.in_other_root(other, &place).map_or(Owner::ThisRoot, Owner::OtherRoot)
    }

    /// Whether git tracks the puzzle, but was told not to put it on the disk.
    pub(super) fn is_not_checked_out(&self, puzzle: &Path) -> bool {
        let absent = self
            .not_checked_out
            .get_or_init(|| Git::not_checked_out(&self.layout.real_root).into_iter().collect());
        !absent.is_empty()
            && self.layout.below_root(puzzle).ancestors().any(|path| absent.contains(path))
    }

    /// Whether the root of another's puzzle surely writes to this folder of snapshots, so that
    /// ours was given by mistake.
    pub(super) fn has_better_claim(&self, other: &Path, puzzle: &Path) -> bool {
        let Layout { real_root, real_snapshots, .. } = self.layout;
        root_of(other, &self.layout.below_root(puzzle)).is_some_and(|root| {
            usual_root(real_snapshots).as_deref() == Some(root)
                || real_root
                    .strip_prefix(root)
                    .is_ok_and(|inner| real_snapshots.join(inner).is_dir())
        })
    }

    /// The puzzle that `named` leads to, if it is surely another root's and locked here.
    fn in_other_root(&self, named: &Path, place: &Path) -> Option<PathBuf> {
        let Layout { real_root, real_snapshots, base, .. } = self.layout;
        // Another root's paths may lead from a folder nearer to the snapshots than ours do.
        let shared = base.ancestors().find(|folder| real_snapshots.starts_with(folder));
        let nearer = real_snapshots
            .ancestors()
            .skip(1)
            .take_while(|folder| shared.is_some_and(|shared| folder.starts_with(shared)));
        let mut puzzles = nearer.chain([base.as_path()]).map(|folder| folder.join(named));
        if let Some(puzzle) = puzzles.clone().find(|puzzle| puzzle.is_file()) {
            let root = root_of(&puzzle, place);
            let is_outside = !root.unwrap_or(&puzzle).starts_with(real_root);
            return (is_outside && !self.has_own_snapshot(&puzzle, place)).then_some(puzzle);
        }
        // That puzzle is gone. It was another root's if its folder is there, and we have none
        // that the snapshot's folder could mirror.
        if files::folder_of(&real_root.join(place)).is_dir()
            || named.parent() == Some(Path::new(""))
        {
            return None;
        }
        puzzles.find(|puzzle| !puzzle.starts_with(real_root) && files::folder_of(puzzle).is_dir())
    }

    /// Whether another root's puzzle is locked elsewhere, so that the snapshot here is a copy.
    fn has_own_snapshot(&self, puzzle: &Path, place: &Path) -> bool {
        let Layout { real_root, real_snapshots, .. } = self.layout;
        let Some(root) = root_of(puzzle, place) else { return false };
        let mut renamed = real_snapshots.clone();
        for (ours, theirs) in real_root.iter().zip(root).filter(|(ours, theirs)| ours != theirs) {
            renamed = renamed.iter().map(|part| if part == ours { theirs } else { part }).collect();
        }
        let is_there = |folder: &PathBuf| {
            resolved(folder) != *real_snapshots
                && folder.join(place).with_added_extension("snap").is_file()
        };
        [root.with_file_name("snapshots"), renamed].iter().any(is_there)
    }

    /// The folders that may have been meant as the root.
    fn likely_roots(&self) -> &[PathBuf] {
        let Layout { real_root, real_snapshots, .. } = self.layout;
        self.likely_roots.get_or_init(|| {
            if usual_root(real_snapshots).as_ref() == Some(real_root) {
                return Vec::new();
            }
            let beside =
                fs::read_dir(files::folder_of(real_snapshots)).into_iter().flatten().flatten();
            let mut roots = Vec::from_iter(beside.map(|entry| resolved(&entry.path())));
            roots.extend(real_root.ancestors().map(Path::to_owned));
            roots.retain(|root| root != real_root);
            roots.sort_unstable();
            roots
        })
    }
}

/// The root under which a puzzle has this place.
fn root_of<'a>(puzzle: &'a Path, place: &Path) -> Option<&'a Path> {
    puzzle.ancestors().nth(place.iter().count()).filter(|_| puzzle.ends_with(place))
}

/// `puzzles`, beside a folder called `snapshots`.
fn usual_root(real_snapshots: &Path) -> Option<PathBuf> {
    real_snapshots
        .ends_with("snapshots")
        .then(|| resolved(&real_snapshots.with_file_name("puzzles")))
}
