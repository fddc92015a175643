//! JUnit XML: a suite for each puzzle file, and one for the snapshots.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::palette::Palette;
use super::problem::Problem;
use super::{Findings, grade_table, wording};
use crate::report::{
    CaseResult, FileResult, Graded, Grading, Report, SnapshotResult, SnapshotStatus, Status,
    Verdict,
};
use crate::text::program;

type Xml<'a> = Writer<&'a mut dyn Write>;

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (report, snapshots) = (findings.report, findings.snapshots());
    let all =
        report.cases().map(|(_, case)| case.status()).chain(snapshots.iter().map(snapshot_status));
    document(out, all, |xml| {
        for file in &report.files {
            let statuses = file.cases.iter().map(CaseResult::status);
            group(xml, "testsuite", &wording::path(&file.path), statuses, |xml| {
                file.cases.iter().try_for_each(|case| Test::of_case(file, case).write(xml))
            })?;
        }
        if snapshots.is_empty() {
            return Ok(());
        }
        group(xml, "testsuite", "snapshots", snapshots.iter().map(snapshot_status), |xml| {
            snapshots.iter().try_for_each(|result| Test::of_snapshot(report, result).write(xml))
        })
    })
}

/// One suite, with a test for each solution.
pub(super) fn write_grading(grading: &Grading, out: &mut dyn Write) -> io::Result<()> {
    let tests: Vec<Test> = grading.solutions.iter().map(Test::of_solution).collect();
    let statuses = || tests.iter().map(|test| test.status);
    document(out, statuses(), |xml| {
        group(xml, "testsuite", grading.kind, statuses(), |xml| {
            tests.iter().try_for_each(|test| test.write(xml))
        })
    })
}

fn document<'a>(
    out: &'a mut dyn Write,
    statuses: impl Iterator<Item = Status>,
    suites: impl FnOnce(&mut Xml<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    group(&mut xml, "testsuites", program(), statuses, suites)?;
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

struct Test {
    /// Unique in the report, because GitLab merges tests of equal name.
    name: String,
    file: String,
    status: Status,
    /// Why it did not pass.
    cause: Option<Cause>,
}

struct Cause {
    message: String,
    text: String,
}

impl From<Problem<'_>> for Cause {
    fn from(problem: Problem<'_>) -> Self {
        Self { message: problem.headline(), text: problem.render(Palette::Plain) }
    }
}

impl Test {
    fn of_case(file: &FileResult, case: &CaseResult) -> Self {
        let path = wording::path(&file.path);
        let cause = match case.skip_reason() {
            // GitLab reads the reason from the content, and others from the message.
            Some(reason) => {
                Some(Cause { message: wording::brief(reason), text: wording::brief(reason) })
            }
            None => Problem::of_case(&file.path, case, 0).map(Cause::from),
        };
        let name = format!("{path} {}", wording::case(case)).trim_end().to_owned();
        Self { name, file: path, status: case.status(), cause }
    }

    fn of_snapshot(report: &Report, result: &SnapshotResult) -> Self {
        Self {
            name: format!("{} (snapshot)", wording::path(&result.snapshot)),
            file: wording::path(&result.puzzle),
            status: snapshot_status(result),
            cause: Problem::of_snapshot(report, result).map(Cause::from),
        }
    }

    fn of_solution(solution: &Graded) -> Self {
        let status = match solution.verdict() {
            Verdict::Accepted => Status::Passed,
            Verdict::CompileError | Verdict::NotRun => Status::Invalid,
            _ => Status::Failed,
        };
        let details = grade_table::details(solution, Palette::Plain);
        let cause = details.map(|text| Cause { message: grade_table::headline(solution), text });
        let path = wording::path(&solution.path);
        Self { name: path.clone(), file: path, status, cause }
    }

    fn write(&self, xml: &mut Xml<'_>) -> io::Result<()> {
        let attributes = [("name", &*self.name), ("classname", &self.file), ("file", &self.file)];
        let test = xml.create_element("testcase").with_attributes(attributes);
        let Some(Cause { message, text }) = &self.cause else {
            test.write_empty()?;
            return Ok(());
        };
        let tag = match self.status {
            Status::Skipped => "skipped",
            Status::Invalid => "error",
            _ => "failure",
        };
        test.write_inner_content(|xml| {
            let element = xml.create_element(tag).with_attribute(("message", message.as_str()));
            element.write_text_content(BytesText::new(text))?;
            Ok(())
        })?;
        Ok(())
    }
}
