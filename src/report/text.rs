//! The report for a terminal: a line for each case, the problems, then the totals.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Look;
use super::problem::{self, Problem, problems};
use super::style::{FAINT, Palette, STRONG};
use super::wording::{self, Label};
use crate::outcome::{CaseResult, Counterexample, Report, Status};
use crate::phrase::count;
use crate::printable::printable_line;

/// A wider cell sticks out, and does not push every other row apart.
const MAX_COLUMN: usize = 72;
const STATUS_COLUMN: usize = "invalid".len();

pub(super) fn write(report: &Report, look: Look, out: &mut dyn Write) -> io::Result<()> {
    write_rows(report, look, out)?;
    write_problems(report, look.palette, out)?;
    write_ending(report, look.palette, out)
}

fn write_rows(report: &Report, look: Look, out: &mut dyn Write) -> io::Result<()> {
    // With `--quiet`, a row is only there to head the working of a failed case.
    let is_shown = |case: &CaseResult| {
        !look.quiet || (case.status() == Status::Failed && !working(case).is_empty())
    };
    let rows = || report.cases().filter(|(_, case)| is_shown(case));
    let mut widths = [0; 3];
    for (file, case) in rows() {
        let cells =
            [&wording::place(&file.path, case), case.kind.unwrap_or(""), &wording::answer(case)];
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().clamp(*width, MAX_COLUMN);
        }
    }

    let palette = look.palette;
    let mut needs_gap = false;
    for (file, case) in rows() {
        let Label { word, style } = case.status().into();
        let (place, answer) = (wording::place(&file.path, case), wording::answer(case));
        let pad =
            |cell: &str, column: usize| " ".repeat(widths[column].saturating_sub(cell.width()));
        let mut row =
            palette.paint(style, word) + &" ".repeat(STATUS_COLUMN - word.len()) + "  " + &place;
        if let Some(kind) = case.kind {
            row.extend([&pad(&place, 0), "  ", &palette.paint(FAINT, kind), &pad(kind, 1)]);
            row.extend(["  ", &pad(&answer, 2), &palette.paint(STRONG, &answer)]);
            row.extend(case.name.iter().map(|name| format!("  {}", wording::brief(name))));
            row.extend(
                wording::remark(case)
                    .map(|remark| palette.paint(style, format_args!("  ({remark})"))),
            );
        }
        writeln!(out, "{}", row.trim_end())?;
        for line in working(case).iter().flat_map(|lines| lines.split('\n')) {
            writeln!(
                out,
                "{:STATUS_COLUMN$}  {} {}",
                "",
                palette.paint(FAINT, "|"),
                printable_line(line)
            )?;
        }
        needs_gap = working(case).is_empty();
        if !needs_gap {
            writeln!(out)?;
        }
    }
    if needs_gap { writeln!(out) } else { Ok(()) }
}

fn working(case: &CaseResult) -> &[String] {
    case.answered().map_or(&[], |answered| &answered.working)
}

pub(crate) fn write_problems(
    report: &Report,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    problems(report).try_for_each(|problem| write_problem(problem, palette, out))
}

pub(super) fn write_problem(
    problem: Problem<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let story = problem.render(palette);
    // A diff ends in a blank line of context already.
    let story = story.strip_suffix("\n \n").unwrap_or(story.trim_end());
    writeln!(out, "{story}\n")
}

/// What to do next, and the totals.
pub(super) fn write_ending(
    report: &Report,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(found) = &report.counterexample {
        writeln!(out, "{}", counterexample(found, palette))?;
    }
    if let Some(command) = report.review.as_ref().and_then(|review| review.mend.as_ref()) {
        writeln!(out, "{}\n  {}\n", mend_lead(report), palette.paint(STRONG, command))?;
    }
    wording::totals(report, palette).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// The sentence before the `accept` command.
pub(super) fn mend_lead(report: &Report) -> &'static str {
    if report.summary().failed == 0 {
        "If these changes are right, lock them in with:"
    } else {
        "Mend the failed cases, as their files are never accepted. Then lock the changes in with:"
    }
}

pub(super) fn counterexample(found: &Counterexample, palette: Palette) -> String {
    let (runs, verdict) = (count(found.runs, "more run"), problem::verdict_line(&found.attempt));
    let title =
        palette.paint(STRONG, format_args!("Smallest failing case, after {runs}: {verdict}"));
    let saved = found.saved.as_deref().map(|path| format!("Saved as {}\n", wording::path(path)));
    format!(
        "{title}\n{}{}",
        problem::transcript(&found.attempt, palette),
        saved.unwrap_or_default()
    )
}
