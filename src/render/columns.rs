//! A table for a terminal: one line for each row, in columns that line up and fit.

use std::io::{self, Write};
use std::iter;
use std::path::Path;

use anstyle::Style;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::cut::{self, width_of};
use super::palette::{FAINT, STRONG, style_of};
use super::parallel::write_each;
use super::screen::Screen;
use super::screen::without_workflow_command;
use crate::text::cut::first_difference;
use crate::view::{Location, Role, Row, Table, Tone, wording};

const GAP: usize = 2;
/// A value keeps this much before any text does: enough for every 64-bit number.
const VALUE_WIDTH: usize = 20;
/// The least that a column is cut to.
const MIN_WIDTH: usize = 8;
/// The label and the location come before a table's own columns.
const LEADING: usize = 2;
const LABEL: usize = 0;
const LOCATION: usize = 1;

struct TableLine<'a> {
    /// The row's file or folder, if it is named above the row.
    heading: Option<String>,
    location: Location<'a>,
    /// `None` for the line of titles.
    tone: Option<Tone>,
    /// Whether the location is a path, whose end says as much as its beginning.
    is_path: bool,
    cells: Vec<String>,
    working: &'a [String],
}

struct Grid {
    roles: Vec<Role>,
    /// 0 for a column that is left out.
    widths: Vec<usize>,
    indent: usize,
    /// Set once the folders have gone into headings, and room must be found elsewhere.
    has_short_paths: bool,
    screen: Screen,
}

/// Writes a table. A file with several rows is named once, above them. So are folders, if paths
/// leave no room.
pub(super) fn write(
    table: &Table<'_>,
    has_titles: bool,
    screen: Screen,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut lines: Vec<TableLine<'_>> = (0..table.rows.len())
        .into_par_iter()
        .map(|index| TableLine::of(table.rows.get(index)))
        .collect();
    if has_titles {
        lines.insert(0, titles(table, &lines));
    }
    let roles =
        [Role::Text; LEADING].into_iter().chain(table.columns.iter().map(|column| column.role));
    let mut grid = Grid {
        roles: roles.collect(),
        widths: Vec::new(),
        indent: 0,
        has_short_paths: false,
        screen,
    };

    let rows = usize::from(has_titles)..;
    let shares_file = |[one, next]: [Location<'_>; 2]| {
        next.number.is_some() && one.path.as_os_str() == next.path.as_os_str()
    };
    if lines[rows.clone()].windows(2).any(|pair| shares_file([pair[0].location, pair[1].location]))
        || !grid.measure(&lines)
    {
        let rows = lines.split_off(rows.start);
        lines.extend(under_headings(rows, table.is_ranked));
        grid.indent = if lines.iter().any(|line| line.heading.is_some()) { GAP } else { 0 };
        grid.has_short_paths = true;
        if !grid.measure(&lines) {
            grid.narrow(&lines);
        }
    }
    write_each(out, &lines, "", |line| Ok(grid.draw(line)))?;
    if lines.last().is_some_and(|line| line.working.is_empty()) { writeln!(out) } else { Ok(()) }
}

impl<'a> TableLine<'a> {
    fn of(Row { label, location, cells: own, working, .. }: Row<'a>) -> Self {
        let named = with_case(location.file_and_line(), &location);
        let cells = [label.word.to_owned(), named].into_iter().chain(own).collect();
        Self {
            heading: None,
            location,
            tone: Some(label.tone),
            is_path: location.name.is_none(),
            cells,
            working,
        }
    }
}

fn with_case(file: String, location: &Location<'_>) -> String {
    if location.name.is_none() && location.number.is_none() {
        file
    } else {
        format!("{file} {}", location.case())
    }
}

