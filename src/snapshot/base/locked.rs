//! Lists the files that were locked at the base. Nothing in today's tree has a say in that.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;

use super::settings::Folders;
use super::tree::{Blob, Target, Tree, join};
use crate::snapshot::solved::is_snapshot;

/// A snapshot at the base whose puzzle file was there too.
pub(super) struct LockedFile<'a> {
    /// The puzzle's path below the base's root.
    pub(super) subpath: String,
    /// `None` behind a link that git cannot follow, as `puzzle` is.
    pub(super) snapshot: Option<Blob<'a>>,
    pub(super) puzzle: Option<Blob<'a>>,
}

/// All that the base's folder of snapshots locks.
#[derive(Default)]
pub(super) struct LockedTree<'a> {
    pub(super) files: Vec<LockedFile<'a>>,
    /// Folders below the root that have puzzles, but whose snapshots cannot be listed.
    pub(super) unlisted: Vec<String>,
}

impl<'a> LockedTree<'a> {
    pub(super) fn in_tree(tree: &'a Tree, folders: &Folders) -> Self {
        let root = tree.path_of(&folders.root).map(|root| match tree.find(&root) {
            Target::Folder(real) => real,
            _ => root,
        });
        let puzzle_at = |subpath: &str| match &root {
            Some(root) => tree.find(&join(root, subpath)),
            None => Target::Unknown,
        };

        let mut locked = Self::default();
        let Some(snapshots) = tree.path_of(&folders.snapshots) else { return locked };
        // Each link to a folder is followed once, so that links which cross cannot multiply the work.
        let mut followed = HashSet::new();
        let mut to_list = vec![(String::new(), snapshots)];
        while let Some((folder_subpath, path)) = to_list.pop() {
            let folder = match tree.find(&path) {
                Target::Folder(real) if followed.insert(path) => real,
                Target::Nothing | Target::File(Blob::Own { .. }) => continue,
                _ => {
                    locked.unlisted.push(folder_subpath);
                    continue;
                }
            };
            let (names, others): (Vec<&str>, Vec<&str>) =
                tree.below(&folder).partition(|name| is_snapshot(Path::new(name)));
            for name in others {
                // It may be a link to a folder, which matters only if there are puzzles in its place.
                let subpath = join(&folder_subpath, name);
                if !matches!(puzzle_at(&subpath), Target::Nothing) {
                    to_list.push((subpath, join(&folder, name)));
                }
            }
            locked.files.par_extend(names.into_par_iter().filter_map(|name| {
                let subpath = join(&folder_subpath, &name[..name.len() - ".snap".len()]);
                let puzzle = match puzzle_at(&subpath) {
                    Target::File(blob) => Some(blob),
                    Target::Unknown => None,
                    Target::Folder(_) | Target::Nothing => return None,
                };
                let snapshot = if let Target::File(blob) = tree.find(&join(&folder, name)) {
                    Some(blob)
                } else {
                    None
                };
                Some(LockedFile { subpath, snapshot, puzzle })
            }));
        }
        locked.files.sort_unstable_by(|a, b| a.subpath.cmp(&b.subpath));
        locked
    }
}
