//! The words that every format uses for the same thing.

use std::path::Path;

use anstyle::Style;

use super::Findings;
use super::palette::{ALARM, CAUTION, GOOD, NEUTRAL, Palette};
use crate::files;
use crate::report::{Action, CaseResult, SnapshotStatus, Status, Verdict};
use crate::text::phrase::{count, number};
use crate::text::printable::{clipped, printable};
use crate::value::to_toml;

/// The most characters of a name or an answer that are shown.
const MAX_SHOWN: usize = 200;

/// A word, and the colour that it has on a terminal.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub(super) word: &'static str,
    pub(super) style: Style,
}

impl From<Status> for Label {
    fn from(status: Status) -> Self {
        let style = match status {
            Status::Solved => NEUTRAL,
            Status::Passed => GOOD,
            Status::Failed | Status::Invalid => ALARM,
            Status::Skipped => CAUTION,
        };
        Self { word: status.word(), style }
    }
}

impl From<SnapshotStatus> for Label {
    fn from(status: SnapshotStatus) -> Self {
        let (word, style) = match status {
            SnapshotStatus::Matched => ("matched", GOOD),
            SnapshotStatus::Changed => ("changed", ALARM),
            SnapshotStatus::New => ("new", ALARM),
            SnapshotStatus::Stale => ("stale", ALARM),
        };
        Self { word, style }
    }
}

impl From<Action> for Label {
    fn from(action: Action) -> Self {
        let (word, style) = match action {
            Action::Unchanged => ("unchanged", NEUTRAL),
            Action::Created => ("created", GOOD),
            Action::Updated => ("updated", GOOD),
            Action::Deleted => ("deleted", CAUTION),
            Action::Kept => ("kept", CAUTION),
        };
        Self { word, style }
    }
}

pub(super) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::TimeLimit => "time limit",
        Verdict::RuntimeError => "runtime error",
    }
}

pub(super) fn path(path: &Path) -> String {
    printable(&files::shown(path)).into_owned()
}

/// A user's text, short and harmless.
pub(super) fn brief(text: &str) -> String {
    printable(&clipped(text, MAX_SHOWN)).into_owned()
}

/// The file, with the line if the case is one of many.
pub(super) fn place(file: &Path, case: &CaseResult) -> String {
    match case.line.filter(|_| case.number.is_some()) {
        Some(line) => format!("{}:{line}", path(file)),
        None => path(file),
    }
}

/// As in `case 2 "both score"`. Empty for a file's only case, if it has no name.
pub(super) fn case(case: &CaseResult) -> String {
    let number = case.number.map(|number| format!("case {number}"));
    let name = case.name.as_deref().map(|name| format!("\"{}\"", brief(name)));
    number.into_iter().chain(name).collect::<Vec<_>>().join(" ")
}

pub(super) fn answer(case: &CaseResult) -> String {
    case.answered().map(|answered| brief(&to_toml::inline(&answered.answer))).unwrap_or_default()
}

/// Why a case with an answer did not simply pass.
pub(super) fn remark(case: &CaseResult) -> Option<String> {
    let answered = case.answered()?;
    match (case.status(), case.attempt()) {
        (Status::Skipped, _) => case.skip_reason().map(brief),
        (Status::Failed, Some(attempt)) => Some(verdict(attempt.verdict).to_owned()),
        (Status::Failed, None) => {
            Some(format!("expected {}", brief(&to_toml::inline(answered.expect.as_ref()?))))
        }
        _ => None,
    }
}

/// A line for the cases, and one for the snapshots if they were compared.
pub(super) fn totals(findings: Findings<'_>, palette: Palette) -> Vec<String> {
    let summary = findings.report.summary();
    let cases = [
        (summary.passed, Status::Passed),
        (summary.solved, Status::Solved),
        (summary.failed, Status::Failed),
        (summary.invalid, Status::Invalid),
        (summary.skipped, Status::Skipped),
    ];
    let all = format!("{} in {}", count(summary.cases, "case"), count(summary.files, "file"));
    let mut lines = vec![tally(all, cases, palette)];
    if let Some(review) = findings.review {
        let counts = review.counts();
        let snapshots = [
            (counts.matched, SnapshotStatus::Matched),
            (counts.changed, SnapshotStatus::Changed),
            (counts.new, SnapshotStatus::New),
            (counts.stale, SnapshotStatus::Stale),
        ];
        lines.push(tally(count(review.snapshots.len(), "snapshot"), snapshots, palette));
    }
    lines
}

/// As in "3 cases: 2 passed, 1 failed". Parts with a count of zero are left out.
pub(super) fn tally(
    whole: String,
    parts: impl IntoIterator<Item = (usize, impl Into<Label>)>,
    palette: Palette,
) -> String {
    let mut shown = Vec::new();
    for (times, label) in parts {
        let Label { word, style } = label.into();
        if times > 0 {
            shown.push(palette.paint(style, format_args!("{} {word}", number(times))));
        }
    }
    if shown.is_empty() { whole } else { format!("{whole}: {}", shown.join(", ")) }
}
