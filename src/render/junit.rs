//! JUnit XML: a suite for each puzzle file, and one for the snapshots or the solutions.

use std::io::{self, Write};
use std::path::Path;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::message::{self, Length};
use super::screen::Screen;
use super::terminal;
use crate::report::{
    Entry, Findings, GradeReport, Report, Review, SnapshotResult, SnapshotStatus, SolutionResult,
    SolutionVerdict, Status, Summary,
};
use crate::text::program;
use crate::view::{self, Location, wording};

type Xml<'a> = Writer<&'a mut dyn Write>;

#[derive(Clone, Copy)]
enum Test<'a> {
    Case(Entry<'a>),
    Snapshot(&'a Report, &'a SnapshotResult),
    Solution(&'a GradeReport, &'a SolutionResult),
    /// `grade` could not use this case. That fails no solution.
    LeftOut(Entry<'a>),
}

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut tests: Vec<Test<'_>> = findings.entries().into_iter().map(Test::Case).collect();
    let cases = tests.len();
    // All the tests that are no cases form one last suite.
    let (last_suite, review) = match findings {
        Findings::Check(review, _) => {
            tests.extend(
                review.snapshots.iter().map(|result| Test::Snapshot(&review.report, result)),
            );
            ("snapshots", Some(review))
        }
        Findings::Grade(report) => {
            tests.extend(report.solutions.iter().map(|solution| Test::Solution(report, solution)));
            tests.extend(report.source.unusable().map(Test::LeftOut));
            (report.kind, None)
        }
        Findings::Run(..) | Findings::Accept(..) | Findings::Judge(_) => ("", None),
    };
    let (of_files, others) = tests.split_at(cases);

    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    group(&mut xml, "testsuites", program(), &tests, |xml| {
        for suite in of_files.chunk_by(|a, b| a.file() == b.file()) {
            group(xml, "testsuite", &wording::path(suite[0].file()), suite, |xml| {
                write_tests(xml, suite)
            })?;
        }
        if others.is_empty() && review.is_none_or(|review| review.base.is_none()) {
            return Ok(());
        }
        group(xml, "testsuite", last_suite, others, |xml| {
            write_tests(xml, others)?;
            review.map_or(Ok(()), |review| write_changes(xml, review))
        })
    })?;
    writeln!(xml.get_mut())
}

fn write_tests(xml: &mut Xml<'_>, tests: &[Test<'_>]) -> io::Result<()> {
    tests.iter().try_for_each(|test| test.write(xml))
}

/// A change fails no test, so the table, the notes and the totals are the output of the snapshots' suite.
fn write_changes(xml: &mut Xml<'_>, review: &Review) -> io::Result<()> {
    if review.changes().is_empty() && review.base.is_none() {
        return Ok(());
    }
    let mut table = Vec::new();
    let uncut = Screen { width: 1_000, ..Screen::default() };
    terminal::write(&view::changes_alone(review), uncut, &mut table)?;
    let table = String::from_utf8_lossy(&table);
    xml.create_element("system-out").write_text_content(BytesText::new(&table)).map(drop)
}

/// Writes an element with the counts of the tests inside it.
fn group<'a>(
    xml: &mut Xml<'a>,
    tag: &str,
    name: &str,
    tests: &[Test<'_>],
    content: impl FnOnce(&mut Xml<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let Summary { cases, failed, invalid, skipped, .. } =
        Summary::of(0, tests.iter().map(|test| test.status()));
    let mut element = xml.create_element(tag).with_attribute(("name", name));
    for (attribute, count) in
        [("tests", cases), ("failures", failed), ("errors", invalid), ("skipped", skipped)]
    {
        element = element.with_attribute((attribute, count.to_string().as_str()));
    }
    element.write_inner_content(content).map(drop)
}

impl<'a> Test<'a> {
    fn file(self) -> &'a Path {
        match self {
            Self::Case(entry) | Self::LeftOut(entry) => &entry.file.path,
            Self::Snapshot(_, result) => &result.puzzle,
            Self::Solution(_, solution) => &solution.path,
        }
    }

    fn status(self) -> Status {
        match self {
            Self::Case(entry) => entry.status(),
            Self::LeftOut(_) => Status::Skipped,
            Self::Snapshot(_, result) if result.status == SnapshotStatus::Matched => Status::Passed,
            Self::Solution(_, SolutionResult { verdict: SolutionVerdict::Accepted, .. }) => {
                Status::Passed
            }
            Self::Solution(
                _,
                SolutionResult {
                    verdict: SolutionVerdict::CompileError(_) | SolutionVerdict::NotRun(_),
                    ..
                },
            ) => Status::Invalid,
            Self::Snapshot(..) | Self::Solution(..) => Status::Failed,
        }
    }

    fn write(self, xml: &mut Xml<'_>) -> io::Result<()> {
        // A name is unique in the report, because GitLab merges tests of equal name.
        let file = wording::path(self.file());
        let (name, message) = match self {
            Self::Case(entry) | Self::LeftOut(entry) => {
                let name =
                    Location::from(entry).case_in_full().map(|case| format!("{file} {case}"));
                (name, view::case_message(entry))
            }
            Self::Snapshot(report, result) => {
                let name = format!("{} (snapshot)", wording::path(&result.snapshot));
                (Some(name), view::snapshot_message(report, result))
            }
            Self::Solution(report, solution) => {
                (None, view::solution_message(report, solution, false))
            }
        };
        // Jenkins takes what follows the last dot for the class, and the rest for its package.
        let class = file.trim_start_matches(['.', '/']).replace('.', "_").replace('/', ".");
        let attributes =
            [("name", name.as_deref().unwrap_or(&file)), ("classname", &class), ("file", &file)];
        let test = xml.create_element("testcase").with_attributes(attributes);

        let (headline, text) = match (message, self) {
            (Some(message), _) => {
                let text = message::draw(&message, Length::Whole, Screen::default());
                (message.headline, text)
            }
            // GitLab reads the reason from the content, and others from the attribute.
            (None, Self::Case(entry) | Self::LeftOut(entry))
                if entry.status() == Status::Skipped =>
            {
                let reason = wording::brief(entry.skip_reason().unwrap_or_default());
                (reason.clone(), reason)
            }
            (None, _) => return test.write_empty().map(drop),
        };
        let tag = match self.status() {
            Status::Skipped => "skipped",
            Status::Invalid => "error",
            Status::Failed | Status::Passed | Status::Solved => "failure",
        };
        let cause = |xml: &mut Xml<'_>| {
            let element = xml.create_element(tag).with_attribute(("message", headline.as_str()));
            element.write_text_content(BytesText::new(&text)).map(drop)
        };
        test.write_inner_content(cause).map(drop)
    }
}
