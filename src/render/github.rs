//! The problems for a GitHub Actions log, each with the workflow command that annotates it.

use std::io::{self, Write};

use super::palette::Palette;
use super::problem::{Location, Problem, problems};
use super::{Findings, terminal, wording};
use crate::text::printable::clipped;

/// Well below the 4,096 characters at which GitHub cuts a message without saying so.
const MAX_MESSAGE: usize = 2_000;
const MAX_TITLE: usize = 120;

pub(super) fn write(
    findings: Findings<'_>,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    for problem in problems(findings) {
        writeln!(out, "{}\n{}", annotation(problem), problem.render(palette))?;
    }
    terminal::write_ending(findings, palette, out)
}

fn annotation(problem: Problem<'_>) -> String {
    let Location { file, line, column } = problem.location();
    let file = wording::path(file.strip_prefix(".").unwrap_or(file));
    let mut command = format!("::error file={}", property(&file));
    if let Some(line) = line {
        command += &format!(",line={line}");
    }
    if let Some(column) = column {
        command += &format!(",col={column}");
    }
    let title = property(&clipped(&problem.headline(), MAX_TITLE));
    let message = data(&clipped(problem.render(Palette::Plain).trim_end(), MAX_MESSAGE));
    format!("{command},title={title}::{message}")
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
