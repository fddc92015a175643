//! Says what changed between earlier snapshots and today's results, in a reviewer's terms.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::body::{Body, LockedCase};
use super::edit::{kind_of_edit, proof_keys};
use super::hunks;
use super::pairing::{FileBody, PairedCase, Pairing};
use crate::files::by_bytes;
use crate::report::{BaseCounts, Change, ChangeKind, FileResult, Hunk, Report, UncheckedReason};
use crate::value::Json;

/// A snapshot as it was. No two that are compared together have one puzzle.
pub(super) struct OldSnapshot {
    pub(super) puzzle: PathBuf,
    pub(super) header_lines: usize,
    pub(super) body: Body,
    pub(super) expects: OldExpects,
    /// Why the puzzle file is not checked today, if it is still there.
    pub(super) reason: Option<UncheckedReason>,
}

/// The `expect`s that a snapshot's puzzle file had.
pub(super) enum OldExpects {
    Unknown,
    /// The file has not been edited.
    AsToday,
    /// One for each case of the snapshot.
    Listed(Vec<Option<Json>>),
}

/// Earlier cases paired with today's. The changes and the diffs all come from this.
pub(super) struct Comparison<'a> {
    earlier: &'a [&'a OldSnapshot],
    today: &'a [&'a FileResult],
    pairing: Pairing<'a>,
}

impl OldSnapshot {
    pub(super) fn new(puzzle: PathBuf, header: &str, body: Body) -> Self {
        let header_lines = header.lines().count();
        Self { puzzle, header_lines, body, expects: OldExpects::Unknown, reason: None }
    }
}