/// Returns the line of titles. A column that no row uses gets none.
fn titles<'a>(table: &Table<'_>, lines: &[TableLine<'_>]) -> TableLine<'a> {
    let titles = table.leading.into_iter().chain(table.columns.iter().map(|column| column.title));
    let if_used = |(column, title): (usize, &'static str)| {
        if lines.iter().all(|line| line.cells[column].is_empty()) {
            String::new()
        } else {
            title.to_owned()
        }
    };
    let cells = titles.enumerate().map(if_used).collect();
    TableLine {
        heading: None,
        location: Location::file(Path::new("")),
        tone: None,
        is_path: false,
        cells,
        working: &[],
    }
}

/// Puts each row under its file, or under its folder if it is a whole file.
///
/// Unless the rows are ranked, each heading stands once, where its first row is. The files of the
/// current folder then come first, and need none.
fn under_headings(mut lines: Vec<TableLine<'_>>, is_ranked: bool) -> Vec<TableLine<'_>> {
    if !is_ranked {
        let mut headings = IndexSet::from([Path::new("")]);
        lines.sort_by_cached_key(|line| headings.insert_full(heading_of(line.location)).0);
    }
    let last_line =
        lines.iter().filter_map(|line| line.location.number.and(line.location.line)).max();
    let start_width = last_line.map_or(0, |line| format!(":{line} ").len());
    let mut current = Path::new("");
    for line in &mut lines {
        let (location, heading) = (line.location, heading_of(line.location));
        if location.number.is_some() {
            let start = location.line.map(|line| format!(":{line}")).unwrap_or_default();
            line.cells[LOCATION] = format!("{start:start_width$}{}", location.case());
            line.is_path = false;
        } else {
            line.cells[LOCATION] = with_case(file_name(&location), &location);
        }
        if heading != current {
            let path = wording::path(heading);
            line.heading = Some(match location.number {
                Some(_) => path,
                None if path.is_empty() => "./".to_owned(),
                None => format!("{}/", path.trim_end_matches('/')),
            });
        }
        current = heading;
    }
    lines
}

fn heading_of(location: Location<'_>) -> &Path {
    if location.number.is_some() {
        return location.path;
    }
    location.path.parent().filter(|&folder| folder != ".").unwrap_or(Path::new(""))
}

fn file_name(location: &Location<'_>) -> String {
    wording::path(location.path.file_name().map_or(location.path, Path::new))
}

impl Grid {
    /// Gives each column the width that it asks for, and says whether that fits.
    fn measure(&mut self, lines: &[TableLine<'_>]) -> bool {
        self.widths = (0..self.roles.len())
            .map(|column| widest(lines, |cells| width_of(&cells[column])))
            .collect();
        if self.has_short_paths && !self.fits() {
            for column in 0..self.roles.len() {
                if self.roles[column] == Role::Aside && !self.fits() {
                    self.widths[column] = 0;
                }
            }
            if let Some(value) = self.value_after(LOCATION) {
                let both =
                    widest(lines, |cells| width_of(&cells[LOCATION]) + width_of(&cells[value]));
                self.widths[LOCATION] = both.saturating_sub(self.widths[value]).max(MIN_WIDTH);
            }
        }
        self.fits()
    }

    /// Makes the rows fit. A file's name is what a reader looks for, so the other columns are cut first,
    /// and then those of text are dropped.
    fn narrow(&mut self, lines: &[TableLine<'_>]) {
        let whole_files = lines.iter().filter(|line| line.location.number.is_none());
        let longest_name =
            whole_files.map(|line| width_of(&file_name(&line.location))).max().unwrap_or(0);
        let mut least = self.least_widths(lines);
        least[LOCATION] = longest_name.max(MIN_WIDTH);
        self.cut_down(&least);
        for column in LEADING..self.roles.len() {
            if self.roles[column] == Role::Text && !self.fits() {
                self.widths[column] = 0;
            }
        }
        least[LOCATION] = MIN_WIDTH;
        self.cut_down(&least);
    }

    /// Returns how far each column may be cut. A value keeps its first number, and where it differs
    /// from the value beside it.
    fn least_widths(&self, lines: &[TableLine<'_>]) -> Vec<usize> {
        let is_value = |column: &usize| self.roles.get(*column) == Some(&Role::Value);
        let mut least = vec![MIN_WIDTH; self.roles.len()];
        for column in (LEADING..least.len()).filter(is_value) {
            let beside = [column - 1, column + 1].into_iter().find(is_value);
            let needed = widest(lines, |cells| {
                let (cell, other) = (&cells[column], beside.map_or("", |other| &cells[other]));
                let other = if cell == other { "" } else { other };
                width_of(&cell[..first_difference(cell, other).end]) + 1
            });
            least[column] = needed.max(MIN_WIDTH);
        }
        least
    }

    /// Takes from the widest column until the rows fit, but leaves each its `least`.
    fn cut_down(&mut self, least: &[usize]) {
        while !self.fits() {
            let spare = |&column: &usize| match self.roles[column] {
                Role::Value if self.widths[column] <= VALUE_WIDTH => self.widths[column] / 2,
                Role::Value | Role::Text | Role::Aside => self.widths[column],
            };
            let may_shrink = |&column: &usize| self.widths[column] > least[column];
            let Some(widest) = (LOCATION..self.widths.len()).filter(may_shrink).max_by_key(spare)
            else {
                return;
            };
            self.widths[widest] -= 1;
        }
    }

    fn fits(&self) -> bool {
        let shown = self.widths.iter().filter(|&&width| width > 0);
        self.indent + shown.map(|width| width + GAP).sum::<usize>() <= self.screen.width + GAP
    }

    /// Returns the next column, if it lines up at its right. A text may then use the room at its
    /// left.
    fn value_after(&self, column: usize) -> Option<usize> {
        let next = (column + 1..self.widths.len()).find(|&next| self.widths[next] > 0)?;
        (self.roles[next] == Role::Value && self.roles[column] != Role::Value).then_some(next)
    }

    fn draw(&self, line: &TableLine<'_>) -> String {
        let Screen { palette, width } = self.screen;
        let mut out = String::with_capacity(width);
        if let Some(heading) = &line.heading {
            out += &palette.paint(
                STRONG,
                cut::to_width(&without_workflow_command(heading), width, width * 2 / 3),
            );
            out += "\n";
        }
        let cells = &line.cells;
        let (mut column_start, mut end) = (self.indent, 0);
        for (column, &width) in self.widths.iter().enumerate().filter(|&(_, &width)| width > 0) {
            let lent = self
                .value_after(column)
                .map(|next| self.widths[next].saturating_sub(width_of(&cells[next])));
            let room = width + lent.unwrap_or(0);
            let text = cut::to_width(
                &cells[column],
                room,
                if column == LOCATION && line.is_path { room / 2 } else { 0 },
            );
            let taken = width_of(&text);
            let (style, start) = match self.roles[column] {
                _ if column == LABEL => (line.tone.map_or(FAINT, style_of), column_start),
                Role::Value => (STRONG, column_start + width - taken),
                Role::Text => (Style::new(), column_start),
                Role::Aside => (FAINT, column_start),
            };
            if !text.is_empty() {
                out.extend(iter::repeat_n(' ', start.saturating_sub(end)));
                out += &palette.paint(if line.tone.is_none() { FAINT } else { style }, &text);
                end = start + taken;
            }
            column_start += width + GAP;
        }
        out += "\n";
        if !line.working.is_empty() {
            out += &self.screen.working(line.working, self.indent + GAP);
            out += "\n";
        }
        out
    }
}

fn widest(lines: &[TableLine<'_>], width: impl Fn(&[String]) -> usize + Sync) -> usize {
    lines.par_iter().map(|line| width(&line.cells)).max().unwrap_or(0)
}
