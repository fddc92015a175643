use crate::report::{CaseResult, Counterexample, Report, Review, SinceBase, SnapshotResult};

const MAX_LISTED_TRIALS: usize = 20;

/// All that `run`, `check` or `judge` has to tell.
#[derive(Clone, Copy)]
pub(crate) struct Findings<'a> {
    pub(crate) report: &'a Report,
    /// Whether to list the cases that are no problem. A review is about what changed.
    pub(crate) lists_cases: bool,
    /// Whether text and Markdown show the working. It may have been kept for HTML alone.
    pub(crate) explains: bool,
    /// From `check`.
    pub(crate) review: Option<&'a Review>,
    /// The shell command that accepts what `check` found.
    pub(crate) accept_command: Option<&'a str>,
    /// From `judge --save-failure`.
    pub(crate) counterexample: Option<&'a Counterexample>,
}

impl<'a> Findings<'a> {
    pub(crate) fn of_run(report: &'a Report) -> Self {
        Self {
            report,
            lists_cases: true,
            explains: true,
            review: None,
            accept_command: None,
            counterexample: None,
        }
    }

    pub(crate) fn of_check(review: &'a Review, explains: bool) -> Self {
        Self {
            review: Some(review),
            lists_cases: explains,
            explains,
            ..Self::of_run(&review.report)
        }
    }

    /// A line for each of hundreds of cases would hide the failures.
    pub(crate) fn of_judge(report: &'a Report, explains: bool) -> Self {
        Self {
            lists_cases: explains || report.cases().count() <= MAX_LISTED_TRIALS,
            explains,
            ..Self::of_run(report)
        }
    }

    pub(super) fn has_no_problem(&self) -> bool {
        match self.review {
            Some(review) => review.is_success(),
            None => self.report.is_success(),
        }
    }

    pub(super) fn working(&self, case: &'a CaseResult) -> &'a [String] {
        if self.explains { case.working() } else { &[] }
    }

    /// From `check --base`.
    pub(super) fn base(&self) -> Option<&'a SinceBase> {
        self.review?.base.as_ref()
    }

    pub(super) fn snapshots(&self) -> &'a [SnapshotResult] {
        self.review.map_or(&[], |review| &review.snapshots)
    }
}
