//! Shortening what does not fit, so that the reader sees that it was cut.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use crate::text::phrase::count;
use crate::view::{Keep, LazyList};

/// `Room` holds the bytes that a page may still take.
pub(super) struct Room(pub(super) usize);

/// `Filled` holds the first items of a list, drawn.
pub(super) struct Filled {
    pub(super) text: String,
    pub(super) shown: usize,
    /// `left_out` is a sentence on the others, if there are any.
    pub(super) left_out: Option<String>,
}

impl Room {
    /// Draws items while they fit into `percent` of the room.
    pub(super) fn fill<T>(
        &mut self,
        percent: usize,
        list: &LazyList<'_, T>,
        mut draw: impl FnMut(T) -> String,
    ) -> Filled {
        let (mut text, mut shown) = (String::new(), 0);
        for item in list.iter() {
            let item = draw(item);
            if text.len() + item.len() > self.0 / 100 * percent {
                break;
            }
            text += &item;
            shown += 1;
        }
        self.0 -= text.len();
        let more = count(list.len() - shown, &format!("more {}", list.noun));
        let way = if list.is_in_json {
            "The JSON report lists them"
        } else {
            "Name fewer paths to see them"
        };
        Filled {
            text,
            shown,
            left_out: (shown < list.len()).then(|| format!("Left out: {more}. {way}.")),
        }
    }
}

/// Returns the beginning of a long text, with a last line that says how much follows.
pub(super) fn to_bytes(text: &str, most: usize) -> Cow<'_, str> {
    let text = text.trim_end();
    match text.split_at(text.floor_char_boundary(most)) {
        (_, "") => text.into(),
        (kept, rest) => format!("{kept}\n{}", gap(rest.lines().count())).into(),
    }
}

/// Returns the lines of a long text that matter most.
pub(super) fn shorten(text: &str, keep: Keep) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let marks = match keep {
        Keep::Crash => {
            ["Exception in thread", "Error:", "ERROR:", "runtime error:", "panicked at"].as_slice()
        }
        Keep::All | Keep::BothEnds | Keep::FirstError => &["error:", "error[", "Error:"],
    };
    let first_error = lines.iter().position(|line| marks.iter().any(|mark| line.contains(mark)));
    let ends =
        |first: usize, last: usize| [0..first, lines.len().saturating_sub(last)..lines.len()];
    let kept = match (keep, first_error) {
        // This is room for the longest input of the built-in kinds.
        (Keep::All, _) => ends(150, 5),
        (Keep::FirstError, Some(error)) if lines.len() > 16 => {
            // For an error inside a C++ template, only this line names the user's own code.
            let origin =
                lines[..error].iter().rposition(|line| line.contains("required from here"));
            [
                origin.map_or(error.saturating_sub(4)..error, |origin| origin..origin + 1),
                error..error + 10,
            ]
        }
        (Keep::Crash, Some(error)) => {
            [error.saturating_sub(4)..error + 6, lines.len().saturating_sub(5)..lines.len()]
        }
        (Keep::BothEnds | Keep::FirstError | Keep::Crash, _) => ends(10, 5),
    };
    let mut shown = String::new();
    let is_kept = |index: &usize| kept.iter().any(|range| range.contains(index));
    let indices: Vec<usize> = (0..lines.len()).collect();
    for run in indices.chunk_by(|a, b| is_kept(a) == is_kept(b)) {
        // A gap of one line would be no shorter than the line.
        if is_kept(&run[0]) || run.len() == 1 {
            run.iter().for_each(|&index| shown.extend([lines[index], "\n"]));
        } else {
            shown.extend([&gap(run.len()), "\n"]);
        }
    }
    shown
}

pub(super) fn gap(lines: usize) -> String {
    format!("… {} left out", count(lines, "line"))
}

/// Returns the columns that a printable line takes. Nearly every cell of a large table is ASCII.
pub(super) fn width_of(line: &str) -> usize {
    if line.is_ascii() { line.len() } else { line.width() }
}

/// Cuts a line to `width` columns: its beginning, an ellipsis, and `end` columns of its end.
pub(super) fn to_width(line: &str, width: usize, end: usize) -> Cow<'_, str> {
    if width_of(line) <= width {
        return line.into();
    }
    let offsets = || line.char_indices().map(|(offset, _)| offset);
    let tail =
        offsets().rev().take_while(|&at| line[at..].width() <= end).last().unwrap_or(line.len());
    let room = width.saturating_sub(line[tail..].width() + 1);
    let head = offsets().take_while(|&at| line[..at].width() <= room).last().unwrap_or(0);
    format!("{}…{}", &line[..head], &line[tail..]).into()
}
