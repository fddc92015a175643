//! The account of the base's cases: each is unchanged, in a change, or in a file that a note names.

use std::path::{Path, PathBuf};

use super::locked::LockedFile;
use super::today::{Absence, Today};
use super::tree::{Blob, Tree};
use crate::error::Error;
use crate::files::{Fingerprint, by_bytes, decode_lossy};
use crate::registry::Registry;
use crate::report::{BaseCounts, FileResult, Note, NoteKind, Review, SinceBase, UncheckedReason};
use crate::snapshot::body::Body;
use crate::snapshot::changes::{self, OldExpects, OldSnapshot};
use crate::snapshot::git::not_fetched;
use crate::snapshot::orphans::is_another_tools;
use crate::snapshot::stored::StoredSnapshot;
use crate::snapshot::unsolved::UnsolvedFile;

/// A file of the base that may not be the same today, and so has to be read.
pub(super) struct DifferingFile<'a> {
    locked: &'a LockedFile<'a>,
    path: PathBuf,
    /// The index of the same file in today's report.
    today: Option<usize>,
    /// If false, a note names the file.
    is_comparable: bool,
    /// The puzzle file has the same bytes today, and so has lost no `expect`.
    has_same_text: bool,
    reason: Option<UncheckedReason>,
}

/// The counts and the notes, while they are being drawn up.
#[derive(Default)]
pub(super) struct Account {
    counts: BaseCounts,
    pub(super) notes: Vec<Note>,
    /// The snapshots that remain to be compared.
    earlier: Vec<OldSnapshot>,
    /// For each file of today's report, whether it remains to be compared.
    is_open: Vec<bool>,
}

impl Account {
    pub(super) fn new(review: &Review) -> Self {
        let mut account = Self::default();
        for file in &review.report.files {
            account.is_open.push(file.is_valid());
            let mut errors = file.cases.iter().filter_map(|case| case.outcome.as_ref().err());
            if !file.is_valid() {
                let message = if errors.all(|error| error.is_timeout) {
                    "a case ran out of time, so its changes are not listed"
                } else {
                    "it has an invalid case, so its changes are not listed"
                };
                account.note(NoteKind::NotCompared, &file.path, message);
            }
        }
        account
    }

    pub(super) fn note(&mut self, kind: NoteKind, path: &Path, message: &'static str) {
        self.notes.push(Note::new(kind, path.to_owned(), message));
    }

