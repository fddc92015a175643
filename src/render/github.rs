//! A GitHub Actions log, with the workflow commands that annotate a pull request.

use std::io::{self, Write};

use super::palette::Palette;
use super::problem::{Digest, Location, Problem};
use super::{Appearance, Findings, grade_table, terminal, wording};
use crate::report::{Change, ChangeKind, Grading, SinceBase};
use crate::text::phrase::count;
use crate::text::printable::clipped;

/// Well below the 4,096 characters at which GitHub cuts a message without saying so.
const MAX_MESSAGE: usize = 2_000;
const MAX_TITLE: usize = 120;
/// GitHub shows this many annotations of each level for a step.
const MAX_SHOWN: usize = 10;

pub(super) fn write(
    findings: Findings<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(review) = findings.review {
        terminal::write_changes(review, palette, out)?;
    }
    if let Some(base) = findings.base() {
        annotate_changes(base, out)?;
    }
    let digest = Digest::of(findings, MAX_SHOWN);
    let mut spare = MAX_SHOWN.saturating_sub(digest.problems.len());
    for &problem in &digest.problems {
        for part in by_case(problem, &mut spare) {
            let message = part.render(Palette::Plain);
            writeln!(out, "{}", annotation("error", part.location(), &part.headline(), &message))?;
        }
        writeln!(out, "{}", problem.render(palette))?;
    }
    write!(out, "{}", digest.closing(palette))?;
    terminal::write_ending(findings, palette, out)
}

pub(super) fn write_grading(
    grading: &Grading,
    appearance: Appearance,
    out: &mut dyn Write,
) -> io::Result<()> {
    for solution in &grading.solutions {
        if let Some(details) = grade_table::details(solution, Palette::Plain) {
            let location = Location { file: &solution.path, line: None, column: None };
            writeln!(
                out,
                "{}",
                annotation("error", location, &grade_table::headline(solution), &details)
            )?;
        }
    }
    terminal::write_grading(grading, appearance, out)
}

/// Gives each changed case its own annotation while some are `spare`. The rest share one.
fn by_case<'a>(problem: Problem<'a>, spare: &mut usize) -> Vec<Problem<'a>> {
    let Problem::Snapshot { result, hunks, file } = problem else { return vec![problem] };
    let (alone, rest) = hunks.split_at(hunks.len().saturating_sub(1).min(*spare));
    *spare -= alone.len();
    alone.chunks(1).chain([rest]).map(|hunks| Problem::Snapshot { result, hunks, file }).collect()
}

fn annotate_changes(base: &SinceBase, out: &mut dyn Write) -> io::Result<()> {
    for (kind, level) in [(ChangeKind::Solver, "warning"), (ChangeKind::Answer, "notice")] {
        let mut changes = base.changes.iter().filter(|change| change.kind == kind);
        for change in changes.by_ref().take(MAX_SHOWN) {
            let location = Location { file: &change.puzzle, line: change.line, column: None };
            let title = title(change);
            let since = wording::brief(&base.revision);
            let message = match wording::case_label(change.number, change.name.as_deref()) {
                case if case.is_empty() => format!("Since {since}, {title}."),
                case => format!("Since {since}, {title} in {case}."),
            };

            writeln!(out, "{}", annotation(level, location, &title, &message))?;
        }
        if let more @ 1.. = changes.count() {
            let more = count(more, &format!("more {level}"));
            writeln!(out, "GitHub would not show {more}. The table above has every change.")?;
        }
    }
    Ok(())
}

fn title(change: &Change) -> String {
    let [old, new] = [&change.old_answer, &change.answer]
        .map(|answer| answer.as_ref().map(wording::value).unwrap_or_default());
    match change.kind {
        ChangeKind::Solver if old == new => "the same inputs give another proof".to_owned(),
        ChangeKind::Solver => format!("the same inputs give {new}, not {old}"),
        _ => format!("the answer changed from {old} to {new}"),
    }
}

/// `title` and `message` are harmless in a terminal already.
fn annotation(level: &str, location: Location<'_>, title: &str, message: &str) -> String {
    let Location { file, line, column } = location;
    let file = wording::path(file.strip_prefix(".").unwrap_or(file));
    let mut command = format!("::{level} file={}", property(&file));
    if let Some(line) = line {
        command += &format!(",line={line}");
    }
    if let Some(column) = column {
        command += &format!(",col={column}");
    }
    let (title, message) = (clipped(title, MAX_TITLE), clipped(message.trim_end(), MAX_MESSAGE));
    format!("{command},title={}::{}", property(&title), data(&message))
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
