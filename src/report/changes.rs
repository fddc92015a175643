//! How today's results differ from earlier ones, case by case.

use std::ops::Range;
use std::path::PathBuf;

use serde::Serialize;

use crate::value::Json;

/// What changed about a case. The most serious comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChangeKind {
    /// The inputs are the same, but the answer or the detail is not.
    Solver,
    /// The inputs and the answer changed.
    Answer,
    /// The inputs changed, and the answer did not.
    Input,
    Added,
    Removed,
    /// The whole file moved, with the same results.
    Renamed,
}

impl ChangeKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Solver, Self::Answer, Self::Input, Self::Added, Self::Removed, Self::Renamed];

    /// Whether a result changed, and not only an input or the set of cases.
    pub(crate) fn is_serious(self) -> bool {
        matches!(self, Self::Solver | Self::Answer)
    }

    pub(crate) fn count_in(self, changes: &[Change]) -> usize {
        changes.iter().filter(|change| change.kind == self).count()
    }
}

#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) kind: ChangeKind,
    pub(crate) puzzle: PathBuf,
    /// For a file that was renamed.
    pub(crate) old_puzzle: Option<PathBuf>,
    /// Whether every case of the file was added, or removed.
    pub(crate) is_whole_file: bool,
    /// For a removed case, the number that it had.
    pub(crate) number: Option<usize>,
    pub(crate) name: Option<String>,
    pub(crate) line: Option<usize>,
    pub(crate) old_answer: Option<Json>,
    pub(crate) answer: Option<Json>,
}

impl Change {
    pub(crate) fn new(kind: ChangeKind, puzzle: PathBuf) -> Self {
        Self {
            kind,
            puzzle,
            old_puzzle: None,
            is_whole_file: false,
            number: None,
            name: None,
            line: None,
            old_answer: None,
            answer: None,
        }
    }

    pub(crate) fn has_new_answer(&self) -> bool {
        match (&self.old_answer, &self.answer) {
            (Some(old), Some(new)) => old.text() != new.text(),
            _ => false,
        }
    }
}

/// How today's results differ from the snapshots at a git revision.
#[derive(Debug)]
pub(crate) struct SinceBase {
    /// As it was given.
    pub(crate) revision: String,
    /// Sorted by path and by place in the file.
    pub(crate) changes: Vec<Change>,
    /// For the files that exist on both sides and differ.
    pub(crate) diffs: Vec<FileDiff>,
}

#[derive(Debug)]
pub(crate) struct FileDiff {
    pub(crate) puzzle: PathBuf,
    pub(crate) hunks: Vec<Hunk>,
}

/// One case that was added, changed or removed, as the lines of its snapshot.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Hunk {
    /// The case's index among the old snapshot's cases if it is gone, else among the new ones.
    pub(crate) index: usize,
    /// In quotes.
    pub(crate) name: Option<String>,
    pub(crate) old: Lines,
    pub(crate) new: Lines,
}

impl Hunk {
    pub(crate) fn is_removal(&self) -> bool {
        self.new.text.is_empty()
    }
}

/// Some lines of a snapshot file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    /// The first one's number, counted from 0.
    pub(crate) start: usize,
    pub(crate) text: String,
}

impl Lines {
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.lines().count()
    }
}
