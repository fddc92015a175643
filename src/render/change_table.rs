//! The table of changes that a review opens with, apart from any format.

use super::wording;
use crate::report::{Change, ChangeKind, FileDiff, Review};
use crate::text::phrase::count;

pub(super) const COLUMNS: [&str; 5] = ["Change", "File", "Case", "Old", "New"];

/// Its texts are short and harmless.
pub(super) struct Row {
    pub(super) kind: ChangeKind,
    pub(super) file: String,
    pub(super) case: String,
    pub(super) old: String,
    pub(super) new: String,
}

/// The most serious first. A file that is new or gone as a whole takes one row.
pub(super) fn rows(review: &Review) -> Vec<Row> {
    let same_row = |a: &Change, b: &Change| a.is_whole_file && a.puzzle == b.puzzle;
    let mut rows: Vec<Row> = review.changes().chunk_by(same_row).map(row).collect();
    rows.sort_by_key(|row| row.kind);
    rows
}

/// Explains the one word in the table that a reviewer cannot guess.
pub(super) fn legend(rows: &[Row]) -> Option<&'static str> {
    let is_needed = rows.iter().any(|row| row.kind == ChangeKind::Solver);
    is_needed
        .then_some("A solver change means that the same inputs now give another answer or proof.")
}

fn row(changes: &[Change]) -> Row {
    let first = &changes[0];
    let mut row = Row {
        kind: first.kind,
        file: wording::path(&first.puzzle),
        case: String::new(),
        old: String::new(),
        new: String::new(),
    };
    if let Some(old_puzzle) = &first.old_puzzle {
        row.case = format!("was {}", wording::path(old_puzzle));
    } else if changes.len() > 1 {
        row.case = format!("all {}", count(changes.len(), "case"));
    } else {
        row.file = wording::place(&first.puzzle, first.number.and(first.line));
        row.case = wording::case_label(first.number, first.name.as_deref());
        row.old = first.old_answer.as_ref().map(wording::value).unwrap_or_default();
        row.new = first.answer.as_ref().map(wording::value).unwrap_or_default();
    }
    row
}

/// The diffs against the base, without those that a changed snapshot shows anyway.
pub(super) fn base_diffs(review: &Review) -> Vec<&FileDiff> {
    let is_told = |diff: &FileDiff| {
        review.snapshot_of(&diff.puzzle).is_some_and(|result| result.hunks == diff.hunks)
    };
    review.base.iter().flat_map(|base| &base.diffs).filter(|diff| !is_told(diff)).collect()
}
