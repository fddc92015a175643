//! A change in words: for the cells of its row, and as a message with its diff.

use std::path::Path;

use super::page::{Block, Label, Location, Message};
use super::{inputs, wording};
use crate::report::{Change, ChangeKind, KeyEdit, ProofKey};
use crate::text::phrase::{count, list};

pub(super) fn location(change: &Change) -> Location<'_> {
    Location {
        number: change.number,
        line: change.line,
        name: change.name.as_deref(),
        ..Location::file(&change.puzzle)
    }
}

/// Returns the old answer and the new one.
pub(super) fn answers(change: &Change) -> [String; 2] {
    wording::values_in_contrast(change.old_answer.as_ref(), change.answer.as_ref())
}

/// Says what changed, with any weakened guard first, because a narrow table cuts the end.
pub(super) fn what_changed(change: &Change) -> String {
    let mut parts = Vec::from_iter(change.reason.map(|reason| Label::from(reason).word.to_owned()));
    // An edited case may be paired with the wrong earlier one, which would hide a dropped `expect`.
    let needs_guard =
        matches!(change.kind, ChangeKind::Answer | ChangeKind::Input | ChangeKind::Added);
    if needs_guard && change.expect.is_none() {
        parts.push("no expect".to_owned());
    }
    // With new inputs and a new answer, a new `expect` goes without saying.
    if change.has_rewritten_expect() && change.kind != ChangeKind::Answer {
        parts.push("expect rewritten".to_owned());
    }

    let (old, new) = (change.old_input.as_ref(), change.input.as_ref());
    match change.kind {
        ChangeKind::Solver => {
            parts.extend(inputs::inside_answer(change.old_answer.as_ref(), change.answer.as_ref()));
            parts.push("same inputs".to_owned());
        }
        ChangeKind::Proof => parts.push(proof_keys(&change.proof_keys)),
        ChangeKind::Answer | ChangeKind::Input => parts.push(inputs::difference(old, new)),
        ChangeKind::Removed => parts.push(inputs::describe(old)),
        ChangeKind::Added | ChangeKind::ExpectRemoved => parts.push(inputs::describe(new)),
        ChangeKind::Moved | ChangeKind::Renamed => {}
    }
    let file = |word, path: Option<&Path>| Some(format!("{word} {}", wording::path(path?)));
    parts.extend(file("still in", change.same_inputs_in.as_deref()));
    parts.extend(file("from", change.old_puzzle.as_deref()));
    parts.retain(|part| !part.is_empty());
    parts.join("; ")
}

/// Names the keys, as in `turns changed, wins and losses added`.
pub(super) fn proof_keys(keys: &[ProofKey]) -> String {
    let mut parts = Vec::new();
    for alike in keys.chunk_by(|one, next| one.edit == next.edit) {
        let names = alike.iter().map(|key| key.name.strip_prefix("detail.").unwrap_or(&key.name));
        let verb = match alike[0].edit {
            KeyEdit::Changed => "changed",
            KeyEdit::Removed => "removed",
            KeyEdit::Added => "added",
        };
        parts.push(format!("{} {verb}", list(names, "and")));
    }
    if parts.is_empty() { "keys reordered".to_owned() } else { wording::brief(&parts.join(", ")) }
}

/// Tells changes that are alike in a sentence, with the diff of the first as an example.
pub(super) fn message<'a>(changes: &[&'a Change]) -> Message<'a> {
    let first = changes[0];
    let headline = match changes.len() {
        1 => location(first).about(sentence(first)),
        _ => sentence_on_all(changes),
    };
    let mut blocks = Vec::new();
    // The diff of a removed case would only repeat its row.
    if let Some(hunk) = first.hunk.as_deref().filter(|_| first.kind != ChangeKind::Removed) {
        blocks.push(Block::Diff(std::slice::from_ref(hunk)));
    }
    Message { label: first.kind.into(), headline, location: location(first), blocks }
}

fn sentence(change: &Change) -> String {
    let [old, new] = answers(change);
    let sentence = match change.kind {
        ChangeKind::Solver => format!("the same inputs give {new}, not {old}"),
        ChangeKind::Answer => format!("the answer changed from {old} to {new}"),
        ChangeKind::ExpectRemoved => format!("no `expect` guards the answer {new} any more"),
        ChangeKind::Removed => format!("the answer {old} is gone"),
        ChangeKind::Input => format!("the answer is still {new}"),
        ChangeKind::Proof => format!("another proof, with {}", proof_keys(&change.proof_keys)),
        ChangeKind::Added => format!("the answer {new} is new"),
        ChangeKind::Moved | ChangeKind::Renamed => what_changed(change),
    };
    if change.has_rewritten_expect() {
        format!("{sentence}, and `expect` was rewritten")
    } else {
        sentence
    }
}

fn sentence_on_all(changes: &[&Change]) -> String {
    let (first, cases) = (changes[0], count(cases_in(changes), "case"));
    if first.kind == ChangeKind::Proof {
        format!("{cases} have another proof, with {}. For example:", proof_keys(&first.proof_keys))
    } else {
        format!("{cases} were {}", Label::from(first.kind).word)
    }
}

pub(super) fn cases_in(changes: &[&Change]) -> usize {
    changes.iter().map(|change| change.cases).sum()
}
