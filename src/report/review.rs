//! How results compare with their snapshots.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use serde::Serialize;

#[derive(Debug)]
pub(crate) struct Review {
    /// Sorted by the puzzle's path.
    pub(crate) snapshots: Vec<SnapshotResult>,
    /// The shell command that accepts every difference, if there is one to accept.
    pub(crate) mend: Option<String>,
}

impl Review {
    pub(crate) fn counts(&self) -> SnapshotCounts {
        let count = |status| self.snapshots.iter().filter(|one| one.status == status).count();
        SnapshotCounts {
            matched: count(SnapshotStatus::Matched),
            changed: count(SnapshotStatus::Changed),
            new: count(SnapshotStatus::New),
            stale: count(SnapshotStatus::Stale),
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct SnapshotCounts {
    pub(crate) matched: usize,
    pub(crate) changed: usize,
    pub(crate) new: usize,
    pub(crate) stale: usize,
}

#[derive(Debug)]
pub(crate) struct SnapshotResult {
    pub(crate) puzzle: PathBuf,
    pub(crate) snapshot: PathBuf,
    pub(crate) status: SnapshotStatus,
    /// Why a snapshot that counts as changed could not be read.
    pub(crate) unreadable: Option<String>,
    /// The puzzle file's line for the first case that differs.
    pub(crate) line: Option<usize>,
    pub(crate) hunks: Vec<Hunk>,
}

impl SnapshotResult {
    pub(crate) fn stale(puzzle: PathBuf, snapshot: PathBuf) -> Self {
        let status = SnapshotStatus::Stale;
        Self { puzzle, snapshot, status, unreadable: None, line: None, hunks: Vec::new() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SnapshotStatus {
    Matched,
    Changed,
    New,
    Stale,
}

/// One case that was added, changed or removed, with its other lines as context.
#[derive(Debug)]
pub(crate) struct Hunk {
    /// The case's index among the old snapshot's cases if it is gone, else among the new ones.
    pub(crate) index: usize,
    pub(crate) name: Option<String>,
    /// The lines of the old file and the new that it covers, counted from 0.
    pub(crate) old: Range<usize>,
    pub(crate) new: Range<usize>,
    pub(crate) lines: Vec<DiffLine>,
}

#[derive(Debug)]
pub(crate) struct DiffLine {
    pub(crate) sign: Sign,
    pub(crate) text: Box<str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Same,
    Removed,
    Added,
}

/// What `accept` did about one snapshot, or tried to.
#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) snapshot: PathBuf,
    pub(crate) action: Action,
    pub(crate) error: Option<io::Error>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Created,
    Updated,
    Deleted,
    /// Stale, and still there.
    Kept,
    Unchanged,
}
