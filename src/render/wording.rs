//! The words that every format uses for the same thing.

use std::path::Path;
use std::time::Duration;

use anstyle::Style;

use super::Findings;
use super::palette::{ALARM, CAUTION, GOOD, NEUTRAL, Palette};
use crate::files;
use crate::report::{Action, CaseResult, Change, ChangeKind, SnapshotStatus, Status, Verdict};
use crate::text::phrase::{count, number};
use crate::text::printable::{clipped, printable};
use crate::value::{Json, to_toml};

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

impl From<ChangeKind> for Label {
    fn from(kind: ChangeKind) -> Self {
        let (word, style) = match kind {
            ChangeKind::Solver => ("solver", ALARM),
            ChangeKind::Answer => ("answer", CAUTION),
            ChangeKind::Input => ("input", NEUTRAL),
            ChangeKind::Added => ("added", GOOD),
            ChangeKind::Removed => ("removed", CAUTION),
            ChangeKind::Renamed => ("renamed", NEUTRAL),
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

impl From<Verdict> for Label {
    fn from(verdict: Verdict) -> Self {
        let style = match verdict {
            Verdict::Accepted => GOOD,
            Verdict::NotRun => CAUTION,
            _ => ALARM,
        };
        Self { word: verdict.words(), style }
    }
}

pub(super) fn path(path: &Path) -> String {
    printable(&files::shown(path)).into_owned()
}

/// A user's text, short and harmless.
pub(super) fn brief(text: &str) -> String {
    printable(&clipped(text, MAX_SHOWN)).into_owned()
}

pub(super) fn milliseconds(time: Duration) -> String {
    format!("{} ms", number(time.as_millis()))
}

/// A file, and perhaps a line of it.
pub(super) fn place(file: &Path, line: Option<usize>) -> String {
    match line {
        Some(line) => format!("{}:{line}", path(file)),
        None => path(file),
    }
}

/// The file, with the line if the case is one of many.
pub(super) fn place_of_case(file: &Path, case: &CaseResult) -> String {
    place(file, case.number.and(case.line))
}

pub(super) fn case(case: &CaseResult) -> String {
    case_label(case.number, case.name())
}

/// As in `case 2 "both score"`. Empty for a file's only case, if it has no name.
pub(super) fn case_label(number: Option<usize>, name: Option<&str>) -> String {
    match (number, name.map(brief)) {
        (Some(number), Some(name)) => format!("case {number} \"{name}\""),
        (Some(number), None) => format!("case {number}"),
        (None, Some(name)) => format!("\"{name}\""),
        (None, None) => String::new(),
    }
}

/// A kind's value as a puzzle file would give it, short and harmless.
pub(super) fn value(value: &Json) -> String {
    brief(&to_toml::inline(value))
}

pub(super) fn answer(case: &CaseResult) -> String {
    case.answered().map(|answered| value(&answered.answer)).unwrap_or_default()
}

/// Why a case with an answer did not simply pass, or else its kind's remark.
pub(super) fn remark(case: &CaseResult) -> Option<String> {
    let answered = case.answered()?;
    match (case.status(), case.attempt()) {
        (Status::Skipped, _) => case.skip_reason().map(brief),
        (Status::Failed, Some(attempt)) => Some(attempt.verdict.words().to_owned()),
        (Status::Failed, None) => Some(format!("expected {}", value(answered.expect.as_ref()?))),
        _ => answered.remark.as_deref().map(brief),
    }
}

/// The whole report in a few words. A green check does not hide an answer that changed.
pub(super) fn outcome(findings: Findings<'_>) -> String {
    if !findings.report.is_success() {
        return "problems found".to_owned();
    }
    let changes = findings.review.map_or(&[][..], |review| review.changes());
    let answers = changes.iter().filter(|change| change.has_new_answer()).count();
    let changed = format!("{} changed", count(answers, "answer"));
    match (findings.has_no_problem(), answers, changes.len()) {
        (true, 0, 0) => "nothing wrong".to_owned(),
        (true, 0, changes) => format!("{} to review", count(changes, "change")),
        (true, _, _) => changed,
        (false, 0, _) => "snapshots are out of date".to_owned(),
        (false, _, _) => format!("{changed}, and snapshots are out of date"),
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
    if let Some(slowest) = findings.report.attempts().map(|attempt| attempt.time).max() {
        lines.push(format!("Slowest case: {}", milliseconds(slowest)));
    }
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

/// As in "3 changes since main: 1 answer, 2 added". `since` is harmless already.
pub(super) fn change_totals(changes: &[Change], since: &str, palette: Palette) -> String {
    let whole = format!("{} since {since}", count(changes.len(), "change"));
    tally(whole, ChangeKind::ALL.map(|kind| (kind.count_in(changes), kind)), palette)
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
