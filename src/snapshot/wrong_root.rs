//! Keeps `accept` with a mistaken `--root` from spoiling the snapshots of the right one.

use std::path::{Path, PathBuf};

use super::body::Body;
use super::header::{self, Headers};
use super::layout::Layout;
use crate::files::{self, nearby, resolved};
use crate::text::shown;

/// Knows the other roots that the folder of snapshots seems to mirror. Mostly there are none.
pub(super) struct WrongRootGuard<'a> {
    layout: &'a Layout,
    headers: Headers<'a>,
    likelier_roots: Vec<PathBuf>,
}

impl<'a> WrongRootGuard<'a> {
    /// A likelier root is `puzzles` beside `snapshots`, or a folder above ours if the snapshots
    /// repeat the way from there to ours.
    pub(super) fn new(layout: &'a Layout) -> Self {
        let Layout { real_root, real_snapshots, .. } = layout;
        let mut likelier_roots = Vec::new();
        if real_snapshots.ends_with("snapshots") {
            likelier_roots.push(resolved(&real_snapshots.with_file_name("puzzles")));
        }
        for above in real_root.ancestors() {
            if real_root.strip_prefix(above).is_ok_and(|way| real_snapshots.join(way).is_dir()) {
                likelier_roots.push(above.to_owned());
            }
        }
        likelier_roots.retain(|root| root != real_root);
        Self { layout, headers: Headers::new(layout), likelier_roots }
    }

    /// Returns why the snapshot at this path below the root must not be written over.
    pub(super) fn against_replacing(&self, subpath: &Path) -> Option<String> {
        let owner = self.likelier_roots.iter().find(|root| self.is_locked_for(root, subpath))?;
        Some(format!("it belongs to {}", nearby(&owner.join(subpath))))
    }

    /// Returns why the puzzle at this path below the root must not get a first snapshot.
    pub(super) fn against_creating(&self, subpath: &Path) -> Option<String> {
        let puzzle = self.layout.real_root.join(subpath);
        for root in &self.likelier_roots {
            if let Ok(other_subpath) = puzzle.strip_prefix(root)
                && self.is_locked_for(root, other_subpath)
            {
                let snapshot = self.layout.snapshot_at(other_subpath);
                return Some(format!("{} locks its puzzle already", shown(&snapshot)));
            }
        }
        None
    }

    /// Returns whether the snapshot at `subpath` locks a puzzle that `root` has there.
    fn is_locked_for(&self, root: &Path, subpath: &Path) -> bool {
        let Ok(bytes) = files::read(&self.layout.snapshot_at(subpath), u64::MAX) else {
            return false;
        };
        let (text, puzzle) = (files::decode_lossy(&bytes), root.join(subpath));
        puzzle.is_file()
            && Body::is_in(&text)
            && !self.headers.is_current(&text, subpath)
            && header::input_file(&text).is_none_or(|named| puzzle.ends_with(named))
    }
}
