//! Paired cases as the hunks of a diff.
//!
//! A diff of all the lines would pair one case's `answer` with another's, as they look alike,
//! and would be slow when everything changed.

use super::body::{Body, LockedCase};
use super::pairing::Pairing;
use crate::report::{FileResult, Hunk, Lines};

/// Returns the hunk of a case as it was and as it is. `header_lines` lines of the file precede the
/// body.
pub(super) fn of_case(
    old: Option<LockedCase<'_>>,
    new: Option<LockedCase<'_>>,
    header_lines: usize,
) -> Hunk {
    let either = new.or(old);
    // The blank line between cases is shown only if it is what changed.
    let with_parting = old.into_iter().chain(new).any(|case| !case.is_parted);
    let lines = |case: Option<LockedCase<'_>>| Lines {
        start: header_lines + case.or(either).map_or(0, |case| case.lines_before),
        text: shown_lines(case, with_parting),
    };
    Hunk {
        index: either.map_or(0, |case| case.index),
        name: either.and_then(|case| case.quoted_name()).map(str::to_owned),
        is_move: false,
        old: lines(old),
        new: lines(new),
    }
}

/// Returns the hunks that turn an old file's body into a new one's.
pub(super) fn of_file(
    pairing: &Pairing<'_>,
    old_file: usize,
    new_file: usize,
    header_lines: usize,
) -> Vec<Hunk> {
    let (old, new) = (pairing.old.cases_of(old_file), pairing.new.cases_of(new_file));
    let in_both = new.iter().filter_map(|case| {
        let partner = &pairing.old.cases[case.partner?];
        (partner.file == old_file)
            .then_some(Indices { old: partner.locked.index, new: case.locked.index })
    });
    let mut in_order = longest_in_order(&Vec::from_iter(in_both));
    in_order.push(Indices { old: old.len(), new: new.len() });

    let mut diff =
        Diff { hunks: Vec::new(), header_lines, old_line: header_lines, new_line: header_lines };
    let mut next = Indices { old: 0, new: 0 };
    for kept in in_order {
        for gone in &old[next.old..kept.old] {
            diff.add(Some(gone.locked), None, gone.partner.is_some());
        }
        for come in &new[next.new..kept.new] {
            diff.add(None, Some(come.locked), come.partner.is_some());
        }
        if let (Some(old), Some(new)) = (old.get(kept.old), new.get(kept.new)) {
            diff.add(Some(old.locked), Some(new.locked), false);
        }
        next = Indices { old: kept.old + 1, new: kept.new + 1 };
    }
    diff.hunks
}

/// The hunks of a file so far, and the lines of both its versions that they have passed.
struct Diff {
    hunks: Vec<Hunk>,
    header_lines: usize,
    old_line: usize,
    new_line: usize,
}

impl Diff {
    /// Passes one case, which gets a hunk if it differs.
    fn add(&mut self, old: Option<LockedCase<'_>>, new: Option<LockedCase<'_>>, is_move: bool) {
        if old.map(|case| (case.text, case.is_parted))
            != new.map(|case| (case.text, case.is_parted))
        {
            let mut hunk = Hunk { is_move, ..of_case(old, new, self.header_lines) };
            hunk.old.start = self.old_line;
            hunk.new.start = self.new_line;
            self.hunks.push(hunk);
        }
        if let Some(old) = old {
            self.old_line = self.header_lines + old.lines_through();
        }
        if let Some(new) = new {
            self.new_line = self.header_lines + new.lines_through();
        }
    }
}

/// Returns the diff of a file's results against nothing. Few formats show it, so it is made on
/// demand.
pub(crate) fn hunks_of_new(file: &FileResult) -> Vec<Hunk> {
    let added = |case| Hunk {
        old: Lines { start: 0, text: String::new() },
        ..of_case(None, Some(case), 0)
    };
    Body::of(file).unwrap_or_default().cases().into_iter().map(added).collect()
}

/// Where a case was in its file, and where it is.
#[derive(Clone, Copy)]
struct Indices {
    old: usize,
    new: usize,
}

/// Returns the most cases that kept their order, by patience sorting. `cases` ascend by their new
/// place.
fn longest_in_order(cases: &[Indices]) -> Vec<Indices> {
    // For each length, the case that ends a run of that length at the earliest old index.
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(cases.len());
    for (index, case) in cases.iter().enumerate() {
        let length = ends.partition_point(|&end| cases[end].old < case.old);
        previous.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let backwards = std::iter::successors(ends.last().copied(), |&index| previous[index]);
    let mut run = Vec::from_iter(backwards.map(|index| cases[index]));
    run.reverse();
    run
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
            let [before, after] = [Body::parse(&old), Body::parse(&new)];
            let hunks = of_file(&Pairing::of_one_file(&before, &after), 0, 0, 0);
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
