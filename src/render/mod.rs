//! Results in, bytes out: a file for each format.

mod accepted;
mod change_table;
mod columns;
mod diff;
mod findings;
mod github;
mod grade_table;
mod html;
mod json;
mod json_object;
mod junit;
mod markdown;
pub(crate) mod palette;
mod parallel;
mod problem;
mod snippet;
mod terminal;
mod trials;
mod wording;

use std::io::{self, Write};

pub(crate) use self::accepted::write as write_accepted;
pub(crate) use self::findings::Findings;
use self::palette::Palette;
pub(crate) use self::snippet::render as render_diagnostic;
pub(crate) use self::terminal::left_out as render_left_out;
pub(crate) use self::trials::counterexample as render_counterexample;
use crate::report::{Grading, Report, Review};

/// A form in which a [`Report`] can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A line for each case, then the problems, then a summary.
    Text,
    /// Every field, for programs.
    Json,
    /// JUnit XML, for the test views of CI services.
    Junit,
    /// A summary for a pull request or a job page, always under 1 MiB.
    Markdown,
    /// The problems, with an annotation for each in GitHub Actions.
    Github,
    /// One page for a browser, always under 5 MB. It needs no network.
    Html,
}

/// How the formats that go to a terminal look.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Appearance {
    pub(crate) palette: Palette,
    /// Only the problems and the summary.
    pub(crate) quiet: bool,
}

impl Report {
    /// Writes the report, without colour. It makes many small writes, so buffer a file.
    ///
    /// # Errors
    ///
    /// When `out` fails.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        Findings::of_run(self).write(format, Appearance::default(), &mut out)
    }
}

impl Review {
    /// Writes the report of `check`, as [`Report::write`] does that of `run`.
    ///
    /// # Errors
    ///
    /// When `out` fails.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        Findings::of_check(self, self.explains).write(format, Appearance::default(), &mut out)
    }
}

/// What a command found, which can be written in every format.
pub(crate) trait Render {
    fn write(&self, format: Format, appearance: Appearance, out: &mut dyn Write) -> io::Result<()>;

    fn is_success(&self) -> bool;
}

impl Render for Findings<'_> {
    fn write(&self, format: Format, appearance: Appearance, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Text => terminal::write(*self, appearance, out),
            Format::Json => json::write(*self, out),
            Format::Junit => junit::write(*self, out),
            Format::Markdown => markdown::write(*self, out),
            Format::Github => github::write(*self, appearance.palette, out),
            Format::Html => html::write(*self, out),
        }
    }

    fn is_success(&self) -> bool {
        self.has_no_problem()
    }
}

impl Render for Grading {
    fn write(&self, format: Format, appearance: Appearance, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Text => terminal::write_grading(self, appearance, out),
            Format::Json => json::write_grading(self, out),
            Format::Junit => junit::write_grading(self, out),
            Format::Markdown => markdown::write_grading(self, out),
            Format::Github => github::write_grading(self, appearance, out),
            Format::Html => html::write_grading(self, out),
        }
    }

    fn is_success(&self) -> bool {
        Self::is_success(self)
    }
}
