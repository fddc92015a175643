//! The things that went wrong, told the same way in every format.
//!
//! No line here begins with a user's text, which a CI runner might take for a command.

use std::path::Path;

use super::palette::{ALARM, FRAME, Palette, STRONG};
use super::{Findings, diff, snippet, trials, wording};
use crate::diagnostic::Diagnostic;
use crate::report::{
    Attempt, CaseResult, FileResult, Hunk, Report, SnapshotResult, SnapshotStatus,
};
use crate::text::phrase::count;
use crate::text::printable::printable;

#[derive(Clone, Copy)]
pub(super) enum Problem<'a> {
    /// An invalid case or a wrong `expect`, with how many cases after it have the very same fault.
    Case {
        file: &'a Path,
        case: &'a CaseResult,
        diagnostic: &'a Diagnostic,
        repeats: usize,
    },
    Solution {
        file: &'a Path,
        case: &'a CaseResult,
        attempt: &'a Attempt,
    },
    /// A snapshot that is not matched. `hunks` are its own, or some of them.
    Snapshot {
        result: &'a SnapshotResult,
        hunks: &'a [Hunk],
        /// `None` for a stale one.
        file: Option<&'a FileResult>,
    },
}

/// Where to annotate a problem.
pub(super) struct Location<'a> {
    pub(super) file: &'a Path,
    pub(super) line: Option<usize>,
    pub(super) column: Option<usize>,
}

/// The cases' problems, then the snapshots'. A bad default is told once, not for every case.
pub(super) fn problems(findings: Findings<'_>) -> impl Iterator<Item = Problem<'_>> {
    let cases = findings.report.files.iter().flat_map(|file| {
        let same_fault = |a: &CaseResult, b: &CaseResult| {
            a.diagnostic().is_some() && a.diagnostic() == b.diagnostic()
        };
        let runs = file.cases.chunk_by(same_fault);
        runs.filter_map(|run| Problem::of_case(&file.path, &run[0], run.len() - 1))
    });
    // A rename is told once, by its new half.
    let is_old_half =
        |result: &SnapshotResult| result.status == SnapshotStatus::Stale && result.twin.is_some();
    let snapshots = findings.snapshots().iter().filter(move |result| !is_old_half(result));
    cases.chain(snapshots.filter_map(move |result| Problem::of_snapshot(findings.report, result)))
}

/// The problems to tell in full. Of a solution's failures, those are the first few.
pub(super) struct Digest<'a> {
    pub(super) problems: Vec<Problem<'a>>,
    /// A sentence on the failures that are only counted.
    pub(super) rest: Option<String>,
    pub(super) shared_cause: Option<&'static str>,
}

impl<'a> Digest<'a> {
    pub(super) fn of(findings: Findings<'a>, most_failures: usize) -> Self {
        let shared_cause = trials::shared_cause(&Vec::from_iter(findings.report.attempts()));
        let most_failures = if shared_cause.is_some() { 1 } else { most_failures };
        let (mut told, mut failures) = (Vec::new(), 0);
        for problem in problems(findings) {
            let is_failure = matches!(problem, Problem::Solution { .. });
            failures += usize::from(is_failure);
            if !is_failure || failures <= most_failures {
                told.push(problem);
            }
        }
        let rest = (failures > most_failures).then(|| {
            format!(
                "{} failed. The JSON and JUnit reports have each.",
                count(failures - most_failures, "more case")
            )
        });
        Self { problems: told, rest, shared_cause }
    }

    /// The lines that follow the problems.
    pub(super) fn closing(&self, palette: Palette) -> String {
        let rest = self.rest.as_ref().map(|rest| format!("{rest}\n")).unwrap_or_default();
        rest + &self.shared_cause.map(|cause| trials::help_line(cause, palette)).unwrap_or_default()
    }
}

impl<'a> Problem<'a> {
    pub(super) fn of_case(file: &'a Path, case: &'a CaseResult, repeats: usize) -> Option<Self> {
        let failure = case.attempt().filter(|attempt| attempt.has_failed());
        let fault =
            case.diagnostic().map(|diagnostic| Self::Case { file, case, diagnostic, repeats });
        fault.or(failure.map(|attempt| Self::Solution { file, case, attempt }))
    }

