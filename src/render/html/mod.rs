//! One page that needs no network. maud escapes every text that it is given.

mod blocks;
mod working;
pub(super) mod worksheet;

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::cut;
use super::room::{self, DrawnItem, DrawnList, DrawnRow, List};
use crate::text::cut::{number_around, numbers};
use crate::text::program;
use crate::view::{Block, Column, Message, Page, Prose, Role, Row, Section, Span, Table, Tone};

/// The rest of 5 MB is for the style, the script and the totals.
const MAX_BYTES: usize = 4_800_000;
/// The most bytes of markup around a row and its details.
const ROW_FRAME: usize = 100;
/// A row that opens shows this many columns of a value, or else the number that it begins with.
const VALUE_WIDTH: usize = 32;
/// The characters that fit on a line of the narrowest column, which is in print.
const FITS_LOCATION: usize = 24;
const FITS_TEXT: usize = 12;
const FITS_VALUE: usize = 6;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub(super) fn write(page: &Page<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut lists = Vec::from_iter(page.sections.iter().filter_map(list_of));
    lists.extend(page.case_table.as_ref().map(rows_of));
    let drawn = room::share(MAX_BYTES, &lists);
    let (mut rest, nothing) = (drawn.iter(), DrawnList::default());
    let mut next = || rest.next().unwrap_or(&nothing);
    let main = html! {
        @for section in &page.sections {
            @match section {
                Section::Table(rows) | Section::FoldedTable(rows) => (table(rows, next(), false)),
                Section::Messages { title, .. } => (messages(title, next())),
                Section::Advice { text, command } => {
                    p.advice { (prose(text)) }
                    @if let Some(command) = command { pre { (command) } }
                }
            }
        }
        @if let Some(case_table) = &page.case_table { (table(case_table, next(), true)) }
    };
    let body = html! {
        header class=(tone(page.tone)) {
            p.program { (program()) }
            h1 { (page.outcome) }
            ul { @for total in &page.totals { li { (prose(&total.whole)) (total.ending(|_, part| part)) } } }
            @for note in &page.notes { p.note { (prose(note)) } }
            @for note in drawn.iter().flat_map(|list| &list.left_out) { p.note { (note) } }
        }
        main { (main) }
        script { (PreEscaped(include_str!("page.js"))) }
    };
    let style = concat!(include_str!("page.css"), include_str!("working.css"));
    document(&format!("{}: {}", program(), page.outcome), style, body, out)
}

fn document(title: &str, style: &str, body: Markup, out: &mut dyn Write) -> io::Result<()> {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    writeln!(out, "{}", document.0)
}

fn list_of<'p>(section: &'p Section<'_>) -> Option<List<'p>> {
    match section {
        Section::Table(table) | Section::FoldedTable(table) => Some(rows_of(table)),
        Section::Messages { messages, .. } => {
            // A message with blocks is all details.
            let row = |one: &Message<'_>| {
                let has_details = !one.blocks.is_empty();
                let text = if has_details { String::new() } else { message(one, 0) };
                DrawnRow { text, frame: 0, has_details }
            };
            Some(List::new(messages, row, message))
        }
        Section::Advice { .. } => None,
    }
}

fn rows_of<'p>(table: &'p Table<'_>) -> List<'p> {
    List::new(
        &table.rows,
        |row| cells(row, table.columns),
        |row, most| blocks::draw(&row.details, most).0,
    )
}

fn messages(title: &str, drawn: &DrawnList) -> Markup {
    html! {
        section id=(id(title)) {
            h2 { (title) }
            @for item in &drawn.items { (PreEscaped(item.details.as_ref().unwrap_or(&item.row.text))) }
        }
    }
}

fn message(message: &Message<'_>, most: usize) -> String {
    let article = html! {
        article class=(tone(message.label.tone)) {
            @if !matches!(message.blocks[..], [Block::Diagnostic { .. }, ..]) {
                p { code { (message.location.file_and_line()) } " " strong { (message.headline) } }
            }
            (blocks::draw(&message.blocks, most))
        }
    };
    article.0
}

