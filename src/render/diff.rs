//! A snapshot's hunks as a unified diff.

use std::ops::Range;

use anstyle::Style;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::palette::{BAD, GOOD, NEUTRAL, Palette, STRONG};
use super::wording;
use crate::report::{DiffLine, Hunk, Sign, SnapshotResult, SnapshotStatus};
use crate::text::printable::printable_line;

/// Empty if there are no hunks.
pub(super) fn render(result: &SnapshotResult, palette: Palette) -> String {
    let mut out = String::new();
    if !result.hunks.is_empty() {
        let snapshot = wording::path(&result.snapshot);
        let old = if result.status == SnapshotStatus::New { "/dev/null" } else { &snapshot };
        out += &palette.paint(STRONG, format_args!("--- {old}"));
        out += "\n";
        out += &palette.paint(STRONG, format_args!("+++ {snapshot}"));
        out += "\n";
    }
    for hunk in &result.hunks {
        out += &palette.paint(NEUTRAL, heading(hunk));
        out += "\n";
        for run in hunk.lines.chunk_by(|a, b| (a.sign == Sign::Same) == (b.sign == Sign::Same)) {
            for line in run {
                out += &render_line(line, run, palette);
                out += "\n";
            }
        }
    }
    out
}

/// The case that a hunk is about.
pub(super) fn case(hunk: &Hunk) -> String {
    let removed = if hunk.new.is_empty() { "removed " } else { "" };
    let name = hunk.name.as_deref().map(|name| format!(" {}", wording::brief(name)));
    format!("{removed}case {}{}", hunk.index + 1, name.unwrap_or_default())
}

fn heading(hunk: &Hunk) -> String {
    // An empty range is named by the line before it.
    let range =
        |lines: &Range<usize>| format!("{},{}", lines.start + lines.len().min(1), lines.len());
    format!("@@ -{} +{} @@ {}", range(&hunk.old), range(&hunk.new), case(hunk))
}

/// The most lines in a run that are searched for each line's other version.
const MAX_PAIRED_RUN: usize = 64;

fn render_line(line: &DiffLine, run: &[DiffLine], palette: Palette) -> String {
    let text = printable_line(&line.text);
    let (mark, style) = match line.sign {
        Sign::Same => return format!(" {text}"),
        Sign::Removed => ('-', BAD),
        Sign::Added => ('+', GOOD),
    };
    let key = |line: &DiffLine| line.text.find(" = ").map(|end| line.text[..end].to_owned());
    let is_other_version = |other: &&DiffLine| other.sign != line.sign && key(other) == key(line);
    let other = (palette == Palette::Coloured)
        .then(|| run.iter().take(MAX_PAIRED_RUN).find(is_other_version));
    match other.flatten() {
        Some(other) => {
            palette.paint(style, mark) + &mark_changes(&text, &printable_line(&other.text), style)
        }
        None => palette.paint(style, format_args!("{mark}{text}")),
    }
}

/// The line in colour, with the words that the other version lacks standing out.
fn mark_changes(line: &str, other: &str, style: Style) -> String {
    let (words, others) = (words(line), words(other));
    let runs = capture_diff_slices(Algorithm::Myers, &words, &others);
    let runs = runs.iter().filter(|run| !run.old_range().is_empty());
    runs.map(|run| {
        let style = if run.tag() == DiffTag::Equal { style } else { style.bold().invert() };
        Palette::Coloured.paint(style, words[run.old_range()].concat())
    })
    .collect()
}

/// Numbers and words, and each other character by itself.
fn words(mut line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = line.chars().next() {
        let end = line.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(line.len());
        let word;
        (word, line) = line.split_at(end.max(first.len_utf8()));
        words.push(word);
    }
    words
}
