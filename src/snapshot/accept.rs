//! Writing the snapshots that differ, and pruning those that are stale.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use rayon::prelude::*;

use super::approval::Approval;
use super::changes::{self, OldSnapshot};
use super::layout::Layout;
use super::orphans::{Fate, Orphan};
use super::prune::{former_snapshots, objection_to_pruning, prune};
use super::solved::{SolvedTree, solve_tree};
use super::writer::{Plan, Planner};
use super::{Options, expects};
use crate::error::Error;
use crate::files::nearby;
use crate::registry::Registry;
use crate::report::{
    Acceptance, Action, Change, ChangeKind, Corrections, FileResult, Proposal, Report,
    UncheckedReason, Update,
};
use crate::runner::progress::{OnProgress, Progress, map_with_progress};

/// Solves the puzzles, and writes the new and changed snapshots of the files in which no case
/// failed or is invalid.
///
/// # Errors
///
/// When the job cannot be done at all. A snapshot that cannot be written is a result.
pub fn accept(registry: &Registry, options: &Options) -> Result<Acceptance, Error> {
    Accepting::solve(registry, options, &|_| {})?.write(Approval::All, &|_| {})
}

/// `Accepting` is an `accept` that has solved the puzzles, and has written nothing yet.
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
        let Self { registry, options, layout, tree: SolvedTree { mut report, mut orphans } } = self;
        let was_asked = approval.is_asking();
        let mut corrections = Corrections::default();
        if options.update_expect {
            corrections = expects::update(&mut report, &mut approval);
        }

        let planner = Planner::new(registry, &layout);
        let mut plans = map_with_progress(&report.files, progress, |file| planner.plan(file));
        let mut declined = write_snapshots(&mut plans, &orphans, &report, &mut approval, progress);
        if options.prune && !options.paths.is_empty() {
            let updates: Vec<&Update> = plans.iter().map(|plan| &plan.update).collect();
            orphans.extend(former_snapshots(registry, options, &report, &updates, &orphans)?);
        }
        let mut changes = changes_by(&plans, &orphans, &report);
        let mut updates: Vec<Update> = plans.into_iter().map(|plan| plan.update).collect();

        let objection = objection_to_pruning(&layout, &report, &updates);
        let by_old_file =
            grouped(&changes, |change| change.old_puzzle.as_deref().unwrap_or(&change.puzzle));
        for Orphan { puzzle, snapshot, fate } in orphans {
            let mut update = Update::new(puzzle, snapshot, Action::Kept);
            match fate {
                Fate::Stale(_) if !options.prune => {}
                Fate::Stale(_) if objection.is_some() => update.reason.clone_from(&objection),
                Fate::Stale(_) => {
                    let changes = by_old_file.get(&*update.puzzle).map_or(&[][..], Vec::as_slice);
                    if !approval.approves(Proposal::Snapshot { update: &update, changes }) {
                        declined += 1;
                        continue;
                    }
                    prune(&mut update);
                }
                Fate::Doubtful(reason) => update.reason = Some(reason),
                Fate::OtherTool | Fate::OtherRoot(_) | Fate::Unchecked(_) => {
                    update.reason = why_not_stale(&fate).filter(|_| options.prune);
                    if update.reason.is_none() {
                        continue;
                    }
                }
            }
            updates.push(update);
        }

        // A case is not removed while its snapshot is still there.
        let is_done = |update: &&Update| update.action != Action::Kept && update.error.is_none();
        let done: HashSet<&Path> =
            updates.iter().filter(is_done).map(|update| &*update.puzzle).collect();
        changes
            .retain(|change| change.kind != ChangeKind::Removed || done.contains(&*change.puzzle));
        Ok(Acceptance { report, updates, changes, was_asked, corrections, declined })
    }
}

/// Carries out the plans that are approved. It drops the others, and returns how many those were.
fn write_snapshots(
    plans: &mut Vec<Plan<'_>>,
    orphans: &[Orphan],
    report: &Report,
    approval: &mut Approval<'_>,
    progress: OnProgress<'_>,
) -> usize {
    if matches!(approval, Approval::All) {
        progress(Progress::Found(plans.len()));
        plans.par_iter_mut().for_each(|plan| {
            plan.carry_out();
            progress(Progress::Finished);
        });
        return 0;
    }
    let changes = changes_by(plans, orphans, report);
    let by_file = grouped(&changes, |change| &change.puzzle);
    let planned = plans.len();
    plans.retain_mut(|plan| {
        let changes = by_file.get(plan.file.path()).map_or(&[][..], Vec::as_slice);
        let is_approved = !plan.writes()
            || approval.approves(Proposal::Snapshot { update: &plan.update, changes });
        if is_approved {
            plan.carry_out();
        }
        is_approved
    });
    planned - plans.len()
}

/// Returns what these plans change, if the stale snapshots go too.
fn changes_by(plans: &[Plan<'_>], orphans: &[Orphan], report: &Report) -> Vec<Change> {
    let changing = plans.iter().filter(|plan| plan.has_changes());
    let files: Vec<&FileResult> = changing.clone().map(|plan| plan.file).collect();
    let stale = orphans.iter().filter_map(Orphan::stale_cases);
    let old: Vec<&OldSnapshot> =
        changing.filter_map(|plan| plan.old.as_deref()).chain(stale).collect();
    changes::compare(&old, &files, |comparison| comparison.unaccepted_changes(report))
}

fn grouped(changes: &[Change], file_of: fn(&Change) -> &Path) -> HashMap<&Path, Vec<&Change>> {
    let mut groups: HashMap<&Path, Vec<&Change>> = HashMap::new();
    for change in changes {
        groups.entry(file_of(change)).or_default().push(change);
    }
    groups
}

/// Explains a snapshot that someone may have expected `--prune` to delete.
fn why_not_stale(fate: &Fate) -> Option<String> {
    match fate {
        Fate::OtherTool => Some("another tool wrote it".to_owned()),
        Fate::OtherRoot(other) => Some(format!("it belongs to {}", nearby(other))),
        Fate::Unchecked(UncheckedReason::NotCheckedOut) => {
            Some("its puzzle file is not checked out".to_owned())
        }
        Fate::Unchecked(_) | Fate::Doubtful(_) | Fate::Stale(_) => None,
    }
}
