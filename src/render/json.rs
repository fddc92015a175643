//! The report for programs, streamed with one result on each line.

use std::io::{self, Write};

use serde::Serialize;

use super::json_object::Object;
use super::palette::Palette;
use super::parallel::write_each;
use super::{Findings, diff};
use crate::files::shown;
use crate::report::{CaseResult, FileResult, Review, SnapshotCounts, SnapshotResult, Summary};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    cases: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<SnapshotCounts>,
}

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let report = findings.report;
    let totals = Totals { cases: report.summary(), snapshots: findings.review.map(Review::counts) };
    write!(
        out,
        "{{\n  \"version\": {VERSION},\n  \"summary\": {}",
        serde_json::to_string(&totals)?
    )?;
    let cases: Vec<_> = report.cases().collect();
    write_list(out, "results", &cases, |(file, case), object| case_fields(file, case, object))?;
    if let Some(review) = findings.review {
        write_list(out, "snapshots", &review.snapshots, snapshot_fields)?;
    }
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
        object.field("verdict", attempt.verdict)?;
        object.field("output", &attempt.output)?;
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

fn snapshot_fields(result: &SnapshotResult, object: &mut Object<'_>) -> io::Result<()> {
    object.field("path", shown(&result.puzzle))?;
    object.field("snapshot", shown(&result.snapshot))?;
    object.field("status", result.status)?;
    object.optional("reason", result.reason())?;
    object.optional(
        "diff",
        Some(diff::render(result, Palette::Plain)).filter(|diff| !diff.is_empty()),
    )
}
