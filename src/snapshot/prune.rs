//! Deleting stale snapshots, and looking beyond the paths that were given before doing so.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use super::Options;
use super::body::{Body, LockedCase};
use super::layout::Layout;
use super::locks::Locks;
use super::solved::{SolvedTree, all_orphans};
use super::stored::StoredSnapshot;
use super::unsolved::UnsolvedFile;
use super::writer::Plan;
use crate::error::Error;
use crate::files::discover::discover;
use crate::files::walk::FoundFile;
use crate::files::{self, MAX_INPUT_BYTES, is_gone};
use crate::registry::Registry;
use crate::report::{Action, Report, Update};

/// Takes in what pruning must know of the tree outside the paths that were given.
///
/// Adds the stale snapshots out there whose inputs are all in the files that were solved. Returns
/// what the files out there lock.
pub(super) fn look_outside(
    registry: &Registry,
    options: &Options,
    layout: &Layout,
    SolvedTree { report, orphans }: &mut SolvedTree,
) -> Result<Locks, Error> {
    let whole_tree = Layout::new(&Options { paths: Vec::new(), ..options.clone() })?;
    let everywhere = all_orphans(registry, &whole_tree)?;
    let mut locks = Locks::new(&everywhere);
    if orphans.iter().any(|orphan| orphan.stale_cases().is_some()) {
        let inside =
            HashSet::<_>::from_iter(report.files.iter().map(|file| layout.below_root(&file.path)));
        for FoundFile { path, .. } in
            discover(std::slice::from_ref(&options.root), &whole_tree.excluded)?
        {
            if !inside.contains(&whole_tree.below_root(&path)) {
                enter_unsolved(&mut locks, &path, registry, &whole_tree);
            }
        }
    }

    let mut inputs = HashSet::new();
    for body in report.files.iter().filter_map(Body::of) {
        inputs.extend(body.cases().iter().map(LockedCase::inputs_text));
    }
    let is_carried_on = |body: &Body| {
        body.len() > 0 && body.cases().iter().all(|case| inputs.contains(&case.inputs_text()))
    };
    let known = HashSet::<_>::from_iter(orphans.iter().map(|orphan| orphan.snapshot.clone()));
    for orphan in everywhere {
        if !known.contains(&orphan.snapshot)
            && orphan.stale_cases().is_some_and(|stale| is_carried_on(&stale.body))
        {
            orphans.push(orphan);
        }
    }
    Ok(locks)
}

fn enter_unsolved(locks: &mut Locks, puzzle: &Path, registry: &Registry, layout: &Layout) {
    let bytes = files::read(puzzle, MAX_INPUT_BYTES).ok();
    let Some(file) = bytes.and_then(|bytes| UnsolvedFile::read(&bytes, registry)) else {
        return locks.add_invalid(puzzle);
    };
    let snapshot = match StoredSnapshot::read(&layout.snapshot_of(puzzle), registry) {
        StoredSnapshot::Read { body, .. } => body,
        StoredSnapshot::Missing | StoredSnapshot::Unreadable(_) => Body::default(),
    };
    locks.add(puzzle, &file.body, &snapshot);
}

/// Enters the files that were solved. `plans` has an entry for each, which is `None` if it is
/// invalid.
pub(super) fn enter_solved(locks: &mut Locks, report: &Report, plans: &[Option<Plan>]) {
    let (mut locked, no_snapshot) = (Vec::new(), Body::default());
    for (file, plan) in report.files.iter().zip(plans) {
        match plan {
            None => locks.add_invalid(&file.path),
            Some(plan) if plan.is_fulfilled() => locked.push(file),
            Some(Plan { old, .. }) => {
                let snapshot = old.as_ref().map_or(&no_snapshot, |old| &old.body);
                locks.add(&file.path, &Body::of(file).unwrap_or_default(), snapshot);
            }
        }
    }
    // Mostly nothing is waiting, and then it does not matter what is locked.
    if !locks.are_complete() {
        for file in locked {
            locks.add_locked(&file.path, &Body::of(file).unwrap_or_default());
        }
    }
}

/// Deletes a snapshot, and the folders below `snapshots` that this leaves empty.
pub(super) fn prune(update: &mut Update, snapshots: &Path) {
    // The search was some time ago, and git may have switched branches since.
    if !is_gone(&update.puzzle) {
        update.reason = Some("its puzzle file is back".to_owned());
        return;
    }
    update.action = Action::Deleted;
    // Another `accept` may have been quicker.
    update.error = fs::remove_file(&update.snapshot)
        .err()
        .filter(|error| error.kind() != io::ErrorKind::NotFound);
    for folder in update.snapshot.ancestors().skip(1) {
        if folder == snapshots || !folder.starts_with(snapshots) || fs::remove_dir(folder).is_err()
        {
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_look_before_deleting_allows_for_other_processes() {
        let folder = tempfile::tempdir().unwrap();
        let (puzzle, snapshot) = (folder.path().join("a.toml"), folder.path().join("a.toml.snap"));
        let pruned = || {
            let mut update = Update::new(puzzle.clone(), snapshot.clone(), Action::Kept);
            prune(&mut update, folder.path());
            (update.action, update.error.is_some(), snapshot.exists())
        };
        assert_eq!(pruned(), (Action::Deleted, false, false));
        fs::write(&snapshot, "").unwrap();
        fs::write(&puzzle, "").unwrap();
        assert_eq!(pruned(), (Action::Kept, false, true));
    }
}
