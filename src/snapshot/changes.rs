//! Says what changed between an earlier body and today's results, in a reviewer's terms.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::path::PathBuf;

use super::body::{Body, LockedCase};
use super::hunks::Pair;
use crate::files::by_bytes;
use crate::report::{CaseResult, Change, ChangeKind, FileResult};

/// An earlier snapshot whose puzzle file is gone.
pub(super) struct Gone {
    pub(super) puzzle: PathBuf,
    pub(super) body: Body,
}

/// The changes in a file that exists on both sides, in the order of its cases.
pub(super) fn in_file(file: &FileResult, pairs: &[Pair<'_>]) -> Vec<Change> {
    let has_many = pairs.iter().filter(|pair| pair.old.is_some()).count() > 1;
    let is_same =
        |pair: &&Pair<'_>| pair.old.map(|case| case.text) == pair.new.map(|case| case.text);
    let mut pairs: Vec<Pair<'_>> = pairs.iter().filter(|pair| !is_same(pair)).copied().collect();

    // A diff keeps the order, so it shows a case that moved as two edits. Pair those again.
    let mut settled = Vec::new();
    settle_by(&mut pairs, &mut settled, LockedCase::quoted_name);
    settle_by(&mut pairs, &mut settled, |case| Some(case.question()));
    for Pair { old, new } in pairs {
        let names =
            (old.and_then(|case| case.quoted_name()), new.and_then(|case| case.quoted_name()));
        match names {
            (Some(_), Some(_)) => {
                settled.extend([Pair { old, new: None }, Pair { old: None, new }])
            }
            _ => settled.push(Pair { old, new }),
        }
    }
    settled.sort_by_key(|pair| pair.new.or(pair.old).map(|case| case.index));

    let mut changes = Vec::new();
    for Pair { old, new } in settled {
        changes.push(match (old, new) {
            (Some(old), Some(new)) => {
                let Some(kind) = kind_of_edit(&old, &new) else { continue };
                Change { old_answer: old.answer(), ..of_case(kind, file, &file.cases[new.index]) }
            }
            (None, Some(new)) => of_case(ChangeKind::Added, file, &file.cases[new.index]),
            (Some(old), None) => removal(file.path.clone(), &old, has_many),
            (None, None) => continue,
        });
    }
    changes
}

/// Takes an old and a new case with the same key out of `pairs`, for as long as there are any.
fn settle_by<'a, K: Eq + Hash>(
    pairs: &mut [Pair<'a>],
    settled: &mut Vec<Pair<'a>>,
    key: impl Fn(&LockedCase<'a>) -> Option<K>,
) {
    let mut places_of_old: HashMap<K, VecDeque<usize>> = HashMap::new();
    for (place, pair) in pairs.iter().enumerate() {
        if let Some(key) = pair.old.as_ref().and_then(&key) {
            places_of_old.entry(key).or_default().push_back(place);
        }
    }
    for place in 0..pairs.len() {
        if let Some(key) = pairs[place].new.as_ref().and_then(&key)
            && let Some(old_place) = places_of_old.get_mut(&key).and_then(VecDeque::pop_front)
        {
            settled.push(Pair { old: pairs[old_place].old.take(), new: pairs[place].new.take() });
        }
    }
}

/// `None` if only the name or the place differs.
fn kind_of_edit(old: &LockedCase<'_>, new: &LockedCase<'_>) -> Option<ChangeKind> {
    let differs = |key| old.lines_of(key) != new.lines_of(key);
    if old.question() == new.question() {
        (differs("answer") || differs("detail")).then_some(ChangeKind::Solver)
    } else if differs("answer") {
        Some(ChangeKind::Answer)
    } else {
        Some(ChangeKind::Input)
    }
}

/// The changes for files that exist on one side only. Two with the same body are one rename.
pub(super) fn of_whole_files(new_files: &[&FileResult], gone: &[Gone]) -> Vec<Change> {
    let mut gone_by_body: HashMap<&str, VecDeque<&Gone>> = HashMap::new();
    for old in gone {
        gone_by_body.entry(old.body.text()).or_default().push_back(old);
    }
    let mut changes = Vec::new();
    for &file in new_files {
        let body = if gone.is_empty() { None } else { Body::of(file) };
        match body.and_then(|body| gone_by_body.get_mut(body.text())?.pop_front()) {
            Some(old) => changes.push(Change {
                old_puzzle: Some(old.puzzle.clone()),
                ..Change::new(ChangeKind::Renamed, file.path.clone())
            }),
            None => {
                for case in &file.cases {
                    changes.push(Change {
                        is_whole_file: true,
                        ..of_case(ChangeKind::Added, file, case)
                    });
                }
            }
        }
    }
    for Gone { puzzle, body } in gone_by_body.into_values().flatten() {
        let cases = body.cases();
        for case in &cases {
            changes.push(Change {
                is_whole_file: true,
                ..removal(puzzle.clone(), case, cases.len() > 1)
            });
        }
    }
    changes
}

/// Each file's changes stay in their order.
pub(super) fn sort_by_path(changes: &mut [Change]) {
    changes.sort_by(|a, b| by_bytes(&a.puzzle, &b.puzzle));
}

fn of_case(kind: ChangeKind, file: &FileResult, case: &CaseResult) -> Change {
    Change {
        number: case.number,
        name: case.name.clone(),
        line: case.line,
        answer: case.answered().map(|answered| answered.answer.clone()),
        ..Change::new(kind, file.path.clone())
    }
}

fn removal(puzzle: PathBuf, old: &LockedCase<'_>, is_one_of_many: bool) -> Change {
    Change {
        number: is_one_of_many.then_some(old.index + 1),
        name: old.name(),
        old_answer: old.answer(),
        ..Change::new(ChangeKind::Removed, puzzle)
    }
}
