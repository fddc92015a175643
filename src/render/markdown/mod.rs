//! Markdown for a job summary or a pull request. What matters most comes first.

mod syntax;

use std::io::{self, Write};
use std::path::Path;

use self::syntax::{code, fenced, fill, fold, left_out, row};
use super::palette::Palette;
use super::problem::{Digest, Problem};
use super::wording::{self, Label};
use super::{Findings, change_table, diff, grade_table, terminal, trials};
use crate::report::{CaseResult, FileDiff, FileResult, Grading, Report, Review};
use crate::text::phrase::{count, list};
use crate::text::printable::printable_line;
use crate::text::program;

/// A longer table of changes would crowd out the problems.
const MAX_CHANGE_ROWS: usize = 500;
/// How many files with a problem are named above that table.
const MAX_NAMED_FILES: usize = 3;
/// How many of a solution's failures are shown in full.
const FAILURES_IN_FULL: usize = 10;

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut page = format!("## {}: {}\n\n", program(), wording::outcome(findings));
    if let Some(base) = findings.base() {
        let since = code(&wording::brief(&base.revision));
        page += &format!("- {}\n", wording::change_totals(&base.changes, &since, Palette::Plain));
    }
    for line in wording::totals(findings, Palette::Plain) {
        page += &format!("- {line}\n");
    }
    // The table can fill the screen, so what is wrong and what to do about it stand above it.
    let changes = findings.review.map(change_table::rows).unwrap_or_default();
    if !changes.is_empty() {
        add_files_with_problems(&mut page, findings.report);
    }
    if let Some(command) = findings.accept_command {
        page += &format!("\n{}\n{}", terminal::accept_lead(findings.report), fenced("sh", command));
    }
    add_changes(&mut page, changes);

    if let Some(found) = findings.counterexample {
        page += &fenced("text", &trials::counterexample(found, Palette::Plain));
    }

    let digest = Digest::of(findings, FAILURES_IN_FULL);
    let (snapshots, cases): (Vec<_>, Vec<_>) =
        digest.problems.iter().partition(|problem| matches!(problem, Problem::Snapshot { .. }));
    if !cases.is_empty() {
        page += "\n### Problems\n";
        add_problems(&mut page, cases);
        for line in digest.closing(Palette::Plain).lines() {
            page += &format!("\n{line}\n");
        }
    }
    if !snapshots.is_empty() {
        let summary = format!("Not accepted yet: {}", count(snapshots.len(), "file"));
        fold(&mut page, &summary, |page| add_snapshots(page, snapshots));
    }
    if let Some(review) = findings.review {
        add_base_diffs(&mut page, review);
    }
    if findings.lists_cases {
        add_results(&mut page, findings);
    }
    out.write_all(page.as_bytes())
}

pub(super) fn write_grading(grading: &Grading, out: &mut dyn Write) -> io::Result<()> {
    let mut page = format!("## {}: {}\n\n", program(), grade_table::outcome(grading));
    page += &format!("{}\n\n", grade_table::totals(grading, Palette::Plain));
    page += &format!("| {} |\n|---|---|--:|---|---|---|\n", grade_table::COLUMNS.join(" | "));
    fill(&mut page, "solution", &grading.solutions, |solution| {
        row(solution.verdict().words(), &grade_table::cells(solution))
    });
    fill(&mut page, "solution", &grading.solutions, |solution| {
        match grade_table::details(solution, Palette::Plain) {
            Some(details) => heading(&solution.path) + &fenced("text", &details),
            None => String::new(),
        }
    });
    out.write_all(page.as_bytes())
}

fn add_files_with_problems(page: &mut String, report: &Report) {
    let files: Vec<&FileResult> = report.files.iter().filter(|file| !file.is_success()).collect();
    if files.is_empty() {
        return;
    }
    let (named, others) = files.split_at(files.len().min(MAX_NAMED_FILES));
    let mut names: Vec<String> =
        named.iter().map(|file| code(&wording::path(&file.path))).collect();
    if !others.is_empty() {
        names.push(count(others.len(), "more file"));
    }
    *page += &format!("- **Problems** in {}, told below the table\n", list(names, "and"));
}

