//! Snapshots whose puzzle file is gone. They may get deleted, so any doubt is kept with them.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::layout::Layout;
use super::owner::{Owner, Owners};
use super::stored;
use crate::files::shown;

pub(super) struct Orphan {
    pub(super) puzzle: PathBuf,
    pub(super) snapshot: PathBuf,
    pub(super) standing: Standing,
}

pub(super) enum Standing {
    /// Ours, and safe to delete.
    Stale,
    /// Probably stale, but only a person may delete it, for this reason.
    Doubtful(String),
    /// Not ours, for this reason.
    Foreign(String),
}

impl Orphan {
    /// `None` if the snapshot has gone too.
    pub(super) fn examine(
        layout: &Layout,
        owners: &Owners<'_>,
        puzzle: PathBuf,
        snapshot: PathBuf,
    ) -> Option<Self> {
        let standing = match stored::read_loosely(&snapshot) {
            Err(error) if error.kind() == ErrorKind::NotFound && !snapshot.is_symlink() => {
                return None;
            }
            Err(error) => Standing::Doubtful(format!("it cannot be read: {error}")),
            Ok(text) => match owners.of(&text, &layout.below_root(&puzzle)) {
                Owner::OtherTool => Standing::Foreign("another tool wrote it".to_owned()),
                Owner::OtherRoot => Standing::Foreign("it belongs to another root".to_owned()),
                Owner::OtherPuzzle(other) => {
                    Standing::Foreign(format!("it belongs to {}", nearby(&other)))
                }
                Owner::Either(other) => {
                    Standing::Doubtful(format!("it may belong to {}", nearby(&other)))
                }
                Owner::ThisRoot => match link_between(&layout.snapshots, &snapshot) {
                    Some(link) => {
                        Standing::Doubtful(format!("it lies behind the link {}", shown(link)))
                    }
                    None => Standing::Stale,
                },
            },
        };
        Some(Self { puzzle, snapshot, standing })
    }
}

/// The outermost folder below `top` on the way to `file` that is a link.
pub(super) fn link_between<'a>(top: &Path, file: &'a Path) -> Option<&'a Path> {
    let depth = file.strip_prefix(top).ok()?.components().count();
    file.ancestors().take(depth).skip(1).filter(|folder| folder.is_symlink()).last()
}

/// An absolute path, shown from the current directory if it lies in that.
pub(super) fn nearby(path: &Path) -> String {
    let here = fs::canonicalize(".").unwrap_or_default();
    shown(path.strip_prefix(here).unwrap_or(path)).into_owned()
}

/// Behind an unreadable folder or a broken link, a puzzle may only be out of reach.
pub(super) fn is_gone(puzzle: &Path) -> bool {
    match fs::metadata(puzzle) {
        Ok(metadata) => metadata.is_dir(),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            let nearest_entry = puzzle.ancestors().find(|path| path.symlink_metadata().is_ok());
            nearest_entry.is_none_or(Path::exists)
        }
        Err(_) => false,
    }
}
