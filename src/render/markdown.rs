//! Markdown for a job summary or a pull request.
//!
//! Users' text is only ever in code spans and fenced blocks. Backslashes would not do: GitHub
//! turns addresses, `@names` and `#numbers` into links after it has removed them.

use std::io::{self, Write};

use super::palette::Palette;
use super::problem::{Problem, problems};
use super::wording::{self, Label};
use super::{Findings, terminal};
use crate::report::{CaseResult, FileResult};
use crate::text::phrase::count;
use crate::text::program;

/// GitHub drops a job summary over 1 MiB. The rest is room for the notes on what is left out.
const MAX_BYTES: usize = 1_000_000;
/// The most for one fenced block, so that one huge diff does not crowd out the other problems.
const MAX_BLOCK_BYTES: usize = 50_000;

const TABLE_HEADER: &str =
    "| Status | File | Name | Kind | Answer | Note |\n|---|---|---|---|--:|---|\n";

pub(super) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let report = findings.report;
    let outcome = if findings.is_success() { "nothing wrong" } else { "problems found" };
    let mut page = format!("## {}: {outcome}\n\n", program());
    page.extend(wording::totals(findings, Palette::Plain).iter().map(|line| format!("- {line}\n")));
    if let Some(command) = findings.accept_command {
        page += &format!("\n{}\n\n{}", terminal::accept_lead(report), fenced("sh", command));
    }
    if let Some(found) = findings.counterexample {
        page += &format!("\n{}", fenced("text", &terminal::counterexample(found, Palette::Plain)));
    }
    if !findings.is_success() {
        page += "\n### Problems\n";
        fill(&mut page, "problem", problems(findings), problem);
    }
    page += "\n### Results\n\n";
    page += TABLE_HEADER;
    fill(&mut page, "result", report.cases(), |(file, case)| row(file, case));
    out.write_all(page.as_bytes())
}

/// Adds items while they fit, then says how many did not.
fn fill<T>(
    page: &mut String,
    noun: &str,
    mut items: impl Iterator<Item = T>,
    render: impl Fn(T) -> String,
) {
    while let Some(item) = items.next().map(&render) {
        if page.len() + item.len() > MAX_BYTES {
            let left_out = count(1 + items.count(), &format!("more {noun}"));
            *page +=
                &format!("\nLeft out to stay under 1 MiB: {left_out}. The JSON report has all.\n");
            return;
        }
        *page += &item;
    }
}

fn problem(problem: Problem<'_>) -> String {
    let language = if matches!(problem, Problem::Snapshot(_)) { "diff" } else { "text" };
    let block = fenced(language, &problem.render(Palette::Plain));
    format!("\n#### {}\n\n{block}", code(&wording::path(problem.location().file)))
}

fn row(file: &FileResult, case: &CaseResult) -> String {
    let cells = [
        wording::place(&file.path, case),
        case.name().map(wording::brief).unwrap_or_default(),
        case.kind.unwrap_or_default().to_owned(),
        wording::answer(case),
        wording::remark(case).unwrap_or_default(),
    ];
    // A bar ends a cell even inside a code span.
    let cells = cells.map(|cell| code(&cell).replace('|', "\\|"));
    format!("| {} | {} |\n", Label::from(case.status()).word, cells.join(" | "))
}

fn code(line: &str) -> String {
    if line.trim().is_empty() {
        return String::new();
    }
    let ticks = "`".repeat(longest_backticks(line) + 1);
    let pad = if line.starts_with(['`', ' ']) || line.ends_with(['`', ' ']) { " " } else { "" };
    format!("{ticks}{pad}{line}{pad}{ticks}")
}

fn fenced(language: &str, text: &str) -> String {
    let text = text.trim_end();
    let (kept, cut) = text.split_at(text.floor_char_boundary(MAX_BLOCK_BYTES));
    let fence = "`".repeat(longest_backticks(kept).max(2) + 1);
    let note = match cut.lines().count() {
        0 => String::new(),
        lines => {
            format!("\nLeft out to stay under 1 MiB: the last {} of this.\n", count(lines, "line"))
        }
    };
    format!("{fence}{language}\n{kept}\n{fence}\n{note}")
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
