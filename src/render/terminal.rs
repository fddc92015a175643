//! The report for a terminal: a line for each case, the problems, then the totals.

use std::io::{self, Write};

use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::palette::{FAINT, Palette, STRONG};
use super::parallel::write_each;
use super::problem::{self, problems};
use super::wording::{self, Label};
use super::{Appearance, Findings};
use crate::report::{CaseResult, Counterexample, FileResult, Report, Status};
use crate::text::printable::printable_line;

/// A wider cell sticks out, and does not push every other row apart.
const MAX_COLUMN: usize = 72;
const STATUS_COLUMN: usize = "invalid".len();

pub(super) fn write(
    findings: Findings<'_>,
    appearance: Appearance,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_rows(findings.report, appearance, out)?;
    write_problems(findings, appearance.palette, out)?;
    write_ending(findings, appearance.palette, out)
}

fn write_rows(report: &Report, appearance: Appearance, out: &mut dyn Write) -> io::Result<()> {
    // With `--quiet`, a row is only there to head the working of a failed case.
    let is_shown = |case: &CaseResult| {
        !appearance.quiet || (case.status() == Status::Failed && !case.working().is_empty())
    };
    let cases: Vec<_> = report.cases().filter(|(_, case)| is_shown(case)).collect();
    let rows: Vec<_> = cases.into_par_iter().map(|(file, case)| Row::new(file, case)).collect();
    let widest =
        |cell: fn(&Row<'_>) -> usize| rows.iter().map(cell).max().unwrap_or(0).min(MAX_COLUMN);
    let widths = Widths {
        place: widest(|row| row.place.width()),
        kind: widest(|row| row.case.kind.map_or(0, str::len)),
        answer: widest(|row| row.answer.width()),
    };
    write_each(out, &rows, "", |row, text| row.write(&widths, appearance.palette, text))?;
    match rows.last() {
        Some(last) if last.case.working().is_empty() => writeln!(out),
        _ => Ok(()),
    }
}

struct Row<'a> {
    case: &'a CaseResult,
    place: String,
    answer: String,
}

struct Widths {
    place: usize,
    kind: usize,
    answer: usize,
}

impl<'a> Row<'a> {
    fn new(file: &FileResult, case: &'a CaseResult) -> Self {
        Self { case, place: wording::place(&file.path, case), answer: wording::answer(case) }
    }

    fn write(&self, widths: &Widths, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        let Self { case, place, answer } = self;
        let Label { word, style } = case.status().into();
        let gap = |cell: &str, column: usize| " ".repeat(column.saturating_sub(cell.width()) + 2);
        let mut row = palette.paint(style, word) + &gap(word, STATUS_COLUMN) + place;
        if let Some(kind) = case.kind {
            row.extend([gap(place, widths.place), palette.paint(FAINT, kind)]);
            row += &gap(answer, widths.kind.saturating_sub(kind.len()) + widths.answer);
            row += &palette.paint(STRONG, answer);
            if let Some(name) = case.name() {
                row += &format!("  {}", wording::brief(name));
            }
            if let Some(remark) = wording::remark(case) {
                row += &palette.paint(style, format_args!("  ({remark})"));
            }
        }
        writeln!(out, "{}", row.trim_end())?;

        for line in case.working().iter().flat_map(|lines| lines.split('\n')) {
            let bar = palette.paint(FAINT, "|");
            writeln!(out, "{:STATUS_COLUMN$}  {bar} {}", "", printable_line(line))?;
        }
        if case.working().is_empty() { Ok(()) } else { writeln!(out) }
    }
}

pub(super) fn write_problems(
    findings: Findings<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    problems(findings).try_for_each(|problem| writeln!(out, "{}", problem.render(palette)))
}

/// What to do next, and the totals.
pub(super) fn write_ending(
    findings: Findings<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(found) = findings.counterexample {
        writeln!(out, "{}", counterexample(found, palette))?;
    }
    if let Some(command) = findings.accept_command {
        writeln!(out, "{}\n  {}\n", accept_lead(findings.report), palette.paint(STRONG, command))?;
    }
    wording::totals(findings, palette).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// The sentence before the `accept` command.
pub(super) fn accept_lead(report: &Report) -> &'static str {
    if report.summary().failed == 0 {
        "If these changes are right, lock them in with:"
    } else {
        "Mend the failed cases, as their files are never accepted. Then lock the changes in with:"
    }
}

pub(crate) fn counterexample(found: &Counterexample, palette: Palette) -> String {
    let verdict = problem::verdict_line(&found.attempt);
    let title = palette.paint(STRONG, format_args!("Smallest failing case found: {verdict}"));
    let saved = found.saved.as_deref().map(|path| format!("Saved as {}\n", wording::path(path)));
    format!(
        "{title}\n{}{}",
        problem::transcript(&found.attempt, palette),
        saved.unwrap_or_default()
    )
}
