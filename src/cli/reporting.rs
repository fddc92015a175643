//! The flags that say where a report goes, and in which formats.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::console::Console;
use super::exit::{Exit, Fatal};
use super::format::FormatName;
use crate::files;
use crate::registry::Needs;
use crate::render::{Format, Output};
use crate::report::Findings;
use crate::text::phrase::list;
use crate::text::{program, shown};
use crate::view::worksheet;

// These flags belong to the commands that report on cases.
#[derive(Args)]
pub(super) struct ReportArgs {
    #[command(flatten)]
    pub(super) outputs: OutputArgs,

    /// Show the working behind each answer
    #[arg(long)]
    pub(super) explain: bool,
}

#[derive(Args)]
pub(super) struct OutputArgs {
    /// The format on standard output
    #[arg(long, value_name = "FORMAT", value_parser = FormatName::parser_without_worksheet(), default_value_t = Format::Text.into())]
    format: FormatName,

    /// Also write a report: .txt, .json, .xml (JUnit), .md or .html; repeatable
    #[arg(long = "report", value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = PathBufValueParser::new().try_map(ReportFile::new))]
    reports: Vec<ReportFile>,

    /// Show only the problems and the summary
    #[arg(short, long)]
    quiet: bool,
}

impl ReportArgs {
    /// Returns what all the outputs together need of a solution.
    pub(super) fn needs(&self) -> Needs {
        let OutputArgs { format, reports, .. } = &self.outputs;
        let formats = reports.iter().map(|report| report.format).chain([Format::from(*format)]);
        formats
            .map(|format| self.outputs.output(format, self.explain).needs())
            .fold(Needs::default(), Needs::and)
    }

    pub(super) fn deliver(&self, findings: Findings<'_>, console: &Console) -> Exit {
        self.outputs.deliver(findings, self.explain, console)
    }
}

impl OutputArgs {
    fn output(&self, format: Format, explains: bool) -> Output {
        Output { quiet: self.quiet, explains, ..Output::plain(format) }
    }

    /// Returns whether standard output is nothing that a person reads.
    pub(super) fn is_for_programs(&self) -> bool {
        match self.format {
            FormatName::Json | FormatName::Junit => true,
            FormatName::Text
            | FormatName::Markdown
            | FormatName::Github
            | FormatName::Html
            | FormatName::Worksheet => false,
        }
    }

    /// Refuses a worksheet, for a command whose findings it would hide.
    pub(super) fn refuse_worksheet(&self) -> Result<(), Fatal> {
        if let FormatName::Worksheet = self.format {
            let help = format!("use `{} run --format worksheet`", program());
            return Err(Fatal::new("this command has no worksheet").help(help));
        }
        Ok(())
    }

    /// Refuses two outputs that lead to one file. `other` is one more that the command writes.
    pub(super) fn check_paths(&self, other: Option<&Path>) -> Result<(), Fatal> {
        let mut taken = HashSet::new();
        for path in self.reports.iter().map(|report| report.path.as_path()).chain(other) {
            if !taken.insert(files::resolved(path)) {
                return Err(Fatal::new(format!("two outputs would be written to {}", shown(path)))
                    .help("give each its own file"));
            }
        }
        Ok(())
    }

    /// Writes the report everywhere that it can, even if one output fails.
    pub(super) fn deliver(
        &self,
        findings: Findings<'_>,
        explains: bool,
        console: &Console,
    ) -> Exit {
        let mut failures = Vec::new();
        for ReportFile { path, format } in &self.reports {
            let output = self.output(*format, explains);
            if let Err(error) = files::write_through(path, |out| output.write(findings, out)) {
                failures.push(Fatal::cannot("write", path, &error));
            }
        }
        let output =
            Output { screen: console.screen(), ..self.output(self.format.into(), explains) };
        if let Err(fatal) = console.print(|out| output.write(findings, out)) {
            failures.push(fatal);
        }
        if output.format == Format::Worksheet {
            console.warn_of(&worksheet::caveats(findings));
        }
        console.conclude(findings.is_success(), &failures)
    }
}

#[derive(Clone)]
struct ReportFile {
    path: PathBuf,
    format: Format,
}

impl ReportFile {
    /// Picks the format by the extension. An unknown one is refused, so that a slip cannot replace
    /// a puzzle with a report.
    fn new(path: PathBuf) -> Result<Self, String> {
        let mut known = Vec::new();
        for &name in FormatName::value_variants() {
            let Some(extension) = name.extension() else { continue };
            if files::has_extension(&path, extension) {
                return Ok(Self { path, format: name.into() });
            }
            known.push(format!(".{extension}"));
        }
        Err(format!("a report's name ends in {}, which gives its format", list(known, "or")))
    }
}
