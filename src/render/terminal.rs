//! The report for a terminal: the changes or a line for each case, the problems, then the totals.

use std::io::{self, Write};

use rayon::prelude::*;

use super::columns::{self, Cell, Line};
use super::palette::{FAINT, Palette, STRONG};
use super::problem::{Digest, problems};
use super::wording::{self, Label};
use super::{Appearance, Findings, change_table, diff, grade_table, trials};
use crate::report::{CaseResult, FileDiff, FileResult, Grading, Report, Review, Status, Verdict};
use crate::text::printable::printable_line;

/// How many of a solution's failures are shown in full.
const FAILURES_IN_FULL: usize = 3;

pub(super) fn write(
    findings: Findings<'_>,
    appearance: Appearance,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Appearance { palette, quiet } = appearance;
    if let Some(review) = findings.review {
        write_changes(review, palette, out)?;
        if !quiet {
            for FileDiff { puzzle, hunks } in change_table::base_diffs(review) {
                let heading =
                    palette.paint(STRONG, format_args!("Changed: {}", wording::path(puzzle)));
                writeln!(out, "{heading}\n{}", diff::render(hunks, palette))?;
            }
        }
    }
    write_rows(findings, appearance, out)?;
    write_problems(findings, palette, out)?;
    write_ending(findings, palette, out)
}

pub(super) fn write_changes(
    review: &Review,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    if review.changes().is_empty() {
        return Ok(());
    }
    let rows = change_table::rows(review);
    let legend = change_table::legend(&rows);

    let mut lines = vec![Line::from(change_table::COLUMNS.map(|title| Cell::new(title, FAINT)))];
    for change_table::Row { kind, file, case, old, new } in rows {
        let Label { word, style } = kind.into();
        lines.push(
            [
                Cell::new(word, style),
                Cell::plain(file),
                Cell::plain(case),
                Cell::plain(old),
                Cell::new(new, STRONG),
            ]
            .into(),
        );
    }
    columns::write(&lines, &[3, 4], palette, out)?;
    if let Some(legend) = legend {
        writeln!(out, "{}", palette.paint(FAINT, legend))?;
    }
    writeln!(out)
}

fn write_rows(
    findings: Findings<'_>,
    appearance: Appearance,
    out: &mut dyn Write,
) -> io::Result<()> {
    // With `--quiet`, a row is only there to head the working of a failed case.
    let is_shown = |case: &CaseResult| {
        if appearance.quiet {
            case.status() == Status::Failed && !findings.working(case).is_empty()
        } else {
            findings.lists_cases
        }
    };
    let cases: Vec<_> = findings.report.cases().filter(|(_, case)| is_shown(case)).collect();
    let lines: Vec<_> = cases
        .into_par_iter()
        .map(|(file, case)| row(file, case, findings.working(case), appearance.palette))
        .collect();
    columns::write(&lines, &[3], appearance.palette, out)?;
    match lines.last() {
        Some(last) if last.below.is_empty() => writeln!(out),
        _ => Ok(()),
    }
}

fn row(file: &FileResult, case: &CaseResult, working: &[String], palette: Palette) -> Line<5> {
    let Label { word, style } = case.status().into();
    let mut note = case.name().map(wording::brief).unwrap_or_default();
    if let Some(remark) = wording::remark(case) {
        note += &format!("{}({remark})", if note.is_empty() { "" } else { " " });
    }
    let mut below = String::new();
    for line in working.iter().flat_map(|lines| lines.split('\n')) {
        below += &format!("  {} {}\n", palette.paint(FAINT, "|"), printable_line(line));
    }
    if !below.is_empty() {
        below.push('\n');
    }
    let cells = [
        Cell::new(word, style),
        Cell::plain(wording::place_of_case(&file.path, case)),
        Cell::new(case.kind.unwrap_or_default(), FAINT),
        Cell::new(wording::answer(case), STRONG),
        Cell::plain(note),
    ];
    Line { cells, below }
}

pub(super) fn write_problems(
    findings: Findings<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let digest = Digest::of(findings, FAILURES_IN_FULL);
    let mut short = String::new();
    for problem in &digest.problems {
        if problem.is_one_line() {
            short += &problem.render(palette);
        } else {
            writeln!(out, "{}", problem.render(palette))?;
        }
    }
    short += &digest.closing(palette);
    if short.is_empty() { Ok(()) } else { writeln!(out, "{short}") }
}

/// The cases that `grade` or `export` could not use, and why.
pub(crate) fn left_out(report: &Report, palette: Palette) -> String {
    let faults = problems(Findings::of_run(report)).map(|problem| problem.render(palette));
    faults.chain(trials::skip_reasons(report)).map(|text| text + "\n").collect()
}

/// What to do next, and the totals.
pub(super) fn write_ending(
    findings: Findings<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(found) = findings.counterexample {
        writeln!(out, "{}", trials::counterexample(found, palette))?;
    }
    if let Some(command) = findings.accept_command {
        writeln!(out, "{}\n  {}\n", accept_lead(findings.report), palette.paint(STRONG, command))?;
    }
    if !findings.lists_cases {
        for line in trials::skip_reasons(findings.report) {
            writeln!(out, "{line}")?;
        }
    }
    for line in wording::totals(findings, palette) {
        writeln!(out, "{line}")?;
    }
    match findings.base() {
        Some(base) => writeln!(
            out,
            "{}",
            wording::change_totals(&base.changes, &wording::brief(&base.revision), palette)
        ),
        None => Ok(()),
    }
}

/// The sentence before the `accept` command.
pub(super) fn accept_lead(report: &Report) -> &'static str {
    if report.summary().failed == 0 {
        "If these changes are right, lock them in with:"
    } else {
        "Fix the failed cases, as their files are never accepted. Then lock the changes in with:"
    }
}

pub(super) fn write_grading(
    grading: &Grading,
    appearance: Appearance,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut lines = vec![Line::from(grade_table::COLUMNS.map(|title| Cell::new(title, FAINT)))];
    for solution in &grading.solutions {
        if !appearance.quiet || solution.verdict() != Verdict::Accepted {
            let Label { word, style } = solution.verdict().into();
            let [path, slowest, input, expected, output] =
                grade_table::cells(solution).map(Cell::plain);
            lines.push([Cell::new(word, style), path, slowest, input, expected, output].into());
        }
    }
    if lines.len() > 1 {
        columns::write(&lines, &[2], appearance.palette, out)?;
        writeln!(out)?;
    }
    for details in grading
        .solutions
        .iter()
        .filter_map(|solution| grade_table::details(solution, appearance.palette))
    {
        writeln!(out, "{details}")?;
    }
    writeln!(out, "{}", grade_table::totals(grading, appearance.palette))
}
