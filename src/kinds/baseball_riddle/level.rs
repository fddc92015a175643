//! How hard a riddle is.
//!
//! A step takes some clues, and notes all that is true of the codes that fit them and the notes so
//! far. More notes never make a step find less. So steps of one size end at the same notes in any
//! order, and it is enough to go round them until none finds anything.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kinds::codes::{Notes, Rules, ScoredGuess};

/// How many clues a solver must hold together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// One clue at a time is enough.
    Easy,
    /// Two clues at a time are enough.
    Medium,
    /// Some step needs three clues or more.
    Hard,
}

impl Level {
    /// Rates clues that leave one code.
    pub(super) fn of(rules: &Rules, clues: &[ScoredGuess]) -> Self {
        let mut notes = Notes::default().after(rules, &[]);
        if solves(rules, clues.chunks(1), &mut notes) {
            return Self::Easy;
        }
        let mut pairs = Vec::new();
        for (index, &first) in clues.iter().enumerate() {
            pairs.extend(clues[index + 1..].iter().map(|&second| [first, second]));
        }
        // A pair finds all that either of its clues does.
        if solves(rules, pairs.iter().map(|pair| &pair[..]), &mut notes) {
            Self::Medium
        } else {
            Self::Hard
        }
    }

    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Easy => "it can be solved one clue at a time",
            Self::Medium => "it takes two clues at a time, but never more",
            Self::Hard => "two clues at a time are not enough to solve it",
        }
    }
}

/// Formats as the word that files use, such as `easy`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

fn solves<'a>(
    rules: &Rules,
    steps: impl ExactSizeIterator<Item = &'a [ScoredGuess]> + Clone,
    notes: &mut Notes,
) -> bool {
    let (total, mut idle) = (steps.len(), 0);
    for clues in steps.cycle() {
        if idle == total || notes.leave_one_code(rules) {
            break;
        }
        let after = notes.after(rules, clues);
        idle = if after == *notes { idle + 1 } else { 1 };
        *notes = after;
    }
    notes.leave_one_code(rules)
}
