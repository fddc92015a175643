//! The things that went wrong, told the same way in every format.
//!
//! No line here begins with a user's text, which a CI runner might take for a command.

use std::path::Path;

use super::palette::{ALARM, FRAME, Palette, STRONG};
use super::{Findings, diff, snippet, wording};
use crate::diagnostic::Diagnostic;
use crate::report::{Attempt, CaseResult, SnapshotResult, SnapshotStatus, Verdict};
use crate::text::phrase::count;
use crate::text::printable::{printable, printable_line};

/// The most lines shown of a solution's output, and of its standard error.
const MAX_PRINTED_LINES: usize = 10;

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
    Snapshot(&'a SnapshotResult),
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
    cases.chain(findings.snapshots().iter().filter_map(Problem::of_snapshot))
}

impl<'a> Problem<'a> {
    pub(super) fn of_case(file: &'a Path, case: &'a CaseResult, repeats: usize) -> Option<Self> {
        let failure = case.attempt().filter(|attempt| attempt.verdict != Verdict::Accepted);
        let fault =
            case.diagnostic().map(|diagnostic| Self::Case { file, case, diagnostic, repeats });
        fault.or(failure.map(|attempt| Self::Solution { file, case, attempt }))
    }

    pub(super) fn of_snapshot(result: &'a SnapshotResult) -> Option<Self> {
        (result.status != SnapshotStatus::Matched).then_some(Self::Snapshot(result))
    }

    /// The problem in one line.
    pub(super) fn headline(self) -> String {
        match self {
            Self::Case { diagnostic, .. } => printable(diagnostic.message()).into_owned(),
            Self::Solution { case, attempt, .. } => match wording::case(case) {
                case if case.is_empty() => verdict_line(attempt),
                case => format!("{} in {case}", verdict_line(attempt)),
            },
            Self::Snapshot(result) => match (result.status, &result.reason, &result.hunks[..]) {
                (SnapshotStatus::Stale, Some(doubt), _) => {
                    format!(
                        "stale snapshot: {}, so check it and delete it yourself",
                        printable(doubt)
                    )
                }
                (SnapshotStatus::Stale, ..) => "stale snapshot: its puzzle file is gone".to_owned(),
                (SnapshotStatus::New, ..) => "new snapshot: this file is not locked yet".to_owned(),
                (_, Some(reason), _) => {
                    format!("changed snapshot: it cannot be read: {reason}")
                }
                (_, None, [only]) => format!("changed snapshot: {}", diff::case(only)),
                (_, None, hunks) => {
                    format!("changed snapshot: {} differ", count(hunks.len(), "case"))
                }
            },
        }
    }

    pub(super) fn location(self) -> Location<'a> {
        let (file, line, column) = match self {
            Self::Case { file, diagnostic, .. } => (file, diagnostic.line(), diagnostic.column()),
            Self::Solution { file, case, .. } => (file, case.line, None),
            Self::Snapshot(result) if result.status == SnapshotStatus::Stale => {
                (&*result.snapshot, None, None)
            }
            Self::Snapshot(result) => (&*result.puzzle, result.line, None),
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
            Self::Solution { attempt, .. } => self.heading(palette) + &transcript(attempt, palette),
            Self::Snapshot(result) => self.heading(palette) + &diff::render(result, palette),
        }
    }

    /// The headline and the place, laid out like a diagnostic's.
    fn heading(self, palette: Palette) -> String {
        let Location { file, line, .. } = self.location();
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        let (error, arrow) = (palette.paint(ALARM, "error"), palette.paint(FRAME, "-->"));
        let headline = palette.paint(STRONG, format_args!(": {}", self.headline()));
        format!("{error}{headline}\n {arrow} {}{line}\n", wording::path(file))
    }
}

pub(super) fn verdict_line(attempt: &Attempt) -> String {
    let verdict = wording::verdict(attempt.verdict);
    attempt.ending.as_ref().map_or(verdict.to_owned(), |ending| format!("{verdict} ({ending})"))
}

/// What a solution was given, what it should have printed, and what it did.
pub(super) fn transcript(attempt: &Attempt, palette: Palette) -> String {
    let mut out = String::new();
    let mut section = |mut label: &str, lines: Vec<&str>| {
        for line in lines {
            let gutter = palette.paint(FRAME, format_args!("{label:>10} |"));
            out += format!("{gutter} {}", printable_line(line)).trim_end();
            out += "\n";
            label = "";
        }
    };
    section("input", attempt.exercise.question.lines().collect());
    section("expected", attempt.exercise.reply.lines().collect());

    let mut output: Vec<&str> = attempt.output.lines().take(MAX_PRINTED_LINES + 1).collect();
    if let Some(last) = output.get_mut(MAX_PRINTED_LINES) {
        *last = "…";
    }
    section("output", if output.is_empty() { vec!["(printed nothing)"] } else { output });

    let errors: Vec<&str> = attempt.errors.lines().collect();
    section("stderr", errors[errors.len().saturating_sub(MAX_PRINTED_LINES)..].to_vec());
    out
}
