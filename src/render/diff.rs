//! A snapshot's hunks as a unified diff.

use std::collections::HashMap;

use anstyle::Style;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::palette::{BAD, GOOD, NEUTRAL, Palette};
use super::wording;
use crate::report::{Hunk, Lines};
use crate::text::printable::printable_line;

/// The most lines that are searched for each line's other version.
const MAX_PAIRED_LINES: usize = 64;
/// Marking the changed words is quadratic, so longer lines are coloured whole.
const MAX_MARKED_BYTES: usize = 2_000;

/// The hunks alone, to stand under a heading that names their file.
pub(super) fn render(hunks: &[Hunk], palette: Palette) -> String {
    let mut diff = Diff { text: String::new(), palette };
    for hunk in hunks {
        diff.push_hunk(hunk);
    }
    diff.text
}

/// The case that a hunk is about.
pub(super) fn case(hunk: &Hunk) -> String {
    let removed = if hunk.is_removal() { "removed " } else { "" };
    let name = hunk.name.as_deref().map(|name| format!(" {}", wording::brief(name)));
    format!("{removed}case {}{}", hunk.index + 1, name.unwrap_or_default())
}

struct Diff {
    text: String,
    palette: Palette,
}

impl Diff {
    fn push(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    /// A case's keys always come in one order, so an old line that is still ahead in the new
    /// text is unchanged. That takes one pass, however long a damaged snapshot is.
    fn push_hunk(&mut self, hunk: &Hunk) {
        let heading = format!("@@ -{} +{} @@ {}", extent(&hunk.old), extent(&hunk.new), case(hunk));
        self.push(&self.palette.paint(NEUTRAL, heading));

        let new: Vec<&str> = hunk.new.text.lines().collect();
        let places: HashMap<&str, usize> = new.iter().copied().zip(0..).collect();
        let mut removed = Vec::new();
        let mut next_new = 0;
        for line in hunk.old.text.lines() {
            match places.get(line) {
                Some(&place) if place >= next_new => {
                    self.push_replacement(&removed, &new[next_new..place]);
                    self.push(&format!(" {}", printable_line(line)));
                    removed.clear();
                    next_new = place + 1;
                }
                _ => removed.push(line),
            }
        }
        self.push_replacement(&removed, &new[next_new..]);
    }

    fn push_replacement(&mut self, removed: &[&str], added: &[&str]) {
        for line in removed {
            self.push_changed('-', BAD, line, added);
        }
        for line in added {
            self.push_changed('+', GOOD, line, removed);
        }
    }

    /// `others` are the lines on the other side of the change.
    fn push_changed(&mut self, sign: char, style: Style, line: &str, others: &[&str]) {
        let text = printable_line(line);
        let painted = match other_version(line, others) {
            Some(other) if self.palette == Palette::Coloured => {
                self.palette.paint(style, sign)
                    + &mark_changes(&text, &printable_line(other), style)
            }
            _ => self.palette.paint(style, format_args!("{sign}{text}")),
        };
        self.push(&painted);
    }
}

/// As a hunk's heading gives it. No lines at all are named by the line before them.
fn extent(lines: &Lines) -> String {
    let range = lines.range();
    format!("{},{}", range.start + range.len().min(1), range.len())
}

/// The line among `others` that sets the same key.
fn other_version<'a>(line: &str, others: &[&'a str]) -> Option<&'a str> {
    let key = &line[..line.find(" = ")? + " = ".len()];
    let other = others.iter().take(MAX_PAIRED_LINES).find(|other| other.starts_with(key))?;
    (line.len().max(other.len()) <= MAX_MARKED_BYTES).then_some(other)
}

/// The line in colour, with the words that the other version lacks standing out.
fn mark_changes(line: &str, other: &str, style: Style) -> String {
    let (own_words, other_words) = (words(line), words(other));
    let mut marked = String::new();
    for run in capture_diff_slices(Algorithm::Myers, &own_words, &other_words) {
        let text = own_words[run.old_range()].concat();
        if !text.is_empty() {
            let style = if run.tag() == DiffTag::Equal { style } else { style.bold().invert() };
            marked += &Palette::Coloured.paint(style, text);
        }
    }
    marked
}

/// Numbers and words, and each other character by itself.
fn words(mut line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = line.chars().next() {
        let end = line.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(line.len());
        let (word, rest) = line.split_at(end.max(first.len_utf8()));
        words.push(word);
        line = rest;
    }
    words
}