/// Rows are `details` and not `tr`, so that one opens to the page's full width without a script.
fn table(table: &Table<'_>, drawn: &DrawnList, has_filter: bool) -> Markup {
    let is_open = has_filter && table.rows.len() == 1;
    let track = |column: &Column| format!(" var(--{}-width)", role(column.role));
    let tracks = String::from_iter(table.columns.iter().map(track));
    html! {
        section.table id=(id(table.title)) style={ "--tracks:" (tracks) } data-left-out=(drawn.rows_left_out) {
            h2 { (table.title) }
            form role="search" hidden {
                @if has_filter {
                    label { "Status " select name="status" { option value="" { "all" } } }
                    label { "Kind " select name="kind" { option value="" { "all" } } }
                    label { "Text " input name="text" type="search"; }
                }
                button type="button" name="open" { "Open all" }
            }
            @if has_filter { p.shown aria-live="polite" {} }
            .titles aria-hidden="true" {
                @for title in table.leading { span { (title) } }
                @for column in table.columns { span class=(role(column.role)) { (column.title) } }
            }
            .rows { @for item in &drawn.items { (row(item, is_open)) "\n" } }
        }
    }
}

fn row(DrawnItem { row, details }: &DrawnItem, is_open: bool) -> Markup {
    let cells = PreEscaped(&row.text);
    html! {
        @if let Some(details) = details {
            details.row open[is_open] { summary.cells { (cells) } .more { (PreEscaped(details)) } }
        } @else {
            .row { .cells { (cells) } }
        }
    }
}

fn cells(row: &Row<'_>, columns: &[Column]) -> DrawnRow {
    let has_details = !row.details.is_empty();
    let cells = html! {
        span { span class={ "tag " (tone(row.label.tone)) } { (row.label.word) } }
        span.place { code { (unbroken(&row.location.file_and_line(), FITS_LOCATION)) } " " (unbroken(&row.location.case(), FITS_LOCATION)) }
        @for (cell, column) in row.cells.iter().zip(columns) {
            @let is_value = column.role == Role::Value;
            @let cell = cut::to_width(cell, if is_value && has_details { VALUE_WIDTH.max(number_around(cell, 1).end) } else { usize::MAX }, 0);
            @let fits = if is_value { FITS_VALUE } else { FITS_TEXT };
            span class=(role(column.role)) title=(column.title) { (unbroken(&cell, fits)) }
        }
    };
    DrawnRow { text: cells.0, frame: ROW_FRAME, has_details }
}

/// Keeps each number on one line. A browser breaks a word only if it is too long for its column,
/// which has room for at least `fits` characters.
fn unbroken(text: &str, fits: usize) -> Markup {
    let mut drawn = String::new();
    for word in text.split_inclusive(' ') {
        let mut done = 0;
        for number in
            numbers(word).filter(|number| number.len() > 1 && word.trim_end().len() > fits)
        {
            drawn += &html! { (&word[done..number.start]) span.n { (&word[number.clone()]) } }.0;
            done = number.end;
        }
        drawn += &html! { (&word[done..]) }.0;
    }
    PreEscaped(drawn)
}

fn prose(prose: &Prose) -> Markup {
    html! {
        @for span in &prose.0 {
            @match span {
                Span::Words(words) => (words),
                Span::Literal(text) => code { (text) },
            }
        }
    }
}

fn id(title: &str) -> String {
    title.to_lowercase().replace(' ', "-")
}

fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Bad => "bad",
        Tone::Caution => "caution",
        Tone::Neutral => "neutral",
        Tone::Good => "good",
    }
}

fn role(role: Role) -> &'static str {
    match role {
        Role::Value => "value",
        Role::Text => "text",
        Role::Aside => "aside",
    }
}