/// Pairs the cases, and lets `read` look at the outcome. `today` are files with no invalid case. A
/// file that is the same on both sides can be left out.
pub(super) fn compare<T>(
    earlier: &[&OldSnapshot],
    today: &[&FileResult],
    read: impl FnOnce(&Comparison<'_>) -> T,
) -> T {
    let bodies: Vec<Body> =
        today.par_iter().map(|file| Body::of(file).unwrap_or_default()).collect();
    let old: Vec<_> =
        earlier.iter().map(|old| FileBody { path: &old.puzzle, body: &old.body }).collect();
    let new: Vec<_> =
        today.iter().zip(&bodies).map(|(file, body)| FileBody { path: &file.path, body }).collect();
    read(&Comparison { earlier, today, pairing: Pairing::new(&old, &new) })
}

impl Comparison<'_> {
    /// Returns all changes, sorted by path and then as in the file. `report` has all of
    /// today's files.
    pub(super) fn changes(&self, report: &Report) -> Vec<Change> {
        let removed: Vec<&PairedCase<'_>> =
            self.pairing.old.cases.iter().filter(|case| case.partner.is_none()).collect();
        let holders = holders_of_inputs(&removed, report);
        let mut changes: Vec<Change> =
            removed.par_iter().map(|case| self.removal(case, &holders)).collect();
        changes.par_extend(
            (0..self.today.len()).into_par_iter().flat_map_iter(|file| self.in_file(file)),
        );
        changes.sort_by(|a, b| by_bytes(&a.puzzle, &b.puzzle).then(a.number.cmp(&b.number)));
        changes
    }

    /// Returns the changes against the stored snapshots. A stale one that is only left over from an
    /// accepted rename loses nothing with the cases that another file has.
    pub(super) fn unaccepted_changes(&self, report: &Report) -> Vec<Change> {
        let mut left_over: HashSet<&Path> = HashSet::default();
        for (index, file) in self.pairing.old.files.iter().enumerate() {
            let is_carried_on =
                self.pairing.old.cases_of(index).iter().any(|case| case.partner.is_some());
            if !is_carried_on && report.file(file.path).is_none() {
                left_over.insert(file.path);
            }
        }
        let mut changes = self.changes(report);
        changes.retain(|change| {
            change.same_inputs_in.is_none() || !left_over.contains(&*change.puzzle)
        });
        changes
    }

    /// Counts each earlier case under its most serious change, or as unchanged.
    pub(super) fn count_into(&self, counts: &mut BaseCounts) {
        let mut count = |kind: Option<ChangeKind>| match kind {
            Some(kind) => *counts.changed.entry(kind).or_default() += 1,
            None => counts.unchanged += 1,
        };
        for _ in self.pairing.old.cases.iter().filter(|old| old.partner.is_none()) {
            count(Some(ChangeKind::Removed));
        }
        for file in 0..self.today.len() {
            let is_renamed = self.former_path(file).is_some();
            let moved = if is_renamed { ChangeKind::Renamed } else { ChangeKind::Moved };
            for new in self.pairing.new.cases_of(file) {
                let Some(old) = self.partner(new) else { continue };
                let kinds = [
                    kind_of_edit(&old.locked, &new.locked),
                    self.has_lost_expect(old, new).then_some(ChangeKind::ExpectRemoved),
                    self.has_moved(old, new).then_some(moved),
                ];
                count(kinds.into_iter().flatten().min());
            }
        }
    }

    /// Returns the diff of a file of today against its own earlier snapshot, if it has one.
    pub(super) fn hunks(&self, file: usize) -> Vec<Hunk> {
        match self.pairing.new.files[file].partner {
            Some(old) if self.earlier[old].puzzle == self.today[file].path => {
                hunks::of_file(&self.pairing, old, file, self.earlier[old].header_lines)
            }
            _ => Vec::new(),
        }
    }

    fn in_file(&self, file: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        let former_path = self.former_path(file);
        if let Some(former_path) = former_path {
            let renamed = Change::new(ChangeKind::Renamed, self.today[file].path.clone());
            let cases = self.today[file].cases.len();
            changes.push(Change { old_puzzle: Some(former_path.to_owned()), cases, ..renamed });
        }
        for new in self.pairing.new.cases_of(file) {
            let Some(old) = self.partner(new) else {
                changes.push(self.change(ChangeKind::Added, None, new));
                continue;
            };
            if let Some(kind) = kind_of_edit(&old.locked, &new.locked) {
                changes.push(self.edit(kind, old, new));
            } else if former_path.is_none() && self.has_moved(old, new) {
                changes.push(self.change(ChangeKind::Moved, Some(old), new));
            }
            if self.has_lost_expect(old, new) {
                changes.push(self.change(ChangeKind::ExpectRemoved, Some(old), new));
            }
        }
        changes
    }

    /// Returns the old path of a new file that only replaces a gone one, with the same cases and
    /// results.
    fn former_path(&self, file: usize) -> Option<&Path> {
        let former = self.pairing.new.files[file].partner?;
        let (path, cases) = (&self.earlier[former].puzzle, self.pairing.new.cases_of(file));
        let is_unchanged = |new: &PairedCase<'_>| {
            self.partner(new).is_some_and(|old| {
                old.file == former && kind_of_edit(&old.locked, &new.locked).is_none()
            })
        };
        let is_renamed = *path != self.today[file].path
            && self.earlier[former].body.len() == cases.len()
            && cases.iter().all(is_unchanged);
        is_renamed.then_some(path)
    }

    fn partner(&self, new: &PairedCase<'_>) -> Option<&PairedCase<'_>> {
        Some(&self.pairing.old.cases[new.partner?])
    }

    fn has_moved(&self, old: &PairedCase<'_>, new: &PairedCase<'_>) -> bool {
        self.earlier[old.file].puzzle != self.today[new.file].path
    }

    fn has_lost_expect(&self, old: &PairedCase<'_>, new: &PairedCase<'_>) -> bool {
        self.old_expect(old, new).is_some() && self.expect(new).is_none()
    }

    fn old_expect(&self, old: &PairedCase<'_>, new: &PairedCase<'_>) -> Option<&Json> {
        match &self.earlier[old.file].expects {
            OldExpects::Unknown => None,
            OldExpects::AsToday => self.expect(new),
            OldExpects::Listed(expects) => expects[old.locked.index].as_ref(),
        }
    }

    fn expect(&self, new: &PairedCase<'_>) -> Option<&Json> {
        self.today[new.file].cases[new.locked.index].answered()?.expect.as_ref()
    }

    fn edit(&self, kind: ChangeKind, old: &PairedCase<'_>, new: &PairedCase<'_>) -> Change {
        let header_lines = self.earlier[old.file].header_lines;
        let hunk = hunks::of_case(Some(old.locked), Some(new.locked), header_lines);
        let mut change = Change { hunk: Some(Box::new(hunk)), ..self.change(kind, Some(old), new) };
        if kind == ChangeKind::Proof {
            change.proof_keys = proof_keys(&old.locked, &new.locked);
        } else {
            change.old_input = old.locked.input();
        }
        change
    }

    fn change(
        &self,
        kind: ChangeKind,
        old: Option<&PairedCase<'_>>,
        new: &PairedCase<'_>,
    ) -> Change {
        let file = self.today[new.file];
        let case = &file.cases[new.locked.index];
        let moved = old.filter(|old| self.has_moved(old, new));
        Change {
            old_puzzle: moved.map(|old| self.earlier[old.file].puzzle.clone()),
            number: case.number(),
            name: case.name().map(str::to_owned),
            line: case.line(),
            old_answer: old.and_then(|old| old.locked.answer()),
            answer: case.answered().map(|answered| answered.answer.clone()),
            input: case.answered().map(|answered| answered.input.clone()),
            old_expect: old.and_then(|old| self.old_expect(old, new)).cloned(),
            expect: self.expect(new).cloned(),
            ..Change::new(kind, file.path.clone())
        }
    }

    fn removal(
        &self,
        PairedCase { locked, file, .. }: &PairedCase<'_>,
        holders: &Holders<'_>,
    ) -> Change {
        let earlier = self.earlier[*file];
        Change {
            number: (earlier.body.len() > 1).then_some(locked.index + 1),
            name: locked.name(),
            old_answer: locked.answer(),
            old_input: locked.input(),
            hunk: Some(Box::new(hunks::of_case(Some(*locked), None, earlier.header_lines))),
            reason: earlier.reason,
            same_inputs_in: holders.get(&locked.inputs_text()).map(|path| path.to_path_buf()),
            ..Change::new(ChangeKind::Removed, earlier.puzzle.clone())
        }
    }
}

/// Maps the lines of some inputs to the first file of today that has a case with them.
type Holders<'a> = HashMap<String, &'a Path>;

fn holders_of_inputs<'a>(removed: &[&PairedCase<'_>], report: &'a Report) -> Holders<'a> {
    let mut holders = Holders::default();
    if removed.is_empty() {
        return holders;
    }
    let wanted: HashSet<String> = removed.iter().map(|case| case.locked.inputs_text()).collect();
    let wanted_in = |file: &FileResult| -> Vec<String> {
        let body = Body::of(file).unwrap_or_default();
        body.cases()
            .iter()
            .map(LockedCase::inputs_text)
            .filter(|one| wanted.contains(one))
            .collect()
    };
    let found: Vec<Vec<String>> = report.files.par_iter().map(wanted_in).collect();
    for (file, questions) in report.files.iter().zip(found) {
        for inputs_text in questions {
            holders.entry(inputs_text).or_insert(&file.path);
        }
    }
    holders
}
