//! Markdown for a job summary or a pull request.
//!
//! Users' text is only ever in code spans and fenced blocks. Backslashes would not do: GitHub
//! turns addresses, `@names` and `#numbers` into links after it has removed them.

use std::io::{self, Write};

use super::cut;
use super::message::{self, Length};
use super::palette::Palette;
use super::room::{self, DrawnList, DrawnRow, List};
use super::screen::Screen;
use crate::text::program;
use crate::view::{Block, Message, Page, Prose, Role, Row, Section, Span, Table, Tone};

/// GitHub drops a job summary over 1 MiB. The rest is for the headings and the totals.
const MAX_BYTES: usize = 950_000;

pub(super) fn write(page: &Page<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "## {}: {}\n", program(), page.outcome)?;
    for total in &page.totals {
        writeln!(out, "- {}{}", prose(&total.whole), total.ending(|_, part| part))?;
    }
    for note in &page.notes {
        writeln!(out, "- {}", prose(note))?;
    }
    let mut lists = Vec::from_iter(page.sections.iter().filter_map(list_of));
    lists.extend(page.case_table.as_ref().map(rows_of));
    let mut drawn = room::share(MAX_BYTES, &lists).into_iter();
    let mut next = || drawn.next().unwrap_or_default();
    for section in &page.sections {
        let text = match section {
            Section::Table(rows) => heading(rows.title) + &table(rows, &next()),
            Section::FoldedTable(rows) => folded(rows.title, &table(rows, &next())),
            Section::Messages { title, is_folded: false, .. } => {
                heading(title) + &messages(&next())
            }
            Section::Messages { title, is_folded: true, .. } => folded(title, &messages(&next())),
            Section::Advice { text, command } => {
                let command = command.map(|command| fenced("sh", command)).unwrap_or_default();
                format!("\n{}\n{command}", prose(text))
            }
        };
        out.write_all(text.as_bytes())?;
    }
    let Some(case_table) = &page.case_table else { return Ok(()) };
    let cases = next();
    write!(out, "{}{}", heading(case_table.title), table(case_table, &cases))?;
    let workings = String::from_iter(cases.items.into_iter().filter_map(|item| item.details));
    if !workings.is_empty() {
        write!(out, "{}{workings}", heading("Working"))?;
    }
    Ok(())
}

fn list_of<'p>(section: &'p Section<'_>) -> Option<List<'p>> {
    match section {
        Section::Table(table) | Section::FoldedTable(table) => Some(rows_of(table)),
        Section::Messages { messages, .. } => Some(List::new(messages, one_line, in_full)),
        Section::Advice { .. } => None,
    }
}

fn rows_of<'p>(table: &'p Table<'_>) -> List<'p> {
    List::new(&table.rows, row, working)
}

fn messages(drawn: &DrawnList) -> String {
    let texts = drawn.items.iter().map(|item| item.details.as_deref().unwrap_or(&item.row.text));
    String::from_iter(texts) + &left_out(drawn)
}

fn left_out(drawn: &DrawnList) -> String {
    drawn.left_out.as_ref().map(|sentence| format!("\n{sentence}\n")).unwrap_or_default()
}

fn heading(title: &str) -> String {
    if title.is_empty() { String::new() } else { format!("\n### {title}\n") }
}

fn folded(title: &str, content: &str) -> String {
    format!("\n<details><summary>{title}</summary>\n\n{}\n</details>\n", content.trim_start())
}

fn table(table: &Table<'_>, drawn: &DrawnList) -> String {
    let (mut titles, mut rules) = (table.leading.join(" | "), "---|---".to_owned());
    for column in table.columns {
        titles += &format!(" | {}", column.title);
        rules += if column.role == Role::Value { "|--:" } else { "|---" };
    }
    let rows = String::from_iter(drawn.items.iter().map(|item| item.row.text.as_str()));
    format!("\n| {titles} |\n|{rules}|\n{rows}{}", left_out(drawn))
}

fn row(Row { label, location, cells, working, .. }: &Row<'_>) -> DrawnRow {
    let stress = if label.tone <= Tone::Caution { "**" } else { "" };
    let location = format!("{} {}", code(&location.file_and_line()), code(&location.case()));
    let cells =
        [location.trim_end().to_owned()].into_iter().chain(cells.iter().map(|cell| code(cell)));
    // A bar ends a cell even inside a code span.
    let cells: String = cells.map(|cell| format!(" {} |", cell.replace('|', "\\|"))).collect();
    let text = format!("| {stress}{}{stress} |{cells}\n", label.word);
    DrawnRow { text, frame: 0, has_details: !working.is_empty() }
}

fn working(row: &Row<'_>, most: usize) -> String {
    let lines = Screen::default().working(&cut::tree(row.working, most), 0);
    format!("\n#### {}\n{}", code(&row.location.file_and_line()), fenced("text", &lines))
}

/// Draws a message that has only a headline. Any other is all details.
fn one_line(message: &Message<'_>) -> DrawnRow {
    let has_details = !message.blocks.is_empty();
    let line =
        || format!("- {}: {}\n", code(&message.location.file_and_line()), code(&message.headline));
    DrawnRow { text: if has_details { String::new() } else { line() }, frame: 0, has_details }
}

fn in_full(message: &Message<'_>, most: usize) -> String {
    let language = if let Some(Block::Diff(_)) = message.blocks.last() { "diff" } else { "text" };
    let mut drawn =
        fenced(language, &message::draw(message, Length::Short(most), Screen::default()));
    for block in &message.blocks {
        if let Block::Text { text, keep, .. } = block
            && cut::error_in(text, *keep).is_some()
        {
            let log = message::quote("", &cut::to_bytes(text, *keep, most), Palette::Plain);
            drawn += &folded("Log", &fenced("text", &log));
        }
    }
    drawn
}

fn prose(prose: &Prose) -> String {
    let draw = |span: &Span| match span {
        Span::Words(words) => words.clone(),
        Span::Literal(text) => code(text),
    };
    prose.0.iter().map(draw).collect()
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
    let fence = "`".repeat(longest_backticks(text).max(2) + 1);
    format!("\n{fence}{language}\n{text}\n{fence}\n")
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
