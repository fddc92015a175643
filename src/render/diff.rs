//! A snapshot's hunks as a unified diff.

use std::borrow::Cow;
use std::collections::HashMap;

use similar::DiffTag;
use similar::algorithms::{Capture, myers};

use super::cut;
use super::palette::{BAD, GOOD, NEUTRAL, Palette};
use crate::report::{Hunk, Lines};
use crate::text::cut::from_first_difference;
use crate::text::printable::{clipped, printable, printable_line};
use crate::view::wording;

/// The most lines that are searched for each line's other version.
const MAX_PAIRED_LINES: usize = 64;
/// Marking the changed words is quadratic, so longer lines are coloured whole.
const MAX_MARKED_BYTES: usize = 2_000;
/// No line is cut to fewer characters than this.
const MIN_LINE: usize = 80;

/// Which version of a snapshot a line of a diff belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Heading,
    Both,
    Old,
    New,
}

/// One line of a diff, without its sign.
pub(super) struct DiffLine<'a> {
    pub(super) kind: LineKind,
    text: Cow<'a, str>,
    /// The line on the other side that sets the same key.
    other: Option<Cow<'a, str>>,
}

/// A stretch of a line, harmless.
pub(super) struct Segment {
    pub(super) text: String,
    pub(super) is_changed: bool,
}

/// Draws a diff with about `most` bytes of its text.
pub(super) fn draw(hunks: &[Hunk], most: usize, palette: Palette) -> String {
    let mut text = String::new();
    for line in lines_within(hunks, most) {
        let style = match line.kind {
            LineKind::Heading => NEUTRAL,
            LineKind::Both => Default::default(),
            LineKind::Old => BAD,
            LineKind::New => GOOD,
        };
        if palette == Palette::Plain {
            text.extend([line.sign(), &printable_line(&line.text)]);
        } else {
            for words in line.words() {
                text += &palette.paint(
                    if words.is_changed { style.bold().invert() } else { style },
                    words.text,
                );
            }
        }
        text.push('\n');
    }
    text
}

/// Returns the lines of a diff. If they have more than `most` bytes, the unchanged ones are left
/// out, and long ones show only where they differ.
pub(super) fn lines_within(hunks: &[Hunk], most: usize) -> Vec<DiffLine<'_>> {
    let mut lines = Vec::from_iter(hunks.iter().flat_map(lines_of));
    let size = |line: &DiffLine<'_>| line.text.len() + 2;
    if lines.iter().map(size).sum::<usize>() <= most {
        return lines;
    }
    let all = lines.len();
    lines.retain(|line| line.kind != LineKind::Both);
    let longest = (most / lines.len().max(1)).max(MIN_LINE);
    let mut bytes = 0;
    lines.retain_mut(|line| {
        line.shorten(longest);
        bytes += size(line);
        bytes <= most
    });
    if lines.len() < all {
        lines.push(DiffLine::new(LineKind::Heading, cut::gap(all - lines.len())));
    }
    lines
}

/// A case's keys always come in one order, so an old line that is still ahead in the new text is
/// unchanged. That takes one pass, however long a damaged snapshot is.
fn lines_of(hunk: &Hunk) -> Vec<DiffLine<'_>> {
    let heading = format!("@@ -{} +{} @@ {}", extent(&hunk.old), extent(&hunk.new), case(hunk));
    let mut lines = vec![DiffLine::new(LineKind::Heading, heading)];
    let new: Vec<&str> = hunk.new.text.lines().collect();
    let indices: HashMap<&str, usize> = new.iter().copied().zip(0..).collect();
    let (mut removed, mut next_new) = (Vec::new(), 0);
    for text in hunk.old.text.lines() {
        match indices.get(text) {
            Some(&index) if index >= next_new => {
                add_replacement(&mut lines, &removed, &new[next_new..index]);
                lines.push(DiffLine::new(LineKind::Both, text));
                removed.clear();
                next_new = index + 1;
            }
            _ => removed.push(text),
        }
    }
    add_replacement(&mut lines, &removed, &new[next_new..]);
    lines
}

fn add_replacement<'a>(lines: &mut Vec<DiffLine<'a>>, removed: &[&'a str], added: &[&'a str]) {
    for (kind, own, others) in [(LineKind::Old, removed, added), (LineKind::New, added, removed)] {
        for &text in own {
            let other = other_version(text, others).map(Cow::from);
            lines.push(DiffLine { other, ..DiffLine::new(kind, text) });
        }
    }
}

fn case(hunk: &Hunk) -> String {
    let fate = match (hunk.is_move, hunk.new.text.is_empty()) {
        (true, _) => "moved ",
        (false, true) => "removed ",
        (false, false) => "",
    };
    let name = hunk
        .name
        .as_deref()
        .map(|name| format!(" {}", printable(&clipped(name, wording::MAX_IN_HEADING + 1))));
    format!("{fate}case {}{}", hunk.index + 1, name.unwrap_or_default())
}

impl<'a> DiffLine<'a> {
    fn new(kind: LineKind, text: impl Into<Cow<'a, str>>) -> Self {
        Self { kind, text: text.into(), other: None }
    }

    /// Cuts a long line to its key and `most` characters, from where it differs.
    fn shorten(&mut self, most: usize) {
        let other = self.other.as_deref().unwrap_or_default();
        if self.text.len().max(other.len()) <= most {
            return;
        }
        match key_of(&self.text).and_then(|key| Some((key, other.strip_prefix(key)?))) {
            Some((key, other)) => {
                let [own, other] = from_first_difference(&self.text[key.len()..], other)
                    .map(|value| format!("{key}{}", clipped(&value, most)));
                (self.text, self.other) = (own.into(), Some(other.into()));
            }
            None => self.text = clipped(&self.text, most).into_owned().into(),
        }
    }

    fn sign(&self) -> &'static str {
        match self.kind {
            LineKind::Heading => "",
            LineKind::Both => " ",
            LineKind::Old => "-",
            LineKind::New => "+",
        }
    }

    /// Returns the line with its sign, divided where it differs from its other version.
    pub(super) fn words(&self) -> Vec<Segment> {
        let text = printable_line(&self.text);
        let is_short = |other: &&str| self.text.len().max(other.len()) <= MAX_MARKED_BYTES;
        let Some(other) = self.other.as_deref().filter(is_short).map(printable_line) else {
            return vec![Segment { text: self.sign().to_owned() + &text, is_changed: false }];
        };
        let (own, others, mut runs) = (words(&text), words(&other), Capture::new());
        let Ok(()) = myers::diff(&mut runs, &own, 0..own.len(), &others, 0..others.len());
        let mut parts = vec![Segment { text: self.sign().to_owned(), is_changed: false }];
        for run in runs.ops().iter().filter(|run| !run.old_range().is_empty()) {
            parts.push(Segment {
                text: own[run.old_range()].concat(),
                is_changed: run.tag() != DiffTag::Equal,
            });
        }
        parts
    }
}

/// Returns the start and the length for a hunk's heading. An empty range is named by the line
/// before it.
fn extent(lines: &Lines) -> String {
    let range = lines.range();
    format!("{},{}", range.start + range.len().min(1), range.len())
}

fn other_version<'a>(line: &str, others: &[&'a str]) -> Option<&'a str> {
    let key = key_of(line)?;
    others.iter().take(MAX_PAIRED_LINES).copied().find(|other| other.starts_with(key))
}

/// Returns a line up to its value.
fn key_of(line: &str) -> Option<&str> {
    Some(&line[..line.find(" = ")? + " = ".len()])
}

/// Returns numbers and words, and each other character by itself.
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
