//! Writing the snapshots that differ, and pruning those that are stale.

use std::collections::HashSet;
use std::path::Path;

use super::Options;
use super::agenda::{self, Subject, Task};
use super::approval::Approval;
use super::changes::{self, OldSnapshot};
use super::expects::find_causes;
use super::layout::Layout;
use super::locks::Locks;
use super::orphans::Orphan;
use super::prune::look_outside;
use super::solved::{SolvedTree, solve_tree};
use super::updater::Updater;
use super::writer::{Plan, Planner};
use crate::error::Error;
use crate::registry::Registry;
use crate::report::{Acceptance, Action, Change, ChangeKind, FileResult, Report, Update};
use crate::runner::progress::{OnProgress, map_with_progress};

/// Solves the puzzles, and writes the new and changed snapshots of the files in which no case
/// failed or is invalid.
///
/// # Errors
///
/// When the job cannot be done at all. A snapshot that cannot be written is a result.
pub fn accept(registry: &Registry, options: &Options) -> Result<Acceptance, Error> {
    Accepting::solve(registry, options, &|_| {})?.write(Approval::All, &|_| {})
}

/// An `accept` that has solved the puzzles, and has written nothing yet.
pub(crate) struct Accepting<'a> {
    registry: &'a Registry,
    options: &'a Options,
    layout: Layout,
    tree: SolvedTree,
}

impl<'a> Accepting<'a> {
    pub(crate) fn solve(
        registry: &'a Registry,
        options: &'a Options,
        progress: OnProgress<'_>,
    ) -> Result<Self, Error> {
        let layout = Layout::new(options)?;
        let tree = solve_tree(registry, options, &layout, progress)?;
        Ok(Self { registry, options, layout, tree })
    }

    /// Corrects the `expect`s, writes the snapshots and prunes, each as far as it is approved.
    pub(crate) fn write(
        self,
        mut approval: Approval<'_>,
        progress: OnProgress<'_>,
    ) -> Result<Acceptance, Error> {
        let Self { registry, options, layout, mut tree } = self;
        let locks = match (options.prune, &options.paths[..]) {
            (false, _) => Locks::default(),
            (true, []) => Locks::new(&tree.orphans),
            (true, _) => look_outside(registry, options, &layout, &mut tree)?,
        };
        let SolvedTree { mut report, orphans } = tree;
        let planner = Planner::new(registry, &layout);
        let mut plans = map_with_progress(&report.files, progress, |file| Some(planner.plan(file)));
        let mut changes = changes_by(&plans, &orphans, &report, |_| true);
        find_causes(&mut report, &changes);

        let was_asked = matches!(approval, Approval::Asking(..));
        let steps = agenda::steps(tasks(options, &report, &plans, &orphans), &changes, was_asked);
        let outcome = Updater::new(&layout, &mut report, &mut plans, &orphans, locks).run(
            &steps,
            &mut approval,
            progress,
        );

        if !plans.iter().flatten().all(Plan::is_fulfilled) {
            changes = changes_by(&plans, &orphans, &report, Plan::is_fulfilled);
        }
        let mut updates = Vec::new();
        for (file, plan) in report.files.iter().zip(plans) {
            updates.extend(
                plan.filter(|plan| file.is_success() && !plan.is_due()).map(|plan| plan.update),
            );
        }
        let mut pruned = outcome.pruned;
        for (index, orphan) in orphans.into_iter().enumerate() {
            let is_decided = options.prune && orphan.stale_cases().is_some();
            updates.extend(if is_decided {
                pruned.remove(&index)
            } else {
                orphan.kept(options.prune)
            });
        }
        drop_removals_still_locked(&mut changes, &updates);
        let (corrections, declined) = (outcome.corrections, outcome.declined);
        Ok(Acceptance { report, updates, changes, was_asked, corrections, declined })
    }
}

/// Lists the files that have something to correct or to write, and the snapshots to prune.
fn tasks(
    options: &Options,
    report: &Report,
    plans: &[Option<Plan>],
    orphans: &[Orphan],
) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (index, (file, plan)) in report.files.iter().zip(plans).enumerate() {
        let expects = if options.update_expect { file.failed_cases().count() } else { 0 };
        if expects > 0 || (file.is_success() && plan.as_ref().is_some_and(Plan::is_due)) {
            tasks.push(Task { puzzle: file.path.clone(), subject: Subject::File(index), expects });
        }
    }
    for (index, orphan) in orphans.iter().enumerate() {
        if options.prune && orphan.stale_cases().is_some() {
            let puzzle = orphan.puzzle.clone();
            tasks.push(Task { puzzle, subject: Subject::Orphan(index), expects: 0 });
        }
    }
    tasks
}

/// Returns what the plans that are `wanted` change, if the stale snapshots go too.
fn changes_by(
    plans: &[Option<Plan>],
    orphans: &[Orphan],
    report: &Report,
    wanted: fn(&Plan) -> bool,
) -> Vec<Change> {
    let (mut old, mut files): (Vec<&OldSnapshot>, Vec<&FileResult>) = Default::default();
    for (file, plan) in report.files.iter().zip(plans) {
        if let Some(plan) = plan.as_ref().filter(|plan| plan.has_changes() && wanted(plan)) {
            old.extend(plan.old.as_deref());
            files.push(file);
        }
    }
    old.extend(orphans.iter().filter_map(Orphan::stale_cases));
    changes::compare(&old, &files, |comparison| comparison.unaccepted_changes(report))
}

/// A case is not removed while its snapshot is still there.
fn drop_removals_still_locked(changes: &mut Vec<Change>, updates: &[Update]) {
    let is_done = |update: &&Update| update.action != Action::Kept && update.error.is_none();
    let done: HashSet<&Path> =
        updates.iter().filter(is_done).map(|update| &*update.puzzle).collect();
    changes.retain(|change| change.kind != ChangeKind::Removed || done.contains(&*change.puzzle));
}
