//! What became of the snapshots when the results were accepted.

use std::io;
use std::path::{Path, PathBuf};

use super::{Change, ChangeGroup, Entry, PuzzleFile, Report};
use crate::value::Json;

/// What [`accept`](crate::snapshot::accept) did.
#[derive(Debug)]
pub struct Acceptance {
    pub(crate) report: Report,
    pub(crate) updates: Vec<Update>,
    /// What the snapshots hold now that they did not before.
    pub(crate) changes: Vec<Change>,
    /// Whether a person has seen the changes already, one by one.
    pub(crate) was_asked: bool,
    pub(crate) corrections: Corrections,
    /// How many snapshots were left as they are, because a person did not approve.
    pub(crate) declined: usize,
}

/// Something that `accept` would write or delete.
pub(crate) enum Proposal<'a> {
    /// The answer of this case would replace its `expect`. `change` is how the case differs from
    /// its snapshot.
    Expect { entry: Entry<'a>, change: Option<&'a Change> },
    /// Snapshots that would be written or deleted together.
    Snapshots { updates: &'a [&'a Update], changes: &'a [ChangeGroup<'a>] },
}

/// Which question of how many is asked, counted from 1.
#[derive(Clone, Copy)]
pub(crate) struct QuestionNumber {
    pub(crate) this: usize,
    pub(crate) total: usize,
}

/// A person's answer to a [`Proposal`].
#[derive(Clone, Copy)]
pub(crate) enum Decision {
    Yes,
    No,
    /// Approves this proposal and all the rest.
    All,
    /// Declines this proposal and all the rest.
    Stop,
}

/// What became of the wrong `expect`s.
#[derive(Debug, Default)]
pub(crate) struct Corrections {
    pub(crate) made: Vec<Correction>,
    /// The files that were not rewritten, each with the reason.
    pub(crate) left_alone: Vec<(PathBuf, String)>,
}

/// One `expect` that `--update-expect` rewrote.
#[derive(Debug)]
pub(crate) struct Correction {
    /// An index into the report, as `case` is into that file.
    pub(crate) file: usize,
    pub(crate) case: usize,
    pub(crate) old: Json,
}

impl Acceptance {
    /// Returns the results of the puzzles.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Returns an update for each file in which no case failed or is invalid, and then those of the
    /// stale snapshots.
    pub fn updates(&self) -> &[Update] {
        &self.updates
    }

    /// Returns whether no case failed or is invalid, and nothing went wrong in writing or deleting.
    pub fn is_success(&self) -> bool {
        self.report.is_success() && self.updates.iter().all(|update| update.error.is_none())
    }
}

/// What was done about one snapshot, or tried.
#[derive(Debug)]
pub struct Update {
    pub(crate) puzzle: PathBuf,
    pub(crate) snapshot: PathBuf,
    pub(crate) action: Action,
    pub(crate) reason: Option<String>,
    pub(crate) error: Option<io::Error>,
}

impl Update {
    pub(crate) fn new(puzzle: PathBuf, snapshot: PathBuf, action: Action) -> Self {
        Self { puzzle, snapshot, action, reason: None, error: None }
    }

    /// Returns the snapshot file.
    pub fn snapshot(&self) -> &Path {
        &self.snapshot
    }

    /// Returns what was done, unless there is an [error](Self::error).
    pub fn action(&self) -> Action {
        self.action
    }

    /// Returns why pruning kept the file.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// Returns why the action failed.
    pub fn error(&self) -> Option<&io::Error> {
        self.error.as_ref()
    }
}

impl PuzzleFile for &Update {
    fn puzzle(&self) -> &Path {
        &self.puzzle
    }

    fn is_stale(&self) -> bool {
        self.action == Action::Deleted || (self.action == Action::Kept && self.reason.is_none())
    }
}

/// What was done about a snapshot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The snapshot was written for the first time.
    Created,
    /// The snapshot was written again.
    Updated,
    /// The snapshot was stale, and pruned.
    Deleted,
    /// The snapshot is still there, although its puzzle file was not found.
    Kept,
    /// The snapshot matched.
    Unchanged,
}
