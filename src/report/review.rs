//! How results compare with their snapshots.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Change, Hunk, PuzzleFile, Report, SinceBase, UncheckedReason};
use crate::files::{Fingerprint, by_bytes};

/// What [`check`](crate::snapshot::check) found.
#[derive(Debug)]
pub struct Review {
    pub(crate) report: Report,
    pub(crate) snapshots: Vec<SnapshotResult>,
    pub(crate) unchecked: Vec<UncheckedSnapshot>,
    /// How the results differ from the stored snapshots.
    pub(crate) unaccepted: Vec<Change>,
    pub(crate) base: Option<SinceBase>,
}

impl Review {
    /// Returns the results of the puzzles.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Returns a result for each file that has no invalid case and for each stale snapshot, sorted
    /// by the puzzle's path.
    pub fn snapshots(&self) -> &[SnapshotResult] {
        &self.snapshots
    }

    /// Returns whether no case failed or is invalid, and every snapshot matched.
    pub fn is_success(&self) -> bool {
        self.report.is_success()
            && self.snapshots.iter().all(|result| result.status == SnapshotStatus::Matched)
    }

    /// Returns what a reviewer should look at: all since the base, or else what is not accepted
    /// yet.
    pub(crate) fn changes(&self) -> &[Change] {
        self.base.as_ref().map_or(&self.unaccepted, |base| &base.changes)
    }

    pub(crate) fn snapshot_of(&self, puzzle: &Path) -> Option<&SnapshotResult> {
        Some(&self.snapshots[position(&self.snapshots, puzzle)?])
    }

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

/// A snapshot that is not stale, although its puzzle was not checked.
#[derive(Debug)]
pub(crate) struct UncheckedSnapshot {
    pub(crate) snapshot: PathBuf,
    pub(crate) reason: UncheckedReason,
}

/// Returns where a puzzle's result is among sorted ones.
pub(crate) fn position(snapshots: &[SnapshotResult], puzzle: &Path) -> Option<usize> {
    snapshots.binary_search_by(|result| by_bytes(&result.puzzle, puzzle)).ok()
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct SnapshotCounts {
    pub(crate) matched: usize,
    pub(crate) changed: usize,
    pub(crate) new: usize,
    pub(crate) stale: usize,
}

/// How one puzzle file compares with its snapshot.
#[derive(Debug)]
pub struct SnapshotResult {
    pub(crate) puzzle: PathBuf,
    pub(crate) snapshot: PathBuf,
    pub(crate) status: SnapshotStatus,
    pub(crate) reason: Option<String>,
    /// A renamed file has a new snapshot and a stale one. Each names the other's puzzle file here.
    pub(crate) twin: Option<PathBuf>,
    /// The diff of a changed snapshot that could be read.
    pub(crate) hunks: Vec<Hunk>,
    /// Kept for a snapshot that matched, if it is to be compared with a base.
    pub(crate) fingerprint: Option<Box<Fingerprint>>,
}

impl SnapshotResult {
    pub(crate) fn new(puzzle: PathBuf, snapshot: PathBuf, status: SnapshotStatus) -> Self {
        Self {
            puzzle,
            snapshot,
            status,
            reason: None,
            twin: None,
            hunks: Vec::new(),
            fingerprint: None,
        }
    }

    /// Returns whether `accept --prune` would delete it.
    pub(crate) fn is_prunable(&self) -> bool {
        self.status == SnapshotStatus::Stale && self.reason.is_none()
    }

    /// Returns the puzzle file. For a stale snapshot it no longer exists.
    pub fn puzzle(&self) -> &Path {
        &self.puzzle
    }

    /// Returns the snapshot file. A new one does not exist yet.
    pub fn snapshot(&self) -> &Path {
        &self.snapshot
    }

    /// Returns how the two compare.
    pub fn status(&self) -> SnapshotStatus {
        self.status
    }

    /// Returns why a snapshot that counts as changed could not be read, or why pruning would keep a
    /// stale one.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }
}

impl PuzzleFile for &SnapshotResult {
    fn puzzle(&self) -> &Path {
        &self.puzzle
    }

    fn is_stale(&self) -> bool {
        self.is_prunable()
    }
}

/// Whether a snapshot holds its puzzle file's results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SnapshotStatus {
    /// The snapshot holds today's results.
    Matched,
    /// The snapshot holds other results, or cannot be read.
    Changed,
    /// The file has no snapshot yet.
    New,
    /// The snapshot's puzzle file is gone.
    Stale,
}