    /// Counts the files whose puzzle and snapshot are byte for byte the same, and returns the others.
    pub(super) fn settle_unchanged<'a>(
        &mut self,
        locked: &'a [LockedFile<'a>],
        today: &Today<'_>,
        review: &Review,
    ) -> Result<Vec<DifferingFile<'a>>, Error> {
        let subpaths: Vec<&str> = locked.iter().map(|file| file.subpath.as_str()).collect();
        let mut differing = Vec::new();
        for (locked, index) in locked.iter().zip(today.find_all(&subpaths, &review.report)) {
            let Some(index) = index else {
                differing.push(self.absent(locked, today)?);
                continue;
            };
            let file = &review.report.files[index];
            let has_same_text = is_same(&locked.puzzle, file.fingerprint.as_deref());
            let snapshot =
                review.snapshot_of(&file.path).and_then(|result| result.fingerprint.as_deref());
            if has_same_text && is_same(&locked.snapshot, snapshot) {
                self.counts.unchanged += file.cases.len();
                self.is_open[index] = false;
                continue;
            }
            differing.push(DifferingFile {
                locked,
                path: file.path.clone(),
                today: Some(index),
                is_comparable: file.is_valid(),
                has_same_text,
                reason: None,
            });
        }
        Ok(differing)
    }

    fn absent<'a>(
        &mut self,
        locked: &'a LockedFile<'a>,
        today: &Today<'_>,
    ) -> Result<DifferingFile<'a>, Error> {
        let path = today.path(&locked.subpath);
        let (obstacle, reason) = match today.absence(&locked.subpath)? {
            Absence::NotCheckedOut => (Some("it is not checked out, so it is not compared"), None),
            Absence::Unreadable => (Some("its folder cannot be read, so it is not compared"), None),
            Absence::Removed(reason) => (None, reason),
        };
        if let Some(message) = obstacle {
            self.note(NoteKind::NotCompared, &path, message);
        }
        let is_comparable = obstacle.is_none();
        Ok(DifferingFile { locked, path, today: None, is_comparable, has_same_text: false, reason })
    }

    /// Gets the files from git, and enters their cases.
    pub(super) fn read(
        &mut self,
        mut files: Vec<DifferingFile<'_>>,
        tree: &Tree,
        registry: &Registry,
    ) -> Result<(), Error> {
        // A partial clone lacks what is not checked out, and an older git stops at the first such file.
        files.sort_by_key(|file| !file.is_comparable);
        let snapshots: Vec<_> = files.iter().map(|file| file.locked.snapshot.as_ref()).collect();
        let puzzles: Vec<_> = files.iter().map(|file| file.locked.puzzle.as_ref()).collect();
        let (snapshots, puzzles) = rayon::join(|| tree.read(&snapshots), || tree.read(&puzzles));
        let (snapshots, puzzles) = (snapshots?, puzzles?);

        for ((file, snapshot), puzzle) in files.into_iter().zip(snapshots).zip(puzzles) {
            if file.is_comparable && snapshot.is_none() && file.locked.snapshot.is_some() {
                return Err(not_fetched(&tree.commit));
            }
            self.enter(file, &snapshot.unwrap_or_default(), puzzle.as_deref(), registry);
        }
        self.earlier.sort_by(|a, b| by_bytes(&a.puzzle, &b.puzzle));
        Ok(())
    }

    fn enter(
        &mut self,
        file: DifferingFile<'_>,
        snapshot: &[u8],
        puzzle: Option<&[u8]>,
        registry: &Registry,
    ) {
        let text = decode_lossy(snapshot);
        if puzzle.is_none() && is_another_tools(&text, Path::new(&file.locked.subpath)) {
            return;
        }
        let old_puzzle = || UnsolvedFile::read(puzzle?, registry);
        let (header, body) = match StoredSnapshot::of(snapshot, registry) {
            StoredSnapshot::Read { header, body } if Body::is_in(&text) => (header, body),
            _ => {
                if file.is_comparable {
                    let message =
                        "its snapshot at the base cannot be read, so its changes are not listed";
                    self.note(NoteKind::UnreadableBase, &file.path, message);
                }
                if let Some(index) = file.today {
                    self.is_open[index] = false;
                }
                self.counts.not_compared += old_puzzle().map_or(0, |puzzle| puzzle.cases());
                return;
            }
        };
        if !file.is_comparable {
            self.counts.not_compared += body.len();
            return;
        }

        let mut earlier =
            OldSnapshot { reason: file.reason, ..OldSnapshot::new(file.path, &header, body) };
        if file.has_same_text {
            earlier.expects = OldExpects::AsToday;
        } else {
            self.add_expects(&mut earlier, old_puzzle());
        }
        self.earlier.push(earlier);
    }

    fn add_expects(&mut self, earlier: &mut OldSnapshot, puzzle: Option<UnsolvedFile>) {
        let Some(expects) = puzzle.map(|puzzle| puzzle.expects_in(&earlier.body)) else {
            let message = "its text at the base cannot be read, so a removed expect is not listed";
            return self.note(NoteKind::UnreadableBase, &earlier.puzzle, message);
        };
        if expects.is_out_of_date {
            let message =
                "its snapshot was out of date at the base, so some changes may not be listed";
            self.note(NoteKind::UnreadableBase, &earlier.puzzle, message);
        }
        earlier.expects = OldExpects::Listed(expects.of_cases);
    }

    /// Compares all that is still open.
    pub(super) fn close(mut self, review: &Review) -> SinceBase {
        let files = review.report.files.iter().zip(&self.is_open);
        let today: Vec<&FileResult> =
            files.filter(|(_, is_open)| **is_open).map(|(file, _)| file).collect();
        let earlier: Vec<&OldSnapshot> = self.earlier.iter().collect();
        let changes = changes::compare(&earlier, &today, |comparison| {
            comparison.count_into(&mut self.counts);
            comparison.changes(&review.report)
        });
        self.notes.sort_by_key(|note| (note.kind, note.message));
        SinceBase { counts: self.counts, changes, notes: self.notes }
    }
}

fn is_same(at_base: &Option<Blob<'_>>, today: Option<&Fingerprint>) -> bool {
    matches!((at_base, today), (Some(Blob::Own { id }), Some(today)) if today.is_blob(id))
}
