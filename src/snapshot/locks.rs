//! The one rule of pruning: a stale snapshot may go only if none of its cases can be waiting in a
//! file that is not locked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::body::{Body, LockedCase};
use super::orphans::Orphan;
use super::pairing::Pairing;

/// Which inputs today's files lock, and which files have cases that are not locked.
#[derive(Default)]
pub(super) struct Locks {
    /// The inputs in all stale snapshots, each as [`LockedCase::inputs_text`] gives it.
    stale: HashSet<String>,
    locked: HashSet<String>,
    /// The inputs of cases that were edited or moved, but not locked, each with its file.
    waiting: HashMap<String, PathBuf>,
    /// The files that are invalid, or have a case that no snapshot knows. That may
    /// be any case, since it can have been edited on its way.
    open_files: BTreeSet<PathBuf>,
}

impl Locks {
    pub(super) fn new(orphans: &[Orphan]) -> Self {
        let mut stale = HashSet::default();
        for snapshot in orphans.iter().filter_map(Orphan::stale_cases) {
            stale.extend(snapshot.body.cases().iter().map(LockedCase::inputs_text));
        }
        Self { stale, ..Self::default() }
    }

    /// Enters a file whose snapshot is up to date.
    pub(super) fn add_locked(&mut self, puzzle: &Path, body: &Body) {
        self.open_files.remove(puzzle);
        self.locked.extend(body.cases().iter().map(LockedCase::inputs_text));
    }

    /// Enters a file whose cases cannot be read.
    pub(super) fn add_invalid(&mut self, puzzle: &Path) {
        self.open_files.insert(puzzle.to_owned());
    }

    /// Enters a file that has the cases of `body`, while its snapshot has those of `snapshot`.
    pub(super) fn add(&mut self, puzzle: &Path, body: &Body, snapshot: &Body) {
        let Pairing { old, new } = Pairing::of_one_file(snapshot, body);
        for case in &new.cases {
            let inputs = case.locked.inputs_text();
            match case.partner {
                Some(partner) if old.cases[partner].inputs == case.inputs => {
                    self.locked.insert(inputs);
                }
                None if !self.stale.contains(&inputs) => {
                    self.open_files.insert(puzzle.to_owned());
                }
                Some(_) | None => {
                    self.waiting.insert(inputs, puzzle.to_owned());
                }
            }
        }
    }

    /// Returns whether every case of the files that were entered is locked.
    pub(super) fn are_complete(&self) -> bool {
        self.waiting.is_empty() && self.open_files.is_empty()
    }

    /// Returns a file in which a case of this stale snapshot may be waiting.
    pub(super) fn obstacle(&self, stale: &Body) -> Option<&Path> {
        for case in stale.cases() {
            let inputs = case.inputs_text();
            if !self.locked.contains(&inputs)
                && let Some(file) = self.waiting.get(&inputs).or(self.open_files.first())
            {
                return Some(file);
            }
        }
        None
    }
}
