//! The report for programs, streamed with one result on each line.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::json_object::Object;
use super::palette::Palette;
use super::parallel::write_each;
use super::{Findings, diff, wording};
use crate::files::shown;
use crate::report::{
    Attempt, CaseResult, Change, ChangeKind, Counterexample, End, FileResult, Grading, Report,
    Review, SnapshotCounts, SnapshotResult, SnapshotStatus, Summary,
};
use crate::snapshot::hunks_of_new;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    cases: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<SnapshotCounts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<BTreeMap<ChangeKind, usize>>,
}

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let report = findings.report;
    let base = findings.base();
    let totals = Totals {
        cases: report.summary(),
        snapshots: findings.review.map(Review::counts),
        changes: base
            .map(|base| ChangeKind::ALL.map(|kind| (kind, kind.count_in(&base.changes))).into()),
    };
    write!(
        out,
        "{{\n  \"version\": {VERSION},\n  \"summary\": {}",
        serde_json::to_string(&totals)?
    )?;
    let cases: Vec<_> = report.cases().collect();
    write_list(out, "results", &cases, |(file, case), object| case_fields(file, case, object))?;
    if let Some(review) = findings.review {
        write_list(out, "snapshots", &review.snapshots, |result, object| {
            snapshot_fields(report, result, object)
        })?;
    }
    if let Some(base) = base {
        write_list(out, "changes", &base.changes, change_fields)?;
    }
    if let Some(found) = findings.counterexample {
        let mut text = b",\n  \"counterexample\": ".to_vec();
        write_counterexample(found, Object::begin(&mut text))?;
        out.write_all(&text)?;
    }
    writeln!(out, "\n}}")
}

pub(super) fn write_grading(grading: &Grading, out: &mut dyn Write) -> io::Result<()> {
    let kind = serde_json::to_string(grading.kind)?;
    write!(
        out,
        "{{\n  \"version\": {VERSION},\n  \"type\": {kind},\n  \"cases\": {}",
        grading.cases
    )?;
    write_list(out, "solutions", &grading.solutions, |solution, object| {
        object.field("path", shown(&solution.path))?;
        object.field("verdict", solution.verdict())?;
        object.optional("milliseconds", solution.slowest.map(|time| time.as_millis()))?;
        if let Some(found) = solution.counterexample() {
            write_counterexample(found, object.nested("counterexample"))?;
        }
        object.optional("message", solution.message())
    })?;
    writeln!(out, "\n}}")
}

fn write_list<T: Sync>(
    out: &mut dyn Write,
    key: &str,
    items: &[T],
    fields: impl Fn(&T, &mut Object<'_>) -> io::Result<()> + Sync,
) -> io::Result<()> {
    write!(out, ",\n  \"{key}\": [")?;
    write_each(out, items, ",", |item, text| {
        text.extend_from_slice(b"\n    ");
        let mut object = Object::begin(text);
        fields(item, &mut object)?;
        object.end();
        Ok(())
    })?;
    write!(out, "\n  ]")
}

fn case_fields(file: &FileResult, case: &CaseResult, object: &mut Object<'_>) -> io::Result<()> {
    object.field("path", shown(&file.path))?;
    object.optional("case", case.number)?;
    object.optional("name", case.name())?;
    object.optional("line", case.line)?;
    object.optional("type", case.kind)?;
    object.field("status", case.status())?;
    if let Some(answered) = case.answered() {
        object.json("answer", Some(&answered.answer));
        object.json("expect", answered.expect.as_ref());
        object.json("detail", case.detail());
    }
    if let Some(attempt) = case.attempt() {
        attempt_fields(attempt, object)?;
    }
    object.optional("reason", case.skip_reason())?;
    if let Err(error) = &case.outcome {
        let mut fields = object.nested("error");
        fields.field("message", error.message())?;
        fields.optional("help", error.help())?;
        fields.optional("line", error.line())?;
        fields.optional("column", error.column())?;
        fields.end();
    }
    Ok(())
}

fn attempt_fields(attempt: &Attempt, object: &mut Object<'_>) -> io::Result<()> {
    object.field("verdict", attempt.verdict)?;
    object.field("output", &attempt.output)?;
    object.field("milliseconds", attempt.time.as_millis())?;
    if !attempt.has_failed() {
        return Ok(());
    }
    object.field("stderr", &attempt.errors)?;
    if let End::Exited(status) = attempt.end {
        object.optional("exit_code", status.code())?;
        #[cfg(unix)]
        object.optional("signal", std::os::unix::process::ExitStatusExt::signal(&status))?;
    }
    Ok(())
}

fn write_counterexample(
    Counterexample { attempt, .. }: &Counterexample,
    mut object: Object<'_>,
) -> io::Result<()> {
    object.field("verdict", attempt.verdict)?;
    object.field("input", &attempt.exercise.question)?;
    object.field("expected", attempt.exercise.reply.trim())?;
    object.field("output", &attempt.output)?;
    object.field("stderr", &attempt.errors)?;
    object.end();
    Ok(())
}

fn snapshot_fields(
    report: &Report,
    result: &SnapshotResult,
    object: &mut Object<'_>,
) -> io::Result<()> {
    object.field("path", shown(&result.puzzle))?;
    object.field("snapshot", shown(&result.snapshot))?;
    object.field("status", result.status)?;
    object.optional("reason", result.reason())?;
    let hunks = &result.hunks;
    let old = match result.status {
        SnapshotStatus::Matched | SnapshotStatus::Stale => return Ok(()),
        SnapshotStatus::New => "/dev/null".to_owned(),
        SnapshotStatus::Changed => wording::path(&result.snapshot),
    };
    let diff = match report.file(&result.puzzle) {
        Some(file) if hunks.is_empty() => diff::render(&hunks_of_new(file), Palette::Plain),
        _ => diff::render(hunks, Palette::Plain),
    };
    object.field("diff", format!("--- {old}\n+++ {}\n{diff}", wording::path(&result.snapshot)))
}

fn change_fields(change: &Change, object: &mut Object<'_>) -> io::Result<()> {
    object.field("path", shown(&change.puzzle))?;
    object.optional("old_path", change.old_puzzle.as_deref().map(shown))?;
    object.optional("case", change.number)?;
    object.optional("name", change.name.as_ref())?;
    object.optional("line", change.line)?;
    object.field("change", change.kind)?;
    object.json("old_answer", change.old_answer.as_ref());
    object.json("answer", change.answer.as_ref());
    Ok(())
}
