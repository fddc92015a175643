//! How today's results differ from earlier ones, case by case.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use serde::Serialize;

use crate::value::Json;

/// What changed about a case. The most serious comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChangeKind {
    /// The same inputs give another answer.
    Solver,
    /// The inputs and the answer changed.
    Answer,
    /// The case had an `expect` at the base, and has none now.
    ExpectRemoved,
    Removed,
    /// The inputs changed, and the answer did not.
    Input,
    /// The same inputs give the same answer, with another proof.
    #[serde(rename = "solver")]
    Proof,
    Added,
    /// The case is in another file, with the same results.
    Moved,
    /// The whole file moved, with the same results.
    Renamed,
}

impl ChangeKind {
    /// Returns whether a result changed, or lost its guard.
    pub(crate) fn is_serious(self) -> bool {
        self <= Self::Removed || self == Self::Proof
    }
}

/// One thing that happened to a case, or to a file that was renamed.
#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) kind: ChangeKind,
    pub(crate) puzzle: PathBuf,
    /// The file that the case came from, if that is another.
    pub(crate) old_puzzle: Option<PathBuf>,
    /// 1, or all the cases of a renamed file.
    pub(crate) cases: usize,
    /// A removed case has the number that it had.
    pub(crate) number: Option<usize>,
    pub(crate) name: Option<String>,
    pub(crate) line: Option<usize>,
    pub(crate) old_answer: Option<Json>,
    pub(crate) answer: Option<Json>,
    pub(crate) old_input: Option<Json>,
    pub(crate) input: Option<Json>,
    /// Known only against a base, because no snapshot has an `expect`.
    pub(crate) old_expect: Option<Json>,
    pub(crate) expect: Option<Json>,
    /// Empty but for a [`ChangeKind::Proof`].
    pub(crate) proof_keys: Vec<ProofKey>,
    /// Why a removed case is not checked, if its file is still there.
    pub(crate) reason: Option<UncheckedReason>,
    /// A file of today that has the inputs of a removed case, whose answer is therefore not lost.
    pub(crate) same_inputs_in: Option<PathBuf>,
    /// The diff of a case that was edited or removed.
    pub(crate) hunk: Option<Box<Hunk>>,
}

/// A key of a proof that is not as it was, such as `detail.wins`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ProofKey {
    pub(crate) edit: KeyEdit,
    pub(crate) name: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum KeyEdit {
    Changed,
    Removed,
    Added,
}

impl Change {
    pub(crate) fn new(kind: ChangeKind, puzzle: PathBuf) -> Self {
        Self {
            kind,
            puzzle,
            old_puzzle: None,
            cases: 1,
            number: None,
            name: None,
            line: None,
            old_answer: None,
            answer: None,
            old_input: None,
            input: None,
            old_expect: None,
            expect: None,
            proof_keys: Vec::new(),
            reason: None,
            same_inputs_in: None,
            hunk: None,
        }
    }

    /// Returns the index of the case in today's file, unless it was removed or stands for a file.
    pub(crate) fn case_index(&self) -> Option<usize> {
        self.line.map(|_| self.number.map_or(0, |number| number - 1))
    }

    /// Returns whether the case had an `expect`, and has another now.
    pub(crate) fn has_rewritten_expect(&self) -> bool {
        matches!((&self.old_expect, &self.expect), (Some(old), Some(new)) if old != new)
    }
}

/// How today's results differ from the snapshots at a git revision.
#[derive(Debug)]
pub(crate) struct SinceBase {
    pub(crate) counts: BaseCounts,
    /// Sorted by path, and then as in the file.
    pub(crate) changes: Vec<Change>,
    pub(crate) notes: Vec<Note>,
}

/// What became of the cases that were locked at the base. Each counts once.
#[derive(Debug, Default)]
pub(crate) struct BaseCounts {
    /// Each under its most serious change.
    pub(crate) changed: BTreeMap<ChangeKind, usize>,
    pub(crate) not_compared: usize,
    pub(crate) unchanged: usize,
}

impl BaseCounts {
    pub(crate) fn cases(&self) -> usize {
        self.changed.values().sum::<usize>() + self.not_compared + self.unchanged
    }
}

/// Something that a reviewer must know besides the changes.
#[derive(Debug)]
pub(crate) struct Note {
    pub(crate) kind: NoteKind,
    pub(crate) path: Option<PathBuf>,
    pub(crate) message: &'static str,
    /// Users' own text that follows the message, kept apart so that it stays text.
    pub(crate) detail: Option<String>,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, path: PathBuf, message: &'static str) -> Self {
        Self { kind, path: Some(path), message, detail: None }
    }

    /// Returns the message with its detail.
    pub(crate) fn text(&self) -> String {
        match &self.detail {
            Some(detail) => format!("{}: {detail}", self.message),
            None => self.message.to_owned(),
        }
    }
}

/// The field `note` of the JSON report. Notes are shown in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NoteKind {
    SettingsChanged,
    NoMergeBase,
    NoBaseSnapshots,
    UnreadableBase,
    NotCompared,
}

/// One case that was added, changed, moved or removed, as the lines of its snapshot.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hunk {
    /// The case's index among the old snapshot's cases if it has no new lines, else among the new.
    pub(crate) index: usize,
    /// With its quotes.
    pub(crate) name: Option<String>,
    /// The case stands somewhere else on the side where this hunk has no lines.
    pub(crate) is_move: bool,
    pub(crate) old: Lines,
    pub(crate) new: Lines,
}

/// Adjacent lines of a snapshot file.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lines {
    /// The number of the first line, counted from 0.
    pub(crate) start: usize,
    pub(crate) text: String,
}

impl Lines {
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.lines().count()
    }
}

/// Why a puzzle file that may well exist was not checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum UncheckedReason {
    #[serde(rename = "excluded")]
    Excluded,
    #[serde(rename = "hidden")]
    Hidden,
    #[serde(rename = "outside the root")]
    OutsideRoot,
    #[serde(rename = "behind a link")]
    BehindLink,
    #[serde(rename = "out of reach")]
    OutOfReach,
    #[serde(rename = "not checked out")]
    NotCheckedOut,
}
