//! Compares two bodies case by case.
//!
//! A diff of all the lines would pair one case's `answer` with another's, as they look alike,
//! and would be slow when everything changed. So cases are paired first, then their few lines.

use similar::{Algorithm, capture_diff_slices};

use super::body::{Body, LockedCase};
use crate::report::{FileResult, Hunk, Lines};

/// A case as it was and as it is. One side is missing for a case that is new, or gone.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) old: Option<LockedCase<'a>>,
    pub(super) new: Option<LockedCase<'a>>,
}

/// Every case of both bodies, in the order of both.
pub(super) fn pairs<'a>(old: &'a Body, new: &'a Body) -> Vec<Pair<'a>> {
    let (old_cases, new_cases) = (old.cases(), new.cases());
    let old_identities: Vec<_> = old_cases.iter().map(identity).collect();
    let new_identities: Vec<_> = new_cases.iter().map(identity).collect();

    let mut pairs = Vec::new();
    for run in capture_diff_slices(Algorithm::Patience, &old_identities, &new_identities) {
        // Where cases were replaced by others, they are most likely edits of one another.
        let (old_run, new_run) = (&old_cases[run.old_range()], &new_cases[run.new_range()]);
        for offset in 0..old_run.len().max(new_run.len()) {
            pairs.push(Pair {
                old: old_run.get(offset).copied(),
                new: new_run.get(offset).copied(),
            });
        }
    }
    pairs
}

/// What makes it the same case in both bodies: its name, or else its kind and inputs.
fn identity<'a>(case: &LockedCase<'a>) -> Vec<&'a str> {
    match case.quoted_name() {
        Some(name) => vec![name],
        None => case.question(),
    }
}

/// A hunk for each pair that differs. `header_lines` lines of the file precede the body.
pub(super) fn hunks(pairs: &[Pair<'_>], header_lines: usize) -> Vec<Hunk> {
    let mut hunks = Vec::new();
    let (mut old_line, mut new_line) = (header_lines, header_lines);
    for &Pair { old, new } in pairs {
        let is_same = match (old, new) {
            (Some(old), Some(new)) => old.text == new.text && old.is_parted == new.is_parted,
            _ => false,
        };
        if !is_same && let Some(case) = new.or(old) {
            // The blank line between cases is shown only if it is what changed.
            let with_parting = old.into_iter().chain(new).any(|case| !case.is_parted);
            hunks.push(Hunk {
                index: case.index,
                name: case.quoted_name().map(str::to_owned),
                old: Lines { start: old_line, text: shown_lines(old, with_parting) },
                new: Lines { start: new_line, text: shown_lines(new, with_parting) },
            });
        }
        old_line = old.map_or(old_line, |case| header_lines + case.lines_through());
        new_line = new.map_or(new_line, |case| header_lines + case.lines_through());
    }
    hunks
}

/// The diff of a file's results against nothing. Few formats show it, so it is made on demand.
pub(crate) fn hunks_of_new(file: &FileResult) -> Vec<Hunk> {
    hunks(&pairs(&Body::default(), &Body::of(file).unwrap_or_default()), 0)
}

fn shown_lines(case: Option<LockedCase<'_>>, with_parting: bool) -> String {
    match case {
        Some(case) if with_parting && case.is_parted => format!("{}\n\n", case.text),
        Some(case) => format!("{}\n", case.text),
        None => String::new(),
    }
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

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn applying_the_hunks_to_the_old_body_gives_the_new(old in body(), new in body()) {
            let hunks = hunks(&pairs(&Body::parse(&old), &Body::parse(&new)), 0);
            let [mut patched, mut wanted] = [&old, &new].map(|body| Vec::from_iter(body.split('\n')));
            for Hunk { old, new, .. } in hunks.iter().rev() {
                let after = Vec::from_iter(new.text.lines());
                prop_assert_eq!(&patched[old.range()], Vec::from_iter(old.text.lines()));
                prop_assert_eq!(&wanted[new.range()], &after);
                patched.splice(old.range(), after);
            }
            patched.retain(|line| !line.is_empty());
            wanted.retain(|line| !line.is_empty());
            prop_assert_eq!(patched, wanted);
        }
    }
}