fn add_changes(page: &mut String, rows: Vec<change_table::Row>) {
    if rows.is_empty() {
        return;
    }
    if let Some(legend) = change_table::legend(&rows) {
        *page += &format!("\n{legend}\n");
    }
    *page += &format!("\n| {} |\n|---|---|---|--:|--:|\n", change_table::COLUMNS.join(" | "));
    let beyond = rows.len().saturating_sub(MAX_CHANGE_ROWS);
    fill(page, "change", rows.into_iter().take(MAX_CHANGE_ROWS), |change| {
        let word = Label::from(change.kind).word;
        let word = if change.kind.is_serious() { format!("**{word}**") } else { word.to_owned() };
        row(&word, &[change.file, change.case, change.old, change.new])
    });
    if beyond > 0 {
        *page += &left_out(beyond, "row");
    }
}

fn add_problems(page: &mut String, problems: Vec<Problem<'_>>) {
    let mut previous = None;
    fill(page, "problem", problems, |problem| {
        let file = problem.location().file;
        let heading =
            if previous.replace(file) == Some(file) { String::new() } else { heading(file) };
        heading + &fenced("text", &problem.render(Palette::Plain))
    });
}

fn add_snapshots(page: &mut String, mut problems: Vec<Problem<'_>>) {
    *page += "\n";
    problems.sort_by_key(|problem| !problem.is_one_line());
    fill(page, "snapshot", problems, |problem| match problem {
        Problem::Snapshot { result, hunks: hunks @ [_, ..], .. } => {
            heading(&result.puzzle) + &fenced("diff", &diff::render(hunks, Palette::Plain))
        }
        _ => format!(
            "- {}: {}\n",
            code(&wording::path(problem.location().file)),
            code(&problem.headline())
        ),
    });
}

fn add_base_diffs(page: &mut String, review: &Review) {
    let diffs = change_table::base_diffs(review);
    if diffs.is_empty() {
        return;
    }
    fold(page, &format!("Diffs against the base: {}", count(diffs.len(), "file")), |page| {
        fill(page, "diff", diffs, |FileDiff { puzzle, hunks }| {
            heading(puzzle) + &fenced("diff", &diff::render(hunks, Palette::Plain))
        });
    });
}

fn add_results(page: &mut String, findings: Findings<'_>) {
    let report = findings.report;
    *page += "\n### Results\n\n| Status | File | Name | Kind | Answer | Note |\n|---|---|---|---|--:|---|\n";
    fill(page, "result", report.cases(), |(file, case)| result_row(file, case));

    let mut explained =
        report.cases().filter(|(_, case)| !findings.working(case).is_empty()).peekable();
    if explained.peek().is_some() {
        *page += "\n### Working\n";
    }
    fill(page, "explanation", explained, |(file, case)| {
        let lines: Vec<String> = case
            .working()
            .iter()
            .flat_map(|lines| lines.split('\n'))
            .map(|line| format!("| {}", printable_line(line)))
            .collect();
        format!(
            "\n#### {}\n{}",
            code(&wording::place_of_case(&file.path, case)),
            fenced("text", &lines.join("\n"))
        )
    });
}

fn result_row(file: &FileResult, case: &CaseResult) -> String {
    let cells = [
        wording::place_of_case(&file.path, case),
        case.name().map(wording::brief).unwrap_or_default(),
        case.kind.unwrap_or_default().to_owned(),
        wording::answer(case),
        wording::remark(case).unwrap_or_default(),
    ];
    row(case.status().word(), &cells)
}

fn heading(file: &Path) -> String {
    format!("\n#### {}\n", code(&wording::path(file)))
}
