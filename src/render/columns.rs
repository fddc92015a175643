//! A table for a terminal, whose columns are as wide as their cells need.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::palette::{FAINT, Palette};
use super::parallel::write_each;

const GAP: usize = 2;
/// The width of a usual terminal.
const WIDTH: usize = 80;

pub(super) struct Cell {
    text: String,
    width: usize,
    style: Style,
}

impl Cell {
    /// `text` is harmless already.
    pub(super) fn new(text: impl Into<String>, style: Style) -> Self {
        let text = text.into();
        Self { width: text.width(), text, style }
    }

    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Style::new())
    }
}

pub(super) struct Line<const N: usize> {
    pub(super) cells: [Cell; N],
    /// Whole lines to print under it.
    pub(super) below: String,
}

impl<const N: usize> From<[Cell; N]> for Line<N> {
    fn from(cells: [Cell; N]) -> Self {
        Self { cells, below: String::new() }
    }
}

/// `right` are the columns of numbers, which line up at their right.
pub(super) fn write<const N: usize>(
    lines: &[Line<N>],
    right: &[usize],
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let widths = widths(lines);
    write_each(out, lines, "", |line, text| {
        let row = lay_out(&line.cells, &widths, right, palette);
        write!(text, "{row}\n{}", line.below)
    })
}

/// A few long cells stick out of their column. Padding the other rows to match would make them
/// all wrap.
fn widths<const N: usize>(lines: &[Line<N>]) -> [usize; N] {
    let sorted: [Vec<usize>; N] = std::array::from_fn(|column| {
        let mut widths: Vec<usize> = lines.iter().map(|line| line.cells[column].width).collect();
        widths.sort_unstable();
        widths
    });
    let at_percent = |column: usize, percent: usize| {
        sorted[column].get(lines.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0)
    };
    // Whether the padding makes a row wrap that would fit without it.
    let wraps = |widths: &[usize; N]| {
        lines.iter().any(|line| {
            extent(&line.cells, widths) > WIDTH && extent(&line.cells, &[0; N]) <= WIDTH
        })
    };
    let mut widths: [usize; N] = std::array::from_fn(|column| at_percent(column, 100));
    for percent in [90, 75, 50] {
        for column in 1..N {
            let usual = at_percent(column, percent);
            if widths[column] > usual + 8 && wraps(&widths) {
                widths[column] = usual;
            }
        }
    }
    widths
}

/// How wide a row is when padded.
fn extent(cells: &[Cell], widths: &[usize]) -> usize {
    let (mut column_start, mut end) = (0, 0);
    for (cell, width) in cells.iter().zip(widths) {
        if cell.width > 0 {
            end = column_start.max(if end == 0 { 0 } else { end + GAP }) + cell.width;
        }
        column_start += width + GAP;
    }
    end
}

/// After a cell that sticks out, the next ones get back into their columns as soon as they can.
/// If the last would pass the terminal's edge, it goes on a line of its own.
fn lay_out(cells: &[Cell], widths: &[usize], right: &[usize], palette: Palette) -> String {
    let mut row = String::new();
    let (mut column_start, mut end) = (0, 0);
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate() {
        if cell.width > 0 {
            let shift = if right.contains(&column) { width.saturating_sub(cell.width) } else { 0 };
            let mut start = (column_start + shift).max(if end == 0 { 0 } else { end + GAP });
            if column + 1 == cells.len() && !right.contains(&column) && start + cell.width > WIDTH {
                row.push('\n');
                // After a mark: a line that began with a user's text could be a command to a CI runner.
                row += &palette.paint(FAINT, format_args!("{:1$}>", "", widths[0] + GAP));
                (start, end) = (widths[0] + GAP + 2, widths[0] + GAP + 1);
            }
            row.extend(std::iter::repeat_n(' ', start - end));
            row += &palette.paint(cell.style, &cell.text);
            end = start + cell.width;
        }
        if width > 0 {
            column_start += width + GAP;
        }
    }
    row
}
