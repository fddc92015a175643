//! One page that needs no network. The template escapes every text that it is given.

mod room;

use std::io::{self, Write};
use std::path::Path;

use askama::Template;

use self::room::{Item, Room, shortened};
use super::palette::{ALARM, CAUTION, GOOD, Palette};
use super::problem::{Digest, Problem};
use super::wording::{self, Label};
use super::{Findings, change_table, diff, grade_table, terminal, trials};
use crate::report::{CaseResult, FileResult, Grading, Hunk, Review};
use crate::text::printable::printable_line;
use crate::text::program;
use crate::value::to_toml;

/// How many of a solution's failures are shown at the top. The table of cases has the others.
const FAILURES_IN_FULL: usize = 5;

#[derive(Template, Default)]
#[template(path = "page.html", config = "src/render/html/askama.toml")]
struct Page<'a> {
    program: &'static str,
    outcome: String,
    is_success: bool,
    totals: Vec<String>,
    left_out: Vec<String>,
    solutions: Vec<Row>,
    problems: Vec<String>,
    accept: Option<Accept<'a>>,
    changes: Vec<Row>,
    diffs: Vec<Diff>,
    cases: Vec<Case>,
}

struct Accept<'a> {
    lead: &'static str,
    command: &'a str,
}

/// A word of ours, and the class that gives it its colour.
struct Tag {
    word: &'static str,
    tone: &'static str,
}

struct Row {
    tag: Tag,
    cells: Vec<String>,
}

struct Diff {
    file: String,
    against: &'static str,
    text: String,
}

struct Case {
    tag: Tag,
    place: String,
    name: String,
    remark: String,
    kind: &'static str,
    answer: String,
    /// What it opens to.
    parts: Vec<Part>,
}

struct Part {
    title: &'static str,
    text: String,
}

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut page = Page {
        program: program(),
        outcome: wording::outcome(findings),
        is_success: findings.has_no_problem(),
        totals: wording::totals(findings, Palette::Plain),
        accept: findings
            .accept_command
            .map(|command| Accept { lead: terminal::accept_lead(findings.report), command }),
        ..Page::default()
    };
    let mut room = Room::new();

    let mut digest = Digest::of(findings, FAILURES_IN_FULL);
    // A changed snapshot is shown among the diffs.
    digest.problems.retain(|problem| !matches!(problem, Problem::Snapshot { hunks: [_, ..], .. }));
    let closing = digest.closing(Palette::Plain);
    page.problems = room
        .take("problem", 50, digest.problems, |problem| shortened(&problem.render(Palette::Plain)));
    if !closing.is_empty() {
        page.problems.push(shortened(&closing));
    }
    if let Some(found) = findings.counterexample {
        page.problems.insert(0, shortened(&trials::counterexample(found, Palette::Plain)));
    }
    if let Some(review) = findings.review {
        add_review(&mut page, &mut room, review);
    }

    let mut cases: Vec<_> = findings.report.cases().collect();
    cases.sort_by_key(|(_, case)| !case.status().is_problem());
    page.cases = room.take("case", 100, cases, |(file, case)| Case::new(file, case));
    page.left_out = room.left_out;
    page.write_into(out)
}

pub(super) fn write_grading(grading: &Grading, out: &mut dyn Write) -> io::Result<()> {
    let mut room = Room::new();
    let solutions = room.take("solution", 50, grading.solutions.iter().collect(), |solution| Row {
        tag: Tag::of(solution.verdict()),
        cells: grade_table::cells(solution).into(),
    });
    let details = grading
        .solutions
        .iter()
        .filter_map(|solution| grade_table::details(solution, Palette::Plain));
    let problems = room.take("problem", 100, details.collect(), |details| shortened(&details));
    let page = Page {
        program: program(),
        outcome: grade_table::outcome(grading).to_owned(),
        is_success: grading.is_success(),
        totals: vec![grade_table::totals(grading, Palette::Plain)],
        left_out: room.left_out,
        solutions,
        problems,
        ..Page::default()
    };
    page.write_into(out)
}

fn add_review(page: &mut Page<'_>, room: &mut Room, review: &Review) {
    if let Some(base) = &review.base {
        let since = wording::brief(&base.revision);
        page.totals.insert(0, wording::change_totals(&base.changes, &since, Palette::Plain));
    }
    page.changes = room.take("change", 30, change_table::rows(review), |row| Row {
        tag: Tag::of(row.kind),
        cells: vec![row.file, row.case, row.old, row.new],
    });

    let mut files: Vec<(&Path, &'static str, &[Hunk])> = Vec::new();
    for result in review.snapshots.iter().filter(|result| !result.hunks.is_empty()) {
        files.push((&result.puzzle, "not accepted yet", &result.hunks));
    }
    for since_base in change_table::base_diffs(review) {
        files.push((&since_base.puzzle, "against the base", &since_base.hunks));
    }
    page.diffs = room.take("diff", 50, files, |(file, against, hunks)| Diff {
        file: wording::path(file),
        against,
        text: shortened(&diff::render(hunks, Palette::Plain)),
    });
}

/// The class of a line of a diff.
fn line_tone(line: &str) -> &'static str {
    match line.as_bytes().first() {
        Some(b'+') => "good",
        Some(b'-') => "bad",
        Some(b'@') => "neutral",
        _ => "",
    }
}

impl Tag {
    fn of(label: impl Into<Label>) -> Self {
        let Label { word, style } = label.into();
        let tones = [(GOOD, "good"), (ALARM, "bad"), (CAUTION, "caution")];
        Self {
            word,
            tone: tones
                .iter()
                .find(|(known, _)| *known == style)
                .map_or("neutral", |(_, tone)| tone),
        }
    }
}

impl Case {
    fn new(file: &FileResult, case: &CaseResult) -> Self {
        let mut parts = Vec::new();
        let mut add = |title, text: &str| {
            if !text.is_empty() {
                let lines: Vec<String> = shortened(text).lines().map(printable_line).collect();
                parts.push(Part { title, text: lines.join("\n") });
            }
        };
        if let Some(problem) = Problem::of_case(&file.path, case, 0) {
            add("Problem", &problem.render(Palette::Plain));
        }
        if let Some(answered) = case.answered() {
            let mut keys = String::new();
            to_toml::case_keys(&mut keys, &answered.input, answered.expect.as_ref());
            add("Inputs", if keys.is_empty() { "# all at their defaults" } else { &keys });
        }
        add("Working", &case.working().join("\n"));
        if let (Some(detail), []) = (case.detail(), case.working()) {
            add("Proof", &to_toml::inline(detail));
        }
        Self {
            tag: Tag::of(case.status()),
            place: wording::place_of_case(&file.path, case),
            name: case.name().map(wording::brief).unwrap_or_default(),
            remark: wording::remark(case).unwrap_or_default(),
            kind: case.kind.unwrap_or_default(),
            answer: wording::answer(case),
            parts,
        }
    }
}

impl Item for String {
    fn texts(&self) -> Vec<&str> {
        vec![self]
    }
}

impl Item for Row {
    fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).collect()
    }
}

impl Item for Diff {
    fn texts(&self) -> Vec<&str> {
        vec![&self.file, &self.text]
    }
}

impl Item for Case {
    fn texts(&self) -> Vec<&str> {
        let mut texts = vec![&*self.place, &self.name, &self.remark, self.kind, &self.answer];
        texts.extend(self.parts.iter().map(|part| part.text.as_str()));
        texts
    }
}
