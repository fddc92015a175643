//! Shortening what does not fit, so that the reader sees that it was cut.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use crate::text::cut::number_around;
use crate::text::log::first_crash;
use crate::text::phrase::count;
use crate::view::Keep;

/// Returns a text in about `most` bytes, with a line that says how much is left out.
pub(super) fn to_bytes(text: &str, keep: Keep, most: usize) -> Cow<'_, str> {
    let text = text.trim_end();
    if text.len() <= most {
        return text.into();
    }
    let at_the_end = if matches!(keep, Keep::All) { 0 } else { most / 2 };
    let head = &text[..text.floor_char_boundary(most - at_the_end)];
    let tail = &text[text.ceil_char_boundary(text.len() - at_the_end)..];
    // Only a line that is too long by itself is cut inside.
    let head = head
        .rsplit_once('\n')
        .map_or_else(|| &head[..number_around(text, head.len()).start], |(lines, _)| lines);
    let tail_start = text.len() - tail.len();
    let tail = tail
        .split_once('\n')
        .map_or_else(|| &text[number_around(text, tail_start).end..], |(_, lines)| lines);
    let middle = text[head.len()..text.len() - tail.len()].trim_matches('\n');
    let gap = match middle.lines().count() {
        1 => format!("… {} left out", count(middle.len(), "byte")),
        lines => gap(lines),
    };
    format!("{head}\n{gap}\n{tail}").trim_end().to_owned().into()
}

/// Returns a working in about `most` bytes. It loses its most indented lines first.
pub(super) fn tree(working: &[String], most: usize) -> Cow<'_, [String]> {
    if working.iter().map(|line| line.len() + 1).sum::<usize>() <= most {
        return working.into();
    }
    let lines = Vec::from_iter(working.iter().flat_map(|lines| lines.split('\n')));
    let mut by_depth = Vec::from_iter(0..lines.len());
    by_depth.sort_by_cached_key(|&index| indent(lines[index]));
    let (mut is_kept, mut bytes) = (vec![false; lines.len()], 0);
    for index in by_depth {
        bytes += lines[index].len() + 1;
        is_kept[index] = bytes <= most;
    }

    let mut kept = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|&(index, _)| is_kept[index]) {
        let goes_on = is_kept.get(index + 1) == Some(&false);
        kept.push(if goes_on { format!("{line} …") } else { (*line).to_owned() });
    }
    kept.push(format!("{}, the deepest first", gap(lines.len() - kept.len())));
    kept.into()
}

pub(super) fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// Returns the part of a log that shows its error, unless that is all of it.
pub(super) fn error_in(text: &str, keep: Keep) -> Option<String> {
    match keep {
        Keep::Crash | Keep::FirstError => {
            Some(shorten(text, keep)).filter(|part| part.trim_end() != text.trim_end())
        }
        Keep::All | Keep::BothEnds => None,
    }
}

/// Returns the lines of a long text that matter most.
pub(super) fn shorten(text: &str, keep: Keep) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let first_error = match keep {
        Keep::Crash => first_crash(text).map(|start| text[..start].lines().count()),
        Keep::FirstError => {
            let is_error =
                |line: &&str| ["error:", "error[", "Error:"].iter().any(|mark| line.contains(mark));
            lines.iter().position(is_error)
        }
        Keep::All | Keep::BothEnds => None,
    };
    let ends =
        |first: usize, last: usize| [0..first, lines.len().saturating_sub(last)..lines.len()];
    let kept = match (keep, first_error) {
        // Room for the longest input of the built-in kinds.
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

/// Cuts a line to `width` columns: its beginning, an ellipsis, and `end` columns of its end. No
/// number is cut in two.
pub(super) fn to_width(line: &str, width: usize, end: usize) -> Cow<'_, str> {
    if width_of(line) <= width {
        return line.into();
    }
    let offsets = || line.char_indices().map(|(offset, _)| offset);
    let tail =
        offsets().rev().take_while(|&at| line[at..].width() <= end).last().unwrap_or(line.len());
    let tail = number_around(line, tail).end;
    let room = width.saturating_sub(line[tail..].width() + 1);
    let head = offsets().take_while(|&at| line[..at].width() <= room).last().unwrap_or(0);
    format!("{}…{}", &line[..number_around(line, head).start], &line[tail..]).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cut_goes_through_a_number() {
        assert_eq!(to_width("n = 3024 or so", 7, 0), "n = …");
        assert_eq!(to_width("weeks/20260101.toml:1234", 16, 3), "weeks/20260101.…");
        assert_eq!(
            to_bytes("1000 2000 3000 4000", Keep::BothEnds, 14),
            "1000 \n… 9 bytes left out\n 4000"
        );
    }

    #[test]
    fn a_tree_keeps_every_first_reply() {
        let mut working = vec!["After 1122:".to_owned()];
        for reply in 0..3 {
            working.push(format!("  {reply}:"));
            working.extend((0..50).map(|next| format!("    {next}")));
        }
        let expected = [
            "After 1122:",
            "  0:",
            "    0 …",
            "  1: …",
            "  2: …",
            "… 149 lines left out, the deepest first",
        ];
        assert_eq!(*tree(&working, 35), expected);
    }
}
