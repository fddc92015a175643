//! Brings one puzzle file's snapshot up to date.

use std::{fs, io};

use super::body::Body;
use super::changes::OldSnapshot;
use super::header::Headers;
use super::layout::Layout;
use super::stored::{self, StoredSnapshot};
use super::wrong_root::WrongRootGuard;
use crate::files;
use crate::registry::Registry;
use crate::report::{Action, FileResult, Update};

/// What would bring one file's snapshot up to date.
pub(super) struct Plan {
    /// Has an error already if the snapshot must not be written.
    pub(super) update: Update,
    /// The results that would be written over.
    pub(super) old: Option<Box<OldSnapshot>>,
    /// The header to write, until that is done.
    header: Option<String>,
}

/// Decides what to write for the files of one root.
pub(super) struct Planner<'a> {
    registry: &'a Registry,
    layout: &'a Layout,
    headers: Headers<'a>,
    guard: WrongRootGuard<'a>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(registry: &'a Registry, layout: &'a Layout) -> Self {
        Self { registry, layout, headers: Headers::new(layout), guard: WrongRootGuard::new(layout) }
    }

    /// Returns `None` for a file with an invalid case.
    pub(super) fn plan(&self, file: &FileResult) -> Option<Plan> {
        let body = Body::of(file)?;
        let subpath = self.layout.below_root(&file.path);
        let snapshot = self.layout.snapshot_at(&subpath);
        let stored = StoredSnapshot::read(&snapshot, self.registry);
        let mut update = Update::new(file.path.clone(), snapshot, Action::Updated);

        let (header, objection) = match &stored {
            StoredSnapshot::Missing => {
                update.action = Action::Created;
                (self.headers.fresh(&subpath), self.guard.against_creating(&subpath))
            }
            StoredSnapshot::Read { header, body: old } if old.text() == body.text() => {
                match self.headers.updated(header, &subpath) {
                    Some(header) if self.guard.against_replacing(&subpath).is_none() => {
                        (header, None)
                    }
                    _ => {
                        update.action = Action::Unchanged;
                        return Some(Plan { update, old: None, header: None });
                    }
                }
            }
            StoredSnapshot::Read { header, .. } => {
                (self.headers.renewed(header, &subpath), self.guard.against_replacing(&subpath))
            }
            StoredSnapshot::Unreadable(_) => {
                // A merge conflict leaves the header whole.
                let bytes = files::read(&update.snapshot, u64::MAX).unwrap_or_default();
                let header = self.headers.renewed(&files::decode_lossy(&bytes), &subpath);
                (header, self.guard.against_replacing(&subpath))
            }
        };
        if let Some(why) = objection {
            update.error =
                Some(io::Error::other(format!("{why}; check `--root`, or delete it first")));
            return Some(Plan { update, old: None, header: None });
        }
        let old = match stored {
            StoredSnapshot::Read { header, body } => {
                Some(Box::new(OldSnapshot::new(file.path.clone(), &header, body)))
            }
            StoredSnapshot::Missing | StoredSnapshot::Unreadable(_) => None,
        };
        Some(Plan { update, old, header: Some(header) })
    }
}

impl Plan {
    /// Returns whether the snapshot is still to be written.
    pub(super) fn is_due(&self) -> bool {
        self.header.is_some()
    }

    /// Returns whether the snapshot holds the file's results.
    pub(super) fn is_fulfilled(&self) -> bool {
        !self.is_due() && self.update.error.is_none()
    }

    /// Returns whether the file's cases can be compared with what the snapshot held before.
    pub(super) fn has_changes(&self) -> bool {
        self.update.error.is_none() && (self.update.action == Action::Created || self.old.is_some())
    }

    pub(super) fn carry_out(&mut self, file: &FileResult) {
        let (Some(header), snapshot) = (self.header.take(), &self.update.snapshot) else { return };
        self.update.error =
            stored::write(snapshot, &header, &Body::of(file).unwrap_or_default()).err();
        if self.update.error.is_none() {
            // What insta left for review is out of date now. Mostly there is nothing.
            let _ = fs::remove_file(snapshot.with_added_extension("new"));
        }
    }
}
