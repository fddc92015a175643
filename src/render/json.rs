//! The report for programs, streamed with one result on each line.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::palette::Palette;
use super::parallel::write_each;
use super::{Findings, diff};
use crate::diagnostic::Diagnostic;
use crate::files::shown;
use crate::report::{
    CaseResult, FileResult, Review, SnapshotCounts, SnapshotResult, SnapshotStatus, Status,
    Summary, Verdict,
};
use crate::text::printable::with_escapes;
use crate::value::Json;

const VERSION: u32 = 1;

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let report = findings.report;
    let totals = Totals { cases: report.summary(), snapshots: findings.review.map(Review::counts) };
    write!(
        out,
        "{{\n  \"version\": {VERSION},\n  \"summary\": {}",
        serde_json::to_string(&totals)?
    )?;
    let cases: Vec<_> = report.cases().collect();
    write_list(out, "results", &cases, |(file, case)| {
        serde_json::to_string(&Case::new(file, case))
    })?;
    if let Some(Review { snapshots, .. }) = findings.review {
        write_list(out, "snapshots", snapshots, |result| {
            serde_json::to_string(&Snapshot::new(result))
        })?;
    }
    writeln!(out, "\n}}")
}

fn write_list<T: Sync>(
    out: &mut dyn Write,
    key: &str,
    items: &[T],
    to_json: fn(&T) -> serde_json::Result<String>,
) -> io::Result<()> {
    write!(out, ",\n  \"{key}\": [")?;
    write_each(out, items, ",", |item, text| write!(text, "\n    {}", inert(&to_json(item)?)))?;
    write!(out, "\n  ]")
}

/// The same JSON value, spelt so that it does nothing in a terminal or a CI log.
fn inert(json: &str) -> Cow<'_, str> {
    // Hazards can only be inside strings, where `\uXXXX` stands for any of them.
    with_escapes(json, |c| {
        c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
    })
}

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    cases: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<SnapshotCounts>,
}

#[derive(Serialize)]
struct Case<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect: Option<&'a Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'a Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error<'a>>,
}

impl<'a> Case<'a> {
    fn new(file: &'a FileResult, case: &'a CaseResult) -> Self {
        Self {
            path: shown(&file.path),
            case: case.number,
            name: case.name(),
            line: case.line,
            kind: case.kind,
            status: case.status(),
            answer: case.answered().map(|answered| &answered.answer),
            expect: case.answered().and_then(|answered| answered.expect.as_ref()),
            detail: case.detail(),
            verdict: case.attempt().map(|attempt| attempt.verdict),
            output: case.attempt().map(|attempt| attempt.output.as_str()),
            reason: case.skip_reason(),
            error: case.outcome.as_ref().err().map(Error::new),
        }
    }
}

#[derive(Serialize)]
struct Error<'a> {
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl<'a> Error<'a> {
    fn new(error: &'a Diagnostic) -> Self {
        Self {
            message: error.message(),
            help: error.help(),
            line: error.line(),
            column: error.column(),
        }
    }
}

#[derive(Serialize)]
struct Snapshot<'a> {
    path: Cow<'a, str>,
    snapshot: Cow<'a, str>,
    status: SnapshotStatus,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "String::is_empty")]
    diff: String,
}

impl<'a> Snapshot<'a> {
    fn new(result: &'a SnapshotResult) -> Self {
        Self {
            path: shown(&result.puzzle),
            snapshot: shown(&result.snapshot),
            status: result.status,
            reason: result.reason(),
            diff: diff::render(result, Palette::Plain),
        }
    }
}
