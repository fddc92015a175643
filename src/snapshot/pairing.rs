//! Compares two bodies case by case.
//!
//! A diff of all the lines would pair one case's `answer` with another's, as they look alike,
//! and would be slow when everything changed. So cases are paired first, then their few lines.

use std::iter;
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::body::CASE_HEADER;
use crate::report::{DiffLine, Hunk, Sign};

/// The lines of one case, with the blank line that follows it.
struct Block<'a> {
    index: usize,
    range: Range<usize>,
    lines: &'a [&'a str],
}

impl<'a> Block<'a> {
    /// The name as the body writes it, in quotes.
    fn name(&self) -> Option<&'a str> {
        self.lines.iter().find_map(|line| line.strip_prefix("name = "))
    }

    /// What makes it the same case in both bodies: its name, or else its kind and inputs.
    fn identity(&self) -> Vec<&'a str> {
        let is_given = |line: &&str| line.starts_with("type") || line.starts_with("input");
        match self.name() {
            Some(name) => vec![name],
            None => self.lines.iter().copied().filter(is_given).collect(),
        }
    }
}

/// A hunk for each case that differs. `header` is how many lines of the file precede the body.
pub(super) fn hunks(old: &str, new: &str, header: usize) -> Vec<Hunk> {
    let (old_lines, new_lines) = (lines(old), lines(new));
    let (old, new) = (blocks(&old_lines), blocks(&new_lines));
    let identities = |blocks: &[Block<'_>]| {
        blocks.iter().map(|block| block.identity().join("\n")).collect::<Vec<_>>()
    };

    let mut hunks = Vec::new();
    let (mut old_line, mut new_line) = (0, 0);
    for run in capture_diff_slices(Algorithm::Patience, &identities(&old), &identities(&new)) {
        // Where cases were replaced by others, they are most likely edits of one another.
        let (olds, news) = (&old[run.old_range()], &new[run.new_range()]);
        for offset in 0..olds.len().max(news.len()) {
            let (before, after) = (olds.get(offset), news.get(offset));
            let old = before.map_or(old_line..old_line, |block| block.range.clone());
            let new = after.map_or(new_line..new_line, |block| block.range.clone());
            (old_line, new_line) = (old.end, new.end);
            let (mut was, mut is) = (&old_lines[old.clone()], &new_lines[new.clone()]);
            let Some(case) = after.or(before).filter(|_| was != is) else { continue };
            // The blank line between cases is shown only if it is what changed.
            if let ([] | [_, .., ""], [] | [_, .., ""]) = (was, is) {
                was.split_off_last();
                is.split_off_last();
            }
            let in_file =
                |start: usize, lines: &[&str]| header + start..header + start + lines.len();
            hunks.push(Hunk {
                index: case.index,
                name: case.name().map(str::to_owned),
                old: in_file(old.start, was),
                new: in_file(new.start, is),
                lines: diff_lines(was, is),
            });
        }
    }
    hunks
}

/// The body's lines and one blank line, so that the last case looks like any other.
fn lines(body: &str) -> Vec<&str> {
    let body = body.trim_end();
    body.lines().chain(iter::once("").filter(|_| !body.is_empty())).collect()
}

fn blocks<'a>(lines: &'a [&'a str]) -> Vec<Block<'a>> {
    let mut end = 0;
    let block = |(index, lines): (usize, &'a [&'a str])| {
        end += lines.len();
        Block { index, range: end - lines.len()..end, lines }
    };
    lines.chunk_by(|_, next| *next != CASE_HEADER).enumerate().map(block).collect()
}

fn diff_lines(old: &[&str], new: &[&str]) -> Vec<DiffLine> {
    let mut lines = Vec::new();
    let mut push = |sign, texts: &[&str]| {
        lines.extend(texts.iter().map(|&text| DiffLine { sign, text: text.into() }));
    };
    for run in capture_diff_slices(Algorithm::Myers, old, new) {
        if run.tag() == DiffTag::Equal {
            push(Sign::Same, &old[run.old_range()]);
        } else {
            push(Sign::Removed, &old[run.old_range()]);
            push(Sign::Added, &new[run.new_range()]);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    fn body() -> impl Strategy<Value = String> {
        let case = "(name = \"[ab]\"\n)?input.x = [0-2]\nanswer = [01]\n";
        proptest::collection::vec(case, 0..8).prop_map(|cases| {
            cases.iter().map(|case| format!("[[case]]\n{case}")).collect::<Vec<_>>().join("\n")
        })
    }

    fn without(hunk: &Hunk, sign: Sign) -> Vec<&str> {
        hunk.lines.iter().filter(|line| line.sign != sign).map(|line| &*line.text).collect()
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn applying_the_hunks_to_the_old_body_gives_the_new(old in body(), new in body()) {
            let hunks = hunks(&old, &new, 0);
            let (mut patched, mut wanted) = (lines(&old), lines(&new));
            for hunk in hunks.iter().rev() {
                let (before, after) = (without(hunk, Sign::Added), without(hunk, Sign::Removed));
                prop_assert_eq!(&patched[hunk.old.clone()], before);
                prop_assert_eq!(&wanted[hunk.new.clone()], &after);
                patched.splice(hunk.old.clone(), after);
            }
            patched.retain(|line| !line.is_empty());
            wanted.retain(|line| !line.is_empty());
            prop_assert_eq!(patched, wanted);
        }
    }
}
