//! What a command has to tell.

use super::{Acceptance, Entry, GradeReport, JudgeReport, Report, Review};

/// The result of any command that writes a report.
#[derive(Clone, Copy)]
pub(crate) enum Findings<'a> {
    Run(&'a Report),
    Check(&'a Review, &'a NextCommands),
    Accept(&'a Acceptance, &'a NextCommands),
    Judge(&'a JudgeReport),
    Grade(&'a GradeReport),
}

/// The shell commands that a report may offer.
#[derive(Default)]
pub(crate) struct NextCommands {
    /// Locks all that was found, or deletes what is stale.
    pub(crate) accept: Option<String>,
    /// Also corrects the wrong `expect`s.
    pub(crate) update_expect: Option<String>,
    /// The same, asking about each.
    pub(crate) update_some_expects: Option<String>,
}

impl<'a> Findings<'a> {
    pub(crate) fn is_success(self) -> bool {
        match self {
            Self::Run(report) => report.is_success(),
            Self::Check(review, _) => review.is_success(),
            Self::Accept(acceptance, _) => acceptance.is_success(),
            Self::Judge(judge_report) => {
                !judge_report.entries().any(|entry| entry.status().is_problem())
            }
            Self::Grade(grade_report) => grade_report.is_success(),
        }
    }

    /// Returns every case, in the order of the report.
    pub(crate) fn entries(self) -> Vec<Entry<'a>> {
        match self {
            Self::Run(report)
            | Self::Check(Review { report, .. }, _)
            | Self::Accept(Acceptance { report, .. }, _) => report.entries().collect(),
            Self::Judge(judge_report) => judge_report.entries().collect(),
            Self::Grade(_) => Vec::new(),
        }
    }
}
