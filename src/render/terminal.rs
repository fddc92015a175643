//! The page for a terminal, where the last lines are read first: the totals come at the end.

use std::io::{self, Write};

use super::columns;
use super::message::{self, Length};
use super::palette::{STRONG, style_of};
use super::screen::Screen;
use crate::text::phrase::count;
use crate::view::{Page, Role, Section, Table};

/// A terminal cannot fold. If more messages than this should be folded, it shows a few.
const MAX_UNFOLDED: usize = 10;
const FEW: usize = 3;
const UNBREAKABLE: &str = "\u{a0}";

pub(crate) fn write(page: &Page<'_>, screen: Screen, out: &mut dyn Write) -> io::Result<()> {
    let palette = screen.palette;
    if let Some(case_table) = &page.case_table {
        // A column of values explains itself, but two do not.
        let has_titles =
            case_table.columns.iter().filter(|column| column.role == Role::Value).count() > 1;
        columns::write(case_table, has_titles, screen, out)?;
    }
    for section in &page.sections {
        match section {
            Section::Table(table) => columns::write(table, !table.title.is_empty(), screen, out)?,
            Section::FoldedTable(Table { rows, .. }) => {
                let more = count(rows.len(), &format!("more {}", rows.noun));
                writeln!(out, "Left out: {more}. Add --explain to see them.\n")?;
            }
            Section::Messages { messages: all, is_folded, .. } => {
                let shown = if *is_folded && all.len() > MAX_UNFOLDED { FEW } else { all.len() };
                let mut messages = all.iter().take(shown).peekable();
                while let Some(message) = messages.next() {
                    write!(out, "{}", message::draw(&message, Length::SHORT, screen))?;
                    let is_list = message.blocks.is_empty()
                        && messages.peek().is_some_and(|next| next.blocks.is_empty());
                    if !is_list {
                        writeln!(out)?;
                    }
                }
                if shown < all.len() {
                    let more = count(all.len() - shown, &format!("more {}", all.noun));
                    writeln!(out, "Left out: {more}. Add --explain to see them.\n")?;
                }
            }
            Section::Advice { text, command } => {
                write!(out, "{}", screen.paragraph(&text.plain(), ""))?;
                if let Some(command) = command {
                    writeln!(out, "  {}", palette.paint(STRONG, command))?;
                }
                writeln!(out)?;
            }
        }
    }
    for note in &page.notes {
        write!(out, "{}", screen.paragraph(&note.plain(), "  "))?;
    }
    for total in &page.totals {
        // A count stays on the line of its word.
        let paint =
            |tone, part: String| palette.paint(style_of(tone), part.replace(' ', UNBREAKABLE));
        let line = total.whole.plain() + &total.ending(paint);
        write!(out, "{}", screen.paragraph(&line, "  ").replace(UNBREAKABLE, " "))?;
    }
    Ok(())
}
