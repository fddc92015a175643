//! How two versions of one locked case differ.

use std::collections::BTreeMap;

use super::body::LockedCase;
use crate::report::{ChangeKind, KeyEdit, ProofKey};

/// Returns how a case was edited. A new name or position alone is no edit.
pub(super) fn kind_of_edit(old: &LockedCase<'_>, new: &LockedCase<'_>) -> Option<ChangeKind> {
    if old.text == new.text {
        return None;
    }
    let differs = |key| old.lines_of(key) != new.lines_of(key);
    match (old.inputs_text() != new.inputs_text(), differs("answer")) {
        (true, true) => Some(ChangeKind::Answer),
        (true, false) => Some(ChangeKind::Input),
        (false, true) => Some(ChangeKind::Solver),
        (false, false) => differs("detail").then_some(ChangeKind::Proof),
    }
}

/// Returns the keys of the proof that were changed, removed and added, sorted.
pub(super) fn proof_keys(old: &LockedCase<'_>, new: &LockedCase<'_>) -> Vec<ProofKey> {
    let (old, new) = (proof(old), proof(new));
    let mut keys = Vec::new();
    let mut add = |edit, name: &str| keys.push(ProofKey { edit, name: name.to_owned() });
    for (name, value) in &new {
        match old.get(name) {
            None => add(KeyEdit::Added, name),
            Some(old_value) if old_value != value => add(KeyEdit::Changed, name),
            Some(_) => {}
        }
    }
    for name in old.keys().filter(|&name| !new.contains_key(name)) {
        add(KeyEdit::Removed, name);
    }
    keys.sort_unstable();
    keys
}

fn proof<'a>(case: &LockedCase<'a>) -> BTreeMap<&'a str, &'a str> {
    case.lines_of("detail").into_iter().filter_map(|line| line.split_once(" = ")).collect()
}
