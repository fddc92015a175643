//! Takes the steps of `accept`, each as far as it is approved.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use rayon::prelude::*;

use super::agenda::{self, Step, Subject};
use super::approval::Approval;
use super::body::Body;
use super::expects::Corrector;
use super::layout::Layout;
use super::locks::Locks;
use super::orphans::Orphan;
use super::prune::{enter_solved, prune};
use super::writer::Plan;
use crate::report::{Action, Change, Corrections, Proposal, Report, Update};
use crate::runner::progress::{OnProgress, Progress};
use crate::text::shown;

/// The state of an `accept` between its steps.
pub(super) struct Updater<'a> {
    layout: &'a Layout,
    report: &'a mut Report,
    /// One for each file of the report, which is `None` if the file is invalid.
    plans: &'a mut [Option<Plan>],
    orphans: &'a [Orphan],
    locks: Locks,
    /// The report's files are entered in `locks` as late as possible, when most are locked.
    are_files_entered: bool,
    corrector: Corrector,
    outcome: Outcome,
}

/// What came of the steps, besides what the plans and the report say.
#[derive(Default)]
pub(super) struct Outcome {
    /// What became of each stale snapshot that was not declined, by its index among the orphans.
    pub(super) pruned: BTreeMap<usize, Update>,
    pub(super) corrections: Corrections,
    /// How many snapshots a person did not approve.
    pub(super) declined: usize,
}

impl<'a> Updater<'a> {
    /// Starts an update. `locks` has the files that are not in the report.
    pub(super) fn new(
        layout: &'a Layout,
        report: &'a mut Report,
        plans: &'a mut [Option<Plan>],
        orphans: &'a [Orphan],
        locks: Locks,
    ) -> Self {
        let (corrector, outcome) = Default::default();
        Self { layout, report, plans, orphans, locks, are_files_entered: false, corrector, outcome }
    }

    pub(super) fn run(
        mut self,
        steps: &[Step<'_>],
        approval: &mut Approval<'_>,
        progress: OnProgress<'_>,
    ) -> Outcome {
        let mut questions: usize = steps.iter().map(agenda::questions).sum();
        let tasks = steps.iter().flat_map(|step| &step.files);
        let mut undecided: HashSet<&Path> = tasks.map(|task| &*task.puzzle).collect();
        let mut postponed = Vec::new();
        for step in steps {
            approval.announce(questions);
            questions -= agenda::questions(step);
            self.correct_expects(step, approval);
            approval.announce(questions + 1);
            let (files, stale) = self.decide(step, &undecided, approval);
            self.write(&files, progress);
            postponed.extend(stale.into_iter().filter(|&orphan| !self.try_to_prune(orphan)));
            for task in &step.files {
                undecided.remove(&*task.puzzle);
            }
        }
        // A later step may have locked the file that stood in the way.
        for orphan in postponed {
            self.try_to_prune(orphan);
        }
        Outcome { corrections: self.corrector.corrections, ..self.outcome }
    }

    fn correct_expects(&mut self, step: &Step<'_>, approval: &mut Approval<'_>) {
        let mut changes: HashMap<&Path, HashMap<usize, &Change>> = HashMap::new();
        for &change in step.changes.iter().flatten() {
            changes
                .entry(&change.puzzle)
                .or_default()
                .extend(change.case_index().zip(Some(change)));
        }
        for task in step.files.iter().filter(|task| task.expects > 0) {
            if let Subject::File(file) = task.subject {
                let changes = changes.remove(&*task.puzzle).unwrap_or_default();
                self.corrector.update(self.report, file, &changes, approval);
            }
        }
    }

    /// Returns the files whose snapshots to write, and the orphans to prune.
    fn decide(
        &mut self,
        step: &Step<'_>,
        undecided: &HashSet<&Path>,
        approval: &mut Approval<'_>,
    ) -> (Vec<usize>, Vec<usize>) {
        let (mut files, mut stale) = (Vec::new(), Vec::new());
        for task in &step.files {
            match task.subject {
                Subject::File(file) if self.can_write(file) => files.push(file),
                Subject::File(_) => {}
                Subject::Orphan(orphan) => stale.push(orphan),
            }
        }
        // There is no point in asking about a deletion that cannot happen.
        if files.is_empty()
            && stale
                .iter()
                .all(|&orphan| self.obstacle(orphan).is_some_and(|file| !undecided.contains(file)))
        {
            return (files, stale);
        }

        let deletions = Vec::from_iter(stale.iter().map(|&orphan| self.kept(orphan)));
        let plans = files.iter().filter_map(|&file| self.plans[file].as_ref());
        let updates = Vec::from_iter(plans.map(|plan| &plan.update).chain(&deletions));
        if approval.approves(Proposal::Snapshots { updates: &updates, changes: &step.changes }) {
            return (files, stale);
        }
        self.outcome.declined += updates.len();
        Default::default()
    }

    fn can_write(&self, file: usize) -> bool {
        self.report.files[file].is_success() && self.plans[file].as_ref().is_some_and(Plan::is_due)
    }

    fn write(&mut self, files: &[usize], progress: OnProgress<'_>) {
        progress(Progress::Found(files.len()));
        let mut due =
            Vec::from_iter(files.iter().filter_map(|&file| Some((file, self.plans[file].take()?))));
        due.par_iter_mut().for_each(|(file, plan)| {
            plan.carry_out(&self.report.files[*file]);
            progress(Progress::Finished);
        });
        for (index, plan) in due {
            let file = &self.report.files[index];
            if self.are_files_entered && plan.is_fulfilled() {
                self.locks.add_locked(&file.path, &Body::of(file).unwrap_or_default());
            }
            self.plans[index] = Some(plan);
        }
    }

    /// Deletes a stale snapshot unless a file stands in the way, and returns whether none did.
    fn try_to_prune(&mut self, orphan: usize) -> bool {
        let mut update = self.kept(orphan);
        let obstacle = self.obstacle(orphan).map(shown);
        update.reason =
            obstacle.map(|file| format!("its cases may be in {file}, which is not locked"));
        let is_free = update.reason.is_none();
        if is_free {
            prune(&mut update, &self.layout.snapshots);
        }
        self.outcome.pruned.insert(orphan, update);
        is_free
    }

    /// Returns a file that is not locked, and may have a case of this stale snapshot.
    fn obstacle(&mut self, orphan: usize) -> Option<&Path> {
        if !self.are_files_entered {
            enter_solved(&mut self.locks, self.report, self.plans);
            self.are_files_entered = true;
        }
        self.locks.obstacle(&self.orphans[orphan].stale_cases()?.body)
    }

    fn kept(&self, orphan: usize) -> Update {
        let Orphan { puzzle, snapshot, .. } = &self.orphans[orphan];
        Update::new(puzzle.clone(), snapshot.clone(), Action::Kept)
    }
}