    pub(super) fn of_snapshot(report: &'a Report, result: &'a SnapshotResult) -> Option<Self> {
        if result.status == SnapshotStatus::Matched {
            return None;
        }
        Some(Self::Snapshot { result, hunks: &result.hunks, file: report.file(&result.puzzle) })
    }

    /// Whether its headline and its file say all.
    pub(super) fn is_one_line(self) -> bool {
        matches!(self, Self::Snapshot { hunks: [], .. })
    }

    /// The problem in one line.
    pub(super) fn headline(self) -> String {
        match self {
            Self::Case { diagnostic, .. } => printable(diagnostic.message()).into_owned(),
            Self::Solution { case, attempt, .. } => match wording::case(case) {
                case if case.is_empty() => attempt.summary(),
                case => format!("{} in {case}", attempt.summary()),
            },
            Self::Snapshot { result, hunks, .. } => snapshot_headline(result, hunks),
        }
    }

    pub(super) fn location(self) -> Location<'a> {
        let (file, line, column) = match self {
            Self::Case { file, case, diagnostic, .. } => {
                (file, diagnostic.line().or(case.line), diagnostic.column())
            }
            Self::Solution { file, case, .. } => (file, case.line, None),
            Self::Snapshot { result, file: None, .. } => (&*result.snapshot, None, None),
            Self::Snapshot { hunks, file: Some(file), .. } => {
                let first_present = hunks.iter().find(|hunk| !hunk.is_removal());
                (&*file.path, file.cases[first_present.map_or(0, |hunk| hunk.index)].line, None)
            }
        };
        Location { file, line, column }
    }

    /// The whole story, as lines that each end in a newline.
    pub(super) fn render(self, palette: Palette) -> String {
        match self {
            Self::Case { file, case, diagnostic, repeats } => {
                let note = match (wording::case(case), repeats) {
                    (case, _) if case.is_empty() => None,
                    (case, 0) => Some(format!("in {case}")),
                    (case, more) => {
                        Some(format!("in {case} and the {} after it", count(more, "case")))
                    }
                };
                snippet::render(diagnostic, &wording::path(file), note.as_deref(), palette)
            }
            Self::Solution { attempt, .. } => {
                self.heading(palette) + &trials::transcript(attempt, palette)
            }
            Self::Snapshot { hunks: [], .. } => {
                let (error, file) =
                    (palette.paint(ALARM, "error"), wording::path(self.location().file));
                format!("{error}: {file}: {}\n", palette.paint(STRONG, self.headline()))
            }
            Self::Snapshot { hunks, .. } => self.heading(palette) + &diff::render(hunks, palette),
        }
    }

    /// The headline and the place, laid out like a diagnostic's.
    fn heading(self, palette: Palette) -> String {
        let Location { file, line, .. } = self.location();

        let (error, arrow) = (palette.paint(ALARM, "error"), palette.paint(FRAME, "-->"));
        let headline = palette.paint(STRONG, format_args!(": {}", self.headline()));
        format!("{error}{headline}\n {arrow} {}\n", wording::place(file, line))
    }
}

fn snapshot_headline(result: &SnapshotResult, hunks: &[Hunk]) -> String {
    let reason = result.reason().map(printable);
    let twin = result.twin.as_deref().map(wording::path);
    match (result.status, reason, twin) {
        (SnapshotStatus::Stale, Some(doubt), _) => {
            format!("stale snapshot: {doubt}, so check it and delete it yourself")
        }
        (SnapshotStatus::Stale, None, Some(new)) => {
            format!("stale snapshot: its puzzle file is now {new}")
        }
        (SnapshotStatus::Stale, None, None) => "stale snapshot: its puzzle file is gone".to_owned(),
        (SnapshotStatus::New, _, Some(old)) => format!("renamed from {old}"),
        (SnapshotStatus::New, _, None) => "no snapshot yet".to_owned(),
        (_, Some(reason), _) => format!("changed snapshot: it cannot be read: {reason}"),
        (_, None, _) => match hunks {
            [only] => format!("changed snapshot: {}", diff::case(only)),
            _ => format!("changed snapshot: {} differ", count(hunks.len(), "case")),
        },
    }
}
