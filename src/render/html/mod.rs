//! One page that needs no network. maud escapes every text that it is given.

mod working;
pub(super) mod worksheet;

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::cut::{self, Room};
use super::diff::{self, LineKind};
use super::message::{self, Length};
use super::screen::Screen;
use crate::report::Hunk;
use crate::text::printable::{clipped, printable_line};
use crate::text::program;
use crate::view::{Block, Column, Message, Page, Prose, Role, Row, Section, Span, Table, Tone};

/// The rest of 5 MB is for the style, the script and the totals.
const MAX_BYTES: usize = 4_800_000;
/// One text or diff may take this many bytes, so that a huge one does not crowd out the others.
const MAX_TEXT_BYTES: usize = 300_000;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// Draws the parts of a page while it has room, and remembers what it had none for.
struct Painter {
    room: Room,
    left_out: Vec<String>,
}

pub(super) fn write(page: &Page<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut painter = Painter { room: Room(MAX_BYTES), left_out: Vec::new() };
    let share = if page.case_table.is_some() { 60 } else { 90 };
    let main = html! {
        @for section in &page.sections { (painter.section(section, share)) }
        @if let Some(case_table) = &page.case_table { (painter.table(case_table, 100, true)) }
    };
    let body = html! {
        header class=(tone(page.tone)) {
            p.program { (program()) }
            h1 { (page.outcome) }
            ul { @for total in &page.totals { li { (prose(&total.whole)) (total.ending(|_, part| part)) } } }
            @for note in &page.notes { p.note { (prose(note)) } }
            @for note in &painter.left_out { p.note { (note) } }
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

impl Painter {
    fn section(&mut self, section: &Section<'_>, percent: usize) -> Markup {
        match section {
            Section::Table(table) | Section::FoldedTable(table) => {
                self.table(table, percent, false)
            }
            Section::Messages { title, messages, .. } => {
                let filled = self.room.fill(percent, messages, |one| draw_message(&one).0);
                self.left_out.extend(filled.left_out);
                html! { section id=(id(title)) { h2 { (title) } (PreEscaped(filled.text)) } }
            }
            Section::Advice { text, command } => html! {
                p.advice { (prose(text)) }
                @if let Some(command) = command { pre { (command) } }
            },
        }
    }

    /// Rows are `details` and not `tr`, so that one opens to the page's full width without a script.
    fn table(&mut self, table: &Table<'_>, percent: usize, has_filter: bool) -> Markup {
        let is_open = has_filter && table.rows.len() == 1;
        let filled =
            self.room.fill(percent, &table.rows, |one| row(&one, table.columns, is_open).0 + "\n");
        self.left_out.extend(filled.left_out);
        let tracks: String = table
            .columns
            .iter()
            .map(|column| format!(" var(--{}-width)", role(column.role)))
            .collect();
        html! {
            section.table id=(id(table.title)) style={ "--tracks:" (tracks) } data-left-out=(table.rows.len() - filled.shown) {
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
                .rows { (PreEscaped(filled.text)) }
            }
        }
    }
}

fn row(row: &Row<'_>, columns: &[Column], is_open: bool) -> Markup {
    let cells = html! {
        span { span class={ "tag " (tone(row.label.tone)) } { (row.label.word) } }
        span.place { code { (row.place.file_and_line()) } " " (row.place.case()) }
        @for (cell, column) in row.cells.iter().zip(columns) {
            span class=(role(column.role)) title=(column.title) { (cell) }
        }
    };
    html! {
        @if row.details.is_empty() {
            .row { .cells { (cells) } }
        } @else {
            details.row open[is_open] { summary.cells { (cells) } .more { @for one in &row.details { (block(one)) } } }
        }
    }
}

fn draw_message(message: &Message<'_>) -> Markup {
    html! {
        article class=(tone(message.label.tone)) {
            @if !matches!(message.blocks[..], [Block::Diagnostic { .. }, ..]) {
                p { code { (message.place.file_and_line()) } " " strong { (message.headline) } }
            }
            @for one in &message.blocks { (block(one)) }
        }
    }
}

fn block(block: &Block<'_>) -> Markup {
    match block {
        Block::Diagnostic { .. } => {
            titled("", &message::draw_block(block, Length::Whole, Screen::default()))
        }
        Block::Text { title, text, .. } => titled(title, text),
        Block::Working(lines) => {
            html! { h3 { "working" } (working::draw(&cut::to_bytes(&lines.join("\n"), MAX_TEXT_BYTES), working::Folds::Closed)) }
        }
        Block::Diff(hunks) => draw_diff(hunks),
        Block::Aside { title, text } => html! { h3 { (title) } p { (text) } },
    }
}

fn titled(title: &str, text: &str) -> Markup {
    let lines: Vec<String> =
        cut::to_bytes(text, MAX_TEXT_BYTES).lines().map(printable_line).collect();
    html! { @if !title.is_empty() { h3 { (title) } } pre { (lines.join("\n")) } }
}

fn draw_diff(hunks: &[Hunk]) -> Markup {
    let (mut lines, mut left_out) = (String::new(), 0);
    diff::for_each_line(hunks, &mut |line| {
        if lines.len() > MAX_TEXT_BYTES {
            left_out += 1;
            return;
        }
        let class = match line.kind {
            LineKind::Heading => Some("neutral"),
            LineKind::Both => None,
            LineKind::Old => Some("bad"),
            LineKind::New => Some("good"),
        };
        let words = html! {
            @for words in line.words() {
                @if words.is_changed { mark { (words.text) } } @else { (clipped(&words.text, MAX_TEXT_BYTES)) }
            }
        };
        lines += &html! { span class=[class] { (words) } }.0;
    });
    html! { pre.diff { (PreEscaped(lines)) @if left_out > 0 { span { (cut::gap(left_out)) } } } }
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
