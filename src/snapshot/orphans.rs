//! What becomes of a snapshot whose puzzle is not checked. Only one that is surely stale is deleted.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::body::Body;
use super::changes::OldSnapshot;
use super::checkout::Checkout;
use super::header::{self, Headers};
use super::layout::Layout;
use super::stored::StoredSnapshot;
use crate::files::{self, is_gone, link_between, nearby};
use crate::registry::Registry;
use crate::report::{Action, UncheckedReason, Update};
use crate::text::shown;

/// A snapshot whose puzzle is not checked.
pub(super) struct Orphan {
    pub(super) puzzle: PathBuf,
    pub(super) snapshot: PathBuf,
    pub(super) fate: Fate,
}

/// What to make of an orphan: the first of these that fits.
pub(super) enum Fate {
    OtherTool,
    Unchecked(UncheckedReason),
    /// The snapshot locks this puzzle of another root.
    OtherRoot(PathBuf),
    /// The snapshot is probably stale, but for this reason only a person may delete it.
    Doubtful(String),
    /// The snapshot is safe to delete, and holds these cases.
    Stale(OldSnapshot),
}

/// Decides the fate of one root's orphans.
pub(super) struct Examiner<'a> {
    registry: &'a Registry,
    layout: &'a Layout,
    headers: Headers<'a>,
    checkout: Checkout<'a>,
}

impl Orphan {
    /// Returns the cases of a stale snapshot.
    pub(super) fn stale_cases(&self) -> Option<&OldSnapshot> {
        if let Fate::Stale(earlier) = &self.fate { Some(earlier) } else { None }
    }

    /// Returns what `accept` says of leaving the snapshot alone, if anything. Someone who `prunes`
    /// may have expected more to go.
    pub(super) fn kept(self, prunes: bool) -> Option<Update> {
        let reason = match self.fate {
            Fate::Stale(_) => None,
            Fate::Doubtful(doubt) => Some(doubt),
            Fate::OtherTool if prunes => Some("another tool wrote it".to_owned()),
            Fate::OtherRoot(other) if prunes => Some(format!("it belongs to {}", nearby(&other))),
            Fate::Unchecked(UncheckedReason::NotCheckedOut) if prunes => {
                Some("its puzzle file is not checked out".to_owned())
            }
            Fate::OtherTool | Fate::OtherRoot(_) | Fate::Unchecked(_) => return None,
        };
        Some(Update { reason, ..Update::new(self.puzzle, self.snapshot, Action::Kept) })
    }
}

impl<'a> Examiner<'a> {
    pub(super) fn new(registry: &'a Registry, layout: &'a Layout) -> Self {
        let checkout = Checkout::new(&layout.real_root);
        Self { registry, layout, headers: Headers::new(layout), checkout }
    }

    /// Returns an orphan's fate, unless it was deleted meanwhile. `left_out` says why the search
    /// would not have taken the puzzle.
    pub(super) fn fate(
        &self,
        puzzle: &Path,
        snapshot: &Path,
        left_out: Option<UncheckedReason>,
    ) -> Option<Fate> {
        let subpath = self.layout.below_root(puzzle);
        let bytes = match files::read(snapshot, u64::MAX) {
            Err(error) if error.kind() == ErrorKind::NotFound && !snapshot.is_symlink() => {
                return None;
            }
            bytes => bytes,
        };
        let text = files::decode_lossy(bytes.as_deref().unwrap_or_default());
        if is_another_tools(&text, &subpath) {
            return Some(Fate::OtherTool);
        }

        if let Some(reason) = left_out {
            return Some(Fate::Unchecked(reason));
        }
        if !is_gone(puzzle) {
            return Some(Fate::Unchecked(UncheckedReason::OutOfReach));
        }
        let is_left_out_by_git = self.checkout.leaves_out(&subpath);
        if is_left_out_by_git == Ok(true) {
            return Some(Fate::Unchecked(UncheckedReason::NotCheckedOut));
        }
        if let Some(other) = self.headers.puzzle_of_other_root(&text, &subpath) {
            return Some(Fate::OtherRoot(other));
        }

        let stored = match &bytes {
            // An empty file has nothing to lose.
            Ok(bytes) if bytes.is_empty() => {
                StoredSnapshot::Read { header: String::new(), body: Body::default() }
            }
            Ok(bytes) => StoredSnapshot::of(bytes, self.registry),
            Err(error) => StoredSnapshot::Unreadable(error.to_string()),
        };
        let (header, body) = match stored {
            StoredSnapshot::Read { header, body } => (header, body),
            StoredSnapshot::Unreadable(why) => {
                return Some(Fate::Doubtful(format!("it cannot be read: {why}")));
            }
            StoredSnapshot::Missing => return None,
        };
        Some(if let Some(link) = link_between(&self.layout.snapshots, snapshot) {
            Fate::Doubtful(format!("it lies behind the link {}", shown(link)))
        } else if !text.is_empty() && self.headers.names_no_root(&text, &subpath) {
            Fate::Doubtful("its header names no root".to_owned())
        } else if let Err(failure) = is_left_out_by_git {
            Fate::Doubtful(format!("git cannot say whether its puzzle is checked out ({failure})"))
        } else {
            Fate::Stale(OldSnapshot::new(puzzle.to_owned(), &header, body))
        })
    }
}

/// Returns whether a file in the snapshot of `subpath` has a body unlike ours, or the name
/// `test@file` that insta's `glob!` gives.
pub(super) fn is_another_tools(text: &str, subpath: &Path) -> bool {
    let name = subpath.file_name().unwrap_or_default();
    let is_named_by_glob = name.as_encoded_bytes().contains(&b'@')
        && header::input_file(text).is_some_and(|named| named.file_name() != Some(name));
    is_named_by_glob || !(text.is_empty() || Body::is_in(text))
}
