//! Results in, bytes out. JSON and JUnit read the data, and the other formats draw its page.

// A new format, command or sort of change must not slip through a `_` arm.
#![warn(clippy::wildcard_enum_match_arm)]

mod columns;
mod cut;
mod diff;
mod github;
mod html;
mod json;
mod junit;
mod markdown;
pub(crate) mod message;
pub(crate) mod palette;
mod parallel;
mod room;
pub(crate) mod screen;
pub(crate) mod terminal;

use std::io::{self, Write};

use self::screen::Screen;
use crate::registry::Needs;
use crate::report::{Findings, NextCommands, Report, Review};
use crate::view::{Level, Page, Verbosity};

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
    /// Text with an annotation for each problem, for GitHub Actions.
    Github,
    /// One page for a browser, always under 5 MB. It needs no network.
    Html,
    /// An HTML page to print: the cases as questions, then their answers. It has only cases that
    /// were run with [`Options::explain`](crate::Options::explain).
    Worksheet,
}

/// One report to write: its format, and how much it tells.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Output {
    pub(crate) format: Format,
    pub(crate) screen: Screen,
    /// Whether text shows only the problems and the summary.
    pub(crate) quiet: bool,
    pub(crate) explains: bool,
}

impl Output {
    pub(crate) fn plain(format: Format) -> Self {
        Self { format, screen: Screen::default(), quiet: false, explains: false }
    }

    pub(crate) fn write(self, findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
        let page = || Page::of(findings, self.verbosity());
        match self.format {
            Format::Json => json::write(findings, self.explains, out),
            Format::Junit => junit::write(findings, out),
            Format::Text => terminal::write(&page(), self.screen, out),
            Format::Github => github::write(&page(), self.screen, out),
            Format::Markdown => markdown::write(&page(), out),
            Format::Html => html::write(&page(), out),
            Format::Worksheet => html::worksheet::write(findings, out),
        }
    }

    /// Returns what must be worked out for this output.
    pub(crate) fn needs(self) -> Needs {
        let none = Needs::default();
        match self.format {
            Format::Text | Format::Markdown | Format::Github => {
                Needs { working: self.explains, ..none }
            }
            Format::Json => Needs { detail: true, working: self.explains, ..none },
            Format::Junit => none,
            Format::Html => Needs { detail: true, working: true, ..none },
            Format::Worksheet => Needs { working: true, question: true, ..none },
        }
    }

    fn verbosity(self) -> Verbosity {
        let level = match self.format {
            Format::Html => Level::Full,
            Format::Github => Level::Quiet,
            Format::Text if self.quiet => Level::Quiet,
            Format::Text | Format::Markdown | Format::Json | Format::Junit | Format::Worksheet => {
                Level::Normal
            }
        };
        Verbosity { level, explains: self.explains }
    }
}

impl Report {
    /// Writes the report, without colour. It makes many small writes, so buffer a file.
    ///
    /// # Errors
    ///
    /// When `out` fails.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        Output { explains: self.explains, ..Output::plain(format) }
            .write(Findings::Run(self), &mut out)
    }
}

impl Review {
    /// Writes the report of `check`, as [`Report::write`] does that of `run`.
    ///
    /// # Errors
    ///
    /// When `out` fails.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        let findings = Findings::Check(self, &NextCommands::default());
        Output { explains: self.report.explains, ..Output::plain(format) }.write(findings, &mut out)
    }
}
