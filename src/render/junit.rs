//! JUnit XML: a suite for each puzzle file, and one for the snapshots.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::palette::Palette;
use super::problem::Problem;
use super::{Findings, wording};
use crate::report::{CaseResult, FileResult, Report, SnapshotResult, SnapshotStatus, Status};
use crate::text::program;

type Xml<'a> = Writer<&'a mut dyn Write>;

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let report = findings.report;
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let snapshots = || findings.snapshots().iter().map(snapshot_status);
    let all = report.cases().map(|(_, case)| case.status()).chain(snapshots());
    group(&mut xml, "testsuites", program(), all, |xml| {
        for file in &report.files {
            let statuses = file.cases.iter().map(CaseResult::status);
            group(xml, "testsuite", &wording::path(&file.path), statuses, |xml| {
                file.cases.iter().try_for_each(|case| Test::of_case(file, case).write(xml))
            })?;
        }
        if findings.snapshots().is_empty() {
            return Ok(());
        }
        group(xml, "testsuite", "snapshots", snapshots(), |xml| {
            findings
                .snapshots()
                .iter()
                .try_for_each(|result| Test::of_snapshot(report, result).write(xml))
        })
    })?;
    writeln!(xml.get_mut())
}

fn snapshot_status(result: &SnapshotResult) -> Status {
    if result.status == SnapshotStatus::Matched { Status::Passed } else { Status::Failed }
}

/// An element with the counts of the tests inside it.
fn group<'a>(
    xml: &mut Xml<'a>,
    tag: &str,
    name: &str,
    statuses: impl Iterator<Item = Status>,
    content: impl FnOnce(&mut Xml<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let statuses: Vec<Status> = statuses.collect();
    let count = |status| statuses.iter().filter(|&&other| other == status).count().to_string();
    xml.create_element(tag)
        .with_attribute(("name", name))
        .with_attribute(("tests", statuses.len().to_string().as_str()))
        .with_attribute(("failures", count(Status::Failed).as_str()))
        .with_attribute(("errors", count(Status::Invalid).as_str()))
        .with_attribute(("skipped", count(Status::Skipped).as_str()))
        .write_inner_content(content)?;
    Ok(())
}

struct Test<'a> {
    /// Unique in the report, because GitLab merges tests of equal name.
    name: String,
    file: String,
    status: Status,
    problem: Option<Problem<'a>>,
    skip_reason: Option<&'a str>,
}

impl<'a> Test<'a> {
    fn of_case(file: &'a FileResult, case: &'a CaseResult) -> Self {
        let path = wording::path(&file.path);
        Self {
            name: format!("{path} {}", wording::case(case)).trim_end().to_owned(),
            file: path,
            status: case.status(),
            problem: Problem::of_case(&file.path, case, 0),
            skip_reason: case.skip_reason(),
        }
    }

    fn of_snapshot(report: &'a Report, result: &'a SnapshotResult) -> Self {
        Self {
            name: format!("{} (snapshot)", wording::path(&result.snapshot)),
            file: wording::path(&result.puzzle),
            status: snapshot_status(result),
            problem: Problem::of_snapshot(report, result),
            skip_reason: None,
        }
    }

    fn write(&self, xml: &mut Xml<'_>) -> io::Result<()> {
        let attributes = [("name", &*self.name), ("classname", &self.file), ("file", &self.file)];
        let test = xml.create_element("testcase").with_attributes(attributes);
        let (tag, message, text) = match (self.problem, self.skip_reason) {
            (Some(problem), _) => {
                let tag = if self.status == Status::Invalid { "error" } else { "failure" };
                (tag, problem.headline(), problem.render(Palette::Plain))
            }
            // GitLab reads the reason from the content.
            (None, Some(reason)) => ("skipped", wording::brief(reason), wording::brief(reason)),
            (None, None) => {
                test.write_empty()?;
                return Ok(());
            }
        };
        test.write_inner_content(|xml| {
            let element = xml.create_element(tag).with_attribute(("message", message.as_str()));
            element.write_text_content(BytesText::new(&text))?;
            Ok(())
        })?;
        Ok(())
    }
}
