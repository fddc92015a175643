//! What `accept` has to do, divided into the steps that a person decides on.

use std::path::{Path, PathBuf};

use crate::report::{Change, FileGroup, PuzzleFile, group_files};

/// A snapshot that `accept` may write or delete.
pub(super) struct Task {
    pub(super) puzzle: PathBuf,
    pub(super) subject: Subject,
    /// How many wrong `expect`s are to be corrected first.
    pub(super) expects: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// The index of a file in the report.
    File(usize),
    /// The index of a stale snapshot among the orphans.
    Orphan(usize),
}

/// Tasks that are approved or declined together.
pub(super) type Step<'a> = FileGroup<'a, Task>;

impl PuzzleFile for Task {
    fn puzzle(&self) -> &Path {
        &self.puzzle
    }

    fn is_stale(&self) -> bool {
        matches!(self.subject, Subject::Orphan(_))
    }
}

/// Returns the steps, with the most serious first. If nobody is asked, one step has everything.
pub(super) fn steps(tasks: Vec<Task>, changes: &[Change], asks: bool) -> Vec<Step<'_>> {
    if asks {
        group_files(tasks, changes)
    } else {
        vec![Step { files: tasks, changes: Vec::new() }]
    }
}

/// Returns how many questions a step has, if none is declined.
pub(super) fn questions(step: &Step<'_>) -> usize {
    1 + step.files.iter().map(|task| task.expects).sum::<usize>()
}
